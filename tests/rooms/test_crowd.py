from tests.support.pure_room import FOUR, PureRoom, refused
from wavedial.protocol import commands as do
from wavedial.rooms.views.own import own_view


def crowd(**settings):
    return PureRoom(*FOUR).start("crowd", "Ann", **settings).clue()


def points(party):
    return {party.room.name_of(seat): won for seat, won in party.view().reveal.points.items()}


def test_crowd_needs_three():
    with refused("need_players"):
        PureRoom("Ann", "Bob").start("crowd")


def test_each_needle_is_its_owners_secret():
    party = crowd()
    before = [party.pushed(device) for device in ("Ann", "Cat", None)]
    party.does("Bob", do.Place, 777)
    assert [party.pushed(device) for device in ("Ann", "Cat", None)] == before
    party.does("Bob", do.Lock, 778)
    assert (party.own("Bob").needle, party.turn.locked_count, party.turn.guessers) == (778, 1, 3)
    with refused("not_now"):
        party.does("Bob", do.Place, 1)


def test_the_round_ends_when_all_have_locked():
    party = crowd().lock(0).lock(100)
    assert party.phase == "dial"
    assert points(party.lock(400)) == {"Ann": 2, "Bob": 4, "Cat": 2, "Dan": 0}


def test_the_timer_counts_needles_that_were_placed_and_leaves_out_the_rest():
    party = crowd(dial_seconds=20).lock(0)
    party.does("Cat", do.Place, party.off_by(50))
    party.wait(20)
    assert points(party) == {"Ann": 4, "Bob": 4, "Cat": 3}


def test_the_host_can_move_on_and_the_psychic_scores_nothing_if_nobody_guessed():
    party = crowd()
    party.host_does(do.MoveOn)
    assert points(party) == {"Ann": 0}


def test_a_guesser_who_dropped_out_is_awaited_for_half_a_minute():
    party = crowd().lock().lock()
    party.disconnect("Dan")
    party.wait(29)
    assert party.phase == "dial"
    party.wait(1)
    assert party.phase == "reveal"


def test_the_absent_are_not_counted_among_those_still_to_lock():
    party = crowd().lock()
    party.vanish("Bob", "Dan")
    assert (party.turn.locked_count, party.turn.guessers) == (1, 2)


def test_the_last_three_to_lock_are_named():
    party = PureRoom("Ann", "Bob", "Cat", "Dan", "Eve", "Fay").start("crowd", "Ann").clue()
    named = []
    for name in ("Bob", "Cat", "Dan"):
        party.does(name, do.Lock, 500)
        named.append([party.room.name_of(seat) for seat in party.turn.holdouts])
    assert named == [[], ["Dan", "Eve", "Fay"], ["Eve", "Fay"]]


def test_the_last_guesser_leaving_ends_the_round():
    party = crowd().lock().lock()
    party.does("Dan", do.Leave)
    assert party.phase == "reveal"


def test_a_latecomer_guesses_at_once():
    party = crowd()
    party.join("Eve")
    assert points(party.play(0))["Eve"] == 4


def test_the_host_sets_the_rounds_and_level_scores_share_the_win():
    party = crowd(rounds=2).play(0).play(50)
    assert (party.phase, len(party.standing.winners)) == ("over", 4)


def test_a_winner_who_left_is_in_past_games():
    party = crowd(rounds=2).lock(0).play(400)
    party.does("Bob", do.Leave)
    assert party.play(400).memory().games[0].result.winners == ("Bob",)


def test_two_hundred_play_a_round():
    party = PureRoom(*(f"Player {number}" for number in range(200))).start("crowd", rounds=1).clue()
    turn = party.turn.id
    for device in sorted(party.online):
        [seat] = own_view(party.table, device).seats
        if "lock" in seat.actions:
            party.send(device, do.Lock(seat.id, turn, party.off_by(int(seat.id)), n=0))
    story = party.story()
    assert (len(party.view().reveal.dials), len(party.standing.scores)) == (199, 200)
    assert (len(story.course[-1]), len(party.memory().games[0].result.winners)) == (5, len(party.standing.winners))
