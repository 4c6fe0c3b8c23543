"""Game IDs of Simon Tatham's Solo: `params:givens`, and then regions, cages and sums."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from string import ascii_lowercase

from sudoku_cp.constraints import constraints_of
from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.fields import cells_named
from sudoku_cp.errors import InputError
from sudoku_cp.formats.rules import with_regions
from sudoku_cp.formats.text.labels import labelled
from sudoku_cp.geometry.cells import BLANK, symbol_of, values_of
from sudoku_cp.geometry.shape import Shape, shape_of
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import CLASSIC, Ruleset

_ID = (
    r"\s*+([0-9]{1,2})(?:x([0-9]{1,2})|(?=j))([a-z0-9]*+)"
    r"(:\S{4,}+|:[1-4a-z]*[d-z][1-4a-z]?|#[0-9]++)(\s.*)?"
)
# Symmetry and difficulty say how the puzzle was made.
_MAKING = "[rm]d?[0-9]+|d[a-z]|a"


def is_solo(text: str) -> bool:
    """Unlike a line of cells with its size as a label."""
    found = re.fullmatch(_ID, text)
    cells = found[4].removeprefix(":") if found else BLANK
    return BLANK not in cells and ":k:" not in text and not (cells.isdigit() and "0" in cells)


def read_solo(text: str) -> Position:
    found = re.fullmatch(_ID, text)
    assert found
    if found[4][0] == "#":
        raise InputError("this is a Solo random seed, not a grid: copy the game ID, with a colon")
    flags = re.sub(_MAKING, "", found[3])
    if stray := flags.strip("jxk"):
        raise InputError(f"the Solo ID has a parameter that is not known: {stray[:9]!r}")
    height, width = int(found[1]), int(found[2] or 1)
    is_jigsaw = "j" in flags or width == 1
    shape = shape_of(height * width, None if is_jigsaw else (height, width))
    parts = found[4][1:].split(",")
    if len(parts) != (needed := 1 + is_jigsaw + 2 * ("k" in flags)):
        raise InputError(f"the Solo ID has {len(parts)} parts between commas, not {needed}")
    constraints: list[Constraint] = []
    if is_jigsaw:
        shape, constraints = with_regions(_regions(parts[1], shape), shape.size)
    if "x" in flags:
        constraints += constraints_of("diagonal", {}, shape)
    if "k" in flags:
        constraints += _cages(_regions(parts[-2], shape), _numbers(parts[-1], shape), shape)
    # Where no digit can be 10 or more, the `_` between two may be left out.
    digits = _numbers(parts[0], shape, "[0-9]{1,3}" if shape.size > 9 else "[1-9]")
    if max(digits) > shape.size:
        raise InputError(f"the Solo ID gives {max(digits)} in a grid of size {shape.size}")
    givens = "".join(symbol_of(digit) if digit else BLANK for digit in digits)
    ruleset = Ruleset(shape, tuple(constraints))
    position = Position(givens, ruleset=CLASSIC if ruleset.is_classic else ruleset)
    return labelled(position, "", found[5] or "")


def _numbers(text: str, shape: Shape, number: str = "[0-9]{1,3}") -> list[int]:
    """A number for each cell, and 0 for each that a letter skips."""
    zero = "0" if number == "[1-9]" else "(?<![0-9])0"
    if stray := re.search(f"[^0-9a-zA-Z_]|{zero}", text):
        raise InputError(f"stray {stray[0]!r} at character {stray.start() + 1} of the Solo ID")
    numbers: list[int] = []
    for term in re.findall(f"{number}|[a-z]", text.lower()):
        numbers += [int(term)] if term.isdigit() else [0] * (ord(term) - ord("`"))
    if len(numbers) != shape.area:
        raise InputError(f"the Solo ID spells {len(numbers)} cells, not {shape.area}")
    return numbers


def _edges(shape: Shape) -> list[tuple[int, int]]:
    """Neighbours across, row by row, and then neighbours down, column by column."""
    down = sorted(shape.pairs_apart((1, 0)), key=lambda pair: shape.by_column(pair[0]))
    return [*shape.pairs_apart((0, 1)), *down]


def _regions(text: str, shape: Shape) -> list[int]:
    """Each cell's region. A letter is so many open edges and then a wall, and `_` a wall."""
    edges = _edges(shape)
    # Solo writes `z` for 25 open edges, and reads it as 26.
    for run in (25, 26):
        spelled = {"_": "|", "z": " " * run}
        walls = "".join(spelled.get(each) or " " * (ord(each) - ord("`")) + "|" for each in text)
        if len(walls) == len(edges) + 1 and not text.strip(ascii_lowercase + "_"):
            break
    else:
        raise InputError("the Solo ID is damaged: its walls do not fit the grid")
    regions = list(range(shape.area))
    for (one, other), wall in zip(edges, walls, strict=False):
        if wall == " ":
            kept, gone = sorted((regions[one], regions[other]))
            regions = [kept if region == gone else region for region in regions]
    return regions


def _cages(regions: list[int], sums: list[int], shape: Shape) -> Iterator[Constraint]:
    for region in sorted(set(regions)):
        cells = [cell for cell in shape.cells if regions[cell] == region]
        names = [shape.cell_names[cell] for cell in cells]
        totals = [sums[cell] for cell in cells if sums[cell]]
        if len(totals) != 1:
            raise InputError(f"the cage at {names[0]} has {len(totals)} sums, not one")
        yield from constraints_of("killer", {"cells": names, "sum": totals[0]}, shape)


def write_solo(position: Position) -> str:
    shape = position.shape
    fields = defaultdict(list)
    for constraint in position.ruleset.constraints:
        fields[constraint.kind].append(constraint.to_fields(shape))
    params = "{}x{}".format(*shape.blocks) if shape.blocks else f"{shape.size}j"
    parts = [_spell_numbers(values_of(position.givens))]
    parts += [_spell_walls(jigsaw["regions"], shape) for jigsaw in fields["jigsaw"]]
    if fields["killer"]:
        cages, sums = [-1] * shape.area, [0] * shape.area
        for number, cage in enumerate(fields["killer"]):
            cells = cells_named(cage["cells"], shape)
            sums[min(cells)] = cage.get("sum") or 0
            cages = [number if cell in cells else old for cell, old in enumerate(cages)]
        parts += [_spell_walls(cages, shape), _spell_numbers(sums)]
    return f"{params}{'x' * ('diagonal' in fields)}{'k' * bool(fields['killer'])}:{','.join(parts)}"


def _spell_numbers(numbers: Iterable[int]) -> str:
    text = "_".join(str(number or BLANK) for number in numbers)
    text = text.replace(f"_{BLANK}", BLANK).replace(f"{BLANK}_", BLANK)
    return re.sub(r"\.{1,26}", lambda gap: chr(ord("`") + len(gap[0])), text)


def _spell_walls(regions: Sequence[Hashable], shape: Shape) -> str:
    walls = "".join(" " if regions[a] == regions[b] else "_" for a, b in _edges(shape)) + "_"
    # As Solo reads it.
    walls = walls.replace(" " * 26, "z")
    return re.sub(" +_", lambda run: chr(ord("`") + len(run[0]) - 1), walls)
