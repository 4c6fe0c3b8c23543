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
  3, 4, 2, 5 |
  6, 14, 0, 15 |
  0, 0, 10, 7 |
  12, 0, 11, 13 |
  9, 8, 0, 0 |
  19, 17, 0, 21 |
  0, 0, 21, 20 |
  22, 22, 0, 0 |
  20, 22, 0, 0 |
  0, 0, 21, 21 |
  0, 0, 23, 23 |
  24, 0, 0, 22 |
  22, 0, 23, 16 |
  17, 17, 0, 0 |
  21, 0, 0, 18 |
  25, 0, 25, 0 |
  0, 0, 0, 25 |
  25, 25, 0, 0 |
  0, 25, 0, 25 |
  0, 25, 25, 0 |
  0, 25, 0, 0 |
  0, 0, 25, 0 |
  25, 0, 0, 0 |
  0, 0, 25, 25 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 2], cell[2, 1], cell[1, 1], cell[2, 2]], 25, 4, next1, 1, {25});

% lockout: the digits in the diamonds of a lockout line differ by at least 2, and its other digits neither equal them nor lie between them.
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..10, 1..4] of int: next2 = [|
  3, 4, 2, 5 |
  0, 0, 0, 9 |
  0, 0, 0, 6 |
  8, 0, 0, 0 |
  7, 0, 0, 0 |
  0, 0, 10, 0 |
  0, 10, 0, 0 |
  0, 0, 0, 10 |
  10, 0, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 4], cell[2, 3], cell[1, 2]], 10, 4, next2, 1, {10});
constraint regular([cell[3, 3], cell[2, 3], cell[1, 4]], 10, 4, next2, 1, {10});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
