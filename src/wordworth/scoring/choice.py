"""The scheme that a user asked for, and loading it or another under their alphabet."""

from collections.abc import Sequence
from typing import NamedTuple

from wordworth.core.errors import blaming, refusal
from wordworth.core.messages import Message, named
from wordworth.files.locating import Source, namesake_notes
from wordworth.letters.choice import AlphabetChoice
from wordworth.scoring.ranges import Range
from wordworth.scoring.schemes import DEFAULT_SCHEME, SchemeData, load_scheme, scheme_names
from wordworth.scoring.scorer import Scorer

SchemeSource = Source | SchemeData
WantedWorth = tuple[str | None, Range]  # with the scheme that it names, as in product=100


class SchemeChoice(NamedTuple):
    asked: SchemeSource | None = None
    start: int | None = None
    encoding: str | None = None
    alphabet: AlphabetChoice = AlphabetChoice()

    def scorer(self, notes: list[Message], default: str = DEFAULT_SCHEME) -> Scorer:
        return self.scorers([self.asked or default], notes)[0]

    def scorer_of_worth(self, worth: WantedWorth | None, notes: list[Message]) -> Scorer:
        """Return the scorer that a wanted worth names, or else the one that was asked for."""
        return self.scorers([worth[0]], notes)[0] if worth and worth[0] else self.scorer(notes)

    def scorers(self, sources: Sequence[SchemeSource], notes: list[Message]) -> list[Scorer]:
        schemes = [self._loaded(source, notes) for source in sources]
        if self.start is not None and not any(scheme.takes_start for scheme in schemes):
            raise refusal(
                "contradicts",
                f"{named('start')} does not apply to {schemes[0].name}",
                "use it with sum or product",
                option="start",
                options=["start", "scheme"],
            )
        return [
            scheme.bind(self.alphabet.speller(notes, scheme.speller), self.start)
            for scheme in schemes
        ]

    def _loaded(self, source: SchemeSource, notes: list[Message]) -> SchemeData:
        if isinstance(source, SchemeData):
            scheme = source
        else:
            with blaming("scheme" if source is self.asked else "worth"):
                scheme = load_scheme(source, self.encoding)
        if source is self.asked:
            notes += namesake_notes(source, "scheme", scheme_names())
        notes += scheme.notes
        return scheme
