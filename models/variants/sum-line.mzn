% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  3, 0, 0, 1 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% sum-line: a sum line can be cut into parts that each add up to 5.
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..63, 1..4] of int: next1 = [|
  2, 3, 4, 5 |
  21, 8, 10, 6 |
  18, 20, 12, 11 |
  13, 17, 14, 16 |
  15, 9, 19, 7 |
  24, 33, 29, 31 |
  38, 0, 0, 0 |
  22, 26, 25, 30 |
  30, 0, 38, 0 |
  26, 25, 30, 0 |
  28, 0, 0, 0 |
  32, 35, 29, 31 |
  26, 23, 30, 27 |
  30, 27, 0, 0 |
  32, 33, 29, 36 |
  27, 0, 0, 0 |
  32, 33, 37, 31 |
  22, 26, 23, 28 |
  0, 38, 0, 0 |
  26, 23, 28, 0 |
  34, 22, 26, 25 |
  45, 46, 43, 41 |
  43, 41, 0, 0 |
  48, 49, 51, 45 |
  48, 49, 51, 52 |
  46, 43, 41, 0 |
  47, 39, 54, 55 |
  44, 40, 42, 56 |
  0, 45, 0, 0 |
  41, 0, 0, 0 |
  45, 0, 0, 0 |
  43, 41, 0, 45 |
  41, 0, 45, 0 |
  57, 45, 46, 43 |
  44, 40, 45, 56 |
  45, 53, 50, 41 |
  47, 45, 54, 55 |
  58, 53, 50, 41 |
  0, 0, 62, 0 |
  0, 0, 60, 0 |
  59, 0, 0, 0 |
  0, 60, 0, 0 |
  62, 59, 0, 0 |
  59, 0, 0, 60 |
  61, 60, 62, 59 |
  60, 62, 59, 0 |
  0, 0, 0, 62 |
  62, 59, 0, 61 |
  59, 0, 61, 0 |
  0, 59, 0, 0 |
  0, 61, 0, 0 |
  61, 0, 0, 0 |
  0, 0, 59, 0 |
  0, 62, 0, 0 |
  62, 0, 0, 0 |
  60, 0, 0, 0 |
  0, 61, 60, 62 |
  0, 0, 0, 59 |
  63, 0, 0, 0 |
  0, 0, 63, 0 |
  0, 0, 0, 63 |
  0, 63, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 4], cell[1, 3], cell[1, 2], cell[1, 1], cell[2, 2], cell[3, 3]], 63, 4, next1, 1, {63});
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..13, 1..4] of int: next2 = [|
  4, 5, 2, 3 |
  0, 6, 0, 0 |
  6, 0, 0, 0 |
  8, 7, 0, 6 |
  7, 0, 6, 0 |
  9, 10, 11, 12 |
  12, 0, 0, 0 |
  11, 12, 0, 0 |
  0, 0, 0, 13 |
  0, 0, 13, 0 |
  0, 13, 0, 0 |
  13, 0, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[2, 2], cell[3, 3], cell[4, 4], cell[4, 3]], 13, 4, next2, 1, {13});
constraint regular([cell[4, 3], cell[3, 2], cell[2, 1], cell[2, 2]], 13, 4, next2, 1, {13});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
