"""English cards, clues and messages keep to words that are understood everywhere."""

import json
import re
from pathlib import Path

import pytest

from wavedial.bots.bank import banks_by_language
from wavedial.bots.daily import edition, first_days
from wavedial.cards.packs import built_in_packs

MESSAGES = Path(__file__).parents[2] / "web" / "src" / "i18n" / "locales" / "en"
LOCAL_WORDS = """
aubergine baddie bin biro biscuit bloke bonnet busker candyfloss car.park cheeky cling.film courgette crisps cuppa cv
doddle draughts duvet flatmate fortnight funfair gran grandad hen.do hoover jumper kerb ladybird lilo loo lorry maths
motorway mum nan nappy nappies pavement petrol plaster postbox postman posh press-up pub pushchair queue rubbish
rucksack satnav snog spanner sweets takeaway teatime telly tin tinned torch trainers trolley washing-up wellies
whingeing (?<!ski.)lift
"""
LOCAL = re.compile(rf"\b(?:{'|'.join(LOCAL_WORDS.split())})s?\b", re.IGNORECASE)


def cards():
    packs = (pack for pack in built_in_packs().values() if pack.language == "en")
    return [f"{card.left} / {card.right}" for pack in packs for card in pack.spectra]


def clues():
    return [clue.text for clues in banks_by_language()["en"].values() for clue in clues]


def daily_puzzles():
    puzzles = edition("en", max(first_days()["en"]))
    return [f"{card.left} / {card.right}: {clue.text}" for puzzle in puzzles for card, clue in puzzle]


def messages():
    return [str(text) for file in MESSAGES.glob("*.json") for text in json.loads(file.read_bytes()).values()]


@pytest.mark.parametrize("source", [cards, clues, daily_puzzles, messages])
def test_no_word_is_known_in_one_country_only(source):
    texts = source()
    assert len(texts) > 500
    assert [text for text in texts if LOCAL.search(text)] == []
