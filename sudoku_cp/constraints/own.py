"""What the rules that a setter makes up have in common."""

from dataclasses import dataclass, field

from sudoku_cp.constraints.marked import Marked
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


@dataclass(frozen=True)
class Own(Marked):
    """The setter may give it a name, which is its `title` here."""

    title: str = field(default="", kw_only=True, metadata={"json": "name"})

    def name(self, shape: Shape) -> str:
        return f"the {self.titled} at {cell_label(shape, self.cells[0])}"

    @property
    def titled(self) -> str:
        return f'{self.noun} "{self.title}"' if self.title else self.noun
