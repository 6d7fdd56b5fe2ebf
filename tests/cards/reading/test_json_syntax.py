"""JSON5 is read as the json5 library reads it, and in a time that grows no faster than the text."""

import json

import json5
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wavedial.cards.reading import read_cards
from wavedial.cards.reading.json_syntax import parse
from wavedial.cards.reading.limits import MAX_BYTES

gaps = st.sampled_from(["", " ", "\n", "\xa0", "// it's, ]\n", '/* "a": [\n*/', "/**/ /***/"])
letters = st.sampled_from([*"aé,]}: ", "//", "/*", "*/", r"\x41", r"\u00e9", *(f"\\{c}" for c in "\n\\'\"/ntv0a")])
strings = st.one_of(
    st.lists(letters | st.just(other), max_size=5).map(lambda parts, quote=quote: quote + "".join(parts) + quote)
    for quote, other in ("'\"", "\"'")
)
keys = strings | st.sampled_from(["left", "$a_1", "größe", "左", "null", "NaN"])
scalars = strings | st.sampled_from(
    ["true", "false", "null", "0", "-12", "1.5", ".5", "5.", "1e3", "0xC0", "-Infinity", "NaN"]
)


def padded(pieces):
    return st.tuples(gaps, pieces, gaps).map("".join)


def enclosed(brackets, items):
    listed = st.tuples(st.lists(items, min_size=1, max_size=3).map(",".join), st.sampled_from(["", ","]), gaps)
    return (listed.map("".join) | gaps).map(lambda inside: brackets[0] + inside + brackets[1])


documents = st.recursive(
    padded(scalars),
    lambda values: padded(enclosed("[]", values) | enclosed("{}", st.tuples(padded(keys), values).map(":".join))),
    max_leaves=8,
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(documents)
def test_json5_is_read_as_the_library_reads_it(text):
    as_text = dict.fromkeys(("parse_int", "parse_float", "parse_constant"), lambda number, base=10: number)
    assert parse(text, tuple) == json5.loads(text, object_pairs_hook=tuple, **as_text)


def test_an_escaped_emoji_is_one_character():
    assert parse(r"['\ud83c\udf89',]", tuple) == ["🎉"]


@pytest.mark.parametrize(
    "marked",
    [
        "{a: 1, /* two\nlines */ b: 'x\\'y' ^c: 2}",
        "['it'^s hot']",
        "[1, 2, ^Hot]",
        "['Hot', ^'Cold]",
        "['Hot', ^/* Cold]",
        "['Hot', ^'\\xZZ']",
        "['Hot',^, 'Cold']",
        "{left: 'Hot', // more\n^",
    ],
)
def test_an_error_is_placed_in_the_text_as_it_was_written(marked):
    with pytest.raises(json.JSONDecodeError) as failure:
        parse(marked.replace("^", ""), tuple)
    assert failure.value.pos == marked.index("^")


@pytest.mark.parametrize("piece", ["\\'", '\\"', "/* ", ",/* ", "a/* ", "a", "1", " ", "/**/"])
def test_text_that_invites_a_search_from_every_place_is_answered(piece):
    """Each would take hours if it were gone over again and again."""
    data = ("[['Hot', 'Cold'] ?" + piece * MAX_BYTES).encode()[:MAX_BYTES]
    assert read_cards(data).refusal.params == {"row": 1, "column": 18}
