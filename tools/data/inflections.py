"""The inflected forms of WordNet's lemmas."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator

from data.wordnet import WordNet


def with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if re.search("(?:[sxz]|[cs]h)$", word) else f"{word}s"


def with_ending(word: str, ending: str) -> str:
    """Return a word with -ed, -ing, -er or -est. WordNet lists those that double a letter."""
    if ending == "ing":
        return re.sub("(?<![eoy])e$", "", word) + ending if word != "be" else "being"
    return re.sub("(?<=[^aeiou])y$", "i", word).removesuffix("e") + ending


def _regular_forms(
    wordnet: WordNet, lemma: str, part: str, common: Container[str]
) -> Iterator[str]:
    irregular = wordnet.irregular.get((part, lemma), [])
    # "hopped" shows that "hoped" is another word's; "travelled" leaves "traveled" alone.
    doubles = lemma[-1] != "l" and any(one.startswith(lemma + lemma[-1]) for one in irregular)
    if part == "n":
        yield from (with_s(lemma), re.sub("man$", "men", lemma), re.sub("o$", "oes", lemma))
    elif part == "v":
        yield from (with_s(lemma), re.sub("o$", "oes", lemma))
        if not doubles:
            yield with_ending(lemma, "ing")
            # "saw" shows that "seed" is another word; "learnt" leaves "learned" alone.
            past = with_ending(lemma, "ed")
            is_other = past in wordnet.senses or "v" in wordnet.senses.get(f"{lemma}e", {})
            if not (irregular and is_other) or f"{lemma}t" in irregular:
                yield past
    elif part == "a" and not doubles:
        comparative, superlative = with_ending(lemma, "er"), with_ending(lemma, "est")
        # "owner" is not more "own", which shows in there being no "ownest".
        if comparative not in wordnet.senses or superlative in common:
            yield from (comparative, superlative)


def bases_of_forms(
    wordnet: WordNet, words: Container[str], common: Container[str]
) -> dict[str, list[tuple[str, str]]]:
    """Return the lemmas, each with its part of speech, of those `words` that are inflected."""
    bases: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for lemma, parts in wordnet.senses.items():
        for part, senses in parts.items():
            forms = list(wordnet.irregular.get((part, lemma), []))
            # "was" is not the plural of "WA", nor "as" of "a"; but "Mondays" is of "Monday".
            spelled = {word for one in senses for word in wordnet.synsets[one.synset].words}
            if (lemma in spelled and (len(lemma) > 2 or part == "v")) or len(lemma) > 4:
                forms += _regular_forms(wordnet, lemma, part, common)
            for form in dict.fromkeys(forms):
                if form != lemma and form in words and not (form.endswith("ss") and part == "n"):
                    bases[form].append((lemma, part))
    return dict(bases)
