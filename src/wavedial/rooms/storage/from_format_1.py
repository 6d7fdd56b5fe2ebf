"""From format 1 of a stored room to format 2."""

from typing import Any

Json = dict[str, Any]


def upgrade(room: Json) -> Json:
    return _with_regulars(_into_phases(room))


def _into_phases(room: Json) -> Json:
    """Format 1 named its phase, and kept the state of every phase in the turn."""
    if not (game := room.get("game")):
        return room
    mode, first, phase = game.pop("mode_id"), game.pop("first"), game.pop("phase", "stalled")
    turn = game["turns"][0] if game.get("turns") else {}

    def step(name: str, *fields: str) -> Json:
        return {"step": name} | {field: turn[field] for field in fields if field in turn}

    dial = step("private_dials", "needles", "locked") if mode == "crowd" else step("shared_dial", "needle", "markers")
    guessing = [dial, step("call", "leanings", "call")] if mode == "teams" and phase != "dial" else [dial]
    if "countdown" in turn:
        guessing[-1]["countdown"] = turn["countdown"]
    if phase in ("dial", "call"):
        phases = guessing
    elif phase == "clue":
        phases = [{"step": "write_all", "id": game["id"]} if mode == "sync" else step("clue")]
    else:
        phases = [*guessing, step(phase)] if turn else [step(phase)]
    teams = [first, "moon" if first == "sun" else "sun"] if mode == "teams" else []
    return room | {"game": game | {"mode": mode, "teams": teams, "phases": phases}}


def _with_regulars(room: Json) -> Json:
    """Format 1 knew no strangers and no faces, and kept winners and removed devices without ids."""
    seats = room.get("seats", {})
    ids = {seat["name"]: seat["id"] for seat in seats.values()}
    for seat in seats.values():
        seat |= {"regular": True, "face": int(seat["id"]) % 24, "colour": int(seat["id"]) % 8}
    for result in room.get("tally", ()):
        result["seats"] = [ids.get(name, "") for name in result["winners"]]
    removed = enumerate(room.get("removed", ()))
    return room | {"removed": [{"id": at, "device": device, "name": "", "lasting": True} for at, device in removed]}
