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

% kropki: a black dot joins a digit and its double.
constraint (100 * cell[1, 1] + cell[1, 2] in {102, 201, 204, 402});

% kropki: a white dot joins consecutive digits.
constraint abs(cell[1, 1] - cell[2, 1]) = 1;
constraint abs(cell[1, 4] - cell[2, 4]) = 1;
constraint abs(cell[2, 1] - cell[3, 1]) = 1;

% kropki: a black dot joins a digit and its double.
constraint (100 * cell[2, 3] + cell[2, 4] in {102, 201, 204, 402});
constraint (100 * cell[2, 3] + cell[3, 3] in {102, 201, 204, 402});
constraint (100 * cell[2, 4] + cell[3, 4] in {102, 201, 204, 402});

% kropki: a white dot joins consecutive digits.
constraint abs(cell[3, 1] - cell[3, 2]) = 1;
constraint abs(cell[3, 2] - cell[3, 3]) = 1;
constraint abs(cell[3, 2] - cell[4, 2]) = 1;

% kropki: a black dot joins a digit and its double.
constraint (100 * cell[3, 3] + cell[3, 4] in {102, 201, 204, 402});

% kropki: a white dot joins consecutive digits.
constraint abs(cell[3, 3] - cell[4, 3]) = 1;

% kropki: a black dot joins a digit and its double.
constraint (100 * cell[4, 1] + cell[4, 2] in {102, 201, 204, 402});

% kropki: a white dot joins consecutive digits.
constraint abs(cell[4, 2] - cell[4, 3]) = 1;
constraint abs(cell[4, 3] - cell[4, 4]) = 1;

% kropki-negative: neighbours with no dot between them do not have a difference of 1 or a ratio of 2.
constraint (100 * cell[1, 2] + cell[1, 3] in {101, 103, 104, 202, 301, 303, 401, 404});
constraint (100 * cell[1, 2] + cell[2, 2] in {101, 103, 104, 202, 301, 303, 401, 404});
constraint (100 * cell[1, 3] + cell[1, 4] in {101, 103, 104, 202, 301, 303, 401, 404});
constraint (100 * cell[1, 3] + cell[2, 3] in {101, 103, 104, 202, 301, 303, 401, 404});
constraint (100 * cell[2, 1] + cell[2, 2] in {101, 103, 104, 202, 301, 303, 401, 404});
constraint (100 * cell[2, 2] + cell[2, 3] in {101, 103, 104, 202, 301, 303, 401, 404});
constraint (100 * cell[2, 2] + cell[3, 2] in {101, 103, 104, 202, 301, 303, 401, 404});
constraint (100 * cell[3, 1] + cell[4, 1] in {101, 103, 104, 202, 301, 303, 401, 404});
constraint (100 * cell[3, 4] + cell[4, 4] in {101, 103, 104, 202, 301, 303, 401, 404});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
