"""Screens for `every_screen.py`: faces, a podium with a tie, a recap that the room has left behind, and past games."""

from tests.support.screens.every_screen import CLUE, NAMES, close, press, shows, start
from tests.support.staged_room import far_from


def party(staged, screen):
    host, own, *others = staged.join(*NAMES[:6])
    staged.show(own, screen)
    screen.page.locator(".own-face").click()
    shows(screen, ".looks")
    yield "faces"
    close(screen)

    start(staged, "crowd", rounds=3, presenter=host.seat, guest_cards=True)
    for turn in range(3):
        if turn:
            staged.next_turn()
        target = host.give_clue(CLUE)
        for place, player in enumerate([own, *others]):
            player.when_able("lock", at=target if place < 2 or not turn else far_from(target))
        own.until(lambda view: view["reveal"])
        own.do("applaud", seat=own.seat, turn=own.view["reveal"]["turn"])
    press(screen, "reveal.results")
    shows(screen, ".replay")
    host.do("open_lobby")
    shows(screen, ".way-on")
    yield "a recap that the room has left"
    press(screen, "recap.to_lobby")
    shows(screen, ".presenter")
    yield "a lobby with a presenter and every tile"
    press(screen, "lobby.memory")
    shows(screen, ".best-pair")
    yield "past games"
    screen.page.locator(".memory .row").click()
    shows(screen, ".past .replay")
    yield "a past game"
