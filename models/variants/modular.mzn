% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  1, 0, 0, 0 |
  4, 0, 3, 1 |
  3, 0, 0, 2 |
  2, 4, 0, 3 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% modular: 4 cells in a run along a modular line take one digit each from 1, 2, 3 and 4.
constraint cell[2, 2] != cell[2, 1];
constraint cell[2, 2] != cell[3, 1];
constraint cell[2, 2] != cell[3, 2];
constraint cell[2, 1] != cell[3, 1];
constraint cell[2, 1] != cell[3, 2];
constraint cell[3, 1] != cell[3, 2];
constraint cell[2, 1] != cell[2, 2];
constraint cell[3, 1] != cell[2, 2];
constraint cell[3, 2] != cell[2, 2];

% modular: 3 cells in a run along a modular line take one digit each from 1/4, 2 and 3.
constraint abs(cell[3, 4] - cell[2, 3]) != 0 /\ abs(cell[3, 4] - cell[2, 3]) != 3;
constraint abs(cell[3, 4] - cell[1, 4]) != 0 /\ abs(cell[3, 4] - cell[1, 4]) != 3;
constraint abs(cell[2, 3] - cell[1, 4]) != 0 /\ abs(cell[2, 3] - cell[1, 4]) != 3;

% modular: 4 cells in a run along a modular line take one digit each from 1, 2, 3 and 4.
constraint cell[2, 1] != cell[3, 2];
constraint cell[2, 1] != cell[3, 1];
constraint cell[3, 2] != cell[3, 1];

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
