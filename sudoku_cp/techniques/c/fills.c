// Candidates that are alone in a rule, and rounds of filling them in.
//
// Whether a cell has a fill is as good as random, so little here branches on it.
#include "engine.h"

// Eight cells at once, which every 64-bit processor can do.
typedef Mask Run __attribute__((vector_size(16), aligned(2), may_alias));
#define EACH_RUN(run, tables) for (int run = 0, runs = ((tables)->area + 7) / 8; run < runs; run++)
#define RUNS(marks) ((Run *)(marks).at)

// For each reason, the undecided candidates that are alone in their rule.
typedef struct {
    Marks by_reason[MAX_REASONS];
} Lone;

void place(const Tables *tables, State *state, int candidate) {
    const Run *rivals = RUNS(tables->rival_marks[candidate]);
    EACH_RUN(run, tables) RUNS(state->board)[run] &= ~rivals[run];
    state->placed.at[tables->cell_of[candidate]] |= 1 << tables->plane_of[candidate];
}

// False where a cell, or a digit in a unit, has no candidate.
// A constant `size` lets the compiler unroll the loops.
static inline __attribute__((always_inline)) bool
find_in_size(const Tables *tables, const State *state, Lone *lone, int size) {
    const Mask *board = state->board.at;
    unsigned everywhere = (1u << size) - 1, lacking = 0;
    for (int reason = 0; reason < tables->reasons; reason++)
        EACH_RUN(run, tables) RUNS(lone->by_reason[reason])[run] = (Run){0};
    for (int unit = 0; unit < tables->units; unit++) {
        const uint8_t *cells = tables->cells[unit];
        Mask *alone = lone->by_reason[tables->reason_of[unit]].at;
        unsigned once = 0, twice = 0;
#pragma GCC unroll 9
        for (int place = 0; place < size; place++) {
            twice |= once & board[cells[place]];
            once |= board[cells[place]];
        }
        lacking |= once ^ everywhere;
#pragma GCC unroll 9
        for (int place = 0; place < size; place++) alone[cells[place]] = ~twice;
    }
    Run empty = {0};
    EACH_RUN(run, tables) {
        Run own = RUNS(state->board)[run], undecided = own & ~RUNS(state->placed)[run];
        Run number = (Run){0, 1, 2, 3, 4, 5, 6, 7} + (Mask)(8 * run);
        empty |= (Run)((own == 0) & (number < (Mask)tables->area));
        RUNS(lone->by_reason[tables->cell_reason])[run] = (Run)((own & (own - 1)) == 0);
        for (int reason = 0; reason < tables->reasons; reason++)
            RUNS(lone->by_reason[reason])[run] &= undecided;
    }
    for (int cell = 0; cell < 8; cell++) lacking |= empty[cell];
    return !lacking;
}

static bool find_lone(const Tables *tables, const State *state, Lone *lone) {
    return tables->size == 9 ? find_in_size(tables, state, lone, 9)
                             : find_in_size(tables, state, lone, tables->size);
}

static bool gather(const Tables *tables, const Lone *lone, Tier tier, Marks *fills) {
    Run any = {0};
    EACH_RUN(run, tables) {
        Run once = {0}, twice = {0};
        EACH_BIT(reason, tier.reasons & (((Word)1 << tables->reasons) - 1)) {
            twice |= once & RUNS(lone->by_reason[reason])[run];
            once |= RUNS(lone->by_reason[reason])[run];
        }
        any |= RUNS(*fills)[run] = tier.needs_two ? twice : once;
    }
    return any[0] | any[1] | any[2] | any[3] | any[4] | any[5] | any[6] | any[7];
}

static void make_all(const Tables *tables, State *state, const Marks *fills) {
    uint8_t cells[MAX_AREA];
    int filled = 0;
    for (int cell = 0; cell < tables->area; cell++) {
        cells[filled] = cell;
        filled += fills->at[cell] != 0;
    }
    for (int each = 0; each < filled; each++) {
        EACH_BIT(plane, fills->at[cells[each]])
            place(tables, state, tables->places[cells[each]][plane]);
    }
}

// Each round makes all the fills of the first tier that has any, and is counted in `rounds`.
// A grid that breaks is left with an empty board.
void fill_by_tiers(const Tables *tables, State *state, const Tier *tiers, int count, int *rounds) {
    Lone lone;
    Marks fills;
    while (find_lone(tables, state, &lone)) {
        int tier = 0;
        while (tier < count && !gather(tables, &lone, tiers[tier], &fills)) tier++;
        if (tier == count) return;
        rounds[tier]++;
        make_all(tables, state, &fills);
    }
    state->board = (Marks){0};
}

// By column, then row, then digit. False where some rule has no candidate.
bool list_fills(const Tables *tables, const State *state, Fills *fills) {
    Lone lone;
    Marks all;
    if (!find_lone(tables, state, &lone)) return false;
    gather(tables, &lone, ANY_FILL, &all);
    fills->count = 0;
    for (int column = 0; column < tables->size; column++) {
        for (int cell = column; cell < tables->area; cell += tables->size) {
            EACH_BIT(plane, all.at[cell]) {
                Word reasons = 0;
                for (int reason = 0; reason < tables->reasons; reason++)
                    reasons |= (Word)(lone.by_reason[reason].at[cell] >> plane & 1) << reason;
                fills->at[fills->count++] = (struct Fill){tables->places[cell][plane], reasons};
            }
        }
    }
    return true;
}

// Makes the fills in order, and keeps only those that no earlier one has struck.
void make_in_order(const Tables *tables, State *state, Fills *fills) {
    int made = 0;
    for (int each = 0; each < fills->count; each++) {
        int candidate = fills->at[each].candidate;
        if (!marked(tables, &state->board, candidate)) continue;
        place(tables, state, candidate);
        fills->at[made++] = fills->at[each];
    }
    fills->count = made;
}
