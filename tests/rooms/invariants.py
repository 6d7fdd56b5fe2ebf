"""What must hold of every room, however it got there."""

import json
from copy import copy
from random import Random

import msgspec
from msgspec.structs import replace

from tests.rooms.offers import DEVICE_ACTIONS, ONWARD, SEAT_ACTIONS, Offer, command_for, offers
from wavedial.protocol import commands, frames
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms import snapshot
from wavedial.rooms.questions import answer
from wavedial.rules.record import replay
from wavedial.rules.spectrum import Spectrum

# An action on offer may still be refused for what the command says, but never for who sent it or when.
_SHORTAGES = {"need_players", "need_teammates", "need_person", "too_many_players"}
_CONTENT_REFUSALS = {
    "join": {"name_taken"},
    "rename": {"name_taken", "unknown_seat", "psychic_silent"},
    "clue": {"clue_must_be_typed"},
    "start": {*_SHORTAGES, "no_cards"},
    "configure": {"unknown_pack", "no_cards"},
    "ban": {"no_cards"},
    "add_computer": {"too_many_computers"},
    "answer_claim": {"not_now"},
    **{action: {"unknown_seat", "not_now"} for action in ("claim", "make_host", "skip")},
    **{action: {"unknown_seat"} for action in ("remove", "set_team")},
}
_DECOY = Spectrum("Decoy low", "Decoy high")


def fork(party, room=None):
    other = copy(party)
    other.room, other.rng = room or party.room, Random(0)
    other.online, other.left_at = set(party.online), dict(party.left_at)
    return other


def attempt(party, device, command, tab=None):
    """The refusal's code, if there is one."""
    try:
        party.send(device, command, tab)
    except RefusalError as refusal:
        return refusal.code
    return None


def _reply(party, device, question):
    try:
        return msgspec.json.encode(answer(party.table, device, question))
    except RefusalError as refusal:
        return refusal.code


def with_other_secrets(party, device):
    """The same room but for what this device must not know. Even a Psychic's own target is changed."""
    room, game = party.room, party.room.game
    if game is None:
        return fork(party)
    own = {seat.id for seat in room.seats.values() if seat.device == device}
    revealed, turns = {turn.turn for turn in game.history}, []
    for turn in game.turns:
        if turn.id not in revealed:
            needles = {seat: at if seat in own else (at + 333) % 1001 for seat, at in turn.needles.items()}
            turn = replace(
                turn, needles=needles, target=turn.target if turn.target is None else (turn.target + 411) % 1001
            )
        if turn.psychic not in own:
            turn = replace(turn, card=(_DECOY,))
            if game.writing_ahead or turn.id != game.turn.id:
                turn = replace(turn, spectrum=turn.spectrum and _DECOY, clue=turn.clue and "Decoy")
        turns.append(turn)
    return fork(party, replace(room.with_game(turns=tuple(turns)), seen=(), heard=()))


def check_secrecy(party, device):
    twin = with_other_secrets(party, device)
    assert party.pushed(device) == twin.pushed(device)
    assert _reply(party, device, frames.Recap(n=0)) == _reply(twin, device, frames.Recap(n=0))
    for turn in party.room.game.turns if party.room.game else ():
        if turn.shown_to == device and turn.clue is None:
            continue
        for seat in {turn.psychic, *(seat.id for seat in party.table.by_device.get(device, ()))}:
            peek, review = frames.Peek(seat, turn.id, n=0), frames.Review(seat, turn.id, "Decoy", n=0)
            for question in (peek, review):
                reply = _reply(party, device, question)
                assert isinstance(reply, str)
                assert reply == _reply(twin, device, question)


def check_offers_agree_with_commands(party, device, rng):
    """Tries every command as this device, in this room and in one with other secrets."""
    offered, twin = set(offers(party, [device])), with_other_secrets(party, device)
    own = [seat.id for seat in party.table.by_device.get(device, ())]
    seats = [*own[:2], rng.choice([*party.room.seats, "0"])]
    tries = [Offer(device, seat, action) for seat in seats for action in SEAT_ACTIONS]
    for offer in tries + [Offer(device, None, action) for action in DEVICE_ACTIONS]:
        command = command_for(party, offer, rng)
        refusal = attempt(fork(party), device, command)
        assert refusal == attempt(fork(twin), device, command)
        listed = offer in offered
        if offer.action in ("rename", "set_team"):  # For one's own seat, or as host for any.
            listed = not offered.isdisjoint([offer._replace(seat=command.seat), offer._replace(seat=None)])
        if listed:
            assert refusal in {None, *_CONTENT_REFUSALS.get(offer.action, ())}, (offer, refusal)
        else:
            assert refusal, offer


def check_snapshot(party):
    assert snapshot.load(snapshot.dump(party.room)) == party.room


def check_record(party):
    game, story = party.room.game, party.story()
    if game is None:
        return
    record = json.loads(msgspec.json.encode(story.record))
    _, scored = replay(record)
    live = game.standing
    if game.mode.own_needles:
        assert list(scored.scores.values()) == list(live.scores.values())
        assert [name.rstrip("'") for name in scored.scores] == list(map(party.room.name_of, live.scores))
    elif game.mode.has_teams:
        assert list(scored.scores.values()) == [live.scores[team] for team in record["teams"]]
        assert (scored.over, scored.twist, scored.up == "sun") == (live.over, live.twist, live.up == record["teams"][0])
    else:
        assert game.mode.result(scored) == game.mode.result(live)
    assert story.course[-1].items() <= live.scores.items()


def check_everyone_mentioned_has_a_name(party):
    view = party.view()
    if view.game is None:
        return
    turn, story = view.turn, party.story()
    mentioned = {turn.psychic, turn.committing, turn.challenger, turn.next_psychic, *turn.markers, *turn.leanings}
    mentioned |= {writer.seat for writer in turn.writers} | {award.seat for award in story.awards}
    mentioned |= {seat for played in story.turns for seat in (played.psychic, *played.dials)}
    assert mentioned <= {None, *view.game.departed, *(seat.id for seat in view.seats)}


def step_onward(party, rng):
    """One of the moves that a turn is made of, if anyone can make one."""
    onward = [offer for offer in offers(party) if offer.action in ONWARD]
    if not onward:
        return False
    offer = rng.choice(onward)
    assert attempt(party, offer.device, command_for(party, offer, rng)) in (None, "clue_must_be_typed")
    return True


def check_not_stuck(party, rng):
    """Those online can reach another reveal or the end. Only a shortage, shown to all, may call for giving up."""
    party = fork(party)
    if party.room.game is None or not party.table.attended:
        return
    played, waited = len(party.room.game.history), False
    for _ in range(200):
        game = party.room.game
        if game.phase == "over" or len(game.history) > played:
            return
        if step_onward(party, rng):
            continue
        if game.turns and game.turn.countdown:
            party.wait(3)
        elif not waited:
            party.wait(180)
            waited = True
        else:
            assert party.room.host in party.online
            rescues = party.offered(party.room.host)
            if party.view().room.shortage:
                assert {"start", "end_game"} <= rescues
                party.host_does(commands.EndGame)
            else:
                party.host_does(commands.MoveOn if "move_on" in rescues else commands.Skip)
    raise AssertionError(f"stuck in {party.phase}")
