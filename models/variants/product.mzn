% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  2, 0, 0, 0 |
  0, 0, 2, 0 |
  0, 0, 0, 0 |
  1, 0, 0, 2 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% product: the digits of a product cage multiply to its number, and may repeat.
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..16, 1..4] of int: next1 = [|
  2, 3, 4, 5 |
  0, 6, 7, 8 |
  6, 8, 9, 10 |
  7, 9, 0, 11 |
  8, 10, 11, 0 |
  0, 0, 12, 13 |
  0, 12, 0, 14 |
  0, 13, 14, 0 |
  12, 14, 0, 15 |
  13, 0, 15, 0 |
  14, 15, 0, 0 |
  0, 0, 0, 16 |
  0, 0, 16, 0 |
  0, 16, 0, 0 |
  16, 0, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[3, 3], cell[3, 4], cell[4, 3], cell[4, 4]], 16, 4, next1, 1, {16});
constraint (100 * cell[4, 3] + cell[4, 4] in {204, 402});
constraint regular([cell[1, 2], cell[2, 2], cell[3, 2], cell[3, 3]], 16, 4, next1, 1, {16});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
