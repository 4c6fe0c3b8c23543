// What each form of relation strikes, but for sums with weights.
#include <string.h>

#include "propagator.h"

// A digit that must stand in one of these cells goes from each cell that sees all of its places.
static bool confine(Search *search, const Relation *relation, Digits needed) {
    for (; needed; needed &= needed - 1) {
        Digits digit = needed & -needed;
        CellSet seeing = {{~0ull, ~0ull, ~0ull, ~0ull}};
        bool has_place = false;
        for (int i = 0; i < relation->length; i++) {
            if (!(search->grid[relation->cells[i]] & digit)) continue;
            has_place = true;
            for (int word = 0; word < CELL_WORDS; word++)
                seeing.words[word] &= search->cells[relation->cells[i]].apart.words[word];
        }
        if (!has_place) return false;
        for (int word = 0; word < CELL_WORDS; word++)
            for (uint64_t bits = seeing.words[word]; bits; bits &= bits - 1)
                if (!keep(search, 64 * word + __builtin_ctzll(bits), ~digit)) return false;
        search->work += 2 * relation->length;
    }
    return true;
}

// Digits by how many of some cells have them.
typedef struct {
    Digits once, twice, thrice, more, fixed;
} Tally;

static Tally tally_of(const Search *search, const Relation *relation) {
    Tally tally = {0};
    for (int i = 0; i < relation->length; i++) {
        Digits digits = search->grid[relation->cells[i]];
        tally.more |= tally.thrice & digits;
        tally.thrice |= tally.twice & digits;
        tally.twice |= tally.once & digits;
        tally.once |= digits;
        tally.fixed |= is_single(digits) ? digits : 0;
    }
    return tally;
}

bool place(Search *search, const Relation *relation, Digits needed) {
    Tally tally = tally_of(search, relation);
    if (needed & ~tally.once) return false;
    needed &= ~tally.fixed;
    Digits lone = needed & ~tally.twice;
    if (!lone) return confine(search, relation, needed & ~tally.more);
    for (int i = 0; i < relation->length; i++) {
        Digits own = search->grid[relation->cells[i]] & lone;
        if (own && !(is_single(own) && keep(search, relation->cells[i], own))) return false;
    }
    return true;
}

// The cells differ, and hold the digits of one of the sets.
static bool filter_sets(Search *search, const Relation *relation) {
    Tally tally = tally_of(search, relation);
    Digits possible = 0, needed = ~0u;
    for (int s = 0; s < relation->count; s++) {
        Digits set = (Digits)relation->values[s];
        if (set & ~tally.once || tally.fixed & ~set) continue;
        bool fits = true;
        for (int i = 0; fits && i < relation->length; i++)
            fits = search->grid[relation->cells[i]] & set;
        if (fits) possible |= set, needed &= set;
    }
    search->work += 2 * relation->count;
    for (int i = 0; i < relation->length; i++)
        if (!keep(search, relation->cells[i], possible)) return false;
    return place(search, relation, needed);
}

static bool filter_within(Search *search, const Relation *relation) {
    int last = relation->length - 1;
    Digits inside = 0, ends[2] = {0, 0};
    for (int low = 0; low < 2; low++) {
        Digits bottom = search->grid[relation->cells[low ? last : 0]];
        Digits top = search->grid[relation->cells[low ? 0 : last]];
        Digits between = digits_from(lowest(bottom) + 1, highest(top) - 1);
        for (int i = 1; between && i < last; i++) {
            Digits digits = search->grid[relation->cells[i]] & between;
            if (digits) {
                bottom &= digits_from(1, highest(digits) - 1);
                top &= digits_from(lowest(digits) + 1, MOST_DIGITS);
            } else {
                between = 0;
            }
        }
        if (between) inside |= between, ends[low] |= bottom, ends[!low] |= top;
    }
    for (int i = 0; i <= last; i++)
        if (!keep(search, relation->cells[i], i == 0 ? ends[0] : i == last ? ends[1] : inside))
            return false;
    return true;
}

// The sets are the fillings of all lengths.
static bool filter_crusts(Search *search, const Relation *relation) {
    int size = relation->length;
    Digits low = 1u << 1, high = 1u << size, middling = digits_from(2, size - 1);
    Digits line[MOST_DIGITS], found[MOST_DIGITS] = {0};
    for (int i = 0; i < size; i++) line[i] = search->grid[relation->cells[i]];
    for (int s = 0; s < relation->count; s++) {
        Digits filling = (Digits)relation->values[s], rest = middling ^ filling;
        for (int start = 0, end = count_of(filling) + 1; end < size; start++, end++) {
            bool rises = line[start] & low && line[end] & high;
            bool falls = line[start] & high && line[end] & low;
            if (!rises && !falls) continue;
            Digits way[MOST_DIGITS], offered = 0;
            int i = 0;
            for (; i < size; i++) {
                way[i] = i == start ? (rises ? low : 0) | (falls ? high : 0)
                         : i == end ? (rises ? high : 0) | (falls ? low : 0)
                                    : line[i] & (start < i && i < end ? filling : rest);
                if (!way[i]) break;
                offered |= way[i];
            }
            search->work += i;
            if (i < size || middling & ~offered) continue;
            for (i = 0; i < size; i++) found[i] |= way[i];
        }
        search->work += size;
    }
    for (int i = 0; i < size; i++)
        if (!keep(search, relation->cells[i], found[i])) return false;
    return true;
}

static bool filter_holding(Search *search, const Relation *relation) {
    int wanted[MOST_DIGITS + 1] = {0}, missing = 0, open = 0;
    Digits lacking = 0;
    for (int v = 0; v < relation->count; v++) wanted[relation->values[v]]++;
    for (int i = 0; i < relation->length; i++) {
        Digits digits = search->grid[relation->cells[i]];
        if (is_single(digits)) wanted[lowest(digits)]--;
    }
    for (int digit = 1; digit <= search->size; digit++)
        if (wanted[digit] > 0) lacking |= 1u << digit, missing += wanted[digit];
    int cells[MOST_CELLS];
    for (int i = 0; i < relation->length; i++) {
        Digits digits = search->grid[relation->cells[i]];
        if (!is_single(digits) && digits & lacking) cells[open++] = relation->cells[i];
    }
    if (open < missing) return false;
    for (int i = 0; open == missing && i < open; i++)
        if (!keep(search, cells[i], lacking)) return false;
    return place(search, relation, lacking);
}

// The values are edges in the order of their layers: place, start, digits and end.
static bool filter_automaton(Search *search, const Relation *relation) {
    enum { REACHED = 1, LEADS_ON };
    uint8_t marks[MOST_NODES];
    Digits found[MOST_CELLS] = {0};
    memset(marks, 0, (size_t)relation->total + 1);
    marks[0] = REACHED, marks[relation->total] = LEADS_ON;
    const int32_t *first = relation->values, *edge = first;
    for (; edge < first + relation->count; edge += 4)
        if (marks[edge[1]] && search->grid[relation->cells[edge[0]]] & (Digits)edge[2])
            marks[edge[3]] |= REACHED;
    while (edge > first) {
        edge -= 4;
        if (marks[edge[1]] && marks[edge[3]] & LEADS_ON &&
            search->grid[relation->cells[edge[0]]] & (Digits)edge[2])
            marks[edge[1]] |= LEADS_ON, found[edge[0]] |= (Digits)edge[2];
    }
    search->work += relation->count / 2;
    for (int i = 0; i < relation->length; i++)
        if (!keep(search, relation->cells[i], found[i])) return false;
    return true;
}

bool filter(Search *search, const Relation *relation) {
    search->work += 8 + 2 * relation->length;
    switch (relation->form) {
    case UNIT: return place(search, relation, digits_from(1, search->size));
    case ONE_OF_SETS: return filter_sets(search, relation);
    case SUM: return filter_sum(search, relation);
    case WITHIN: return filter_within(search, relation);
    case CRUSTS: return filter_crusts(search, relation);
    case AUTOMATON: return filter_automaton(search, relation);
    default: return filter_holding(search, relation);
    }
}
