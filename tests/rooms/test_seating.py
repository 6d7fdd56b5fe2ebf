"""Seats, the host's powers over them, chat, and commands that arrive twice."""

import pytest

from tests.support.pure_room import FOUR, PureRoom, refused, teams
from wavedial.protocol import commands as do
from wavedial.rooms.apply import TABS_REMEMBERED
from wavedial.rooms.storage import snapshot


@pytest.mark.parametrize(
    "command",
    [
        (do.Remove, "1"), (do.MakeHost, "2"), (do.Rename, "1", "Zed"), (do.SetTeam, "1", "moon"), (do.Configure,),
        (do.EndGame,), (do.Start,), (do.Shuffle,), (do.OpenLobby,), (do.Redo,), (do.Skip,), (do.MoveOn,),
        (do.Pause, True), (do.AddComputer,), (do.Ban, "a", "b"), (do.UsePack, "d", 1), (do.AnswerClaim, 1, True),
    ],
    ids=lambda command: command[0].__name__,
)  # fmt: skip
def test_only_the_host_can(command):
    with refused("host_only"):
        teams().device_does("Bob", *command)


def test_a_taken_name_is_refused_but_a_player_may_respell_their_own():
    party = PureRoom("Ann", "Bob")
    with refused("name_taken"):
        party.join("ANN", "other")
    with refused("name_taken"):
        party.host_does(do.Rename, party.id("Bob"), "ann")
    party.device_does("Bob", do.Rename, party.id("Bob"), "BOB")
    party.host_does(do.Rename, party.id("Ann"), "Anna")
    assert [seat.name for seat in party.view().seats] == ["Anna", "BOB"]


def test_a_room_seats_two_hundred_and_no_more():
    party = PureRoom(*(f"Player {number}" for number in range(200)))
    for one_more in (lambda: party.join("Late"), party.add_computer):
        with refused("room_full"):
            one_more()


def test_a_locked_room_takes_only_those_whom_the_host_seats():
    party = PureRoom("Ann")
    party.configure(locked=True)
    with refused("room_locked"):
        party.join("Bob")
    party.join("Cat", "Ann")
    assert len(party.view("Ann").you.seats) == 2


def test_a_display_is_offered_nothing_and_is_not_sent_a_hidden_code():
    party = PureRoom("Ann")
    party.does("Ann", do.Chat, "The code is BCDFG")
    assert (party.view().you.code, party.view().you.actions) == ("BCDFG", ())
    party.configure(code_hidden=True)
    assert b"BCDFG" not in party.pushed()
    assert party.view("Ann").you.code == "BCDFG"


def test_everyone_sees_who_is_away_and_how_many_watch():
    party = PureRoom("Ann", "Bob")
    party.disconnect("Bob")
    party.connect("spectator")
    assert ([seat.online for seat in party.view().seats], party.view().room.watchers) == ([True, False], 1)


def test_the_same_device_is_back_in_its_seat_after_a_restart():
    party = PureRoom(*FOUR).start("coop", "Bob")
    party.does("Bob", do.Choose, 0)
    before = party.peek("Bob"), party.own("Bob")
    party.vanish("Bob")
    party.load(snapshot.dump(party.room), party.pages)
    party.connect("Bob")
    assert (party.peek("Bob"), party.own("Bob")) == before


def test_a_removed_players_device_is_dead_but_one_who_left_can_return():
    party = PureRoom(*FOUR)
    party.host_does(do.Remove, party.id("Bob"))
    with refused("removed"):
        party.join("Robert", "Bob")
    party.does("Cat", do.Leave)
    party.join("Cat")
    assert [seat.name for seat in party.view().seats] == ["Ann", "Dan", "Cat"]


def test_removing_one_of_a_couple_leaves_their_phone_working():
    party = PureRoom("Ann", "Bob")
    party.join("Cat", "Bob")
    party.host_does(do.Remove, party.id("Bob"))
    party.does("Cat", do.Chat, "Still here")
    assert party.view("Ann").chat[-1].name == "Cat"


def test_only_the_host_and_the_claimant_see_a_claim_and_the_host_may_refuse_it():
    party = PureRoom(*FOUR)
    party.connect("spare")
    party.device_does("spare", do.Claim, party.id("Bob"))
    assert [len(party.view(device).you.claims) for device in ("Ann", "spare", "Bob")] == [1, 1, 0]
    party.host_does(do.AnswerClaim, party.view("Ann").you.claims[0].id, False)
    assert (party.seat("Bob").device, party.view("spare").you.claims) == ("Bob", ())


def test_handing_over_a_seat_that_holds_a_target_is_announced_and_redraws_it():
    party = PureRoom(*FOUR).start("coop", "Bob")
    party.does("Bob", do.Choose, 0)
    seen, turn = party.peek("Bob"), party.turn
    party.hand_over("Bob", "spare")
    assert (party.notices, party.turn.spectrum, party.view("Bob").you.seats) == (
        ["seat_handed", "target_redrawn"],
        turn.spectrum,
        (),
    )
    assert party.peek("Bob") != seen
    assert party.turn.id != turn.id


def test_a_host_on_a_new_phone_gets_the_role_back_with_the_seat():
    party = PureRoom(*FOUR)
    party.vanish("Ann")
    party.hand_over("Ann", "spare")
    assert (party.room.host, party.room.owner) == ("spare", "Ann")


def test_any_player_can_go_on_while_both_the_host_and_the_next_psychic_are_offline():
    party = PureRoom(*FOUR).start("coop", "Ann").play(0)
    assert "next" not in party.view("Dan").you.actions
    party.disconnect("Bob")
    assert "next" not in party.view("Dan").you.actions
    party.disconnect("Ann")
    party.device_does("Dan", do.Next)
    assert party.phase == "clue"


def test_a_stand_in_cannot_take_or_delete_the_room():
    party = PureRoom(*FOUR)
    assert "delete_room" in party.view("Ann").you.actions
    party.vanish("Ann")
    assert "delete_room" not in party.view(party.room.host).you.actions
    party.hand_over("Ann", party.room.host)
    party.host_does(do.MakeHost, party.id("Dan"))
    assert (party.room.host, party.room.owner) == ("Dan", "Ann")


def test_chat_is_limited_in_length_and_in_lines_kept():
    party = PureRoom("Ann")
    for text, code in (("\u200b", "text_empty"), ("x" * 301, "text_too_long")):
        with refused(code):
            party.does("Ann", do.Chat, text)
    for number in range(50):
        party.does("Ann", do.Chat, f"<b>{number}")
    assert [line.text for line in party.view("Ann").chat] == [f"<b>{number}" for number in range(10, 50)]


def test_a_resend_applies_once_even_after_a_restart_and_each_tab_counts_for_itself():
    party = PureRoom("Ann")
    hello = do.Chat(party.id("Ann"), "Hello", n=5)
    party.send("Ann", hello, "one")
    party.load(snapshot.dump(party.room), party.pages)
    party.send("Ann", hello, "one")
    party.send("Ann", hello, "two")
    with refused("superseded"):
        party.send("Ann", do.Chat(party.id("Ann"), "Older", n=4), "one")
    assert len(party.view("Ann").chat) == 2


def test_coming_and_going_for_ever_does_not_grow_a_room(monkeypatch):
    monkeypatch.setattr("wavedial.rooms.access.members.MEMBERS", 50)
    monkeypatch.setattr("wavedial.rooms.access.requests.CLAIMS", 50)
    party, sizes = PureRoom("Ann", "Bob").start("coop"), []
    for number in range(2 * TABS_REMEMBERED + 200):
        device = f"{number:08}"
        party.connect(device)
        party.send(device, do.Join(f"Guest {device}", n=0), "tab")
        party.host_does(do.Skip, party.id(f"Guest {device}"))
        party.connect(f"ask {device}")
        party.device_does(f"ask {device}", do.Claim, party.id("Ann"))
        party.clue().host_does(do.Remove, party.id(f"Guest {device}"))
        party.disconnect(device, f"ask {device}")
        party.host_does(do.Skip)
        if number % TABS_REMEMBERED == 199:
            sizes.append(len(snapshot.dump(party.room)))
    assert sizes[2] < 1.05 * sizes[1]
