"""The forms that are just a grid and a tag. A named format has its writer beside its reader."""

from collections.abc import Sequence

from sudoku_cp.formats.cells.spelling import NO_MARKS, ZERO
from sudoku_cp.formats.rules import tag_of
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position


def write_line(position: Position) -> str:
    """Andoku's line for a jigsaw, and else the cells and a tag."""
    words = tag_of(position.ruleset)
    regions = [word.removeprefix("jigsaw=") for word in words if word.startswith("jigsaw=")]
    if not regions:
        return " ".join(filter(None, [position.givens, ",".join(words)]))
    extra = {("diagonal",): "|X", ("windoku",): "|H", (): ""}.get(tuple(words[1:]))
    tag = f" {','.join(words[1:])}" if extra is None else extra
    return f"{position.givens}|{regions[0]}{tag}"


def write_sukaku(position: Position) -> str:
    return " ".join(filter(None, [position.candidates, ",".join(tag_of(position.ruleset))]))


def write_canonical(position: Position) -> str:
    from sudoku_cp.equivalence import canonical_of

    return canonical_of(position)


def write_rows(position: Position) -> str:
    blank = ZERO if position.size <= 9 else BLANK
    return _with_rules(position.shape.rows_of(position.givens.replace(BLANK, blank)), position)


def write_grid(position: Position) -> str:
    return _with_rules(_draw(position.givens, position.shape), position)


def write_marks(position: Position) -> str:
    board, shape = position.board, position.shape
    cells = [shape.symbols_at(board, cell) or NO_MARKS for cell in shape.cells]
    return _with_rules(_draw(cells, shape), position)


def _with_rules(lines: list[str], position: Position) -> str:
    words = tag_of(position.ruleset)
    return "\n".join([*lines, f"Rules: {', '.join(words)}"] if words else lines)


def _draw(cells: Sequence[str], shape: Shape) -> list[str]:
    size = shape.size
    height, width = shape.blocks or (size, size)
    widths = [max(map(len, cells[column::size])) for column in range(size)]
    padded = [text.ljust(widths[cell % size]) for cell, text in enumerate(cells)]
    blocks = [" ".join(padded[start : start + width]) for start in range(0, shape.area, width)]
    rule = "+" + "+".join("-" * (len(block) + 2) for block in blocks[: size // width]) + "+"
    lines = [rule]
    for row in range(size):
        lines.append(f"| {' | '.join(blocks[row * size // width :][: size // width])} |")
        lines += [rule] * ((row + 1) % height == 0)
    return lines
