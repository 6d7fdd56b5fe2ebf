"""A room is its owner's, whatever anybody else does."""

from random import Random

import pytest
from msgspec.structs import asdict

from tests.support.invariants import attempt, step_onward
from tests.support.offers import DEVICE_ACTIONS, SEAT_ACTIONS, SECRET, Offer, command_for, offers
from tests.support.pure_room import FOUR, PureRoom, refused, spectra, teams
from wavedial.protocol import commands as do
from wavedial.protocol.settings import OWNERS_SETTINGS
from wavedial.rooms.model.context import pool_of
from wavedial.rooms.storage import snapshot

STRANGERS = ("Sly", "Sly's second browser", "Sue")


def a_room_with_a_past(seed=0):
    party = PureRoom(*FOUR, seed=seed)
    party.custom_pool = pool_of(spectra("Private", 8))
    party.host_does(do.UsePack, "digest", 8)
    party.host_does(do.SetRecovery, SECRET)
    party.host_does(do.Remove, party.id("Dan"))
    party.does("Bob", do.Chat, "Private gossip")
    party.start("crowd", rounds=1).play_out().host_does(do.OpenLobby)
    return party


def belongings(party):
    room, settings = party.room, asdict(party.room.settings)
    owners = {name: settings[name] for name in OWNERS_SETTINGS}
    return room.owner, room.recovery, owners, room.custom_pack, room.banned, room.seats["1"].device


@pytest.mark.parametrize("seed", range(8))
def test_no_commands_by_other_devices_take_or_destroy_what_is_the_owners(seed):
    party, rng, done = a_room_with_a_past(seed), Random(seed), set()
    before, games = belongings(party), party.pages
    party.vanish("Ann", "Dan")
    for stranger in STRANGERS:
        party.join(stranger)
    for _ in range(150):
        offered = offers(party)
        action = rng.choice(sorted({offer.action for offer in offered}))
        offer = rng.choice([offer for offer in offered if offer.action == action])
        if rng.random() < 0.3 and party.room.host != "Ann":
            seat = rng.choice([None, *party.room.seats])
            offer = Offer(party.room.host, seat, rng.choice(SEAT_ACTIONS if seat else DEVICE_ACTIONS))
        if not attempt(party, offer.device, command_for(party, offer, rng)):
            done.add(offer.action)
        step_onward(party, rng)
        party.disconnect(*(removal.device for removal in party.room.removed))
        party.wait(rng.choice([0, 0, 3, 61]))
    assert len(done) >= 12
    party.connect("Ann")
    assert (belongings(party), party.room.host) == (before, "Ann")
    assert games.items() <= party.pages.items()


def test_what_a_stand_in_did_stays_done():
    party = teams().clue()
    party.disconnect("Ann")
    party.wait(60)
    party.device_does("Bob", do.NameTeam, "moon", "Night owls")
    party.configure(dial_seconds=90)
    party.host_does(do.Remove, party.id("Dan"))
    party.connect("Ann")
    view = party.view("Ann")
    assert (view.you.host, view.room.teams[1].name, view.clock.length) == (True, "Night owls", 90_000)
    assert party.room.shuts_out("Dan")


@pytest.mark.parametrize("kind", [do.Remove, do.FreeSeat, do.Rename])
def test_a_stand_in_cannot_touch_the_owners_seat(kind):
    party = PureRoom(*FOUR)
    party.vanish("Ann")
    with refused("owner_only"):
        party.host_does(kind, party.id("Ann"), *(["Fool"] if kind is do.Rename else []))


def test_the_owners_seat_is_only_lent_by_a_stand_in():
    party = PureRoom(*FOUR)
    party.vanish("Ann")
    party.hand_over("Ann", "Bob's second browser")
    for command in (do.SetRecovery(SECRET, n=0), do.Configure(locked=True, n=0)):
        assert attempt(party, party.room.host, command) == "owner_only"
    party.connect("Ann")
    assert (party.room.host, party.seat("Ann").device) == ("Ann", "Ann")


def test_a_stand_in_cannot_rename_the_owner_by_borrowing_her_seat():
    party = PureRoom(*FOUR)
    party.vanish("Ann")
    party.hand_over("Ann", "Bob")
    assert "Ann" not in party.who_may("rename")
    with refused("owner_only"):
        party.host_does(do.Rename, party.id("Ann"), "Fool")


def test_a_friend_who_moves_from_the_owners_phone_to_his_own_is_a_guest_like_any_other():
    party = PureRoom("Ann", "Cat")
    party.join("Bob", "Ann")
    party.join("Dan", "Ann")
    party.host_does(do.SetRecovery, SECRET)
    party.hand_over("Bob", "Bob")
    party.hand_over("Ann", "her laptop")
    party.connect("her new phone")
    party.device_does("her new phone", do.Recover, SECRET)
    assert [party.seat(name).device for name in ("Ann", "Bob", "Dan")] == ["her new phone", "Bob", "her new phone"]
    party.vanish("her new phone")
    assert party.id("Bob") in party.view("Cat").you.powers["remove"]


def test_recovery_moves_only_the_owners_own_seat():
    party = a_room_with_a_past()
    party.configure(locked=True)
    party.vanish("Ann")
    party.device_does("Bob", do.Recover, SECRET)
    assert [seat.name for seat in party.table.by_device["Bob"]] == ["Ann", "Bob"]
    party.connect("her own phone")
    party.device_does("her own phone", do.Recover, SECRET)
    assert [party.seat(name).device for name in ("Ann", "Bob")] == ["her own phone", "Bob"]
    assert (party.view("Bob").you.outside, party.view("Bob").you.owner) == (False, False)


def test_recovery_brings_her_seat_to_an_owner_who_came_in_under_another_name():
    party = a_room_with_a_past()
    party.vanish("Ann")
    party.join("Ann again", "new phone")
    party.device_does("new phone", do.Recover, SECRET)
    assert party.seat("Ann").device == "new phone"


def test_a_newcomer_is_shown_only_this_evenings_chat():
    party = a_room_with_a_past()
    party.join("Eve")
    party.wait(4 * 3600)
    party.does("Bob", do.Chat, "Tonight")
    party.join("Fay")
    party.connect("spectator")
    seen = {device: [line.text for line in party.view(device).chat] for device in ("Eve", "Fay", "spectator")}
    assert seen == {"Eve": ["Private gossip", "Tonight"], "Fay": ["Tonight"], "spectator": ["Tonight"]}


def test_the_secret_makes_any_device_the_owner_and_can_be_replaced():
    party = a_room_with_a_past()
    assert SECRET.encode() not in snapshot.dump(party.room)
    party.configure(locked=True)
    party.vanish("Ann")
    party.connect("new phone")
    party.device_does("new phone", do.Recover, SECRET)
    assert (party.view("new phone").you.owner, party.seat("Ann").device) == (True, "new phone")
    party.host_does(do.SetRecovery, "another-" + SECRET)
    with refused("wrong_secret"):
        party.device_does("Ann", do.Recover, SECRET)
    party.host_does(do.MakeHost, party.id("Bob"))
    with refused("wrong_secret"):
        party.device_does("new phone", do.Recover, "another-" + SECRET)


def test_a_flood_of_knocks_pushes_out_no_real_one_and_is_declined_at_once():
    party = PureRoom(*FOUR)
    party.configure(locked=True)
    party.connect("real")
    party.device_does("real", do.Knock, "Real")
    for number in range(1100):
        party.device_does(f"flood {number}", do.Knock, "Flood")
    assert party.view("Ann").you.knocks[0] == party.view("real").you.knocks[0]
    party.host_does(do.DeclineAll)
    assert party.view("Ann").you.knocks == ()
    with refused("too_fast"):
        party.device_does("flood 1099", do.Knock, "Flood")
    party.wait(60)
    party.device_does("real", do.Knock, "Real")


def test_a_timer_and_a_countdown_go_on_when_the_clock_is_put_back():
    party = teams("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", dial_seconds=20, call_seconds=20).clue()
    party.does("Cat", do.Lock, 500)
    party.now -= 3_600_000
    party.wait(0)
    assert party.phase == "call"
    party.now -= 3_600_000
    party.wait(20)
    assert party.phase == "reveal"


def test_a_host_who_has_peeked_cannot_write_the_target_into_a_name():
    party = PureRoom(*FOUR).start("coop", "Ann")
    party.does("Ann", do.Choose, 0)
    party.peek("Ann")
    with refused("psychic_silent"):
        party.host_does(do.Rename, party.id("Bob"), "430")
    with refused("psychic_silent"):
        party.join("It is at 430", "Ann")
