// From the numbers that spelling.py writes to a search. Nothing in them is trusted.
#include <stdlib.h>
#include <string.h>

#include "propagator.h"

enum { HEADER = 4, MOST_WEIGHT = 1 << 24 };

const char NO_MEMORY[] = "no memory";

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
        if (!relation->values[i] || llabs(relation->values[i]) > MOST_WEIGHT) return false;
    for (int i = 0; i < count && (relation->form == CASES || relation->form == PAIRS); i++)
        if ((Digits)relation->values[i] & ~digits_from(1, search->size)) return false;
    switch (relation->form) {
    case UNIT: return length == search->size;
    case PAIRS: return length % 2 == 0 && count == search->size;
    case CASES: return length <= MOST_DIGITS && count == (int64_t)relation->total * (length + 1);
    case SUM: return count == length;
    default: return is_sound_automaton(relation);
    }
}

static const char *read_relations(Search *search, int32_t *numbers, size_t count) {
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

// Whether pairs keep equal digits apart, and whether they rule out anything else.
static void classify(const Search *search, const Relation *pairs, bool *keeps_apart,
                     bool *says_more) {
    *keeps_apart = true, *says_more = false;
    for (int digit = 1; digit <= search->size; digit++) {
        Digits clashes = pairs->values[digit - 1];
        *keeps_apart &= clashes >> digit & 1;
        *says_more |= (clashes & ~(1u << digit)) != 0;
    }
    *says_more |= !*keeps_apart;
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

// Sorts the pairs of cells into those that only differ, and those that need a tie.
static bool link_cells(Search *search) {
    bool keeps_apart, says_more;
    CellSet tied[MOST_CELLS];
    memset(tied, 0, search->area * sizeof *tied);
    EACH_RELATION(each, search) {
        const int32_t *cells = each->cells;
        for (int i = 0; each->form == UNIT && i < each->length; i++)
            for (int j = 0; j < each->length; j++)
                if (i != j) add_cell(&search->cells[cells[i]].apart, cells[j]);
        if (each->form != PAIRS) continue;
        classify(search, each, &keeps_apart, &says_more);
        for (int i = 0; i < each->length; i++) {
            if (keeps_apart) add_cell(&search->cells[cells[i]].apart, cells[i ^ 1]);
            if (says_more) add_cell(&tied[cells[i]], cells[i ^ 1]);
        }
    }
    for (int cell = 0; cell < search->area; cell++) {
        int count = 0;
        for (int word = 0; word < search->words; word++)
            count += __builtin_popcountll(tied[cell].words[word]);
        if (count && !(search->cells[cell].ties = malloc(count * sizeof(Tie)))) return false;
    }
    EACH_RELATION(each, search) {
        if (each->form != PAIRS) continue;
        classify(search, each, &keeps_apart, &says_more);
        if (says_more) add_ties(search, each);
    }
    for (Cell *cell = search->cells; cell < search->cells + search->area; cell++)
        for (Tie *tie = cell->ties; tie < cell->ties + cell->tie_count; tie++)
            for (int part = 0; 4 * part < search->size; part++)
                for (int set = 3; set < 16; set++)
                    tie->partners[part][set] =
                        tie->partners[part][set & -set] | tie->partners[part][set & (set - 1)];
    return true;
}

static bool seat_cells(Search *search) {
    EACH_RELATION(each, search)
        for (int i = 0; each->form != PAIRS && i < each->length; i++)
            search->cells[each->cells[i]].seat_count++;
    for (Cell *cell = search->cells; cell < search->cells + search->area; cell++) {
        if (!(cell->seats = malloc((cell->seat_count + 1) * sizeof(Seat)))) return false;
        cell->blame = cell->seat_count + cell->tie_count / 2.0f;
        cell->seat_count = 0;
    }
    for (int is_unit = 1; is_unit >= 0; is_unit--) {
        EACH_RELATION(each, search) {
            if (each->form == PAIRS || (each->form == UNIT) != is_unit) continue;
            for (int i = 0; i < each->length; i++) {
                Cell *cell = &search->cells[each->cells[i]];
                cell->seats[cell->seat_count++] = (Seat){each, i};
                cell->unit_count += is_unit;
            }
            if (!is_unit) each->is_queued = true, search->ring[search->ring_count++] = each;
        }
    }
    return true;
}

// The words of the state that belong to a relation.
static size_t words_for(const Search *search, const Relation *relation) {
    return relation->form == UNIT    ? search->size / 4 + 1
           : relation->form == CASES ? (relation->total + 63) / 64
                                     : 0;
}

// Every digit is everywhere, and every case is open.
static bool start_state(Search *search) {
    size_t own = (sizeof(State) + search->area * sizeof(Digits) + 7) / 8, words = own;
    EACH_RELATION(each, search) words += words_for(search, each);
    search->state_bytes = 8 * words;
    if (!(search->state = calloc(words, 8)) || !(search->saved = malloc(8 * words * search->area)))
        return false;
    search->grid = search->state->grid;
    CellSet all = {0};
    for (int cell = 0; cell < search->area; cell++)
        search->grid[cell] = digits_from(1, search->size), add_cell(&all, cell);
    for (int digit = 1; digit <= search->size; digit++) search->state->cells_with[digit] = all;
    uint64_t *next = (uint64_t *)search->state + own;
    EACH_RELATION(each, search) {
        each->open_cases = next, next += words_for(search, each);
        for (int digit = 1; each->form == UNIT && digit <= search->size; digit++)
            each->places[digit] = (1 << search->size) - 1;
        for (int number = 0; each->form == CASES && number < each->total; number++)
            each->open_cases[number / 64] |= 1ull << number % 64;
    }
    return true;
}

static void strike_all_but(Search *search, const uint8_t *board) {
    for (int cell = 0; cell < search->area; cell++) {
        Digits digits = 0;
        for (int digit = 1, bit = cell; digit <= search->size; digit++, bit += search->area)
            digits |= (board[bit / 8] >> bit % 8 & 1u) << digit;
        search->is_done |= !keep(search, cell, digits);
    }
    // A tie can rule out digits even of a cell that has them all.
    for (int number = 0; number < search->area; number++) {
        const Cell *cell = &search->cells[number];
        for (const Tie *tie = cell->ties; tie < cell->ties + cell->tie_count; tie++)
            search->is_done |= !keep(search, tie->other, partners_of(tie, search->grid[number]));
    }
}

const char *build_search(Search *search, int size, const uint8_t *board, int32_t *numbers,
                         size_t count) {
    search->size = size, search->area = size * size, search->words = (size * size + 63) / 64;
    search->blame_step = 1, search->clauses_end = 1;
    const char *fault = read_relations(search, numbers, count);
    if (fault) return fault;
    int most_values = 0;
    EACH_RELATION(each, search)
        if (each->count > most_values) most_values = each->count;
    if (!(search->cells = calloc(search->area, sizeof(Cell))) ||
        !(search->ring = malloc((search->relation_count + 1) * sizeof(Relation *))) ||
        !(search->clauses = malloc(CLAUSE_ROOM * sizeof(uint32_t))) ||
        !(search->marks = malloc(most_values + 1)) ||
        !(search->reached = malloc((most_values + 1) * sizeof(int32_t))) || !link_cells(search))
        return NO_MEMORY;
    EACH_RELATION(each, search) {
        if (each->form != SUM) continue;
        if (!(each->group_ends = malloc(each->length * sizeof(int32_t)))) return NO_MEMORY;
        group_terms(search, each);
    }
    if (!seat_cells(search) || !start_state(search)) return NO_MEMORY;
    strike_all_but(search, board);
    return NULL;
}

void free_search(Search *search) {
    for (int cell = 0; search->cells && cell < search->area; cell++)
        free(search->cells[cell].ties), free(search->cells[cell].seats);
    if (search->relations)
        EACH_RELATION(each, search) free(each->group_ends);
    void *rest[] = {search->cells, search->relations, search->state, search->saved,
                    search->ring,  search->clauses,   search->marks, search->reached};
    for (size_t i = 0; i < sizeof rest / sizeof *rest; i++) free(rest[i]);
}
