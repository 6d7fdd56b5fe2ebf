"""Which cards a room plays with, and dealing one to a Psychic."""

from msgspec.structs import replace

from wavedial.cards.deck import Pool, deal
from wavedial.protocol.settings import CUSTOM_PACK
from wavedial.rooms.model.context import Context, Library, pool_of
from wavedial.rooms.model.game import GuestCard, Turn
from wavedial.rooms.model.room import Room, Seat
from wavedial.rooms.play.scene import Scene
from wavedial.rules.spectrum import Spectrum, fingerprint

GUEST_CARDS_LAST_MS = 12 * 3_600_000


def usual_pack(library: Library, language: str) -> str:
    return f"classic-{language}" if f"classic-{language}" in library.packs else "classic"


def tonights_cards(room: Room, context: Context) -> tuple[GuestCard, ...]:
    since = context.now - GUEST_CARDS_LAST_MS
    return tuple(card for card in room.guest_cards if card.written_at > since and card.spectrum not in room.banned)


def written_sides(room: Room, context: Context, card: tuple[Spectrum, ...]) -> tuple[GuestCard, ...]:
    return tuple(written for written in tonights_cards(room, context) if written.dealt and written.spectrum in card)


def returned_to_deck(room: Room) -> Room:
    """Between games, the sides that nobody picked count as unseen again."""
    passed_over = set(room.passed_over)
    return replace(room, seen=tuple(key for key in room.seen if key not in passed_over), passed_over=())


def chosen_pool(room: Room, context: Context) -> Pool:
    """The room's packs, less what it has banned."""
    pools = context.library.pools | {CUSTOM_PACK: context.custom_pool}
    pool: dict[int, Spectrum] = {}
    for pack in room.settings.packs:
        pool |= pools.get(pack, {})
    return _unbanned(pool, room)


def language_of(room: Room, context: Context, spectrum: Spectrum) -> str:
    """That of the spectrum's pack. What guests write is taken to be in the room's."""
    library, key = context.library, fingerprint(spectrum.left, spectrum.right)
    if room.custom_pack and CUSTOM_PACK in room.settings.packs and key in context.custom_pool:
        return room.custom_pack.language
    packs = (
        library.packs[pack] for pack in (*room.settings.packs, *library.packs) if key in library.pools.get(pack, ())
    )
    return next((pack.language for pack in packs), room.settings.language)


def with_standby_pack(scene: Scene) -> Room:
    """If computers have no clues for the room's packs, it gets one that they have some for, and all are told."""
    room, pack = scene.room, scene.standby_pack
    if not pack:
        return room
    return replace(room, settings=replace(room.settings, packs=(*room.settings.packs, pack))).announcing("pack_added")


def new_turn(room: Room, context: Context, psychic: Seat, *, banked_only: bool = False) -> tuple[Room, Turn]:
    if psychic.computer:  # It may be owed a card in place of one that was dealt before the packs changed.
        room = with_standby_pack(Scene(room, context))
    card, seen = deal(pool_for(room, context, psychic, banked_only), room.seen, context.rng)
    room, turn_id = replace(room, seen=seen).with_new_id()
    team = psychic.team if room.playing.teams and psychic.id != room.playing.presenter else None
    turn = Turn(turn_id, psychic.id, team, card, written=written_sides(room, context, card))
    return room.with_seat(replace(psychic, rank=turn_id)), turn


def pool_for(room: Room, context: Context, psychic: Seat, banked_only: bool = False) -> Pool:
    library = context.library
    # An operator can take away a pack that a stored room was playing with.
    standby = library.pools.get(usual_pack(library, room.settings.language)) or next(iter(library.pools.values()))
    pool = chosen_pool(room, context) or _unbanned(standby, room) or standby
    if not psychic.computer:
        return _guests_first(room, context, pool) if room.guest_cards else pool
    banked = {key: spectrum for key, spectrum in pool.items() if key in library.bank_pool}
    if not banked and library.computers_improvise and not banked_only:
        return pool
    return banked or _last_resort(room, library) or pool


def _last_resort(room: Room, library: Library) -> Pool:
    """For a computer that was to improvise and could not."""
    keys = (key for pack in library.banked_packs(room.settings.language) for key in sorted(library.banked_in[pack]))
    return _unbanned({key: library.bank_pool[key] for key in keys}, room)


def _guests_first(room: Room, context: Context, pool: Pool) -> Pool:
    """A few cards would be lost among hundreds, so those that guests wrote are dealt before any other."""
    seen = set(room.seen)
    written = pool_of(tuple(card.spectrum for card in tonights_cards(room, context) if card.dealt))
    fresh = {key: spectrum for key, spectrum in written.items() if key not in seen}
    if len(fresh) == 1 and (others := [key for key in pool if key not in seen]):
        other_side = context.rng.choice(others)
        fresh[other_side] = pool[other_side]
    return fresh or pool


def _unbanned(pool: Pool, room: Room) -> Pool:
    banned = pool_of(room.banned)
    return {key: spectrum for key, spectrum in pool.items() if key not in banned} if banned else pool
