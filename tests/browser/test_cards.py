"""The host's cards screen: packs, bans and their own cards."""

import csv
import json
import re

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from wavedial.cards.packs import built_in_packs
from wavedial.cards.reading import MAX_BYTES, MAX_SPECTRA, read_cards

CARDS = re.compile("^Cards ")
MARKUP = "<img src=x onerror=alert(1)>"
PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


@pytest.fixture
def host(screen, staged):
    """Ada's phone with the cards screen open, in a room with Bo."""
    ada, _ = staged.join("Ada", "Bo")
    phone = staged.show(ada, screen())
    phone.press(CARDS)
    return phone


def pack(phone, name):
    return phone.page.get_by_role("switch", name=re.compile(f"^{re.escape(name)} \\d"))


def tab(phone, name):
    phone.page.get_by_role("radio", name=name, exact=True).check()


def open_pack(phone, name="New pack"):
    tab(phone, "Yours")
    phone.press(re.compile(f"^{name}"))


def plays_with(phone, *packs):
    phone.until(lambda view: view["room"]["settings"]["packs"] == list(packs))


def end(phone, side, number):
    return phone.page.get_by_label(f"{side} end {number}", exact=True)


def paste(phone, text):
    phone.press("Paste a list")
    phone.page.get_by_label("Paste a list").fill(text)
    phone.press("Add")


def upload(phone, name, content):
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Upload a file")
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def lists(phone, *rows):
    """And then the blank row for typing in."""
    wanted = [*(text for row in rows for text in row), "", ""]
    fields = phone.page.locator(".entry textarea")
    expect(fields).to_have_count(len(wanted))
    for field, text in zip(fields.all(), wanted, strict=True):
        expect(field).to_have_value(text)


def test_mixing_previewing_and_banning(host):
    pack(host, "Classic").tap()
    host.was_told("Choose another pack")
    # Two taps before the server has answered either.
    both = pack(host, "Kids").or_(pack(host, "Work"))
    both.evaluate_all("(packs) => packs.forEach((pack) => pack.click())")
    plays_with(host, "kids", "work")

    kids = built_in_packs()["kids"].spectra
    card, ban = kids[-1], f"Ban {kids[-1].left} / {kids[-1].right}"
    host.press("Preview Kids")
    expect(host.page.locator(".card-list li")).to_have_count(len(kids))
    for sought in (card.right.lower(), f"{card.left} / {card.right}", f"{card.right} {card.left.split()[0]}"):
        host.page.get_by_label("Search").fill(sought)
        expect(host.button(f"Ban {kids[0].left} / {kids[0].right}")).to_have_count(0)
        expect(host.button(ban)).to_be_visible()
    host.press(ban)
    host.until(lambda view: view["room"]["banned"] == [{"left": card.left, "right": card.right}])
    host.sees(f"Banned {card.left} / {card.right}")
    host.press("Undo")
    host.until(lambda view: view["room"]["banned"] == [])
    host.press("Back")
    tab(host, "Banned")
    host.page.get_by_label("Find a card to ban").fill(card.left)
    host.press(ban)
    host.page.get_by_label("Find a card to ban").fill("")
    expect(host.button(ban)).to_have_attribute("aria-pressed", "true")
    host.press(ban)
    host.until(lambda view: view["room"]["banned"] == [])


def test_the_decks_language_is_not_the_interfaces(host):
    host.page.get_by_label("Language of the cards").select_option(label="Español")
    plays_with(host, "classic-es")
    pack(host, "Kids (English)").tap()
    plays_with(host, "classic-es", "kids")
    host.sees(built_in_packs()["classic-es"].spectra[0].left)
    expect(host.page.locator("html")).to_have_attribute("lang", "en")
    host.press("Preview Classic")
    card = next(card for card in built_in_packs()["classic-es"].spectra if "á" in card.left)
    host.page.get_by_label("Search").fill(card.left.replace("á", "a"))
    host.sees(card.right)
    host.press("Back")
    open_pack(host)
    expect(host.page.get_by_label("Language of the cards").locator(":checked")).to_have_text("Español")


def test_a_mix_is_carried_into_another_language_and_comes_back_whole(host, staged):
    staged.players[0].do("configure", packs=["kids", "work"])
    plays_with(host, "kids", "work")
    for language, packs in (("Español", ["kids-es"]), ("Deutsch", ["kids-de"]), ("English", ["kids", "work"])):
        host.page.get_by_label("Language of the cards").select_option(label=language)
        plays_with(host, *packs)


def test_a_banned_card_is_no_sample(host, staged):
    card = built_in_packs()["classic"].spectra[0]
    samples = host.page.locator(".pack.chosen li")
    expect(samples).to_have_count(3)
    staged.players[0].do("ban", left=card.left, right=card.right)
    expect(samples).to_have_count(2)
    expect(samples.get_by_text(card.left, exact=True)).to_have_count(0)


def test_a_banned_card_of_ones_own_is_not_said_to_be_in_play(host, staged):
    ada = staged.players[0]
    staged.use_cards([("Hot", "Cold"), ("Wet", "Dry")])
    ada.do("configure", packs=["custom", "kids"])
    ada.do("ban", left="Hot", right="Cold")
    open_pack(host, "Your own cards 1 card · English · Banned: 1 In play")
    expect(end(host, "Left", 1)).to_have_accessible_description("Banned in this room.")
    ada.do("ban", left="Wet", right="Dry")
    host.sees("Not in play")
    expect(host.button(re.compile("^Play with"))).to_have_count(0)
    end(host, "Left", 2).fill("Damp")
    host.press("Play with 1 card")
    host.sees("In play")


def test_a_paste_into_a_long_pack_is_shown(host, staged):
    staged.use_cards([(f"Left {number}", "Right") for number in range(120)])
    open_pack(host, "Your own")
    paste(host, "Hot - Cold\nWet - Dry")
    expect(end(host, "Left", 122)).to_be_in_viewport()
    host.press("Previous page")
    end(host, "Left", 51).evaluate(PASTE, "Term\tDefinition\nUp\tDown")
    expect(end(host, "Left", 123)).to_have_value("Up")
    expect(end(host, "Left", 123)).to_be_in_viewport()
    host.was_told("read as a header")


def test_an_old_encoding_follows_the_packs_language_and_can_be_chosen(host):
    open_pack(host)
    upload(host, "cards.csv", "Left,Right,,Left,Right\nJalapeño,Milk,,Hot,Cold".encode("cp1252"))
    lists(host, ("Jalapeño", "Milk"), ("Hot", "Cold"))
    choice = host.page.get_by_role("combobox", name="Encoding")
    expect(choice).to_have_count(0)
    host.page.get_by_text("Change how it is read").tap()
    choice.select_option(label="Jalapeńo (cp1250)")
    lists(host, ("Jalapeńo", "Milk"), ("Hot", "Cold"))
    host.page.get_by_role("combobox", name="Left end").select_option(label="2: Right")
    lists(host, ("Milk", "Jalapeńo"), ("Cold", "Hot"))

    upload(host, "cards.csv", "安静,吵闹".encode("gb18030"))
    host.press("Replace")
    host.page.get_by_label("Language of the cards").select_option(label="中文")
    lists(host, ("安静", "吵闹"))


def test_after_dark_asks_first_and_can_be_switched_off(host, staged):
    sample = host.page.get_by_text(built_in_packs()["afterdark"].spectra[0].left)
    for ask in (pack(host, "After dark"), host.button("Preview After dark")):
        ask.tap()
        host.sees("Is everyone here an adult")
        host.page.keyboard.press("Escape")
        expect(host.page.locator("dialog")).to_have_count(1)
        expect(sample).to_have_count(0)
    plays_with(host, "classic")
    pack(host, "After dark").tap()
    host.press("We’re all adults")
    plays_with(host, "classic", "afterdark")
    expect(sample).to_have_count(1)
    staged.players[0].do("configure", adult_packs=False)
    expect(host.page.get_by_text("After dark")).to_have_count(0)


def test_a_pasted_card_is_fixed_played_and_kept_for_the_rematch(host, staged):
    open_pack(host)
    paste(host, f"left\tright\r\n{MARKUP}\t\r\n")
    expect(end(host, "Right", 1)).to_have_accessible_description("A card needs two ends.")
    end(host, "Right", 1).fill("بارد!")
    expect(host.page.get_by_text("A card needs two ends.")).to_have_count(0)
    host.press("Play with 1 card")
    plays_with(host, "custom")
    tab(host, "Packs")
    host.press("Preview Your own cards")
    host.sees(MARKUP)
    expect(host.page.locator("img[src=x]")).to_have_count(0)
    host.press("Close")

    ada, bo = staged.players
    staged.start("coop")
    host.pick_side()
    expect(host.page.locator(".card .end")).to_have_text([MARKUP, "بارد!"])
    ada.do("end_game")
    host.press("Play again")
    bo.until(lambda view: view["turn"]["phase"] == "clue" and not view["turn"]["spectrum"])
    psychic = ada if bo.view["turn"]["psychic"] == ada.seat else bo
    psychic.when_able("choose", side=0)
    assert psychic.view["turn"]["spectrum"] == {"left": MARKUP, "right": "بارد!"}


def test_a_workbooks_guesses_are_said_and_can_be_changed(host, tmp_path):
    book = Workbook()
    for row in (["Side A", "Side B", "Example"], ["Hot", "Cold", "Soup"], ["Wet", "Dry", "Towel"]):
        book.active.append(row)
    spare = book.create_sheet("Spare")
    spare.append(["Near", "Far"])
    spare.sheet_state = "hidden"
    book.save(tmp_path / "cards.xlsx")
    open_pack(host)
    upload(host, "cards.xlsx", (tmp_path / "cards.xlsx").read_bytes())
    for note in ("“Side A / Side B” was read as a header.", "Read from columns 1 and 2.", "“Spare” was left out."):
        host.sees(note)
    lists(host, ("Hot", "Cold"), ("Wet", "Dry"))

    end(host, "Left", 2).fill("Soaked")
    host.page.get_by_text("Change how it is read").tap()
    host.page.get_by_role("combobox", name="Right end").select_option(label="3: Example")
    lists(host, ("Hot", "Soup"), ("Soaked", "Dry"))
    host.press("Remove card 1")
    host.page.get_by_role("switch", name="The first row is a header").tap()
    lists(host, ("Side A", "Example"), ("Soaked", "Dry"))
    host.page.get_by_role("combobox", name="Sheet").select_option(label="Spare")
    lists(host, ("Soaked", "Dry"), ("Near", "Far"))

    upload(host, "huge.csv", b"x" * (MAX_BYTES + 1))
    host.sees("up to 2 MB")
    upload(host, "broken.xlsx", b"PK\x03\x04 and no more")
    host.sees("The workbook is damaged")
    upload(host, "more.txt", b"Up - Down")
    host.sees("Replace the cards")
    host.page.keyboard.press("Escape")
    lists(host, ("Soaked", "Dry"), ("Near", "Far"))
    upload(host, "more.txt", b"Up - Down")
    host.press("Replace")
    lists(host, ("Up", "Down"))
    upload(host, "unclear.csv", b"Weather,Hot,Cold\nPets,Big,Small")
    question = host.page.get_by_role("dialog", name="Which columns are the two ends?")
    question.get_by_role("combobox", name="Left end").select_option(label="3: Cold")
    expect(question.locator("bdi")).to_have_text(["Cold", "Hot", "Small", "Big"])
    host.press("Add")
    lists(host, ("Up", "Down"), ("Cold", "Hot"), ("Small", "Big"))


def test_typed_cards_download_and_are_offered_in_a_new_room(host, url, tmp_path):
    rows = [("=1+1", 'Café, "noir"'), ("-5 °C", "@home")]
    open_pack(host)
    end(host, "Left", 1).focus()
    for text in (*rows[0], *rows[1]):
        host.page.keyboard.insert_text(text)
        host.page.keyboard.press("Enter")
    saved = host.save("Save as CSV", tmp_path)
    with saved.open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [["left", "right"], ["'=1+1", 'Café, "noir"'], ["'-5 °C", "'@home"]]
    assert [(card.left, card.right) for card in read_cards(saved.read_bytes()).cards] == rows
    host.press("Play with 2 cards")
    plays_with(host, "custom")

    host.join(host.create(url), "Ada")
    plays_with(host, "classic")
    host.press(CARDS)
    open_pack(host, "Your own cards 2 cards · English Not in play")
    lists(host, *rows)
    host.press("Play with 2 cards")
    plays_with(host, "custom")


def test_several_packs_are_kept_and_it_is_plain_which_is_in_play(screen, staged):
    (ada,) = staged.join("Ada")
    staged.use_cards([("From", "Elsewhere")])
    phone = staged.show(ada, screen())
    released = {
        "wavedial:cards": [{"left": "Hot", "right": "Cold"}],
        "wavedial:draft": {"room": "OLD", "entries": [{"id": 1, "left": "Lonely", "right": ""}], "pasted": "Up, Down"},
    }
    phone.page.evaluate("(kept) => Object.assign(localStorage, kept)", {k: json.dumps(v) for k, v in released.items()})
    phone.press(CARDS)
    open_pack(phone, "Pack 2 0 cards")
    phone.press("Add")
    lists(phone, ("Lonely", ""), ("Up", "Down"))
    phone.page.get_by_label("Pack name").fill("Soirée")
    phone.page.get_by_label("Language of the cards").select_option(label="Français")
    phone.press("Play with 1 card")
    phone.until(lambda view: view["room"]["custom_name"] == "Soirée")
    expect(phone.button("Your own cards 1 card · English Not in play")).to_have_count(2)

    open_pack(phone, "Soirée 1 card · Français · To check: 1 In play")
    end(phone, "Right", 1).fill("Crowded")
    phone.sees("Your edits are not in play yet")
    phone.page.reload()
    phone.press(CARDS)
    open_pack(phone, "Soirée 2 cards · Français Your edits are not in play yet")
    phone.press("Remove all")
    phone.press("Yes, do it")
    plays_with(phone, "classic")
    assert phone.view["room"]["custom_cards"] == 0
    phone.press("Back")
    expect(phone.page.locator(".cards .standing")).to_have_text(["Not in play"] * 2)


def test_nothing_is_lost_to_a_failed_request_a_closed_sheet_or_a_reload(host):
    open_pack(host)
    end(host, "Left", 1).evaluate(PASTE, "Hot\tCold\nLonely\t\n")
    lists(host, ("Hot", "Cold"), ("Lonely", ""))
    host.page.route("**/api/**", lambda route: route.abort())
    host.press("Play with 1 card")
    host.was_told("can’t be reached")
    end(host, "Left", 3).evaluate(PASTE, "Wet\tDry")
    expect(host.page.get_by_label("Paste a list")).to_have_value("Wet\tDry")
    host.page.unroute("**/api/**")
    host.press("Close")
    host.page.reload()
    host.press(CARDS)
    open_pack(host, "Your own")
    host.press("Add")
    host.press("Play with 2 cards")
    plays_with(host, "custom")
    host.sees("To check: 1")
    open_pack(host, "Your own")
    lists(host, ("Hot", "Cold"), ("Lonely", ""), ("Wet", "Dry"))


def test_a_row_that_only_the_server_faults_is_shown(host):
    open_pack(host)
    paste(host, "Hot,Cold")
    lists(host, ("Hot", "Cold"))
    end(host, "Left", 2).fill("Hot\u200b")
    end(host, "Right", 2).fill("Cold")
    host.press("Play with 2 cards")
    expect(end(host, "Left", 2)).to_have_accessible_description("Repeats card 1, so it is left out.")


def test_the_largest_pack_is_drawn_a_page_at_a_time(host):
    lines = [f"Left {number},{'' if number == 4321 else 'Right side'}" for number in range(1, MAX_SPECTRA + 1)]
    open_pack(host)
    upload(host, "many.csv", "\n".join(["left,right", *lines]).encode())
    expect(host.page.locator(".entry")).to_have_count(50)
    host.press("Next page")
    expect(end(host, "Left", 51)).to_have_value("Left 51")
    host.press("To check: 1")
    expect(host.page.locator(".entry")).to_have_count(1)
    end(host, "Right", 4321).press_sequentially("Mended")
    host.press("Play with 5,000 cards")
    host.until(lambda view: view["room"]["custom_cards"])
    assert host.view["room"]["custom_cards"] == MAX_SPECTRA


def test_guests_write_cards_and_the_host_reviews_them(host, staged):
    ada, bo = staged.players
    ada.do("configure", approve_clues=True)
    tab(host, "Guests")
    switch = host.page.get_by_role("switch", name="Everyone can write cards")
    switch.tap()
    for left in (MARKUP, "Dull"):
        bo.when_able("write_card", seat=bo.seat, left=left, right="Fun")
    host.press(f"Approve {MARKUP} / Fun")
    host.press("Remove Dull / Fun")
    for text in ("Hot", "Cold"):
        host.page.get_by_label("Left end" if text == "Hot" else "Right end").fill(text)
        host.page.keyboard.press("Enter")
    host.until(lambda view: view["room"]["guest_cards"] == 2)
    expect(host.page.locator(".written small")).to_have_text(["Ada · In play", "Bo · In play"])
    expect(host.page.get_by_label("Left end")).to_have_value("")
    switch.tap()
    host.press("Yes, do it")
    bo.until(lambda view: not view["room"]["settings"]["guest_cards"])


def test_the_lobby_names_the_packs_in_play(screen, staged):
    (ada,) = staged.join("Ada")
    phone = staged.show(ada, screen())
    staged.use_cards([("Hot", "Cold")])
    ada.do("configure", packs=["kids", "classic-fr", "custom"])
    expect(phone.button("Cards Kids · Classic (Français) · Your own cards")).to_be_visible()
