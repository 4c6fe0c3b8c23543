% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  1, 0, 0, 0 |
  0, 1, 0, 0 |
  0, 2, 0, 0 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% xv: digits joined by an X add up to 10, and by a V to 5.
constraint cell[1, 2] + cell[1, 3] = 5;
constraint cell[1, 3] + cell[2, 3] = 5;
constraint cell[1, 4] + cell[2, 4] = 5;
constraint cell[3, 3] + cell[4, 3] = 5;
constraint cell[3, 4] + cell[4, 4] = 5;
constraint cell[4, 2] + cell[4, 3] = 5;

% xv-negative: neighbours with no X or V between them add up to neither 10 nor 5.
constraint cell[1, 1] + cell[1, 2] != 5;
constraint cell[1, 1] + cell[2, 1] != 5;
constraint cell[1, 2] + cell[2, 2] != 5;
constraint cell[1, 3] + cell[1, 4] != 5;
constraint cell[2, 1] + cell[2, 2] != 5;
constraint cell[2, 1] + cell[3, 1] != 5;
constraint cell[2, 2] + cell[2, 3] != 5;
constraint cell[2, 2] + cell[3, 2] != 5;
constraint cell[2, 3] + cell[2, 4] != 5;
constraint cell[2, 3] + cell[3, 3] != 5;
constraint cell[2, 4] + cell[3, 4] != 5;
constraint cell[3, 1] + cell[3, 2] != 5;
constraint cell[3, 1] + cell[4, 1] != 5;
constraint cell[3, 2] + cell[3, 3] != 5;
constraint cell[3, 2] + cell[4, 2] != 5;
constraint cell[3, 3] + cell[3, 4] != 5;
constraint cell[4, 1] + cell[4, 2] != 5;
constraint cell[4, 3] + cell[4, 4] != 5;

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
