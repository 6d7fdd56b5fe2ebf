"""Parses JSON, strict or as people write it: with comments, trailing commas, single quotes or bare keys.

That is JSON5, and it is respelled as JSON for the standard parser. The libraries for it either need a compiler on a
new Python, or take over a minute for a megabyte of crafted text.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

Pairs = list[tuple[str, Any]]

_GAP = r"(?:\s++|//.*+|/\*[\s\S]*?\*/)"
# What is left open takes the rest of the text, so that the search for its end is made only once.
_TOKEN = re.compile(
    rf"""
    (?P<blank>{_GAP}++|,(?={_GAP}*+[\]}}]))
    | (?P<string>"(?:[^"\\]++|\\[\s\S])*+"|'(?:[^'\\]++|\\[\s\S])*+')
    | (?P<key>[\w$]++(?={_GAP}*+:))
    | (?P<number>[+-]?(?:0[xX][\da-fA-F]++|(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d++)?|Infinity|NaN))
    | (?P<other>\w++|(?:["']|/\*)[\s\S]*+)
    """,
    re.VERBOSE,
)
_UNLIKE_JSON = re.compile(r'"|\\[\s\S]')
_IN_JSON = {'"': r"\"", r"\x": r"\u00", r"\v": r"\u000b", r"\0": r"\u0000"}
_IN_JSON |= {f"\\{letter}": f"\\{letter}" for letter in '"\\bfnrtu'}
_IN_JSON |= {f"\\{line_end}": "" for line_end in "\n\u2028\u2029"}


def parse(text: str, make_object: Callable[[Pairs], object]) -> Any:
    """Numbers come back as text. Raises `json.JSONDecodeError`, or `RecursionError` if it is nested too deep."""
    loads = partial(
        json.loads, object_pairs_hook=make_object, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    with suppress(json.JSONDecodeError):
        return loads(text)
    try:
        return loads(_TOKEN.sub(_respelled, text))
    except json.JSONDecodeError as error:
        raise json.JSONDecodeError(error.msg, text, _place_as_written(text, error.pos)) from None


def _respelled(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "blank":
            return " "
        case "string":
            return '"' + _UNLIKE_JSON.sub(lambda found: _IN_JSON.get(found[0], found[0][-1]), token[0][1:-1]) + '"'
        case "key" | "number":
            return f'"{token[0]}"'
    return token[0]


def _place_as_written(text: str, place: int) -> int:
    """From a place in the respelled text. One within a token becomes that token's start."""
    for token in _TOKEN.finditer(text):
        length = len(_respelled(token))
        if place < token.start() + length:
            return min(place, token.start())
        place += len(token[0]) - length
    return place
