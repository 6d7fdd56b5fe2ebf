"""Lists as teachers lay them out."""

import json
from pathlib import Path

import pytest

from wavedial.cards.reading import read_cards

FOLDER = Path(__file__).parent / "worksheets"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
THREE = [["Hot", "Cold"], ["Big dog", "Small cat"], ["Wet", "Dry"]]


def ends(reading):
    return [[card.left, card.right] for card in reading.cards]


def sheet(row, marks=("", "", ""), top=""):
    return (top + "\n".join(mark + row.format(*pair) for mark, pair in zip(marks, THREE, strict=True))).encode()


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_worksheets(name):
    data = (FOLDER / name).read_bytes()
    reading = read_cards(data)
    assert ends(reading) == EXPECTED[name]["cards"]
    assert read_cards(data, reading.layout).cards == reading.cards


@pytest.mark.parametrize("row", [" {} - {}", "\t{}\t{}", " {} or {}?", " Topic: {} / {}"])
@pytest.mark.parametrize(
    "marks",
    ["a) b) c)", "(a) (b) (c)", "a. b. c.", "A) B) C)", "A. B. C.", "i. ii. iii.", "1a) 1b) 2a)", "① ② ③", "1 2 3"],
)
def test_any_lettering_under_a_title(marks, row):
    assert ends(read_cards(sheet(row, marks.split(), top="Year 5 - Opposites\n"))) == THREE


@pytest.mark.parametrize(
    "data",
    [
        sheet("¿{} o {}?"),
        sheet("{} ou {} ?"),
        sheet("{} oder {}?"),
        sheet("{}还是{}？"),
        sheet("{} or {}?", ["Food: ", "Our pets: ", "Sky: "]),
        sheet("{}/{}", ["Food: ", "Pets: ", "Sky: "]),
        sheet("{} - {}", ["Food: ", "", "Sky: "]),
        sheet("{},{}", ["a,", "b,", "c,"]),
        sheet("{} - {}", top="Year 5 - Opposites\nName: ______ Date: ______\n"),
        sheet("{} - {}", ["1. ", "2. ", "Part B - Harder\n3. "]),
        sheet("{} - {}", ["1. ", "2. ", ""]),
        sheet("{}\t{}", top="Terme\tDéfinition\n"),
        b"Word,Opposite,Word,Opposite\nHot,Cold,Wet,Dry\nBig dog,Small cat,,",
        b"Topic,Left,Right,Left,Right,Notes\nSky,Hot,Cold,Wet,Dry,Easy\nPets,Big dog,Small cat",
        b"Right,Left,,Right,Left\nCold,Hot,,Dry,Wet\nSmall cat,Big dog",
        b"Opposites\n\nNo,Left,Right,,No,Left,Right\n1,Hot,Cold,,3,Wet,Dry\n2,Big dog,Small cat",
    ],
)
def test_other_layouts(data):
    assert ends(read_cards(data)) == THREE


@pytest.mark.parametrize(
    "pairs",
    [
        [["A. Smith", "B. Jones"], ["J. Bond", "M. Poppins"], ["E. coli", "Yoghurt"]],
        [["Film: good", "Film: bad"], ["Song: good", "Song: bad"]],
        [["Sequel: the return", "Original"], *THREE],
        [["Now or never?", "Whenever"], ["Ask", "Tea or coffee?"], *THREE],
        [["10:30", "Midnight"], ["6:15", "Noon"]],
    ],
)
def test_what_only_looks_like_a_layout_is_part_of_the_card(pairs):
    assert ends(read_cards("\n".join(map(" - ".join, pairs)).encode())) == pairs


def test_topics_and_titles_are_not_dropped_silently():
    reading = read_cards(sheet("Topic: {} - {}", ["1. ", "2. ", "3. "], top="Year 5 - Opposites\n"))
    assert [note.code for note in reading.notes] == ["title_skipped"]
    assert [row.left for row in reading.rows if not row.kept] == ["Year 5 - Opposites"]
