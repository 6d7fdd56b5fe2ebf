"""Reads CSV, TSV, Markdown tables and plain lists."""

import re
from collections import Counter
from dataclasses import replace

from wavedial.cards.reading.headers import named_columns
from wavedial.cards.reading.problems import problem
from wavedial.cards.reading.separators import SEPARATORS, Numbered, Separator
from wavedial.cards.reading.table import Line, Table, check_row_count, gather, unguard

_LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")
_BLANK = re.compile(r'(?:[\s,;|\x1a]|"")*+')
_DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_RULE = re.compile(r"(?=.*-)[\s|:+-]{3,}|\s*(?:={3,}|\*{3,}|_{3,}|```\w*)\s*")
_HEADING = re.compile(r"(?:#{1,6}|//) +[^\s|,;]")
_BULLET = re.compile(r"\s*(?:[-*+–]\s+(?:\[[ xX]\]\s)?|[•◦▪●·‣]\s*)")
_NUMBER = re.compile(r"\s*(?:[(\[#]\d{1,5}[)\].:]?\s|\d{1,5}(?:[.)](?!\d)|:\s|[、．）]))\s*")
_BARE_NUMBER = re.compile(r"\s*(\d{1,5})[ ,;\t]+(?=\w)")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,2}|`)([^*_`]+)\1")
_SAMPLE_LINES = 100
_SAMPLE_WIDTH = 2000


def read_text(text: str) -> Table:
    lines = [
        (number, line) for number, line in enumerate(_LINE_END.split(text), 1) if line and not _BLANK.fullmatch(line)
    ]
    check_row_count(len(lines))
    if lines and (declared := _DECLARED.fullmatch(lines[0][1])) and declared[1] != '"':
        return Table(_unguarded(gather(Separator(declared[1]).split(lines[1:]))))
    rules = [index for index, (_, line) in enumerate(lines) if "|" in line and _RULE.fullmatch(line)]
    if rules and rules[0] > 0 and "|" in lines[rules[0] - 1][1]:
        return _read_markdown(lines, header_number=lines[rules[0] - 1][0])
    table = split_lines(lines)
    return replace(table, lines=_unguarded(table.lines))


def split_lines(lines: Numbered) -> Table:
    """Splits lines at the separator that suits most of them."""
    lines = [(number, line) for number, line in lines if not _RULE.fullmatch(line)]
    for separator in SEPARATORS:
        # A header that names both columns settles the matter, and what follows it is data to the letter.
        if separator.pattern is None and any(named_columns(line.cells) for line in _sample(lines[:10], separator)[:1]):
            return Table(gather(separator.split(lines)))
    headings = [Line(number, (line,)) for number, line in lines if _HEADING.match(line)]
    items = _without_markers([(number, line) for number, line in lines if not _HEADING.match(line)])
    scores = {separator: _score(items, separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    if not scores[best]:
        return Table(gather(Line(number, (line,)) for number, line in lines), is_list=True)
    split = _with_other_separators(list(best.split(items)), dict(items))
    table = Table(gather(sorted(headings + split, key=lambda line: line.number)), is_list=best.pattern is not None)
    rivals = [
        other for other in SEPARATORS if other.name != best.name and not other.weak and scores[other] == scores[best]
    ]
    if best.weak or (best.name != "\t" and any(rival.name != "—" for rival in rivals)):
        table.notes.append(problem("separator_guessed", separator=best.name))
    return table


def _sample(lines: Numbered, separator: Separator) -> list[Line]:
    """The opening lines that the separator splits."""
    opening = [(number, line[:_SAMPLE_WIDTH]) for number, line in lines[:_SAMPLE_LINES]]
    return [line for line in separator.split(opening) if sum(bool(cell.strip()) for cell in line.cells) > 1]


def _score(lines: Numbered, separator: Separator) -> float:
    """How many lines it splits cleanly. Those of an unusual width count for less, and so does a weak separator."""
    split = [line for line in _sample(lines, separator) if not any(cell.count('"') % 2 for cell in line.cells)]
    split = split or _sample(lines, separator)[:1] * (separator.pattern is None)
    if not split or (separator.weak and 2 * len(split) <= min(len(lines), _SAMPLE_LINES)):
        return 0
    alike = max(Counter(len(line.cells) for line in split).values())
    return (len(split) + alike) * (0.4 if separator.weak else 1)


def _with_other_separators(lines: list[Line], source: dict[int, str]) -> list[Line]:
    """Lists that several people add to change separator along the way. An odd first line alone is a title."""
    unsplit = {line.number for line in lines if len(line.cells) == 1}
    if 2 * len(unsplit) < len(lines):
        unsplit.discard(lines[0].number)
    return [_resplit(line, source[line.number]) if line.number in unsplit else line for line in lines]


def _resplit(line: Line, text: str) -> Line:
    for separator in SEPARATORS:
        if not separator.weak and not (separator.pattern and text.startswith('"')):
            cells = next(separator.split([(line.number, text)])).cells
            if len(cells) == 2 and all(cell.strip() for cell in cells):
                return Line(line.number, cells, problem("other_separator", separator=separator.name))
    return line


def _without_markers(lines: Numbered) -> Numbered:
    """The lines without bullets or numbering, if they are a list."""
    markers = [_BULLET.match(line) or _NUMBER.match(line) for _, line in lines]
    if 2 * sum(map(bool, markers)) < len(lines):
        markers = [_BARE_NUMBER.match(line) for _, line in lines]
        counted = [int(marker[1]) for marker in markers if marker]
        # "1 star - 5 stars" is a card, so bare numbers must count up on every line.
        if len(lines) < 3 or counted != list(range(1, len(lines) + 1)):
            return lines
    return [
        (number, line[marker.end() if marker else 0 :]) for (number, line), marker in zip(lines, markers, strict=True)
    ]


def _read_markdown(lines: Numbered, header_number: int) -> Table:
    def cells(line: str) -> tuple[str, ...]:
        parts = (part.strip() for part in re.split(r"(?<!\\)\|", line.strip().removeprefix("|")))
        plain = (match[2] if (match := _EMPHASIS.fullmatch(part)) else part for part in parts)
        return tuple(re.sub(r"\\([|*_`\\])", r"\1", part) for part in plain)

    rows = (Line(number, cells(line)) for number, line in lines if not _RULE.fullmatch(line))
    return Table(gather(rows), header_number=header_number)


def _unguarded(lines: list[Line]) -> list[Line]:
    return [replace(line, cells=tuple(map(unguard, line.cells))) for line in lines]
