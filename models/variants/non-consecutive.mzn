% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..6, 1..6] of 0..6: clue = [|
  0, 0, 3, 0, 0, 0 |
  0, 0, 0, 0, 0, 0 |
  4, 0, 0, 0, 1, 0 |
  0, 0, 0, 0, 0, 0 |
  3, 5, 1, 0, 0, 2 |
  0, 2, 0, 0, 3, 0 |];

array[1..6, 1..6] of var 1..6: cell;

constraint forall(r, c in 1..6 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..6)(alldifferent([cell[r, c] | c in 1..6]));
constraint forall(c in 1..6)(alldifferent([cell[r, c] | r in 1..6]));
constraint forall(band in 0..2, stack in 0..1)(
  alldifferent([cell[2 * band + r, 3 * stack + c] | r in 1..2, c in 1..3])
);

% non-consecutive: cells that share a side do not hold consecutive digits.
constraint abs(cell[1, 1] - cell[1, 2]) != 1;
constraint abs(cell[1, 1] - cell[2, 1]) != 1;
constraint abs(cell[1, 2] - cell[1, 3]) != 1;
constraint abs(cell[1, 2] - cell[2, 2]) != 1;
constraint abs(cell[1, 3] - cell[1, 4]) != 1;
constraint abs(cell[1, 3] - cell[2, 3]) != 1;
constraint abs(cell[1, 4] - cell[1, 5]) != 1;
constraint abs(cell[1, 4] - cell[2, 4]) != 1;
constraint abs(cell[1, 5] - cell[1, 6]) != 1;
constraint abs(cell[1, 5] - cell[2, 5]) != 1;
constraint abs(cell[1, 6] - cell[2, 6]) != 1;
constraint abs(cell[2, 1] - cell[2, 2]) != 1;
constraint abs(cell[2, 1] - cell[3, 1]) != 1;
constraint abs(cell[2, 2] - cell[2, 3]) != 1;
constraint abs(cell[2, 2] - cell[3, 2]) != 1;
constraint abs(cell[2, 3] - cell[2, 4]) != 1;
constraint abs(cell[2, 3] - cell[3, 3]) != 1;
constraint abs(cell[2, 4] - cell[2, 5]) != 1;
constraint abs(cell[2, 4] - cell[3, 4]) != 1;
constraint abs(cell[2, 5] - cell[2, 6]) != 1;
constraint abs(cell[2, 5] - cell[3, 5]) != 1;
constraint abs(cell[2, 6] - cell[3, 6]) != 1;
constraint abs(cell[3, 1] - cell[3, 2]) != 1;
constraint abs(cell[3, 1] - cell[4, 1]) != 1;
constraint abs(cell[3, 2] - cell[3, 3]) != 1;
constraint abs(cell[3, 2] - cell[4, 2]) != 1;
constraint abs(cell[3, 3] - cell[3, 4]) != 1;
constraint abs(cell[3, 3] - cell[4, 3]) != 1;
constraint abs(cell[3, 4] - cell[3, 5]) != 1;
constraint abs(cell[3, 4] - cell[4, 4]) != 1;
constraint abs(cell[3, 5] - cell[3, 6]) != 1;
constraint abs(cell[3, 5] - cell[4, 5]) != 1;
constraint abs(cell[3, 6] - cell[4, 6]) != 1;
constraint abs(cell[4, 1] - cell[4, 2]) != 1;
constraint abs(cell[4, 1] - cell[5, 1]) != 1;
constraint abs(cell[4, 2] - cell[4, 3]) != 1;
constraint abs(cell[4, 2] - cell[5, 2]) != 1;
constraint abs(cell[4, 3] - cell[4, 4]) != 1;
constraint abs(cell[4, 3] - cell[5, 3]) != 1;
constraint abs(cell[4, 4] - cell[4, 5]) != 1;
constraint abs(cell[4, 4] - cell[5, 4]) != 1;
constraint abs(cell[4, 5] - cell[4, 6]) != 1;
constraint abs(cell[4, 5] - cell[5, 5]) != 1;
constraint abs(cell[4, 6] - cell[5, 6]) != 1;
constraint abs(cell[5, 1] - cell[5, 2]) != 1;
constraint abs(cell[5, 1] - cell[6, 1]) != 1;
constraint abs(cell[5, 2] - cell[5, 3]) != 1;
constraint abs(cell[5, 2] - cell[6, 2]) != 1;
constraint abs(cell[5, 3] - cell[5, 4]) != 1;
constraint abs(cell[5, 3] - cell[6, 3]) != 1;
constraint abs(cell[5, 4] - cell[5, 5]) != 1;
constraint abs(cell[5, 4] - cell[6, 4]) != 1;
constraint abs(cell[5, 5] - cell[5, 6]) != 1;
constraint abs(cell[5, 5] - cell[6, 5]) != 1;
constraint abs(cell[5, 6] - cell[6, 6]) != 1;
constraint abs(cell[6, 1] - cell[6, 2]) != 1;
constraint abs(cell[6, 2] - cell[6, 3]) != 1;
constraint abs(cell[6, 3] - cell[6, 4]) != 1;
constraint abs(cell[6, 4] - cell[6, 5]) != 1;
constraint abs(cell[6, 5] - cell[6, 6]) != 1;

solve satisfy;

output [show(cell[r, c]) | r, c in 1..6] ++ ["\n"];
