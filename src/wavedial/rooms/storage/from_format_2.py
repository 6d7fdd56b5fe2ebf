"""From format 2 of a stored room to format 3, which has members, and finished games as values of their own."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress

from wavedial.rooms.storage.from_format_1 import Json

_KEPT = (
    "code used_at owner host recovery settings declined last_first custom_pack banned seen passed_over heard chat "
    "notices applied"
)
_TEAMS = ("sun", "moon", "comet", "star", "cloud", "bolt")


def upgrade(old: Json, pages: Mapping[str, bytes | None]) -> Json:
    members, games = _members(old), _past_games(old, pages)
    tallied = _tallied_only(old, games)
    removed = [
        {"id": number, "device": removal["device"]}
        for number, removal in enumerate(old.get("removed", ()), len(members) + 1)
    ]
    return {name: old[name] for name in _KEPT.split() if name in old} | {
        "alias": old["watch_key"],
        # Everybody was given the one key, so it is good only until somebody is removed.
        "makers_key": None if removed else "",
        "members": members,
        "last_member": len(members) + len(removed),
        "removed": removed,
        "claims": old.get("claims", []),
        "seats": _seats(old),
        "team_names": _team_names(old, old),
        "guest_cards": _guest_cards(old),
        "game": _game(old) if old.get("game") else None,
        "past": [game["id"] for game in (*tallied, *games)],
        "to_store": [*tallied, *games],
        "to_erase": old.get("erased", []),
        "last_id": old.get("last_id", 0) + len(tallied),
    }


def _members(old: Json) -> Json:
    people = [seat for seat in old.get("seats", {}).values() if not seat.get("computer")]
    former, displays, shut_out = (
        old.get("former", {}),
        old.get("displays", []),
        [one["device"] for one in old.get("removed", ())],
    )
    devices = [old.get("owner"), old.get("host"), *(seat["device"] for seat in people), *displays]
    devices += [device for device in former.values() if not device.startswith("computer:")]
    members = {}
    for number, device in enumerate(dict.fromkeys(one for one in devices if one and one not in shut_out), 1):
        lines = [seat.get("chat_from", 0) for seat in people if seat["device"] == device]
        members[device] = {
            "id": number,
            "key": hashlib.sha256(f"{device} {old['watch_key']}".encode()).hexdigest()[:16],
            "chat_from": 0 if device == old.get("owner") else min(lines, default=old.get("last_id", 0)),
            "display": device in displays,
            "former": [seat for seat, holder in former.items() if holder == device],
        }
    return members


def _seats(old: Json) -> Json:
    owner = old.get("owner")
    set_aside = [seat["id"] for seat in (old.get("set_aside") or {}).get("seats", ()) if seat["device"] == owner]
    return {
        key: seat
        | {"owners": seat["device"] == owner or key in set_aside, "lent": key in set_aside and seat["device"] != owner}
        for key, seat in old.get("seats", {}).items()
    }


def _team_names(kept: Json, old: Json) -> Json:
    """Whether the owner typed one is known only while their seat stands."""
    seats, names = old.get("seats", {}), {}
    for team, text in kept.get("team_names", {}).items():
        author = kept.get("team_namers", {}).get(team, "")
        approved = not author or seats.get(author, {}).get("device") == old.get("owner")
        names[team] = {"text": text, "author": author, "approved": approved}
    return names


def _guest_cards(old: Json) -> list[Json]:
    return [card | {"approved": card["dealt"] and _approves(old)} for card in old.get("guest_cards", ())]


def _approves(old: Json) -> bool:
    """Nothing says what was approved. A room that asks for approval is taken to have since it gave names."""
    return bool(old.get("settings", {}).get("approve_clues"))


def _game(old: Json) -> Json:
    game: Json = old["game"]
    phases = [dict(phase) for phase in game["phases"]]
    present, cards = phases[-1], _guest_cards(old)
    for phase in phases[1:]:
        phase |= {"needle": phases[0].get("needle", 500)} if phase["step"] == "call" else {}
    turns = [
        turn | {"approved": _approves(old), "written": [card for card in cards if card["spectrum"] in turn["card"]]}
        for turn in game.get("turns", ())
    ]
    history, people = _history(old, old), _people(old)
    if turns and present["step"] in ("reveal", "over"):
        shown = history[-1]["clues"]
        for clue in shown:
            clue["turn"] = next(turn["id"] for turn in turns if turn["psychic"] == clue["author"])
        for turn in turns[: len(shown)]:
            turn |= {"card": [], "spectrum": None, "target": None, "written": [], "clue": ""}
    return game | {
        "phases": phases,
        "turns": turns,
        "round": present.get("id", game["id"]),
        "history": history,
        "people": people,
        "countdowns": {"all": present["countdown"]} if present.get("countdown") else present.get("countdowns", {}),
        "team_names": _team_names(old, old) if present["step"] == "over" else {},
        "given_names": present["step"] == "over" and _had_given_names(old, game),
    }


def _history(kept: Json, old: Json) -> list[Json]:
    cards, turns = _guest_cards(old), []
    for turn in kept["game"].get("history", ()):
        approved = _approves(old) and turn["turn"] > old.get("names_given_at", 0)
        spectrum, line = turn["spectrum"], turn.get("line") or ()
        author = next((card["seat"] for card in cards if card["spectrum"] == spectrum), None)
        words = author and {"text": f"{spectrum['left']} / {spectrum['right']}", "author": author, "approved": approved}
        clues = [
            {
                "text": clue["clue"],
                "author": clue["seat"],
                "approved": approved,
                "turn": turn["turn"],
                "target": clue["target"],
                "applause": clue.get("applause", []),
            }
            for clue in line or [turn | {"seat": turn["psychic"]}]
        ]
        shape = "line" if line else "side_needles" if turn.get("dial") is None else "shared_needle"
        added = {"shape": shape, "id": turn["turn"], "card_words": words, "clues": clues}
        turns.append({"guessers": [], "call": None, "dials": {}} | turn | added | {"wedge_points": _wedge(kept, turn)})
    return turns


def _wedge(kept: Json, turn: Json) -> int:
    if turn.get("dial") is None:
        return 0
    twice, width = 2 * abs(turn["dial"] - turn["target"]), kept["game"]["rules"].get("wedge", 44)
    return 4 if twice <= width else 3 if twice <= 3 * width else 2 if twice <= 5 * width else 0


def _people(kept: Json) -> Json:
    """Format 2 had only the seats as they were later. The turns say who played and for whom, as far as they can."""
    game, seats = kept["game"], kept.get("seats", {})
    teams: Json = {}
    named, names_everyone = set[str](), True
    for turn in game.get("history", ()):
        sharers = [turn["psychic"], *turn.get("guessers", ())] if turn.get("psychic") else []
        teams |= dict.fromkeys(sharers, turn.get("team"))
        named |= {*sharers, *turn.get("dials", ()), *(placed["seat"] for placed in turn.get("line", ()))}
        by_seat = turn.get("dial") is None and not game["teams"]
        names_everyone = names_everyone and bool(by_seat or turn.get("guessers"))
    heard_from = names_everyone and set(game["teams"]) <= set(teams.values())
    people = {
        seat: [name, teams.get(seat), None, None, False, True, seat in kept.get("erased", ())]
        for seat, name in game.get("departed", {}).items()
    }
    for key, seat in seats.items():
        team = (teams.get(key) or seat["team"]) if game["teams"] and key != game.get("presenter") else None
        if key in named or (game.get("history") and not heard_from):
            people[key] = [
                seat["name"],
                team,
                seat.get("face", 0),
                seat.get("colour", 0),
                seat.get("computer", False),
                True,
            ]
    return people | {seat: ["", teams.get(seat), None, None, False, True] for seat in named - {*people, *_TEAMS}}


def _past_games(old: Json, pages: Mapping[str, bytes | None]) -> list[Json]:
    """Each was stored as a room of its own. One that cannot be read was left out then too."""
    games = []
    for number in old.get("past", ()):
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            kept = json.loads(pages[str(number)] or b"")["room"]
            game = kept["game"]
            games.append(
                {name: game[name] for name in ("id", "mode", "rules", "teams", "standing")}
                | {
                    "team_names": _team_names(kept, old),
                    "people": _people(kept),
                    "presenter": game.get("presenter"),
                    "given_names": _had_given_names(old, game),
                    "turns": _history(kept, old),
                    "ended_at": game.get("ended_at", 0),
                }
            )
    return games


def _had_given_names(old: Json, game: Json) -> bool:
    return bool(old.get("settings", {}).get("given_names") and game["id"] > old.get("names_given_at", 0))


def _tallied_only(old: Json, games: list[Json]) -> list[Json]:
    """The tally's latest results are those of the games that were kept whole. Any before them have no turns."""
    tally, in_hand = list(old.get("tally", ())), old.get("game") or {}
    if in_hand.get("history") and not in_hand.get("among_strangers"):
        games = [*games, in_hand]
    for game in reversed([game for game in games if game["standing"].get("over")]):
        modes = [result["mode"] for result in tally]
        if game["mode"] in modes:
            del tally[len(modes) - 1 - modes[::-1].index(game["mode"])]
    return [_from_result(old, result, number) for number, result in enumerate(tally, old.get("last_id", 0) + 1)]


def _from_result(old: Json, result: Json, number: int) -> Json:
    team, (best, *rest) = result["team"], result["scores"] or [0]
    winners = {
        seat or f"{number}-{at}": name
        for at, (seat, name) in enumerate(zip(result["seats"], result["winners"], strict=True))
    }
    if result["mode"] in ("coop", "sync", "lineup"):
        scores, won = {"all": best}, ["all"] if winners else []
    else:
        won = [team] if team else list(winners)
        scores = dict.fromkeys(won or ["first"], best) | ({"second": rest[0]} if rest and len(won) < 2 else {})
    seats = old.get("seats", {})
    looks = {seat: [seats.get(seat, {}).get(trait) for trait in ("face", "colour", "computer")] for seat in winners}
    return {
        "id": number,
        "mode": result["mode"],
        "rules": {},
        "teams": _TEAMS[: max(_TEAMS.index(team) + 1, 2)] if team else [],
        "team_names": {},
        "people": {seat: [name, team, *looks[seat][:2], bool(looks[seat][2]), True] for seat, name in winners.items()},
        "presenter": None,
        "given_names": False,
        "turns": [],
        "standing": {
            "scores": scores,
            "possible": result["possible"],
            "tier": result["tier"],
            "over": True,
            "winners": won,
        },
        "ended_at": 0,
    }
