"""One request's answer. This runs in the server or in one of its workers."""

from typing import Any, NamedTuple

from wordworth.api.commands import Answer, load_command
from wordworth.errors import InputError, OutOfTime, over_limit
from wordworth.files.locating import offered
from wordworth.formats.as_csv import csv_lines
from wordworth.formats.as_json import document, to_json
from wordworth.results import Results
from wordworth.web.offers import Offers

MOST_SECONDS = 30
MOST_RESULTS = 10_000

_REFUSED = {
    "file": "a request cannot name a file; send its content as text",
    "regex": "a request cannot hold a regular expression; use a pattern",
}


class Reply(NamedTuple):
    body: str
    status: int = 200
    mimetype: str = "application/json"


def refusal(status: int, code: str, message: str, option: str | None = None) -> Reply:
    return Reply(to_json({"error": {"code": code, "message": message, "option": option}}), status)


def _within_limits(name: str, given: dict[str, Any]) -> dict[str, Any]:
    """Return the options, with a bound on whatever the command would leave unbounded."""
    given = {key: value for key, value in given.items() if value is not None}
    for key in given.keys() & _REFUSED:
        raise InputError(_REFUSED[key], key)
    for key, most, unit in (
        ("seconds", MOST_SECONDS, "seconds"),
        ("limit", MOST_RESULTS, "results"),
    ):
        if isinstance(given.get(key), int | float) and given[key] > most:
            raise over_limit("the request", f"{most:,} {unit}", key)
    if name == "find" or given.get("all") or given.get("candidates"):
        given.setdefault("limit", MOST_RESULTS)
    if given.get("all") or given.get("prove"):
        given.setdefault("seconds", MOST_SECONDS)
    return given


def reply(name: str, given: dict[str, Any], offers: Offers, as_csv: bool) -> Reply:
    token = offered.set(offers)
    try:
        answer = load_command(name).run(_within_limits(name, given))
    except InputError as error:
        return refusal(400, error.code, str(error), error.option)
    except OutOfTime as error:
        answer = Answer(Results(stopped="time", notes=[str(error)]))
    finally:
        offered.reset(token)
    if as_csv:
        return Reply("".join(csv_lines(answer.results)), mimetype="text/csv")
    return Reply(to_json(document(answer.results, answer.fields)))
