% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  3, 0, 0, 0 |
  2, 0, 3, 4 |
  4, 0, 0, 1 |
  1, 2, 0, 3 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% rule: its digits, in order, must be ones that the setter allows.
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..10, 1..4] of int: next1 = [|
  2, 3, 4, 5 |
  0, 8, 9, 8 |
  6, 0, 6, 6 |
  9, 7, 0, 7 |
  6, 6, 6, 0 |
  10, 0, 10, 0 |
  10, 0, 0, 0 |
  0, 0, 10, 0 |
  0, 10, 0, 10 |
  0, 0, 0, 0 |];
constraint regular([cell[2, 4], cell[3, 4], cell[2, 3]], 10, 4, next1, 1, {10});
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..21, 1..4] of int: next2 = [|
  2, 3, 4, 5 |
  0, 6, 7, 8 |
  9, 0, 9, 10 |
  11, 12, 0, 13 |
  14, 14, 14, 0 |
  0, 0, 15, 16 |
  0, 17, 15, 16 |
  0, 17, 15, 0 |
  17, 0, 18, 19 |
  17, 0, 18, 0 |
  0, 18, 0, 20 |
  15, 0, 0, 20 |
  15, 18, 0, 0 |
  16, 19, 20, 0 |
  0, 21, 0, 21 |
  0, 21, 21, 0 |
  0, 0, 21, 21 |
  21, 0, 0, 21 |
  21, 0, 21, 0 |
  21, 21, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[4, 4], cell[3, 3], cell[2, 4], cell[1, 4]], 21, 4, next2, 1, {21});
constraint regular([cell[2, 1], cell[3, 1], cell[2, 2], cell[1, 2]], 21, 4, next2, 1, {21});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
