import json
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from shutil import copytree

import pytest
from click.testing import CliRunner

from scripts import daily_edition
from wavedial.bots import daily
from wavedial.bots.bank import banks_by_language, gist
from wavedial.cards.packs import PLAIN_KINDS, built_in_packs

# An edition's digest never changes. Those of December 2026 were recorded from release ace90fd, which had no editions.
RECORDED = {
    ("de", date(2026, 12, 1)): (32, "7de3d665b0eb7cb8"),
    ("en", date(2026, 12, 1)): (32, "a600f07254a97039"),
    ("es", date(2026, 12, 1)): (32, "4c2b282c5b34fa2d"),
    ("fr", date(2026, 12, 1)): (32, "cb391b2c903d5eed"),
    ("it", date(2026, 12, 1)): (32, "fc5456a15efb8639"),
    ("pt", date(2026, 12, 1)): (32, "70a1fd8d6b936bd5"),
    ("zh", date(2026, 12, 1)): (32, "cf8e03532520c80d"),
    ("de", date(2027, 1, 2)): (240, "595aa198011c50dd"),
    ("en", date(2027, 1, 2)): (270, "445f5a3f35f09127"),
    ("es", date(2027, 1, 2)): (233, "dafcfc956a8975d3"),
    ("fr", date(2027, 1, 2)): (241, "741b9f06d497f27b"),
    ("it", date(2027, 1, 2)): (249, "fab2986e9bc7b948"),
    ("pt", date(2027, 1, 2)): (226, "40fc219237d4ad34"),
    ("zh", date(2027, 1, 2)): (238, "a4033b64a39e00c6"),
}
every_language = pytest.mark.parametrize("language", banks_by_language())


def days_from(first, count):
    return [first + timedelta(number) for number in range(count)]


def digest(language, days):
    rows = [(card.left, card.right, *clue) for day in days for card, clue in daily.puzzle(language, day)]
    return sha256(json.dumps(rows).encode()).hexdigest()[:16]


def shortest_rests(language, first, count):
    """The fewest days after which a clue, and a card, is asked again."""
    last_asked, rests = {}, {"clue": [], "card": []}
    for day in days_from(first, count):
        five = daily.puzzle(language, day)
        assert len(five) == 5
        for card, clue in five:
            for kind, key in (("clue", gist(clue.text)), ("card", card)):
                rests[kind].append((day - last_asked.get(key, date.min)).days)
                last_asked[key] = day
    return min(rests["clue"]), min(rests["card"])


def forget_editions():
    daily.first_days.cache_clear()
    daily.edition.cache_clear()


@pytest.fixture
def write_edition(tmp_path, monkeypatch):
    monkeypatch.setattr(daily, "EDITIONS", copytree(daily.EDITIONS, tmp_path / "daily"))

    def write(first_day):
        result = CliRunner().invoke(daily_edition.main, [str(first_day), "en"])
        forget_editions()
        return result

    yield write
    forget_editions()


@pytest.mark.parametrize(("language", "first_day"), RECORDED, ids=str)
def test_an_edition_gives_the_puzzles_that_were_recorded(language, first_day):
    count, recorded = RECORDED[language, first_day]
    assert len(daily.edition(language, first_day)) == count
    assert digest(language, days_from(first_day, count)) == recorded


def test_every_edition_is_recorded():
    assert {(language, day) for language, days in daily.first_days().items() for day in days} == RECORDED.keys()


@every_language
def test_in_ten_years_no_clue_returns_within_180_days_and_no_english_card_within_30(language):
    clue, card = shortest_rests(language, date(2026, 12, 1), 3650)
    assert clue > 180
    assert card > (30 if language == "en" else 0)


@every_language
def test_a_day_has_four_plain_cards_and_then_a_quirky_one(language):
    packs = [pack for pack in built_in_packs().values() if pack.language == language]
    plain = {card for pack in packs if pack.kind in PLAIN_KINDS for card in pack.spectra}
    quirky = {card for pack in packs if pack.kind == "quirky" for card in pack.spectra}
    for *four, (last, _) in daily_edition.new_edition(language, date(2026, 11, 1)):
        assert {card for card, _ in four} <= plain
        assert last in quirky


def test_a_device_whose_clock_is_years_behind_still_gets_a_puzzle():
    assert len(daily.puzzle("en", date(1970, 1, 1))) == 5


def test_a_new_edition_leaves_every_earlier_day_as_it_was(write_edition):
    first_day = max(datetime.now(UTC).date(), *daily.first_days()["en"]) + timedelta(1000)
    earlier, later = days_from(first_day - timedelta(1000), 1000), days_from(first_day, 10)
    before = digest("en", earlier), digest("en", later)
    assert write_edition(first_day).exit_code == 0
    assert digest("en", earlier) == before[0]
    assert digest("en", later) != before[1]


def test_no_edition_can_start_on_a_day_that_has_begun_somewhere(write_edition):
    editions = daily.first_days()
    assert "may have played" in write_edition(datetime.now(UTC).date() + timedelta(1)).output
    assert daily.first_days() == editions
