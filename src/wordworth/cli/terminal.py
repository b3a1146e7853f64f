"""Tables and charts for a terminal."""

import os
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from wordworth.api.answers import Answer
from wordworth.cli import streams
from wordworth.cli.lines import write_lines
from wordworth.core.numerals import counted, numeral
from wordworth.formats.text import visible
from wordworth.letters.cutting import Piece

ACCENT = "cyan"
_LABEL_COLOURS = (ACCENT, "magenta", "yellow", "green", "blue", "red")
_MOST_TABLE_ROWS = 2000  # rich lays out about 5,000 rows a second

Cell = str | int | Text


def draw(*parts: RenderableType) -> None:
    console = Console(highlight=False, color_system=None if os.environ.get("NO_COLOR") else "auto")
    with console.capture() as captured:
        for part in parts:
            console.print(part)
    streams.write(captured.get())


def styled(text: str, style: str = "") -> Text:
    """Return a user's text as text: never as markup or control codes."""
    return Text.assemble((visible(text), style))


def coloured(pieces: Iterable[Piece], labels: Sequence[str]) -> Text:
    """Return pieces as one text, with a colour for each label. Others get the first."""

    def style(label: str | None) -> str:
        place = labels.index(label) if label in labels else 0
        return "" if label is None else f"bold {_LABEL_COLOURS[place % len(_LABEL_COLOURS)]}"

    return Text.assemble(*((visible(piece.text), style(piece.label)) for piece in pieces))


def _cell(cell: Cell) -> Text:
    return (
        cell if isinstance(cell, Text) else styled(cell if isinstance(cell, str) else numeral(cell))
    )


def table(headers: Sequence[str], rows: Iterable[Sequence[Cell]], caption: str = "") -> None:
    """Draw a table. Numbers stand on the right, and columns with nothing in them are left out."""
    rows = list(rows)
    used = [n for n in range(len(headers)) if any(row[n] != "" for row in rows)]
    if len(rows) > _MOST_TABLE_ROWS:
        write_lines([_cell(row[n]).plain.ljust(20 if n == 0 else 0) for n in used] for row in rows)
    else:
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, border_style="dim")
        for n in used:
            numeric = any(isinstance(row[n], int) for row in rows)
            style = ACCENT if numeric else ""
            grid.add_column(
                styled(headers[n]),
                justify="right" if numeric else "left",
                style=style,
                overflow="fold",
            )
        for row in rows:
            grid.add_row(*(_cell(row[n]) for n in used))
        draw(grid)
    if caption:
        draw(styled(caption, "dim"))


def footer(answer: Answer, noun: str, count: int | None = None) -> str:
    results = answer.results
    source = f" from {results.wordlist}" if results.wordlist else ""
    more = "; -n shows more" if results.stopped == "limit" else ""
    return f"{counted(count or len(results), noun)}{source}{more}"


def masking_remark(is_masked: bool) -> str:
    return "; --no-filter shows the masked words" if is_masked else ""


def bar_chart(bars: Sequence[tuple[str, int]], caption: str) -> None:
    most = max(count for _, count in bars)
    label_width, count_width = max(len(label) for label, _ in bars), len(f"{most:,}")
    room = max(min(Console().width, 100) - label_width - count_width - 4, 10)
    chart = Text()
    for label, count in bars:
        whole, eighths = divmod(max(count * room * 8 // most, 1), 8)
        bar = "█" * whole + " ▏▎▍▌▋▊▉"[eighths] if streams.is_utf8() else "#" * max(whole, 1)
        chart.append(f"{label:>{label_width}}  {count:>{count_width},} ")
        chart.append(bar.rstrip() + "\n", ACCENT)
    draw(chart + styled(caption, "dim"))
