from itertools import pairwise

import pytest

from tests.support.pure_room import FOUR, PureRoom, refused
from wavedial.protocol import commands as do


def players(count, **options):
    return PureRoom(*(f"Player {number}" for number in range(count)), **options)


def authors(party):
    return [party.room.name_of(turn.psychic) for turn in party.play_out().story().turns]


def progress(party):
    return {party.room.name_of(writer.seat): (writer.done, writer.total) for writer in party.turn.writers}


@pytest.mark.parametrize(("count", "each"), [(2, 3), (4, 3), (5, 2), (7, 2), (8, 1), (12, 1)])
def test_fewer_players_write_more_clues(count, each):
    assert list(progress(players(count).start("sync")).values()) == [(0, each)] * count


@pytest.mark.parametrize(("count", "code"), [(1, "need_players"), (13, "too_many_players")])
def test_sync_is_for_two_to_twelve(count, code):
    with refused(code):
        players(count).start("sync")


def test_everyone_writes_at_once_and_sees_only_how_far_the_others_are():
    party = PureRoom("Ann", "Bob").start("sync")
    card = party.own("Bob").draft.card
    party.clue("Bob", "Volcano").clue("Ann").clue("Bob")
    assert progress(party) == {"Ann": (1, 3), "Bob": (2, 3)}
    assert not any(
        f'"{secret}"'.encode() in party.pushed("Ann") + party.pushed() for secret in ("Volcano", card[0].left)
    )


def test_a_clue_that_will_wait_must_be_typed():
    with refused("clue_must_be_typed"):
        PureRoom("Ann", "Bob").start("sync").clue("Ann", "")


@pytest.mark.parametrize("seed", range(5))
def test_the_same_author_never_comes_twice_running(seed):
    order = authors(players(2 + seed, seed=seed).start("sync"))
    assert len(order) >= 6
    assert all(one != other for one, other in pairwise(order))


def test_the_author_is_silent_and_the_announced_author_is_next():
    party = PureRoom(*FOUR).start("sync").write_all()
    assert set(party.who_may("lock")) == set(party.who_may("chat")) == set(FOUR) - {party.psychic}
    announced = party.lock().turn.next_psychic
    assert party.play().turn.psychic == announced


def test_the_result_is_the_total_out_of_the_possible_with_a_tier():
    standing = PureRoom("Ann", "Bob").start("sync").play(0).play(100).play_out(50).standing
    assert (standing.scores, standing.possible, standing.tier) == ({"all": 18}, 24, 4)


def test_friends_can_write_hours_apart():
    party = PureRoom("Ann", "Bob")
    party.vanish("Bob")
    party.start("sync").write_all("Ann").disconnect("Ann")
    party.wait(8 * 3600)
    party.connect("Bob")
    assert party.write_all("Bob").turn.waiting_clues == 5


def test_those_present_get_the_twelve_places_first():
    party = players(15)
    party.vanish(*(f"Player {number}" for number in range(1, 6)))
    writers = set(progress(party.start("sync")))
    assert len(writers) == 12
    assert writers > party.online


def test_someone_who_joins_while_clues_are_written_gets_cards_if_there_is_a_place():
    party = PureRoom("Ann", "Bob").start("sync").clue("Ann")
    party.join("Cat")
    assert progress(party) == {"Ann": (1, 3), "Bob": (0, 3), "Cat": (0, 3)}
    full = players(12).start("sync")
    full.join("Late")
    assert "Late" not in progress(full)
    assert "Late" in full.write_all().who_may("lock")


@pytest.mark.parametrize("others_done", [False, True])
def test_an_author_who_leaves_and_comes_back_never_guesses_their_own_clue(others_done):
    party = PureRoom("Ann", "Bob", "Cat").start("sync").write_all("Ann", "Cat")
    if others_done:
        party.write_all()
        while party.psychic == "Cat":
            party.lock().host_does(do.Next)
    party.does("Cat", do.Leave)
    party.join("Kitty", "Cat")
    if not others_done:
        party.write_all()
    hers = [turn for turn in party.room.playing.turns if turn.shown_to == "Cat"]
    assert len(hers) >= 2
    assert {party.room.name_of(turn.psychic) for turn in hers} == {"Kitty"}


def test_a_clue_whose_author_left_is_played_and_one_never_written_does_not_count():
    party = PureRoom("Ann", "Bob", "Cat").start("sync").write_all("Ann", "Bob").clue("Cat")
    party.does("Cat", do.Leave)
    assert (authors(party).count("Cat"), party.standing.possible) == (1, 28)


@pytest.mark.parametrize("close", [lambda party: party.host_does(do.MoveOn), lambda party: party.wait(90)])
def test_the_host_or_the_timer_ends_the_writing(close):
    party = PureRoom("Ann", "Bob").start("sync", clue_seconds=30).clue("Ann")
    party.wait(0)
    assert party.view().clock.length == 90_000
    close(party)
    assert (authors(party), party.standing.possible) == (["Ann"], 4)


def test_a_game_with_no_clues_at_all_ends_with_no_tier():
    party = PureRoom("Ann", "Bob").start("sync")
    party.host_does(do.MoveOn)
    assert (party.phase, party.standing.tier, party.memory().games) == ("over", None, ())


def test_a_redo_has_the_author_write_one_more_and_a_skip_drops_the_clue():
    party = PureRoom("Ann", "Bob").start("sync").play(0)
    party.host_does(do.Next)
    author = party.psychic
    party.host_does(do.Redo)
    assert party.who_may("choose") == [author]
    party.write_all().host_does(do.Skip)
    assert party.play_out().standing.possible == 20


def test_the_game_says_so_when_nobody_is_left_to_guess():
    party = PureRoom("Ann", "Bob").start("sync")
    for name in ("Ann", "Bob"):
        while party.own(name).draft:
            party.clue(name)
    party.does(({"Ann", "Bob"} - {party.psychic}).pop(), do.Leave)
    assert (party.view().turn.stuck, party.view().room.shortage.code) == (True, "need_players")
