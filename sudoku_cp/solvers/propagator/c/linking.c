// Sorting the pairs of cells into those that only differ, and those that need a tie.
#include <stdlib.h>

#include "propagator.h"

static bool keeps_apart(const Relation *pairs) {
    for (int bit = 0; bit < pairs->count; bit++)
        if (!(pairs->values[bit] & 2 << bit)) return false;
    return true;
}

static bool needs_ties(const Relation *relation) {
    for (int bit = 0; relation->form == PAIRS && bit < relation->count; bit++)
        if (relation->values[bit] != 2 << bit) return true;
    return false;
}

static void set_apart(Search *search, const Relation *relation) {
    const int32_t *cells = relation->cells;
    if (relation->form == PAIRS && keeps_apart(relation))
        for (int i = 0; i < relation->length; i++)
            add_cell(&search->cells[cells[i]].apart, cells[i ^ 1]);
    for (int i = 0; relation->form == UNIT && i < relation->length; i++)
        for (int j = 0; j < relation->length; j++)
            if (i != j) add_cell(&search->cells[cells[i]].apart, cells[j]);
}

static bool make_room_for_ties(Search *search) {
    int counts[MOST_CELLS] = {0};
    EACH_RELATION(each, search)
        if (needs_ties(each))
            for (int i = 0; i < each->length; i++) counts[each->cells[i]]++;
    for (int cell = 0; cell < search->area; cell++) {
        size_t bytes = lesser(counts[cell], search->area) * sizeof(Tie);
        if (bytes && !(search->cells[cell].ties = malloc(bytes))) return false;
    }
    return true;
}

// The cell's tie to the other. A new one allows all but what being apart rules out.
static Tie *tie_to(Search *search, int number, int other) {
    Cell *cell = &search->cells[number];
    for (Tie *tie = cell->ties; tie < cell->ties + cell->tie_count; tie++)
        if (tie->other == other) return tie;
    Tie *tie = &cell->ties[cell->tie_count++];
    *tie = (Tie){.other = other};
    for (int digit = 1; digit <= search->size; digit++)
        tie->partners[(digit - 1) / 4][1 << (digit - 1) % 4] =
            digits_from(1, search->size) & ~((Digits)are_apart(search, number, other) << digit);
    return tie;
}

static void add_ties(Search *search, const Relation *pairs) {
    Digits clashes[2][MOST_DIGITS] = {0};
    for (int bit = 0; bit < search->size; bit++) {
        clashes[0][bit] = pairs->values[bit];
        EACH_DIGIT(digit, clashes[0][bit]) clashes[1][digit - 1] |= 2u << bit;
    }
    for (int i = 0; i < pairs->length; i++) {
        Tie *tie = tie_to(search, pairs->cells[i], pairs->cells[i ^ 1]);
        tie->reverse = tie_to(search, pairs->cells[i ^ 1], pairs->cells[i]);
        for (int bit = 0; bit < search->size; bit++)
            tie->partners[bit / 4][1 << bit % 4] &= ~clashes[i % 2][bit];
    }
}

// From the partners of each single digit to those of every set.
static void complete(Tie *tie, int size) {
    for (int part = 0; 4 * part < size; part++) {
        Digits *partners = tie->partners[part];
        for (int set = 3; set < 16; set++)
            partners[set] = partners[set & -set] | partners[set & (set - 1)];
    }
}

bool link_cells(Search *search) {
    if (!make_room_for_ties(search)) return false;
    EACH_RELATION(each, search) set_apart(search, each);
    EACH_RELATION(each, search)
        if (needs_ties(each)) add_ties(search, each);
    for (Cell *cell = search->cells; cell < search->cells + search->area; cell++)
        for (int i = 0; i < cell->tie_count; i++) complete(&cell->ties[i], search->size);
    return true;
}
