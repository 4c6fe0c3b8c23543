"""Parquet, NumPy files, workbooks and archives."""

import gzip
import io
import sys
import zipfile

import numpy as np
import pytest

from tests.formats.pastes import ZEROS, lists, nine, outcome, records
from tests.samples import HARD, STAR, STAR_SOLUTION

ODS = "urn:oasis:names:tc:opendocument:xmlns"


def parquet(path, **columns):
    pa, pq = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    pq.write_table(pa.table(columns), path, row_group_size=2)
    return str(path)


def workbook(path, **sheets):
    pytest.importorskip("python_calamine")
    book = pytest.importorskip("openpyxl").Workbook()
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for (row, column), value in cells.items():
            sheet.cell(row, column, value)
    book.save(path)
    return str(path)


def placed(table, top=1, left=1):
    return {
        (row, column): value
        for row, values in enumerate(table, top)
        for column, value in enumerate(values, left)
        if value
    }


def ods(path, rows):
    pytest.importorskip("python_calamine")
    spaces = " ".join(f'xmlns:{n}="{ODS}:{n}:1.0"' for n in ("office", "table", "text"))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="One">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return str(path)


def test_parquet_columns_of_any_type(tmp_path):
    path = parquet(
        tmp_path / "a",
        title=['a, "b"', None, "c"],
        grid=[lists(), lists(HARD), [[1]]],
        target=[STAR_SOLUTION.encode(), None, None],
        variant=["", "diagonal", ""],
    )
    first, second, third = records(path)
    assert (first.givens, first.name, first.answer_key) == (STAR, 'a, "b"', STAR_SOLUTION)
    assert (second.givens, second.rules, third.line, third.name) == (HARD, ("diagonal",), 4, "c")


def test_parquet_on_a_pipe_zipped_or_cut(tmp_path, monkeypatch):
    path = tmp_path / "a.parquet"
    data = (parquet(path, quiz=[ZEROS, HARD] * 3), path.read_bytes())[1]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(data))))
    assert outcome(records("-")) == [STAR, HARD] * 3
    path.write_bytes(data[:-20])
    assert "damaged" in records(str(path))[0].cause


@pytest.mark.parametrize(
    "array",
    [
        np.array([lists(), lists(HARD)], np.int8),
        np.asfortranarray([lists(), lists(HARD)]),
        np.array([lists(), lists(HARD)], ">i4").reshape(2, 81),
        np.array([lists(blank=np.nan), lists(HARD, -1)]),
        np.array([STAR, HARD]),
        np.array([list(STAR), list(HARD)], "S1"),
    ],
    ids=range(6),
)
def test_numpy_files(array, tmp_path):
    np.save(tmp_path / "a.npy", array)
    assert outcome(records(str(tmp_path / "a.npy"))) == [STAR, HARD]


def test_numpy_files_that_are_refused(tmp_path):
    path = tmp_path / "a.npy"
    for array, cause in [(np.array([{}]), "pickle"), (np.zeros((3, 7)), "(3, 7)")]:
        np.save(path, array)
        assert cause in records(str(path))[0].cause
    np.save(path, np.zeros((2, 9, 9)))
    data = path.read_bytes()
    for cut in range(6, len(data), 37):
        path.write_bytes(data[:cut])
        assert [type(each).__name__ for each in records(str(path))] == ["InputError"]


def test_each_sheet_is_a_source(tmp_path):
    table = [["Autumn"], [], ["id", "puzzle"], [7, ZEROS], [8, float(ZEROS)]]
    path = workbook(tmp_path / "a.xlsx", Cover={(1, 1): "By us"}, List=placed(table))
    puzzle, rounded = records(path)
    assert (puzzle.givens, puzzle.name, puzzle.line) == (STAR, "7", 4)
    assert (rounded.source, "spreadsheet" in rounded.cause) == (f"{path}[List]", True)


@pytest.mark.parametrize("corner", [(1, 1), (3, 2), (5, 4)])
def test_a_range_of_cells_with_its_key_beside_it(corner, tmp_path):
    top, left = corner
    cells = placed(lists(), top, left)
    assert outcome(records(workbook(tmp_path / "a.xlsx", Grid=cells))) == [STAR]
    cells |= placed(lists(STAR_SOLUTION), top, left + 11)
    (position,) = records(workbook(tmp_path / "a.xlsx", Grid=cells))
    assert (position.givens, position.answer_key) == (STAR, STAR_SOLUTION)


def test_open_document_sheets(tmp_path):
    cell = '<table:table-cell office:value-type="float" office:value="{}"{}/>'
    rows = (
        "".join(cell.format(digit, "") if digit else "<table:table-cell/>" for digit in row)
        for row in lists()
    )
    rows = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    assert outcome(records(ods(tmp_path / "a.ods", rows))) == [STAR]
    wide = cell.format(1, ' table:number-columns-repeated="16000"')
    rows = f'<table:table-row table:number-rows-repeated="900000">{wide}</table:table-row>'
    assert "limit" in records(ods(tmp_path / "a.ods", rows))[0].cause


def test_a_sheet_that_spans_too_much(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Far={(1, 1): 1, (1_000_000, 16_000): 1})
    assert "limit" in records(path)[0].cause


def test_the_members_of_an_archive(tmp_path):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("LICENSE", "Free to use.")
        archive.writestr("cover.png", b"\x89PNG\0\0")
        archive.writestr("a/one.txt", nine())
        archive.writestr("two.gz", gzip.compress(f"{HARD[1:]}\n{HARD}".encode()))
    found = records(str(path))
    assert outcome(found) == [STAR, 1, HARD]
    assert [each.source for each in found] == [f"{path}[a/one.txt]", *[f"{path}[two.gz]"] * 2]
