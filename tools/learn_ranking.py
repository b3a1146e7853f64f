"""Learns English's predictor.idx, taster.idx and critic.toml from a pretrained language model.

Usage: uv run --with torch --with transformers tools/learn_ranking.py BOOK.txt...

It takes about an hour of two cores that have bfloat16, and 16 GB. What is slow is kept in
build/ranking; delete that to start again, as is needed whenever frequent.txt changes.
"""

import pickle
import random
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from ranking import distilling, grading, tasting, weighing
from ranking.fields import (
    Field,
    fields_of_books,
    fields_of_names,
    fields_of_others,
    fields_of_screens,
)
from ranking.teacher import Readings, Teacher, Words, joined
from torch import Tensor

from wordworth.indexing.packing import pack
from wordworth.language.language import default_language

T = TypeVar("T")

KEPT = Path(__file__).parent.parent / "build/ranking"
# Of each field's rivals, the teacher reads the best, fewer of the rest, and some in another order.
_READ = (slice(40), slice(40, 240, 5), slice(240, None, 30))
_READ_SHUFFLED = slice(0, 200, 12)
_MOST_WORDS = 10  # of a phrase that the taster learns from
_PARTS = 12  # of its reading, so that little is lost to an interruption


def kept(name: str, make: Callable[[], T]) -> T:
    if not (path := KEPT / f"{name}.pickle").exists():
        KEPT.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(make()))
    return pickle.loads(path.read_bytes())


def to_read(fields: list[Field], words: list[str]) -> list[Words]:
    chance, phrases = random.Random(0), {(word,) for word in words}
    for field in fields:
        phrases.update(*(field.rivals[part] for part in _READ))
        phrases.update(tuple(chance.sample(one, len(one))) for one in field.rivals[_READ_SHUFFLED])
    return sorted(phrases.union(*grading.graded()))


def read(teacher: Teacher, phrases: list[Words]) -> Readings:
    size = -(-len(phrases) // _PARTS)
    parts = (phrases[n * size : (n + 1) * size] for n in range(_PARTS))
    return joined(kept(f"readings-{n}", partial(teacher.read, one)) for n, one in enumerate(parts))


def packed(arrays: distilling.Arrays, **header: object) -> bytes:
    layout = {name: (values.dtype.str, values.shape) for name, values in arrays.items()}
    return pack({"layout": layout, **header}, [values.tobytes() for values in arrays.values()])


def taster(word_traits: Tensor, readings: Readings, phrases: list[Words]) -> bytes:
    weigher, known = weighing.Weigher(), set(readings.words)
    phrases = [one for one in phrases if 1 < len(one) <= _MOST_WORDS and one in known]
    phrases = list(filter(weigher.is_listed, phrases))
    (names, samples), grades = weigher.samples(phrases), grading.grades_of(phrases)
    chances = grading.chances(readings, phrases, samples.traits, grades)
    return packed(tasting.fitted(word_traits, samples, chances, grades), traits=names)


def critic(books: list[Field], names: list[Field]) -> Iterator[str]:
    weigher = weighing.Weigher()
    yield "# Written by tools/learn_ranking.py. `compose/engine/critic.py` defines the signals."
    for table, fit in (
        ("lone", weigher.lone),
        ("voices", partial(weigher.voices, books)),
        ("planted", partial(weigher.planted, books + names)),
    ):
        default_language().critic_weights[table] = weights = fit()  # each builds on those before
        yield from weighing.as_table(table, weights)


def main() -> None:
    books = kept("books", lambda: fields_of_books(list(map(Path, sys.argv[1:]))))
    names = kept("names", fields_of_names)
    fields = [*names, *books, *kept("others", fields_of_others)]
    fields += kept("screens", fields_of_screens)
    english, teacher = default_language(), Teacher()
    phrases = to_read(fields, words := distilling.spellings(english.frequent_words))
    readings = read(teacher, phrases)
    traits = distilling.word_traits(teacher, words, readings)

    def predictor() -> bytes:
        return packed(distilling.distilled(traits, distilling.Lessons(teacher, words, readings)))

    Path(english.path("predictor.idx")).write_bytes(kept("predictor", predictor))
    Path(english.path("taster.idx")).write_bytes(
        kept("taster", partial(taster, traits, readings, phrases))
    )
    Path(english.path("critic.toml")).write_text("\n".join(critic(books, names)) + "\n", "utf-8")


if __name__ == "__main__":
    main()
