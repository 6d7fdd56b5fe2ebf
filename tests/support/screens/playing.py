"""Legs for `every_screen.py` in which the screen itself makes every move, in each role of each mode."""

from playwright.sync_api import expect

from tests.support.screens.every_screen import CARDS, CLUE, NAMES, close, press, shows, start, words, write_a_line
from tests.support.staged_room import far_from


def write(screen, clue=CLUE):
    press(screen, "psychic.open")
    expect(screen.page.locator(".board .target")).to_be_in_viewport()
    screen.page.locator(".clue-form .field").fill(clue)
    yield "writing a clue"
    press(screen, "psychic.give")


def guess(screen, at):
    screen.page.locator(".dial.turnable").scroll_into_view_if_needed()
    screen.drag_to(at)
    screen.sees_needle_at(at)
    yield "turning the needle"
    press(screen, "dial.lock")


def reveal(screen, host):
    """Cuts short any countdown."""
    screen.until(lambda view: view["reveal"] or view["turn"]["committing"])
    if not screen.view["reveal"]:
        host.do("move_on")
    shows(screen, ".onward > *")
    yield "the reveal"


def as_psychic(staged, screen):
    host, ben, chidi, _ = staged.join(*NAMES[:4])
    staged.start("teams", host, ben, clue_seconds=600)
    staged.show(host, screen)
    shows(screen, ".sides")
    yield "two sides"
    press(screen, "psychic.swap")
    expect(screen.button(words(screen, "psychic.swap"))).to_have_count(0)
    screen.pick_side()
    press(screen, "example.ask")
    shows(screen, ".worked")
    yield "an example"
    close(screen)
    yield "screen closed"
    target = host.do("peek")["target"]
    # The card is dealt by chance, and the referee would question a word of the long clue on some.
    yield from write(screen, "Xylophone")
    screen.reach("dial")
    yield "silent Psychic"
    chidi.when_able("lock", at=far_from(target))
    screen.reach("call")
    yield "waiting for the call"
    ben.when_able("call", direction="left")
    yield from reveal(screen, host)
    press(screen, "reveal.next")
    screen.reach("clue")
    press(screen, "menu.title")
    shows(screen, "dialog .segments")
    yield "the menu"


def as_caller(staged, screen):
    host, ben, chidi, dee = staged.join(*NAMES[:4])
    start(staged, "teams", host, ben)
    staged.show(dee, screen).reach("clue")
    yield "waiting for a clue"
    target = host.give_clue(CLUE)
    screen.reach("dial")
    yield "watching the other team"
    chidi.when_able("lock", at=far_from(target))
    press(screen, "call.right")
    shows(screen, "[aria-pressed=true]")
    yield "calling"
    press(screen, "call.make_right")
    shows(screen, ".countdown")
    yield "countdown"
    yield from reveal(screen, host)


def passed_around(staged, screen):
    (couple,) = staged.join(NAMES[0])
    couple.do("join", name=NAMES[3])
    staged.start("coop")
    staged.show(couple, screen)
    shows(screen, ".controls .main")
    yield "pass the device"
    press(screen, "psychic.have_it")
    screen.pick_side()
    press(screen, "example.ask")
    shows(screen, ".example")
    yield "a covered example"
    close(screen)
    with screen.holding(words(screen, "psychic.hold")):
        expect(screen.page.locator(".board .target")).to_be_in_viewport()
    yield "after a peek"
    target = couple.do("peek")["target"]
    press(screen, "psychic.aloud")
    yield from guess(screen, far_from(target))
    yield from reveal(screen, couple)


def in_sync(staged, screen):
    host, own, author, *_ = staged.join(*NAMES[:12])
    staged.use_cards(CARDS[:1])
    staged.start("sync")
    staged.show(own, screen)
    shows(screen, ".sides")
    yield "a card with one side"
    screen.pick_side()
    yield from write(screen)
    shows(screen, ".writers")
    yield "waiting for writers"
    target = author.give_clue(CLUE)
    host.do("move_on")
    if host.view["turn"]["psychic"] == own.seat:
        host.do("skip")
    yield from guess(screen, far_from(target))
    press(screen, "dial.cancel")
    host.do("configure", dial_seconds=1)
    shows(screen, ".onward > *")
    yield "the reveal"


def hidden_needle(mode, staged, screen):
    host, own, *_ = staged.join(*NAMES[:4])
    start(staged, mode, dial_seconds=600)
    staged.show(own, screen)
    yield from guess(screen, far_from(host.give_clue(CLUE)))
    screen.until(lambda view: view["you"]["seats"][0]["locked"] or view["you"]["seats"][0]["committing"])
    host.do("move_on")
    shows(screen, ".onward > *")
    yield "the reveal"


def in_a_crowd(staged, screen):
    yield from hidden_needle("crowd", staged, screen)


def among_rivals(staged, screen):
    yield from hidden_needle("rivals", staged, screen)


def in_a_line(staged, screen):
    host, *others, own = staged.join(*NAMES[:12])
    start(staged, "lineup", lineup_rounds=1)
    staged.show(own, screen)
    yield from write(screen, "Tea")
    write_a_line([host, *others])
    soups = screen.page.locator("button.clue", has_text="Soup")
    shows(screen, ".clues")
    yield "twelve clues to arrange"
    soups.first.click()
    soups.last.click()
    screen.until(lambda view: view["turn"]["moved"])
    press(screen, "line.lock")
    yield from reveal(screen, host)
    press(screen, "reveal.results")
    shows(screen, ".results .turns")


LEGS = (as_psychic, as_caller, passed_around, in_sync, in_a_crowd, among_rivals, in_a_line)
