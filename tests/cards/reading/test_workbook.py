import zipfile
from datetime import date
from io import BytesIO

import pytest
from openpyxl import Workbook

from wavedial.cards.reading import Layout, read_cards
from wavedial.rules.spectrum import Spectrum

HOT, BIG = Spectrum("Hot", "Cold"), Spectrum("Big", "Small")


def xlsx(hidden=(), **sheets):
    workbook = Workbook()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def zipped(parts):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(data, old, new):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert any(old in content for content in parts.values())
    return zipped({name: content.replace(old, new) for name, content in parts.items()})


def cell(text, repeats=1):
    content = f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
    return f'<table:table-cell table:number-columns-repeated="{repeats}"{content}'


def row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods(*rows):
    spaces = " ".join(f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Cards">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": mimetype, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def test_ods_padded_to_the_full_grid_is_read():
    padding = cell("", 16_382)
    rows = row(cell("Hot") + cell("Cold") + padding), row(padding, 3), row(cell("Big") + cell("Small") + padding)
    reading = read_cards(ods(*rows, row(padding, 1_048_570)))
    assert reading.cards == (HOT, BIG)
    assert [each.number for each in reading.rows] == [1, 5]


def test_numbers_and_dates_are_read_as_text():
    reading = read_cards(xlsx(Cards=[["Left", "Right"], [1950, 0.5], [True, date(2020, 1, 2)], ["'=1", "x"]]))
    assert reading.cards == (Spectrum("1950", "0.5"), Spectrum("TRUE", "2020-01-02"), Spectrum("=1", "x"))


def test_an_end_that_the_sheet_may_show_another_way_is_there_to_check():
    rows = [[1, "Hot", "Cold"], [2, 0, 1], [3, "Free", 1000], [4, date(2026, 1, 1), "Never"], [5, "0%", "100%"]]
    reading = read_cards(xlsx(Cards=[["No", "Left", "Right"], *rows]))
    remarks = [(each.number, each.problem.code, each.problem.params["text"]) for each in reading.rows if each.problem]
    assert remarks == [(3, "not_text", "0"), (4, "not_text", "1000"), (5, "not_text", "2026-01-01")]
    assert read_cards(xlsx(Cards=[[0, 1], ["Hot", "Cold"], ["Big", "Small"]])).rows[0].problem.code == "not_text"


def test_every_sheet_of_cards_is_read_and_the_others_are_named():
    data = xlsx(hidden=["Old"], About=[["Our deck"]], Old=[["Up", "Down"]], A=[["Hot", "Cold"]], B=[["Big", "Small"]])
    reading = read_cards(data)
    assert reading.cards == (HOT, BIG)
    assert [note.params["sheet"] for note in reading.notes] == ["About", "Old"]
    assert reading.sheets == ("About", "Old", "A", "B")
    assert read_cards(data, Layout(0, 1, header=False, sheet="Old")).cards == (Spectrum("Up", "Down"),)


def test_a_long_sheet_name_is_shortened_and_can_still_be_chosen():
    data = edited(xlsx(Cards=[["Hot", "Cold"]]), 'name="Cards"', f'name="{"x" * 400}"')
    assert read_cards(data).sheets == ("x" * 80,)
    assert read_cards(data, sheet="x" * 80).cards == (HOT,)


def test_a_sheet_with_named_columns_beats_one_without():
    assert read_cards(xlsx(About=[["Author", "Sam"]], Cards=[["Left", "Right"], ["Hot", "Cold"]])).cards == (HOT,)


def test_whole_cards_in_one_column_are_split():
    assert read_cards(xlsx(Cards=[["Hot - Cold"], ["Big - Small"]])).cards == (HOT, BIG)


SMALL = xlsx(Cards=[["Hot", "Cold"]])
OVERSIZED = {
    "a far cell": (edited(SMALL, 'r="B1"', 'r="XFD1048576"'), "sheet_too_big"),
    "repeated cells": (ods(row(cell("x", 16_000), 1_000_000)), "sheet_too_big"),
    "a far ODS cell": (ods(row(cell("x")), row(cell(""), 900_000), row(cell("", 900) + cell("y"))), "sheet_too_big"),
    "repeated text": (ods(row(cell("x" * 1_000_000, 100), 100)), "unpacks_too_big"),
    "a short text repeated often": (ods(row(cell("🎉" * 400, 2), 7000)), "unpacks_too_big"),
    "counted spaces": (ods(row(cell('<text:s text:c="2000000000"/>'))), "unpacks_too_big"),
    "well packed": (edited(SMALL, "Hot", "x" * 21 * 1024 * 1024), "unpacks_too_big"),
    "empty tags": (edited(SMALL, "<sheetData>", "<sheetData>" + "<c/>" * 1_000_000), "too_much_markup"),
    "entities": (edited(SMALL, "<worksheet", '<!DOCTYPE a [<!ENTITY a "b">]><worksheet'), "bad_workbook"),
    "many sheets": (xlsx(**{f"S{n}": [] for n in range(51)}), "too_many_sheets"),
    "another archive": (zipped({"word/document.xml": "<a/>"}), "unsupported_format"),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_a_workbook_past_a_limit_is_refused(name):
    data, code = OVERSIZED[name]
    assert read_cards(data).refusal.code == code
