"""A guest whose language we lack has the browser translate the page."""

from pathlib import Path

from playwright.sync_api import expect

from harness.browser import LAPTOP

TRANSLATOR = (Path(__file__).parents[1] / "support" / "translator.js").read_text(encoding="utf-8")
TEXT = "() => document.querySelector('#app > :first-child').textContent"


def test_a_translated_page_stays_live_and_spares_names(screen, staged):
    ana, ben, chidi, dee = staged.join("Rose", "Ben", "Chidi", "Dee")
    plain, translated = staged.show(dee, screen(LAPTOP)), staged.show(dee, screen(LAPTOP))
    translated.page.evaluate(TRANSLATOR)

    def says_the_same():
        def words(device):
            return " ".join(device.page.evaluate(TEXT).upper().split())

        translated.until(lambda _: words(translated) == words(plain))

    status = translated.page.locator("footer [role=status]")
    expect(status).to_have_text("WAITING FOR Rose TO START.")
    expect(translated.page.locator(".code font, .seat bdi font")).to_have_count(0)
    ana.do("rename", name="Lily (2)")
    ana.do("configure", mode="crowd")
    expect(status).to_have_text("WAITING FOR Lily (2) TO START.")
    expect(translated.page.locator(".mode-name")).to_have_text("CROWD")
    expect(translated.page.locator(".seat bdi", has_text="Lily")).to_have_text("Lily (2)")
    says_the_same()

    staged.start("teams", ana, ben)
    for psychic, guesser in [(ana, chidi), (ben, dee)]:
        target = psychic.give_clue("Soup")
        plain.reach("dial")
        says_the_same()
        guesser.when_able("lock", at=target)
        ana.when_able("move_on")
        expect(plain.page.locator("[data-score=sun]")).to_have_text("4")
        expect(translated.page.locator(".headline")).to_contain_text("SCORES 4")
        says_the_same()
        staged.next_turn()
    expect(translated.page.locator("[data-score=moon] font font")).to_have_text("5")

    translated.page.evaluate("showOriginal()")
    chidi.give_clue("Stew")
    plain.reach("dial")
    translated.until(lambda _: translated.page.evaluate(TEXT) == plain.page.evaluate(TEXT))
