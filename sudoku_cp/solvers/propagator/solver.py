"""The propagator under the solvers' contract."""

from collections.abc import Generator, Iterator, Sequence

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


def started(position: Position, also: Sequence[Relation] = ()) -> "_native._Search":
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
    # A full killer implies a hundred sums, of which the longer cost more than they save.
    shortest = implied_sums(tables)[: position.shape.area // 3]
    return [*(each.sum for each in shortest), *joint_sums(tables)]


def _batches(
    position: Position, deadline: Deadline, also: Sequence[Relation] = ()
) -> Iterator[str]:
    """For each slice of the search, the solutions that it finds, joined."""
    deadline.check()
    search, area, given = started(position, also), position.shape.area, 0
    done, joined = _native.advance(search, _WORK_WITHOUT_SUMS, 2)
    if not done and len(joined) < 2 * area and (derived := derived_sums(position)):
        search, joined = started(position, [*also, *derived]), ""
    yield joined
    while not done:
        deadline.check()
        given += len(joined) // area
        # Most readers want two solutions at most, so do not search far ahead of them.
        done, joined = _native.advance(search, _WORK_PER_SLICE, min(max(given, 1), _BATCH))
        yield joined
