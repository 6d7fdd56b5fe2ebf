"""What a view says about a wait or a shortage must be so. Each claim is tried in a copy of the room."""

from random import Random

from tests.support.invariants import attempt, fork
from tests.support.offers import ONWARD, command_for, offers
from wavedial.protocol import commands
from wavedial.protocol.settings import THE_HOST

_HOSTS_WAYS_OUT = {
    "start": {"start"},
    "players": {"start"},
    "offline": {"skip", "move_on", "redo"},
    "approval": {"approve_clue"},
    "ruling": {"play_on"},
    "next": {"next"},
}


def check_wait(party):
    """Returns what there was to check."""
    view, game = party.view(), party.room.unfinished
    wait, onward = view.wait, [offer for offer in offers(party) if offer.action in ONWARD]
    if wait is None:
        assert party.room.host is None or onward or (game.countdowns and party.table.attended)
        return []
    if wait.reason == "players":
        assert view.room.shortage or not party.table.attended
    else:
        assert not any(offer.seat for offer in onward)
    if party.table.attended or wait.reason != "players":
        assert _HOSTS_WAYS_OUT[wait.reason] & party.offered(party.room.host)
    if not (view.turn and view.turn.stuck):
        assert wait.host_away == (party.room.host not in party.online and not onward)
    for seat in wait.seats:
        _check_can_end_it(fork(party), wait, party.room.seats[seat])
    return [f"wait for {wait.reason}", *_check_times(party, wait)]


def _check_can_end_it(party, wait, seat):
    assert (seat.device in party.online) == (wait.reason == "next")
    party.online.add(seat.device)
    moves = [offer for offer in offers(party, [seat.device]) if offer.action in (*ONWARD, "cancel")]
    move = next(offer for offer in moves if offer.seat == (None if wait.reason == "next" else seat.id))
    assert attempt(party, seat.device, command_for(party, move, Random(0))) in (None, "clue_must_be_typed")


def _check_times(party, wait):
    if wait.stand_in is not None:
        later = fork(party)
        later.wait((wait.stand_in - 1) / 1000)
        assert later.room.host == party.room.host
        later.wait(0.001)
        assert later.room.host in later.online
        yield "stand-in came"
    elif wait.host_away:
        later = fork(party)
        later.wait(601)
        assert later.room.host == party.room.host
    if wait.moves_on is not None:
        later = fork(party)
        later.wait(wait.moves_on / 1000)
        assert (later.turn.id, later.turn.step) != (party.turn.id, party.turn.step)
        yield "moved on"


def check_remedies(party):
    room = party.view().room
    for remedy in room.remedies:
        mended, offered = fork(party), party.offered(party.room.host)
        if "configure" not in offered:  # A host who is Psychic must keep silent.
            return
        first_computer = remedy == "computer" and not any(seat.computer for seat in party.room.seats.values())
        if room.standby_pack and (remedy == "clues" or first_computer):
            mended.configure(packs=(*room.settings.packs, room.standby_pack))
        if remedy == "presenter":
            mended.configure(presenter=THE_HOST)
            if not any(seat.presenter for seat in mended.view().seats):
                mended.join("Teacher", party.room.owner)
        elif remedy != "clues":
            mended.host_does(
                {"computer": commands.AddComputer, "shuffle": commands.Shuffle, "skip": commands.Skip}[remedy]
            )
        assert mended.view().room.shortage is None, remedy
