"""What the tiles that stay on a rack are worth, in points, beside a whole new rack.

A full rack is worth a sum over its tiles and its pairs of tiles. A leave is worth what its rack
will be on average, once it is filled from the bag. `tools/learn_leaves.py` fits the values.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from math import inf
from typing import Any

from wordworth.core.errors import refusal
from wordworth.core.messages import named
from wordworth.files.locating import built_in_names, built_in_path
from wordworth.files.settings import built_in_settings
from wordworth.games.board.finder import Leaves
from wordworth.games.board.rules import Rules
from wordworth.letters.speller import Letters
from wordworth.scoring.equipment import BLANK
from wordworth.scoring.schemes import built_in_scheme


class LeaveValues:
    """`alone` has each tile's value, and `pairs` what two add by being together."""

    def __init__(
        self,
        alone: Mapping[Letters, float],
        pairs: Mapping[Letters, Mapping[Letters, float]],
        rules: Rules,
    ) -> None:
        assert rules.bag
        total = rules.bag.counts.total()
        shares = {tile: count / total for tile, count in rules.bag.counts.items()}
        self._alone, self._pairs, self._size = alone, pairs, rules.rack_size
        # Q gains far more from a U than any other tile from its partner, and needs only one.
        self._best_pair = max(product(alone, alone), key=lambda two: pairs[two[0]][two[1]])
        self._with_drawn = {a: sum(shares[b] * pairs[a][b] for b in shares) for a in shares}
        one_drawn = sum(shares[tile] * alone[tile] for tile in shares)
        two_drawn = sum(shares[tile] * self._with_drawn[tile] for tile in shares)
        drawn = [n * one_drawn + n * (n - 1) / 2 * two_drawn for n in range(self._size + 1)]
        self._of_drawing = [value - drawn[-1] for value in drawn]

    def _value(self, leave: Letters, together: float, with_drawn: float) -> float:
        draws, (one, other) = self._size - len(leave), self._best_pair
        if couples := leave.count(one) * leave.count(other):
            together -= (couples - 1) * self._pairs[one][other]
        return round(together + draws * with_drawn + self._of_drawing[draws], 1) + 0.0

    def of(self, leave: Letters) -> float:
        pairs = (self._pairs[tile][other] for n, tile in enumerate(leave) for other in leave[:n])
        together = sum(map(self._alone.__getitem__, leave)) + sum(pairs)
        return self._value(leave, together, sum(map(self._with_drawn.__getitem__, leave)))

    def of_rack(self, rack: Letters) -> tuple[Leaves, dict[int, Letters]]:
        """Return the values of all of a rack's leaves, and each leave, by the tiles used."""
        numbers, whole = dict[Letters, int](), 1
        leaves = [
            (0, "", 0.0, 0.0)
        ]  # each with its number, its value and its value with a drawn tile
        for tile, count in Counter(rack).items():
            numbers[tile], row, grown = whole, self._pairs[tile], leaves
            for _ in range(count):
                grown = [
                    (
                        number + whole,
                        leave + tile,
                        together + self._alone[tile] + sum(map(row.__getitem__, leave)),
                        with_drawn + self._with_drawn[tile],
                    )
                    for number, leave, together, with_drawn in grown
                ]
                leaves = leaves + grown
            whole *= count + 1
        after, kept, blanks = {}, {}, rack.count(BLANK)
        best = [[-inf] * (blanks + 1) for _ in range(len(rack) + 1)]
        keeping: list[dict[Letters, float]] = [{} for _ in best]
        for number, leave, together, with_drawn in leaves:
            used, placed = whole - 1 - number, len(rack) - len(leave)
            after[used], kept[used] = self._value(leave, together, with_drawn), leave
            laid = blanks - leave.count(BLANK)
            best[placed][laid] = max(best[placed][laid], after[used])
            for tile in leave:
                keeping[placed][tile] = max(keeping[placed].get(tile, -inf), after[used])
        return Leaves(numbers, after, best, keeping), kept


def from_table(table: Mapping[str, Any], rules: Rules) -> LeaveValues:
    """The file has a line for each tile: its value alone, then with each tile in the same order."""
    tiles = list(table)
    rows = {tile: list(map(float, table[tile].split())) for tile in tiles}
    pairs = {tile: dict(zip(tiles, rows[tile][1:], strict=True)) for tile in tiles}
    return LeaveValues({tile: rows[tile][0] for tile in tiles}, pairs, rules)


def _equipment(rules: Rules) -> object:
    return rules.values, rules.bag and rules.bag.counts, rules.bonus, rules.layout, rules.rack_size


@lru_cache(4)
def leave_values(rules: Rules) -> LeaveValues | None:
    """Return the values that were learned with just these tiles and this board, if any were."""
    for name in built_in_names("leave"):
        scheme = built_in_scheme(name)
        if _equipment(Rules(scheme.bind(scheme.speller))) == _equipment(rules):
            return from_table(built_in_settings(built_in_path("leave", name))["values"], rules)
    return None


def required_values(rules: Rules) -> LeaveValues:
    if not (values := leave_values(rules)):
        cause = f"no values of leaves have been learned for {rules.name}"
        remedies = f"set {named('sort')} to worth", "only scrabble and wwf have them"
        raise refusal("no_leaves", cause, *remedies, option="sort")
    return values
