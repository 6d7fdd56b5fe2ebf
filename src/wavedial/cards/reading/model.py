"""What a reading hands back: all that a preview needs to show a file and let someone correct it."""

from msgspec import Struct

from wavedial.cards.reading.problems import Problem
from wavedial.rules.spectrum import Spectrum


class Layout(Struct, frozen=True):
    """Where the cards are. Send it back changed to read the same file another way."""

    left: int
    right: int
    """`left` and `right` are each a `Column.index`: the same one, if that column is `whole`."""
    header: bool
    """Whether the first row, after any titles, is a header."""
    sheet: str | None = None
    """One of `Reading.sheets`, or None for every sheet that looks like cards."""


class Column(Struct, frozen=True):
    index: int
    """Counted from 0."""
    label: str
    """The column's header or JSON key, or ""."""
    sample: str
    whole: bool = False
    """Whether it holds both ends, as "Hot - Cold"."""


class Row(Struct, frozen=True):
    number: int
    """Counted from 1: the line of a text file, the row of a sheet or the entry of a JSON document."""
    left: str
    right: str
    kept: bool
    """Whether the row is among the cards. A kept row may still have a problem that is worth a look."""
    problem: Problem | None = None
    sheet: str = ""


class Reading(Struct, frozen=True):
    cards: tuple[Spectrum, ...] = ()
    rows: tuple[Row, ...] = ()
    notes: tuple[Problem, ...] = ()
    """What was guessed or left out in the file as a whole."""
    refusal: Problem | None = None
    """Why there are no cards. It is set exactly when `cards` is empty."""
    columns: tuple[Column, ...] = ()
    layout: Layout | None = None
    sheets: tuple[str, ...] = ()
    """A workbook's sheets that hold anything."""
    spellings: dict[str, str] = {}
    """If the encoding was guessed or chosen: a few of the file's words in each encoding that it could have."""
