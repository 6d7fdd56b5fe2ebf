"""What a viewer is shown. These are allow-lists: only a `Reveal` has a target, and only a finished turn has one."""

from typing import Literal

from msgspec import Struct

from wavedial.protocol.settings import Settings
from wavedial.rules.dial import Direction
from wavedial.rules.spectrum import Spectrum
from wavedial.rules.standing import HouseRules, ModeId, Standing, Team

Phase = Literal["clue", "dial", "call", "reveal", "stalled", "over"]
ShortageCode = Literal["need_players", "need_teammates", "need_person", "too_many_players"]
SeatAction = Literal[
    "choose", "peek", "clue", "place", "mark", "lock", "lean", "call", "cancel", "challenge", "give_up",
    "chat", "react", "rename", "set_team", "leave",
]  # fmt: skip
DeviceAction = Literal[
    "join", "claim", "next", "configure", "use_pack", "ban", "shuffle", "start", "end_game", "open_lobby",
    "add_computer", "rename", "set_team", "remove", "make_host", "answer_claim", "pause", "redo", "skip", "move_on",
    "play_on", "delete_room",
]  # fmt: skip
NoticeCode = Literal[
    "new_host", "seat_handed", "target_redrawn", "removed", "left", "joined", "redo", "skipped", "voided", "moved_on",
    "played_on", "shuffled", "paused", "resumed", "ended", "cancelled", "clue_time_up", "dial_time_up", "call_time_up",
    "idle_pause", "computer_stumped",
]  # fmt: skip


class Shortage(Struct, frozen=True):
    """Why the people present cannot play the mode."""

    code: ShortageCode
    count: int = 0
    team: Team | None = None


class Computers(Struct, frozen=True):
    """What this server's computer players can do in this room."""

    guess: bool
    know_packs: bool
    """Whether they have clues for the room's packs. If not, they bring English cards of their own."""


class RoomView(Struct, frozen=True):
    settings: Settings
    custom_cards: int
    """How many the room's own pack has."""
    banned: tuple[Spectrum, ...]
    shortage: Shortage | None
    computers: Computers
    watchers: int


class SeatView(Struct, frozen=True):
    id: str
    name: str
    team: Team
    online: bool
    host: bool
    computer: bool
    waiting: bool
    """Joined during this turn, and plays from the next."""


class GameView(Struct, frozen=True):
    id: int
    mode: ModeId
    rules: HouseRules
    standing: Standing
    played: int
    ended_early: bool
    departed: dict[str, str]
    """The names of players who took part and have left."""


class Writer(Struct, frozen=True):
    seat: str
    done: int
    total: int


class TurnView(Struct, frozen=True):
    id: int
    phase: Phase
    psychic: str | None = None
    team: Team | None = None
    spectrum: Spectrum | None = None
    clue: str | None = None
    needle: int | None = None
    markers: dict[str, int] = {}
    leanings: dict[str, Direction] = {}
    call: Direction | None = None
    committing: str | None = None
    """Who began the countdown to a lock or a call."""
    challenger: str | None = None
    guessers: int = 0
    locked_count: int = 0
    holdouts: tuple[str, ...] = ()
    """Who has yet to lock their own needle, once they are few."""
    writers: tuple[Writer, ...] = ()
    waiting_clues: int = 0
    next_psychic: str | None = None


class Reveal(Struct, frozen=True):
    """A finished turn."""

    turn: int
    psychic: str
    team: Team | None
    spectrum: Spectrum
    clue: str
    target: int
    dial: int | None
    dials: dict[str, int]
    call: Direction | None
    wedge_points: int | None
    """The number on the wedge under the shared needle, which is not always what it scores."""
    points: dict[str, int]


class ClockView(Struct, frozen=True):
    """Milliseconds as of sending, so that no two clocks need agree."""

    length: int | None
    remaining: int | None
    running: bool
    paused: bool
    countdown: int | None


class ChatLine(Struct, frozen=True):
    id: int
    seat: str
    name: str
    text: str


class Notice(Struct, frozen=True):
    id: int
    code: NoticeCode
    name: str = ""


class Draft(Struct, frozen=True):
    """A clue that a seat has yet to give. Its target comes only as the reply to a peek."""

    turn: int
    card: tuple[Spectrum, ...]
    spectrum: Spectrum | None
    must_type: bool


class OwnSeat(Struct, frozen=True):
    id: str
    actions: tuple[SeatAction, ...]
    draft: Draft | None
    needle: int | None
    locked: bool


class ClaimView(Struct, frozen=True):
    id: int
    seat: str


class You(Struct, frozen=True):
    code: str | None
    watch_key: str
    host: bool = False
    actions: tuple[DeviceAction, ...] = ()
    seats: tuple[OwnSeat, ...] = ()
    claims: tuple[ClaimView, ...] = ()
    """For the host, all who ask for a seat. For anyone else, their own request."""


class PublicView(Struct, frozen=True):
    room: RoomView
    seats: tuple[SeatView, ...]
    game: GameView | None
    turn: TurnView | None
    reveal: Reveal | None
    notices: tuple[Notice, ...]


class View(PublicView, frozen=True):
    """A `view` frame holds those of these parts that changed since the last one on its socket."""

    chat: tuple[ChatLine, ...]
    clock: ClockView | None
    you: You
