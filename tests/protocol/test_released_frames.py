"""What release ace90fd sent in a whole game and listed in its docs is still sent. Its recorded frames never change."""

import json
from pathlib import Path

import pytest

from harness.server import Server
from tests.support import scripted_game

RECORDED = Path(__file__).with_name("fixtures") / "ace90fd"
RETIRED = ("ack.story.tally",)
"""Each has its upgrade step in CHANGELOG.md."""
RETIRED_ON_DISPLAYS = ("view.room.banned",)
BY_CHANCE = ("ack.remarks.code = card_word", "ack.story.awards.kind", "ack.story.awards.turn")
VOCABULARY = {"type", "actions", "code", "phase", "kind", "twist", "mode", "team", "up"}


def facts(value, path):
    """Each field with its type and, where it holds one of the protocol's own words, that word."""
    if isinstance(value, dict):
        for name, inner in value.items():
            is_a_seat = not name.isidentifier() or path.endswith("record.turns.dials")
            yield from facts(inner, f"{path}.{'*' if is_a_seat else name}")
    elif isinstance(value, list):
        for inner in value:
            yield from facts(inner, path)
    elif path.rpartition(".")[2] in VOCABULARY and not path.endswith("you.code"):
        yield f"{path} = {value}"
    yield f"{path}: {type(value).__name__}"


def all_facts(frames):
    found = {fact for frame in frames for fact in facts(frame, frame["type"])}
    return {fact for fact in found if not fact.startswith(RETIRED + BY_CHANCE)}


@pytest.mark.parametrize("mode", scripted_game.MODES)
async def test_every_released_field_action_and_code_still_appears(mode):
    recorded = [json.loads(line) for line in (RECORDED / f"{mode}.jsonl").read_text(encoding="utf-8").splitlines()]
    with Server() as server:
        sent = await scripted_game.play(server.url, mode)
    display = len(sent) - 1
    to_players = all_facts(frame for device, frame in recorded if device != display)
    to_display = all_facts(frame for device, frame in recorded if device == display)
    assert len(to_players) > 200
    assert to_players - all_facts(frame for frames in sent[:display] for frame in frames) == set()
    assert {fact for fact in to_display - all_facts(sent[display]) if not fact.startswith(RETIRED_ON_DISPLAYS)} == set()
