// Relations that are made of others, of which any or all must hold.
#include <string.h>

#include "propagator.h"

static Digits *copy_of(const Search *search, const Digits *grid, Digits *copy) {
    return memcpy(copy, grid, search->area * sizeof *grid);
}

// A cell keeps the digits that some part leaves it.
static bool narrow_any(Search *search, const Relation *relation, Digits *grid) {
    Digits trial[MOST_CELLS], found[MOST_CELLS];
    memset(found, 0, relation->length * sizeof *found);
    EACH_PART(part, relation) {
        if (!narrow(search, part, copy_of(search, grid, trial))) continue;
        for (int i = 0; i < relation->length; i++) found[i] |= trial[relation->cells[i]];
    }
    for (int i = 0; i < relation->length; i++) grid[relation->cells[i]] = found[i];
    return found[0];
}

bool narrow(Search *search, const Relation *relation, Digits *grid) {
    if (relation->form == CASES) return narrow_cases(search, relation, grid);
    if (relation->form == AUTOMATON) return narrow_automaton(search, relation, grid);
    if (relation->form == ANY) return narrow_any(search, relation, grid);
    EACH_PART(part, relation)
        if (!narrow(search, part, grid)) return false;
    return true;
}

// The grid cannot keep the relation. Takes out of `spare` the digits with which it might.
static void keep_broken(Search *search, const Relation *relation, const Digits *grid,
                        Digits *spare) {
    const int32_t *cells = relation->cells;
    Digits options[MOST_CELLS], wanted[MOST_CELLS];
    if (relation->form == ANY) {
        EACH_PART(part, relation) keep_broken(search, part, grid, spare);
    } else if (relation->form == ALL) {
        EACH_PART(part, relation) {
            if (narrow(search, part, copy_of(search, grid, options))) continue;
            keep_broken(search, part, grid, spare);
            return;
        }
        // No part is broken by itself.
        for (int i = 0; i < relation->length; i++) spare[cells[i]] = 0;
    } else {
        for (int i = 0; i < relation->length; i++)
            options[i] = grid[cells[i]], wanted[i] = spare[cells[i]];
        widen(search, relation, options, wanted);
        for (int i = 0; i < relation->length; i++) spare[cells[i]] &= options[i];
    }
}

static void widen_parts(Search *search, const Relation *relation, Digits *options,
                        const Digits *wanted) {
    Digits grid[MOST_CELLS] = {0}, spare[MOST_CELLS] = {0};
    for (int i = 0; i < relation->length; i++)
        grid[relation->cells[i]] = options[i], spare[relation->cells[i]] = wanted[i];
    keep_broken(search, relation, grid, spare);
    for (int i = 0; i < relation->length; i++) options[i] |= spare[relation->cells[i]];
}

void widen(Search *search, const Relation *relation, Digits *options, const Digits *wanted) {
    switch (relation->form) {
    case CASES: widen_cases(search, relation, options, wanted); break;
    case SUM: widen_sum(search, relation, options, wanted); break;
    case AUTOMATON: widen_automaton(search, relation, options, wanted); break;
    default: widen_parts(search, relation, options, wanted);
    }
}
