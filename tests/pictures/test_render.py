import xml.etree.ElementTree as ET
from collections import Counter

import pytest

import sudoku_cp
from sudoku_cp import Position, UsageError
from tests.samples import APPLE, CLASHING, GLOBE, STAR, STAR_SOLUTION, put

LOCKED = "...58..144...2..5.5...4.....158.4...74...25818..1.54..1..4567326542..198237918645"
HOSTILE = "</title><script>alert(1)</script>&\x00\x1b"


def drawn(svg):
    return Counter(element.get("class") for element in ET.fromstring(svg).iter())


@pytest.mark.parametrize(
    ("puzzle", "marks"),
    [
        # The legend has one of each shape too.
        (APPLE, {"fill": 2, "support": 3, "given": 40}),
        (LOCKED, {"fault": 2, "support": 3}),
        (CLASHING, {"fault": 2, "support": 2}),
        (GLOBE, {"varying": 28}),
    ],
)
def test_the_diagnosis_is_drawn(puzzle, marks):
    counts = drawn(sudoku_cp.render(puzzle))
    assert {kind: counts[kind] for kind in marks} == marks
    assert counts["label"] == 18


def test_a_name_stays_text():
    position = Position(STAR, name=HOSTILE)
    assert "<script>alert(1)" in "".join(ET.fromstring(sudoku_cp.render(position)).itertext())
    for puzzles in (position, [position, position]):
        assert "<script>alert" not in sudoku_cp.render(puzzles, to="html")


def test_a_report_puts_faulty_puzzles_first(tmp_path):
    book = tmp_path / "book.txt"
    book.write_text(f"{STAR}\n{GLOBE}\n{STAR} {put(STAR_SOLUTION, 0, 9)}\n{STAR[:80]}\n")
    page = sudoku_cp.render(book, tmp_path / "report.html")
    assert (tmp_path / "report.html").read_text("utf-8") == page
    assert "2 faulty, 1 sound, 1 unreadable" in page
    order = [page.index(text) for text in ("add I8=3", "answer key does not", "book.txt:1 ")]
    assert order == sorted(order)


@pytest.mark.parametrize(("puzzles", "name"), [(STAR, "x.png"), ([Position(STAR)] * 2, "x.svg")])
def test_what_cannot_be_drawn_leaves_no_file(puzzles, name, tmp_path):
    with pytest.raises(UsageError):
        sudoku_cp.render(puzzles, tmp_path / name)
    assert list(tmp_path.iterdir()) == []
