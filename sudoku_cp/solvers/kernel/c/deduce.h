// What follows without guessing, and where to guess, in all lanes at once.
//
// The work goes block by block. A *triad* is a row or column of a block: three cells. Each block
// keeps the union of the candidates of each of its six triads, and sees the other blocks only
// through theirs.
#ifndef SUDOKU_DEDUCE_H
#define SUDOKU_DEDUCE_H

enum {
    SWEEPS = 3,  // in a round
    QUIET = 8,   // a lane guesses once this many blocks come through a sweep unchanged
};

typedef struct {
    Lanes rows[3], columns[3];
} Triads;

typedef struct {
    Lanes cells[PADDED_CELLS];
    Triads triads[9];
} Grids;

typedef struct {
    LaneSet dead, solved, stalled;
} Outcome;

typedef struct {
    uint8_t index, corner, beside[2], above[2];  // the other blocks of its band, and of its stack
} Block;

// In diagonal order, so that each block sees fresh news from both its band and its stack.
static const Block BLOCKS[9] = {
    {0, 0, {1, 2}, {3, 6}},  {4, 30, {3, 5}, {1, 7}}, {8, 60, {6, 7}, {2, 5}},
    {1, 3, {0, 2}, {4, 7}},  {5, 33, {3, 4}, {2, 8}}, {6, 54, {7, 8}, {0, 3}},
    {2, 6, {0, 1}, {5, 8}},  {3, 27, {4, 5}, {0, 6}}, {7, 57, {6, 8}, {1, 4}},
};

// How far the block's cell `i`, from 0 to 8, lies from its corner.
INLINE int offset(int i) { return i / 3 * 9 + i % 3; }

INLINE Triads triads_of(const Lanes x[9]) {
    Triads triads;
    EACH(i, 3) {
        triads.rows[i] = x[3 * i] | x[3 * i + 1] | x[3 * i + 2];
        triads.columns[i] = x[i] | x[i + 3] | x[i + 6];
    }
    return triads;
}

// A digit can use line `i` of a block only if the two other blocks can take the two other lines.
INLINE Lanes allowed_in_line(int i, const Lanes one[3], const Lanes other[3]) {
    int j = (i + 1) % 3, k = (i + 2) % 3;
    return (one[j] & other[k]) | (one[k] & other[j]);
}

// Naked singles: a cell with one candidate takes it from the rest of the block.
// Returns the digits so placed.
INLINE Lanes place_naked_singles(Lanes x[9]) {
    Lanes single[9], placed = {0};
    EACH(i, 9) {
        single[i] = if_disjoint(x[i], x[i] - 1, x[i]);
        placed |= single[i];
    }
    EACH(i, 9) x[i] = (x[i] & ~placed) | single[i];
    return placed;
}

// Hidden singles: a digit with one place in the block clears that cell.
// Returns the digits that have no second place.
INLINE Lanes place_hidden_singles(Lanes x[9]) {
    Lanes in_row[3], twice = {0};
    EACH(i, 3) {
        in_row[i] = x[3 * i] | x[3 * i + 1] | x[3 * i + 2];
        twice |= majority(x[3 * i], x[3 * i + 1], x[3 * i + 2]);
    }
    Lanes once = ~(twice | majority(in_row[0], in_row[1], in_row[2]));
    EACH(i, 9) x[i] = prefer(x[i], once);
    return once;
}

// One pass over the blocks. Only a pass that is `judged` has an outcome. A contradiction stays
// once it has appeared, so the other passes need not look for one.
INLINE Outcome sweep(Grids *grids, bool judged) {
    Lanes broken = {0}, open = {0}, quiet_blocks = {0};
    for (const Block *block = BLOCKS; block < BLOCKS + 9; block++) {
        Triads *triads = grids->triads;
        Lanes *cells = grids->cells + block->corner;
        Lanes rows[3], columns[3], x[9];
        EACH(i, 3) {
            rows[i] = allowed_in_line(i, triads[block->beside[0]].rows,
                                      triads[block->beside[1]].rows);
            columns[i] = allowed_in_line(i, triads[block->above[0]].columns,
                                         triads[block->above[1]].columns);
        }
        EACH(i, 9) x[i] = cells[offset(i)] & rows[i / 3] & columns[i % 3];
        Lanes placed = place_naked_singles(x);
        Lanes once = place_hidden_singles(x);
        EACH(i, 9) cells[offset(i)] = x[i];

        Triads before = triads[block->index], after = triads_of(x);
        EACH(i, 3) {
            triads[block->index].rows[i] = after.rows[i];
            triads[block->index].columns[i] = after.columns[i];
        }
        if (judged) {
            Lanes changed = {0};
            EACH(i, 3) {
                changed |= before.rows[i] ^ after.rows[i];
                changed |= before.columns[i] ^ after.columns[i];
            }
            quiet_blocks -= changed == 0;
            // Only an empty cell turns negative.
            Lanes below = {0};
            EACH(i, 9) below |= x[i] - 1;
            Lanes missing = (after.rows[0] | after.rows[1] | after.rows[2]) ^ ALL_DIGITS;
            broken |= (below >> 15) | missing | (placed & ~once);
            open |= placed ^ ALL_DIGITS;
        }
    }
    // Solved means nine different singles in every block. Rows and columns then hold as well: of
    // any two blocks on a line, the later was checked against the earlier as it now stands.
    LaneSet alive = zero_lanes(broken), full = zero_lanes(open);
    return (Outcome){
        .dead = ALL_LANES & ~alive,
        .solved = alive & full,
        .stalled = alive & ~full & zero_lanes(quiet_blocks < QUIET),
    };
}

static Outcome deduce(Grids *grids) {
    for (const Block *block = BLOCKS; block < BLOCKS + 9; block++) {
        Lanes x[9];
        EACH(i, 9) x[i] = grids->cells[block->corner + offset(i)];
        Triads triads = triads_of(x);
        EACH(i, 3) {
            grids->triads[block->index].rows[i] = triads.rows[i];
            grids->triads[block->index].columns[i] = triads.columns[i];
        }
    }
    for (int pass = 1; pass < SWEEPS; pass++) sweep(grids, false);
    return sweep(grids, true);
}

enum { CELL_BITS = 7, CELL_MASK = (1 << CELL_BITS) - 1 };

// For each lane, the two-candidate cell with the most open peers, as `score << CELL_BITS | cell`.
// Zero where no cell has two candidates.
static Lanes choose_pairs(const Grids *grids) {
    Lanes is_pair[CELLS], best = {0};
    Triads open[9];  // how many open cells each triad has, as a score
    for (const Block *block = BLOCKS; block < BLOCKS + 9; block++) {
        Lanes score[9];
        EACH(i, 9) {
            Lanes x = grids->cells[block->corner + offset(i)];
            Lanes rest = x & (x - 1);
            Lanes is_open = rest != 0;
            score[i] = is_open & (1 << CELL_BITS);
            is_pair[block->corner + offset(i)] = if_disjoint(rest, rest - 1, is_open);
        }
        EACH(i, 3) {
            open[block->index].rows[i] = score[3 * i] + score[3 * i + 1] + score[3 * i + 2];
            open[block->index].columns[i] = score[i] + score[i + 3] + score[i + 6];
        }
    }
    for (const Block *block = BLOCKS; block < BLOCKS + 9; block++) {
        const Lanes *own = open[block->index].rows;
        Lanes base = own[0] + own[1] + own[2] + (int16_t)block->corner, rows[3], columns[3];
        EACH(i, 3) {
            rows[i] = open[block->beside[0]].rows[i] + open[block->beside[1]].rows[i] + base +
                      (int16_t)(9 * i);
            columns[i] = open[block->above[0]].columns[i] + open[block->above[1]].columns[i] +
                         (int16_t)i;
        }
        EACH(i, 9) {
            Lanes score = rows[i / 3] + columns[i % 3];
            best = larger(best, score & is_pair[block->corner + offset(i)]);
        }
    }
    return best;
}

#endif
