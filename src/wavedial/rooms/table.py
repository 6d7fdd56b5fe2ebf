"""Who is who in a room just now: present, guessing, calling, silent, or Psychic next."""

from functools import cached_property

from wavedial.protocol.views import Shortage
from wavedial.rooms.context import Context
from wavedial.rooms.state import Room, Seat, Turn
from wavedial.rules.mode import Mode
from wavedial.rules.modes import MODES
from wavedial.rules.standing import TEAMS, Team

# A phone may sleep through the other team's whole argument.
ABSENT_AFTER_MS = 180_000
TEAM_SIZE = 2


class Table:
    """One room at one moment, with the answers that many viewers share worked out once."""

    def __init__(self, room: Room, context: Context) -> None:
        self.room = room
        self.game = room.game
        self.context = context

    @cached_property
    def by_device(self) -> dict[str, list[Seat]]:
        seats: dict[str, list[Seat]] = {}
        for seat in self.room.seats.values():
            seats.setdefault(seat.device, []).append(seat)
        return seats

    @cached_property
    def attended(self) -> bool:
        """Whether a player or the host is connected. Displays and spectators do not keep a game going."""
        online = self.context.presence.online
        return self.room.host in online or not online.isdisjoint(self.by_device)

    def gone_since(self, seat: Seat) -> int | None:
        return None if seat.computer else self.context.presence.gone_since(seat.device)

    @cached_property
    def present(self) -> list[Seat]:
        cutoff = self.context.now - ABSENT_AFTER_MS
        return [
            seat
            for seat in self.room.seats.values()
            if (gone := self.gone_since(seat)) is None or gone > max(cutoff, seat.written_off_at)
        ]

    def players_of(self, mode: Mode) -> list[Seat]:
        """Clues that are written ahead can wait for hours, so there the absent play too, as far as places allow."""
        if not mode.writes_ahead:
            return self.present
        here = {seat.id for seat in self.present}
        absent = [seat for seat in self.room.seats.values() if seat.id not in here]
        return self.present + absent[: max(mode.max_players - len(here), 0)]

    def can_guess(self, seat: Seat) -> bool:
        return not seat.computer or self.context.library.computers_guess

    @cached_property
    def guessers(self) -> dict[str, Seat]:
        if not self.game or not self.game.turns:
            return {}
        turn = self.game.turn
        return {seat.id: seat for seat in self._playing() if seat.id != turn.psychic and turn.team in (None, seat.team)}

    @cached_property
    def callers(self) -> dict[str, Seat]:
        if not self.game or not self.game.turns:
            return {}
        return {seat.id: seat for seat in self._playing() if self.game.turn.team not in (None, seat.team)}

    def _playing(self) -> list[Seat]:
        return [seat for seat in self.room.seats.values() if not seat.waiting and self.can_guess(seat)]

    def people_among(self, seats: dict[str, Seat]) -> int:
        return sum(not seat.computer and seat.id in seats for seat in self.present)

    def needs_typed_clue(self) -> bool:
        """A clue that is said aloud reaches neither a computer nor someone who plays it hours later."""
        mode = self.room.playing.mode
        return mode.writes_ahead or any(
            any(seat.computer for seat in group.values()) and (mode.own_needles or not self.people_among(group))
            for group in (self.guessers, self.callers)
        )

    @cached_property
    def silent(self) -> str | None:
        """The seat that may give nothing away just now."""
        return self.game.turn.psychic if self.game and self.game.phase in ("dial", "call") else None

    @cached_property
    def drafts(self) -> dict[str, Turn]:
        """The next clue that each seat owes."""
        if not self.game or self.game.phase != "clue":
            return {}
        return {turn.psychic: turn for turn in reversed(self.game.turns) if turn.clue is None}

    def psychics(self, team: Team | None) -> list[Seat]:
        return self.psychics_among([seat for seat in self.present if team in (None, seat.team)])

    def psychics_among(self, side: list[Seat]) -> list[Seat]:
        """Those with someone to guess for them, in the order of the rotation."""
        guessing = sum(map(self.can_guess, side))
        return sorted((seat for seat in side if guessing > self.can_guess(seat)), key=lambda seat: seat.rank)

    @cached_property
    def next_psychic(self) -> Seat | None:
        game = self.game
        if not game or game.phase != "reveal":
            return None
        if game.mode.writes_ahead:
            return self.room.seats.get(game.turns[1].psychic)
        return next(iter(self.psychics(game.standing.up)), None)

    @cached_property
    def shortage(self) -> Shortage | None:
        if self.game and self.game.phase != "over":
            return None if self.game.mode.writes_ahead else self._shortage_in_play(self.game.mode)
        return self.shortage_for(MODES[self.room.settings.mode])

    def _shortage_in_play(self, mode: Mode) -> Shortage | None:
        """A game that has begun goes on for as long as each side has a Psychic and a guesser."""
        sides: tuple[Team | None, ...] = TEAMS if mode.has_teams else (None,)
        return None if all(map(self.psychics, sides)) else self.shortage_for(mode)

    def shortage_for(self, mode: Mode) -> Shortage | None:
        players = self.players_of(mode)
        if len(players) < mode.min_players:
            return Shortage("need_players", mode.min_players - len(players))
        if len(players) > mode.max_players:
            return Shortage("too_many_players", mode.max_players)
        for team in TEAMS if mode.has_teams else ():
            members = sum(seat.team == team for seat in players)
            if members < TEAM_SIZE:
                return Shortage("need_teammates", TEAM_SIZE - members, team)
            if not self.psychics(team):
                return Shortage("need_person", 1, team)
        return Shortage("need_person", 1) if all(seat.computer for seat in players) else None

    def smaller_team(self) -> Team:
        seated = self.room.seats.values()
        return min(TEAMS, key=lambda team: [sum(seat.team == team for seat in some) for some in (self.present, seated)])
