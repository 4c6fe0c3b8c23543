// A sum with weights. Its bounds mind which cells must differ; a small one is also added up in
// every way, as if none had to.
#include <stdlib.h>
#include <string.h>

#include "propagator.h"

// More than any cells can add up to.
enum { ENDLESS = 1 << 20 };
// With more open cells than this, nearly every total within the bounds can be made.
enum { MOST_OPEN = 3 };

// The least or the most that some cells which all differ can add up to, and the digits it takes.
typedef struct {
    int sum;
    Digits digits;
} Extreme;

static inline Digits union_of(const Digits *options, int length) {
    Digits offered = 0;
    for (int i = 0; i < length; i++) offered |= options[i];
    return offered;
}

static inline Extreme least_of(const Digits *options, int length, Digits offered) {
    Extreme least = {0, 0};
    for (int i = 0; i < length; i++) {
        Digits left = offered & ~least.digits & (options[i] | -options[i]);
        if (!left) return (Extreme){ENDLESS, 0};
        least.digits |= left & -left, least.sum += lowest(left);
    }
    return least;
}

static inline Extreme most_of(const Digits *options, int length, Digits offered) {
    Extreme most = {0, 0};
    for (int i = 0; i < length; i++) {
        Digits left = offered & ~most.digits & ((2u << highest(options[i] | 1)) - 1);
        if (!left) return (Extreme){-ENDLESS, 0};
        most.digits |= 1u << highest(left), most.sum += highest(left);
    }
    return most;
}

typedef struct {
    int start, length, weight;
    Digits offered;
    Extreme least, most;
} Group;

// How far the total is above the least that the cells can make, and below the most.
typedef struct {
    int64_t above, below;
} Room;

static inline Room measure(const Relation *relation, const Digits *options, Group *groups) {
    Room room = {relation->total, -(int64_t)relation->total};
    for (int g = 0, start = 0; g < relation->group_count; start = relation->group_ends[g++]) {
        int length = relation->group_ends[g] - start;
        int64_t weight = relation->values[start];
        Digits offered = union_of(options + start, length);
        Extreme least = least_of(options + start, length, offered);
        Extreme most = most_of(options + start, length, offered);
        groups[g] = (Group){start, length, weight, offered, least, most};
        room.above -= weight * (weight > 0 ? least.sum : most.sum);
        room.below += weight * (weight > 0 ? most.sum : least.sum);
    }
    return room;
}

// To do without one of its lowest digits, a group must take the next that it has to spare.
static Digits needed_by(const Group *group, int64_t rise, int64_t fall) {
    Digits low = group->least.digits, high = group->most.digits;
    Digits above = group->offered & ~low, below = group->offered & ~high;
    for (int step = 1; low && step <= rise && step < MOST_DIGITS; step++) low &= ~(above >> step);
    for (int step = 1; high && step <= fall && step < MOST_DIGITS; step++) high &= ~(below << step);
    return low | high;
}

static bool bound(Search *search, const Relation *relation, const Digits *options,
                  const Group *group, Room room) {
    int64_t rise = group->weight > 0 ? room.above : room.below;
    int64_t fall = group->weight > 0 ? room.below : room.above;
    if (abs(group->weight) > 1) rise /= abs(group->weight), fall /= abs(group->weight);
    if (rise >= search->size - 1 && fall >= search->size - 1) return true;
    if (!group->least.digits || !group->most.digits) return false;
    const int32_t *cells = relation->cells + group->start;
    options += group->start;
    // What it adds to the bounds that the digits cannot repeat.
    int lift = group->least.sum, drop = group->most.sum;
    for (int i = 0; i < group->length; i++) lift -= lowest(options[i]), drop -= highest(options[i]);
    if (!lift && !drop && group->least.sum == group->most.sum) return true;
    int top = highest(group->least.digits), bottom = lowest(group->most.digits);
    for (int i = 0; i < group->length; i++) {
        int high = lowest(options[i]) + lift, low = highest(options[i]) + drop;
        // Two losses, since they have different reasons.
        if (!keep(search, cells[i], digits_from(1, lesser(high, top) + rise)) ||
            !keep(search, cells[i], digits_from(greater(low, bottom) - fall, MOST_DIGITS)))
            return false;
    }
    Digits needed = group->length > 1 ? needed_by(group, rise, fall) : 0;
    return !needed || place(search, cells, group->length, needed);
}

// Below, a set of sums is a word. Each term is counted from the least that it can be.
static inline int64_t amount_of(const Search *search, int64_t weight, int digit) {
    return weight * (digit - (weight > 0 ? 1 : search->size));
}

// Fills `wants[i]` with the sums of the terms before i that the others can bring to the total.
static bool add_backwards(const Search *search, const Relation *relation, const Digits *options,
                          uint64_t *wants) {
    int64_t goal = relation->total;
    for (int i = 0; i < relation->length; i++)
        goal -= (int64_t)relation->values[i] * (relation->values[i] > 0 ? 1 : search->size);
    if (goal < 0 || goal > 63) return false;
    wants[relation->length] = 1ull << goal;
    for (int i = relation->length - 1; i >= 0; i--) {
        wants[i] = 0;
        EACH_DIGIT(digit, options[i]) {
            int64_t amount = amount_of(search, relation->values[i], digit);
            wants[i] |= amount < 64 ? wants[i + 1] >> amount : 0;
        }
    }
    return true;
}

// Of these digits, those that lead from a `reached` sum to a wanted one.
static inline Digits digits_between(const Search *search, int weight, Digits digits,
                                    uint64_t reached, uint64_t wants, uint64_t *next) {
    Digits found = 0;
    *next = 0;
    EACH_DIGIT(digit, digits) {
        int64_t amount = amount_of(search, weight, digit);
        uint64_t sums = amount < 64 ? reached << amount : 0;
        found |= (Digits)((sums & wants) != 0) << digit;
        *next |= sums;
    }
    return found;
}

bool filter_sum(Search *search, const Relation *relation) {
    Digits options[MOST_CELLS];
    Group groups[MOST_CELLS];
    int open = 0;
    for (int i = 0; i < relation->length; i++)
        open += !is_single(options[i] = search->grid[relation->cells[i]]);
    Room room = measure(relation, options, groups);
    if (room.above < 0 || room.below < 0) return false;
    if (!open) return true;
    int before = search->trail_length;
    for (int g = 0; g < relation->group_count; g++)
        if (!bound(search, relation, options, &groups[g], room)) return false;
    search->work += 6 * relation->length;

    uint64_t wants[MOST_CELLS + 1], reached = 1;
    if (open > MOST_OPEN || before < search->trail_length) return true;
    if (!add_backwards(search, relation, options, wants)) return true;
    if (!(wants[0] & 1)) return false;
    for (int i = 0; i < relation->length; i++) {
        Digits found = digits_between(search, relation->values[i], options[i], reached,
                                      wants[i + 1], &reached);
        if (!keep(search, relation->cells[i], found)) return false;
    }
    return true;
}

// Gives the cell these digits, if that moves the group's extreme by no more than `slack` allows.
static bool try_adding(Group *group, Digits *options, int cell, Digits digits, bool is_least,
                       int64_t *slack) {
    Digits before = options[cell], offered = group->offered | digits;
    Extreme *old = is_least ? &group->least : &group->most;
    options[cell] |= digits;
    Extreme wider = is_least ? least_of(options + group->start, group->length, offered)
                             : most_of(options + group->start, group->length, offered);
    int64_t cost = llabs((int64_t)group->weight * (wider.sum - old->sum));
    if (cost > *slack) return options[cell] = before, false;
    *slack -= cost, *old = wider, group->offered = offered;
    return true;
}

void widen_sum(Search *search, const Relation *relation, Digits *options, const Digits *wanted) {
    Group groups[MOST_CELLS];
    Room room = measure(relation, options, groups);
    search->work += 20 * relation->length;
    if (room.above >= 0 && room.below >= 0) {
        uint64_t wants[MOST_CELLS + 1], reached = 1, next;
        if (!add_backwards(search, relation, options, wants) || wants[0] & 1) return;
        for (int i = 0; i < relation->length; i++) {
            int weight = relation->values[i];
            options[i] |= wanted[i] &
                          ~digits_between(search, weight, wanted[i], reached, wants[i + 1], &next);
            digits_between(search, weight, options[i], reached, 0, &reached);
        }
        return;
    }
    int64_t slack = -1 - (room.above < 0 ? room.above : room.below);
    // Whole cells first, as those leave the clause. Then digits, from the most harmless on.
    for (int pass = 0; pass < 2; pass++) {
        for (Group *group = groups; group < groups + relation->group_count; group++) {
            bool is_least = (room.above < 0) == (group->weight > 0);
            for (int i = group->start; i < group->start + group->length; i++) {
                for (Digits left; (left = wanted[i] & ~options[i]);) {
                    Digits some = !pass ? left : is_least ? 1u << highest(left) : left & -left;
                    if (!try_adding(group, options, i, some, is_least, &slack)) break;
                }
            }
        }
    }
}
