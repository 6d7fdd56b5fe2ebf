"""From bytes to cards: picks the format, then the sheets, then checks each row."""

from collections.abc import Iterable

from msgspec.structs import replace

from wavedial.cards.reading.arranging import Arrangement
from wavedial.cards.reading.checking import check_rows
from wavedial.cards.reading.decoding import spellings
from wavedial.cards.reading.formats import tables_of
from wavedial.cards.reading.model import Layout, Reading, Row
from wavedial.cards.reading.problems import Message, RefusedError, problem
from wavedial.cards.reading.table import Line, Table, check_row_count, gather


def read_cards(
    data: bytes, layout: Layout | None = None, *, sheet: str | None = None, language: str = "", encoding: str = ""
) -> Reading:
    """Reads a card file of any supported format. Bad input comes back as `refusal`, never as an exception.

    Without a `layout`, it is guessed: within `sheet`, if one is named. So is the `encoding`, among the `language`'s.
    It can keep a core busy for a few seconds, so a server calls it off the event loop.
    """
    try:
        reading = _read(tables_of(data, language, encoding), layout, layout.sheet if layout else sheet)
    except RefusedError as error:
        return Reading(refusal=error.problem)
    in_doubt = encoding or any(note.code == "encoding_guessed" for note in reading.notes)
    return replace(reading, spellings=spellings(data)) if in_doubt else reading


def check_spectra(pairs: Iterable[tuple[str, str]]) -> Reading:
    """Checks rows that are already split into ends, numbering them from 1. Blank ones are passed over."""
    try:
        lines = gather(Line(number, pair) for number, pair in enumerate(pairs, 1))
        check_row_count(len(lines))
        return check_rows(Row(line.number, line.cell(0), line.cell(1), kept=True) for line in lines)
    except RefusedError as error:
        return Reading(refusal=error.problem)


def _read(tables: list[Table], layout: Layout | None, sheet: str | None) -> Reading:
    wanted = tables if sheet is None else [table for table in tables if table.sheet == sheet][:1]
    if not wanted:
        raise RefusedError(Message.bad_layout if tables else Message.no_cards)
    parts = _likeliest(wanted, layout)
    used = {part.table.sheet for part in parts}
    notes = [note for part in parts for note in part.notes]
    notes += [problem(Message.sheet_skipped, sheet=table.sheet) for table in tables if table.sheet not in used]
    shown = max(parts, key=lambda part: bool(part.unclear))
    columns = tuple(shown.columns())
    if shown.unclear:
        names = [f"{each.index + 1} “{each.label or each.sample}”" for each in columns if each.index in shown.unclear]
        reading = Reading(refusal=problem(Message.columns_unclear, columns=", ".join(names)))
    else:
        reading = check_rows(row for part in parts for row in part.rows())
    sheets = tuple(table.sheet for table in tables if table.sheet)
    return replace(
        reading, notes=tuple(notes), columns=columns, layout=replace(shown.layout, sheet=sheet), sheets=sheets
    )


def _likeliest(tables: list[Table], layout: Layout | None) -> list[Arrangement]:
    """The sheets that look most like cards. Among several, a layout is for those that need one, if any does."""
    if len(tables) == 1:
        return [Arrangement(tables[0], layout)]
    guesses = [Arrangement(table, None) for table in tables]
    best = max(guess.promise() for guess in guesses)
    parts = [guess for guess in guesses if guess.promise() == best]
    changed = [part for part in parts if part.unclear] or ([] if layout == parts[0].layout else parts)
    return [Arrangement(part.table, layout) if layout and part in changed else part for part in parts]
