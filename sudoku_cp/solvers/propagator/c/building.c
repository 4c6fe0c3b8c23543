// Setting up a search, and freeing it.
#include <stdlib.h>

#include "propagator.h"

const char NO_MEMORY[] = "no memory";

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

static void free_relations(Relation *relations, int count) {
    for (int i = 0; relations && i < count; i++)
        free(relations[i].group_ends), free_relations(relations[i].parts, relations[i].total);
    free(relations);
}

void free_search(Search *search) {
    for (int cell = 0; search->cells && cell < search->area; cell++)
        free(search->cells[cell].ties), free(search->cells[cell].seats);
    free_relations(search->relations, search->relation_count);
    void *rest[] = {search->cells,   search->state, search->saved,  search->ring,
                    search->clauses, search->marks, search->reached};
    for (size_t i = 0; i < sizeof rest / sizeof *rest; i++) free(rest[i]);
}
