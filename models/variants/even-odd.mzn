% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  0, 0, 0, 4 |
  0, 0, 1, 2 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% even-odd: an odd cell, whose mark is a grey circle, holds an odd digit.
constraint cell[2, 1] != 2;
constraint cell[2, 1] != 4;
constraint cell[3, 1] != 2;
constraint cell[3, 1] != 4;

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
