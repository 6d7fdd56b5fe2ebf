"""The checks on each row, whether it came from a file or from the editor."""

from collections.abc import Iterable

from msgspec.structs import replace

from wavedial.cards.reading.limits import MAX_END_LENGTH, MAX_SPECTRA
from wavedial.cards.reading.model import Reading, Row
from wavedial.cards.reading.problems import Message, Problem, RefusedError, problem
from wavedial.rules.spectrum import Spectrum


def check_rows(candidates: Iterable[Row]) -> Reading:
    rows = []
    first_seen: dict[tuple[str, str], int] = {}
    for row in candidates:
        key = row.left.casefold(), row.right.casefold()
        if not row.kept:
            rows.append(row)
        elif fault := _fault(row, first_seen.get(key)):
            rows.append(replace(row, kept=False, problem=fault))
        else:
            first_seen[key] = row.number
            rows.append(replace(row, problem=problem(Message.garbled)) if "\ufffd" in row.left + row.right else row)
    cards = tuple(Spectrum(row.left, row.right) for row in rows if row.kept)
    if len(cards) > MAX_SPECTRA:
        raise RefusedError(Message.too_many_spectra, count=len(cards), limit=MAX_SPECTRA)
    return Reading(cards, tuple(rows), refusal=None if cards else problem(Message.no_cards))


def _fault(row: Row, first_seen: int | None) -> Problem | None:
    if not row.left or not row.right:
        return problem(Message.missing_end)
    if max(len(row.left), len(row.right)) > MAX_END_LENGTH:
        return problem(Message.too_long, limit=MAX_END_LENGTH)
    if row.left == row.right:
        return problem(Message.same_ends)
    return None if first_seen is None else problem(Message.repeat, first=first_seen)
