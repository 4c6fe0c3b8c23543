% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 3, 0 |
  0, 0, 0, 0 |
  4, 0, 0, 1 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% skyscraper: a number in a square outside the grid counts the digits of its row or column that are higher than all before them.
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..10, 1..4] of int: next1 = [|
  4, 2, 3, 0 |
  6, 6, 0, 5 |
  7, 7, 7, 5 |
  0, 0, 0, 5 |
  9, 9, 9, 9 |
  0, 0, 0, 9 |
  8, 8, 8, 9 |
  0, 0, 0, 10 |
  10, 10, 10, 10 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 1], cell[1, 2], cell[1, 3], cell[1, 4]], 10, 4, next1, 1, {10});
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..9, 1..4] of int: next2 = [|
  3, 2, 0, 0 |
  4, 4, 6, 0 |
  0, 5, 6, 0 |
  0, 0, 7, 0 |
  0, 0, 0, 8 |
  7, 7, 7, 8 |
  0, 0, 0, 9 |
  9, 9, 9, 9 |
  0, 0, 0, 0 |];
constraint regular([cell[2, 1], cell[2, 2], cell[2, 3], cell[2, 4]], 9, 4, next2, 1, {9});
constraint regular([cell[1, 4], cell[2, 4], cell[3, 4], cell[4, 4]], 10, 4, next1, 1, {10});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
