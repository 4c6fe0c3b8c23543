% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  1, 0, 0, 0 |
  4, 0, 1, 3 |
  3, 0, 0, 2 |
  2, 4, 0, 1 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% pattern: the digits on a pattern line, read from its dot, match "[^1]+.*[2-4]{1,2}".
constraint not (100 * cell[1, 3] + cell[1, 2] in {101, 102, 103, 104, 201, 301, 401});

% pattern: the digits on a pattern line, read from its dot, match ".*.*(.[13])*".
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..6, 1..4] of int: next1 = [|
  2, 2, 2, 2 |
  3, 3, 3, 3 |
  4, 4, 4, 4 |
  5, 5, 5, 5 |
  6, 6, 6, 6 |
  0, 0, 0, 0 |];
constraint regular([cell[1, 4], cell[2, 4], cell[3, 4], cell[4, 3], cell[3, 2]], 6, 4, next1, 1, {6});

% pattern: the digits on a pattern line, read from its dot, match ".*.*.*".
constraint regular([cell[3, 2], cell[4, 1], cell[3, 1], cell[2, 2], cell[1, 2]], 6, 4, next1, 1, {6});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
