"""A geocache's formula, worked out."""

from collections.abc import Iterator, Mapping, Sequence

from wordworth.api.answers import Answer, Command
from wordworth.api.inputs.loading import scorer_for
from wordworth.api.library.public import public
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    RangeLike,
    argument,
    blaming,
    mode,
    one,
    short_text,
    short_texts,
    switch,
    whole,
)
from wordworth.api.options.shared import DEFAULT_SCHEME, LimitOptions, SchemeOptions, SearchOptions
from wordworth.budget import DEFAULT_SECONDS, Budget
from wordworth.codes.formulas.arithmetic import Number, Values, number_text
from wordworth.codes.formulas.formula import Formula, Outcome, Step
from wordworth.codes.formulas.functions import WordFunctions
from wordworth.codes.formulas.places import FURTHEST_FINAL, metres_between
from wordworth.codes.formulas.values import assignments
from wordworth.errors import InputError, message_of, quote, refusal
from wordworth.formats.as_json import LARGEST_EXACT
from wordworth.letters.alphabets import DEFAULT_ALPHABET
from wordworth.messages import Message, named
from wordworth.numerals import counted
from wordworth.records import FrozenMapping, Record, Results

_DEFAULTS = {"scheme": DEFAULT_SCHEME, "seconds": DEFAULT_SECONDS}
_COMBINATIONS_A_LOOK = 50  # at the clock


class FormulaOptions(SchemeOptions, LimitOptions):
    text = argument(validators.short_text, "coordinates with variables in them, or an expression")
    values = short_texts("NAME=VALUE", "a variable's value: A=3, B=A+1, C=oak, D=1..6 or E=?")
    checksum = one(
        validators.number_range, RangeLike, "RANGE", "keep the places whose digits add up to this"
    )
    posted = short_text("COORDINATES", "the listing's place: add the distance, and sort by it")
    within = whole(
        0, 40_000_000, "keep only the places so many metres from the posted one, or less"
    )
    name = short_text("NAME", "what a GPX waypoint is called")
    explain = switch("show each variable's and each piece's working")
    partial = switch("where values are missing, work out what can be")
    gpx = mode("give the places as GPX waypoints too")
    scheme = SchemeOptions.scheme.saying("how a word is valued (default sum)")
    seconds = SearchOptions.seconds


class Place(Record, json_only=["varied", "missing", "steps", "is_far"]):
    """What a formula comes to. Only coordinates have a `latitude` and a `longitude`.

    `metres` is how far it is from the posted place; it `is_far` past two miles, a mystery's limit.
    `values` are the variables', of which those named in `varied` came from ranges. A partial
    result names the variables that are `missing`.
    """

    text: str
    latitude: float | None
    longitude: float | None
    metres: int | None
    values: Mapping[str, int | str]
    varied: tuple[str, ...]
    missing: tuple[str, ...]
    steps: tuple[Step, ...]
    is_far: bool = False

    def _choice(self) -> str:
        """Return the values that were chosen from ranges, as they are typed."""
        return " ".join(f"{name}={self.values[name]}" for name in self.varied)


def _exactly(number: Number) -> int | str:
    is_plain = isinstance(number, int) and abs(number) <= LARGEST_EXACT
    return int(number) if is_plain else number_text(number)


class _Working:
    def __init__(self, options: FormulaOptions) -> None:
        self.options, self.notes = options, list[Message]()
        options.needs("posted", "within")
        scorer = scorer_for(options, self.notes)
        knows_alphabet = options.given("alphabet") or scorer.speller.name != DEFAULT_ALPHABET
        functions = WordFunctions(scorer, self.notes, knows_alphabet=knows_alphabet)
        with blaming("values"):
            given = assignments(options.values)
        self.posted = None
        if options.posted is not None:
            with blaming("posted", prefixed=True):
                posted = Formula(options.posted, {}, functions, self.notes, plain=True)
                if posted.variables.missing or not posted.halves:
                    cause = f"{quote(options.posted)} is no place"
                    raise refusal("bad_place", cause, "write it as N 52° 14.100 E 013° 20.000")
                self.posted = posted.outcome({}).point
        with blaming("text"):
            side = "EW"[self.posted[1] < 0] if self.posted else None
            self.formula = Formula(options.text, given, functions, self.notes, side=side)
        self.variables = self.formula.variables
        if self.posted and not self.formula.halves:
            cause = f"{named('posted')} needs a formula of coordinates"
            raise refusal("contradicts", cause, option="posted", options=["posted", "text"])
        if unused := self.variables.unused():
            cause = f"the formula does not use {', '.join(unused)}"
            self.notes.append(Message("unused_values", cause, names=unused))

    def place(self, outcome: Outcome, values: Values) -> Place:
        latitude, longitude = outcome.point or (None, None)
        distance = self._distance(outcome)
        explains = self.options.explain or self.options.partial
        return Place(
            text=outcome.text,
            latitude=latitude and round(latitude, 9),
            longitude=longitude and round(longitude, 9),
            metres=None if distance is None else round(distance),
            values=FrozenMapping({name: _exactly(values[name]) for name in sorted(values)}),
            varied=tuple(sorted(self.variables.ranges.keys() & values)),
            missing=tuple(self.variables.missing),
            steps=tuple(self.formula.steps(values)) if explains else (),
            is_far=distance is not None and round(distance) > FURTHEST_FINAL,
        )

    def _distance(self, outcome: Outcome) -> float | None:
        return metres_between(self.posted, outcome.point) if self.posted and outcome.point else None

    def _possible(self) -> Iterator[tuple[Outcome, Values]]:
        """Yield each place once, with the first values that give it."""
        budget, seen = Budget(self.options.seconds or DEFAULT_SECONDS), set[str]()
        failures, first_failure = 0, ""
        for count, values in enumerate(self.formula.combinations(), 1):
            if not count % _COMBINATIONS_A_LOOK:
                budget.check()
            try:
                outcome = self.formula.outcome(values)
            except InputError as error:
                if not self.variables.ranges:
                    raise
                failures, first_failure = failures + 1, first_failure or message_of(error).cause
                continue
            if outcome.text not in seen:
                seen.add(outcome.text)
                yield outcome, values
        if failures:
            cause = f"{counted(failures, 'combination')} gave no place, as when {first_failure}"
            self.notes.append(Message("impossible_combinations", cause, count=failures))

    def _by_checksum(self, found: list[tuple[Outcome, Values]]) -> list[tuple[Outcome, Values]]:
        if (wanted := self.options.checksum) is None:
            return found
        sums = [sum(map(int, filter(str.isdigit, outcome.text))) for outcome, _ in found]
        kept = [one for one, total in zip(found, sums, strict=True) if total in wanted]
        if found and not kept:
            has = f"the digits of {found[0][0].text} add up to {sums[0]}, not {wanted}"
            cause = f"no place has digits that add up to {wanted}" if found[1:] else has
            self.notes.append(Message("wrong_checksum", cause, "check the values"))
        return kept

    def _by_distance(self, found: list[tuple[Outcome, Values]]) -> list[tuple[Outcome, Values]]:
        if not self.posted:
            return found
        measured = sorted((round(self._distance(one[0]) or 0), n) for n, one in enumerate(found))
        within = self.options.within
        kept = [(metres, n) for metres, n in measured if within is None or metres <= within]
        if dropped := len(found) - len(kept):
            cause = f"left out {counted(dropped, 'place')} over {within:,} m away"
            self.notes.append(Message("not_within", cause, count=dropped))
        if far := sum(metres > FURTHEST_FINAL for metres, _ in kept):
            which = "this is" if len(kept) == 1 else f"{far:,} of these are"
            which = "1 of these is" if far == 1 < len(kept) else which
            cause = f"{which} over two miles from the posted place, which a mystery's final is not"
            self.notes.append(Message("too_far", cause, count=far))
        return [found[n] for _, n in kept]

    def results(self) -> Results[Place]:
        if (missing := self.variables.missing) and not self.options.partial:
            cause = f"{', '.join(missing)} {'have' if missing[1:] else 'has'} no value"
            remedy = f"give one, as {missing[0]}=3, or {missing[0]}=? for any digit"
            raise refusal("no_value", cause, remedy, option="values", names=missing)
        if missing:
            values = self.formula.known_values()
            return Results(
                [self.place(Outcome(self.formula.so_far(values)), values)], notes=self.notes
            )
        found = self._by_distance(self._by_checksum(list(self._possible())))
        shown = found[: self.options.limit]
        for piece, digits in next((it.padded for it, _ in shown if it.padded), ()):
            cause = (
                f"the decimals {quote(piece)} come to {digits}, and were read as {digits.zfill(3)}"
            )
            self.notes.append(Message("padded", cause, piece=piece))
        places = [self.place(*one) for one in shown]
        return Results(places, stopped="limit" if found[len(shown) :] else "done", notes=self.notes)


@public(_DEFAULTS)
def formula(options: FormulaOptions) -> Results[Place]:
    """Return the coordinates that a geocache's formula gives, or an expression's number.

    `formula("N 52° 1A.(B+2)C7 E 013° 22.054", values=["A=3", "B=5", "C=len(oak)"])`. Things side by
    side have their digits joined. A value that is a range, or `?`, gives every possible place.
    """
    return _Working(options).results()


@public(_DEFAULTS, without=["explain", "partial"])
def waypoints(options: FormulaOptions) -> str:
    """Return the places of `formula` as the text of a GPX 1.1 file."""
    return _gpx(_Working(options).results(), options.name)


def _gpx(places: Sequence[Place], name: str | None) -> str:
    from wordworth.formats.as_gpx import Waypoint, gpx_of

    def waypoint(place: Place) -> Waypoint:
        if place.latitude is None or place.longitude is None:
            cause = f"{quote(place.text)} is no place, so it has no waypoint"
            raise refusal("bad_place", cause, "give coordinates", option="text")
        return Waypoint(place._choice(), place.text, place.latitude, place.longitude)

    return gpx_of(list(map(waypoint, places)), name)


def _answer(options: FormulaOptions) -> Answer:
    places = _Working(options).results()
    return Answer(
        places,
        None,
        stopped=places.stopped,
        **({"gpx": _gpx(places, options.name)} if options.gpx else {}),
    )


COMMAND = Command(FormulaOptions, _answer)
