% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  1, 0, 0, 0 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% lockout: the digits in the diamonds of a lockout line differ by at least 1, and its other digits neither equal them nor lie between them.
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..25, 1..4] of int: next1 = [|
  2, 3, 4, 5 |
  0, 0, 6, 7 |
  8, 0, 9, 10 |
  11, 12, 0, 13 |
  14, 15, 0, 0 |
  0, 0, 16, 16 |
  0, 0, 16, 17 |
  18, 0, 0, 19 |
  0, 0, 20, 20 |
  19, 0, 20, 21 |
  22, 23, 0, 16 |
  23, 23, 0, 0 |
  16, 0, 0, 24 |
  17, 19, 0, 0 |
  19, 19, 0, 0 |
  0, 25, 0, 0 |
  0, 25, 25, 0 |
  0, 0, 25, 25 |
  0, 0, 25, 0 |
  25, 0, 0, 0 |
  25, 0, 25, 0 |
  0, 25, 0, 25 |
  0, 0, 0, 25 |
  25, 25, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 2], cell[2, 1], cell[1, 1], cell[2, 2]], 25, 4, next1, 1, {25});

% lockout: the digits in the diamonds of a lockout line differ by at least 2, and its other digits neither equal them nor lie between them.
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..10, 1..4] of int: next2 = [|
  2, 3, 4, 5 |
  0, 0, 0, 6 |
  7, 0, 0, 0 |
  0, 0, 0, 8 |
  9, 0, 0, 0 |
  0, 0, 10, 0 |
  0, 0, 0, 10 |
  10, 0, 0, 0 |
  0, 10, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 4], cell[2, 3], cell[1, 2]], 10, 4, next2, 1, {10});
constraint regular([cell[3, 3], cell[2, 3], cell[1, 4]], 10, 4, next2, 1, {10});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
