// The learnt clauses. One is looked at only when a digit that it watches is lost.
#include <string.h>

#include "propagator.h"

// So many are kept at first, and so many more after each time that some were forgotten.
enum { FIRST_CLAUSES = 1500, MORE_CLAUSES = 200 };

static inline Clause *clause_at(const Search *search, uint32_t offset) {
    return (Clause *)(search->clauses + offset);
}

static inline uint32_t words_of(int length) {
    return (sizeof(Clause) + length * sizeof(Literal)) / sizeof(uint32_t);
}

static inline void watch(Search *search, uint32_t offset, int side, int digit) {
    Clause *clause = clause_at(search, offset);
    uint32_t *first = &search->cells[clause->literals[side].cell].watchers[digit];
    clause->watched[side] = (uint8_t)digit;
    clause->next_watcher[side] = *first;
    *first = offset;
}

static inline Digits left_of(const Search *search, Literal literal) {
    return search->grid[literal.cell] & literal.digits;
}

bool visit_watchers(Search *search, int cell, int digit) {
    for (uint32_t *link = &search->cells[cell].watchers[digit], offset; (offset = *link);) {
        Clause *clause = clause_at(search, offset);
        Literal *literals = clause->literals;
        int side = literals[1].cell == cell;
        Literal own = literals[side], other = literals[!side];
        search->work += 4;
        if (!(search->grid[other.cell] & ~other.digits)) {
            link = &clause->next_watcher[side];
            continue;
        }
        Digits left = left_of(search, own);
        for (int i = 2; !left && i < clause->length; i++) {
            if (!(left = left_of(search, literals[i]))) continue;
            literals[side] = literals[i], literals[i] = own;
        }
        if (left) {
            *link = clause->next_watcher[side];
            watch(search, offset, side, lowest(left));
            continue;
        }
        search->cause = (Cause){BY_CLAUSE, 0, clause};
        if (!keep(search, other.cell, other.digits)) return false;
        link = &clause->next_watcher[side];
    }
    return true;
}

int last_lost(const Search *search, Literal literal) {
    const uint16_t *lost_at = search->cells[literal.cell].lost_at;
    int last = lowest(literal.digits);
    EACH_DIGIT(digit, literal.digits) last = lost_at[digit] > lost_at[last] ? (int)digit : last;
    return last;
}

Clause *add_clause(Search *search, const Literal *literals, int length, int levels) {
    uint32_t offset = search->clauses_end;
    Clause *clause = clause_at(search, offset);
    *clause = (Clause){.length = length, .levels = levels};
    memcpy(clause->literals, literals, length * sizeof(Literal));
    watch(search, offset, 0, lowest(left_of(search, literals[0])));
    watch(search, offset, 1, last_lost(search, literals[1]));
    search->clauses_end += words_of(length);
    search->clause_count++;
    return clause;
}

// Until the next guess, each new clause takes back at least one level, and there must be room.
bool has_too_many_clauses(const Search *search) {
    return search->clause_count > FIRST_CLAUSES + MORE_CLAUSES * search->forgettings ||
           search->clauses_end + MOST_CELLS * words_of(MOST_CELLS) > CLAUSE_ROOM;
}

// Keeps the better half. The search must be at its floor, below which no cause is asked for.
void forget_clauses(Search *search) {
    uint32_t end = search->clauses_end, words[MOST_CELLS + 1] = {0}, room = end / 2;
    for (uint32_t at = 1; at < end; at += words_of(clause_at(search, at)->length))
        words[clause_at(search, at)->levels] += words_of(clause_at(search, at)->length);
    int too_many_levels = 0;
    while (words[too_many_levels] < room) room -= words[too_many_levels++];

    for (int cell = 0; cell < search->area; cell++)
        memset(search->cells[cell].watchers, 0, sizeof search->cells[cell].watchers);
    search->clauses_end = 1, search->clause_count = 0, search->forgettings++;
    for (uint32_t at = 1, size; at < end; at += size) {
        Clause *clause = clause_at(search, at);
        size = words_of(clause->length);
        if (clause->levels >= too_many_levels) continue;
        clause = memmove(clause_at(search, search->clauses_end), clause, size * sizeof(uint32_t));
        for (int side = 0; side < 2; side++)
            watch(search, search->clauses_end, side, clause->watched[side]);
        search->clauses_end += size, search->clause_count++;
    }
}
