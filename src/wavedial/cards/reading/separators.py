"""The ways in which a line is split into cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wavedial.cards.reading.table import Line, clean_all

Numbered = Sequence[tuple[int, str]]

# A quote that is still open after this many lines was a stray one.
_LONGEST_RECORD = 20
_QUOTED = re.compile(r'"([^"]*)"|“([^“”]*)”')


@dataclass(frozen=True)
class Separator:
    name: str
    pattern: str | None = None
    """None for a delimiter, which follows CSV's rules for quotes."""
    weak: bool = False
    """Common within an end too, so using it is a guess."""
    around: str = ""
    """Marks that belong to the line, and to neither end."""

    def split(self, lines: Numbered) -> Iterator[Line]:
        if self.pattern is None:
            yield from _delimited(lines, self.name)
        else:
            for number, text in lines:
                yield Line(number, tuple(_unquoted(cell.strip(self.around)) for cell in re.split(self.pattern, text)))

    def halves(self, cell: str) -> tuple[str, ...]:
        """The two ends of a whole card, or nothing."""
        ends = clean_all(next(self.split([(0, cell)])).cells)
        return ends if len(ends) == 2 and all(ends) else ()


# Likeliest first, for the lines that more than one of them would split.
SEPARATORS = (
    Separator("\t"),
    Separator("|"),
    Separator(";"),
    Separator("↔", r"<[-=]{1,9}>|[-=]{1,9}>|[↔⟷⇔⇄→⟶]\ufe0f?|\s<>\s"),
    Separator("vs", r"\s(?i:vs\.?|versus|v\.|v/s)\s"),
    Separator("-", r"\s(?:-{1,3}|[–—−])\s"),
    Separator(","),
    Separator("/", r"\s/{1,2}\s"),
    Separator("，", r"[，；｜／،؛]"),
    Separator("—", r"[–—－]+|--+"),
    # A question. "O" stands apart, since in Portuguese it is an article.
    Separator("or", r"(?:\s(?i:or|ou|oder|oppure)\s|还是)(?=.{1,200}[?？]\s*$)", around="¿?？ "),
    Separator("o", r"\s[ou]\s(?=.{1,200}\?\s*$)", around="¿? "),
    Separator(":", r":\s|：", weak=True),
    Separator("=", r"[=~～]", weak=True),
    Separator("…", r"\.{2,}|…+", weak=True),
    Separator("/", r"[/、]", weak=True),
    Separator("  ", r"(?<=\S)(?:\s{2,}|\u3000)", weak=True),
    Separator("to", r"\s(?:to|or|v)\s", weak=True),
    Separator(":", r":", weak=True),
    Separator("-", r"-", weak=True),
)
WITHIN_A_CELL = [each for each in SEPARATORS if each.pattern and not each.weak and each.name != "，"]


def _delimited(lines: Numbered, delimiter: str) -> Iterator[Line]:
    position = 0
    loose_quote = re.compile(rf'(?<!")" +(?={re.escape(delimiter)}|$)')  # People leave spaces after a closing one.
    while position < len(lines):
        number, text = lines[position]
        cells, used = text.split(delimiter), 1
        if '"' in text:
            record = (loose_quote.sub('"', line) + "\n" for _, line in lines[position : position + _LONGEST_RECORD])
            reader = csv.reader(record, delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                cells = [_unquoted(cell) for cell in cells]
        yield Line(number, tuple(cells))
        position += used


def _unquoted(cell: str) -> str:
    match = _QUOTED.fullmatch(cell.strip())
    return match[1] or match[2] or "" if match else cell
