% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..6, 1..6] of 0..6: clue = [|
  0, 0, 4, 0, 0, 0 |
  0, 0, 0, 1, 0, 0 |
  4, 0, 0, 0, 2, 0 |
  0, 0, 0, 0, 0, 0 |
  2, 4, 5, 0, 0, 1 |
  0, 6, 0, 0, 4, 0 |];

array[1..6, 1..6] of var 1..6: cell;

constraint forall(r, c in 1..6 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..6)(alldifferent([cell[r, c] | c in 1..6]));
constraint forall(c in 1..6)(alldifferent([cell[r, c] | r in 1..6]));
constraint forall(band in 0..2, stack in 0..1)(
  alldifferent([cell[2 * band + r, 3 * stack + c] | r in 1..2, c in 1..3])
);

% global-entropy: every 2x2 square holds a digit from each of 1/2, 3/4 and 5/6.
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..15, 1..6] of int: next1 = [|
  2, 2, 3, 3, 4, 4 |
  5, 5, 6, 6, 7, 7 |
  6, 6, 8, 8, 9, 9 |
  7, 7, 9, 9, 10, 10 |
  0, 0, 11, 11, 12, 12 |
  11, 11, 11, 11, 13, 13 |
  12, 12, 13, 13, 12, 12 |
  11, 11, 0, 0, 14, 14 |
  13, 13, 14, 14, 14, 14 |
  12, 12, 14, 14, 0, 0 |
  0, 0, 0, 0, 15, 15 |
  0, 0, 15, 15, 0, 0 |
  15, 15, 15, 15, 15, 15 |
  15, 15, 0, 0, 0, 0 |
  0, 0, 0, 0, 0, 0 |];
constraint regular([cell[1, 1], cell[1, 2], cell[2, 1], cell[2, 2]], 15, 6, next1, 1, {15});
constraint regular([cell[1, 2], cell[1, 3], cell[2, 2], cell[2, 3]], 15, 6, next1, 1, {15});
constraint regular([cell[1, 3], cell[1, 4], cell[2, 3], cell[2, 4]], 15, 6, next1, 1, {15});
constraint regular([cell[1, 4], cell[1, 5], cell[2, 4], cell[2, 5]], 15, 6, next1, 1, {15});
constraint regular([cell[1, 5], cell[1, 6], cell[2, 5], cell[2, 6]], 15, 6, next1, 1, {15});
constraint regular([cell[2, 1], cell[2, 2], cell[3, 1], cell[3, 2]], 15, 6, next1, 1, {15});
constraint regular([cell[2, 2], cell[2, 3], cell[3, 2], cell[3, 3]], 15, 6, next1, 1, {15});
constraint regular([cell[2, 3], cell[2, 4], cell[3, 3], cell[3, 4]], 15, 6, next1, 1, {15});
constraint regular([cell[2, 4], cell[2, 5], cell[3, 4], cell[3, 5]], 15, 6, next1, 1, {15});
constraint regular([cell[2, 5], cell[2, 6], cell[3, 5], cell[3, 6]], 15, 6, next1, 1, {15});
constraint regular([cell[3, 1], cell[3, 2], cell[4, 1], cell[4, 2]], 15, 6, next1, 1, {15});
constraint regular([cell[3, 2], cell[3, 3], cell[4, 2], cell[4, 3]], 15, 6, next1, 1, {15});
constraint regular([cell[3, 3], cell[3, 4], cell[4, 3], cell[4, 4]], 15, 6, next1, 1, {15});
constraint regular([cell[3, 4], cell[3, 5], cell[4, 4], cell[4, 5]], 15, 6, next1, 1, {15});
constraint regular([cell[3, 5], cell[3, 6], cell[4, 5], cell[4, 6]], 15, 6, next1, 1, {15});
constraint regular([cell[4, 1], cell[4, 2], cell[5, 1], cell[5, 2]], 15, 6, next1, 1, {15});
constraint regular([cell[4, 2], cell[4, 3], cell[5, 2], cell[5, 3]], 15, 6, next1, 1, {15});
constraint regular([cell[4, 3], cell[4, 4], cell[5, 3], cell[5, 4]], 15, 6, next1, 1, {15});
constraint regular([cell[4, 4], cell[4, 5], cell[5, 4], cell[5, 5]], 15, 6, next1, 1, {15});
constraint regular([cell[4, 5], cell[4, 6], cell[5, 5], cell[5, 6]], 15, 6, next1, 1, {15});
constraint regular([cell[5, 1], cell[5, 2], cell[6, 1], cell[6, 2]], 15, 6, next1, 1, {15});
constraint regular([cell[5, 2], cell[5, 3], cell[6, 2], cell[6, 3]], 15, 6, next1, 1, {15});
constraint regular([cell[5, 3], cell[5, 4], cell[6, 3], cell[6, 4]], 15, 6, next1, 1, {15});
constraint regular([cell[5, 4], cell[5, 5], cell[6, 4], cell[6, 5]], 15, 6, next1, 1, {15});
constraint regular([cell[5, 5], cell[5, 6], cell[6, 5], cell[6, 6]], 15, 6, next1, 1, {15});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..6] ++ ["\n"];
