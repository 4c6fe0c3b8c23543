% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  2, 0, 0, 0 |
  0, 0, 3, 0 |
  0, 0, 0, 0 |
  3, 0, 0, 1 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% numbered-room: a number in a diamond outside the grid is the Nth digit of its row or column, where N is the first digit.
constraint not (100 * cell[1, 2] + cell[2, 2] in {102, 201, 203, 204, 302, 402});
constraint not (100 * cell[1, 2] + cell[3, 2] in {102, 202, 301, 303, 304, 402});
constraint not (100 * cell[1, 2] + cell[4, 2] in {102, 202, 302, 401, 403, 404});
constraint cell[1, 2] != 1;
constraint cell[1, 2] != 2;
constraint not (100 * cell[1, 3] + cell[2, 3] in {101, 202, 203, 204, 301, 401});
constraint not (100 * cell[1, 3] + cell[3, 3] in {101, 201, 302, 303, 304, 401});
constraint not (100 * cell[1, 3] + cell[4, 3] in {101, 201, 301, 402, 403, 404});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
