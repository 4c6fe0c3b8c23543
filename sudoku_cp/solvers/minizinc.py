"""The formulation in MiniZinc."""

from collections.abc import Iterator

from sudoku_cp.constraints.base import Tie
from sudoku_cp.constraints.relations import Crusts, Holding, Relation, Run, Sum, Within
from sudoku_cp.geometry.cells import Cell, each_candidate, values_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_MODEL = r"""% Sudoku: a variable for each cell, all different in each row, column and block.
include "{library}.mzn";

% 0 is a blank.
array[1..{n}, 1..{n}] of 0..{n}: clue = [|
{clues} |];

array[1..{n}, 1..{n}] of var 1..{n}: cell;

constraint forall(r, c in 1..{n} where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..{n})(alldifferent([cell[r, c] | c in 1..{n}]));
constraint forall(c in 1..{n})(alldifferent([cell[r, c] | r in 1..{n}]));
{more}
solve satisfy;

output [{symbol} | r, c in 1..{n}] ++ ["\n"];
"""


def minizinc_model(position: Position) -> str:
    shape = position.shape
    rows = [", ".join(map(str, values_of(row))) for row in shape.rows_of(position.digits)]
    struck = [
        f"constraint {_cell(shape, shape.cell_of(each))} != {shape.digit_of(each)};"
        for each in each_candidate(position.banned)
    ]
    more = [*_blocks(shape), *_constraints(position.ruleset), *struck]
    symbols = ", ".join(f'"{symbol}"' for symbol in shape.symbols)
    return _MODEL.format(
        n=shape.size,
        library="globals" if position.ruleset.tables.relations else "alldifferent",
        clues=" |\n".join(f"  {row}" for row in rows),
        more="".join(f"{line}\n" for line in more),
        symbol="show(cell[r, c])" if shape.symbols.isdigit() else f"[{symbols}][fix(cell[r, c])]",
    )


def _blocks(shape: Shape) -> Iterator[str]:
    if not shape.blocks:
        return
    height, width = shape.blocks
    blocks, inside = f"band, stack in 0..{width - 1}", f"r, c in 1..{width}"
    if height != width:
        blocks = f"band in 0..{width - 1}, stack in 0..{height - 1}"
        inside = f"r in 1..{height}, c in 1..{width}"
    yield f"constraint forall({blocks})("
    yield f"  alldifferent([cell[{height} * band + r, {width} * stack + c] | {inside}])"
    yield ");"


def _constraints(ruleset: Ruleset) -> Iterator[str]:
    shape = ruleset.shape
    for constraint in ruleset.constraints:
        yield f"\n% {constraint.kind}: {constraint.meaning}."
        for unit in constraint.units(shape):
            yield f"constraint alldifferent([{', '.join(_cell(shape, cell) for cell in unit)}]);"
        for tie in constraint.ties(shape):
            yield from _tie(shape, tie)
        for banned in constraint.bans(shape):
            yield f"constraint {_cell(shape, shape.cell_of(banned))} != {shape.digit_of(banned)};"
        for relation in constraint.relations(shape):
            yield f"constraint {_relation(shape, relation)};"


def _tie(shape: Shape, tie: Tie) -> Iterator[str]:
    equal = [(digit, digit) for digit in shape.digits]
    # Two digits of a pair are written as one number, like 102 for 1 and 2.
    forbidden = ", ".join(str(100 * left + right) for left, right in tie.digits)
    for one, other in tie.cells if tie.digits else ():
        first, second = _cell(shape, one), _cell(shape, other)
        if tie.digits == equal:
            yield f"constraint {first} != {second};"
        else:
            yield f"constraint not (100 * {first} + {second} in {{{forbidden}}});"


def _relation(shape: Shape, relation: Relation) -> str:
    cells = [_cell(shape, cell) for cell in relation.cells]
    array = f"[{', '.join(cells)}]"
    match relation:
        case Sum(weights=weights, total=total):
            terms = [c if w == 1 else f"{w} * {c}" for c, w in zip(cells, weights, strict=True)]
            return f"sum([{', '.join(terms)}]) = {total}"
        case Run():
            return f"max({array}) - min({array}) = {len(cells) - 1}"
        case Within():
            ends = f"{cells[0]}, {cells[-1]}"
            return f"forall(x in [{', '.join(cells[1:-1])}])(min({ends}) < x /\\ x < max({ends}))"
        case Crusts(total=total):
            return (
                f"let {{ array[int] of var int: x = {array} }} in\n"
                f"  sum(i in 1..{shape.size})(x[i] * (\n"
                f"    (arg_min(x) < i /\\ i < arg_max(x)) \\/ (arg_max(x) < i /\\ i < arg_min(x))\n"
                f"  )) = {total}"
            )
        case Holding():
            counts = relation.counts.items()
            return " /\\ ".join(f"count({array}, {digit}) >= {count}" for digit, count in counts)
    raise NotImplementedError(relation)


def _cell(shape: Shape, cell: Cell) -> str:
    row, column = shape.place_of(cell)
    return f"cell[{row + 1}, {column + 1}]"
