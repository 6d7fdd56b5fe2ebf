"""Reads `left,right,clue` rows, however a spreadsheet saved them."""

import re
from typing import NamedTuple

from wavedial.cards.reading.decoding import guess_encoding
from wavedial.cards.reading.formats import text_of
from wavedial.cards.reading.headers import named_columns, reads_like_header, sided_columns
from wavedial.cards.reading.json_cards import is_json
from wavedial.cards.reading.problems import RefusedError
from wavedial.cards.reading.table import Line, is_wording
from wavedial.cards.reading.text import read_text
from wavedial.rules.spectrum import Spectrum

FILE_BYTES = 16 * 1024 * 1024
_HEADER_WITHIN = 10
_COLUMNS = ("left", "right", "clue")
_CLUE_LABEL = re.compile(r"(clue|hint)(s|text|word)?|pista|dica|indice|indizio|hinweis|提示|线索")
_NOT_CSV = "This is not a text file with rows of left,right,clue. Save it as CSV."


class ClueFileError(Exception):
    """The message is one line that names the cause."""


class Question(NamedTuple):
    spectrum: Spectrum
    clue: str


def read_questions(data: bytes) -> list[Question]:
    """One for each row, in order. A row is never skipped, since answers are matched to rows by their place."""
    lines = _lines(data)
    for place, line in enumerate(lines[:_HEADER_WITHIN]):
        if columns := _named_columns(line):
            rows = (row for row in lines[place + 1 :] if row.cells != line.cells)
            return [_question(row, columns, width=len(line.cells)) for row in rows]
    if not lines:
        raise ClueFileError("The file is empty. Give it rows of left,right,clue.")
    # Guessing at it would put every answer against the wrong row. "Left,Right,Socialism" is a fair question.
    if _clue_column(lines[0]) is not None:
        raise ClueFileError(f"Line {lines[0].number} looks like a header, but names no left and right columns.")
    columns = _unnamed_columns(lines)
    return [_question(line, columns) for line in lines]


def _lines(data: bytes) -> list[Line]:
    if len(data) > FILE_BYTES:
        raise ClueFileError(f"The file is over {FILE_BYTES // 2**20} MB. Split it by rows.")
    try:
        text = text_of(data, guess_encoding(data))
        if is_json(text):
            raise ClueFileError(_NOT_CSV)
        return read_text(text, width=len(_COLUMNS), any_length=True).lines
    except RefusedError as error:
        raise ClueFileError(_NOT_CSV if error.problem.code == "unsupported_format" else str(error)) from None


def _clue_column(line: Line) -> int | None:
    labels = (re.sub(r"[\W_]", "", cell.casefold()) for cell in line.cells)
    return next((column for column, label in enumerate(labels) if _CLUE_LABEL.fullmatch(label)), None)


def _named_columns(line: Line) -> list[int] | None:
    clue, sides = _clue_column(line), sided_columns(line.cells)
    if clue is None or sides is None:
        return None
    left, right = (side[0] for side in sides)
    is_header = named_columns(line.cells) or reads_like_header(line.cell(left), line.cell(right))
    return [left, right, clue] if is_header else None


def _unnamed_columns(lines: list[Line]) -> list[int]:
    """The first three that hold anything, after a column of row numbers if there is one."""
    used = sorted({column for line in lines for column, cell in enumerate(line.cells) if cell})
    if len(used) > len(_COLUMNS) and not any(is_wording(line.cell(used[0])) for line in lines):
        del used[0]
    return [*used, used[-1] + 1, used[-1] + 2][: len(_COLUMNS)]


def _question(line: Line, columns: list[int], width: int | None = None) -> Question:
    left, right, clue = cells = [line.cell(column) for column in columns]
    for name, cell in zip(_COLUMNS, cells, strict=True):
        if not cell:
            raise ClueFileError(f"Line {line.number} has nothing for `{name}`. Each row needs left, right and clue.")
    if width and any(line.cells[width:]):
        raise ClueFileError(f"Line {line.number} has more cells than the header. Put quotes round text with a comma.")
    return Question(Spectrum(left, right), clue)
