from random import Random

import pytest

from tests.support.table import refused
from wavedial.rooms.codes import chosen_code, random_code, typed_code


def test_random_codes_are_short_varied_and_free_of_look_alikes_and_rude_words():
    rng = Random(0)
    codes = [random_code(rng) for _ in range(20_000)]
    assert {len(code) for code in codes} == {5}
    assert len(set(codes)) > 19_700
    assert set("".join(codes)).isdisjoint("AEIOULQVY0123456789")
    assert not [code for code in codes if any(word in code for word in ("FCK", "SHT", "KKK", "WTF"))]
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


def test_a_chosen_name_is_found_however_it_is_spaced():
    assert chosen_code("Friday  night") == typed_code("friday-night") == "FRIDAY-NIGHT"


@pytest.mark.parametrize("name", ["", "ab", "x" * 25, "../up", "-dash", "café", "a\x00bc"], ids=ascii)
def test_a_name_that_would_not_survive_in_a_link_is_refused(name):
    assert typed_code(name) is None
    with refused("room_name_invalid"):
        chosen_code(name)
