"""Sheets and decks in .xlsx, .xls and .ods files."""

import csv
import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest
import xlwt
from odf import opendocument, table, text

from overhand.errors import CardError, DeckError
from tests.cards.example import SHEET

ROWS = [[int(cell) if cell.isdigit() else cell for cell in row] for row in csv.reader(io.StringIO(SHEET))]
HEAD = ["name", "type", "cost", "power", "text"]


def cells_of(rows):
    """Rows are a list, or else a dict of cells by row and column."""
    if isinstance(rows, dict):
        return rows
    return {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != ""}


def xlsx(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for (row, column), cell in cells_of(rows).items():
            sheet.cell(row + 1, column + 1, cell)
    return book


def xls(sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for (row, column), cell in cells_of(rows).items():
            sheet.write(row, column, cell)
    return book


def ods(sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        sheet, last_row, last_column = table.Table(name=name), -1, -1
        book.spreadsheet.addElement(sheet)
        for (row, column), cell in sorted(cells_of(rows).items()):
            if row > last_row + 1:
                sheet.addElement(gap := table.TableRow(numberrowsrepeated=row - last_row - 1))
                gap.addElement(table.TableCell())
            if row > last_row:
                sheet.addElement(line := table.TableRow())
                last_column = -1
            if column > last_column + 1:
                line.addElement(table.TableCell(numbercolumnsrepeated=column - last_column - 1))
            kind = {"valuetype": "string"} if isinstance(cell, str) else {"valuetype": "float", "value": cell}
            line.addElement(element := table.TableCell(**kind))
            element.addElement(text.P(text=str(cell)))
            last_row, last_column = row, column
    return book


@pytest.fixture(params=[xlsx, xls, ods])
def workbook(request, tmp_path):
    def save(**sheets):
        path = tmp_path / f"set.{request.param.__name__}"
        request.param(sheets).save(str(path))
        return path

    return save


def test_a_workbook_gives_the_same_cards_as_its_csv(format, workbook):
    notes = []
    path = workbook(
        Notes=[["Print on Friday"]], Cards=[["My set"], [], *(["", *row] for row in ROWS)], Blank=[]
    )
    assert format.read_cards(path, note=notes.append) == format.read_cards()
    assert notes == [f"{path}: These sheets lack the headings name and text, and are not read: 'Notes'."]


def test_errors_name_the_sheet_row_and_column_in_order(format, workbook):
    path = workbook(
        Beasts=[[], [], HEAD, ["Cub", "Beast", 1, 1], ["Owl", "Beast", 1.5, 1]],
        More=[HEAD, ["CUB", "Beast", 1, 1]],
    )
    with pytest.raises(CardError) as caught:
        format.read_cards(path)
    _, first, second = str(caught.value).replace(f"{path}, ", "").split("\n  ")
    assert first.startswith("sheet 'Beasts', row 5 ('Owl'), column cost: '1.5' is not a whole number")
    assert second == (
        "sheet 'More', row 2, column name: 'CUB' is already the name of the card in row 4 of sheet 'Beasts'."
    )


def test_a_set_can_be_spread_over_sheets(format, workbook):
    assert format.read_cards(workbook(One=ROWS[:3], Two=[ROWS[0], *ROWS[3:]])) == format.read_cards()


def test_a_deck_can_be_a_workbook(format, workbook):
    rows = [["Card", "Qty"], ["Cub", 3], ["Grey Wolf", 3], ["Howl", 1], ["Moon", 1]]
    assert format.load(None, (workbook(Deck=rows), "owls")) == format.load()
    with pytest.raises(DeckError, match="sheet 'Deck', row 6: The set has no card 'Fox'"):
        format.load(None, (workbook(Deck=[*rows, ["Fox", 1]]), "owls"))
    with pytest.raises(DeckError, match="It has the sheets 'One', 'Two'"):
        format.load(None, (workbook(One=rows, Two=rows), "owls"))


def test_hidden_sheets_merged_cells_dates_and_rounding(format, tmp_path):
    rows = [[*HEAD, "made"], [7, "Beast", 2.9999999999999996, 1, "Ward.", datetime.date(2024, 3, 1)]]
    book = xlsx({"Cards": [*rows, ["Owl", "", 1, 1]], "Old": rows})
    book["Old"].sheet_state = "hidden"
    book["Cards"].merge_cells("B2:B4")
    book.save(tmp_path / "set.xlsx")
    cards = format.read_cards(tmp_path / "set.xlsx")
    assert [(card.name, card.type, card["cost"]) for card in cards] == [
        ("7", "Beast", 3),
        ("Owl", "Beast", 1),
    ]


def test_a_cell_with_an_error_or_no_result_is_not_passed_over_in_silence(format, tmp_path):
    rows = [HEAD, ["Cub", "Beast", 1, 1, "#NAME?"], ["Owl", "Beast", 1, 1, '="Ward."']]
    xlsx({"Cards": rows}).save(tmp_path / "set.xlsx")
    with pytest.warns(UserWarning, match="read as empty.*: 'E2', 'E3'"):
        format.read_cards(tmp_path / "set.xlsx")


@pytest.mark.parametrize(
    ("kind", "far"),
    [
        (xlsx, (1_048_575, 16_383)),
        (xlsx, (999_999, 89)),
        (xlsx, (99_999, 29)),
        (xls, (65_535, 255)),
        (ods, (999_999, 89)),
    ],
)
def test_one_far_off_cell_is_refused(format, tmp_path, kind, far):
    path = tmp_path / f"set.{kind.__name__}"
    kind({"Cards": cells_of(ROWS) | {far: "x"}}).save(str(path))
    with pytest.raises(CardError, match="unpacks to more than the limit of 2,000,000 bytes"):
        format.read_cards(path)


def test_the_limit_applies_to_what_a_workbook_unpacks_to(format, tmp_path):
    padded, repeated = tmp_path / "padded.xlsx", tmp_path / "repeated.xls"
    xlsx({"Cards": ROWS}).save(padded)
    with zipfile.ZipFile(padded, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding.xml", " " * 2_000_000)
    xls({"Cards": ROWS, "Notes": [["x" * 30_000]] * 70}).save(str(repeated))
    for path in (padded, repeated):
        assert path.stat().st_size < 100_000
        with pytest.raises(CardError, match="unpacks to more than the limit"):
            format.read_cards(path)


def test_a_workbook_that_is_cut_short_or_has_no_cards_is_refused(format, workbook):
    path = workbook(Cards=[["Nothing yet"]])
    with pytest.raises(CardError, match="No row near its top has the headings"):
        format.read_cards(path)
    path.write_bytes(path.read_bytes()[:700])
    with pytest.raises(CardError, match="It is damaged"):
        format.read_cards(path)


def test_a_bundled_game_imports_no_library_for_users_files():
    slow = {"chardet", "python_calamine", "overhand.cards.workbook", "pandas", "polars"}
    code = f"import sys, overhand; overhand.make('morana'); sys.exit(bool({slow} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
