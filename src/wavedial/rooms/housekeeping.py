"""Settings, packs, bans and chat."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from wavedial.protocol import commands
from wavedial.protocol.limits import BANNED_CARDS, CHAT_LENGTH
from wavedial.protocol.refusals import RefusalError
from wavedial.protocol.settings import CUSTOM_PACK
from wavedial.protocol.views import ChatLine
from wavedial.rooms import flow
from wavedial.rooms.dealing import chosen_pool
from wavedial.rooms.state import CustomPack, Room, Seat
from wavedial.rooms.table import Table
from wavedial.rooms.text import clean
from wavedial.rules.spectrum import Spectrum, fingerprint

CHAT_KEPT = 40


def configure(table: Table, device: str, command: commands.Configure) -> Room:
    """House rules and the mode apply from the next game, and everything else at once."""
    named = {name: value for name, value in asdict(command).items() if name != "n" and value is not UNSET}
    changes = {name: value for name, value in named.items() if value != getattr(table.room.settings, name)}
    room = replace(table.room, settings=replace(table.room.settings, **changes))
    if command.packs is not UNSET:
        known = {*table.context.library.packs, *([CUSTOM_PACK] if room.custom_pack else [])}
        if not known.issuperset(command.packs):
            raise RefusalError("unknown_pack")
        _require_cards(table, room)
    if room.game and f"{room.game.phase}_seconds" in changes:
        return flow.enter(room, table.context, room.game.phase)
    return room


def use_pack(table: Table, device: str, command: commands.UsePack) -> Room:
    """A room's first pack of its own takes over. An edit keeps whatever mix the host has chosen since."""
    settings = table.room.settings
    packs = settings.packs if CUSTOM_PACK in settings.packs else (CUSTOM_PACK,)
    pack = CustomPack(command.digest, command.size)
    return replace(table.room, custom_pack=pack, settings=replace(settings, packs=packs))


def ban(table: Table, device: str, command: commands.Ban) -> Room:
    spectrum, context = Spectrum(command.left, command.right), table.context
    others = tuple(other for other in table.room.banned if other != spectrum)
    if not command.banned:
        return replace(table.room, banned=others)
    key = fingerprint(spectrum.left, spectrum.right)
    if not any(pool.get(key) == spectrum for pool in (context.custom_pool, *context.library.pools.values())):
        raise RefusalError("unknown_pack")
    if len(others) >= BANNED_CARDS:
        raise RefusalError("too_many_bans")
    return _require_cards(table, replace(table.room, banned=(*others, spectrum)))


def _require_cards(table: Table, room: Room) -> Room:
    if not chosen_pool(room, table.context):
        raise RefusalError("no_cards")
    return room


def chat(table: Table, seat: Seat, command: commands.Chat) -> Room:
    text = clean(command.text, CHAT_LENGTH)
    if not text:
        raise RefusalError("text_empty")
    room, line_id = table.room.with_new_id()
    return replace(room, chat=(*room.chat, ChatLine(line_id, seat.id, seat.name, text))[-CHAT_KEPT:])
