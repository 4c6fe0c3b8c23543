import pytest

from sudoku_cp import InputError, Position
from tests.samples import EMPTY, STAR, cell_at, grid_with


def bit(name):
    return 1 << 81 * (int(name[-1]) - 1) + cell_at(name)


def test_digits_are_givens_and_entries_together():
    position = Position(STAR, grid_with(["A2=6"]))
    assert position.digits == grid_with(["A2=6"], STAR)
    assert position.has_work
    assert position.without_work() == Position(STAR)


def test_candidates_follow_the_digits_and_the_erasures():
    assert Position(STAR).candidates[:27] == "1.3...7.9" + "1.345.7.9" + ".......8."
    assert Position(STAR, erased=bit("A1=3")).candidates[:9] == "1.....7.9"


def test_an_erasure_that_the_digits_imply_is_no_work():
    assert not Position(STAR, erased=bit("A1=8")).has_work


def test_the_puzzles_own_candidates_outlast_the_work():
    position = Position(STAR, erased=bit("A1=3"), excluded=bit("A1=7"))
    assert position.without_work().candidates[:9] == "1.3.....9"


def test_work_may_leave_out_the_givens_but_not_contradict_them():
    puzzle = Position(STAR)
    assert puzzle.with_work(Position(grid_with(["A2=6"]))).entries == grid_with(["A2=6"])
    with pytest.raises(InputError, match="C1, where the puzzle gives 8"):
        puzzle.with_work(Position(grid_with(["C1=7"])))


@pytest.mark.parametrize(
    "fields",
    [(STAR[1:],), (STAR.replace(".", "0"),), (STAR, STAR), (STAR, EMPTY, -1), (None,)],
)
def test_a_malformed_position_is_refused(fields):
    with pytest.raises(InputError):
        Position(*fields)


def test_an_erasure_is_kept_where_only_an_entry_covers_it():
    position = Position(STAR, "3" + "." * 80, erased=bit("B1=3"))
    assert position.erased == bit("B1=3")
    assert not Position(STAR, "3" + "." * 80).with_marks(bit("B1=3")).erased
