% Sudoku: a variable for each cell, all different in each row, column and block.
include "alldifferent.mzn";

% 0 is a blank.
array[1..4, 1..4] of 0..4: clue = [|
  4, 0, 0, 0 |
  2, 0, 4, 0 |
  0, 0, 0, 0 |
  1, 0, 0, 4 |];

array[1..4, 1..4] of var 1..4: cell;

constraint forall(r, c in 1..4 where clue[r, c] > 0)(cell[r, c] = clue[r, c]);
constraint forall(r in 1..4)(alldifferent([cell[r, c] | c in 1..4]));
constraint forall(c in 1..4)(alldifferent([cell[r, c] | r in 1..4]));
constraint forall(band, stack in 0..1)(
  alldifferent([cell[2 * band + r, 2 * stack + c] | r, c in 1..2])
);

% any-of: at least one must hold of the thermometer from A2 to A1, or the renban line at C3 on C3-C4-D4 with the lockout line at A3 on A3-B2-A2-B1 (digits rise along a thermometer from its bulb; a renban line holds consecutive digits, each once, in any order; the digits in the diamonds of a lockout line differ by at least 2, and its other digits neither equal them nor lie between them).
include "regular.mzn";
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..45, 1..4] of int: next1 = [|
  2, 3, 4, 5 |
  6, 6, 6, 7 |
  8, 6, 6, 6 |
  6, 6, 6, 9 |
  10, 6, 6, 6 |
  11, 12, 13, 0 |
  11, 12, 13, 14 |
  15, 12, 13, 0 |
  11, 12, 13, 16 |
  17, 12, 13, 0 |
  18, 18, 18, 18 |
  19, 19, 19, 19 |
  20, 20, 20, 20 |
  0, 0, 21, 0 |
  18, 18, 18, 22 |
  21, 0, 0, 0 |
  18, 22, 18, 18 |
  23, 23, 23, 23 |
  24, 24, 24, 24 |
  25, 25, 25, 25 |
  26, 27, 28, 26 |
  29, 30, 31, 29 |
  32, 32, 32, 32 |
  33, 33, 33, 33 |
  34, 34, 34, 34 |
  0, 35, 36, 0 |
  35, 0, 37, 35 |
  36, 37, 0, 36 |
  32, 38, 39, 32 |
  38, 32, 40, 38 |
  39, 40, 32, 39 |
  41, 41, 41, 41 |
  42, 42, 42, 42 |
  43, 43, 43, 43 |
  0, 0, 44, 0 |
  0, 44, 0, 0 |
  44, 0, 0, 44 |
  41, 41, 44, 41 |
  41, 44, 41, 41 |
  44, 41, 41, 44 |
  0, 45, 45, 45 |
  0, 0, 45, 45 |
  0, 0, 0, 45 |
  45, 45, 45, 45 |
  0, 0, 0, 0 |];
constraint regular([cell[3, 1], cell[2, 2], cell[2, 1], cell[1, 2], cell[3, 3], cell[4, 3], cell[4, 4], cell[1, 1]], 45, 4, next1, 1, {45});

% any-of: at least one must hold of the 5-cage at A2 on A2-B2, or the lockout line at D3 on D3-C4-B4 with the renban line at D4 on D4-D3-D2-C2 (the digits in a cage differ, and add up to its number if it has one; the digits in the diamonds of a lockout line differ by at least 1, and its other digits neither equal them nor lie between them; a renban line holds consecutive digits, each once, in any order).
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..54, 1..4] of int: next2 = [|
  2, 3, 4, 5 |
  6, 7, 8, 9 |
  10, 6, 11, 12 |
  13, 14, 6, 15 |
  16, 17, 18, 6 |
  19, 19, 19, 19 |
  19, 19, 20, 21 |
  19, 22, 19, 23 |
  19, 24, 25, 19 |
  19, 19, 26, 27 |
  22, 19, 19, 28 |
  24, 19, 29, 19 |
  19, 26, 19, 30 |
  20, 19, 19, 31 |
  25, 29, 19, 19 |
  19, 27, 30, 19 |
  21, 19, 31, 19 |
  23, 28, 19, 19 |
  32, 32, 32, 32 |
  32, 32, 32, 33 |
  32, 32, 33, 32 |
  32, 32, 32, 34 |
  32, 34, 32, 32 |
  32, 32, 35, 32 |
  32, 35, 32, 32 |
  32, 32, 32, 36 |
  32, 32, 36, 32 |
  34, 32, 32, 32 |
  35, 32, 32, 32 |
  32, 36, 32, 32 |
  33, 32, 32, 32 |
  37, 37, 37, 37 |
  38, 37, 39, 40 |
  41, 42, 37, 43 |
  44, 45, 37, 37 |
  37, 37, 46, 44 |
  47, 47, 47, 47 |
  47, 47, 48, 48 |
  48, 47, 47, 47 |
  48, 47, 48, 47 |
  47, 48, 47, 48 |
  47, 47, 47, 48 |
  48, 48, 47, 47 |
  47, 48, 48, 47 |
  47, 47, 48, 47 |
  47, 48, 47, 47 |
  49, 50, 51, 52 |
  53, 53, 53, 53 |
  0, 0, 0, 54 |
  0, 0, 54, 0 |
  0, 54, 0, 0 |
  54, 0, 0, 0 |
  54, 54, 54, 54 |
  0, 0, 0, 0 |];
constraint regular([cell[4, 4], cell[3, 4], cell[2, 4], cell[2, 3], cell[4, 3], cell[4, 2], cell[2, 1], cell[2, 2]], 54, 4, next2, 1, {54});

% any-of: at least one must hold of the even cell D4, or the renban line at D3 on D3-D2 with the 6-cage at B3 on B3-B4 (an even cell, whose mark is a grey square, holds an even digit; a renban line holds consecutive digits, each once, in any order; the digits in a cage differ, and add up to its number if it has one).
% For each state, the one that each digit leads to, or 0 if it breaks the rule.
array[1..13, 1..4] of int: next3 = [|
  2, 3, 4, 5 |
  6, 7, 6, 6 |
  7, 6, 7, 6 |
  6, 7, 6, 7 |
  6, 6, 7, 6 |
  8, 8, 8, 8 |
  8, 9, 8, 10 |
  11, 11, 11, 11 |
  11, 11, 11, 12 |
  11, 12, 11, 11 |
  0, 13, 0, 13 |
  13, 13, 13, 13 |
  0, 0, 0, 0 |];
constraint regular([cell[3, 4], cell[2, 4], cell[3, 2], cell[4, 2], cell[4, 4]], 13, 4, next3, 1, {13});

solve satisfy;

output [show(cell[r, c]) | r, c in 1..4] ++ ["\n"];
