"""From the game in hand to a finished game, and from that to its summary."""

from collections import Counter
from statistics import fmean

from msgspec.structs import replace

from wavedial.rooms.model.finished_game import FinishedGame, Highlight, Summary
from wavedial.rooms.model.room import Room
from wavedial.rooms.play.people import people_so_far
from wavedial.rules.dial import BULLSEYE, wedge_points

GAMES_KEPT = 20
HIGHLIGHTS = 5
# In a larger crowd somebody is always close by luck, and the pairs would be thousands.
MOST_GUESSERS_PAIRED = 40


def finished_game(room: Room) -> FinishedGame:
    """If it has not ended, as it would be if it ended now."""
    game = room.playing
    return FinishedGame(
        game.id,
        game.mode,
        game.rules,
        game.teams,
        game.team_names if game.over else {team: name for team, name in room.team_names.items() if team in game.teams},
        game.people if game.over else people_so_far(room),
        game.presenter,
        game.given_names if game.over else room.settings.given_names,
        game.history,
        game.standing,
        game.ended_at,
    )


def awaits_keeping(room: Room) -> bool:
    """Whether the game on the table is over, and so counts among the past ones already."""
    return bool(room.game and room.game.over and room.game.history)


def put_away(room: Room, now: int) -> Room:
    """Clear the game from the table. Its last clue could be applauded until now, and from now on nothing changes."""
    if not (room.game and room.game.history):
        return replace(room, game=None)
    game = replace(finished_game(room), ended_at=room.game.ended_at or now)
    return replace(room, game=None, past=(*room.past, game.id)[-GAMES_KEPT:], to_store=(*room.to_store, game))


def summary_of(game: FinishedGame) -> Summary:
    people = {seat for seat, person in game.people.items() if person.played and not (person.computer or person.removed)}
    highlights, bullseyes, guesses, misses = [], Counter[str](), Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for turn in game.turns:
        for clue in (clue for clue in turn.clues if clue.author in people):
            needles = turn.needles.values()
            distance = round(fmean(abs(dial - clue.target) for dial in needles)) if needles else None
            if clue.text and (needles or clue.applause):
                highlights.append(Highlight(clue, turn.spectrum, turn.card_words, distance))
            bullseyes[clue.author] += sum(wedge_points(clue.target, at, game.rules.wedge) == BULLSEYE for at in needles)
            for guesser, dial in turn.guesses.items() if len(turn.guesses) <= MOST_GUESSERS_PAIRED else ():
                if guesser in people:
                    pair = min(clue.author, guesser), max(clue.author, guesser)
                    guesses[pair] += 1
                    misses[pair] += abs(dial - clue.target)
    return Summary(
        replace(game, turns=()),
        len(game.turns),
        sum(len(turn.clues) for turn in game.turns),
        tuple(sorted(highlights, key=merit)[:HIGHLIGHTS]),
        dict(+bullseyes),
        tuple((*pair, count, misses[pair]) for pair, count in guesses.items()),
    )


def merit(highlight: Highlight) -> tuple[int, int]:
    """The most applauded come first, and then the most closely guessed."""
    return -len(highlight.clue.applause), highlight.distance or 0
