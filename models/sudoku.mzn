% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..9, 1..9] of 0..9: clue = [|
  0, 0, 8, 6, 0, 0, 0, 0, 0 |
  0, 0, 0, 0, 4, 3, 1, 0, 0 |
  0, 0, 0, 0, 0, 0, 9, 8, 6 |
  0, 0, 7, 0, 0, 4, 0, 2, 8 |
  5, 0, 0, 0, 1, 0, 0, 0, 7 |
  4, 2, 0, 9, 0, 0, 3, 0, 0 |
  2, 6, 9, 0, 0, 0, 0, 0, 0 |
  0, 0, 4, 3, 2, 0, 0, 0, 0 |
  0, 0, 0, 0, 0, 5, 2, 0, 0 |];

array[1..9, 1..9] of var 1..9: cell;

constraint forall(r, c in 1..9 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..9)(alldifferent([cell[r, c] | c in 1..9]));
constraint forall(c in 1..9)(alldifferent([cell[r, c] | r in 1..9]));
constraint forall(band, stack in 0..2)(
  alldifferent([cell[3 * band + r, 3 * stack + c] | r, c in 1..3])
);

solve satisfy;

output [show(cell[r, c]) | r, c in 1..9] ++ ["\n"];
