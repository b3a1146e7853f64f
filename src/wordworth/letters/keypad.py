"""The letters on a telephone's keys."""

from wordworth.core.errors import quote, refusal
from wordworth.letters.folding import fold_once
from wordworth.letters.speller import Letters, Speller

# From key 2 to key 9: Latin by ITU-T E.161, and Cyrillic and Greek by ETSI ES 202 130.
_LAYOUTS = [
    layout.split()
    for layout in (
        "abc def ghi jkl mno pqrs tuv wxyz",
        "абвг дежз ийкл мноп рсту фхцч шщъы ьэюя",
        "αβγ δεζ ηθι κλμ νξο πρσ τυφ χψω",
    )
]
_PRESSES = {
    letter: str(key) * times
    for layout in _LAYOUTS
    for key, letters in enumerate(layout, 2)
    for times, letter in enumerate(letters, 1)
}
_PRESSES["ё"] = _PRESSES["е"]


def presses_of(letter: Letters, speller: Speller) -> list[str]:
    """Return the presses that type a letter. One that is on no key goes as its plain letters."""
    plain = speller.spell(letter)
    while not _PRESSES.keys() >= set(plain):
        plainer = "".join(
            character if character in _PRESSES else fold_once(character)
            for character in plain
            if character.isalpha()
        )
        if plainer == plain or not plainer:
            cause = f"{quote(speller.spell(letter))} is on no key of a telephone"
            raise refusal("no_sign", cause, letter=speller.spell(letter))
        plain = plainer
    return [_PRESSES[character] for character in plain]


def key_of(letter: Letters, speller: Speller) -> str:
    return "".join(presses[0] for presses in presses_of(letter, speller))


def layout_of(speller: Speller) -> dict[str, str]:
    """Return the letter that each run of presses types, in the script of an alphabet."""
    letters = max(
        map("".join, _LAYOUTS), key=lambda layout: len(set(layout) & set(speller.letters))
    )
    return {_PRESSES[letter]: letter for letter in letters}
