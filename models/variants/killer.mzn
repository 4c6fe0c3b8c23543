% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  0, 0, 0, 3 |
  0, 1, 0, 0 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% killer: the digits in a cage differ, and add up to its number if it has one.
constraint sum([cell[2, 2]]) = 2;
constraint cell[1, 1] != cell[1, 2];
constraint cell[1, 1] != cell[1, 3];
constraint cell[1, 2] != cell[1, 3];
constraint sum([cell[1, 1], cell[1, 2], cell[1, 3]]) = 8;

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
