% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  2, 0, 0, 0 |
  3, 0, 2, 1 |
  4, 0, 0, 0 |
  1, 0, 0, 2 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% pairs: neighbours on a pairs line, read from its dot, are never 1 then 2/3/4, 2 then 4, 3 then 4 or 4 then 1.
constraint not (100 * cell[1, 3] + cell[2, 3] in {102, 103, 104, 204, 304, 401});

% pairs: neighbours on a pairs line, read from its dot, are never 1 then 2/4, 2 then 2, 3 then 1/3 or 4 then 2.
constraint not (100 * cell[2, 4] + cell[1, 3] in {102, 104, 202, 301, 303, 402});

% pairs: neighbours on a pairs line, read from its dot, are never 1 then 2, 2 then 2/3, 3 then 1/4 or 4 then 2.
constraint not (100 * cell[3, 4] + cell[2, 3] in {102, 202, 203, 301, 304, 402});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
