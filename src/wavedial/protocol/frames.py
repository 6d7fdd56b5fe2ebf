"""Everything else on the socket: the greeting, questions, passing signals and the server's frames."""

import json
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from wavedial.protocol.commands import Counter, GameCommand, Message, PlayerCommand, Request, RoomCommand, TurnMove
from wavedial.protocol.recap import Memory, Story
from wavedial.protocol.refusals import RefusalCode, RefusalError
from wavedial.protocol.settings import SeatId, Token
from wavedial.rules.dial import Position
from wavedial.rules.spectrum import Spectrum

Reaction = Literal["👍", "👎", "😂", "🤔", "😱", "🎉"]


class Hello(Message, frozen=True):
    room: Annotated[str, Meta(max_length=300)]
    token: Token
    tab: Annotated[str, Meta(min_length=1, max_length=24)]
    seat_changes: bool = False
    """Asks for the seats that changed in place of all of them, where that says as much."""


class Watch(Message, frozen=True):
    key: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]
    seat_changes: bool = False


class Peek(Request, frozen=True):
    seat: SeatId
    turn: Counter


class Review(Request, frozen=True):
    """Ask the referee about a clue before giving it."""

    seat: SeatId
    turn: Counter
    text: str


class Example(Request, frozen=True):
    """Ask how others have given clues."""

    seat: SeatId
    turn: Counter


class Recap(Request, frozen=True):
    game: Counter | None = None
    """By default, the one in hand."""


class Recall(Request, frozen=True):
    """Ask what the room remembers of its past games."""


class Drag(Message, frozen=True):
    """The needle in mid-move. Relayed as it came, and never stored."""

    seat: SeatId
    turn: Counter
    at: Position


class React(Message, frozen=True):
    seat: SeatId
    emoji: Reaction


class Ping(Message, frozen=True): ...


class Pong(Message, frozen=True): ...


Reach = Literal["machine", "network", "anyone"]


class Invite(Message, frozen=True):
    """The link to pass on. It comes in the welcome, and on its own whenever it changes."""

    invite_base: str | None
    """Where guests reach this server, if not at the address that this client used."""
    reach: Reach
    """Who can use the link."""
    invite_choices: tuple[str, ...]
    """Other bases to try, for the server's own machine when its address on the network is in doubt."""
    lasting: bool
    """False for a quick tunnel's link, which ends with the tunnel."""
    tunnel: Literal["opening", "up", "interrupted"] | None
    """The state of the one that `--share` asked for. An interrupted link may come back as it was."""


class Welcome(Invite, frozen=True):
    build: str


class Remark(Struct, frozen=True):
    code: Literal["card_word", "number", "long", "modifier", "two_ideas"]
    word: str


class PlacedClue(Struct, frozen=True):
    text: str
    at: int


class WorkedExample(Struct, frozen=True):
    spectrum: Spectrum
    """The Psychic's own, or another."""
    clues: tuple[PlacedClue, ...]
    """From left to right."""


class Ack(Message, frozen=True, omit_defaults=True):
    n: int
    target: int | None = None
    remarks: tuple[Remark, ...] | None = None
    example: WorkedExample | None = None
    story: Story | None = None
    memory: Memory | None = None


class Refused(Message, frozen=True):
    n: int | None
    code: RefusalCode


class Goodbye(Message, frozen=True):
    """The last frame on a socket that the server ends on purpose."""

    code: RefusalCode


Question = Peek | Review | Example | Recap | Recall
ClientFrame = Hello | Watch | Drag | React | Ping | Question | PlayerCommand | TurnMove | RoomCommand | GameCommand
ServerFrame = Welcome | Invite | Ack | Refused | Goodbye | Drag | React | Pong

encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(ClientFrame).decode


def decode_frame(data: bytes | str) -> ClientFrame:
    try:
        frame: ClientFrame = _decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise RefusalError("malformed") from None
    return frame


def number_of(data: bytes | str) -> int | None:
    """The number of a request that could not be decoded, so that its sender is not left waiting."""
    try:
        # The standard decoder, since it lets through what msgspec will not, such as half of an emoji.
        return msgspec.convert(json.loads(data)["n"], Counter)
    except (msgspec.DecodeError, ValueError, LookupError, TypeError, RecursionError):
        return None
