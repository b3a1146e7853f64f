"""Forms that Qat, whose equations many solvers know, reads otherwise than we do.

Here `/abc` is those letters in any order, in its own place within a form. In Qat the slash takes
the whole form: wildcards after it are more letters to jumble, and a pattern before it is filled
from the letters.
"""

import re

from wordworth.core.errors import quote
from wordworth.core.messages import Message, named

_SMALL = r"[^\W\d_A-Z]"


def _as_find(form: str) -> tuple[str, dict[str, str]] | None:
    """Return what Qat means by a form, and the options of `find` that ask for it."""
    if found := re.fullmatch(rf"/((?:{_SMALL}|[.*])+)", form):
        letters, blanks = re.sub("[.*]", "", found[1]), found[1].count(".")
        if "*" in found[1]:
            least = {"length": f"{len(letters) + blanks}.."} if blanks else {}
            return "these letters and any others, in any order", {"has": letters, **least}
        if blanks:
            return "an anagram with unknown letters", {"anagram": letters + "?" * blanks}
    elif found := re.fullmatch(rf"([.*@#]+)/((?:{_SMALL}|\.)+)", form):
        options = {"pattern": found[1], "rack": found[2].replace(".", "?")}
        return "a word made from some of these letters", options
    return None


def qat_notes(form: str) -> list[Message]:
    if (meant := _as_find(form := form.strip())) is None:
        return []
    meaning, options = meant
    shown = (
        f"'{value}'" if name == "pattern" else f"{named(name)} '{value}'"
        for name, value in options.items()
    )
    cause = f"Qat reads {quote(form)} as {meaning}, but here only the letters after / are jumbled"
    return [Message("qat_differs", cause, f"for Qat's, use find {' '.join(shown)}", **options)]
