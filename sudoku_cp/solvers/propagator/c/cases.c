// A relation that holds in one of several cases. A case allows each cell some digits, and needs
// some digits to stand among the cells.
#include <string.h>

#include "propagator.h"

static inline const Digits *case_of(const Relation *relation, int number) {
    return (const Digits *)relation->values + number * (relation->length + 1);
}

// Adds to `found` what each cell can hold in this case, unless that is plainly impossible.
static inline bool try_case(const Digits *allowed, const Digits *options, int length,
                            Digits *found) {
    Digits way[MOST_CELLS], needed = allowed[length], once = 0, twice = 0, fixed = 0;
    for (int i = 0; i < length; i++) {
        if (!(way[i] = options[i] & allowed[i])) return false;
        twice |= once & way[i], once |= way[i];
        fixed |= is_single(way[i]) ? way[i] : 0;
    }
    if (needed & ~once) return false;
    // Where each cell must take a needed digit, no two can take the same.
    if (count_of(needed) < length) fixed = 0;
    for (int i = 0; i < length; i++) {
        Digits own = way[i] & needed & ~twice;
        way[i] = own ? own : is_single(way[i]) ? way[i] : way[i] & ~fixed;
        if (!is_single(own) || !way[i]) return false;
    }
    for (int i = 0; i < length; i++) found[i] |= way[i];
    return true;
}

bool narrow_cases(Search *search, const Relation *relation, Digits *grid) {
    int length = relation->length;
    Digits options[MOST_CELLS], found[MOST_CELLS];
    for (int i = 0; i < length; i++) options[i] = grid[relation->cells[i]], found[i] = 0;
    bool any_open = false;
    for (int number = 0; number < relation->total; number++)
        any_open |= try_case(case_of(relation, number), options, length, found);
    for (int i = 0; i < length; i++) grid[relation->cells[i]] = found[i];
    search->work += relation->count;
    return any_open;
}

bool filter_cases(Search *search, const Relation *relation) {
    int length = relation->length;
    Digits options[MOST_CELLS], found[MOST_CELLS], needed = ~0u;
    for (int i = 0; i < length; i++) options[i] = search->grid[relation->cells[i]], found[i] = 0;
    bool any_open = false;
    for (int word = 0; 64 * word < relation->total; word++) {
        for (uint64_t bits = relation->open_cases[word]; bits; bits &= bits - 1) {
            const Digits *allowed = case_of(relation, 64 * word + __builtin_ctzll(bits));
            if (try_case(allowed, options, length, found))
                needed &= allowed[length], any_open = true;
            else
                relation->open_cases[word] ^= bits & -bits;
            search->work += 2 * length;
        }
    }
    if (!any_open) return false;
    for (int i = 0; i < length; i++)
        if (!keep(search, relation->cells[i], found[i])) return false;
    return !needed || place(search, relation->cells, length, needed);
}

// Takes out of `spare` enough to keep this case impossible: what it allows in a cell that has none
// of that, or else a needed digit that no cell has, or else all that it allows.
static void keep_closed(const Digits *allowed, const Digits *options, int length, Digits *spare) {
    int best = -1, least = MOST_DIGITS + 1;
    Digits missing = allowed[length], offered = 0;
    for (int i = 0; i < length; i++) {
        missing &= ~(options[i] & allowed[i]), offered |= spare[i] & allowed[i];
        if (options[i] & allowed[i]) continue;
        int cost = count_of(spare[i] & allowed[i]);
        if (cost < least) least = cost, best = i;
    }
    if (missing & ~offered) return;
    if (best >= 0) {
        spare[best] &= ~allowed[best];
        return;
    }
    for (int i = 0; i < length; i++)
        spare[i] &= ~(allowed[i] & (missing ? missing & -missing : ~0u));
}

void widen_cases(Search *search, const Relation *relation, Digits *options, const Digits *wanted) {
    Digits spare[MOST_CELLS];
    memcpy(spare, wanted, relation->length * sizeof *spare);
    for (int number = 0; number < relation->total; number++)
        keep_closed(case_of(relation, number), options, relation->length, spare);
    for (int i = 0; i < relation->length; i++) options[i] |= spare[i];
    search->work += relation->count;
}
