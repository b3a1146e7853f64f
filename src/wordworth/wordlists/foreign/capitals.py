"""Which case a form has, in a language whose nouns have capitals.

The dictionary has both "haus" and "Haus", and the frequencies know no case. The table
`[list.capital_nouns]` in the language's file says how its verbs end.
"""

from collections.abc import Mapping

from wordworth.wordlists.foreign.families import VOUCHING_SHARE, Families

_LONGEST_ABBREVIATION = 5  # letters


class Capitals:
    def __init__(self, families: Families, rules: Mapping[str, list[str]]) -> None:
        self._families, self._lemmas, self._rules = families, families.lemmas, rules

    def is_abbreviation(self, form: str) -> bool:
        """Say whether "Usa" is only "USA" in another case. "mit" and "Rest" are words as well."""
        if len(form) > _LONGEST_ABBREVIATION or self._lemmas.get(form.upper()) != form.upper():
            return False
        inflected = (form + ending for ending in self._rules["noun_endings"])
        return not self._lemmas[form].islower() and form not in map(self._lemmas.get, inflected)

    def is_mostly_a_noun(self, small: str) -> bool:
        """Say whether "haus" is more often the noun of "Häuser" than a form of "hausen"."""
        families, noun, lemma = self._families, small.capitalize(), self._lemmas[small]
        least = VOUCHING_SHARE * families.share(small)
        if self._lemmas[noun].islower() or not lemma.islower():
            return not self._lemmas[noun].islower()  # one word, as it starts a sentence or not
        others, nouns = (
            {relative.casefold() for relative in families.of(word)} for word in (small, noun)
        )
        otherwise = families.support(small, nouns)
        is_of_a_verb = lemma != small and lemma.endswith(tuple(self._rules["infinitive_endings"]))
        if otherwise <= least and is_of_a_verb:
            return True  # "zucker" is a form of a verb that is not in use
        is_imperative = lemma in (small + dropped for dropped in self._rules["imperative_drops"])
        if otherwise <= least or is_imperative:  # "film" is seldom the command
            return families.support(noun) > least
        return families.support(noun, others) > otherwise
