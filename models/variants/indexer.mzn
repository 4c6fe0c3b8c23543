% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  2, 0, 0, 0 |
  0, 0, 1, 0 |
  0, 0, 0, 0 |
  4, 0, 0, 1 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% indexer: a block indexer in the Nth cell of its block that holds X puts N in the Xth cell.
constraint not (100 * cell[2, 3] + cell[1, 3] in {101, 102, 104, 203, 303, 403});
constraint not (100 * cell[2, 3] + cell[1, 4] in {103, 201, 202, 204, 303, 403});
constraint not (100 * cell[2, 3] + cell[2, 4] in {103, 203, 303, 401, 402, 404});
constraint not (100 * cell[1, 2] + cell[1, 1] in {101, 103, 104, 202, 302, 402});
constraint not (100 * cell[1, 2] + cell[2, 1] in {102, 202, 301, 303, 304, 402});
constraint not (100 * cell[1, 2] + cell[2, 2] in {102, 202, 302, 401, 403, 404});
constraint not (100 * cell[1, 4] + cell[1, 3] in {101, 103, 104, 202, 302, 402});
constraint not (100 * cell[1, 4] + cell[2, 3] in {102, 202, 301, 303, 304, 402});
constraint not (100 * cell[1, 4] + cell[2, 4] in {102, 202, 302, 401, 403, 404});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
