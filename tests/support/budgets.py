"""How many bytes a browser may be sent."""

FIRST_SCREEN_BYTES, LOBBY_BYTES, ALL_BYTES = 45_000, 55_000, 110_000
