"""The propagator under the solvers' contract."""

from array import array
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing

from sudoku_cp.constraints.automaton import Automaton
from sudoku_cp.constraints.relations import Crusts, Holding, Relation, Run, Sum, Within
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.model.sums import joint_sums
from sudoku_cp.model.tables import Tables
from sudoku_cp.solvers.contract import Solver
from sudoku_cp.solvers.propagator import _native

_UNIT, _ONE_OF_SETS, _SUM, _WITHIN, _CRUSTS, _HOLDING, _AUTOMATON = range(7)
# Some milliseconds, after which Python sees the deadline and Ctrl-C.
_WORK_PER_SLICE = 2_000_000
# Most puzzles are searched in less time than it takes to work out the sums that they imply.
_WORK_WITHOUT_SUMS = 400_000
_BATCH = 64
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
                    credit += -1 if is_own_turn else _turn_for(position.ruleset.tables)
                elif grid not in seen:
                    if remembers:
                        seen.add(grid)
                    yield grid


def _turn_for(tables: Tables) -> int:
    """Long sums make many clauses, so SAT's turn takes longer, and is less likely to help."""
    sums = [each for _, each in tables.relations if isinstance(each, Sum) and not each.distinct]
    return _SLICES_PER_TURN * (4 if any(len(each.cells) > 5 for each in sums) else 1)


def _by_sat(position: Position, deadline: Deadline) -> _Steps:
    from sudoku_cp.solvers.sat import searching

    yield from searching(position, deadline)


def _searching(position: Position, deadline: Deadline) -> _Steps:
    """Every solution once, and None after each slice of the search that finds none."""
    deadline.check()
    tables, area = position.ruleset.tables, position.shape.area
    search = _start(position, [])
    done, joined = _native.advance(search, _WORK_WITHOUT_SUMS, 2)
    is_settled = done or len(joined) == 2 * area
    if not is_settled and (implied := [*(i.sum for i in tables.implied_sums), *joint_sums(tables)]):
        search, joined = _start(position, implied), ""
    given = 0
    while True:
        for start in range(0, len(joined), area):
            deadline.check()
            given += 1
            yield joined[start : start + area]
        if done:
            return
        if not joined:
            yield None
        deadline.check()
        # Most readers want two solutions at most, so do not search far ahead of them.
        done, joined = _native.advance(search, _WORK_PER_SLICE, min(max(given, 1), _BATCH))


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
    packed = board.to_bytes(len(tables.packed_rivals) // len(tables.rivals), "little")
    return _native.start(shape.size, packed, tables.packed_rivals, numbers.tobytes())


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
        case Automaton():
            first, edges = 0, list[int]()
            for place, layer in enumerate(relation.layers):
                for node, own in enumerate(layer, first):
                    for digits, end in own:
                        edges += place, node, digits, first + len(layer) + end
                first += len(layer)
            return _AUTOMATON, first, edges
    raise NotImplementedError(relation)
