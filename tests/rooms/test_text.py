import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.pure_room import refused
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.words.text import clean, free_name

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        FAMILY * 24,
        SCOTLAND,
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "שָׁלוֹם",
        "علی\u200cرضا",
        "क्\u200dष",
        "王芳",
        "<b>O'Neil</b>",
        "x" * 24,
    ],
    ids=lambda name: ascii(name)[:20],
)
def test_real_names_are_kept(name):
    assert free_name(name, ["Ann"]) == unicodedata.normalize("NFC", name)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ann \t\n Lee\u00a0", "Ann Lee"),
        ("\u202eAnn\u2066", "Ann"),
        ("A\u200bn\x00n\u00ad", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("x" + "\u0336" * 90, "x" + "\u0336" * 4),
        ("x" + "\u0336\u200d" * 90, "x" + "\u0336\u200d" * 4),
    ],
    ids=lambda text: ascii(text)[:20],
)
def test_what_would_break_a_layout_is_taken_out(typed, shown):
    assert free_name(typed, []) == shown


@pytest.mark.parametrize("name", ["", " ", "\u200b", "\u3164", "\u2800", "\u200d\ufe0f", "\U000e0041"], ids=ascii)
def test_a_name_that_cannot_be_seen_is_empty(name):
    with refused("name_empty"):
        free_name(name, [])


@pytest.mark.parametrize("name", ["x" * 25, FAMILY * 25, "x" + "\u200d" * 500], ids=len)
def test_a_name_is_at_most_24_characters_as_people_count_them(name):
    with refused("name_too_long"):
        free_name(name, [])


@pytest.mark.parametrize(
    "name",
    ["alice", "ALICE", "Аlicе", "Αlice", "AIice", "A1ice", "Ａｌｉｃｅ", "𝐀𝐥𝐢𝐜𝐞", "Al\u200dice", "Ali ce"],
    ids=ascii,
)
def test_a_look_alike_cannot_pass_as_someone_else(name):
    with refused("name_taken"):
        free_name(name, ["Bob", "Alice"])


@pytest.mark.parametrize(("name", "other"), [("José", "Jose"), ("Ali", "All"), ("Player 2", "Player 3"), ("🦊", "🐺")])
def test_names_that_merely_resemble_each_other_are_free(name, other):
    assert free_name(name, [other]) == name


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.characters() | st.sampled_from("\u200d\u0301 \u202e\n\ud800"), max_size=30))
def test_any_text_becomes_one_storable_line_or_is_refused(typed):
    with suppress(RefusalError):
        text = clean(typed, 24)
        assert text == " ".join(text.encode().decode().split())
        assert not {unicodedata.bidirectional(letter) for letter in text} & {"RLO", "LRO", "RLE", "LRE", "RLI", "LRI"}
