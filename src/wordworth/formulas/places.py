"""From two halves and their variables' values to a place on the earth."""

from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple

from wordworth.formulas.arithmetic import Scope, Values, compiled, digits_of, impossible
from wordworth.formulas.coordinates import Half

FURTHEST_FINAL = 3219  # metres: the two miles within which a mystery's final must lie
_EARTH_RADIUS = 6_371_008.8  # metres, the IUGG's mean; a distance is then right to about 0.5%
_A_DEGREE = 60_000  # thousandths of a minute
_MOST_DECIMALS = 15  # of a degree


class Angle(NamedTuple):
    """`padded` says what happened to decimals that had too few digits."""

    text: str
    degrees: float
    padded: str = ""


class CompiledHalf:
    """In a formula, decimals of minutes are thousandths. In a `plain` place .5 is a half."""

    def __init__(self, half: Half, scope: Scope, *, plain: bool = False) -> None:
        self.half, self._plain = half, plain
        self._most, self._width = (90, 2) if half.hemisphere in "NS" else (180, 3)
        self._degrees = compiled(half.degrees, scope)
        self._minutes = half.minutes and compiled(half.minutes, scope)
        self._decimals = compiled(half.decimals, scope)

    def angle(self, values: Values) -> Angle:
        half, padded = self.half, ""
        degrees = int(digits_of(half.degrees, self._degrees(values)))
        decimals = digits_of(half.decimals, self._decimals(values))
        if degrees > self._most:
            raise impossible(half.degrees, degrees, f"these degrees go up to {self._most}")
        if half.minutes and self._minutes:
            if (minutes := int(digits_of(half.minutes, self._minutes(values)))) >= 60:
                raise impossible(half.minutes, minutes, "minutes go up to 59")
            if len(decimals) > 3 and not self._plain:
                raise impossible(half.decimals, decimals, "minutes have three decimals")
            if len(decimals) < 3 and not self._plain:
                padded, decimals = decimals, decimals.zfill(3)
            size = degrees + float(f"{minutes}.{decimals}") / 60
        elif len(decimals) > _MOST_DECIMALS:
            raise impossible(
                half.decimals, decimals, f"degrees have {_MOST_DECIMALS} decimals at most"
            )
        else:
            size = float(f"{degrees}.{decimals}")
        if size > self._most:
            raise impossible(half.degrees, degrees, f"nothing can be added to {self._most} degrees")
        whole, rest = divmod(round(size * _A_DEGREE), _A_DEGREE)
        text = f"{half.hemisphere} {whole:0{self._width}}° {rest // 1000:02}.{rest % 1000:03}"
        return Angle(text, -size if half.hemisphere in "SW" and size else size, padded)


def metres_between(point: tuple[float, float], other: tuple[float, float]) -> float:
    """Return the distance between two pairs of latitude and longitude, by the haversine."""
    north, east, other_north, other_east = map(radians, (*point, *other))
    across = cos(north) * cos(other_north) * sin((other_east - east) / 2) ** 2
    return 2 * _EARTH_RADIUS * asin(min(sqrt(sin((other_north - north) / 2) ** 2 + across), 1))
