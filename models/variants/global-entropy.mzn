% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  0, 0, 0, 0 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% global-entropy: every 2x2 square holds a digit from each of 1, 2/3 and 4.
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..15, 1..4] of int: next1 = [|
  2, 3, 3, 4 |
  5, 6, 6, 7 |
  6, 8, 8, 9 |
  7, 9, 9, 10 |
  0, 11, 11, 12 |
  11, 11, 11, 13 |
  12, 13, 13, 12 |
  11, 0, 0, 14 |
  13, 14, 14, 14 |
  12, 14, 14, 0 |
  0, 0, 0, 15 |
  0, 15, 15, 0 |
  15, 15, 15, 15 |
  15, 0, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 1], cell[1, 2], cell[2, 1], cell[2, 2]], 15, 4, next1, 1, {15});
constraint regular([cell[1, 2], cell[1, 3], cell[2, 2], cell[2, 3]], 15, 4, next1, 1, {15});
constraint regular([cell[1, 3], cell[1, 4], cell[2, 3], cell[2, 4]], 15, 4, next1, 1, {15});
constraint regular([cell[2, 1], cell[2, 2], cell[3, 1], cell[3, 2]], 15, 4, next1, 1, {15});
constraint regular([cell[2, 2], cell[2, 3], cell[3, 2], cell[3, 3]], 15, 4, next1, 1, {15});
constraint regular([cell[2, 3], cell[2, 4], cell[3, 3], cell[3, 4]], 15, 4, next1, 1, {15});
constraint regular([cell[3, 1], cell[3, 2], cell[4, 1], cell[4, 2]], 15, 4, next1, 1, {15});
constraint regular([cell[3, 2], cell[3, 3], cell[4, 2], cell[4, 3]], 15, 4, next1, 1, {15});
constraint regular([cell[3, 3], cell[3, 4], cell[4, 3], cell[4, 4]], 15, 4, next1, 1, {15});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
