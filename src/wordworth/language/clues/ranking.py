"""Weighing a clue's signals, and saying what spoke for an answer."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from string import ascii_lowercase

import numpy as np

from wordworth.arrays import Floats
from wordworth.budget import Budget
from wordworth.files.settings import built_in_settings
from wordworth.language.clues.candidates import Candidates, Signals, keys_of
from wordworth.language.clues.forms import Form, agreement
from wordworth.language.clues.partners import Phrases, by_fluency
from wordworth.language.clues.printed import GAP, PrintedClue, negated, words_of
from wordworth.language.clues.quantities import by_quantities
from wordworth.language.clues.senses import by_definitions, by_links, by_thesaurus
from wordworth.language.language import Language
from wordworth.language.meanings import NO_KEY, Synset, as_key

_MOST_DEFINITIONS, _MOST_TERMS = 3, 8
_LONGEST_TERM = 3  # words
_EVERYDAY_WORDS = 3000  # any of these is as likely an answer as another
_OPENINGS = ("a", "an", "the", "to", "be")  # which a dictionary leaves off
_ENDINGS = {Form.PLURAL: "s", Form.VERB_S: "s", Form.PAST: "ed", Form.ING: "ing"}
_ENDINGS |= {Form.COMPARATIVE: "er", Form.SUPERLATIVE: "est", Form.ADVERB: "ly"}
_EASY_LETTERS = "aeiorstnl"  # a grid favours these, as they cross easily
_SHORTEST_ROOT = 4  # letters
_ASKED_FOR = 1000.0  # for an abbreviation, where the clue says so: more than any signals give
# Set by hand, as few clues have them: for an opposite, and against a delicate word in a gap.
_OPPOSITE, _UNFIT = 6.0, 12.0
_QUANTITY = 10.0  # likewise, for a sense that has the clue's own "100 years"
_TELLING_COVER = 0.55  # a definition that covers less is shown only for lack of another reason
_DECIMALS = 4  # scores that agree this far are a tie, on every kind of machine


class _Definition:
    """One definition of a clue, with its signals."""

    def __init__(self, text: str, candidates: Candidates, filtered: bool, budget: Budget) -> None:
        self.text, self._candidates, language = text, candidates, candidates.language
        # "Not heavy" is answered by "light", and then by what "light" would be.
        self._negated = negated(text)
        self.opposites = candidates.opposites_of(self._negated) if self._negated else []
        written = words_of(self.opposites[0] if self.opposites else text)
        self._words = words = list(map(as_key, written))
        self._plain = plain = [word.removesuffix("'s") for word in words if word not in (GAP, ",")]
        self._phrases, self._filtered = Phrases(candidates), filtered
        self._listed = Signals()
        self.has_gap = GAP in words
        worded = [word for word in plain if not word.isdecimal()]  # `quantities` has the figures
        theme = language.theme(" ".join(worded or plain), filtered=filtered)
        self.fits = agreement([] if self.has_gap else words, candidates.forms_of)
        # A capital after the first word is a name's, as in "Actress Thurman", or the first's if
        # it owns something, as in "Norway's capital".
        owner = [word for word in written[:1] if word.endswith(("'s", "’s"))]
        later = written[2:] if written and written[0].isdecimal() else written[1:]
        named = [as_key(one).removesuffix("'s") for one in (*owner, *later) if one[0].isupper()]
        signals, self._synsets = by_definitions(candidates, theme, named, self.fits, budget)
        self._whole, terms = self._whole_term(), self._terms(theme.weights)
        for prefix, some in (("", terms), ("whole_", {self._whole: 1.0} if self._whole else {})):
            linked = by_links(candidates, some, self.fits) | by_thesaurus(
                candidates, some, self._listed, budget
            )
            signals |= {prefix + name: one for name, one in linked.items()} if some else {}
        if self.has_gap:
            signals = self._in_gap() | {f"gap_{name}": one for name, one in signals.items()}
        else:
            if " " in (self._whole or ""):  # a phrase has few senses, so its synonyms are sure
                signals["phrase_synonym"] = signals["whole_synonym"]
            signals["same_thing"] = signals.get("phrase_synonym", 0 * self._synsets) * bool(named)
            signals["partner_of_name"] = self._phrases.beside(dict.fromkeys(named, 1.0))
            signals["partner"] = self._phrases.beside(terms)
            signals |= self._of_form()
        self.signals = signals

    def _is_known(self, term: str) -> bool:
        return self._candidates.meanings.number_of(term) != NO_KEY

    def _whole_term(self) -> str | None:
        ways = (
            [self._words, self._plain, self._plain[self._plain[0] in _OPENINGS :]]
            if self._plain
            else []
        )
        return None if self.has_gap else next(filter(self._is_known, map(" ".join, ways)), None)

    def _terms(self, weights: dict[str, float]) -> dict[str, float]:
        """Return the clue's words and the phrases among them, with weights that add up to 1."""
        words, terms = self._plain[: 2 * _MOST_TERMS], dict(weights)
        for start, end in combinations(range(len(words) + 1), 2):
            weight = sum(weights.get(word, 0) for word in words[start:end])
            if 1 < end - start <= _LONGEST_TERM and self._is_known(
                term := " ".join(words[start:end])
            ):
                terms[term] = weight
        telling = sorted(filter(terms.get, terms), key=terms.__getitem__, reverse=True)[
            :_MOST_TERMS
        ]
        return {term: terms[term] / sum(map(terms.__getitem__, telling)) for term in telling}

    def _in_gap(self) -> Signals:
        words = [word for word in self._words if word != ","]
        before, after = words[: words.index(GAP)], words[words.index(GAP) + 1 :]
        return self._phrases.filling(before, after) | by_fluency(self._candidates, words)

    def _of_form(self) -> Signals:
        candidates, fits = self._candidates, self.fits[self._candidates.forms]
        is_undefined = candidates.best(np.ones(len(fits))) == 0
        asked = Form(int(self.fits.argmax()))
        has_ending = (
            [word.endswith(_ENDINGS[asked]) for word in candidates.words]
            if asked in _ENDINGS
            else 0
        )
        return {
            "agrees": candidates.best(fits),
            "usually_agrees": np.bincount(
                candidates.owners, fits * candidates.shares, len(candidates)
            ),
            "undefined": is_undefined * 1.0,
            "ending": np.zeros(len(candidates)) + has_ending,
            "undefined_ending": is_undefined * np.array(has_ending),
        }

    def _sense(self, place: int) -> Synset | None:
        synset, meanings = int(self._synsets[place]), self._candidates.meanings
        return meanings.synset(synset, filtered=self._filtered) if synset >= 0 else None

    def telling_sense(self, place: int) -> Synset | None:
        is_told = "cover" in self.signals and self.signals["cover"][place] >= _TELLING_COVER
        return self._sense(place) if is_told else None

    def reasons(self, place: int) -> Iterator[str]:
        def signal(name: str) -> float:
            return float(self.signals[name][place]) if name in self.signals else 0

        sense, phrase = self._sense(place), self._phrases.used.get(place)
        is_linked = any(signal(f"whole_{name}") for name in ("synonym", "kind", "parent"))
        is_told = is_linked or signal("cover") >= _TELLING_COVER
        if self._candidates.words[place] in self.opposites:
            yield f'the opposite of "{self._negated}"'
        elif phrase and (self.has_gap or signal("partner_of_name") or not is_told):
            yield f'as in "{phrase}"'
        elif self.has_gap and signal("heard"):
            yield "it is often heard beside those words"
        elif not is_told and (terms := [one for one in self._listed if self._listed[one][place]]):
            yield f'the thesaurus has it with "{max(terms, key=len)}"'
        elif sense:
            yield sense.definition


def rough_scores(
    clue: PrintedClue, words: Sequence[str], language: Language, filtered: bool
) -> Floats | None:
    """Return a quick guess at each word's worth as an answer, if its meaning alone can give one."""
    text = " ".join(clue.definitions)
    if GAP in text or not (theme := language.theme(text, filtered=filtered)):
        return None
    meanings, covers = language.meanings, theme.synset_scores()
    firsts = np.asarray(meanings.first_senses).astype(np.intp)
    of_senses = np.append(covers[np.asarray(meanings.sense_synsets)], 0)
    scores = np.where(np.diff(firsts) > 0, np.maximum.reduceat(of_senses, firsts[:-1]), 0)
    for key in map(meanings.number_of, [text, *list(theme.weights)[:_MOST_TERMS]]):
        if key != NO_KEY:
            scores += np.sqrt(language.clue_facts.related(key)[2]) / len(theme.weights)
    keys = keys_of(words, meanings)
    return np.asarray(np.where(keys == NO_KEY, -np.inf, scores[keys]).round(_DECIMALS))


class Answers:
    """Some words as answers to a clue. `ranks` are their places in their list."""

    def __init__(
        self,
        clue: PrintedClue,
        words: Sequence[str],
        ranks: Sequence[int],
        language: Language,
        *,
        filtered: bool,
        budget: Budget,
    ) -> None:
        self._clue, self._ranks, self._language = clue, np.asarray(ranks), language
        self._filtered = filtered
        hidden = language.theme("", filtered=filtered).hidden_synsets
        self._candidates = candidates = Candidates(words, language, hidden)
        self._definitions = [
            _Definition(text, candidates, filtered, budget)
            for text in clue.definitions[:_MOST_DEFINITIONS]
        ]

    @cached_property
    def _is_short(self) -> Floats:
        short = self._language.clue_facts.abbreviations
        return np.isin(self._candidates.keys, short, kind="table") * 1.0

    def _of_entries(self) -> Signals:
        """Return the signals of what sort of entry each is, and whether the clue suggests that."""
        clue, words = self._clue, self._candidates.words
        written = [word for text in clue.definitions for word in words_of(text)]
        roots = {as_key(word)[:_SHORTEST_ROOT] for word in written if word[_SHORTEST_ROOT - 1 :]}
        # All the entries as one text, in which each line's marks are added up.
        text = np.frombuffer(("\n".join(words) + "\n").encode(), np.uint8)
        starts = np.append(0, np.flatnonzero(text == ord("\n"))[:-1] + 1)
        small = text | 32

        def count(characters: str) -> Floats:
            table = np.zeros(256, np.int16)
            table[list(characters.encode())] = 1
            return np.asarray(np.add.reduceat(table[small], starts), float)

        is_name = (text[starts] < ord("a")) * (1 - self._is_short)
        has_name = any(word.istitle() for text in clue.definitions for word in words_of(text)[1:])
        rarity = np.log(np.maximum(self._ranks / _EVERYDAY_WORDS, 1))
        is_phrase, repeats = np.minimum(count(" -"), 1), np.zeros(len(words))
        lowered = text.tobytes().lower()
        for root in roots:
            places = [one.start() for one in re.finditer(re.escape(root.encode()), lowered)]
            opening = [n for n in places if not lowered[n - 1 : n].isalpha()]
            repeats[np.searchsorted(starts, opening, "right") - 1] = 1
        return {
            "rarity": rarity,
            "great_rarity": rarity**2,
            "name": is_name,
            "name_beside_name": is_name * has_name,
            "short": self._is_short,
            "short_as_hinted": self._is_short * (clue.asks_for_short or clue.hints_at_short),
            "phrase": is_phrase,
            "phrase_rarity": is_phrase * rarity,
            "repeats": repeats,
            "crosses": count(_EASY_LETTERS) / np.maximum(count(ascii_lowercase), 1),
        }

    def signals(self) -> Signals:
        """Return each signal, as its mean over the definitions."""
        signals = self._of_entries()
        for definition in self._definitions:
            for name, values in definition.signals.items():
                signals[name] = signals.get(name, 0) + values / len(self._definitions)
        return signals

    def scores(self) -> Floats:
        """Return each word's score, which is the logarithm of its odds among them."""
        weights = built_in_settings(self._language.path("clue_weights.toml"))["weights"]
        scores = sum(weights.get(name, 0) * values for name, values in self.signals().items())
        scores = scores + _ASKED_FOR * self._is_short * self._clue.asks_for_short
        words = self._candidates.words
        for definition in self._definitions:
            if definition.opposites:
                scores += _OPPOSITE * np.array([word in definition.opposites for word in words])
            if not definition.has_gap:
                scores += _QUANTITY * by_quantities(self._candidates, definition.text)
            if definition.has_gap and self._filtered:
                scores -= _UNFIT * np.array(list(map(self._language.is_unfit, words)))
        return np.asarray(np.round(scores, _DECIMALS))

    def spelling(self, place: int) -> str:
        """Return a word as the sense that answers spells it: the red planet is Mars."""
        word = self._candidates.words[place]
        senses = (one.telling_sense(place) for one in self._definitions)
        alike = (it for one in senses if one for it in one.words if it.lower() == word.lower())
        return word if word in (own := list(alike)) or not own else own[0]

    def why(self, place: int) -> str | None:
        reasons = [reason for one in self._definitions for reason in one.reasons(place)]
        reasons += [f'an anagram of "{self._clue.jumbled}"'] * bool(self._clue.jumbled)
        return "; ".join(dict.fromkeys(reasons)) or None
