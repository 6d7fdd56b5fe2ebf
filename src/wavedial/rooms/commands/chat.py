"""The room's chat."""

from msgspec.structs import replace

from wavedial.protocol import commands
from wavedial.protocol.limits import CHAT_LENGTH
from wavedial.protocol.refusals import RefusalError
from wavedial.protocol.views import ChatLine
from wavedial.rooms.model.room import Room
from wavedial.rooms.phases.table import Table
from wavedial.rooms.words.safety import polite
from wavedial.rooms.words.text import clean

CHAT_KEPT = 40


def chat(table: Table, device: str, command: commands.Chat) -> Room:
    text = polite(table.room.settings, clean(command.text, CHAT_LENGTH))
    if not text:
        raise RefusalError("text_empty")
    room, line_id = table.room.with_new_id()
    line = ChatLine(line_id, command.seat, table.seat(command.seat).name, text, table.context.now)
    return replace(room, chat=(*room.chat, line)[-CHAT_KEPT:])


def delete_chat(table: Table, device: str, command: commands.DeleteChat) -> Room:
    return replace(table.room, chat=tuple(line for line in table.room.chat if line.id != command.line))
