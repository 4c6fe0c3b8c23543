"""Groups of cells that one cage, line, clue or derived sum speaks of, and what they rule out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from operator import or_

from sudoku_cp.constraints.automaton import Automaton
from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.relations import Relation, Sum
from sudoku_cp.geometry.cells import Cell, Digit, bits_of, each_candidate, members
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.limits import check_time
from sudoku_cp.model.sums import ImpliedSum, implied_sums
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import DerivedSum, Kept, Part

# What a group that cannot be filled rules out.
EVERYTHING = -1
# Past so many partial fillings, a group is judged without the rivals among its cells.
_MOST_STATES = 3000

# For a place and a state: each candidate that may stand there, and the state that it leads to.
_Moves = Callable[[int, int], list[tuple[int, int]]]


@dataclass(frozen=True, eq=False)
class Group:
    """`span` is all the candidates of the cells. With no `relation`, ties and bans say it all."""

    step: Kept | DerivedSum
    cells: Cells
    span: int
    relation: Relation | None
    banned: int = 0


@lru_cache(maxsize=8)
def groups_of(tables: Tables) -> tuple[Group, ...]:
    """The constraints' own groups, and then the derived sums."""
    shape, found = tables.shape, []
    for label, relation in tables.relations:
        found.append(_group(shape, Kept(tuple(sorted(relation.cells)), label), relation))
    related = {group.step for group in found}
    for label in dict.fromkeys([*tables.tied, *tables.bans]):
        scopes = list(tables.labelled[label].scopes(shape))
        # A rule of the whole grid has no stretches. Its ties are rivals like any others.
        if len(scopes) <= shape.area:
            unrelated = [s for s in scopes if Kept(tuple(sorted({*s})), label) not in related]
            for cells in _stretches(shape, unrelated):
                span, step = shape.every_plane * bits_of(cells), Kept(tuple(sorted(cells)), label)
                found.append(Group(step, cells, span, None, tables.bans.get(label, 0)))
    found += [_group(shape, _derived(tables, each), each.sum) for each in implied_sums(tables)]
    return tuple(found)


def group_of(tables: Tables, step: Kept | DerivedSum) -> Group:
    return next(group for group in groups_of(tables) if group.step == step)


def ruled_out(tables: Tables, group: Group, board: int) -> int:
    """The candidates, in the group or outside it, that no way to fill it leaves."""
    return _ruled_out(tables, group, board & group.span)


def fillings(tables: Tables, group: Group, board: int, place: int = 0) -> Iterator[int]:
    """Each way to fill the group, as a board."""
    if (struck := ruled_out(tables, group, board)) == EVERYTHING:
        return
    board &= group.span & ~struck
    if place == len(group.cells):
        yield board
        return
    for candidate in each_candidate(board & tables.shape.cell_masks[group.cells[place]]):
        yield from fillings(tables, group, board & ~tables.rivals[candidate], place + 1)


def sum_bounds(
    tables: Tables, cells: Sequence[Cell], weights: Sequence[int], board: int
) -> tuple[int, int]:
    """The least and the most that the cells can make. They must have some filling."""
    options = [tables.shape.digits_at(board, cell) for cell in cells]
    least, most = (
        sum(w * each[end] for w, each in zip(weights, options, strict=True)) for end in (0, -1)
    )

    def is_made(total: int) -> bool:
        check_time()
        try:
            relation = Sum(tuple(cells), tuple(weights), total)
            return _by_every_filling(tables, relation, board) != EVERYTHING
        except OverflowError:
            return True

    totals = range(least, most + 1)
    return next(filter(is_made, totals), least), next(filter(is_made, reversed(totals)), most)


def _group(shape: Shape, step: Kept | DerivedSum, relation: Relation) -> Group:
    return Group(step, relation.cells, shape.every_plane * bits_of(relation.cells), relation)


def _stretches(shape: Shape, scopes: Sequence[Cells]) -> Iterator[Cells]:
    """Scopes that follow on each other, joined."""
    cells: Cells = ()
    for scope in scopes:
        joined = tuple(dict.fromkeys(cells + scope))
        if cells and (len(joined) > shape.size or set(cells).isdisjoint(scope)):
            yield cells
            joined = scope
        cells = joined
    if cells:
        yield cells


def _derived(tables: Tables, implied: ImpliedSum) -> DerivedSum:
    terms = list(zip(implied.sum.cells, implied.sum.weights, strict=True))
    added = tuple(cell for cell, weight in terms if weight > 0)
    # A sum of outies alone is turned round.
    sign = 1 if any(tables.unit_cells[unit] >> added[0] & 1 for unit in implied.units) else -1
    units = [tables.units[unit] for unit in implied.units]
    parts = [Part(sign, label, min(cells)) for label, cells in units]
    parts += [Part(-sign, label) for label in tables.labelled if label in implied.cages]
    parts.sort(key=lambda part: -part.sign)
    subtracted = tuple(cell for cell, weight in terms if weight < 0)
    return DerivedSum(added, subtracted, implied.sum.total, tuple(parts))


@lru_cache(maxsize=1 << 15)
def _ruled_out(tables: Tables, group: Group, left: int) -> int:
    check_time()
    relation, left = group.relation, left & ~group.banned
    if relation is None:
        relation = Sum(group.cells, (0,) * len(group.cells), 0)
    if isinstance(relation, Sum | Automaton):
        try:
            return _by_every_filling(tables, relation, left)
        except OverflowError:
            pass
    return _by_support(tables, relation, left)


def _by_support(tables: Tables, relation: Relation, left: int) -> int:
    """What the relation rules out by itself, and the rivals of all that it leaves to a cell."""
    shape, struck = tables.shape, 0
    while True:
        options = [bits_of(shape.digits_at(left, cell)) for cell in relation.cells]
        if not all(kept := relation.supported(options, shape.size)):
            return EVERYTHING
        for cell, digits in zip(relation.cells, kept, strict=True):
            own = shape.board_with([cell], map(Digit, members(digits)))
            struck |= tables.common_rivals(own)
            left &= own | ~shape.cell_masks[cell]
        if not left & struck:
            return struck
        left &= ~struck


def _by_every_filling(tables: Tables, relation: Sum | Automaton, left: int) -> int:
    """Fillings that reach the same state, and leave the later cells the same candidates, end in
    the same ways. The state is an automaton's node, or what is left of a sum's total."""
    masks, rivals = [tables.shape.cell_masks[cell] for cell in relation.cells], tables.rivals
    if not all(left & mask for mask in masks):
        return EVERYTHING
    options = [members(left & mask) for mask in masks]
    if isinstance(relation, Sum):
        start, moves = relation.total, _sum_moves(tables.shape, relation, options)
    else:
        start, moves = 0, _automaton_moves(tables.shape, relation, options)
    later = _after(masks, or_)
    known: dict[tuple[int, int, int], int] = {(len(masks), 0, 0): 0}

    def struck(place: int, left: int, state: int) -> int:
        if (found := known.get((place, left, state))) is not None:
            return found
        if len(known) > _MOST_STATES:
            raise OverflowError
        found, ahead = EVERYTHING, left & later[place]
        for candidate, following in moves(place, state):
            if left >> candidate & 1:
                against = rivals[candidate]
                found &= against | struck(place + 1, ahead & ~against, following)
        known[place, left, state] = found
        return found

    return struck(0, left, start)


def _sum_moves(shape: Shape, relation: Sum, options: list[list[int]]) -> _Moves:
    terms = [
        [(each, weight * (each // shape.area + 1)) for each in candidates]
        for candidates, weight in zip(options, relation.weights, strict=True)
    ]
    least = _after([min(amount for _, amount in term) for term in terms], int.__add__)
    most = _after([max(amount for _, amount in term) for term in terms], int.__add__)

    def moves(place: int, total: int) -> list[tuple[int, int]]:
        low, high = total - most[place], total - least[place]
        return [(each, total - amount) for each, amount in terms[place] if low <= amount <= high]

    return moves


def _automaton_moves(shape: Shape, relation: Automaton, options: list[list[int]]) -> _Moves:
    offered = [[(each, 2 << each // shape.area) for each in candidates] for candidates in options]

    def moves(place: int, node: int) -> list[tuple[int, int]]:
        edges = relation.layers[place][node]
        return [
            (each, end) for digits, end in edges for each, bit in offered[place] if digits & bit
        ]

    return moves


def _after(values: Sequence[int], join: Callable[[int, int], int]) -> list[int]:
    """For each place, the values that come after it, joined."""
    return list(accumulate(reversed(values[1:]), join, initial=0))[::-1]
