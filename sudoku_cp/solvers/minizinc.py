"""The formulation in MiniZinc."""

from collections.abc import Callable, Iterator

from sudoku_cp.constraints.automaton import Automaton, Layers
from sudoku_cp.constraints.base import Tie
from sudoku_cp.constraints.relations import Crusts, Holding, Relation, Run, Sum, Within
from sudoku_cp.geometry.cells import Cell, each_candidate, members, values_of
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_MODEL = r"""% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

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
_TERMS: dict[str, Callable[[int, int], int]] = {
    "abs({a} - {b})": lambda a, b: abs(a - b),
    "{b} - {a}": lambda a, b: b - a,
    "{a} + {b}": lambda a, b: a + b,
}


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
    comment, automata = "", dict[Layers, int]()
    for constraint in ruleset.constraints:
        # A line break in a setter's own sentence would end the comment.
        if (own := " ".join(f"{constraint.kind}: {constraint.meaning}.".split())) != comment:
            comment = own
            yield f"\n% {comment}"
        for unit in constraint.units(shape):
            yield f"constraint alldifferent([{', '.join(_cell(shape, cell) for cell in unit)}]);"
        for tie in constraint.ties(shape):
            yield from _tie(shape, tie)
        for banned in constraint.bans(shape):
            yield f"constraint {_cell(shape, shape.cell_of(banned))} != {shape.digit_of(banned)};"
        for relation in constraint.relations(shape):
            if isinstance(relation, Automaton):
                yield from _automaton(shape, relation, automata)
            else:
                yield f"constraint {_relation(shape, relation)};"


def _automaton(shape: Shape, relation: Automaton, numbers: dict[Layers, int]) -> Iterator[str]:
    """`numbers` has the tables that are already written, which equal rules share."""
    layers, nodes = relation.layers, sum(map(len, relation.layers)) + 1
    if not numbers:
        yield 'include "regular.mzn";'
    if layers not in numbers:
        numbers[layers] = len(numbers) + 1
        yield "% For each state, the one that each digit leads to, or 0 if it breaks the rule."
        yield f"array[1..{nodes}, 1..{shape.size}] of int: next{numbers[layers]} = [|"
        yield " |\n".join(f"  {', '.join(map(str, row))}" for row in _table(layers, shape)) + " |];"
    cells = ", ".join(_cell(shape, cell) for cell in relation.cells)
    moves = f"{nodes}, {shape.size}, next{numbers[layers]}"
    yield f"constraint regular([{cells}], {moves}, 1, {{{nodes}}});"


def _table(layers: Layers, shape: Shape) -> Iterator[list[int]]:
    """A row for each node, and a last one for the end. They are numbered in turn from 1."""
    following = 1
    for layer in layers:
        following += len(layer)
        for edges in layer:
            ends = {digit: following + end for digits, end in edges for digit in members(digits)}
            yield [ends.get(digit, 0) for digit in shape.digits]
    yield [0] * shape.size


def _tie(shape: Shape, tie: Tie) -> Iterator[str]:
    if tie.cells and tie.digits:
        condition = _condition(shape, set(tie.digits))
        for one, other in tie.cells:
            yield f"constraint {condition.format(a=_cell(shape, one), b=_cell(shape, other))};"


def _condition(shape: Shape, forbidden: set[tuple[int, int]]) -> str:
    """What the digits `{a}` and `{b}` must satisfy: arithmetic where that can say it."""
    pairs = [(a, b) for a in shape.digits for b in shape.digits]
    if forbidden == {(a, b) for a, b in pairs if a == b}:
        return "{a} != {b}"
    for term, value in _TERMS.items():
        bad = {value(*pair) for pair in forbidden}
        good = {value(*pair) for pair in pairs if pair not in forbidden}
        if bad & good or not good:
            continue
        if len(good) == 1:
            return f"{term} = {min(good)}"
        if max(bad) < min(good):
            return f"{term} >= {min(good)}"
        if max(good) < min(bad):
            return f"{term} <= {max(good)}"
        return " /\\ ".join(f"{term} != {each}" for each in sorted(bad))
    # Two digits of a pair are written as one number, like 102 for 1 and 2.
    is_short = 2 * len(forbidden) < len(pairs)
    listed = ", ".join(str(100 * a + b) for a, b in pairs if ((a, b) in forbidden) == is_short)
    return "not " * is_short + "(100 * {a} + {b} in {{" + listed + "}})"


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
            crusts = f"{{1, {shape.size}}}"
            return (
                f"let {{ array[int] of var int: x = {array} }} in\n"
                f"  sum(i in 2..{shape.size - 1})(x[i] * (\n"
                f"    not (x[i] in {crusts}) /\\ sum(j in 1..i - 1)(x[j] in {crusts}) = 1\n"
                f"  )) = {total}"
            )
        case Holding():
            counts = relation.counts.items()
            return " /\\ ".join(f"sum(x in {array})(x = {digit}) >= {n}" for digit, n in counts)
    raise NotImplementedError(relation)


def _cell(shape: Shape, cell: Cell) -> str:
    row, column = shape.place_of(cell)
    return f"cell[{row + 1}, {column + 1}]"
