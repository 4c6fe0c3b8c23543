// A backtracking search for any ruleset. It knows the compiled forms, and no kind of constraint.
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { MOST_DIGITS = 16, MOST_CELLS = MOST_DIGITS * MOST_DIGITS, CELL_WORDS = MOST_CELLS / 64 };

enum { MOST_NODES = 1 << 15 };

// Bit d stands for the digit d.
typedef uint32_t Digits;

typedef struct {
    uint64_t words[CELL_WORDS];
} CellSet;

// The numbers are those of solver.py.
typedef enum { UNIT, ONE_OF_SETS, SUM, WITHIN, CRUSTS, HOLDING, AUTOMATON, FORMS } Form;

typedef struct {
    Form form;
    int length, count, total;
    const int32_t *cells;
    // `count` sets of digits, or a sum's weights, or the digits to be held.
    const int32_t *values;
    // For a sum: whether each cell starts a group of cells that have one weight and all differ.
    const bool *starts;
    bool is_queued;
} Relation;

// `allowed[d]` is what is left to the other cell if this one holds d.
typedef struct {
    int other;
    Digits allowed[MOST_DIGITS + 1];
} Tie;

typedef struct {
    // The cells that cannot hold the same digit as this one, as a set and as a list.
    CellSet apart;
    uint8_t peers[MOST_CELLS];
    int peer_count, tie_count, relation_count;
    Tie *ties;
    Relation **relations;
    bool is_queued;
    // It grows with each contradiction that the cell has a part in.
    float blame;
} Cell;

typedef struct {
    int cell;
    Digits digit;
} Guess;

typedef struct {
    int size, area;
    Cell cells[MOST_CELLS];
    int relation_count;
    Relation *relations;

    // The grid at each depth, `area` entries apiece. `grid` is the one at `depth`.
    Digits *grids, *grid;
    Guess guesses[MOST_CELLS + 1];
    int depth;
    // Cells that have lost a digit, and a ring of the relations that have such a cell.
    int changed[MOST_CELLS], changed_count;
    Relation **ring;
    int ring_start, ring_count;
    // A measure of time that is the same on every machine.
    int64_t work;
    int64_t conflicts, restart_at;
    float blame_step;
    bool has_solution, is_done;
} Search;

static inline int lowest(Digits digits) { return __builtin_ctz(digits); }
static inline int highest(Digits digits) { return 31 - __builtin_clz(digits); }
static inline bool is_single(Digits digits) { return !(digits & (digits - 1)); }

static inline int count_of(Digits digits) {
    digits -= digits >> 1 & 0x55555555;
    digits = (digits & 0x33333333) + (digits >> 2 & 0x33333333);
    return (int)(((digits + (digits >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

// The digits from `low` to `high`, of which either may lie outside the range of digits.
static inline Digits digits_from(int64_t low, int64_t high) {
    if (low < 1) low = 1;
    if (high > MOST_DIGITS) high = MOST_DIGITS;
    return low > high ? 0 : (2u << high) - (1u << low);
}

static inline bool are_apart(const Search *search, int cell, int other) {
    return search->cells[cell].apart.words[other / 64] >> other % 64 & 1;
}

static inline void mark_changed(Search *search, int cell) {
    if (search->cells[cell].is_queued) return;
    search->cells[cell].is_queued = true;
    search->changed[search->changed_count++] = cell;
}

// Leaves the cell only these digits. This and every filter return false at a contradiction.
static inline bool keep(Search *search, int cell, Digits digits) {
    Digits before = search->grid[cell];
    if (!(before & ~digits)) return true;
    if (!(before & digits)) return false;
    search->grid[cell] = before & digits;
    mark_changed(search, cell);
    return true;
}

// Strikes digits that cannot keep the relation. It is exact once each cell has one digit.
bool filter(Search *search, const Relation *relation);
bool filter_sum(Search *search, const Relation *relation);
// Strikes what follows where the relation's cells must hold each `needed` digit.
bool place(Search *search, const Relation *relation, Digits needed);

// Searches on until there is a solution, which it writes, or the work is done, or all is searched.
bool next_solution(Search *search, int64_t work_limit, char *solution);
