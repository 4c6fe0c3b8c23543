"""The formulation in MiniZinc."""

from sudoku_cp.board.candidates import cell_of, digit_of, members
from sudoku_cp.board.cells import BLANK, grid_rows
from sudoku_cp.model.position import Position

_MODEL = r"""% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..9, 1..9] of 0..9: clue = [|
{clues} |];

array[1..9, 1..9] of var 1..9: cell;

constraint forall(r, c in 1..9 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..9)(alldifferent([cell[r, c] | c in 1..9]));
constraint forall(c in 1..9)(alldifferent([cell[r, c] | r in 1..9]));
constraint forall(band, stack in 0..2)(
  alldifferent([cell[3 * band + r, 3 * stack + c] | r, c in 1..3])
);
{struck}
solve satisfy;

output [show(cell[r, c]) | r, c in 1..9] ++ ["\n"];
"""


def minizinc_model(position: Position) -> str:
    rows = grid_rows(position.digits.replace(BLANK, "0"))
    struck = [
        f"constraint cell[{cell_of(c) // 9 + 1}, {cell_of(c) % 9 + 1}] != {digit_of(c)};\n"
        for c in members(position.banned)
    ]
    clues = " |\n".join("  " + ", ".join(row) for row in rows)
    return _MODEL.format(clues=clues, struck="".join(struck))
