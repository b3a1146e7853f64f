"""The entry point: runs one command, and turns whatever happens into an exit status."""

import gc
import os
import sys
import warnings

BAD_INPUT, OUT_OF_TIME, BUG, INTERRUPTED, CLOSED_PIPE = 2, 3, 70, 130, 141
_REUSED_BYTES = 8_000_000  # more would raise the peak of memory


def main() -> None:
    # Starting threads for matrices as small as ours costs more than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(500_000)  # searches make many objects and few cycles
    # Once glibc has freed so large a block, it reuses smaller ones rather than ask for new pages.
    bytes(_REUSED_BYTES)
    # Beautiful Soup only decodes text for us. Its optional CSS engine is half of its import time.
    sys.modules.setdefault("soupsieve", None)  # type: ignore[arg-type]
    warnings.filterwarnings("ignore", module="bs4")
    try:
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        os._exit(INTERRUPTED)  # at once, without flushing or freeing anything
    except BrokenPipeError:
        os._exit(CLOSED_PIPE)
    gc.freeze()  # spares the last collection
    sys.exit(status)


def run(arguments: list[str]) -> int:
    from wordworth.cli import streams
    from wordworth.cli.dispatch import dispatch
    from wordworth.core.errors import InputError, OutOfTime, message_of

    streams.prepare()
    try:
        return dispatch(arguments)
    except InputError as error:
        streams.say(message_of(error))
        return BAD_INPUT
    except OutOfTime as error:
        streams.say(message_of(error))
        return OUT_OF_TIME
    except MemoryError:
        streams.say("there is not enough memory for this; use a smaller input")
        return BAD_INPUT
    except BrokenPipeError:
        raise
    except Exception as error:
        if os.environ.get("WORDWORTH_DEBUG"):
            raise
        streams.say(
            f"this is a bug ({type(error).__name__}: {error}); please report it in the project's "
            "issue tracker, with the command and what it prints when WORDWORTH_DEBUG=1 is set"
        )
        return BUG
