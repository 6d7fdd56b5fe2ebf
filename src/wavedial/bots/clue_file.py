"""Reads `left,right,clue` rows, however a spreadsheet saved them."""

import re
from contextlib import suppress
from typing import NamedTuple

from wavedial.cards.reading.decoding import decode
from wavedial.cards.reading.problems import RefusedError
from wavedial.cards.reading.separators import Separator
from wavedial.cards.reading.table import Line, clean
from wavedial.rules.spectrum import Spectrum

FILE_BYTES = 16 * 1024 * 1024
_DELIMITERS = ",;\t|"
_EXCEL_HINT = re.compile(r'\A"?sep=."?(?=[\r\n])', re.IGNORECASE)
_HEADER_WITHIN = 10
_COLUMNS = {
    "left": re.compile(r"(card|spectrum)?(left|low)(end|side|label|word|concept|pole)?"),
    "right": re.compile(r"(card|spectrum)?(right|high)(end|side|label|word|concept|pole)?"),
    "clue": re.compile(r"(clue|hint)(s|text|word)?"),
}


class ClueFileError(Exception):
    """The message is one line that names the cause."""


class Question(NamedTuple):
    spectrum: Spectrum
    clue: str


def read_questions(data: bytes) -> list[Question]:
    """One for each row, in order. A row is never skipped, since answers are matched to rows by their place."""
    text = _text(data)
    readings = [_lines(text, delimiter) for delimiter in _DELIMITERS]
    for lines in readings:
        for place, line in enumerate(lines[:_HEADER_WITHIN]):
            if columns := _named_columns(line):
                rows = (row for row in lines[place + 1 :] if row.cells != line.cells)
                return [_question(row, columns, width=len(line.cells)) for row in rows]
    lines = max(readings, key=lambda lines: sum(len(line.filled) >= len(_COLUMNS) for line in lines))
    if not lines:
        raise ClueFileError("The file is empty. Give it rows of left,right,clue.")
    _refuse_partial_header(lines[0])
    columns = _unnamed_columns(lines)
    return [_question(line, columns) for line in lines]


def _text(data: bytes) -> str:
    if len(data) > FILE_BYTES:
        raise ClueFileError(f"The file is over {FILE_BYTES // 2**20} MB. Split it by rows.")
    with suppress(RefusedError):
        if not data.startswith(b"PK\x03\x04"):
            return _EXCEL_HINT.sub("", decode(data)[0])
    raise ClueFileError("This is not a text file. Save it as CSV, with rows of left,right,clue.")


def _lines(text: str, delimiter: str) -> list[Line]:
    """Without the blank ones."""
    split = Separator(delimiter).split(list(enumerate(re.split(r"\r\n?|\n", text), 1)))
    lines = (Line(line.number, tuple(map(clean, line.cells))) for line in split)
    return [line for line in lines if line.filled]


def _column_of(cell: str) -> str | None:
    letters = re.sub(r"[\W_]", "", cell.casefold())
    return next((name for name, pattern in _COLUMNS.items() if pattern.fullmatch(letters)), None)


def _named_columns(line: Line) -> list[int] | None:
    names = [_column_of(cell) for cell in line.cells]
    return [names.index(name) for name in _COLUMNS] if set(names) >= set(_COLUMNS) else None


def _unnamed_columns(lines: list[Line]) -> list[int]:
    """The first three that hold anything, after a column of row numbers if there is one."""
    used = sorted({column for line in lines for column, cell in enumerate(line.cells) if cell})
    if len(used) > len(_COLUMNS) and all(line.cell(used[0]).isdecimal() for line in lines):
        del used[0]
    return [*used, used[-1] + 1, used[-1] + 2][: len(_COLUMNS)]


def _refuse_partial_header(line: Line) -> None:
    """Guessing at it would put every answer against the wrong row. "Left,Right,Socialism" is a fair question."""
    names = {_column_of(cell) for cell in line.cells}
    if "clue" in names:
        missing = " or ".join(name for name in _COLUMNS if name not in names)
        raise ClueFileError(f"Line {line.number} looks like a header, but no column is named {missing}.")


def _question(line: Line, columns: list[int], width: int | None = None) -> Question:
    left, right, clue = cells = [line.cell(column) for column in columns]
    for name, cell in zip(_COLUMNS, cells, strict=True):
        if not cell:
            raise ClueFileError(f"Line {line.number} has nothing for `{name}`. Each row needs left, right and clue.")
    if width and any(line.cells[width:]):
        raise ClueFileError(f"Line {line.number} has more cells than the header. Put quotes round text with a comma.")
    return Question(Spectrum(left, right), clue)
