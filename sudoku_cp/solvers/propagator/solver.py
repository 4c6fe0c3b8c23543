"""The propagator under the solvers' contract."""

from collections.abc import Generator, Iterable, Iterator

from sudoku_cp.constraints.relations import Relation
from sudoku_cp.errors import LimitError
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


def started(position: Position, also: Iterable[Relation] = ()) -> "_native._Search":
    """A search for the solutions that `also` keep these relations."""
    shape, tables = position.shape, position.ruleset.tables
    placed = shape.board_of(position.digits)
    struck = position.banned | shape.every_plane * shape.cells_in(placed) ^ placed
    for banned in tables.bans.values():
        struck |= banned
    board = (shape.full_board ^ struck).to_bytes((shape.size**3 + 7) // 8, "little")
    more = [spelt_relation(relation, shape.size) for relation in also]
    return _native.start(shape.size, board, b"".join([spelt_tables(tables), *more]))


def derived_sums(position: Position) -> list[Relation]:
    """Sums that every solution keeps, and that spare a search much of its work."""
    tables = position.ruleset.tables
    return [*(each.sum for each in implied_sums(tables)), *joint_sums(tables)]


def _batches(position: Position, deadline: Deadline) -> Iterator[str]:
    """For each slice of the search, the solutions that it finds, joined."""
    deadline.check()
    search, area, given = started(position), position.shape.area, 0
    done, joined = _native.advance(search, _WORK_WITHOUT_SUMS, 2)
    if not done and len(joined) < 2 * area and (derived := derived_sums(position)):
        search, joined = started(position, derived), ""
    yield joined
    while not done:
        deadline.check()
        given += len(joined) // area
        # Most readers want two solutions at most, so do not search far ahead of them.
        done, joined = _native.advance(search, _WORK_PER_SLICE, min(max(given, 1), _BATCH))
        yield joined
