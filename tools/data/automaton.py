"""grammar.toml as an *automaton*: a table that gives, for a state and a word, the next state.

A state stands for all the ways in which a row of words could go on. After "the five" those include
"wizards jump" and "lazy wizards took it"; "wizards" keeps the first, and "wizard" leaves none.
Words that behave alike in every state are of one *sort*, and share a column.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np

from wordworth.indexing.packing import pack
from wordworth.language.grammar import PhraseForm

SETTINGS = tomllib.loads(Path(__file__).with_name("grammar.toml").read_text("utf-8"))
TOPS = {
    "sentence": PhraseForm.SENTENCE,
    "phrase": PhraseForm.PHRASE,
    "fragment": PhraseForm.FRAGMENT,
}
_VOWEL, _CONSONANT = "vowel sound", "consonant sound"
_NEEDS = {"before_vowel": _VOWEL, "before_consonant": _CONSONANT}
# A user's own word that is not known may be any of these.
_GUESSES = {
    "name": {"name"},
    "plural": {"beings", "things"},
    "singular": {"being", "thing", "adjective", "state"},
}

Classes = frozenset[str]  # with the word's first sound, and any sound that it needs after it
Future = tuple[str, ...]  # what is still to come in one way of going on, and last its top rule


def _written_out(text: str) -> Iterator[tuple[str, dict[str, str]]]:
    letters = sorted(set(re.findall(r"<(\w)>", text)))
    for chosen in product(*(SETTINGS["values"][letter].split() for letter in letters)):
        values = dict(zip(letters, chosen, strict=True))
        yield _filled(text, values), values


def _filled(text: str, values: Mapping[str, str]) -> str:
    return re.sub(r"<(\w)>", lambda found: values.get(found[1], found[0]), text)


RULES = {
    name: [tuple(one.split()) for form in forms for one, _ in _written_out(_filled(form, values))]
    for pattern, forms in SETTINGS["rules"].items()
    for name, values in _written_out(pattern)
}


@cache
def _opened(future: Future) -> frozenset[Future]:
    """Return a future with its first rules written out, so that each starts with a class."""
    first, later = future[0], future[1:]
    if not later or (first.removesuffix("?") not in RULES and not first.endswith("?")):
        return frozenset([future])
    if first.endswith("?"):
        return _opened((first[:-1], *later)) | _opened(later)
    return frozenset().union(*(_opened(form + later) for form in RULES[first]))


def with_sounds(word: str, classes: set[str]) -> Classes:
    sounds, small = SETTINGS["sounds"], word.lower()
    own = _VOWEL if re.match(sounds["vowel"], small) else _CONSONANT
    return frozenset([*classes, own, *(need for need in _NEEDS if sounds[need] == small)])


def _states(sorts: Sequence[Classes]) -> tuple[np.ndarray, np.ndarray]:
    """Return the table, which opens with the dead state and the start, and each state's form."""
    start = frozenset().union(*(_opened((top, top)) for top in TOPS))
    states = [(frozenset(), ""), (start, "")]
    numbers, rows = {state: number for number, state in enumerate(states)}, []
    needs = [next((_NEEDS[one] for one in _NEEDS if one in sort), "") for sort in sorts]
    for futures, needed in states:  # it grows as states are found
        after, known, row = defaultdict(set), {}, []
        for future in (one for one in futures if one[1:]):
            after[future[0]] |= _opened(future[1:])
        live = frozenset(after)
        for sort, need in zip(sorts, needs, strict=True):
            if not (names := sort & live) or (needed and needed not in sort):
                row.append(0)
                continue
            if (names, need) not in known:
                state = frozenset().union(*map(after.__getitem__, names)), need
                known[names, need] = numbers.setdefault(state, len(states))
                states += [state] * (known[names, need] == len(states))
            row.append(known[names, need])
        rows.append(row)
    forms = [
        max((TOPS[one[0]] for one in futures if not one[1:]), default=0) for futures, _ in states
    ]
    return np.array(rows, np.int32), np.array(forms, np.uint8)


def _numbered(rows: np.ndarray) -> tuple[np.ndarray, list[int]]:
    """Return for each row the number of its like, and the first row of each number."""
    numbers: dict[bytes, int] = {}
    each = np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in rows], np.int32)
    return each, np.unique(each, return_index=True)[1].tolist()


def _folded(table: np.ndarray) -> list[np.ndarray]:
    """Return a table as each state's pattern, the patterns, and each state's distinct targets."""
    patterns, targets = [], []
    for row in table:
        exits, firsts = _numbered(row[:, None])
        patterns.append(exits)
        targets.append(row[firsts])
    numbers, distinct = _numbered(np.array(patterns))
    return [
        numbers.astype("<u2"),
        np.array(patterns, "<u2")[distinct],
        np.array(list(map(len, targets)), "<u2"),
        np.concatenate(targets).astype("<u2"),
    ]


def packed(classes: Mapping[str, set[str]]) -> bytes:
    """Return the file that `wordworth.language.grammar` reads, given each word's classes."""
    guesses = {
        f"{name} {sound}": frozenset([*own, f"{sound} sound"])
        for name, own in _GUESSES.items()
        for sound in ("vowel", "consonant")
    }
    of_words = {word: with_sounds(word, own) for word, own in sorted(classes.items()) if own}
    sorts = {
        one: n
        for n, one in enumerate(dict.fromkeys([frozenset(), *of_words.values(), *guesses.values()]))
    }
    table, forms = _states(list(sorts))
    # States that no words can tell apart are merged, by Moore's method; then the sorts are.
    groups, firsts = _numbered(forms[:, None])
    while len(finer := _numbered(np.column_stack([groups, groups[table]]))[1]) > len(firsts):
        groups, firsts = _numbered(np.column_stack([groups, groups[table]]))[0], finer
    table, forms = groups[table[firsts]], forms[firsts]
    columns, kept = _numbered(np.ascontiguousarray(table.T))
    header = {
        "sorts": len(kept),
        "capitals": [word for word in of_words if word.partition("'")[0] == "i"],
        "vowel": SETTINGS["sounds"]["vowel"],
        "guesses": {name: int(columns[sorts[one]]) for name, one in guesses.items()},
    }
    arrays = [
        np.array([columns[sorts[one]] for one in of_words.values()], "<u2"),
        *_folded(table[:, kept]),
        forms,
    ]
    print(f"the grammar has {len(table):,} states and {len(kept):,} sorts of word")
    return pack(header, ["\n".join(of_words).encode(), *(one.tobytes() for one in arrays)])
