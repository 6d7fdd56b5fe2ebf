"""The game's voice: its levels, which screen plays what, and the TV's one button."""

import numpy as np
import pytest
from playwright.sync_api import expect

from harness.browser import TV
from scripts import sounds

ASK = "Press OK or click for sound and full screen"
# Each piece that is played has an output of its own. This lists their notes' frequencies, with 0 for noise.
LISTEN = """
window.played = [];
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (next) {
  if (next instanceof AudioDestinationNode) played.push(this.piece = { notes: [], live: true });
  else if (next.piece) next.piece.notes.push(this.hertz);
  else next.hertz = this.hertz ?? Math.round(this.frequency?.value ?? 0);
  return connect.call(this, next);
};
const { disconnect } = AudioNode.prototype;
AudioNode.prototype.disconnect = function () {
  if (this.piece) this.piece.live = false;
  disconnect.call(this);
};
"""
# The first note of each, in hertz.
LOBBY, THINKING, CLUE, LEFTMOST_NOTCH, DRUM_ROLL = 392, 262, 587, 784, 0


@pytest.fixture
def listener(screen):
    def open_screen(*size, **options):
        device = screen(*size, **options)
        device.context.add_init_script(LISTEN)
        return device

    return open_screen


def first_notes(device):
    return device.page.evaluate("played.map(({ notes }) => notes[0])")


def hears(device, first_note):
    device.until(lambda _: first_note in first_notes(device))


def test_every_piece_can_be_heard_and_none_can_clip(browser):
    pieces = sounds.rendered(browser)
    loudness = {name: sounds.loudness(samples) for name, samples in pieces.items()}
    assert {name: level for name, level in loudness.items() if not -36 < level < -18} == {}
    assert sounds.worst_overlap(pieces) < 1
    assert loudness["near"] < loudness["hit"] < loudness["bullseye"]
    assert loudness["thinking"] < min(loudness["lobby"], loudness["count5"]) - 3
    pitches = [np.abs(np.fft.rfft(pieces[f"count{left}"], sounds.RATE)).argmax() for left in (5, 4, 3, 2, 1)]
    assert pitches == sorted(set(pitches))
    for name, samples in pieces.items():
        if name in sounds.MUSIC:
            seconds = samples[: len(samples) // sounds.RATE * sounds.RATE].reshape(-1, sounds.RATE)
            assert min(map(sounds.loudness, seconds)) > loudness[name] - 12, f"{name} has a gap"
        else:
            assert sounds.peak(samples[-100:]) < 0.001, f"{name} is cut off"


def test_a_remote_turns_on_one_tv_and_mutes_it(listener, staged):
    staged.join("Ana")
    tv, other = staged.display(listener(TV)), staged.display(listener(TV))
    expect(other.button(ASK)).to_be_focused()
    other.page.mouse.click(5, 5)
    expect(tv.button(ASK)).to_be_focused()
    tv.page.keyboard.press("Enter")
    hears(tv, LOBBY)
    tv.page.wait_for_function("() => document.fullscreenElement")

    tv.button("Mute").blur()
    tv.page.keyboard.press("Enter")
    expect(tv.button("Turn sound on")).to_be_visible()
    tv.page.wait_for_function("() => played.every(({ live }) => !live)")
    assert first_notes(other) == []
    assert tv.page.evaluate("localStorage['wavedial:sound']") is None


def test_only_the_tv_has_music_and_a_target_makes_no_sound(listener, staged):
    ana, ben = staged.join("Ana", "Ben")
    tv, psychic = staged.display(listener(TV, animated=True)), staged.show(ana, listener())
    tv.press(ASK)
    psychic.press("Menu")
    psychic.press("Close")
    staged.start("coop")
    hears(tv, THINKING)
    psychic.until(lambda _: first_notes(psychic))
    psychic.pick_side()
    target = psychic.open_screen()
    assert len(first_notes(psychic)) == 1
    psychic.give_clue("Soup")

    hears(tv, CLUE)
    ben.when_able("place", at=0)
    hears(tv, LEFTMOST_NOTCH)
    ben.do("lock", at=target)
    hears(tv, DRUM_ROLL)
    assert THINKING not in first_notes(psychic)


def test_in_a_class_a_pupils_phone_is_quiet_until_its_player_switches_sound_on(listener, staged):
    ana, ben = staged.join("Ana", "Ben")
    teacher, pupil = staged.show(ana, listener()), staged.show(ben, listener())
    staged.start("coop", classroom=True)
    for phone in (teacher, pupil):
        phone.reach("clue")
        phone.press("Menu")
        phone.choose("Room")
    ana.give_clue()
    hears(teacher, CLUE)
    pupil.reach("dial")
    switch = pupil.page.get_by_role("switch", name="Sound and vibration")
    expect(switch).not_to_be_checked()
    assert first_notes(pupil) == []
    switch.tap()
    hears(pupil, CLUE)
