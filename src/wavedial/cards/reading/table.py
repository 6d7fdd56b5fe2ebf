"""The grid of clean text that every format is turned into."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from wavedial.cards.reading.limits import MAX_COLUMNS, MAX_ROWS, MAX_SPECTRA
from wavedial.cards.reading.problems import Message, Problem, RefusedError

# Enough of an over-long end to shorten it in the preview.
_LONGEST_CELL = 400
COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,30}[A-Za-z]")
# Controls, direction overrides and invisible spacing. Joiners stay: Persian and emoji need them.
_UNWANTED = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb"
    r"\u115f\u1160\u3164\uffa0]"
)
_BETWEEN = "\uffff"  # Unicode keeps it for uses like this.
_EDGES = " \u061c\u200c\u200d\u200e\u200f"
_FORMULA_GUARD = re.compile(r"""(?<![^;\t\r\n])'(?=['" ]*[=+\-@])""")

_NOT_WORDS = re.compile(
    r"""
    (?:[\s.,:/\#%()+$€£TZ-]*+\d++)++[\s.,:/%()+$€£TZ-]*+(?:[ap]m(?:\ [a-z]{3,4}[-+\d:]*+)?)?  # numbers, dates, times
    | [a-z]{1,4}[-_]?\d+ | \(?[a-z][.)]? | [\da-f-]{32,36} | true | false | [-*•]  # labels such as C-014, and ticks
    | \#[\da-f]{3,8} | (?:rgb|hsl)a?\(.*  # colours
    | [^\s@]++@[^\s@.]++\.\S++ | https?://\S++
    """,
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]
    problem: Problem | None = None
    values: tuple[str, ...] = ()
    """The cells that a workbook holds as numbers or dates. Its library does not say how they are shown."""

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


@dataclass
class Table:
    lines: list[Line]
    """Without the blank ones."""
    notes: list[Problem] = field(default_factory=list)
    keys: tuple[str, ...] = ()
    """Column names that are no row of the file: JSON's keys."""
    header_number: int | None = None
    """The line that the format itself marks as a header, as Markdown does."""
    is_list: bool = False
    """Free lines such as "Hot - Cold", which seldom have a header."""
    sheet: str = ""
    hidden: bool = False


def clean(text: str) -> str:
    """The text trimmed, on one line, and without characters that could hide or reorder it."""
    return clean_all([text])[0]


def clean_all(cells: Sequence[str]) -> tuple[str, ...]:
    """A whole row in one pass, which keeps a wide file cheap."""
    row = _BETWEEN.join([cell.replace(_BETWEEN, "") for cell in cells])
    spaced = " ".join(_UNWANTED.sub("", COLOUR_CODE.sub("", row)).split())
    return tuple([unicodedata.normalize("NFC", cell.strip(_EDGES)[:_LONGEST_CELL]) for cell in spaced.split(_BETWEEN)])


def is_wording(cell: str) -> bool:
    """Whether it is words, and not a number, a date, an address or a code."""
    return not _NOT_WORDS.fullmatch(cell)


def is_grouping(lines: Sequence[Line], column: int) -> bool:
    """Whether a column has a few values again and again, as categories do and ends do not."""
    cells = [line.cell(column) for line in lines if line.cell(column)]
    return len(cells) > 2 and 2 * len(set(cells)) <= len(cells)


def unguard(cell: str) -> str:
    """The cell without the apostrophes that keep a spreadsheet from running it as a formula."""
    return _FORMULA_GUARD.sub("", cell)


def gather(lines: Iterable[Line]) -> list[Line]:
    """The lines that hold anything, cleaned and within the limit on columns."""
    kept: list[Line] = []
    for line in lines:
        if "".join(line.cells[MAX_COLUMNS:]).strip():
            raise RefusedError(Message.too_many_columns, limit=MAX_COLUMNS)
        cells = clean_all(line.cells[:MAX_COLUMNS])
        if any(cells):
            kept.append(Line(line.number, cells, line.problem, line.values))
    return kept


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise RefusedError(Message.too_many_rows, limit=MAX_ROWS, spectra=MAX_SPECTRA)
