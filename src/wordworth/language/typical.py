"""Which of a category's kinds a person would accept, and which are the most typical.

The dictionary has "key" as a fruit and "head" as an animal. Such a word has few of its uses in
that sense, and its vector, which stands for its usual sense, is far from the category's.
"""

from collections.abc import Sequence

import numpy as np

from wordworth.core.arrays import Floats
from wordworth.language.hierarchy import Kind, kinds_below
from wordworth.language.language import Language
from wordworth.language.meanings import NO_KEY, as_key
from wordworth.language.themes import NO_VECTOR

# Set by reading the results for the categories in benchmarks/categories.txt.
_FAMILIAR = 40  # the fame from which a word has a usual sense for most people
_MOST_USES, _SOME_USES, _FEW_USES = 0.6, 0.15, 0.02  # shares of a word's uses
_UNLIKE, _ALIKE, _PLAINLY_ALIKE = 0.12, 0.3, 0.42  # likeness to the category
_EXAMPLES = 12  # so many of its surest members stand for a category, beside its name
_FAME_WEIGHT, _SHARE_WEIGHT, _MOST_FAME = 0.0035, 0.12, 70
_REPEATS_NAME = (
    0.12  # the cost of "hot sauce" beside "ketchup", whose likeness is not the name's own
)
_OTHER_NAME, _SAID_BEFORE, _UNHEARD_PHRASE = 0.04, 0.15, 0.03  # costs, as likeness
_FIRST_SENSE_BONUS, _RIVAL_SENSE = 0.25, 0.9
_DECIMALS = 4  # scores that agree this far are a tie, on every kind of machine


class Judge:
    """Judges the kinds of one category, of which some `members` may be known."""

    def __init__(
        self, language: Language, name: str, members: Sequence[str], *, filtered: bool
    ) -> None:
        self._meanings, self._table = language.meanings, language.vectors
        self._members, self._filtered = members, filtered
        self._head = "".join(as_key(name).split()[-1:])
        theme = language.theme(name, filtered=filtered)
        self._name = theme.direction() if theme else np.zeros(self._table.vectors.shape[1])

    def _vectors(self, keys: Sequence[int]) -> Floats:
        """Return each key's vector, of length 1; or zeros if it has none."""
        numbers = self._table.numbers(np.array(keys, np.int64))
        known = numbers != NO_VECTOR
        vectors = self._table.vectors[np.where(known, numbers, 0)].astype(float)
        return np.asarray(vectors * known[:, None] / np.linalg.norm(vectors, axis=1)[:, None])

    def _kinds(self, synsets: Sequence[int]) -> list[Kind]:
        own = (self._meanings.synset(synset, filtered=False) for synset in synsets)
        synonyms = {word for synset in own if synset for word in synset.words}
        found = kinds_below(self._meanings, synsets, filtered=self._filtered)
        return [kind for kind in found if kind.spelling not in synonyms and self._is_fit(kind)]

    def _is_fit(self, kind: Kind) -> bool:
        genus, _, species = kind.spelling.partition(" ")
        is_like_latin = genus.istitle() and species.islower() and not self._meanings.fame[kind.key]
        if is_like_latin and self._meanings.number_of(f"genus {genus}") != NO_KEY:
            return False
        usual = self._meanings.sense_synsets[self._meanings.first_senses[kind.key]]
        return not (self._filtered and self._meanings.is_hidden(usual))

    def meant(self, senses: Sequence[int]) -> list[int]:
        """Return the senses of the name that are meant: a "cake" is no cake of soap."""

        def fit(place: int, synset: int) -> float:
            kinds = [kind for kind in self._kinds([synset]) if not kind.is_inflected]
            likeness = self._vectors([kind.key for kind in kinds]) @ self._name
            best = np.sort(likeness * [min(kind.share / _SOME_USES, 1) for kind in kinds])[
                -_EXAMPLES:
            ]
            return float(best.sum()) * (1 + _FIRST_SENSE_BONUS * (place == 0))

        usable = [sense for sense in senses if self._meanings.has_kinds(sense)]
        if len(usable) < 2:
            return usable
        fits = {sense: round(fit(place, sense), _DECIMALS) for place, sense in enumerate(usable)}
        best = max(fits.values())
        return [sense for sense in usable if fits[sense] >= min(_RIVAL_SENSE * best, best)]

    def typical(self, synsets: Sequence[int]) -> list[Kind]:
        """Return the kinds that a person would accept, the most typical first."""
        if not (kinds := self._kinds(synsets)):
            return []
        vectors = self._vectors([kind.key for kind in kinds])
        share = np.array([kind.share for kind in kinds]).clip(max=1)
        fame = np.array([self._meanings.fame[kind.key] for kind in kinds]).clip(max=_MOST_FAME)
        has_vector = np.asarray(vectors.any(axis=1))

        if self._members:
            examples = self._vectors(self._meanings.numbers_of(self._members))
        else:
            is_sure = has_vector & (share >= _MOST_USES) & [not kind.is_inflected for kind in kinds]
            merit = (vectors @ self._name + _FAME_WEIGHT * fame).round(_DECIMALS)[is_sure]
            examples = vectors[is_sure][np.argsort(-merit, kind="stable")[:_EXAMPLES]]
        centre = examples.sum(axis=0)
        direction = self._name + centre / (np.linalg.norm(centre) or 1)
        likeness = (vectors @ direction / (np.linalg.norm(direction) or 1)).round(_DECIMALS)

        is_rare = (fame < _FAMILIAR) | ~has_vector
        accepted = (
            (is_rare & (share >= _SOME_USES))
            | ((share >= _MOST_USES) & (likeness >= _UNLIKE))
            | ((share >= _SOME_USES) & (likeness >= _ALIKE))
            | ((share >= _FEW_USES) & (likeness >= _PLAINLY_ALIKE))
        )
        # A word that has no other use is like enough, whatever its vector, or if it has none.
        likeness = np.where(share >= _MOST_USES, likeness.clip(min=_ALIKE), likeness)
        score = likeness + _FAME_WEIGHT * fame + _SHARE_WEIGHT * share
        score -= list(map(self._cost_of_name, kinds, has_vector))
        order = [n for n in np.argsort(-score.round(_DECIMALS), kind="stable") if accepted[n]]
        seen = set()
        for n in order:  # "Hugo" and "Victor Hugo" are one answer
            score[n] -= _SAID_BEFORE * (kinds[n].synset in seen)
            seen.add(kinds[n].synset if not kinds[n].is_inflected else NO_KEY)
        return [kinds[n] for n in sorted(order, key=lambda n: -score[n].round(_DECIMALS))]

    def _cost_of_name(self, kind: Kind, has_vector: bool) -> float:
        if has_vector:
            cost = _REPEATS_NAME * (self._head in kind.spelling.lower())
        else:
            cost = _UNHEARD_PHRASE * kind.spelling.count(" ")
        return cost + _OTHER_NAME * (not kind.is_main_name)
