import re
from random import Random
from urllib.parse import quote

import pytest

from tests.support.pure_room import refused
from wavedial.cards.rude import is_rude
from wavedial.rooms.codes import chosen_code, random_code, typed_code


def test_random_codes_are_short_varied_and_free_of_look_alikes_and_rude_words():
    rng = Random(0)
    codes = [random_code(rng) for _ in range(20_000)]
    assert {len(code) for code in codes} == {5}
    assert len(set(codes)) > 19_700
    assert set("".join(codes)).isdisjoint("AEIOULQVY0123456789")
    assert not [code for code in codes if any(word in code for word in ("FCK", "SHT", "KKK", "WTF"))]
    assert not any(map(is_rude, codes))
    assert all(typed_code(code.lower()) == code for code in codes)


@pytest.mark.parametrize(
    "typed",
    [
        " bcDfg\n",
        "http://games.test/r/bcdfg",
        "https://games.test/r/party/r/BCDFG/?x=1#y",
        "Join us (games.test/r/BCDFG).",
    ],
)
def test_a_code_is_accepted_in_any_case_or_as_a_pasted_link(typed):
    assert typed_code(typed) == "BCDFG"


AFTER = [*".,;:!?)]}>\"'`*_~|…。、！？）」』】”’»›“ \n\u00a0\u3000\u200b\u200e🎉", "!?", ").", " .", "...", "❤️"]
AROUND = ["()", "[]", "<>", "{}", '""', "“”", "„“", "«»", "「」", "（）", "**", "__", "¿?", "\u2068\u2069"]


@pytest.mark.parametrize("core", ["bcdfg", "ｂｃＤＦＧ", "https://games.test/r/BCDFG", "games.test/r/ＢＣＤＦＧ/"])
def test_punctuation_around_a_code_or_a_link_is_ignored_whether_or_not_it_is_percent_encoded(core):
    for text in [core + end for end in AFTER] + [left + core + right for left, right in AROUND]:
        for written in (text, quote(text), quote(text, safe="")):
            assert typed_code(written) == "BCDFG", written


@pytest.mark.parametrize("rest", [", see you", ",%20see%20you", "。来てね", "に来て", "—now", "?next=%2Fr%2FOTHER"])
def test_a_sentence_may_run_on_after_a_link(rest):
    assert typed_code(f"https://games.test/r/BCDFG{rest}") == "BCDFG"


def test_what_the_first_release_read_as_a_code_is_still_that_code():
    def first_reading(text):
        if links := re.findall(r"/r/([^/?#\s]+)", text):
            text = links[-1].rstrip(".,;:!)>\"'")
        code = "-".join(text.upper().split())
        return code if re.fullmatch("[A-Z0-9][A-Z0-9-]{2,23}", code) else None

    rng, pieces = Random(0), ["/r/", "abc", "X7", "%2Fr%2F", "／r／", "%20", *"- \n\u3000/?#.)'ßﬁıé"]
    texts = ["".join(rng.choices(pieces, k=rng.randint(1, 7))) for _ in range(30_000)]
    accepted = {text: code for text in texts if (code := first_reading(text))}
    assert len(accepted) > 500
    assert {text: typed_code(text) for text in accepted} == accepted


def test_a_chosen_name_is_found_however_it_is_spaced():
    assert (
        chosen_code("Friday  night") == typed_code("friday-night") == typed_code("/r/friday%20night.") == "FRIDAY-NIGHT"
    )


@pytest.mark.parametrize(
    "name", ["", "ab", "x" * 25, "../up", "-dash", "café", "cafe\u0301", "/r/café", "?!…", "a\x00bc"], ids=ascii
)
def test_a_name_that_would_not_survive_in_a_link_is_refused(name):
    assert typed_code(name) is None
    with refused("room_name_invalid"):
        chosen_code(name)


@pytest.mark.parametrize("name", ["fuck this", "BigTwatBob", "5LUT-5", "p-u-t-a"])
def test_a_rude_name_is_refused_for_a_new_room_but_still_finds_an_old_one(name):
    assert typed_code(name) == name.upper().replace(" ", "-")
    with refused("room_name_invalid"):
        chosen_code(name)
