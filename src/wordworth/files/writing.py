"""Writing a file so that a failure loses nothing."""

import os
from contextlib import suppress

DRAFT_SUFFIX = ".tmp"


def write_whole(path: str, content: bytes) -> None:
    """Put content at a path all at once, or raise OSError and leave what was there."""
    # Each writer has its own draft, so two processes may write the same file at once.
    draft = os.path.join(os.path.dirname(path), f".{os.urandom(8).hex()}{DRAFT_SUFFIX}")
    try:
        with open(draft, "xb") as file:
            with suppress(OSError):  # a new file keeps the usual mode
                os.chmod(draft, os.stat(path).st_mode)
            file.write(content)
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)
