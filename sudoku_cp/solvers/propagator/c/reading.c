// From the numbers that spelling.py writes to relations. Nothing in them is trusted.
#include <stdlib.h>

#include "propagator.h"

enum { HEADER = 4, DEEPEST = 50 };

static bool is_sound_automaton(const Relation *relation) {
    int length = relation->length, left = relation->count - length - 1;
    const int32_t *nodes = relation->values;
    if (left < 0 || nodes[0] || nodes[1] != 1 || nodes[length] < 0 || nodes[length] >= left)
        return false;
    const int32_t *firsts = nodes + length + 1, *edges = firsts + nodes[length] + 1;
    left -= nodes[length] + 1;
    for (int i = 0; i < length; i++)
        if (nodes[i] > nodes[i + 1]) return false;
    for (int node = 0; node < nodes[length]; node++)
        if (firsts[node] > firsts[node + 1]) return false;
    if (firsts[0] || firsts[nodes[length]] != left / 2) return false;
    for (int i = 0; i < length; i++) {
        int ends = i + 1 < length ? nodes[i + 2] - nodes[i + 1] : 1;
        for (int e = firsts[nodes[i]]; e < firsts[nodes[i + 1]]; e++)
            if (edges[2 * e + 1] < 0 || edges[2 * e + 1] >= ends) return false;
    }
    return true;
}

static bool is_sound(const Search *search, const Relation *relation, const CellSet *whole,
                     CellSet *seen) {
    int length = relation->length, count = relation->count;
    for (int i = 0; i < length; i++) {
        int cell = relation->cells[i];
        if (cell < 0 || cell >= search->area || (whole && !has_cell(whole, cell))) return false;
        if (relation->form == PAIRS && i % 2 && cell == relation->cells[i - 1]) return false;
        if (relation->form != PAIRS && has_cell(seen, cell)) return false;
        add_cell(seen, cell);
    }
    for (int i = 0; i < count && relation->form == SUM; i++)
        if (!relation->values[i] || relation->values[i] == INT32_MIN) return false;
    for (int i = 0; i < count && (relation->form == CASES || relation->form == PAIRS); i++)
        if ((Digits)relation->values[i] & ~digits_from(1, search->size)) return false;
    switch (relation->form) {
    case UNIT: return !whole && length == search->size;
    case PAIRS: return !whole && length % 2 == 0 && count == search->size;
    case CASES: return count == (int64_t)relation->total * (length + 1);
    case SUM: return !whole && count == length;
    case AUTOMATON: return is_sound_automaton(relation);
    default: return true;
    }
}

// Gives the relations in `found`, and their number in `total`. A `whole` is what they are part of.
static const char *read_list(const Search *search, int32_t *numbers, size_t count, Relation **found,
                             int *total, const CellSet *whole, int depth) {
    int listed = 0;
    for (size_t at = 0; at < count; listed++) {
        int32_t *header = numbers + at;
        if (count - at < HEADER || header[0] < 0 || header[0] >= FORMS || header[1] < 1 ||
            header[2] < 0 || count - at - HEADER < (size_t)header[1] + (size_t)header[2])
            return "a relation is cut short, or has no such form";
        at += HEADER + (size_t)header[1] + (size_t)header[2];
    }
    if (!(*found = calloc(listed + 1, sizeof(Relation)))) return NO_MEMORY;
    *total = listed;
    for (Relation *relation = *found; relation < *found + listed; relation++) {
        *relation = (Relation){.form = numbers[0],
                               .length = numbers[1],
                               .count = numbers[2],
                               .total = numbers[3],
                               .cells = numbers + HEADER,
                               .values = numbers + HEADER + numbers[1]};
        CellSet own = {0};
        if (depth > DEEPEST || !is_sound(search, relation, whole, &own))
            return "a relation does not fit the grid";
        numbers = relation->values + relation->count;
        if (relation->form != ANY && relation->form != ALL) continue;
        const char *fault = read_list(search, relation->values, relation->count, &relation->parts,
                                      &relation->total, &own, depth + 1);
        if (fault) return fault;
    }
    return NULL;
}

const char *read_relations(Search *search, int32_t *numbers, size_t count) {
    return read_list(search, numbers, count, &search->relations, &search->relation_count, NULL, 0);
}
