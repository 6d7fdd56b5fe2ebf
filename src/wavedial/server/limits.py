"""Limits on one network address. Each leaves room for 200 people behind it."""

from wavedial.live.rate import Rate

SOCKETS_PER_ADDRESS = 2000
NEW_SOCKETS = Rate(50, 2000)
NEW_ROOMS = Rate(0.2, 240)
WRONG_CODES = Rate(0.5, 400)
CARD_UPLOADS = Rate(2, 240)
GREETING_SECONDS = 10
HEARTBEAT_SECONDS = 20
JSON_BYTES = 4096
BODY_SECONDS = 120
IDLE_CONNECTION_SECONDS = 130
