"""Sizes that both ends of the wire know. The client's copy is generated from these."""

NAME_LENGTH = 24
CLUE_LENGTH = 100
CHAT_LENGTH = 300
ROOM_NAME_LENGTH = 24
SEATS = 200
COMPUTERS = 8
BANNED_CARDS = 500
TURNS_PER_GAME = 200
FRAME_BYTES = 8192
