"""Screens for `every_screen.py`: the door of a room, its owner's sheets, and hosting without playing."""

from tests.support.screens.every_screen import CLUE, NAMES, close, press, sheet, shows, start


def door(staged, screen):
    host, *_ = staged.join(*NAMES[:3])
    host.do("configure", classroom=True)
    screen.page.goto(staged.link)
    shows(screen, ".other-ways")
    yield "joining a class"
    host.do("configure", locked=True, given_names=False)
    shows(screen, ".field")
    press(screen, "join.as_tv")
    shows(screen, ".join-note .code")
    yield "a locked door, asking to be a display"
    screen.page.locator(".field").fill(NAMES[4])
    press(screen, "knock.submit")
    host.until(lambda view: any(knock["name"] for knock in view["you"]["knocks"]))
    host.do("answer_claim", claim=host.view["you"]["knocks"][0]["id"], granted=True)
    host.do("remove", seat=host.view["seats"][-1]["id"])
    shows(screen, "p[role=alert]")
    yield "removed"

    screen.page.evaluate("localStorage.clear()")
    staged.show(host, screen)
    shows(screen, ".host-line > .button")
    yield "the owner's lobby"
    yield from sheet(screen, "class or stream", "safety.parts")
    press(screen, "recovery.offer")
    shows(screen, ".sheet-body")
    press(screen, "recovery.make")
    screen.page.locator("dialog summary").click()
    yield "a recovery link"
    close(screen)
    staged.connect().do("ask_display")
    staged.connect().do("knock", name=NAMES[5])
    screen.page.locator("button.who").click()
    shows(screen, ".sheet-body .claim")
    yield "at the door"
    press(screen, "door.decline_all")
    close(screen)

    host.do("configure", classroom=False, locked=False)
    psychic, *_ = staged.join(*NAMES[6:20])
    host.do("leave")
    start(staged, "crowd", psychic, dial_seconds=600)
    psychic.give_clue(CLUE)
    shows(screen, ".desk[data-phase=dial]")
    yield "hosting without playing"
