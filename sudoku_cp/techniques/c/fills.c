// Candidates that are alone in a rule, and rounds of filling them in.
#include "engine.h"

// Eight cells at once, which every 64-bit processor can do.
typedef Mask Cells __attribute__((vector_size(16), aligned(2), may_alias));

void place(const Tables *tables, State *state, int candidate) {
    Cells *board = (Cells *)state->board.at;
    const Cells *rivals = (const Cells *)tables->rival_marks[candidate].at;
    for (int run = 0, runs = (tables->area + 7) / 8; run < runs; run++) board[run] &= ~rivals[run];
    state->placed.at[tables->cell_of[candidate]] |= 1 << tables->plane_of[candidate];
}

static inline void add_fill(Fills *fills, Marks *listed, const Tables *tables, int cell, Mask digit,
                            Word reason) {
    int candidate = tables->places[cell][lowest_of(digit)];
    bool is_new = !(listed->at[cell] & digit);
    if (is_new) fills->candidates[fills->count++] = candidate;
    fills->reasons[candidate] = is_new ? reason : fills->reasons[candidate] | reason;
    listed->at[cell] |= digit;
}

// False where some rule has no candidate.
bool find_fills(const Tables *tables, const State *state, Fills *fills) {
    const Mask *board = state->board.at, *placed = state->placed.at;
    const int size = tables->size;
    Marks listed = {0};
    fills->count = 0;
    for (int cell = 0; cell < tables->area; cell++) {
        if (!board[cell]) return false;
        if (!(board[cell] & (board[cell] - 1)) & !(board[cell] & placed[cell]))
            add_fill(fills, &listed, tables, cell, board[cell], tables->cell_reason);
    }
    for (int unit = 0; unit < tables->units; unit++) {
        const uint8_t *cells = tables->cells[unit];
        unsigned once = 0, twice = 0, done = 0;
        for (int place = 0; place < size; place++) {
            twice |= once & board[cells[place]];
            once |= board[cells[place]];
            done |= placed[cells[place]] & board[cells[place]];
        }
        if (once + 1 != 1u << size) return false;
        Mask lone = once & ~(twice | done), holders = 0;
        if (!lone) continue;
        for (int place = 0; place < size; place++)
            holders |= !!(board[cells[place]] & lone) << place;
        EACH_BIT(place, holders) {
            EACH_BIT(plane, board[cells[place]] & lone)
                add_fill(fills, &listed, tables, cells[place], 1 << plane, tables->reason_of[unit]);
        }
    }
    return true;
}

// By column, then row, then digit.
void sort_fills(const Tables *tables, Fills *fills) {
    Word keys[MAX_WIDTH];
    int size = tables->size, count = 0;
    EACH_WORD(w, tables->board_width) keys[w] = 0;
    for (int each = 0; each < fills->count; each++) {
        int cell = tables->cell_of[fills->candidates[each]];
        put(keys, tables->mirrored[cell] * size + tables->plane_of[fills->candidates[each]]);
    }
    EACH_MEMBER(key, keys, tables->board_width)
        fills->candidates[count++] = tables->places[tables->mirrored[key / size]][key % size];
}

// Makes the fills in order, and keeps only those that no earlier one has struck.
void make_in_order(const Tables *tables, State *state, Fills *fills) {
    int made = 0;
    for (int each = 0; each < fills->count; each++) {
        int candidate = fills->candidates[each];
        if (!(state->board.at[tables->cell_of[candidate]] >> tables->plane_of[candidate] & 1)) continue;
        place(tables, state, candidate);
        fills->candidates[made++] = candidate;
    }
    fills->count = made;
}

static bool make_fills(const Tables *tables, State *state, const Fills *fills, Tier tier) {
    bool any = false;
    for (int each = 0; each < fills->count; each++) {
        Word reasons = fills->reasons[fills->candidates[each]] & tier.reasons;
        if (tier.needs_two) reasons &= reasons - 1;
        if (reasons) place(tables, state, fills->candidates[each]);
        any |= reasons != 0;
    }
    return any;
}

// Each round makes all the fills of the first tier that has any, and is counted in `rounds`.
// A grid that breaks is left with an empty board.
void fill_by_tiers(const Tables *tables, State *state, const Tier *tiers, int count, int *rounds) {
    Fills fills;
    while (find_fills(tables, state, &fills)) {
        int tier = 0;
        while (tier < count && !make_fills(tables, state, &fills, tiers[tier])) tier++;
        if (tier == count) return;
        rounds[tier]++;
    }
    state->board = (Marks){0};
}
