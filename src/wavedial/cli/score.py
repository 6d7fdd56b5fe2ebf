"""`wavedial score`."""

import json
import re
from collections.abc import Iterator
from typing import BinaryIO

import click

from wavedial.rules.record import RecordError, replay

FILE_BYTES = 64 * 1024 * 1024
_GAP = re.compile(r"\s*")


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each record.")
def score(file: BinaryIO, as_json: bool) -> None:
    """Score the game record in FILE, or one on each of its lines. Use - for standard input."""
    records = list(_records(_text(file)))
    if not records:
        raise click.ClickException("The file holds no game record.")
    for line, record in records:
        try:
            mode, standing = replay(record)
        except RecordError as error:
            raise click.ClickException(f"line {line}, {error}" if len(records) > 1 else str(error)) from None
        click.echo(json.dumps(mode.result(standing)) if as_json else mode.describe(standing))


def _text(file: BinaryIO) -> str:
    data = file.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        raise click.ClickException(f"The file is over {FILE_BYTES // 2**20} MB. Split it by lines.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # Saved in a legacy code page. That can only touch names and clues, and this keeps different ones apart.
        return data.decode("latin-1")


def _records(text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value with the line that it starts on, however they are laid out. A list counts as its items."""
    decoder, position, line = json.JSONDecoder(), 0, 1
    while (gap := _GAP.match(text, position)) and (start := gap.end()) < len(text):
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise click.ClickException(f"line {error.lineno}, column {error.colno}: not JSON ({error.msg})") from None
        except (RecursionError, ValueError):
            raise click.ClickException(f"line {line}: nested too deeply, or holds too long a number") from None
        for record in value if isinstance(value, list) else [value]:
            yield line, record
        line += text.count("\n", start, position)
