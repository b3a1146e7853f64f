"""The TOML files that hold alphabets and schemes."""

import tomllib
from collections.abc import Mapping
from typing import Any

from wordworth.core.errors import quote, refusal, suggest

FORMAT = 1

Keys = Mapping[str, tuple[type, ...]]

_TYPE_NAMES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}


def built_in_settings(path: str) -> dict[str, Any]:
    with open(path, "rb") as file:
        return tomllib.load(file)


def parse_settings(text: str, name: str, keys: Keys) -> dict[str, Any]:
    """Return a user's settings, once their format, keys and types are known to be right."""
    try:
        parsed = tomllib.loads(text.replace("\xa0", " "))
    except (ValueError, RecursionError) as error:
        raise refusal(
            "damaged_file", f"{name} is not valid TOML: {error}", "correct that place", file=name
        ) from None
    settings = {key.lower(): value for key, value in parsed.items()}
    version = settings.pop("format", None)
    if type(version) is int and version > FORMAT:
        raise refusal(
            "newer_format",
            f"{name} has a format newer than {FORMAT}",
            "upgrade wordworth to read it",
            file=name,
        )
    if version != FORMAT:
        raise refusal(
            "bad_setting",
            f"{name} must start with the line: format = {FORMAT}",
            file=name,
            key="format",
        )
    for key, value in settings.items():
        if key not in keys:
            raise refusal(
                "bad_setting",
                f"{name} has the unknown key {quote(key)}",
                suggest(key, keys),
                file=name,
                key=key,
            )
        if type(value) not in keys[key]:
            raise refusal(
                "bad_setting",
                f"{name}: {key} must be {' or '.join(map(_TYPE_NAMES.__getitem__, keys[key]))}",
                file=name,
                key=key,
            )
    return settings
