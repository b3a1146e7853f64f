"""The device in which an answer is heard as one other word, or as two."""

from collections.abc import Iterator
from itertools import product

from wordworth.crosswords.cryptic.answers import Target
from wordworth.crosswords.cryptic.devices import Found, WordPlay, best_first
from wordworth.language.language import language_of
from wordworth.language.meanings import as_key
from wordworth.language.sounds import are_alike, bare


def homophones(answer: Target) -> Iterator[WordPlay]:
    lexicon, language = answer.lexicon, language_of(answer.lexicon)
    if not language.has("sounds"):
        return
    sounds, encode = language.sounds, lexicon.speller.encode

    def entries(words: list[str]) -> list[int]:
        usable = (
            spelling
            for spelling in words
            if len(spelling) > 1 or spelling in language.one_letter_words
        )
        ranks = sorted({rank for word in usable for rank in lexicon.ranks_of(encode(word))})
        spelled = zip(ranks, lexicon.index.spellings(ranks), strict=True)
        return [rank for rank, entry in spelled if as_key(entry) in words]

    def heard_as(heard: str) -> list[int]:
        answer.budget.check()
        return entries([word for word, _ in sounds.spelling(heard)])

    def play(words: list[str]) -> WordPlay:
        text = " ".join(words)
        return WordPlay(text, tuple(words), text, [(len(encode(text)), 0)])

    def pairs(heard: str) -> Iterator[Found]:
        for cut in range(1, len(heard)):
            if firsts := heard_as(heard[:cut]):
                yield from ((ranks, play) for ranks in product(firsts, heard_as(heard[cut:])))

    ways = sounds.of(answer.text)
    alike = [
        word for way in ways for word, sound in sounds.spelling(bare(way)) if are_alike(way, sound)
    ]
    singles = (([rank], play) for rank in entries(alike))
    # The weak vowel of "selfish" is a full one in "fish".
    heard = dict.fromkeys(
        bare(way, levelled=is_levelled) for way in ways for is_levelled in (True, False)
    )
    for found in (singles, (pair for way in heard for pair in pairs(way))):
        # The same letters with a space are a charade.
        yield from (
            play for play in best_first(answer, found) if encode(play.text) != answer.letters
        )
