"""The two compact formats in which forums pass killers on."""

import re
from collections import defaultdict
from string import ascii_lowercase, ascii_uppercase, digits

from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.killers import ARROWS, SUMOCUE
from sudoku_cp.formats.killers.layouts import Cage, Cages, Layout, Place, refusal
from sudoku_cp.formats.rules import Stated
from sudoku_cp.formats.text.labels import labelled
from sudoku_cp.formats.text.parts import Found, Grid
from sudoku_cp.geometry.shape import usual_shape

_SUMS = digits + ascii_uppercase + ascii_lowercase[:10]
_STEPS = {
    "<": (0, -1),
    ">": (0, 1),
    "^": (-1, 0),
    "v": (1, 0),
    "`": (-1, -1),
    "'": (-1, 1),
    ",": (1, -1),
    ".": (1, 1),
}


def read_sumocue(text: str, lines: Lines) -> list[Found]:
    """`3x3::k:`, and for each cell 256 times its cage's sum plus the cage's number."""
    head = re.search(SUMOCUE, text)
    assert head
    size, line, rest = int(head[1]) * int(head[2]), lines.number, text[head.end() :].rstrip()
    usual_shape(size)
    if head[3] not in ("", "d"):
        raise refusal(f"the killer's code has the option {head[3][:9]!r}, which is not known")
    while rest.count(":") < size * size and re.fullmatch("[0-9:]*:[0-9:]*", _next_line(lines)):
        rest += tidy(lines.take() or "").strip()
    after = rest.lstrip(":" + digits)
    numbers = rest.removesuffix(after).rstrip(":").split(":")
    if len(numbers) != size * size or not all(0 < len(each) < 6 for each in numbers):
        raise refusal(
            f"the killer's code is damaged: it needs {size * size} numbers between colons"
        )
    cages = defaultdict[tuple[int, int], list[Place]](list)
    for cell, number in enumerate(numbers):
        cages[divmod(int(number), 256)].append(divmod(cell, size))
    summed = [number for total, number in cages if total]
    if len(set(summed)) < len(summed):
        raise refusal("the killer's code is damaged: the cells of one cage differ in their sum")
    grid = _grid(
        [Cage(key[0], tuple(it)) for key, it in cages.items() if key[0]], size, line, lines
    )
    position = Stated(kinds=(("diagonal", {}),) * bool(head[3])).on(grid.position)
    return [grid._replace(position=labelled(position, text[: head.start()], after))]


def read_arrows(lines: Lines) -> list[Found] | None:
    """A character a cell: the sum of its cage, or an arrow to another cell of that."""
    # Tidying would take some arrows for markup.
    marks = max(lines.raw.split(), key=len)
    before, _, after = lines.raw.partition(marks)
    line, count = lines.number, 0
    for more in map(str.strip, lines.upcoming(8)):
        if len(marks) + len(more) > 81 or not re.fullmatch(f"{ARROWS}+", more):
            break
        marks, count = marks + more, count + 1
    if "^" not in marks or not re.fullmatch(f"{ARROWS}{{60,}}", marks):
        return None
    lines.skip(count)
    if len(marks) == 83 and marks[0] == marks[-1]:
        marks = marks[1:-1]  # It stands in quotes.
    if len(marks) != 81:
        raise refusal(f"the killer with arrows has {len(marks)} cells, not 81")
    cages = defaultdict[Place, list[Place]](list)
    for cell in range(81):
        cages[_head_of(divmod(cell, 9), marks)].append(divmod(cell, 9))
    sums = {head: _SUMS.find(marks[9 * head[0] + head[1]]) for head in cages}
    if -1 in sums.values():
        raise refusal("the killer with arrows has a character that is no sum and no arrow")
    found = [Cage(sums[at] or None, tuple(it)) for at, it in cages.items() if sums[at] or it[1:]]
    grid = _grid(found, 9, line, lines)
    return [grid._replace(position=labelled(grid.position, before, after))]


def _head_of(start: Place, marks: str) -> Place:
    """The cell that the arrows lead to."""
    row, column = start
    for _ in marks:
        if not (step := _STEPS.get(marks[9 * row + column])):
            return row, column
        row, column = row + step[0], column + step[1]
        if not (0 <= row < 9 and 0 <= column < 9):
            break
    raise refusal(f"the killer's arrows from r{start[0] + 1}c{start[1] + 1} lead to no sum")


def _next_line(lines: Lines) -> str:
    return tidy(lines.peek() or "").strip()


def _grid(cages: list[Cage], size: int, line: int, lines: Lines) -> Grid:
    found = Cages((Layout(tuple(cages), size=size),))
    return Grid(found.draft(size), line, lines.title, is_drawn=False, cages=found)
