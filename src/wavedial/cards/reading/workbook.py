"""Reads XLSX and ODS."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time

from wavedial.cards.reading.archive import vetted
from wavedial.cards.reading.limits import MAX_END_LENGTH, MAX_SHEETS, MAX_UNPACKED_BYTES, MAX_WORKBOOK_CELLS, MEGABYTE
from wavedial.cards.reading.problems import Message, RefusedError
from wavedial.cards.reading.table import Line, Table, check_row_count, clean, gather, unguard
from wavedial.cards.reading.text import split_lines


def read_workbook(data: bytes) -> list[Table]:
    """A table for each sheet that holds anything."""
    try:
        return list(_tables(data))
    except (RefusedError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:
        # A damaged archive fails in a dozen ways, and a panic in the library's Rust is not even an Exception.
        raise RefusedError(Message.bad_workbook) from None


def _tables(data: bytes) -> Iterator[Table]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with CalamineWorkbook.from_filelike(vetted(data)) as workbook:
        if len(workbook.sheet_names) > MAX_SHEETS:
            raise RefusedError(Message.too_many_sheets, limit=MAX_SHEETS)
        rows = cells = text_bytes = 0
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            cells += sheet.height * sheet.width
            if cells > MAX_WORKBOOK_CELLS:
                raise RefusedError(Message.sheet_too_big, limit=MAX_WORKBOOK_CELLS)
            grid = enumerate(sheet.to_python(skip_empty_area=False), 1)
            filled = [_line(number, row) for number, row in grid if row.count("") < len(row)]
            # A file holds a repeated text once, but each copy has to be cleaned and may be sent back in the preview.
            text_bytes += sum(len("".join(line.cells).encode()) for line in filled)
            if text_bytes > MAX_UNPACKED_BYTES:
                raise RefusedError(Message.unpacks_too_big, limit=MAX_UNPACKED_BYTES // MEGABYTE)
            lines = gather(filled)
            rows += len(lines)
            check_row_count(rows)
            if lines:
                name = clean(about.name)[:MAX_END_LENGTH]  # Every row carries it.
                yield replace(_table(lines), sheet=name, hidden=about.visible != SheetVisibleEnum.Visible)


def _table(lines: list[Line]) -> Table:
    if all(len(line.filled) == 1 for line in lines):
        # Whole cards in one column, as pasted from a list or from a CSV with another separator.
        table = split_lines([(line.number, line.filled[0]) for line in lines])
        if any(len(line.filled) > 1 for line in table.lines):
            return table
    return Table(lines)


def _line(number: int, row: Sequence[object]) -> Line:
    values = tuple(_text(value) for value in row if not isinstance(value, str | bool))
    return Line(number, tuple(map(_text, row)), values=values)


def _text(value: object) -> str:
    """The cell as a spreadsheet shows it without a format: 1950, not 1950.0."""
    if isinstance(value, str):
        return unguard(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime | time) and not value.second:
        return value.isoformat(timespec="minutes").replace("T", " ")
    return str(value)
