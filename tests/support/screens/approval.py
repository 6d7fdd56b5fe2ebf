"""Screens for `every_screen.py`: clues that the host approves, and a crowd's reveal."""

from playwright.sync_api import expect

from tests.support.screens.every_screen import CLUE, NAMES, close, press, shows, start, words
from tests.support.staged_room import far_from


def says(screen, key):
    expect(screen.page.locator(".headline").get_by_text(words(screen, key))).to_be_visible()


def approving(staged, screen):
    host, ben, chidi = staged.join(*NAMES[:3])
    start(staged, "lineup", approve_clues=True)
    staged.show(host, screen)
    for player, clue in ((chidi, CLUE[:50]), (host, "Soup"), (ben, "Stew")):
        player.when_able("clue", text=clue)
        if player is host:
            screen.sees(CLUE[:50].strip())
    screen.sees(words(screen, "approval.queue"))
    yield "two clues to approve"
    press(screen, "approval.no")
    chidi.until(lambda view: view["you"]["seats"][0]["draft"]["rejected"])
    screen.sees("Stew")
    press(screen, "approval.yes")
    ben.until(lambda view: not view["you"]["seats"][0]["draft"])


def approved(staged, screen):
    host, own, chidi = staged.join(*NAMES[:3])
    start(staged, "coop", own, approve_clues=True, filter_words=True)
    staged.show(own, screen)
    target = own.draw_target()
    press(screen, "psychic.open")
    field = screen.page.locator(".clue-form .field")
    field.fill("shit")
    field.press("Enter")
    shows(screen, ".toast.trouble")
    expect(field).to_have_value("shit")
    yield "a rude clue"
    own.do("clue", text=CLUE)
    says(screen, "approval.waiting")
    yield "a clue with the host"
    turn = own.view["turn"]["id"]
    host.when_able("approve_clue", turn=turn, text=CLUE, approved=False)
    says(screen, "approval.rejected")
    yield "a clue turned down"
    own.do("clue", text="Soup")
    host.when_able("approve_clue", turn=turn, text="Soup", approved=True)
    chidi.when_able("place", at=far_from(target))
    host.do("configure", dial_seconds=1)
    chidi.when_able("applaud")
    expect(screen.page.locator(".applause")).to_contain_text("1")
    screen.press("😂")
    chidi.until(lambda _: chidi.client.received("react"))
    yield "applause and reactions"
    staged.next_turn()
    press(screen, "turn.last")
    shows(screen, ".target")
    screen.sees("Soup")
    yield "the last turn"


def presented(staged, screen):
    presenter, own, near, wild, *others = staged.join(*NAMES[:20])
    start(staged, "crowd", presenter="host", rounds=2)
    staged.show(own, screen)
    target = presenter.give_clue(CLUE)
    away = 1 if target < 500 else -1
    for player, off in ((own, 300), (near, 0), (wild, 480), *((other, 10) for other in others)):
        player.when_able("lock", at=target + away * off)
    expect(screen.page.locator(".hint")).to_contain_text(NAMES[2])
    expect(screen.page.locator(".hint")).to_contain_text(NAMES[3])
    expect(screen.page.locator(".needles .marker")).to_have_count(3)
    shows(screen, ".marker.own")
    expect(screen.page.locator(".leaders li > span:first-child")).to_have_text(["1", "18", "18"])
    press(screen, "reveal.applaud")
    presenter.until(lambda view: view["reveal"] and view["reveal"]["applause"])
    yield "the nearest and the wildest"
    press(screen, "reveal.react")
    shows(screen, ".quick-reactions")
    yield "reactions in a crowd"
    press(screen, "menu.title")
    press(screen, "score.everybody")
    expect(screen.page.locator("dialog .leaders li")).to_have_count(19)
    expect(screen.page.locator("dialog .leaders")).not_to_contain_text(NAMES[0])
    yield "everybody's rank"
    close(screen)


LEGS = (approving, approved, presented)
