// From the numbers that spelling.py writes to relations. Nothing in them is trusted.
#include <stdlib.h>

#include "propagator.h"

enum { HEADER = 4 };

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

static bool is_sound(const Search *search, const Relation *relation) {
    int length = relation->length, count = relation->count;
    CellSet seen = {0};
    for (int i = 0; i < length; i++) {
        int cell = relation->cells[i];
        if (cell < 0 || cell >= search->area) return false;
        if (relation->form == PAIRS && i % 2 && cell == relation->cells[i - 1]) return false;
        if (relation->form != PAIRS && has_cell(&seen, cell)) return false;
        add_cell(&seen, cell);
    }
    for (int i = 0; i < count && relation->form == SUM; i++)
        if (!relation->values[i] || relation->values[i] == INT32_MIN) return false;
    for (int i = 0; i < count && (relation->form == CASES || relation->form == PAIRS); i++)
        if ((Digits)relation->values[i] & ~digits_from(1, search->size)) return false;
    switch (relation->form) {
    case UNIT: return length == search->size;
    case PAIRS: return length % 2 == 0 && count == search->size;
    case CASES: return count == (int64_t)relation->total * (length + 1);
    case SUM: return count == length;
    default: return is_sound_automaton(relation);
    }
}

const char *read_relations(Search *search, int32_t *numbers, size_t count) {
    for (size_t at = 0; at < count; search->relation_count++) {
        int32_t *header = numbers + at;
        if (count - at < HEADER || header[0] < 0 || header[0] >= FORMS || header[1] < 1 ||
            header[2] < 0 || count - at - HEADER < (size_t)header[1] + (size_t)header[2])
            return "a relation is cut short, or has no such form";
        at += HEADER + (size_t)header[1] + (size_t)header[2];
    }
    if (!(search->relations = calloc(search->relation_count + 1, sizeof(Relation))))
        return NO_MEMORY;
    for (int number = 0; number < search->relation_count; number++) {
        Relation *relation = &search->relations[number];
        *relation = (Relation){.form = numbers[0],
                               .length = numbers[1],
                               .count = numbers[2],
                               .total = numbers[3],
                               .cells = numbers + HEADER,
                               .values = numbers + HEADER + numbers[1]};
        if (!is_sound(search, relation)) return "a relation does not fit the grid";
        numbers = relation->values + relation->count;
    }
    return NULL;
}
