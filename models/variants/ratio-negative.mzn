% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  0, 0, 0, 0 |
  1, 0, 0, 0 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% kropki: a black dot joins a digit and its double.
constraint (100 * cell[1, 1] + cell[1, 2] in {102, 201, 204, 402});
constraint (100 * cell[1, 1] + cell[2, 1] in {102, 201, 204, 402});
constraint (100 * cell[2, 3] + cell[2, 4] in {102, 201, 204, 402});
constraint (100 * cell[2, 3] + cell[3, 3] in {102, 201, 204, 402});
constraint (100 * cell[2, 4] + cell[3, 4] in {102, 201, 204, 402});
constraint (100 * cell[3, 2] + cell[3, 3] in {102, 201, 204, 402});
constraint (100 * cell[3, 2] + cell[4, 2] in {102, 201, 204, 402});
constraint (100 * cell[3, 3] + cell[3, 4] in {102, 201, 204, 402});
constraint (100 * cell[4, 1] + cell[4, 2] in {102, 201, 204, 402});

% ratio-negative: neighbours with no dot between them do not have a ratio of 2.
constraint not (100 * cell[1, 2] + cell[1, 3] in {102, 201, 204, 402});
constraint not (100 * cell[1, 2] + cell[2, 2] in {102, 201, 204, 402});
constraint not (100 * cell[1, 3] + cell[1, 4] in {102, 201, 204, 402});
constraint not (100 * cell[1, 3] + cell[2, 3] in {102, 201, 204, 402});
constraint not (100 * cell[1, 4] + cell[2, 4] in {102, 201, 204, 402});
constraint not (100 * cell[2, 1] + cell[2, 2] in {102, 201, 204, 402});
constraint not (100 * cell[2, 1] + cell[3, 1] in {102, 201, 204, 402});
constraint not (100 * cell[2, 2] + cell[2, 3] in {102, 201, 204, 402});
constraint not (100 * cell[2, 2] + cell[3, 2] in {102, 201, 204, 402});
constraint not (100 * cell[3, 1] + cell[3, 2] in {102, 201, 204, 402});
constraint not (100 * cell[3, 1] + cell[4, 1] in {102, 201, 204, 402});
constraint not (100 * cell[3, 3] + cell[4, 3] in {102, 201, 204, 402});
constraint not (100 * cell[3, 4] + cell[4, 4] in {102, 201, 204, 402});
constraint not (100 * cell[4, 2] + cell[4, 3] in {102, 201, 204, 402});
constraint not (100 * cell[4, 3] + cell[4, 4] in {102, 201, 204, 402});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
