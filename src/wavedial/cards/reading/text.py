"""Reads CSV, TSV, Markdown tables and plain lists."""

import re
from collections import Counter
from dataclasses import replace

from wavedial.cards.reading.headers import named_columns
from wavedial.cards.reading.problems import Message, problem
from wavedial.cards.reading.separators import SEPARATORS, Numbered, Separator
from wavedial.cards.reading.table import Line, Table, check_row_count, gather, is_grouping, unguard

_LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")
_BLANK = re.compile(r'(?:[\s,;|\x1a]|"")*+')
_DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_RULE = re.compile(r"(?=.*-)[\s|:+-]{3,}|\s*(?:={3,}|\*{3,}|_{3,}|```\w*)\s*")
_HEADING = re.compile(r"(?:#{1,6}|//) +[^\s|,;]")
_FILL_IN = re.compile(r"\w ?[:：]\s*(?:_{3}|\.{5}|…{2})")  # Name: ______
_MARKER = re.compile(
    r"\s*(?:[-*+–]\s+(?:\[[ xX]\]\s)?|[•◦▪●·‣①-⑳]|[(\[#]\d{1,5}[)\].:]?\s|\d{1,5}(?:[a-z]?[.)](?!\d)|:\s|[、．）])"
    r"|\(?(?:[A-Za-z]|[ivx]{2,5})\)|(?:[a-z]|[ivx]{2,5})\.\s)\s*"
)
_BARE_MARKER = re.compile(r"\s*(?:(\d{1,5})|([A-Z])\.)[ ,;\t]+(?=\w)")
# "Food: Hot - Cold", but neither "Hot: Cold" nor "Film: good - Film: bad".
_SPLITS = "|".join(each.pattern or re.escape(each.name) for each in SEPARATORS if not each.weak)
_TOPIC = re.compile(rf"^\s*+\w[\w '’&]{{0,30}}(?::\s|：)(?=[^:：]*+$)(?=.{{1,99}}?(?:{_SPLITS}|/))")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,2}|`)([^*_`]+)\1")
_SAMPLE_LINES = 100
_SAMPLE_WIDTH = 2000


def read_text(text: str, width: int = 2, *, any_length: bool = False) -> Table:
    """A table whose rows should have at least `width` cells."""
    numbered = enumerate(_LINE_END.split(text), 1)
    lines = [(number, line) for number, line in numbered if line and not _BLANK.fullmatch(line)]
    check_row_count(0 if any_length else len(lines))
    if lines and (declared := _DECLARED.fullmatch(lines[0][1])) and declared[1] != '"':
        return Table(_unguarded(gather(Separator(declared[1]).split(lines[1:]))))
    rules = [index for index, (_, line) in enumerate(lines) if "|" in line and _RULE.fullmatch(line)]
    if rules and rules[0] > 0 and "|" in lines[rules[0] - 1][1]:
        return _read_markdown(lines, header_number=lines[rules[0] - 1][0])
    table = split_lines(lines, width)
    return replace(table, lines=_unguarded(table.lines))


def split_lines(lines: Numbered, width: int = 2) -> Table:
    """Splits lines at the separator that suits most of them."""
    lines = [(number, line) for number, line in lines if not _RULE.fullmatch(line)]
    for separator in SEPARATORS:
        # A header that names both columns settles the matter, and what follows it is data to the letter.
        opening = _sample(lines[:10], separator, width)
        if separator.pattern is None and opening and named_columns(opening[0].cells):
            return Table(gather(separator.split(lines)))
    items = _items(lines)
    topics = [found[0].strip() for _, line in items if (found := _TOPIC.match(line))]
    notes = [problem(Message.title_skipped, text=" ".join(topics[:3]) + " …")] if 2 * len(topics) > len(items) else []
    items = [(number, _TOPIC.sub("", line)) for number, line in items] if notes else items
    # Only a card is ever written as "Hot - Cold".
    separators = [separator for separator in SEPARATORS if width == 2 or separator.pattern is None]
    scores = {separator: _score(items, separator, width) for separator in separators}
    best = max(scores, key=scores.__getitem__)
    if not scores[best] and width > 2:
        return split_lines(lines)
    if not scores[best]:
        return Table(gather(Line(number, (line,)) for number, line in lines), is_list=True)
    source = dict(items)
    split = _with_other_separators(list(best.split(items)), source)
    split += [Line(number, (line,)) for number, line in lines if number not in source]
    rivals = [other for other in scores if other.name != best.name and not other.weak and scores[other] == scores[best]]
    if best.weak or (best.name != "\t" and any(rival.name != "—" for rival in rivals)):
        notes.append(problem(Message.separator_guessed, separator=best.name))
    return Table(gather(sorted(split, key=lambda line: line.number)), notes, is_list=best.pattern is not None)


def _sample(lines: Numbered, separator: Separator, width: int) -> list[Line]:
    """The opening lines that the separator splits."""
    opening = [(number, line[:_SAMPLE_WIDTH]) for number, line in lines[:_SAMPLE_LINES]]
    return [line for line in separator.split(opening) if sum(bool(cell.strip()) for cell in line.cells) >= width]


def _score(lines: Numbered, separator: Separator, width: int) -> float:
    """How many lines it splits cleanly. Those of an unusual width count for less, and so does a weak separator."""
    sample = _sample(lines, separator, width)
    split = [line for line in sample if not any(cell.count('"') % 2 for cell in line.cells)]
    split = split or sample[:1] * (separator.pattern is None)
    if not split or (separator.weak and 2 * len(split) <= min(len(lines), _SAMPLE_LINES)):
        return 0
    alike = max(Counter(len(line.cells) for line in split).values())
    # "Food,Hot - Cold" and "Hot,Cold,Soup - easy" split evenly in two ways, and the delimiter is the right one.
    is_grid = len(split) > 2 and (is_grouping(split, 0) or all(len(line.cells) > 2 for line in split))
    bonus = 0.5 if is_grid and separator.pattern is None else 0
    return (len(split) + alike + bonus) * (0.4 if separator.weak else 1)


def _with_other_separators(lines: list[Line], source: dict[int, str]) -> list[Line]:
    """Lists that several people add to change separator along the way. An odd first line alone is a title."""
    unsplit = {line.number for line in lines if len(line.cells) == 1}
    if 2 * len(unsplit) < len(lines):
        unsplit.discard(lines[0].number)
    return [_resplit(line, source[line.number]) if line.number in unsplit else line for line in lines]


def _resplit(line: Line, text: str) -> Line:
    for separator in SEPARATORS:
        if not separator.weak and not (separator.pattern and text.startswith('"')) and (ends := separator.halves(text)):
            return Line(line.number, ends, problem(Message.other_separator, separator=separator.name))
    return line


def _items(lines: Numbered) -> Numbered:
    """The lines that may be cards, without their bullets or numbering. Any others are headings."""
    form_end = max((number for number, line in lines[:5] if _FILL_IN.search(line)), default=0)
    lines = [(number, line) for number, line in lines if number > form_end and not _HEADING.match(line)]
    marked = {number: line[found.end() :] for number, line in lines if (found := _MARKER.match(line))}
    if 2 * len(marked) < len(lines):
        bare = {number: found for number, line in lines if (found := _BARE_MARKER.match(line))}
        # "1 star - 5 stars" and "A. Smith - B. Jones" are cards, so such marks must count up on most lines.
        counted = [int(found[1]) if found[1] else ord(found[2]) - ord("@") for found in bare.values()]
        if len(bare) < max(3, len(lines) - 2) or counted != list(range(1, len(bare) + 1)):
            return lines
        marked = {number: found.string[found.end() :] for number, found in bare.items()}
    # Above an item, a line without a mark is a heading. Below the last, someone has added a card.
    last = max(marked, default=0)
    return [*marked.items(), *((number, line) for number, line in lines if number > last)]


def _read_markdown(lines: Numbered, header_number: int) -> Table:
    def cells(line: str) -> tuple[str, ...]:
        parts = (part.strip() for part in re.split(r"(?<!\\)\|", line.strip().removeprefix("|")))
        plain = (match[2] if (match := _EMPHASIS.fullmatch(part)) else part for part in parts)
        return tuple(re.sub(r"\\([|*_`\\])", r"\1", part) for part in plain)

    rows = (Line(number, cells(line)) for number, line in lines if not _RULE.fullmatch(line))
    return Table(gather(rows), header_number=header_number)


def _unguarded(lines: list[Line]) -> list[Line]:
    return [replace(row, cells=tuple(map(unguard, row.cells))) if "'" in "".join(row.cells) else row for row in lines]
