"""How setters speak of a kind and draw it, as data for `formats/prose` and `formats/drawn`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from sudoku_cp.constraints.foreign import Maker

if TYPE_CHECKING:
    from sudoku_cp.constraints.base import Constraint

# The marks that setters draw, each with what it could be mistaken for.
MARKS = {
    "line": "line",
    "bulb-line": "line circle",
    "arrow": "line circle",
    "circles-line": "line circle",
    "diamonds-line": "line square",
    "diagonal": "",
    "cage": "cage",
    "shaded": "shaded",
    "circle": "circle",
    "square": "square",
    "white-dot": "dot",
    "black-dot": "dot",
    "x": "text",
    "v": "text",
    "sign": "text",
    "corner": "corner",
    "outside": "outside",
    "outside-arrow": "outside",
}
# How the marks of one colour make constraints. Lines that meet end to end are one line.
Grouping = Literal[
    "each",  # One for each mark. A line may neither branch nor close.
    "loops",  # The same, but a line may close.
    "strokes",  # One for each stroke, however they meet.
    "networks",  # One for all the strokes that end on one another.
    "together",  # One for all their cells.
    "houses",  # One for each patch, which has as many cells as a row.
    "twins",  # One for each two patches of the same outline.
]

HOUSE = "row|column|box|region"
EACH_ONCE = "alldigits|once|distinct"
FROM_A_BULB = "round circle bulb tip end move joined"
WRONG_WAY = ("from (tip|end)", "to (round |circle )?(bulb|circle)", "tip to")
IN_THREES = "3 adjacent consecutive include exactly anyorder row"


class Topic(NamedTuple):
    """A rule as prose states it, in the concepts of `formats/prose/vocabulary.py`.

    `says` lists patterns, with commas between them. In a pattern, a space means "and later", `|`
    means "or", and `colour` is any colour. A clause states the rule if it matches one, has no
    concept but the neutral ones and those of this entry, and matches no regex in `never`.
    """

    # The first is the kind that it makes, and the others may stand for it too.
    kinds: str
    says: str
    words: str = ""
    never: tuple[str, ...] = ()
    # Patterns of what else may be said of it, which adds nothing.
    asides: str = ""
    # Its name alone states it. Its name, or the clause before, stands in for its mark.
    name: str = ""
    mark: str = ""
    # A sentence with all these concepts puts it ahead of the topics that are worded alike.
    cue: str = ""
    # Of the constraints of its kinds, it speaks of those with this field and value.
    having: tuple[str, object] | None = None
    # The field that a number in the clause gives, and a concept that stands for a number.
    value: str | None = None
    implied: tuple[str, int] | None = None
    # Whether digits may repeat on its mark, which a remark may confirm.
    repeats: bool | None = None
    # The `MARKS` that may show it, and the field that a number on one gives.
    drawn: str = ""
    clue: str | None = None
    grouping: Grouping = "each"
    make: Maker | None = None

    @property
    def kind(self) -> str:
        return self.kinds.partition(" ")[0]

    @property
    def looks(self) -> set[str]:
        """A rule of the whole grid has none."""
        return {look for mark in self.drawn.split() for look in MARKS[mark].split()}

    def marks_in(self, constraints: Iterable["Constraint"]) -> list["Constraint"]:
        kinds = self.kinds.split()
        found = [each for each in constraints if each.kind in kinds]
        if not self.having:
            return found
        name, value = self.having
        return [each for each in found if getattr(each, name) == value]


def of_a_line(kind: str, says: str, words: str = "", **more: Any) -> Topic:
    usual: dict[str, Any] = {"mark": "line", "repeats": True, "drawn": "line"}
    return Topic(kind, says, f"colour white black set {words}", **usual | more)


def of_a_cage(kind: str, says: str, *never: str, **more: Any) -> Topic:
    words = "clue small corner outlined some there colour"
    only_some = "corner cell|some (digit|cell)"
    return Topic(kind, says, words, (only_some, *never), mark="cage", drawn="cage", **more)


def of_an_outside_clue(kind: str, says: str, words: str = "", **more: Any) -> Topic:
    words = f"clue row column direction see adjacent {words}"
    return Topic(kind, says, words, mark="outside", drawn="outside", **more)


def of_an_edge(kind: str, says: str, words: str = "", **more: Any) -> Topic:
    words = f"joined between adjacent orthogonal pair small mark clue exactly = {words}"
    return Topic(kind, says, words, **more)


def forbidding(kinds: str, says: str, words: str, *never: str, **more: Any) -> Topic:
    twice = "(not|distinct) .*not|not .*distinct"
    return Topic(kinds, says, f"pair {words}", (twice, *never), **more)
