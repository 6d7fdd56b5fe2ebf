"""Reads JSON and JSON Lines: pairs, objects or "Hot - Cold" strings, grouped in any way."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import count, islice, repeat
from typing import Self, TypeAlias

from wavedial.cards.reading.headers import is_generic, sided_columns
from wavedial.cards.reading.json_syntax import parse
from wavedial.cards.reading.limits import MAX_COLUMNS, MAX_ROWS
from wavedial.cards.reading.problems import Message, RefusedError, problem
from wavedial.cards.reading.separators import SEPARATORS
from wavedial.cards.reading.table import Line, Table, check_row_count, clean, gather, is_wording
from wavedial.cards.reading.text import split_lines

# Numbers stay as they were written.
Value: TypeAlias = "str | bool | list[Value] | Members | None"
# A whole card as one text, cells that go by position, or cells that have labels.
Entry: TypeAlias = str | Line | list[tuple[str, str]]


class Members(tuple[tuple[str, Value], ...]):
    """An object as a tuple, so that a repeated key loses nothing. Every level above asks about it, so it remembers."""

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, Value]]) -> Self:
        return cls((clean(key), value) for key, value in pairs)

    @cached_property
    def has_sides(self) -> bool:
        return 2 <= len(self) <= MAX_COLUMNS and bool(sided_columns([key for key, _ in self]))

    @cached_property
    def holds_entries(self) -> bool:
        return any(_holds_entries(member) or _has_sides(member) for _, member in self)


_OPENING = re.compile(r"""\s*(?:\[\s*(?:[\[{"'/]|\]\s*$|null|\d+\s*,)|\{\s*(?:["'}/]|\w+\s*:))""")
_PREAMBLE = re.compile(r"(?:\s++|(?:```|//|#)[^\r\n]*+|/\*.*?\*/)*+", re.DOTALL)
# A code fence, a heading or a comment on a line of its own.
_ASIDE = re.compile(r"^[ \t]*+(?:```|#|//).*", re.MULTILINE)
_MAX_DEPTH = 20
_MOST_KEY_NOTES = 20
_MOST_ITEMS = 20


def is_json(text: str) -> bool:
    return bool(_OPENING.match(_PREAMBLE.sub("", text, count=1)))


def read_json(text: str) -> Table:
    text = _ASIDE.sub("", re.sub(r"\r\n?", "\n", text))
    skipped: dict[str, None] = {}
    try:
        try:
            entries = list(islice(enumerate(_entries(parse(text, Members.of), 0, 0, skipped), 1), MAX_ROWS + 1))
        except json.JSONDecodeError as error:
            entries = list(islice(_json_lines(text, error, skipped), MAX_ROWS + 1))
    except RecursionError:
        raise RefusedError(Message.too_deep, limit=_MAX_DEPTH) from None
    check_row_count(len(entries))
    table = _table(entries)
    table.notes += [problem(Message.key_skipped, key=key) for key in islice(skipped, _MOST_KEY_NOTES)]
    return table


def _json_lines(text: str, error: json.JSONDecodeError, skipped: dict[str, None]) -> Iterator[tuple[int, Entry]]:
    """If most lines are not whole values either, the document's own error stands."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    values: dict[int, Value] = {}
    if lines and not lines[0][1].endswith(("[", "{")):
        check_row_count(len(lines))
        for number, line in lines:
            with suppress(json.JSONDecodeError):
                values |= {number: parse(line.removesuffix(","), Members.of)} if line[0] in "[{" else {}
    if 2 * len(values) < max(len(lines), 1):
        raise RefusedError(Message.bad_json, row=error.lineno, column=error.colno)
    for number, line in lines:
        broken = [Line(number, (line,), problem(Message.bad_line))]
        yield from zip(repeat(number), _entries(values[number], 1, 0, skipped) if number in values else broken)


def _entries(value: Value, siblings: int, depth: int, skipped: dict[str, None]) -> Iterator[Entry]:
    """`siblings` is the length of the list that the value stands in, or 0."""
    if depth > _MAX_DEPTH:
        raise RecursionError
    if isinstance(value, list):
        if value and _is_flat(value) and (siblings or (len(value) == 2 and not all(map(_is_whole_card, value)))):
            yield Line(0, tuple(map(_text, value)))
        else:
            yield from (entry for item in value for entry in _entries(item, len(value), depth + 1, skipped))
        return
    if not isinstance(value, Members):
        yield _text(value)
        return
    groups = [member for _, member in value if _holds_entries(member)]
    nested = [member for _, member in value if isinstance(member, list | tuple)]
    sided = [member for member in nested if _has_sides(member)]
    if value.has_sides and not groups and (not nested or len(sided) < len(nested)):
        yield from _sided(value, siblings)
    elif not nested and (len(value) == 1 or not siblings):
        yield from ([(key, _text(member))] for key, member in value)
    elif siblings and not groups and not sided and not any(map(_is_pair, nested)):
        yield list(islice(_flatten(value, "", 0), MAX_COLUMNS + 1))
    else:
        # Beside lists of cards, a flat list or object describes them. So does a list without words, such as colours.
        wanted = groups or sided or nested
        chosen = {id(member) for member in wanted if _has_words(member)} or set(map(id, wanted))
        for key, member in value:
            if id(member) in chosen:
                yield from _entries(member, int(isinstance(member, tuple) and len(chosen) > 1), depth + 1, skipped)
            elif member:
                skipped[key] = None


def _sided(members: Members, siblings: int) -> Iterator[Entry]:
    """{"left": [...], "right": [...]} is two columns of a pack, or among many such, one card in a few languages."""
    lists = [(key, value) for key, value in members if isinstance(value, list)]
    length = max((len(value) for _, value in lists), default=0)
    rows: Iterable[Members] = [members]
    if Members(lists).has_sides and length >= siblings:
        rows = (Members((key, value[row]) for key, value in lists if row < len(value)) for row in range(length))
    return (list(islice(_flatten(row, "", 0), MAX_COLUMNS + 1)) for row in rows)


def _table(entries: list[tuple[int, Entry]]) -> Table:
    labelled = [(number, entry) for number, entry in entries if isinstance(entry, list)]
    known = {label for _, entry in labelled if len(entry) > 1 for label, _ in entry}
    lone = {entry[0][0] for _, entry in labelled if len(entry) == 1}
    strings = [(number, entry) for number, entry in entries if isinstance(entry, str)]
    lines = [replace(entry, number=number) for number, entry in entries if isinstance(entry, Line)]
    keyed = []
    for number, entry in labelled:
        if len(entry) != 1 or _label(entry[0][0]) in known:
            counts: defaultdict[str, count[int]] = defaultdict(count)
            keyed.append((number, {(_label(label), next(counts[label])): text for label, text in entry}))
        elif len(lone) == 1 and is_generic(*lone):  # {"card": "Hot - Cold"}
            strings.append((number, entry[0][1]))
        else:  # {"Hot": "Cold"}
            lines.append(Line(number, entry[0]))
    keys = list(dict.fromkeys(key for _, cells in keyed for key in cells))
    if len(keys) > MAX_COLUMNS:
        raise RefusedError(Message.too_many_columns, limit=MAX_COLUMNS)
    if sides := sided_columns([label for label, _ in keys]):
        # The named columns go first, where entries without keys have their ends.
        keys = list(dict.fromkeys([keys[sides[0][0]], keys[sides[1][0]], *keys]))
    lines += [Line(number, tuple(map(cells.get, keys, repeat("")))) for number, cells in keyed]
    split = split_lines(strings)
    lines = gather(sorted(split.lines + lines, key=lambda line: line.number))
    return Table(lines, split.notes, tuple(clean(label) for label, _ in keys), is_list=True)


def _flatten(value: Value, path: str, depth: int) -> Iterator[tuple[str, str]]:
    if depth > _MAX_DEPTH:
        raise RecursionError
    if isinstance(value, tuple):
        for key, member in value:
            yield from _flatten(member, f"{path} {_label(key)}".strip(), depth + 1)
    elif isinstance(value, list):
        yield from (cell for item in value[:_MOST_ITEMS] for cell in _flatten(item, path, depth + 1))
    elif value is not None:
        yield path, _text(value)


def _text(value: Value) -> str:
    if isinstance(value, tuple):
        return next((text for _, text in value if isinstance(text, str)), "")
    return str(value).lower() if isinstance(value, bool) else value if isinstance(value, str) else ""


def _is_flat(value: list[Value]) -> bool:
    return not any(isinstance(item, list | tuple) for item in value)


def _is_pair(value: Value) -> bool:
    return isinstance(value, list) and len(value) == 2 and _is_flat(value)


def _is_whole_card(value: Value) -> bool:
    return any(each.halves(_text(value)) for each in SEPARATORS if each.pattern and not each.weak)


def _has_sides(value: Value) -> bool:
    return isinstance(value, Members) and value.has_sides


def _has_words(value: Value) -> bool:
    return any(text and is_wording(clean(text)) for _, text in islice(_flatten(value, "", 0), _MOST_ITEMS))


def _holds_entries(value: Value) -> bool:
    return not _is_flat(value) if isinstance(value, list) else isinstance(value, Members) and value.holds_entries


def _label(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).lower()
