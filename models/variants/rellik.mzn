% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  1, 0, 0, 0 |
  3, 0, 2, 0 |
  0, 0, 0, 0 |
  2, 0, 0, 3 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% rellik: the digits in a Rellik cage differ, and no choice of them adds up to 5.
constraint cell[3, 4] != cell[4, 3];
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..4, 1..4] of int: next1 = [|
  2, 3, 3, 2 |
  0, 4, 4, 0 |
  4, 0, 0, 4 |
  0, 0, 0, 0 |];
constraint regular([cell[3, 4], cell[4, 3]], 4, 4, next1, 1, {4});

% rellik: the digits in a Rellik cage differ, and no choice of them adds up to 6.
constraint cell[2, 1] != cell[2, 2];
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..5, 1..4] of int: next2 = [|
  2, 3, 4, 3 |
  0, 5, 5, 5 |
  5, 0, 5, 0 |
  5, 5, 0, 5 |
  0, 0, 0, 0 |];
constraint regular([cell[2, 1], cell[2, 2]], 5, 4, next2, 1, {5});

% rellik: the digits in a Rellik cage differ, and no choice of them adds up to 4.
constraint cell[2, 4] != cell[3, 4];
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..4, 1..4] of int: next3 = [|
  2, 3, 2, 0 |
  0, 4, 0, 0 |
  4, 0, 4, 0 |
  0, 0, 0, 0 |];
constraint regular([cell[2, 4], cell[3, 4]], 4, 4, next3, 1, {4});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
