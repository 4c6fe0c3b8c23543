// Where to guess, in all lanes at once.
//
// The best cell has the fewest candidates and, among those, the most consequences. Each cell gets
// a rank, lowest best, whose 16 bits are, from the top:
//
//   4 bits   its number of candidates less two, which wraps round to 15 for a filled cell
//   5 bits   a penalty: one for each filled peer, and the two below
//   7 bits   the cell
#ifndef SUDOKU_CHOOSE_H
#define SUDOKU_CHOOSE_H

#include "blocks.h"

enum {
    ONE_CANDIDATE = 1 << 12,
    ONE_POINT = 1 << 7,
    CELL_IN_RANK = ONE_POINT - 1,
    FILLED_RANK = 15 * ONE_CANDIDATE,
    // The cell has a digit that no other block on its row, or on its column, has: putting it
    // there changes little.
    LOCKED_PENALTY = 7 * ONE_POINT,
    // Each of its digits has three or more places in the block, so no guess leaves a hidden single.
    PLENTY_PENALTY = 3 * ONE_POINT,
};

_Static_assert(21 * ONE_POINT + LOCKED_PENALTY + PLENTY_PENALTY < ONE_CANDIDATE,
               "the penalty must fit in its bits");

// Fills in the block's `filled`, and the part of its `ranks` that does not depend on peers.
INLINE void rank_alone(Block *block) {
    Lanes x[9], locked_in_row[3], locked_in_column[3], open[9];
    load_block(x, block);
    EACH(i, 3) {
        locked_in_row[i] = ~(block->band[0]->digits.rows[i] | block->band[1]->digits.rows[i]);
        locked_in_column[i] =
            ~(block->stack[0]->digits.columns[i] | block->stack[1]->digits.columns[i]);
    }
    const Lanes *rows = block->digits.rows;
    Lanes plenty = (rows[0] & rows[1] & rows[2]) |
                   (twice_in_a_row(x) & majority(rows[0], rows[1], rows[2]));
    EACH(i, 9) {
        Lanes size = count_bits(x[i]), locked = locked_in_row[i / 3] | locked_in_column[i % 3];
        // Taking the penalty off where it does not apply is cheaper; `choose` adds it to all.
        block->ranks[i] = size * all_lanes(ONE_CANDIDATE) +
                          if_shared(x[i], locked, all_lanes(LOCKED_PENALTY)) -
                          if_shared(x[i], ~plenty, all_lanes(PLENTY_PENALTY));
        open[i] = smaller(size, all_lanes(2));  // 1 for a filled cell, and 2 for an open one
    }
    Lanes points = all_lanes(ONE_POINT);
    EACH(i, 3) {
        block->filled.rows[i] = points * (6 - open[3 * i] - open[3 * i + 1] - open[3 * i + 2]);
        block->filled.columns[i] = points * (6 - open[i] - open[i + 3] - open[i + 6]);
    }
}

// The best rank in each lane. It means nothing in a lane that is dead.
static Lanes choose(Grids *grids) {
    EACH_BLOCK(block, grids) rank_alone(block);
    Lanes best = all_lanes(UINT16_MAX);
    EACH_BLOCK(block, grids) {
        const Lanes *own = block->filled.rows;
        Lanes base = all_lanes(block->corner + PLENTY_PENALTY - 2 * ONE_CANDIDATE);
        base += own[0] + own[1] + own[2];
        Lanes rows[3], columns[3];
        EACH(i, 3) {
            rows[i] = all_lanes(9 * i) + base + block->band[0]->filled.rows[i] +
                      block->band[1]->filled.rows[i];
            columns[i] = all_lanes(i) + block->stack[0]->filled.columns[i] +
                         block->stack[1]->filled.columns[i];
        }
        EACH(i, 9) best = smaller(best, block->ranks[i] + rows[i / 3] + columns[i % 3]);
    }
    return best;
}

#endif
