"""Writing a text in a code."""

from wordworth.api.answers import Answer, Command
from wordworth.api.coding import CodeOptions, code_request
from wordworth.api.library.public import public
from wordworth.api.options.declaring import (
    whole,
)
from wordworth.codes.request import CodedText, encoded
from wordworth.core.records import Results
from wordworth.scoring.schemes import DEFAULT_SCHEME


class EncodeOptions(CodeOptions):
    seed = whole(0, 2**63, "the same seed draws the same substitution")


@public({"scheme": DEFAULT_SCHEME}, optional=["text"])
def encode(options: EncodeOptions) -> Results[CodedText]:
    """Return a text, or a `file`, written in one `kind` of code, as the only result."""
    return encoded(code_request(options), options.seed)


COMMAND = Command(EncodeOptions, lambda options: Answer(results=encode(options)))
