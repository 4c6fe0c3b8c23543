// Moving candidates between text, boards and vectors.
#ifndef SUDOKU_BOARDS_H
#define SUDOKU_BOARDS_H

// A grid is covered by a few spans of LANES cells. The last overlaps the one before it.
enum { SPANS = (CELLS + LANES - 1) / LANES };

INLINE int span_start(int span) { return span < SPANS - 1 ? span * LANES : CELLS - LANES; }

// The candidates that each character allows: one for a digit, all for a blank, and otherwise none.
INLINE Lanes candidates_of(Lanes text) {
    // In ASCII order:                 -  .           /  0           1  2  3  4  5   6   7 ...
    static const uint16_t masks[16] = {0, ALL_DIGITS, 0, ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64,
                                       128, 256};
    return look_up(masks, smaller(text - '-', all_lanes(15)));
}

// False if the text is not a grid.
INLINE bool read_grid(Board *board, const char *grid) {
    Lanes fewest = all_lanes(ALL_DIGITS);
    EACH(span, SPANS) {
        Lanes candidates = candidates_of(load_text(grid + span_start(span)));
        store_lanes(board->cells + span_start(span), candidates);
        fewest = smaller(fewest, candidates);
    }
    return !zero_lanes(fewest);
}

INLINE void write_grid(char *grid, const Board *solved) {
    EACH(span, SPANS) {
        Lanes bits = load_lanes(solved->cells + span_start(span));
        store_text(grid + span_start(span), index_of(bits) + '1');
    }
}

// Transposes each 8 by 8 square of the vectors. Three perfect shuffles do that.
INLINE void transpose(Lanes x[8]) {
    EACH(shuffle, 3) {
        Lanes zipped[8];
        EACH(i, 4) {
            zipped[2 * i] = zip_low(x[i], x[i + 4]);
            zipped[2 * i + 1] = zip_high(x[i], x[i + 4]);
        }
        EACH(i, 8) x[i] = zipped[i];
    }
}

static void gather(Lanes cells[PADDED_CELLS], Board *const boards[LANES]) {
    for (int cell = 0; cell < PADDED_CELLS; cell += 8) {
        Lanes x[8];
        EACH(i, 8) x[i] = load_groups(boards + i, cell);
        transpose(x);
        EACH(i, 8) cells[cell + i] = x[i];
    }
}

static void scatter(Board *const boards[LANES], const Lanes cells[PADDED_CELLS]) {
    for (int cell = 0; cell < PADDED_CELLS; cell += 8) {
        Lanes x[8];
        EACH(i, 8) x[i] = cells[cell + i];
        transpose(x);
        EACH(i, 8) store_groups(boards + i, cell, x[i]);
    }
}

#endif
