import csv
import io
import json
import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wavedial.cards.reading import MAX_BYTES, Layout, Reading, check_spectra, read_cards

FILES = Path(__file__).parent / "files"
EXPECTED = json.loads((FILES / "expected.json").read_text("utf-8"))
SHAPES_FOLDER = FILES.with_name("published_shapes")
SHAPES = json.loads((SHAPES_FOLDER / "expected.json").read_text("utf-8"))
TWO = [("Hot", "Cold"), ("Big dog", "Small cat")]


def read(text, layout=None):
    return read_cards(text.encode(), layout)


def ends(reading):
    return [(card.left, card.right) for card in reading.cards]


def notes(reading):
    return [note.code for note in reading.notes]


def problems(reading):
    return [(row.number, row.problem.code, row.kept) for row in reading.rows if row.problem]


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_files(name):
    data = (FILES / name).read_bytes()
    reading = read_cards(data)
    assert ends(reading) == [tuple(pair) for pair in EXPECTED[name]]
    assert msgspec.json.decode(msgspec.json.encode(reading), type=Reading) == reading
    assert read_cards(data, reading.layout).cards == reading.cards


@pytest.mark.parametrize("name", SHAPES)
def test_a_list_among_other_data_gives_its_cards_and_source_code_is_refused(name):
    data = (SHAPES_FOLDER / name).read_bytes()
    reading = read_cards(data)
    if name.endswith((".js", ".ts", ".yaml")):
        assert reading.refusal.code == "source_code"
    else:
        assert ends(reading) == [tuple(pair) for pair in SHAPES[name]["cards"]]
        assert read_cards(data, reading.layout).cards == reading.cards


@pytest.mark.parametrize(
    "text",
    [
        "Pets,Hot - Cold\nPets,Big dog - Small cat\nPets,Wet - Dry",
        "Spectrum;Example\nHot vs Cold;Soup\nBig dog vs Small cat;Fox\nWet vs Dry;Fog",
        "topic,card\nPets,Hot - Cold\nPets,Unfinished\nPets,Big dog - Small cat\nPets,Wet - Dry",
        "Name,Opposite end,First end\nAnn,Cold,Hot\nBo,Small cat,Big dog\nCy,Dry,Wet",
        "Easy,Hot,Cold\nEasy,Big dog,Small cat\nEasy,Wet,Dry",
        "Author,Good,Bad\nAnn,Hot,Cold\nBo,Big dog,Small cat\nCy,Wet,Dry",
        "a@example.org,Hot,Cold\nb@example.org,Big dog,Small cat\nc@example.org,Wet,Dry",
        "#f00,Hot,#00f,Cold\n#aaa,Big dog,#bbb,Small cat\n#abc,Wet,#def,Dry",
        "Hot,Cold,Soup - easy\nBig dog,Small cat,\nWet,Dry,",
        "Mood,Cold end,Hot end\nCalm,Hot,Cold\nWild,Big dog,Small cat\nGlum,Wet,Dry",
        "{Hot: 'Cold', /* a: 1 */ 'Big dog': \"Small cat\", Wet: 'Dry',}",
        json.dumps([{"topic": pair[0][0], "text": " - ".join(pair)} for pair in [*TWO, ("Wet", "Dry")]]),
        '{"sizes": [[1, 2], [3, 4]], "cards": [["Hot", "Cold"], ["Big dog", "Small cat"], ["Wet", "Dry"]]}',
        '[{"left": ["Hot", "Big dog"], "right": ["Cold", "Small cat"]}, {"left": ["Wet"], "right": ["Dry"]}]',
    ],
)
def test_what_is_kept_beside_the_cards_is_not_taken_for_ends(text):
    assert ends(read(text)) == [*TWO, ("Wet", "Dry")]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [*",;\t|，—↔→", " - ", " – ", " VS ", " versus ", " / ", " <-> ", " -> ", " -- "])
def test_separators_and_line_ends(separator, end):
    reading = read(end.join(separator.join(pair) for pair in TWO))
    assert (ends(reading), notes(reading), problems(reading)) == (TWO, [], [])


@pytest.mark.parametrize("separator", [": ", "/", "-", " to ", "   ", " = ", "..."])
def test_a_doubtful_separator_is_reported(separator):
    reading = read("\n".join(separator.join(pair) for pair in TWO))
    assert (ends(reading), notes(reading)) == (TWO, ["separator_guessed"])


@pytest.mark.parametrize(
    "text",
    [
        "- Hot - Cold\n- Big dog - Small cat",
        "1) Hot, Cold\n2) Big dog, Small cat",
        "• Hot vs Cold\n• Big dog vs Small cat",
        "1,Hot,Cold\n2,Big dog,Small cat",
        ",,Hot,Cold\n,,Big dog,Small cat",
        "sep=;\nHot;Cold\nBig dog;Small cat",
        '"Hot" , "Cold"\n"Big\ndog","Small   cat"',
        "Right,Left\nCold,Hot\nSmall cat,Big dog",
        "Topic,Left end,Right end\nWeather,Hot,Cold\nPets,Big dog,Small cat",
        "Exported:,2024-05-01\nOur deck, by Sam\n\nleft,right\nHot,Cold\nBig dog,Small cat",
        "# Deck - one\n\nSome words.\n\nLeft | Right\n:--|--:\n**Hot** | Cold\nBig dog | `Small cat`",
        "# Deck - one\nHot - Cold\nBig dog - Small cat",
        "Ho\u202et\x1b,\u200bCold\xa0\nBig\tdog,Small cat\n\x1a",
        "Hot - Cold\nBig dog vs Small cat",
        '["Hot - Cold", "Big dog - Small cat"]',
        '{"Hot": "Cold", "Big dog": "Small cat"}',
        '{"left": ["Hot", "Big dog"], "right": ["Cold", "Small cat"]}',
        '[["left", "right"], ["Hot", "Cold"], ["Big dog", "Small cat"]]',
        '{"name": "Ours", "tags": ["a", "b"], "cards": [["Hot", "Cold"], {"right": "Small cat", "left": "Big dog"}]}',
        '[{"id": 1, "front": ["Hot", "Cold"], "back": ["Big dog", "Small cat"]}]',
        '{"1": {"leftText": "Hot", "rightText": "Cold"}, "2": {"leftText": "Big dog", "rightText": "Small cat"}}',
        '[{"id": 1, "p": "Hot", "q": "Cold"}, {"id": 2, "p": "Big dog", "q": "Small cat"}]',
        '[{"kind": "x", "low": "Hot", "high": "Cold"}, {"kind": "y", "low": "Big dog", "high": "Small cat"}]',
        "{pack: [['Hot', 'Cold']], // it's twice\n pack: [['Big dog', 'Small cat']]}",
        '{"pack": [["Hot", "Cold"]], "pack": [["Big dog", "Small cat"]]}',
        '```json\n// Ours\n[["Hot", "Cold",], /* pets */ ["Big dog", "Small cat"],\n]\n```',
        '# Ours\n{"left": "Hot", "right": "Cold",}\n{"left": "\\u001b[1mBig dog", "right": "Small cat"}',
        "1. Hot - Cold\n\x1b[32m2. Big dog - Small cat\x1b[0m" + "\n" * 200,
        "Our deck, round one\nHot - Cold\nBig dog - Small cat",
        '["Hot", "Cold"]\n["Big dog", "Small cat"]',
        "[{left: 'Hot', right: 'Cold'}, // Pets\n{left: 'Big dog', right: 'Small cat'}]",
    ],
)
def test_shapes(text):
    assert ends(read(text)) == TWO


@pytest.mark.parametrize(
    "header",
    ["Side A,Side B", "Word,Opposite", "Low,High", "0,100", "Column1,Column2", "Cold end,Hot end", "FOO,BAR", "a:,b:"],
)
def test_a_likely_header_is_left_out_with_a_note_and_can_be_put_back(header):
    text = f"{header}\nHot,Cold\nBig dog,Small cat"
    reading = read(text)
    assert (ends(reading), notes(reading)) == (TWO, ["header_guessed"])
    assert ends(read(text, Layout(0, 1, header=False))) == [tuple(header.split(",")), *TWO]


@pytest.mark.parametrize("header", ["Izquierda,Derecha", "Côté gauche,Côté droit", "左,右", "left_text,right_text"])
def test_a_header_that_names_the_sides_needs_no_note(header):
    reading = read(f"{header}\nHot,Cold\nBig dog,Small cat")
    assert (ends(reading), notes(reading)) == (TWO, [])


@pytest.mark.parametrize("first", ["Left wing,Right wing", "Dark side,Light side", "frio,calor"])
def test_a_first_card_that_could_be_a_header_is_kept_with_a_note(first):
    reading = read(f"{first}\nHot,Cold\nBig dog,Small cat")
    assert (ends(reading), notes(reading)) == ([tuple(first.split(",")), *TWO], ["header_doubted"])


@pytest.mark.parametrize(
    "pairs",
    [
        [*TWO, ("Left", "Right"), ("Low", "High")],
        [("Low effort", "High effort"), *TWO],
        [("1 star", "5 stars"), ("2 wheels", "4 wheels")],
        [("1950", "2050")],
        [("x = [y]", "E = mc2"), ("Kind", "Cruel")],
        [("1.5 litres", "A drop")],
    ],
)
@pytest.mark.parametrize("separator", [",", " - "])
def test_cards_are_not_mistaken_for_headers_or_numbering(pairs, separator):
    assert ends(read("\n".join(separator.join(pair) for pair in pairs))) == pairs


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("#,Mood,From here,Until there\n1,Weather,Hot,Cold\n2,Pets,Big dog,Small cat", Layout(2, 3, header=True)),
        ("Weather,Hot,Cold\nPets,Big dog,Small cat", Layout(1, 2, header=False)),
        ("Up - Down;Hot - Cold\nIn - Out;Big dog - Small cat", Layout(1, 1, header=False)),
        ('[{"p": "Ann", "q": "Hot", "r": "Cold"}, {"p": "Bo", "q": "Big dog", "r": "Small cat"}]', Layout(1, 2, False)),
    ],
)
def test_columns_that_nothing_settles_are_named_and_can_be_chosen(text, layout):
    reading = read(text)
    assert (reading.refusal.code, reading.cards) == ("columns_unclear", ())
    assert f"{layout.right + 1} “" in reading.refusal.message
    assert "Cold" in reading.columns[layout.right].sample
    assert read(text, reading.layout).cards
    assert ends(read(text, layout)) == TWO


def test_addresses_beside_one_column_of_words_are_not_cards():
    assert read("a@example.org,Hot\nb@example.org,Wet\nc@example.org,Big").refusal.code == "columns_unclear"


@pytest.mark.parametrize(
    "layout", [Layout(0, 0, False), Layout(-1, 0, False), Layout(0, 9, False), Layout(0, 1, False, "x")]
)
def test_an_impossible_layout_is_refused(layout):
    assert read("Hot,Cold", layout).refusal.code == "bad_layout"


def test_each_problem_is_beside_its_row():
    lines = ["left,right", "Hot,Cold", "", "HOT,cold", "Alone,", f"{'x' * 81},y", "Same,Same", "a,b,c", "left,right"]
    reading = read("\n".join([*lines, '"Stray,quote', f"{'x' * 80},y"]))
    assert problems(reading) == [
        (4, "repeat", False),
        (5, "missing_end", False),
        (6, "too_long", False),
        (7, "same_ends", False),
        (8, "extra_text", True),
        (9, "header_repeated", False),
    ]
    assert reading.rows[1].problem.params == {"first": 2}
    assert ends(reading) == [("Hot", "Cold"), ("a", "b"), ('"Stray', "quote"), ("x" * 80, "y")]


def test_comment_marks_within_json_strings_are_text():
    assert ends(read('[["#1 // fan,]", "/* a \\" */"]]')) == [("#1 // fan,]", '/* a " */')]


def test_broken_json_is_placed_past_its_comments():
    assert read('[ // Ours\n["Hot", "Cold",],\n["Big" "Small"]]').refusal.params == {"row": 3, "column": 8}


def test_left_and_right_opening_a_typed_list_are_not_dropped_silently():
    assert notes(read("Left - Right\nHot - Cold")) == ["header_guessed"]


def test_a_json_object_that_lacks_an_end_is_not_read_as_a_card_of_its_key():
    reading = read('[{"right": "Warm"}, {"left": "Hot", "right": "Cold"}, {"Big dog": "Small cat"}]')
    assert (ends(reading), problems(reading)) == (TWO, [(1, "missing_end", False)])


def test_json_objects_of_one_labelled_string_are_split():
    assert ends(read('[{"card": "Hot - Cold"}, {"card": "Big dog - Small cat"}]')) == TWO


def test_a_broken_json_line_loses_only_itself():
    reading = read('["Hot", "Cold"]\n["Oops", \n["Big dog", "Small cat"]')
    assert (ends(reading), problems(reading)) == (TWO, [(2, "bad_line", False)])


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Café crème,Thé glacé\nNaïve,Rusé", "cp1252 mac_roman cp850 utf-16 utf-16-le utf-16-be utf-32 utf-8-sig"),
        ("Größe,Süß\nIt’s “fine”,Año", "cp1252"),
        ("Gorący,Zimny\nMały,Duży\nGłośny,Cichy", "cp1250"),
        ("Тихий,Громкий\nХолодный,Горячий\nМаленький,Большой", "cp1251"),
        ("安静,吵闹\n寒冷的天气,炎热的天气\n小东西,大东西", "gb18030 utf-16-le"),
        ("しずか,うるさい\n冷たい,熱い\n小さい,大きい", "cp932"),
        ("조용한,시끄러운\n차가운,뜨거운\n작은,커다란", "cp949"),
        ("هادئ,صاخب\nبارد,ساخن\nصغير,كبير", "cp1256"),
    ],
)
def test_encodings(text, encodings):
    for encoding in encodings.split():
        assert ends(read_cards(text.encode(encoding))) == [tuple(line.split(",")) for line in text.split("\n")]


def test_only_a_code_page_gets_a_note_however_late_its_first_accent():
    text = "Does the washing-up,Leaves it to soak for ever\n" * 5000 + "Worth £5,Café order"
    for encoding, expected in {"utf-8": [], "utf-16": [], "cp1252": ["encoding_guessed"]}.items():
        reading = read_cards(text.encode(encoding), language="en")
        assert (ends(reading)[1], notes(reading)) == (("Worth £5", "Café order"), expected)


@pytest.mark.parametrize("word", ["Déjà vu", "Jalapeño", "£1 shop", "Fiancé", "Über cool", "½ pint", "It’s “fine”"])
def test_one_accent_is_enough_in_a_known_language(word):
    assert ends(read_cards(f"{word},Plain\r\nHot,Cold".encode("cp1252"), language="en"))[0] == (word, "Plain")


@pytest.mark.parametrize("language", ["en", "zh", "ru", "xx"])
def test_unicode_is_read_whatever_the_language_and_no_code_page_is_refused(language):
    for encoding in ("utf-8", "utf-16"):
        reading = read_cards("Café,安静".encode(encoding), language=language)
        assert (ends(reading), reading.spellings) == ([("Café", "安静")], {})
    assert notes(read_cards(b"Caf\xe9,Tea \xff\x98\x81", language=language)) == ["encoding_guessed"]


def test_a_wrong_guess_offers_the_right_spelling_and_can_be_overruled():
    data = "Тихий,Громкий".encode("cp1251")
    assert read_cards(data, language="en").spellings["cp1251"] == "Тихий"
    reading = read_cards(data, language="en", encoding="cp1251")
    assert (ends(reading), notes(reading), reading.spellings["cp1252"]) == ([("Тихий", "Громкий")], [], "Òèõèé")


REFUSED = {
    "no_cards": [b"", b"left,right\n", b"category,card", b"Just a sentence", b"[]", b"{}", b"\r" * MAX_BYTES],
    "too_big": [b"x" * (MAX_BYTES + 1)],
    "too_many_spectra": ["".join(f"Hot {n},Cold {n}\n" for n in range(5001)).encode()],
    "too_many_rows": [b"a,b\n" * 20_001, b"[" + b"[1,2]," * 20_001 + b"[]]"],
    "too_many_columns": [b"a," * 300],
    "unsupported_format": [b"%PDF-1.7 a,b", b"<!DOCTYPE html>a,b", bytes(range(256))],
    "source_code": [
        b'# Ours\r\nCARDS: list[tuple] = [\r\n    ("Hot", "Cold"),\r\n]',
        b'module.exports = [["Hot", "Cold"]];',
        b'export default {\n  cards: [["Hot", "Cold"]],\n};',
        b"cards:\n  - [Hot, Cold]\n  - [Wet, Dry]",
        b"cards:\r\n  - left: Hot\r\n    right: Cold",
        b"- - Hot\n  - Cold",
    ],
    "old_workbook": [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"],
    "bad_workbook": [(FILES / "workbook.xlsx").read_bytes()[:2000]],
    "bad_json": [b'[["Hot", "Cold"], ["Big"', b"[['Hot' 'Cold']]"],
    "too_deep": [b"[" * 100_000, b"[" * 30 + b"]" * 30],
}


@pytest.mark.parametrize("code", REFUSED)
def test_refusals(code):
    for data in REFUSED[code]:
        reading = read_cards(data)
        assert (reading.refusal.code, reading.cards) == (code, ())


def test_a_full_pack_is_read():
    pairs = [(f"Hot {n}", f"Cold {n}") for n in range(5000)]
    assert ends(read("\n".join(map(",".join, pairs)))) == ends(check_spectra(pairs)) == pairs
    assert check_spectra([*pairs, ("One", "More")]).refusal.code == "too_many_spectra"


def test_edited_rows_get_the_same_checks():
    reading = check_spectra([(" '=Hot\ud800 ", "Cold"), ("", ""), ("'=hot", "cold"), ("Alone", "\u200d")])
    assert ends(reading) == [("'=Hot", "Cold")]
    assert problems(reading) == [(3, "repeat", False), (4, "missing_end", False)]


AWKWARD = st.lists(st.sampled_from([*"'=+-@\",;|#[{aé1 ", " - ", "1. ", " vs ", "Left"]), max_size=6).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.tuples(AWKWARD | st.text(max_size=20), AWKWARD), max_size=6))
def test_a_downloaded_pack_reads_back_the_same(pairs):
    pack = check_spectra(pairs)
    file = io.StringIO()
    guarded = [[re.sub(r"""(?<![^;])(?=['" ]*[=+\-@])""", "'", end) for end in pair] for pair in ends(pack)]
    csv.writer(file).writerows([["left", "right"], *guarded])
    assert read_cards(file.getvalue().encode("utf-8-sig")).cards == pack.cards
