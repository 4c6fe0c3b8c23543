// A search for any ruleset, which learns a clause from each contradiction. It knows the compiled
// forms, and no kind of constraint.
//
// A literal says "this cell holds one of these digits", so one clause can speak of a bound, a
// parity or a single digit. Each loss of digits is recorded with its cause, and is explained only
// if a contradiction turns out to rest on it.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_DIGITS = 16, MOST_CELLS = MOST_DIGITS * MOST_DIGITS, CELL_WORDS = MOST_CELLS / 64 };
enum { MOST_CANDIDATES = MOST_DIGITS * MOST_CELLS, CLAUSE_ROOM = 1 << 20 };

// Bit d stands for the digit d.
typedef uint32_t Digits;

typedef struct {
    uint64_t words[CELL_WORDS];
} CellSet;

typedef struct {
    uint32_t digits : 24, cell : 8;
} Literal;

// The numbers, and what `values` holds for each, are those of spelling.py.
typedef enum { UNIT, PAIRS, CASES, SUM, AUTOMATON, ANY, ALL, FORMS } Form;

typedef struct Relation {
    Form form;
    // The numbers of cells and of values, and a sum's total or the number of cases or parts.
    int length, count, total;
    int32_t *cells, *values;
    // A unit has the places of each digit, as bits. Cases have a bit for each that is still open.
    union {
        uint16_t *places;
        uint64_t *open_cases;
    };
    // A sum's cells come in groups that have one weight and all differ. Here is where each ends.
    int32_t *group_ends;
    int group_count;
    struct Relation *parts;
    bool is_queued;
} Relation;

// What the other cell can hold beside each set of this one's digits, looked up four bits at a time.
typedef struct Tie {
    int other;
    const struct Tie *reverse;
    Digits partners[4][16];
} Tie;

// A cell's place in a relation.
typedef struct {
    Relation *relation;
    int place;
} Seat;

typedef struct {
    // The cells that cannot hold the same digit as this one.
    CellSet apart;
    Tie *ties;
    // Those in units come first.
    Seat *seats;
    int tie_count, unit_count, seat_count;
    // The digits that it has lost since it was last looked at.
    Digits news;
    // For each digit that is gone, where that loss is in the trail.
    uint16_t lost_at[MOST_DIGITS + 1];
    // For each digit, the first of the clauses that watch it.
    uint32_t watchers[MOST_DIGITS + 1];
    // These grow with each contradiction that the cell, or a digit in it, has a part in.
    float blame, blames[MOST_DIGITS + 1];
} Cell;

// At least one literal is true. Each of the first two watches a digit of its own.
typedef struct {
    uint32_t next_watcher[2];
    uint8_t watched[2];
    // The fewer levels of guessing it joins, the more use it tends to be.
    uint16_t length, levels;
    Literal literals[];
} Clause;

typedef enum { BY_GUESS, BY_PEER, BY_TIE, BY_UNIT, BY_RELATION, BY_CLAUSE } CauseKind;

// `source` is the tie, relation or clause. `detail` is the peer or tied cell, or a unit's digit.
typedef struct {
    CauseKind kind;
    int detail;
    const void *source;
} Cause;

typedef struct {
    Cause cause;
    Digits digits;
    int16_t cell, level;
} Loss;

// All that a guess can change. The state of the relations follows it in memory.
typedef struct {
    CellSet cells_with[MOST_DIGITS + 1];
    Digits grid[];
} State;

typedef struct {
    int size, area, words, relation_count;
    Cell *cells;
    Relation *relations;

    State *state;
    Digits *grid;
    // Each level above 0 starts with a guess. `saved` has the state at the end of each lower one.
    char *saved;
    size_t state_bytes;
    int level, level_starts[MOST_CELLS + 1];
    // Up to this level, some guesses were turned round because all their solutions are listed.
    // No clause says so, so the search leaves these levels only when it has exhausted them.
    int floor;

    // Every loss so far. The first `confined` have been looked at for confinement.
    Loss trail[MOST_CANDIDATES];
    int trail_length, confined;
    // The cause of the losses now being made, and the cell that one would have emptied, or -1.
    Cause cause;
    int emptied;
    // Two rings: the cells with news, and the relations that have such a cell.
    uint8_t changed[MOST_CELLS];
    unsigned changed_start, changed_end;
    Relation **ring;
    int ring_start, ring_count;

    // Clauses are known by their offset, which is never 0.
    uint32_t *clauses, clauses_end;
    int clause_count, forgettings;
    // Room for a mark on each node of the largest automaton, and for a list of those nodes.
    uint8_t *marks;
    int32_t *reached;

    // A measure of time that is the same on every machine.
    int64_t work;
    int64_t conflicts, last_restart;
    // After so many clauses it learns no more, and only backtracks.
    int64_t patience;
    bool is_plain;
    // What the next contradiction adds to blame. It grows, so that old ones fade.
    float blame_step;
    // The average `levels` of the last few clauses, and of the last few thousand.
    float recent_levels, usual_levels;
    uint64_t random;
    bool is_done;
} Search;

#define EACH_DIGIT(digit, digits)                                                                  \
    for (Digits left_ = (digits), digit; left_ && (digit = lowest(left_), 1); left_ &= left_ - 1)

#define EACH_RELATION(each, search)                                                                \
    for (Relation *each = (search)->relations;                                                     \
         each < (search)->relations + (search)->relation_count; each++)

#define EACH_PART(part, relation)                                                                  \
    for (Relation *part = (relation)->parts; part < (relation)->parts + (relation)->total; part++)

static inline int lowest(Digits digits) { return __builtin_ctz(digits); }
static inline int highest(Digits digits) { return 31 - __builtin_clz(digits); }
static inline bool is_single(Digits digits) { return !(digits & (digits - 1)); }

static inline int64_t lesser(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t greater(int64_t a, int64_t b) { return a > b ? a : b; }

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

static inline bool has_cell(const CellSet *set, unsigned cell) {
    return set->words[cell / 64] >> cell % 64 & 1;
}

static inline void add_cell(CellSet *set, unsigned cell) {
    set->words[cell / 64] |= 1ull << cell % 64;
}

static inline bool are_apart(const Search *search, int cell, int other) {
    return has_cell(&search->cells[cell].apart, other);
}

static inline void keep_peers_of(const Search *search, int cell, CellSet *cells) {
    for (int word = 0; word < CELL_WORDS; word++)
        cells->words[word] &= search->cells[cell].apart.words[word];
}

// A number below `bound`, from a linear congruential generator with Knuth's constants.
static inline int random_below(Search *search, int bound) {
    search->random = search->random * 6364136223846793005u + 1442695040888963407u;
    return (int)((search->random >> 32) * bound >> 32);
}

static inline Digits partners_of(const Tie *tie, Digits digits) {
    return tie->partners[0][digits >> 1 & 15] | tie->partners[1][digits >> 5 & 15] |
           tie->partners[2][digits >> 9 & 15] | tie->partners[3][digits >> 13 & 15];
}

static inline State *saved_state(const Search *search, int level) {
    return (State *)(search->saved + level * search->state_bytes);
}

// propagate.c. All that strikes digits returns false at a contradiction.
bool lose(Search *search, int cell, Digits digits);
// Leaves the cell only these digits.
static inline bool keep(Search *search, int cell, Digits digits) {
    Digits lost = search->grid[cell] & ~digits;
    return !lost || lose(search, cell, lost);
}
// Strikes what follows where these cells must hold each `needed` digit.
bool place(Search *search, const int32_t *cells, int length, Digits needed);
bool propagate(Search *search);
void guess(Search *search, int cell, int digit);
void go_back_to(Search *search, int level);

// Each form has two functions. `filter` strikes digits that cannot keep the relation, and is exact
// once each cell has one digit. `widen` takes `options` for its cells that cannot keep it, and adds
// as many of the `wanted` digits as it can show to be of no help either.
// A form that can be part of a choice has `narrow`, which filters a copy of the grid.
bool narrow_cases(Search *search, const Relation *relation, Digits *grid);
bool filter_cases(Search *search, const Relation *relation);
void widen_cases(Search *search, const Relation *relation, Digits *options, const Digits *wanted);
bool filter_sum(Search *search, const Relation *relation);
void widen_sum(Search *search, const Relation *relation, Digits *options, const Digits *wanted);
bool narrow_automaton(Search *search, const Relation *relation, Digits *grid);
void widen_automaton(Search *search, const Relation *relation, Digits *options,
                     const Digits *wanted);

// choices.c. `narrow` and `widen` go by the form.
bool narrow(Search *search, const Relation *relation, Digits *grid);
void widen(Search *search, const Relation *relation, Digits *options, const Digits *wanted);

// grouping.c
void group_terms(Search *search, Relation *sum);

// clauses.c
bool visit_watchers(Search *search, int cell, int digit);
// Of a literal whose digits are all lost.
int last_lost(const Search *search, Literal literal);
// Only the first literal may have digits left, and the second must have lost its own last.
Clause *add_clause(Search *search, const Literal *literals, int length, int levels);
bool has_too_many_clauses(const Search *search);
void forget_clauses(Search *search);

// learning.c. After a contradiction: goes back, and strikes what the new clause rules out there.
// It returns false if the contradiction needs no guess above the floor.
bool learn(Search *search);

// search.c. Goes on until there is a solution, which it writes, or the work is done, or all is.
bool next_solution(Search *search, int64_t work_limit, char *solution);
// The product of the numbers of choices along one random path, or 0 if it ends in no solution.
double probe(Search *search);

// linking.c. It returns false if memory runs out.
bool link_cells(Search *search);

// reading.c and building.c give why they failed, or NULL. `free_search` is due either way.
const char *read_relations(Search *search, int32_t *numbers, size_t count);
const char *build_search(Search *search, int size, const uint8_t *board, int32_t *numbers,
                         size_t count);
void free_search(Search *search);
extern const char NO_MEMORY[];
