"""`wavedial score`."""

import json
import re
from collections.abc import Iterator
from typing import BinaryIO

import click

from wavedial.cli.printing import show
from wavedial.rules.record import RecordError, replay

FILE_BYTES = 64 * 1024 * 1024
# Files that were joined together keep their byte order marks.
_GAP = re.compile(r"[\s\ufeff]*")


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each record.")
def score(file: BinaryIO, as_json: bool) -> None:
    """Score the game record in FILE, or one on each of its lines. Use - for standard input."""
    records = list(_records(_text(file)))
    if not records:
        raise click.ClickException("The file holds no game record.")
    for place, record in records:
        try:
            mode, standing = replay(record)
        except RecordError as error:
            raise click.ClickException(f"{place}, {error}" if len(records) > 1 else str(error)) from None
        show(json.dumps(mode.result(standing)) if as_json else mode.describe(standing))


def _text(file: BinaryIO) -> str:
    data = file.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        raise click.ClickException(f"The file is over {FILE_BYTES // 2**20} MB. Split it by lines.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # Saved in a legacy code page. That can only touch names and clues, and this keeps different ones apart.
        return data.decode("latin-1")


def _records(text: str) -> Iterator[tuple[str, object]]:
    """Each JSON value and where it starts, however they are laid out. A list counts as its items."""
    decoder, position, line = json.JSONDecoder(), 0, 1
    while (gap := _GAP.match(text, position)) and (start := gap.end()) < len(text):
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise click.ClickException(f"line {error.lineno}, column {error.colno}: not JSON ({error.msg})") from None
        except (RecursionError, ValueError):
            raise click.ClickException(f"line {line}: nested too deeply, or holds too long a number") from None
        if isinstance(value, list):
            yield from ((f"line {line}, item {number}", record) for number, record in enumerate(value, 1))
        else:
            yield f"line {line}", value
        line += text.count("\n", start, position)
