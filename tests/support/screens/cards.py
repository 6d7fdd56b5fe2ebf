"""Screens for `every_screen.py`: the shelf, own cards, bans and guests' cards."""

from tests.support.screens.every_screen import CARDS, END, NAMES, close, press, shows, words


def _tab(screen, name):
    screen.page.get_by_role("radio", name=words(screen, f"cards.tab.{name}")).check()


def cards(staged, screen):
    host, guest = staged.join(*NAMES[:2])
    staged.show(host, screen)
    page = screen.page
    press(screen, "cards.title")
    shows(screen, ".pack")
    yield "the shelf"
    page.locator(".pack [role=switch]").last.click()
    shows(screen, ".question")
    yield "asking about After dark"
    close(screen)

    _tab(screen, "own")
    press(screen, "cards.new")
    page.get_by_label(words(screen, "cards.name")).fill(NAMES[3])
    press(screen, "cards.paste")
    page.locator(".paste-box").fill(f"Side A,Side B\n{'W' * 80},حار جدا!\nLonely,\nHot,Cold,Soup\n")
    yield "the paste box"
    press(screen, "cards.add")
    page.locator(".guesses summary").click()
    yield "the editor"
    unclear = "\n".join(f"{left},{right},{right} too" for left, right in CARDS)
    page.locator("[type=file]").set_input_files({"name": END, "mimeType": "text/csv", "buffer": unclear.encode()})
    shows(screen, ".arrival")
    yield "asking about a file"
    close(screen)
    old = "Déjà vu all over again,Jalapeño".encode("cp1252")
    page.locator("[type=file]").set_input_files({"name": END, "mimeType": "text/csv", "buffer": old})
    page.locator(".arrival .main").click()
    page.get_by_role("combobox", name=words(screen, "cards.encoding")).scroll_into_view_if_needed()
    yield "choosing an encoding"
    page.locator(".cards-foot .main").click()
    shows(screen, ".row .in_play")
    yield "own packs"

    _tab(screen, "guests")
    host.do("configure", guest_cards=True, approve_clues=True)
    guest.when_able("write_card", seat=guest.seat, left="W" * 40, right=END[:40])
    shows(screen, ".written .main")
    yield "guests' cards"
    _tab(screen, "packs")
    press(screen, "cards.preview")
    press(screen, "cards.ban")
    shows(screen, ".undo button")
    yield "a ban"
    press(screen, "cards.back")
    _tab(screen, "bans")
    shows(screen, ".banned")
    yield "banned cards"
