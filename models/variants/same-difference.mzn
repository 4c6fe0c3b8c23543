% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 2, 0 |
  0, 0, 0, 0 |
  1, 0, 0, 4 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% same-difference: all neighbours on a same-difference line differ by one amount, which is its own.
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..26, 1..4] of int: next1 = [|
  2, 3, 4, 5 |
  6, 7, 8, 9 |
  10, 11, 12, 13 |
  14, 7, 15, 16 |
  17, 18, 12, 19 |
  20, 0, 0, 0 |
  21, 0, 22, 0 |
  23, 0, 0, 0 |
  24, 0, 0, 0 |
  0, 25, 0, 0 |
  0, 21, 0, 0 |
  0, 25, 0, 23 |
  0, 24, 0, 0 |
  0, 0, 20, 0 |
  0, 0, 23, 0 |
  0, 0, 22, 0 |
  0, 0, 0, 20 |
  0, 0, 0, 21 |
  0, 0, 0, 24 |
  26, 0, 0, 0 |
  0, 26, 0, 0 |
  0, 26, 0, 26 |
  0, 0, 26, 0 |
  0, 0, 0, 26 |
  26, 0, 26, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 2], cell[1, 1], cell[2, 1], cell[2, 2]], 26, 4, next1, 1, {26});
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..12, 1..4] of int: next2 = [|
  2, 3, 4, 5 |
  6, 7, 6, 6 |
  8, 8, 9, 8 |
  10, 7, 10, 10 |
  11, 11, 9, 11 |
  12, 0, 0, 0 |
  12, 0, 12, 0 |
  0, 12, 0, 0 |
  0, 12, 0, 12 |
  0, 0, 12, 0 |
  0, 0, 0, 12 |
  0, 0, 0, 0 |];
constraint regular([cell[2, 4], cell[2, 3], cell[3, 3]], 12, 4, next2, 1, {12});
constraint regular([cell[1, 1], cell[2, 1], cell[3, 1]], 12, 4, next2, 1, {12});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
