"""The propagator under the solvers' contract."""

from collections.abc import Generator, Iterator, Sequence
from itertools import chain, cycle

from sudoku_cp.constraints.automaton import Automaton, unrolled
from sudoku_cp.constraints.relations import Relation
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import each_cell
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.model.sums import implied_sums, joint_sums
from sudoku_cp.solvers.contract import Solver
from sudoku_cp.solvers.propagator import _native
from sudoku_cp.solvers.propagator.spelling import spelt_relation, spelt_tables

# Some milliseconds, after which Python sees the deadline and Ctrl-C.
_WORK_PER_SLICE = 2_000_000
# Most puzzles are searched in less time than it takes to work out the sums that they imply.
_WORK_WITHOUT_SUMS = 150_000
_BATCH = 64
# The longer of the sums that cages imply cost more than they save, so one is kept to so many cells.
_CELLS_PER_SUM = 3
# Only a grid that is largely cages implies more.
_MANY_SUMS = 12
# In such a grid, plain backtracking is up to ten times as quick as learning, once some clauses have
# shown which cells matter. But it can be lost for hours, so after a head start, a search that goes
# on learning gets one slice in four.
_PATIENCE, _ENDLESS = 3_000, 2**62
_HEAD_START, _TURNS = 30, (0, 0, 0, 1)


class PropagatorSolver(Solver):
    name = "propagator"

    def solutions(self, position: Position, deadline: Deadline) -> Generator[str, None, None]:
        area = position.shape.area
        for joined in _batches(position, deadline):
            for start in range(0, len(joined), area):
                deadline.check()
                yield joined[start : start + area]

    def count(self, position: Position, limit: int, deadline: Deadline) -> int:
        counted = 0
        try:
            for joined in _batches(position, deadline):
                if (counted := counted + len(joined) // position.shape.area) >= limit:
                    return limit
        except LimitError:
            raise LimitError(counted=counted) from None
        return counted


def solution_using(position: Position, candidates: int, deadline: Deadline) -> str | None:
    """A solution that holds at least one of these candidates, if there is any."""
    shape = position.shape
    cells = each_cell(shape.cells_in(candidates))

    def step(place: int, digit: int) -> int:
        """The state is the place in `cells`, and -1 once one of the candidates was met."""
        return (
            -1 if place < 0 or candidates >> shape.candidate(cells[place], digit) & 1 else place + 1
        )

    layers = unrolled(shape.size, len(cells), 0, step, lambda place: place < 0)
    found = next(
        filter(None, _batches(position, deadline, [Automaton(tuple(cells), layers)])), None
    )
    return found and found[: shape.area]


def started(
    position: Position, also: Sequence[Relation] = (), patience: int = _ENDLESS
) -> "_native._Search":
    """A search for the solutions that `also` keep these relations. Once it has learnt `patience`
    clauses, it only backtracks."""
    shape, tables = position.shape, position.ruleset.tables
    placed = shape.board_of(position.digits)
    struck = position.banned | shape.every_plane * shape.cells_in(placed) ^ placed
    for banned in tables.bans.values():
        struck |= banned
    board = (shape.full_board ^ struck).to_bytes((shape.size**3 + 7) // 8, "little")
    more = [spelt_relation(relation, shape.size) for relation in also]
    return _native.start(shape.size, board, b"".join([spelt_tables(tables), *more]), patience)


def derived_sums(position: Position) -> list[Relation]:
    """Sums that every solution keeps, and that spare a search much of its work."""
    tables = position.ruleset.tables
    shortest = implied_sums(tables)[: position.shape.area // _CELLS_PER_SUM]
    return [*(each.sum for each in shortest), *joint_sums(tables)]


def _batches(
    position: Position, deadline: Deadline, also: Sequence[Relation] = ()
) -> Iterator[str]:
    """For each slice of the search, the solutions that it finds, joined."""
    deadline.check()
    search, area = started(position, also), position.shape.area
    done, joined = _native.advance(search, _WORK_WITHOUT_SUMS, 2)
    if not done and len(joined) < 2 * area and (derived := derived_sums(position)):
        if len(implied_sums(position.ruleset.tables)) > _MANY_SUMS:
            yield from _raced(position, deadline, [*also, *derived])
            return
        search, joined = started(position, [*also, *derived]), ""
    yield joined
    if not done:
        yield from _slices(search, area, deadline)


def _slices(search: "_native._Search", area: int, deadline: Deadline) -> Iterator[str]:
    done, given = False, 0
    while not done:
        deadline.check()
        # Most readers want two solutions at most, so do not search far ahead of them.
        done, joined = _native.advance(search, _WORK_PER_SLICE, min(max(given, 1), _BATCH))
        given += len(joined) // area
        yield joined


def _raced(position: Position, deadline: Deadline, also: Sequence[Relation]) -> Iterator[str]:
    """Two searches take turns until one ends or has two solutions. That one goes on alone."""
    area, given, counts = position.shape.area, set[str](), [0, 0]

    def racer(patience: int) -> Iterator[list[str]]:
        for joined in _slices(started(position, also, patience), area, deadline):
            yield [joined[start : start + area] for start in range(0, len(joined), area)]

    racers = racer(_PATIENCE), racer(_ENDLESS)
    for turn in chain([0] * _HEAD_START, cycle(_TURNS)):
        if (grids := next(racers[turn], None)) is None:
            return
        yield "".join(grid for grid in grids if grid not in given)
        given.update(grids)
        counts[turn] += len(grids)
        if counts[turn] > 1:
            break
    for grids in racers[turn]:
        yield "".join(grid for grid in grids if grid not in given)
