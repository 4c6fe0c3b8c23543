"""The propagator under the solvers' contract."""

from array import array
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing

from sudoku_cp.constraints.relations import Crusts, Holding, Relation, Run, Sum, Within
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.contract import Solver
from sudoku_cp.solvers.propagator import _native

_UNIT, _ONE_OF_SETS, _SUM, _WITHIN, _CRUSTS, _HOLDING = range(6)
# Some milliseconds, after which Python sees the deadline and Ctrl-C.
_WORK_PER_SLICE = 2_000_000
# Backtracking can be lost for hours where SAT is done at once, and the other way round. So once
# this many slices have found nothing, the two take turns of about the same length.
_HEAD_START = 10
_SLICES_PER_TURN = 10
# With so many solutions behind it the search is not lost, and need not remember more for SAT.
_MOST_REMEMBERED = 100_000

_Steps = Generator[str | None, None, None]


class PropagatorSolver(Solver):
    name = "propagator"

    def solutions(self, position: Position, deadline: Deadline) -> Generator[str, None, None]:
        seen: set[str] = set()
        credit = _HEAD_START
        own, other = _searching(position, deadline), _by_sat(position, deadline)
        with closing(own), closing(other):
            while True:
                remembers = len(seen) < _MOST_REMEMBERED
                is_own_turn = credit > 0 or not remembers
                if (grid := next(own if is_own_turn else other, "")) == "":
                    return
                if grid is None:
                    credit += -1 if is_own_turn else _SLICES_PER_TURN
                elif grid not in seen:
                    if remembers:
                        seen.add(grid)
                    yield grid


def _by_sat(position: Position, deadline: Deadline) -> _Steps:
    from sudoku_cp.solvers.sat import searching

    yield from searching(position, deadline)


def _searching(position: Position, deadline: Deadline) -> _Steps:
    """Every solution once, and None after each slice of the search that finds none."""
    deadline.check()
    tables, area, most = position.ruleset.tables, position.shape.area, 1
    search = _start(position, [each.sum for each in tables.implied_sums])
    while True:
        done, joined = _native.advance(search, _WORK_PER_SLICE, most)
        for start in range(0, len(joined), area):
            deadline.check()
            yield joined[start : start + area]
            # Most readers want two solutions at most, and the others want a great many.
            most += start > 0 or most == 1
        if done:
            return
        if not joined:
            deadline.check()
            yield None


def _start(position: Position, implied: Iterable[Sum]) -> "_native._Search":
    shape, tables = position.shape, position.ruleset.tables
    placed = shape.board_of(position.digits)
    board = shape.full_board & ~(position.banned | tables.any_rivals(placed))
    for banned in tables.bans.values():
        board &= ~banned
    numbers = array("i")
    for unit in tables.units:
        numbers.extend((_UNIT, shape.size, 0, 0, *unit.cells))
    for relation in [*(each for _, each in tables.relations), *implied]:
        form, total, values = _spelt(relation, shape.size)
        numbers.extend((form, len(relation.cells), len(values), total, *relation.cells, *values))
    length = (shape.size * shape.area + 7) // 8
    rivals = b"".join([each.to_bytes(length, "little") for each in tables.rivals])
    return _native.start(shape.size, board.to_bytes(length, "little"), rivals, numbers.tobytes())


def _spelt(relation: Relation, size: int) -> tuple[int, int, Sequence[int]]:
    """Its form, its total and its values."""
    match relation:
        case Sum(distinct=True) | Run():
            return _ONE_OF_SETS, 0, relation.combinations(size)
        case Sum():
            return _SUM, relation.total, relation.weights
        case Within():
            return _WITHIN, 0, ()
        case Crusts():
            return _CRUSTS, 0, [each for n in range(size - 1) for each in relation.fillings(n)]
        case Holding():
            return _HOLDING, 0, relation.digits
    raise NotImplementedError(relation)
