"""A clue for a word that came without one."""

import re

from wordworth.language.language import Language
from wordworth.language.meanings import as_key

_LONGEST_DEFINITION = 70  # characters
_GIVEAWAY = 4  # letters in a row that a clue may not share with the start or the end of its word


def _definition(word: str, language: Language) -> str:
    meanings, key = language.meanings, as_key(word)
    for synset, base in meanings.senses(meanings.number_of(word))[:1]:
        if meanings.keys[base] == key and (found := meanings.synset(synset, filtered=True)):
            text = re.sub(r"\([^()]*\)\s*", "", found.definition).partition(";")[0].strip()
            gives_away = key[:_GIVEAWAY] in text.lower() or key[-_GIVEAWAY:] in text.lower()
            is_fit = not any(map(language.is_unfit, re.findall(r"\w+", text.lower())))
            is_whole = " " in text and not text.endswith(" sense")  # "primarily temporal sense"
            if len(text) <= _LONGEST_DEFINITION and is_whole and is_fit and not gives_away:
                return text
    return ""


def clue_for(word: str, language: Language) -> str:
    """Return a topic's clue, or else a short definition that does not give the word away, or ""."""
    in_turn = sorted(language.topics, key=lambda topic: topic.name not in language.plain_topics)
    written = (clued for topic in in_turn for clued in topic.words)
    if found := next((clued.clue for clued in written if clued.word.lower() == word.lower()), ""):
        return found
    return _definition(word, language) if language.has("meanings") else ""
