"""Line-up: everybody writes a clue for a target of their own on one card, and the group puts the clues in order."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from wavedial.protocol.views import Award
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.game import Game, Turn
from wavedial.rooms.model.phases import Arrange, WriteLine
from wavedial.rooms.model.played import Played
from wavedial.rooms.model.room import Room, Seat
from wavedial.rooms.modes.mode import Mode
from wavedial.rooms.play import flow
from wavedial.rooms.play.awards import Miss, miss_awards
from wavedial.rooms.play.dealing import after_playing, deal_banked, deal_card, guests_unplayed, written_sides
from wavedial.rooms.play.scene import Scene
from wavedial.rules import lineup as rules
from wavedial.rules.dial import END
from wavedial.rules.standing import HouseRules


class LineUp(Mode):
    id = "lineup"
    min_players = 3
    max_players = rules.MOST_CLUES
    writing = WriteLine()

    def guessing(self, game: Game, context: Context) -> Arrange:
        clues = [turn.id for turn in game.turns]
        return Arrange(tuple(context.rng.sample(clues, len(clues))))

    def house_rules(self, scene: Scene) -> HouseRules:
        return HouseRules(rounds=scene.room.settings.lineup_rounds)

    def players(self, scene: Scene) -> list[Seat]:
        return list(filter(scene.can_clue, scene.present))

    def psychics(self, scene: Scene) -> list[Seat]:
        """If latecomers have made the group too large, those who have waited longest write."""
        players = self.players(scene)
        if len(players) < self.min_players or not scene.people_present:
            return []
        return sorted(players, key=lambda seat: seat.rank)[: self.max_players]

    def next_psychic(self, scene: Scene) -> Seat | None:
        return None

    def guesses(self, seat: Seat, turn: Turn) -> bool:
        return not seat.computer

    def deal(self, room: Room, context: Context, psychic: Seat | None = None) -> Room:
        room = flow.seat_latecomers(room)
        writers = self.psychics(Scene(room, context))
        if not writers:
            return flow.stall(room, context)
        people = [seat for seat in writers if not seat.computer]
        if len(people) == len(writers) or (len(people) >= rules.FEWEST_CLUES and guests_unplayed(room, context)):
            # Computers have no clues for a guest's card, so they sit that round out.
            (room, card), writers = deal_card(room, context, sides=1), people
        else:
            room, card = deal_banked(room, context)
        room, round_id = after_playing(room, card).with_new_id()
        turns, written = [], written_sides(room, context, card)
        for seat, target in zip(writers, rules.spread(len(writers), context.rng), strict=True):
            room, turn_id = room.with_new_id()
            room = room.with_seat(replace(seat, rank=turn_id))
            turns.append(Turn(turn_id, seat.id, None, card, card[0], target, seat.device, written))
        return flow.enter(room.with_game(turns=tuple(turns), round=round_id), context, self.writing)

    def targets(self, game: Game, turn: Turn) -> list[int]:
        taken = [other.target for other in game.turns if other.id != turn.id and other.target is not None]
        return [at for at in range(END + 1) if all(abs(at - other) >= rules.GAP for other in taken)]

    def awards(self, turns: Sequence[Played], wedge: int, barred: Collection[str]) -> Iterator[Award]:
        """A clue misses by the distance from its target to the one that belongs in its place."""
        misses, squeezes = [], []
        for turn in turns:
            targets = [clue.target for clue in turn.clues]
            for clue, scores, belongs in zip(turn.clues, rules.in_order(targets), sorted(targets), strict=True):
                if clue.author in barred:
                    continue
                misses.append(Miss(abs(clue.target - belongs), clue.author, turn.id))
                # The first of a line cannot score, so it gets no cross either.
                if scores or clue.target == targets[0] == belongs:
                    nearest = min(abs(clue.target - other) for other in targets if other != clue.target)
                    squeezes.append((misses[-1].distance, nearest, misses[-1]))
        if squeezes:
            *_, best = min(squeezes)  # Of those in their right place, the one with least room for error.
            yield Award("best_clue", best.side, best.turn, best.distance)
        if misses:
            yield from miss_awards(misses, wedge)
