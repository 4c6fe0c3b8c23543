% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  0, 0, 0, 0 |
  0, 0, 0, 2 |
  0, 1, 0, 0 |
  0, 0, 0, 0 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% sandwich: a number beside a row or column is the sum of its digits between the 1 and the highest.
constraint let { array[int] of var int: x = [cell[2, 1], cell[2, 2], cell[2, 3], cell[2, 4]] } in
  sum(i in 2..3)(x[i] * (
    not (x[i] in {1, 4}) /\ sum(j in 1..i - 1)(x[j] in {1, 4}) = 1
  )) = 0;
constraint let { array[int] of var int: x = [cell[4, 1], cell[4, 2], cell[4, 3], cell[4, 4]] } in
  sum(i in 2..3)(x[i] * (
    not (x[i] in {1, 4}) /\ sum(j in 1..i - 1)(x[j] in {1, 4}) = 1
  )) = 2;

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
