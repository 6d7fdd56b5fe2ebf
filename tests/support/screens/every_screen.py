"""Every screen, sheet and phase, with the longest names, clues and cards, in any interface language.

Each leg is a generator that takes a `StagedRoom` on a `patient_server()` and a `Screen`, and yields a name whenever
that screen has settled on something new.
"""

import json
import re
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.support.staged_room import far_from

LOCALES = Path(__file__).parents[3] / "web" / "src" / "i18n" / "locales"
NAMES = ["Wolfeschlegelsteinhausen", "Maximiliana Wollstonecra", "عبدالرحمن بن محمد الكاتب", "MWMWMWMWMWMWMWMWMWMWMWMW"]
NAMES += [f"Guest of great honour {number}" for number in range(10, 30)]
CLUE = "Grandmother’s overwhelmingly marmalade-flavoured wedding cake, remembered warmly by the whole family"
# Fixed, so that no lucky draw hides a fault, and with ends as long as a card can have.
END = "Something that you would happily explain to a stranger on a very long train ride"
CARDS = [(END, "Incomprehensibilities"), ("Uncharacteristically overenthusiastic", END)]
assert (len(CLUE), len(END)) == (100, 80)
assert {len(name) for name in NAMES} == {24}


@cache
def catalogue(language):
    parts = (json.loads(path.read_text(encoding="utf-8")) for path in (LOCALES / language).iterdir())
    return {key: message for part in parts for key, message in part.items()}


def words(screen, key):
    """Matches that message in the page's language, whatever fills its blanks."""
    # A page says that it is English until its own words have come, and draws nothing before that.
    screen.page.locator("#app > *").first.wait_for(state="attached")
    language = screen.page.evaluate("document.documentElement.lang")
    message = catalogue(language)[key]
    parts = re.split(r"\{\w+\}|\s", message)
    return re.compile("^" + ".*".join(re.escape(part).replace("/", r"\/") for part in parts))


def press(screen, key):
    """In the topmost dialog, if there is one."""
    screen.page.locator("#app, dialog[open]").last.get_by_role("button", name=words(screen, key)).first.click()


def shows(screen, selector):
    expect(screen.page.locator(selector).first).to_be_visible()


def close(screen):
    dialogs = screen.page.locator("dialog[open]")
    count = dialogs.count()
    screen.page.keyboard.press("Escape")
    expect(screen.page.locator("dialog")).to_have_count(count - 1)


def sheet(screen, name, key, ready=".sheet-body"):
    """Opens it, stops on each of its tabs, and closes it."""
    press(screen, key)
    shows(screen, f"dialog {ready}")
    tabs = screen.page.locator("dialog > .segments input").all()
    if not tabs:
        yield name
    for number, tab in enumerate(tabs, 1):
        tab.check()
        yield f"{name}, tab {number}"
    close(screen)


def start(staged, mode, *first_psychics, **settings):
    staged.use_cards(CARDS)
    staged.start(mode, *first_psychics, **settings)


def outside(staged, screen):
    """Before there is a seat."""
    screen.page.goto(staged.url)
    shows(screen, ".home")
    yield "home"
    yield from sheet(screen, "the first screen's menu", "menu.title")
    yield from sheet(screen, "how to play", "how.title")
    press(screen, "how.title")
    for step in ("dial.lock", "how.next"):
        shows(screen, ".practice")
        press(screen, step)
        yield f"practice after {step}"
    close(screen)
    press(screen, "home.start")
    screen.page.locator("summary").click()
    yield "ways to play"
    yield from sheet(screen, "names for one device", "home.phone", ".name-row")
    screen.page.goto(f"{staged.url}/r/NO-SUCH-ROOM")
    shows(screen, "[role=alert]")
    yield "unknown room"

    host, *_ = staged.join(*NAMES[:8])
    screen.page.goto(staged.link)
    screen.page.locator(".field").fill(NAMES[0])
    press(screen, "join.submit")
    shows(screen, "[role=alert]")
    yield "join, with a name that is taken"
    press(screen, "claim.ask")
    shows(screen, ".middle > [role=status]")
    host.do("configure", locked=True)
    expect(screen.page.get_by_role("button", name=words(screen, "knock.submit"))).to_be_visible()
    yield "locked room, asking for a seat"
    for player in staged.players[:4]:
        player.go_away()
    shows(screen, ".join-note small")
    yield "asking for a seat while the host and others are away"


def lobby(staged, screen):
    host, guest, *_ = staged.join(*NAMES[:3])
    staged.show(host, screen)
    shows(screen, ".qr svg")
    yield "lobby, short of players"
    host.do("add_computer")
    guest.do("chat", text=CLUE * 3)
    shows(screen, ".badge")
    yield "lobby, ready"
    screen.page.locator(".mode-choice .row").click()
    shows(screen, ".suits")
    yield "modes"
    press(screen, "lobby.more_modes")
    yield "every mode"
    close(screen)
    host.do("configure", goal=9)
    yield from sheet(screen, "house rules", "rules.title", ".goal select")
    yield from sheet(screen, "cards", "cards.title")
    screen.page.locator("button.reach").click()
    shows(screen, ".command")
    yield "who can join"
    close(screen)
    yield from sheet(screen, "add a player", "players.add")
    press(screen, "menu.title")
    screen.page.locator("dialog summary").click()
    yield "menu in the lobby, unfolded"
    press(screen, "menu.on_tv")
    shows(screen, "dialog a.button")
    yield "ways to a TV"
    close(screen)
    screen.page.locator(".top-bar .badge").click()
    shows(screen, ".chat-log p")
    yield "chat"
    close(screen)
    screen.page.locator("button.seat", has_text=NAMES[1]).click()
    shows(screen, ".sheet-body")
    yield "a player"
    press(screen, "players.remove")
    shows(screen, ".question")
    yield "confirmation"
    close(screen)
    close(screen)
    staged.connect().do("claim", seat=guest.seat)
    shows(screen, ".claim")
    yield "a request for a seat"
    host.do("make_host", seat=guest.seat)
    shows(screen, ".mode-name")
    yield "lobby, as a guest"
    staged.server.kill()
    shows(screen, ".spinner")
    yield "reconnecting"
    staged.server.start()


def teams(staged, screen):
    """The host is Psychic, then a caller, then the guesser."""
    host, ben, chidi, dee = staged.join(*NAMES[:4])
    start(staged, "teams", host, ben, goal=9, clue_seconds=600, dial_seconds=600, call_seconds=600)
    staged.show(host, screen)
    shows(screen, ".sides")
    yield "choosing a side"
    screen.pick_side()
    shows(screen, ".controls .main")
    yield "screen closed"
    press(screen, "psychic.open")
    screen.page.locator(".clue-form .field").fill(f"{CLUE[:97]} 73")
    shows(screen, ".remarked")
    yield "writing a clue"
    press(screen, "psychic.give")
    shows(screen, ".question")
    yield "referee's question"
    close(screen)
    target = host.do("peek")["target"]
    host.do("clue", text=CLUE)
    screen.reach("dial")
    yield "silent Psychic"
    ben.when_able("challenge")
    shows(screen, ".controls .pair")
    yield "ruling on a challenge"
    host.when_able("play_on")
    chidi.when_able("lock", at=far_from(target))
    screen.reach("call")
    yield "waiting for the call"
    ben.when_able("call", direction="left" if target < far_from(target) else "right")
    host.do("move_on")
    shows(screen, ".controls .main")
    yield "a miss"

    staged.next_turn()
    screen.reach("clue")
    yield "waiting for a clue"
    dee.when_able("lock", at=ben.give_clue(CLUE))
    chidi.when_able("lean", direction="left")
    shows(screen, ".leaners .avatar")
    press(screen, "call.right")
    shows(screen, "[aria-pressed=true]")
    yield "calling"
    chidi.do("call", direction="left")
    shows(screen, ".countdown")
    yield "countdown"
    host.do("move_on")
    staged.next_turn()

    target = chidi.give_clue(CLUE)
    host.do("pause", paused=True)
    screen.until(lambda view: view["clock"]["paused"])
    yield "dialling, paused"
    yield from sheet(screen, "menu in a game", "menu.title", ".turns")
    press(screen, "menu.title")
    screen.page.locator("dialog summary").click()
    yield "the host's rescues"
    close(screen)
    host.do("lock", at=target)
    host.do("move_on")
    shows(screen, ".twist")
    yield "catch-up"
    staged.next_turn()
    chidi.do("leave")
    shows(screen, ".controls .pair")
    yield "a team is short"
    host.do("end_game")
    shows(screen, ".results .turns")
    yield "results of a game cut short"


def one_device(staged, screen):
    (couple,) = staged.join(NAMES[0])
    couple.do("join", name=NAMES[3])
    start(staged, "coop")
    staged.show(couple, screen)
    shows(screen, ".controls .main")
    yield "pass the device"
    press(screen, "psychic.have_it")
    screen.pick_side()
    shows(screen, ".hold")
    yield "hold to peek"
    with screen.holding(words(screen, "psychic.hold")):
        shows(screen, ".target")
    press(screen, "psychic.type")
    shows(screen, ".clue-form .field")
    yield "typing on a shared device"
    target = couple.do("peek")["target"]
    couple.do("clue", text="")
    screen.reach("dial")
    yield "a spoken clue"
    couple.do("lock", seat=couple.view["you"]["seats"][1]["id"], at=target)
    shows(screen, ".twist")
    yield "bonus card"


def sync(staged, screen):
    host, *others = staged.join(*NAMES[:12])
    start(staged, "sync")
    staged.show(host, screen)
    shows(screen, ".sides")
    yield "a first card in All at once"
    host.give_clue(CLUE)
    target = others[0].give_clue(CLUE)
    shows(screen, ".writers")
    yield "twelve writers"
    host.do("move_on")
    if host.view["turn"]["psychic"] == host.seat:
        host.do("skip")
    others[1].until(lambda view: view["turn"]["psychic"] == others[0].seat)
    others[1].when_able("mark", at=0)
    shows(screen, ".marker")
    yield "dialling together"
    host.do("place", at=target)
    host.do("configure", dial_seconds=1)
    shows(screen, ".revealing")
    shows(screen, ".controls .main")
    yield "a reveal in All at once"


def crowd(staged, screen):
    psychic, own, *others = staged.join(*NAMES)
    staged.show(own, screen)
    for game in ("first", "second"):
        start(staged, "crowd", rounds=1)
        if game == "second":
            press(screen, "reveal.results")
            press(screen, "recap.to_game")
        target = psychic.give_clue(CLUE)
        screen.reach("dial")
        if game == "first":
            yield "a needle of your own"
        own.when_able("lock", at=far_from(target))
        expect(screen.page.get_by_role("slider")).to_have_count(0)
        if game == "first":
            yield "locked in"
        for player in others:
            player.when_able("lock", at=target)
        shows(screen, ".leaders")
        if game == "first":
            yield "a crowd's reveal"
    expect(screen.page.locator(".headline h1")).to_contain_text(NAMES[2])
    yield "the winners, over the last reveal"
    press(screen, "reveal.results")
    shows(screen, ".results .leaders")
    yield "results with a leaderboard"


def name_teams(host):
    for team, name in zip(host.view["room"]["teams"], NAMES[:4], strict=False):
        host.do("name_team", team=team["id"], name=name)


def rivals(staged, screen):
    host, *_ = staged.join(NAMES[0])
    host.do("configure", mode="rivals", teams=6)
    host.do("set_team", team="sun")
    psychic, *others = staged.join(*NAMES[1:18])
    name_teams(host)
    staged.show(host, screen)
    shows(screen, ".team-count")
    yield "a lobby with six teams"
    staged.use_cards(CARDS)
    host.do("configure", first_team="moon", first_psychics=[psychic.seat], laps=1)
    host.do("start")
    target = psychic.give_clue(CLUE)
    others[4].when_able("mark", at=0)
    shows(screen, ".marker")
    yield "a team's hidden needle"
    for player in others[:5]:
        player.when_able("place", at=target)
    host.do("move_on")
    shows(screen, ".leaders")
    yield "six teams' reveal"
    host.do("end_game")
    shows(screen, ".team-points")
    yield "results of Rivals"


def write_a_line(players):
    for player in players:
        player.when_able("clue", text=CLUE[:50] if player is players[0] else "Soup")


def lineup(staged, screen):
    host, *others = staged.join(*NAMES[:12])
    start(staged, "lineup", lineup_rounds=1, dial_seconds=600)
    staged.show(host, screen)
    write_a_line(staged.players)
    shows(screen, ".clues")
    yield "twelve clues to arrange"
    others[0].when_able("lock_order", order=[clue["id"] for clue in screen.view["turn"]["line"]])
    shows(screen, ".countdown")
    yield "locking the order"
    host.do("move_on")
    shows(screen, ".controls .main")
    yield "twelve clues revealed"
    press(screen, "reveal.results")
    shows(screen, ".results .turns")
    yield "results of a Line-up"


PHONE_LEGS = (outside, lobby, teams, one_device, sync, crowd, rivals, lineup)
