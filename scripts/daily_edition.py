"""Writes a new edition of the daily puzzle from the bank as it is now.

    python scripts/daily_edition.py FIRST_DAY [LANGUAGE...]

A day has four clues on plain cards, and then one on a Quirky card.
"""

import csv
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

import click

from wavedial.bots import daily
from wavedial.bots.bank import BankedClue, banks_by_language, gist
from wavedial.cards.packs import PLAIN_KINDS, SPICE_KIND, built_in_packs
from wavedial.protocol.limits import DAILY_CLUES
from wavedial.rules.spectrum import Spectrum

Hands = dict[Spectrum, list[BankedClue]]

PLAIN_A_DAY = DAILY_CLUES - 1
CLUES_REST_DAYS = 180
# Any more would use up some cards' clues, and the other cards would come round too often.
MOST_DAYS = 270


def lot(text: str) -> bytes:
    """A shuffle that no version of Python can change."""
    return sha256(text.encode()).digest()


def lately(language: str, first_day: date) -> daily.Puzzle:
    """What was asked in the days before, oldest first."""
    began = daily.first_days().get(language, [first_day])[0]
    days = (first_day - timedelta(back) for back in range(CLUES_REST_DAYS, 0, -1))
    return [asked for day in days if day >= began for asked in daily.puzzle(language, day)]


def banked(language: str, kinds: tuple[str, ...], before: daily.Puzzle) -> Hands:
    """These packs' cards and their clues, shuffled. What has rested longest comes first."""
    bank = banks_by_language()[language]
    last_asked = {key: when for when, (card, clue) in enumerate(before) for key in (card, gist(clue.text))}
    packs = (pack for pack in built_in_packs().values() if pack.language == language and pack.kind in kinds)
    cards = {card for pack in packs for card in pack.spectra if card in bank}
    return {
        card: sorted(bank[card], key=lambda clue: (last_asked.get(gist(clue.text), -1), lot(card.left + clue.text)))
        for card in sorted(cards, key=lambda card: (last_asked.get(card, -1), lot(card.left + card.right)))
    }


def in_turns(hands: Hands, besides: Sequence[tuple[Spectrum, BankedClue]] = ()) -> daily.Puzzle:
    """Each card in turn takes its next clue. A clue that two cards share would seem to repeat, so only one has it."""
    picked: daily.Puzzle = []
    taken = {gist(clue.text) for _, clue in besides}
    while True:
        before = len(picked)
        for card, clues in hands.items():
            if clue := next((clue for clue in clues if gist(clue.text) not in taken), None):
                taken.add(gist(clue.text))
                picked.append((card, clue))
        if len(picked) == before:
            return picked


def spaced(picked: daily.Puzzle) -> daily.Puzzle:
    """Each card's clues evenly apart, also across the edition's end, where it starts again."""
    hands: Hands = {}
    for card, clue in picked:
        hands.setdefault(card, []).append(clue)
    timed = [
        ((lap + place / len(hands)) / len(clues), card, clue)
        for place, (card, clues) in enumerate(hands.items())
        for lap, clue in enumerate(clues)
    ]
    return [(card, clue) for _, card, clue in sorted(timed, key=lambda entry: entry[0])]


def new_edition(language: str, first_day: date) -> list[daily.Puzzle]:
    before = lately(language, first_day)
    plain = in_turns(banked(language, PLAIN_KINDS, before))[: MOST_DAYS * PLAIN_A_DAY]
    spice = in_turns(banked(language, (SPICE_KIND,), before), besides=plain)
    days = min(len(plain) // PLAIN_A_DAY, len(spice))
    if days <= CLUES_REST_DAYS:
        raise click.ClickException(f"The bank for {language} has clues for only {days} days. Add some to it.")
    plain, spice = spaced(plain[: days * PLAIN_A_DAY]), spaced(spice[:days])
    return [[*plain[day * PLAIN_A_DAY : (day + 1) * PLAIN_A_DAY], spice[day]] for day in range(days)]


@click.command(help=__doc__)
@click.argument("first_day", type=click.DateTime(["%Y-%m-%d"]))
@click.argument("languages", nargs=-1, type=click.Choice(list(banks_by_language())))
def main(first_day: datetime, languages: tuple[str, ...]) -> None:
    start = first_day.date()
    # Tomorrow has begun somewhere on Earth.
    if start <= datetime.now(UTC).date() + timedelta(1):
        raise click.ClickException("People may have played that day already. Start after tomorrow.")
    languages = languages or tuple(banks_by_language())
    if any(start <= other for language in languages for other in daily.first_days().get(language, ())):
        raise click.ClickException("An edition starts on or after that day already.")
    for language, puzzles in {language: new_edition(language, start) for language in languages}.items():
        with (daily.EDITIONS / f"{language}.{start}.csv").open("w", encoding="utf-8", newline="") as file:
            rows = [(card.left, card.right, *clue) for puzzle in puzzles for card, clue in puzzle]
            csv.writer(file, lineterminator="\n").writerows([("left", "right", "clue", "position"), *rows])
        click.echo(f"{language}: {len(puzzles)} days")


if __name__ == "__main__":
    main()
