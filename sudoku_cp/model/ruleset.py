"""The rules of a puzzle, as data."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count

from sudoku_cp.constraints import KINDS, constraints_of, whole_grid_kinds
from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.houses import Blocks, Columns, Rows
from sudoku_cp.constraints.looks import Line, Look, Outline
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import values_of
from sudoku_cp.geometry.shape import Shape, usual_shape
from sudoku_cp.limits import require_choice
from sudoku_cp.model.tables import Tables

# The first letters of the alphabet are for clones.
_TAG_LETTERS = "pqrstuvwxyz"
RuleNames = str | Iterable[str]
# For each scope of each constraint: the constraint's `holds`, and the scope's cells.
_Tests = list[tuple[Callable[[Sequence[int]], bool], bytes]]


@dataclass(frozen=True)
class Ruleset:
    """A shape, and the constraints beyond its rows, columns and blocks.

    The constraints are kept in the order of their kinds, without repeats.
    """

    shape: Shape
    constraints: tuple[Constraint, ...] = ()

    def __post_init__(self) -> None:
        for constraint in self.constraints:
            if cause := constraint.misfit(self.shape):
                raise InputError(cause)
        order = list(KINDS)
        stated = [part for each in self.constraints for part in each.conjuncts()]
        settled = [each.settled(self.shape, stated) for each in stated]
        ordered = sorted(dict.fromkeys(settled), key=lambda each: order.index(each.kind))
        object.__setattr__(self, "constraints", tuple(ordered))

    def __reduce__(self) -> tuple[object, ...]:
        return Ruleset, (self.shape, self.constraints)

    @cached_property
    def is_classic(self) -> bool:
        return self == CLASSIC

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(constraint.kind for constraint in self.constraints))

    @cached_property
    def labelled(self) -> dict[str, Constraint]:
        """Every constraint by its label in SP Notation: B, C and R, and then its kind's name,
        with a number where there are several of a kind."""
        others = list(self.constraints)
        houses: dict[str, Constraint] = {}
        if self.shape.blocks:
            houses["B"] = Blocks()
        elif others and others[0].stands_for_blocks:
            houses["B"] = others.pop(0)
        houses |= {"C": Columns(), "R": Rows()}
        total, seen = Counter(each.kind for each in others), Counter[str]()
        for each in others:
            seen[each.kind] += 1
            houses[f"{each.kind}{seen[each.kind] if total[each.kind] > 1 else ''}"] = each
        return houses

    @cached_property
    def tags(self) -> dict[Constraint, str]:
        """What is written on the constraints whose look and clue do not tell what they mean."""
        alike = defaultdict[tuple[str, Look], dict[str, list[Constraint]]](dict)
        for each in self.constraints:
            if each.look is not None and not each.clue:
                # The dot at the start of a line is easily missed.
                look = (
                    each.look._replace(ends="plain") if isinstance(each.look, Line) else each.look
                )
                alike[each.kind, look].setdefault(each.heading + each.meaning, []).append(each)
        letters = (letter * times for times in count(1) for letter in _TAG_LETTERS)
        tags: dict[Constraint, str] = {}
        for (_, look), by_meaning in alike.items():
            if len(by_meaning) > 1 or isinstance(look, Outline):
                for same in by_meaning.values():
                    tags |= dict.fromkeys(same, same[0].tag or next(letters))
        return tags

    @cached_property
    def tables(self) -> Tables:
        """What the constraints compile to. The checkers never look at these."""
        return _tables_of(self)

    def allows(self, grid: str) -> bool:
        """Whether the grid is full, and keeps the plain meaning of every constraint."""
        if len(grid) != self.shape.area or grid.strip(self.shape.symbols):
            return False
        # No grid has more cells than a byte can number, so `translate` picks a scope's digits.
        digits = values_of(grid).ljust(256)
        return all(holds(cells.translate(digits)) for holds, cells in self._tests)

    def adding(self, constraints: Iterable[Constraint]) -> "Ruleset":
        return Ruleset(self.shape, (*self.constraints, *constraints))

    def with_rules(self, names: RuleNames) -> "Ruleset":
        """With these whole-grid rules too."""
        return _with_rules(self, rule_names(names))

    @cached_property
    def _tests(self) -> _Tests:
        return _tests_of(self)


def rule_names(names: RuleNames) -> tuple[str, ...]:
    """The whole-grid rules in a text like `diagonal,anti-king`, or in several such texts."""
    texts = [names] if isinstance(names, str) else names
    found = [name for text in texts for name in text.lower().replace(",", " ").split()]
    for name in found:
        require_choice("rule", name, whole_grid_kinds())
    return tuple(dict.fromkeys(found))


# The puzzles of one file tend to have equal rulesets, which share the work through these.
@lru_cache(maxsize=16)
def _with_rules(ruleset: Ruleset, names: tuple[str, ...]) -> Ruleset:
    added = [each for name in names for each in constraints_of(name, {}, ruleset.shape)]
    return ruleset.adding(added) if added else ruleset


@lru_cache(maxsize=16)
def _tables_of(ruleset: Ruleset) -> Tables:
    return Tables(ruleset.shape, ruleset.labelled)


@lru_cache(maxsize=16)
def _tests_of(ruleset: Ruleset) -> _Tests:
    return [
        (constraint.holds, bytes(cells))
        for constraint in ruleset.labelled.values()
        for cells in constraint.scopes(ruleset.shape)
    ]


CLASSIC = Ruleset(usual_shape(9))
