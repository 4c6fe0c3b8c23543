% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  2, 0, 0, 0 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% zipper: digits equally far from the middle of a zipper line make one sum, which is the middle digit if there is one.
constraint sum([cell[2, 4], cell[4, 3], -1 * cell[3, 4], -1 * cell[4, 4]]) = 0;
constraint sum([cell[2, 1], cell[2, 2], -1 * cell[1, 1], -1 * cell[1, 2]]) = 0;
constraint sum([cell[1, 4], cell[2, 4], -1 * cell[1, 3]]) = 0;

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
