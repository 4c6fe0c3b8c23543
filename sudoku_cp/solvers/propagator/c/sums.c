// What a sum with weights strikes.
#include <stdlib.h>

#include "propagator.h"

enum { MOST_TRIED = 3 };

// Tries every way to fill the last few open cells, minding which of them must differ.
static bool try_all(Search *search, const int *cells, const int *weights, int open, int64_t total) {
    // A cell that is not there holds the digit 1 with the weight 0.
    Digits options[MOST_TRIED] = {2, 2, 2}, found[MOST_TRIED] = {0};
    for (int i = 0; i < open; i++) options[i] = search->grid[cells[i]];
    bool apart01 = open > 1 && are_apart(search, cells[0], cells[1]);
    bool apart02 = open > 2 && are_apart(search, cells[0], cells[2]);
    bool apart12 = open > 2 && are_apart(search, cells[1], cells[2]);
    for (Digits thirds = options[2]; thirds; thirds &= thirds - 1) {
        Digits third = thirds & -thirds, firsts = options[0] & ~(apart02 ? third : 0);
        int64_t rest = total - (int64_t)weights[2] * lowest(third);
        Digits seconds = options[1] & ~(apart12 ? third : 0);
        for (; seconds; seconds &= seconds - 1) {
            Digits second = seconds & -seconds;
            int64_t left = rest - (int64_t)weights[1] * lowest(second);
            int64_t digit = abs(weights[0]) == 1 ? left * weights[0] : left / weights[0];
            search->work += 2;
            if (digit < 1 || digit > MOST_DIGITS || digit * weights[0] != left) continue;
            Digits first = firsts & 1u << digit & ~(apart01 ? second : 0);
            if (first) found[0] |= first, found[1] |= second, found[2] |= third;
        }
    }
    for (int i = 0; i < open; i++)
        if (!keep(search, cells[i], found[i])) return false;
    return true;
}

// Bounds on the digits of a group of cells that differ, added up.
typedef struct {
    int start, end;
    // The least and the most, and the digits that those take.
    int least, most;
    Digits low, high;
    // The same bounds if the digits could repeat.
    int loose_least, loose_most;
} Group;

static bool measure(const Search *search, const Relation *relation, int start, Group *group) {
    *group = (Group){.start = start, .end = start};
    Digits all = digits_from(1, search->size), low = 0, high = 0;
    do {
        Digits digits = search->grid[relation->cells[group->end++]];
        Digits up = all & ~low & -(digits & -digits);
        Digits down = all & ~high & ((2u << highest(digits)) - 1);
        if (!up || !down) return false;
        low |= up & -up, high |= 1u << highest(down);
        group->least += lowest(up), group->most += highest(down);
        group->loose_least += lowest(digits), group->loose_most += highest(digits);
    } while (group->end < relation->length && !relation->starts[group->end]);
    group->low = low, group->high = high;
    return true;
}

static inline int64_t lesser(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t greater(int64_t a, int64_t b) { return a > b ? a : b; }

// To do without one of its lowest digits, a group must take the next that it has to spare.
static Digits needed_by(const Group *group, int64_t rise, int64_t fall) {
    Digits low = group->low, high = group->high;
    for (int step = 1; low && step <= rise; step++) low &= group->low >> step;
    for (int step = 1; high && step <= fall; step++) high &= group->high << step;
    return low | high;
}

static bool bound(Search *search, const Relation *relation) {
    Group groups[MOST_CELLS];
    int count = 0;
    // How far the total is above the least that the cells can make, and below the most.
    int64_t above = relation->total, below = -above;
    for (int start = 0; start < relation->length; start = groups[count++].end) {
        Group *group = &groups[count];
        if (!measure(search, relation, start, group)) return false;
        int64_t weight = relation->values[start];
        above -= weight * (weight > 0 ? group->least : group->most);
        below += weight * (weight > 0 ? group->most : group->least);
    }
    if (above < 0 || below < 0) return false;
    for (const Group *group = groups; group < groups + count; group++) {
        int weight = relation->values[group->start];
        int64_t rise = weight > 0 ? above : below, fall = weight > 0 ? below : above;
        if (abs(weight) > 1) rise /= abs(weight), fall /= abs(weight);
        if (rise >= search->size && fall >= search->size) continue;
        int top = highest(group->low), bottom = lowest(group->high);
        for (int i = group->start; i < group->end; i++) {
            Digits digits = search->grid[relation->cells[i]];
            int64_t high = lesser(top, lowest(digits) + group->least - group->loose_least);
            int64_t low = greater(bottom, highest(digits) + group->most - group->loose_most);
            if (!keep(search, relation->cells[i], digits_from(low - fall, high + rise)))
                return false;
        }
        Relation part = {.cells = relation->cells + group->start,
                         .length = group->end - group->start};
        if (lesser(rise, fall) < part.length && !place(search, &part, needed_by(group, rise, fall)))
            return false;
    }
    search->work += 4 * relation->length;
    return true;
}

bool filter_sum(Search *search, const Relation *relation) {
    int cells[MOST_TRIED], weights[MOST_TRIED] = {0}, open = 0;
    int64_t total = relation->total;
    for (int i = 0; i < relation->length; i++) {
        Digits digits = search->grid[relation->cells[i]];
        if (is_single(digits)) {
            total -= (int64_t)relation->values[i] * lowest(digits);
        } else if (open == MOST_TRIED) {
            return bound(search, relation);
        } else {
            cells[open] = relation->cells[i], weights[open++] = relation->values[i];
        }
    }
    return open ? try_all(search, cells, weights, open, total) : total == 0;
}
