"""A grid with several solutions: how many, and where they differ."""

from sudoku_cp.analysis.counting import count_within
from sudoku_cp.analysis.crosscheck import find_solutions
from sudoku_cp.analysis.deducing import Truth
from sudoku_cp.analysis.diagnosis.findings import Diagnosis
from sudoku_cp.analysis.effort import affordable
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.limits import DEFAULT_COUNT_LIMIT, Deadline
from sudoku_cp.model.clues import clues_in

# Every pair of this many solutions is compared, so up to here the swaps are surely the smallest.
_COMPARED = 2000
_MOST_SWAPS = 5


def compare_solutions(found: Diagnosis, truth: Truth, deadline: Deadline) -> None:
    position, shape = found.position, found.position.shape
    limit = affordable(DEFAULT_COUNT_LIMIT, position.ruleset)
    counting = count_within(position, limit, "kernel", deadline.share(0.75))
    found.count, found.exact = max(counting.found, 2), counting.exact
    found.varying = truth.possible & ~truth.forced
    found.forced = clues_in(shape, truth.forced & ~shape.board_of(position.digits))

    boards = list(map(shape.board_of, find_solutions(position, "kernel", _COMPARED, deadline)))
    found.swaps = _smallest_differences(shape, boards, deadline)
    found.compared_all = len(boards) < _COMPARED


def _smallest_differences(shape: Shape, boards: list[int], deadline: Deadline) -> list[int]:
    """The smallest sets of cells in which two solutions differ, none inside another."""
    groups: set[int] = set()
    for index, board in enumerate(boards[1:], 1):
        deadline.check()
        differences = [board ^ other for other in boards[:index]]
        sizes = list(map(int.bit_count, differences))
        least = min(sizes)
        nearest = (each for each, size in zip(differences, sizes, strict=True) if size == least)
        groups.update(map(shape.cells_in, nearest))
    smallest: list[int] = []
    for group in sorted(groups, key=lambda group: (group.bit_count(), group)):
        if len(smallest) < _MOST_SWAPS and all(inner & ~group for inner in smallest):
            smallest.append(group)
    return smallest
