"""Measures a workbook before it is opened.

The workbook library lays every sheet out as a full grid and copies a text into each cell that uses it, so a
few kilobytes with one cell in the far corner could ask for more memory than the machine has.
"""

import re
import zipfile
from io import BytesIO
from xml.parsers import expat

from wavedial.cards.reading.limits import MAX_UNPACKED_BYTES, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_TAGS, MEGABYTE
from wavedial.cards.reading.problems import Message, RefusedError

_MAX_PARTS = 2_000
_MAX_EXPANDED_TEXT = 10 * MAX_UNPACKED_BYTES
_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_REFERENCE = re.compile(r"([A-Za-z]{1,7})(\d{1,10})")
_CELLS = ("c", "table-cell", "covered-table-cell")


def unpacked_size(data: bytes) -> int:
    """What an archive says that it holds, which is all that is ever unpacked. 0 for anything else."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as source:
            return sum(part.file_size for part in source.infolist())
    except Exception:  # A damaged archive fails in a dozen ways, and is refused when it is read.
        return 0


def vetted(data: bytes) -> BytesIO:
    """A new archive of just the parts that were measured, so that the library can find nothing else in it."""
    copy = BytesIO()
    measure = _Measure()
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
            raise RefusedError(Message.unpacks_too_big, limit=MAX_UNPACKED_BYTES // MEGABYTE)
        if "mimetype" in parts and _unpack(source, parts["mimetype"]).startswith(_ODS_TYPE):
            target.writestr("mimetype", _ODS_TYPE)
        elif not any(name.lower().endswith("workbook.xml") for name in parts):
            raise RefusedError(Message.unsupported_format)
        for name, part in parts.items():
            if name.lower().endswith((".xml", ".rels")) and (content := _unpack(source, part)):
                measure.scan(content)
                target.writestr(name, content)
    copy.seek(0)
    return copy


def _unpack(source: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    # Workbooks use no other method, and the others cannot be unpacked a bounded piece at a time.
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RefusedError(Message.bad_workbook)
    with source.open(part) as stream:
        return stream.read(part.file_size)


class _Measure:
    """Follows the position of every cell through XLSX and ODS markup."""

    def __init__(self) -> None:
        self.tags = self.earlier_area = self.filled = self.longest_text = 0
        self.row = self.column = self.height = self.width = 0
        self.row_repeats = 1
        self.pending = 0  # How many cells the open cell element stands for, until it turns out to have a value.
        self.text_start = 0

    def scan(self, content: bytes) -> None:
        self.tags += content.count(b"<")
        if self.tags > MAX_WORKBOOK_TAGS:
            raise RefusedError(Message.too_much_markup, limit=MAX_WORKBOOK_TAGS)
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.EntityDeclHandler = self._refuse_entity
        self._next_sheet()
        self.parser.Parse(content, True)

    def _next_sheet(self) -> None:
        self.earlier_area += self.height * self.width
        self.row = self.column = self.height = self.width = self.pending = 0

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name in _CELLS:
            self._start_cell(attributes)
        elif name in ("row", "table-row"):
            self.row_repeats = _count(attributes, "number-rows-repeated")
            self.row = _count(attributes, "r") if "r" in attributes else self.row + self.row_repeats
            self.column = 0
        elif name == "table":
            self._next_sheet()
        elif name in ("si", "sst"):
            self.text_start = self.parser.CurrentByteIndex
            self._check(_count(attributes, "uniqueCount"))
        else:
            if name == "s":  # ODS writes a run of spaces as a count.
                self.text_start -= _count(attributes, "c")
            self._fill()

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self.text_start = self.parser.CurrentByteIndex
        repeats = _count(attributes, "number-columns-repeated")
        self.column += repeats
        if "r" in attributes:
            if not (reference := _REFERENCE.fullmatch(attributes["r"])):
                raise RefusedError(Message.bad_workbook)
            self.row, self.column = int(reference[2]), 0
            for letter in reference[1].upper():
                self.column = 26 * self.column + ord(letter) - ord("A") + 1
        self.pending = repeats * self.row_repeats
        if any("value" in key or "formula" in key for key in attributes):
            self.longest_text = max(self.longest_text, *map(len, attributes.values()))
            self._fill()

    def _fill(self) -> None:
        if self.pending:
            self.filled += self.pending
            self.pending = 0
            self.height, self.width = max(self.height, self.row, 1), max(self.width, self.column)
            self._check(self.earlier_area + self.height * self.width)

    def _end(self, tag: str) -> None:
        if tag.rpartition(":")[2] in (*_CELLS, "si"):
            self.pending = 0
            self.longest_text = max(self.longest_text, self.parser.CurrentByteIndex - self.text_start)
            if self.longest_text * self.filled > _MAX_EXPANDED_TEXT:
                raise RefusedError(Message.unpacks_too_big, limit=MAX_UNPACKED_BYTES // MEGABYTE)

    def _check(self, cells: int) -> None:
        if cells > MAX_WORKBOOK_CELLS:
            raise RefusedError(Message.sheet_too_big, limit=MAX_WORKBOOK_CELLS)

    def _refuse_entity(self, *_: object) -> None:
        raise RefusedError(Message.bad_workbook)


def _count(attributes: dict[str, str], name: str) -> int:
    return max([1, *(int(value) for key, value in attributes.items() if key.rpartition(":")[2] == name)])
