// Rounds of fills in several grids at once, each in a lane of its own.
//
// It gives what `fill_by_tiers` gives for each, where the grid has a solution, so that it cannot
// break, and where only units make rivals.
#include <string.h>

#include "engine.h"

static inline bool any_lane(Lanes lanes) {
    Word halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return halves[0] | halves[1];
}

// A constant `size` lets the compiler unroll the loops over a unit.
#define BY_SIZE static inline __attribute__((always_inline))
#define EACH_CELL_OF(cell, unit)                                                                   \
    _Pragma("GCC unroll 9") for (int place = 0, cell = 0; place < size; place++)                   \
        if (cell = tables->cells[unit][place], true)

// Writes the tier's fills, and gives the lanes that have any.
BY_SIZE Lanes find_fills(const Tables *tables, const Lanes *undecided, Tier tier,
                         Lanes *restrict fills, int size) {
    Lanes some[MAX_AREA], *once = tier.needs_two ? some : fills, found = {0};
    Mask by_cell = -(tier.reasons >> tables->cell_reason & 1);
    for (int cell = 0; cell < size * size; cell++) {
        fills[cell] = (Lanes){0};
        once[cell] = (Lanes)((undecided[cell] & (undecided[cell] - 1)) == 0) & by_cell;
    }
    for (int unit = 0; unit < tables->units; unit++) {
        if (!(tier.reasons >> tables->reason_of[unit] & 1)) continue;
        Lanes seen = {0}, repeated = {0};
        EACH_CELL_OF(cell, unit) repeated |= seen & undecided[cell], seen |= undecided[cell];
        if (tier.needs_two) EACH_CELL_OF(cell, unit) fills[cell] |= once[cell] & ~repeated;
        EACH_CELL_OF(cell, unit) once[cell] |= ~repeated;
    }
    for (int cell = 0; cell < size * size; cell++) found |= fills[cell] &= undecided[cell];
    return (Lanes)(found != 0);
}

// Gives the lanes that still have a blank.
BY_SIZE Lanes make_fills(const Tables *tables, Crowd *restrict crowd, const Lanes *fills,
                         int size) {
    for (int unit = 0; unit < tables->units; unit++) {
        Lanes filled = {0};
        EACH_CELL_OF(cell, unit) filled |= fills[cell];
        EACH_CELL_OF(cell, unit) crowd->undecided[cell] &= ~filled;
    }
    Lanes left = {0};
    for (int cell = 0; cell < size * size; cell++) {
        crowd->placed[cell] |= fills[cell];
        left |= crowd->undecided[cell] &= (Lanes)(fills[cell] == 0);
    }
    return (Lanes)(left != 0);
}

BY_SIZE void fill_in_size(const Tables *tables, Crowd *crowd, const Tier *tiers, int count,
                          Lanes *rounds, int size) {
    // The first round makes the fills that the crowd came with.
    Lanes fills[MAX_AREA], own[MAX_AREA], moving = ~(Lanes){0};
    memcpy(fills, crowd->placed, size * size * sizeof(Lanes));
    while (any_lane(moving)) {
        Lanes waiting = moving &= make_fills(tables, crowd, fills, size);
        for (int tier = 0; tier < count && any_lane(waiting); tier++) {
            Lanes served = waiting;
            served &= find_fills(tables, crowd->undecided, tiers[tier], tier ? own : fills, size);
            for (int cell = 0; tier && cell < size * size; cell++)
                fills[cell] |= own[cell] & served;
            rounds[tier] -= served;  // true is -1
            waiting &= ~served;
        }
        moving &= ~waiting;
    }
}

void fill_crowd(const Tables *tables, Crowd *crowd, const Tier *tiers, int count, Lanes *rounds) {
    if (tables->size == 9) fill_in_size(tables, crowd, tiers, count, rounds, 9);
    else fill_in_size(tables, crowd, tiers, count, rounds, tables->size);
}
