// What follows without guessing, in all lanes at once.
#ifndef SUDOKU_DEDUCE_H
#define SUDOKU_DEDUCE_H

#include "blocks.h"

enum {
    SWEEPS = 3,        // in a round
    QUIET_BLOCKS = 8,  // a lane guesses once this many blocks come through a sweep unchanged
};

typedef struct {
    LaneSet dead, solved, stalled;
} Outcome;

// A digit can use line `i` of a block only if the two other blocks can take the two other lines.
INLINE Lanes allowed_in_line(int i, const Lanes one[3], const Lanes other[3]) {
    int j = (i + 1) % 3, k = (i + 2) % 3;
    return (one[j] & other[k]) | (one[k] & other[j]);
}

typedef struct {
    Lanes of_cell[9];  // the cell's candidate where it has only one, and otherwise zero
    Lanes placed;      // all of those
    Lanes repeated;    // those that stand in two cells
} Singles;

INLINE Singles naked_singles(const Lanes x[9]) {
    Singles singles;
    singles.placed = singles.repeated = all_lanes(0);
    EACH(i, 9) {
        singles.of_cell[i] = if_disjoint(x[i], x[i] - 1, x[i]);
        singles.repeated |= singles.placed & singles.of_cell[i];
        singles.placed |= singles.of_cell[i];
    }
    return singles;
}

// A naked single leaves the block's other cells. A hidden single, which is a digit with one place
// in the block, drives out its cell's other candidates. Neither waits for the other.
INLINE Singles place_singles(Lanes x[9]) {
    Triads triads = triads_of(x);
    Lanes twice = twice_in_a_row(x) | majority(triads.rows[0], triads.rows[1], triads.rows[2]);
    Singles singles = naked_singles(x);
    EACH(i, 9) {
        Lanes struck = add_if_shared(x[i], ~twice, twice, singles.placed);
        x[i] = (x[i] & ~struck) | singles.of_cell[i];
    }
    return singles;
}

// One pass over the blocks. Rows and columns need no singles of their own: those follow from
// `allowed_in_line` and the singles of the blocks.
//
// Only a pass that is `judged` has an outcome. A contradiction stays once it has appeared, so the
// other passes need not look for one.
INLINE Outcome sweep(Grids *grids, bool judged) {
    Lanes broken = {0}, open = {0}, quiet_blocks = {0}, smallest = all_lanes(ALL_DIGITS);
    EACH_BLOCK(block, grids) {
        Lanes rows[3], columns[3], x[9];
        EACH(i, 3) {
            rows[i] = allowed_in_line(i, block->band[0]->digits.rows, block->band[1]->digits.rows);
            columns[i] = allowed_in_line(i, block->stack[0]->digits.columns,
                                         block->stack[1]->digits.columns);
        }
        load_block(x, block);
        EACH(i, 9) x[i] &= rows[i / 3] & columns[i % 3];
        Singles singles = place_singles(x);
        if (judged) {
            Triads now = triads_of(x);
            Lanes changed = {0};
            EACH(i, 3) {
                changed |= block->digits.rows[i] ^ now.rows[i];
                changed |= block->digits.columns[i] ^ now.columns[i];
            }
            quiet_blocks -= changed == 0;  // true is -1
            EACH(i, 9) smallest = smaller(smallest, x[i]);
            Lanes homeless = (now.rows[0] | now.rows[1] | now.rows[2]) ^ ALL_DIGITS;
            broken |= homeless | singles.repeated;
            open |= singles.placed ^ ALL_DIGITS;
        }
        store_block(block, x);
    }
    // Solved means nine different singles in every block. Rows and columns then hold as well: of
    // any two blocks on a line, the later was checked against the earlier as it now stands.
    LaneSet alive = zero_lanes(broken) & ~zero_lanes(smallest), full = zero_lanes(open);
    return (Outcome){
        .dead = ALL_LANES & ~alive,
        .solved = alive & full,
        .stalled = alive & ~full & zero_lanes(quiet_blocks < QUIET_BLOCKS),
    };
}

static Outcome deduce(Grids *grids) {
    // New givens and guesses reach their block's triads before any other block reads those.
    EACH_BLOCK(block, grids) {
        Lanes x[9];
        load_block(x, block);
        Singles singles = naked_singles(x);
        EACH(i, 9) x[i] = (x[i] & ~singles.placed) | singles.of_cell[i];
        store_block(block, x);
    }
    for (int pass = 1; pass < SWEEPS; pass++) sweep(grids, false);
    return sweep(grids, true);
}

#endif
