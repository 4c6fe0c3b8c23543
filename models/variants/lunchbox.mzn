% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 3, 0 |
  0, 0, 0, 0 |
  3, 0, 0, 4 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% lunchbox: the digits of a lunchbox differ, and in order, those between the lowest and the highest add up to 5.
constraint cell[3, 1] != cell[4, 1];
constraint cell[3, 1] != cell[4, 2];
constraint cell[3, 1] != cell[4, 3];
constraint cell[4, 1] != cell[4, 2];
constraint cell[4, 1] != cell[4, 3];
constraint cell[4, 2] != cell[4, 3];
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..10, 1..4] of int: next1 = [|
  2, 0, 0, 3 |
  0, 4, 5, 0 |
  0, 6, 7, 0 |
  0, 0, 8, 0 |
  0, 8, 0, 0 |
  0, 0, 9, 0 |
  0, 9, 0, 0 |
  0, 0, 0, 10 |
  10, 0, 0, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[3, 1], cell[4, 1], cell[4, 2], cell[4, 3]], 10, 4, next1, 1, {10});

% lunchbox: the digits of a lunchbox differ, and in order, those between the lowest and the highest add up to 0.
constraint cell[3, 1] != cell[3, 2];
constraint cell[3, 1] != cell[4, 1];
constraint cell[3, 2] != cell[4, 1];
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..15, 1..4] of int: next2 = [|
  2, 3, 4, 5 |
  0, 0, 6, 7 |
  8, 0, 9, 10 |
  11, 12, 0, 13 |
  7, 14, 0, 0 |
  0, 15, 0, 0 |
  0, 15, 15, 0 |
  0, 0, 15, 15 |
  15, 0, 0, 0 |
  15, 0, 15, 0 |
  0, 15, 0, 15 |
  0, 0, 0, 15 |
  15, 15, 0, 0 |
  0, 0, 15, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[3, 1], cell[3, 2], cell[4, 1]], 15, 4, next2, 1, {15});

% lunchbox: the digits of a lunchbox differ, and in order, those between the lowest and the highest add up to 5.
constraint cell[2, 1] != cell[1, 2];
constraint cell[2, 1] != cell[1, 1];
constraint cell[2, 1] != cell[2, 2];
constraint cell[1, 2] != cell[1, 1];
constraint cell[1, 2] != cell[2, 2];
constraint cell[1, 1] != cell[2, 2];
constraint regular([cell[2, 1], cell[1, 2], cell[1, 1], cell[2, 2]], 10, 4, next1, 1, {10});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
