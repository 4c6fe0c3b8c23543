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

% double-arrow: the digits along a double arrow have the same sum as those in its two circles.
constraint sum([cell[3, 3], -1 * cell[2, 2], -1 * cell[4, 4]]) = 0;
constraint sum([cell[3, 1], cell[2, 2], cell[3, 3], -2 * cell[2, 1]]) = 0;
constraint sum([cell[2, 2], cell[2, 1], cell[1, 2], -1 * cell[1, 1], -1 * cell[2, 3]]) = 0;

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
