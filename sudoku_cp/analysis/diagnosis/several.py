"""A grid with several solutions: how many, and where they differ."""

from sudoku_cp.analysis.check import reasons_against_uniqueness
from sudoku_cp.analysis.crosscheck import find_solutions
from sudoku_cp.analysis.deducing import Truth
from sudoku_cp.analysis.diagnosis.report import Findings, Marks
from sudoku_cp.api.solve import count_within
from sudoku_cp.board.candidates import board_of, cells_in, digits_at, members
from sudoku_cp.board.cells import CELL_BY_NAME, cell_names
from sudoku_cp.english import counted, listed, sentence
from sudoku_cp.limits import DEFAULT_COUNT_LIMIT, Deadline
from sudoku_cp.model.clues import Clue, clue_names, in_order

# Every pair of this many solutions is compared, so up to here the swaps are surely the smallest.
_COMPARED = 2000
_MOST_SWAPS = 5


def compare_solutions(findings: Findings, truth: Truth, deadline: Deadline) -> None:
    position = findings.position
    varying = truth.possible & ~truth.forced
    cells = cell_names(members(cells_in(varying)))
    forced = members(truth.forced & ~board_of(position.digits))
    counting = count_within(position, DEFAULT_COUNT_LIMIT, "kernel", deadline.share(0.75))
    count = max(counting.count, 2)
    findings.note(
        count=count,
        exact=counting.exact,
        varying=cells,
        forced=clue_names(in_order(map(Clue, forced))),
        options=tuple(f"{cell}:{digits_at(varying, CELL_BY_NAME[cell])}" for cell in cells),
        summary=f"Not unique: the grid has {'' if counting.exact else 'at least '}"
        f"{counted(count, 'solution')}, which differ in {len(cells)} cells.",
    )
    findings.marks = Marks("differs between solutions", varying=varying)
    findings.advise(*map(sentence, reasons_against_uniqueness(position)))
    if forced:
        findings.advise(f"The same in every solution: {' '.join(findings.result.forced)}")
    if partial := [
        option for option in findings.result.options if len(option) < len("A1:123456789")
    ]:
        rest = "; the rest take any digit" if len(partial) < len(cells) else ""
        findings.advise(f"What the marked cells can take: {' '.join(partial)}{rest}")

    boards = list(map(board_of, find_solutions(position, "kernel", _COMPARED, deadline)))
    swaps = tuple(cell_names(members(group)) for group in _smallest_differences(boards, deadline))
    findings.note(swaps=swaps)
    found = "" if len(boards) < _COMPARED else " found"
    findings.advise(f"The smallest groups{found} whose digits can be swapped in a solution:")
    findings.advise(*(f"  {listed(group)}" for group in swaps))


def _smallest_differences(boards: list[int], deadline: Deadline) -> list[int]:
    """The smallest sets of cells in which two solutions differ, none inside another."""
    groups: set[int] = set()
    for index, board in enumerate(boards[1:], 1):
        deadline.check()
        differences = [board ^ other for other in boards[:index]]
        sizes = list(map(int.bit_count, differences))
        least = min(sizes)
        nearest = (each for each, size in zip(differences, sizes, strict=True) if size == least)
        groups.update(map(cells_in, nearest))
    smallest: list[int] = []
    for group in sorted(groups, key=lambda group: (group.bit_count(), group)):
        if len(smallest) < _MOST_SWAPS and all(inner & ~group for inner in smallest):
            smallest.append(group)
    return smallest
