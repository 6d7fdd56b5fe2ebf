"""Starting, rescuing and ending a game. Every rescue is announced to all."""

from msgspec.structs import replace

from wavedial.protocol import commands
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms import flow
from wavedial.rooms.dealing import chosen_pool
from wavedial.rooms.permissions import known_seat
from wavedial.rooms.state import Game, Room
from wavedial.rooms.table import Table
from wavedial.rules.modes import MODES
from wavedial.rules.standing import TEAMS, Team, rival


def start(table: Table, device: str, command: commands.Start) -> Room:
    room, context, settings = flow.seat_latecomers(table.room), table.context, table.room.settings
    mode = MODES[command.mode or settings.mode]
    if shortage := table.shortage_for(mode):
        raise RefusalError(shortage.code)
    if not chosen_pool(room, context):
        raise RefusalError("no_cards")
    first = settings.first_team or (rival(room.last_first) if room.last_first else context.rng.choice(TEAMS))
    for team in TEAMS if mode.has_teams else (None,):
        room = _line_up(table, room, team)
    room, game_id = room.with_new_id()
    rules = settings.house_rules
    room = replace(
        room,
        game=Game(game_id, mode.id, rules, first, mode.opening(rules, first)),
        last_first=first if mode.has_teams else room.last_first or first,
        settings=replace(settings, mode=mode.id, first_team=None, first_psychics=()),
    )
    return flow.begin(room, context)


def _line_up(table: Table, room: Room, team: Team | None) -> Room:
    """A first game goes round from a chosen or random player. Later ones carry the rotation on."""
    side = [seat for seat in room.seats.values() if team in (None, seat.team)]
    chosen = next((seat for seat in side if seat.id in room.settings.first_psychics), None)
    if room.last_first:
        return room.with_seat(replace(chosen, rank=min(seat.rank for seat in side) - 1)) if chosen else room
    # A computer that goes first shows a newcomer how a turn is played.
    opener = chosen or next((seat for seat in side if seat.computer), None) or table.context.rng.choice(side)
    index = side.index(opener)
    for rank, seat in enumerate(side[index:] + side[:index], -len(side)):
        room = room.with_seat(replace(seat, rank=rank))
    return room


def shuffle(table: Table, device: str, command: commands.Shuffle) -> Room:
    room, rng = table.room, table.context.rng
    seats, present = list(room.seats.values()), {seat.id for seat in table.present}
    rng.shuffle(seats)
    # Dealt out in this order, each team gets its share of the people who are really here.
    seats.sort(key=lambda seat: (seat.id not in present, seat.computer))
    offset = rng.randrange(len(TEAMS))
    for index, seat in enumerate(seats, offset):
        room = room.with_seat(replace(seat, team=TEAMS[index % len(TEAMS)]))
    if not room.game or room.game.phase == "over":
        return room
    room = room.announcing("shuffled")
    return flow.deal_turn(room, table.context) if room.playing.mid_turn else room


def go_on(table: Table, device: str, command: commands.Next) -> Room:
    game = table.room.playing
    if game.mode.writes_ahead:
        # Keep the order, since everyone was just told whose clue is next.
        return flow.enter(flow.seat_latecomers(table.room).with_game(turns=game.turns[1:]), table.context, "dial")
    return flow.deal_turn(table.room, table.context)


def redo(table: Table, device: str, command: commands.Redo) -> Room:
    room = table.room.announcing("redo")
    psychic = room.seats.get(room.playing.turn.psychic)
    return flow.deal_turn(room, table.context, psychic) if psychic else flow.next_turn(room, table.context)


def skip(table: Table, device: str, command: commands.Skip) -> Room:
    game = table.room.playing
    room = table.room.announcing("skipped" if game.phase == "clue" else "voided", table.room.name_of(game.turn.psychic))
    if command.psychic is None:
        return flow.next_turn(_writing_off_the_awaited(table, room), table.context)
    psychic = known_seat(table, command.psychic)
    if game.mode.writes_ahead or psychic not in table.psychics(game.standing.up):
        raise RefusalError("not_now")
    return flow.deal_turn(room, table.context, psychic)


def _writing_off_the_awaited(table: Table, room: Room) -> Room:
    """If all whom a turn waited for are offline, the next turn must not wait for them again."""
    game = room.playing
    deciders = table.callers if game.phase == "call" else table.guessers
    awaited = [room.seats[game.turn.psychic]] if game.phase == "clue" else list(deciders.values())
    if all(table.gone_since(seat) is not None for seat in awaited):
        for seat in awaited:
            room = room.with_seat(replace(seat, written_off_at=table.context.now))
    return room


def move_on(table: Table, device: str, command: commands.MoveOn) -> Room:
    room = table.room.announcing("moved_on")
    if room.playing.phase == "clue":
        return flow.close_clues(room, table.context)
    # A call that is counting down stands, or a host who knows the target could wipe out a good one.
    return flow.reveal(room, table.context, room.playing.turn.call)


def play_on(table: Table, device: str, command: commands.PlayOn) -> Room:
    room = table.room.with_turn(table.room.playing.turn, challenger=None, ruled_on=True)
    return flow.run_clock(room.announcing("played_on"), table.context)


def pause(table: Table, device: str, command: commands.Pause) -> Room:
    if command.paused == table.room.playing.paused:
        return table.room
    room = table.room.with_game(paused=command.paused, lapses=0)
    return flow.run_clock(room.announcing("paused" if command.paused else "resumed"), table.context)


def end_game(table: Table, device: str, command: commands.EndGame) -> Room:
    return flow.end_early(table.room.announcing("ended"), table.context)


def open_lobby(table: Table, device: str, command: commands.OpenLobby) -> Room:
    return replace(table.room, game=None)
