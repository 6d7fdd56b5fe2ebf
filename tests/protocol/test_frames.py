import json
from typing import get_args

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support.pure_room import refused
from wavedial.protocol import commands
from wavedial.protocol.frames import ClientFrame, decode_frame, encode, number_of
from wavedial.protocol.refusals import RefusalError

KINDS = get_args(ClientFrame)
GOOD = {
    "n": 1, "seat": "1", "turn": 2, "at": 500, "name": "Ann", "text": "Soup", "team": "sun", "side": 0, "claim": 3,
    "direction": "left", "left": "Hot", "right": "Cold", "granted": True, "paused": True, "emoji": "🎉",
    "room": "BCDFG", "token": "t" * 22, "tab": "a", "member": 1, "key": "k", "clue": 4, "to": 0, "order": [4],
    "face": 0, "colour": 0, "secret": "s" * 22, "card": 5, "kept": True, "removal": 6, "line": 7, "approved": True,
}  # fmt: skip
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=30) | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)


def sound(kind):
    needed = {field.name: GOOD[field.name] for field in msgspec.structs.fields(kind) if field.required}
    return {"type": kind.__struct_config__.tag, **needed}


@st.composite
def damaged(draw):
    kind = draw(st.sampled_from(KINDS))
    spoilt = draw(st.dictionaries(st.sampled_from(["type", *kind.__struct_fields__]), JUNK, max_size=2))
    data, at = json.dumps(sound(kind) | spoilt).encode(), draw(st.integers(0, 200))
    return data[:at] + draw(st.binary(max_size=2)) + data[at:]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_every_kind_of_frame_decodes(kind):
    frame = decode_frame(json.dumps(sound(kind)))
    assert type(frame) is kind
    assert decode_frame(encode(frame)) == frame


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        (commands.Lock, {"at": 1001}),
        (commands.Lock, {"at": 0.5}),
        (commands.Lock, {"turn": -1}),
        (commands.Choose, {"side": 2}),
        (commands.Join, {"name": "\ud800"}),
        (commands.Configure, {"goal": 31}),
        (commands.Configure, {"packs": []}),
        (commands.Configure, {"dial_seconds": 601}),
        (commands.Lock, {"type": "give_up"}),
        (commands.Lock, {"type": "use_pack", "digest": "d", "size": 1}),
    ],
    ids=ascii,
)
def test_values_out_of_range_and_the_servers_own_commands_are_refused(kind, change):
    with refused("malformed"):
        decode_frame(json.dumps(sound(kind) | change))


def test_a_request_that_cannot_be_decoded_still_gives_its_number():
    assert [number_of(data) for data in (b'{"type": "nonsense", "n": 7}', b'{"n": -1}', b"[")] == [7, None, None]


@settings(derandomize=True, deadline=None, max_examples=600)
@given(damaged() | st.binary(max_size=30) | st.text(st.characters(), max_size=30))
@example(b'{"x": ' + b"[" * 8000)
@example('{"type": "join", "n": 1, "name": "\ud800"}')
@example(b'{"type": "next", "n": 1, "turn": ' + b"9" * 5000 + b"}")
def test_any_input_gives_a_frame_or_a_refusal(data):
    try:
        outcome = decode_frame(data)
    except RefusalError as refusal:
        outcome = refusal.code
    assert outcome == "malformed" or decode_frame(encode(outcome)) == outcome
    assert isinstance(number_of(data), int | None)


def test_a_request_with_half_an_emoji_is_refused_by_its_number():
    frame = rb'{"type": "chat", "seat": "1", "text": "\ud83d", "n": 7}'
    with pytest.raises(RefusalError, match="malformed"):
        decode_frame(frame)
    assert number_of(frame) == 7
