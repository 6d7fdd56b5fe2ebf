"""Takes a table apart into titles, a header and the rows of cards."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from wavedial.cards.reading.columns import Columns
from wavedial.cards.reading.headers import (
    hints_at_header,
    is_about,
    is_generic,
    named_columns,
    reads_like_header,
    sided_columns,
)
from wavedial.cards.reading.limits import MAX_COLUMNS, MAX_END_LENGTH
from wavedial.cards.reading.model import Column, Layout, Row
from wavedial.cards.reading.problems import Message, Problem, RefusedError, problem
from wavedial.cards.reading.separators import WITHIN_A_CELL
from wavedial.cards.reading.table import Line, Table, check_row_count, is_wording

_MOST_TITLE_ROWS = 20
_SAMPLE_ROWS = 200


class Arrangement:
    def __init__(self, table: Table, chosen: Layout | None) -> None:
        start = _first_row(table)
        table = _stacked(table, start)
        first, rest = table.lines[start], table.lines[start + 1 :]
        has_header = not table.keys and (chosen.header if chosen else _is_header(table, first, rest))
        self.table, self._header = table, first if has_header else None
        # Without a header, a lone cell at the top may be half a card, and so stays in view as a row.
        titles, self._body = (table.lines[:start], rest) if has_header else ([], table.lines)
        self._labels = first.cells if has_header else table.keys
        self._columns = Columns(self._body)
        (left, right), self.unclear = ((chosen.left, chosen.right), []) if chosen else self._columns.ends(self._labels)
        self._width = max(2, *(len(line.cells) for line in table.lines))
        self._splitter = self._columns.splitter(left) if left == right else None
        if (left == right and not self._splitter) or not (0 <= left < self._width and 0 <= right < self._width):
            raise RefusedError(Message.bad_layout)
        self.layout = Layout(left, right, has_header)
        self.notes = table.notes + [problem(Message.title_skipped, row=row.number, text=_gist(row)) for row in titles]
        self.notes += [] if chosen else self._guesses(first, rest)

    def promise(self) -> tuple[bool, bool, bool, bool]:
        """How much a sheet looks like cards, rather than like instructions or a list to pick from."""
        whole = sum(all(self._ends(line)) for line in self._body)
        return whole > 0, not self.table.hidden, bool(named_columns(self._labels)), 2 * whole > len(self._body)

    def columns(self) -> Iterator[Column]:
        for index, label in enumerate((*self._labels, *[""] * self._width)[: self._width]):
            sample = self._columns.cells.get(index, [""])[0][:MAX_END_LENGTH]
            if label or sample or index in (self.layout.left, self.layout.right):
                yield Column(index, label[:MAX_END_LENGTH], sample, bool(self._columns.splitter(index)))

    def rows(self) -> Iterator[Row]:
        header = self._header
        widths = Counter(len(line.cells) for line in self._body if len(line.cells) > 1)
        usual = len(header.cells) if header else max(widths, key=lambda width: (widths[width], -width), default=2)
        for line in self._body:
            left, right = ends if any(ends := self._ends(line)) else (_gist(line), "")
            remark = next((problem(Message.not_text, text=end) for end in ends if end in line.values), line.problem)
            # A row that is wider than the rest most likely has a separator within one of its ends.
            if extra := " ".join(line.cells[max(usual, self.layout.left + 1, self.layout.right + 1) :]).strip():
                remark = problem(Message.extra_text, text=extra[:MAX_END_LENGTH])
            if header and line.cells == header.cells:
                remark = problem(Message.header_repeated)
            kept = remark is None or remark.code not in ("header_repeated", "bad_line")
            yield Row(line.number, left, right, kept, remark, self.table.sheet)

    def _ends(self, line: Line) -> tuple[str, ...]:
        left, right = line.cell(self.layout.left), line.cell(self.layout.right)
        return (self._splitter.halves(left) or (left, "")) if self._splitter else (left, right)

    def _guesses(self, first: Line, rest: list[Line]) -> Iterator[Problem]:
        left, right, named = self.layout.left, self.layout.right, named_columns(self._labels)
        ends: dict[str, str | int] = {"left": first.cell(left), "right": first.cell(right), "row": first.number}
        if self._splitter:
            yield problem(Message.separator_guessed, separator=self._splitter.name)
        if self._header and (self.table.is_list or not named):
            yield problem(Message.header_guessed, **ends)
        elif not self._labels and _may_be_header(first, rest, left, right):
            yield problem(Message.header_doubted, **ends)
        wordy = set(self._columns.wordy)
        if wordy - {left, right} or (not named and len(wordy) < 2 < len(first.filled)):
            yield problem(Message.columns_guessed, left=left + 1, right=right + 1)


def _gist(line: Line) -> str:
    return " ".join(line.filled)[:MAX_END_LENGTH]


def _stacked(table: Table, start: int) -> Table:
    """With blocks that stand side by side, each under the same header, put one below another."""
    head = table.lines[start]
    first = min(map(min, named)) if (named := named_columns(head.cells)) else head.cells.index(head.filled[0])
    labels = head.cells[first : first + 2]
    edges = [index for index, pair in enumerate(pairwise(head.cells)) if pair == labels]
    if len(edges) < 2 or not all(labels) or not all(map(is_wording, labels)) or labels[0] == labels[1]:
        return table
    blocks, rest = [slice(*each) for each in pairwise([*edges, MAX_COLUMNS])], table.lines[start + 1 :]
    body = [(line, block) for block in blocks for line in rest if any(line.cells[block])]
    check_row_count(len(body))
    lines = [replace(line, cells=line.cells[block]) for line, block in [(head, blocks[0]), *body]]
    return replace(table, lines=table.lines[:start] + lines)


def _first_row(table: Table) -> int:
    """The position of the header or first card: whatever precedes it is a title."""
    opening = table.lines[:_MOST_TITLE_ROWS]
    split = [index for index, line in enumerate(opening) if len(line.filled) > 1]
    for index, line in enumerate(table.lines):
        if line.number == table.header_number:
            return index
    for index in split:
        line = opening[index]
        if named_columns(line.cells) or (index != split[0] and reads_like_header(*line.filled[-2:])):
            # Further down among cards, "Left / Right" is a card too.
            above = [opening[earlier] for earlier in split if earlier < index]
            if all(_is_preamble(other, line) for other in above) or _is_set_apart(table.lines, index):
                return index
            break
    return split[0] if split else 0


def _is_preamble(line: Line, header: Line) -> bool:
    """Whether a row above the header is a remark such as "Exported:, 2024-05-01"."""
    cells = line.filled
    dated = any(re.search(r"\d[-/.]\d+[-/.]\d", cell) for cell in cells)
    return dated or len(cells) < len(header.filled) or cells[0].endswith(":") or line.problem is not None


def _is_set_apart(lines: Sequence[Line], index: int) -> bool:
    """Whether a few rows at the top are followed by the only gap in sight."""
    gaps = [after.number > before.number + 1 for before, after in pairwise(lines[index - 1 : index + 3])]
    return index <= 5 and len(gaps) > 1 and gaps[0] and not any(gaps[1:]) and bool(named_columns(lines[index].cells))


def _is_header(table: Table, first: Line, rest: list[Line]) -> bool:
    if first.number == table.header_number or named_columns(first.cells) or _labels_extras(first, rest):
        return True
    if not rest or len(first.filled) < 2 or len(first.values) == len(first.filled):  # 0% and 100% come as 0 and 1.
        return False
    below = Columns(rest)
    (left, right), unclear = below.ends(())
    if left == right:
        return not any(separator.halves(first.cell(left)) for separator in WITHIN_A_CELL)
    if any(reads_like_header(first.cell(a), first.cell(b)) for a, b in pairwise(unclear or (left, right))):
        # In a typed list, "Low - High" is a card like any other.
        return not table.is_list or hints_at_header(first.cell(left), first.cell(right))
    if len(first.filled) > 2 and sided_columns(first.cells) and hints_at_header(*[" ".join(first.cells)] * 2):
        return True
    # A word above a column of numbers or dates.
    for index in below.cells.keys() - {left, right}:
        cell = first.cell(index)
        if is_wording(cell) and (cell or index < left) and not any(map(is_wording, below.cells[index])):
            return True
    shouted = [all(line.cell(index).isupper() for index in (left, right)) for line in (first, *rest[:_SAMPLE_ROWS])]
    return not table.is_list and len(rest) > 1 and shouted[0] and not any(shouted[1:])


def _labels_extras(first: Line, rest: list[Line]) -> bool:
    """Whether the row has a label such as "Topic" beside those of the cards."""
    if len(first.filled) < 3 and not any(map(is_generic, first.cells)):
        return False
    # A label stands once, so "Theme" at the top of a column of "Theme" and "Bonus" is not one.
    labels = [(index, cell) for index, cell in enumerate(first.cells) if is_about(cell)]
    return any(all(line.cell(index) != cell for line in rest) for index, cell in labels)


def _may_be_header(first: Line, rest: list[Line], left: int, right: int) -> bool:
    """Whether the first card stands out from the others enough to ask."""
    ends = first.cell(left), first.cell(right)
    if not rest or not all(ends):
        return False
    own, *others = [(row.cell(left)[:1].islower(), row.cell(left).isupper()) for row in (first, *rest[:_SAMPLE_ROWS])]
    odd_one_out = len(rest) > 1 and own not in others
    apart = len(rest) > 1 and rest[0].number > first.number + 1 and rest[1].number == rest[0].number + 1
    return odd_one_out or apart or hints_at_header(*ends) or reads_like_header(*ends)
