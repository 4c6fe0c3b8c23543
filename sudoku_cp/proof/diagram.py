"""The checkers' own diagram of the ways to keep a scope, made by trying digits against `holds`.

It shares no code with the solvers' automaton, so that a fault in either shows as a disagreement.
Certificates depend on its numbering: the nodes of a layer come in the order of the lowest digits
that reach them.
"""

from collections.abc import Hashable
from functools import lru_cache
from itertools import permutations

from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.sharing import PlainRule, shared
from sudoku_cp.errors import LimitError
from sudoku_cp.limits import check_time
from sudoku_cp.proof.meaning import Meaning

# For each place, and each node before it: the node that each digit leads to.
Diagram = list[list[dict[int, int]]]
# For each place: the first place that has the same cell, and the earlier ones in a house with it.
_Places = tuple[tuple[int, tuple[int, ...]], ...]

# Well above the size of any rule that the solvers take.
_MOST_NODES = 200_000
_LAST_DIGITS = 4


def diagram_of(meaning: Meaning, constraint: Constraint, scope: Cells) -> Diagram:
    """Only paths that keep the rule are left, and nodes with the same paths ahead are one.

    With no gist, every start must be tried. Those that repeat a digit in a house are passed over.
    """
    is_tried_in_full = constraint.gist([1]) is None
    places = tuple(
        (scope.index(cell), tuple(p for p in range(place) if meaning.share_a_house(cell, scope[p])))
        if is_tried_in_full
        else (place, ())
        for place, cell in enumerate(scope)
    )
    return shared(_diagram, constraint, places, meaning.shape.size)


@lru_cache(maxsize=256)
def _diagram(rule: PlainRule, places: _Places, size: int) -> Diagram:
    length, has_gist = len(places), rule.gist([1]) is not None
    digits = [0] * length
    numbers: list[dict[tuple[tuple[int, int], ...], int]] = [{} for _ in places]
    by_gist: dict[tuple[int, Hashable], int | None] = {}
    in_one_house = all(len(housemates) == place for place, (_, housemates) in enumerate(places))

    def node(place: int) -> int | None:
        """The one that the digits before the place lead to, if any path goes on from it."""
        first, housemates = places[place]
        taken, edges, following = [digits[each] for each in housemates], [], place + 1
        for digit in range(1, size + 1) if first == place else [digits[first]]:
            if digit not in taken:
                digits[place] = digit
                if rule.holds(digits):
                    end = 0 if following == length else known_node(following)
                    if end is not None:
                        edges.append((digit, end))
        digits[place] = 0
        check_time()
        if len(by_gist) + len(numbers[place]) > _MOST_NODES:
            raise LimitError("a rule is too large to be checked")
        return numbers[place].setdefault(tuple(edges), len(numbers[place])) if edges else None

    def known_node(place: int) -> int | None:
        start = tuple(digits[:place])
        if has_gist:
            gist = rule.gist(start)
        elif in_one_house and place == size - _LAST_DIGITS:
            # Starts with the same good endings are followed once, which spares most of the calls.
            endings = permutations(sorted({*range(1, size + 1)} - {*start}), length - place)
            gist = tuple([ending for ending in endings if rule.holds(start + ending)])
        else:
            return node(place)
        if (place, gist) not in by_gist:
            by_gist[place, gist] = node(place)
        return by_gist[place, gist]

    node(0)
    return [list(map(dict, layer)) for layer in numbers]
