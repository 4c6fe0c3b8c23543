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

% counting-circles: a digit in a counting circle says how many circles of its set hold that digit.
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..12, 1..4] of int: next1 = [|
  2, 3, 2, 2 |
  4, 5, 4, 4 |
  5, 6, 5, 5 |
  7, 8, 7, 7 |
  8, 9, 8, 8 |
  9, 0, 9, 9 |
  10, 11, 10, 10 |
  11, 10, 11, 11 |
  10, 0, 10, 10 |
  12, 0, 12, 12 |
  0, 12, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 2], cell[2, 1], cell[3, 2], cell[3, 4], cell[4, 4]], 12, 4, next1, 1, {12});
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..8, 1..4] of int: next2 = [|
  2, 3, 4, 0 |
  0, 5, 0, 0 |
  5, 6, 0, 0 |
  0, 0, 7, 0 |
  0, 8, 0, 0 |
  8, 0, 0, 0 |
  0, 0, 8, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 2], cell[1, 4], cell[4, 1]], 8, 4, next2, 1, {8});
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..20, 1..4] of int: next3 = [|
  2, 3, 4, 5 |
  0, 0, 0, 6 |
  0, 7, 8, 0 |
  0, 8, 9, 0 |
  6, 0, 0, 10 |
  0, 0, 0, 11 |
  0, 0, 12, 0 |
  0, 12, 13, 0 |
  0, 13, 14, 0 |
  11, 0, 0, 15 |
  0, 0, 0, 16 |
  0, 0, 17, 0 |
  0, 17, 18, 0 |
  0, 18, 0, 0 |
  16, 0, 0, 19 |
  0, 0, 0, 20 |
  0, 0, 20, 0 |
  0, 20, 0, 0 |
  20, 0, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 2], cell[1, 3], cell[2, 1], cell[2, 3], cell[3, 2]], 20, 4, next3, 1, {20});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
