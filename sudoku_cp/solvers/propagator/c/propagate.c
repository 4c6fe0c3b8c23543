// Striking digits, and all that follows from it, cheapest first.
#include <string.h>

#include "propagator.h"

// A digit with more places than this seldom strikes anything by being confined to them.
enum { MOST_CONFINED = 4 };

bool lose(Search *search, int number, Digits digits) {
    if (digits == search->grid[number]) return search->emptied = number, false;
    Cell *cell = &search->cells[number];
    search->grid[number] ^= digits;
    EACH_DIGIT(digit, digits) {
        cell->lost_at[digit] = (uint16_t)search->trail_length;
        search->state->cells_with[digit].words[(unsigned)number / 64] ^= 1ull << (number & 63);
    }
    search->trail[search->trail_length++] = (Loss){search->cause, digits, number, search->level};
    if (!cell->news) search->changed[search->changed_end++ % MOST_CELLS] = (uint8_t)number;
    cell->news |= digits;
    return true;
}

static inline bool strike_from(Search *search, const CellSet *cells, int digit) {
    for (int word = 0; word < search->words; word++) {
        uint64_t bits = cells->words[word] & search->state->cells_with[digit].words[word];
        for (; bits; bits &= bits - 1)
            if (!lose(search, 64 * word + __builtin_ctzll(bits), 1u << digit)) return false;
    }
    return true;
}

bool place(Search *search, const int32_t *cells, int length, Digits needed) {
    Digits once = 0, twice = 0;
    for (int i = 0; i < length; i++) {
        Digits digits = search->grid[cells[i]];
        twice |= once & digits, once |= digits;
        needed &= is_single(digits) ? ~digits : ~0u;
    }
    if (needed & ~once) return false;
    EACH_DIGIT(digit, needed) {
        CellSet seeing = search->state->cells_with[digit];
        int last = -1;
        for (int i = 0; i < length; i++)
            if (search->grid[cells[i]] >> digit & 1)
                keep_peers_of(search, last = cells[i], &seeing);
        if (last < 0) return false;
        if (!(twice >> digit & 1 ? strike_from(search, &seeing, digit)
                                 : keep(search, last, 1u << digit)))
            return false;
        search->work += length;
    }
    return true;
}

// A digit with one place left in a unit stands there.
static inline bool leave_unit(Search *search, Seat seat, int digit) {
    const Relation *unit = seat.relation;
    Digits places = unit->places[digit] &= ~(1u << seat.place);
    if (!is_single(places)) return true;
    search->cause = (Cause){BY_UNIT, digit, unit};
    if (!places) return false;
    int last = unit->cells[lowest(places)];
    // If that cell has lost the digit too, its own news will show the contradiction.
    return !(search->grid[last] >> digit & 1) || keep(search, last, 1u << digit);
}

static bool spread(Search *search, int number) {
    Cell *cell = &search->cells[number];
    Digits digits = search->grid[number], news = cell->news;
    cell->news = 0;
    if (is_single(digits)) {
        search->cause = (Cause){BY_PEER, number, NULL};
        if (!strike_from(search, &cell->apart, lowest(digits))) return false;
    }
    for (const Tie *tie = cell->ties; tie < cell->ties + cell->tie_count; tie++) {
        Digits lost = search->grid[tie->other] & ~partners_of(tie, digits);
        if (!lost) continue;
        search->cause = (Cause){BY_TIE, number, tie};
        if (!lose(search, tie->other, lost)) return false;
    }
    EACH_DIGIT(digit, news) {
        for (int i = 0; i < cell->unit_count; i++)
            if (!leave_unit(search, cell->seats[i], digit)) return false;
        if (cell->watchers[digit] && !visit_watchers(search, number, digit)) return false;
    }
    for (int i = cell->unit_count; i < cell->seat_count; i++) {
        Relation *relation = cell->seats[i].relation;
        if (relation->is_queued) continue;
        relation->is_queued = true;
        int end = search->ring_start + search->ring_count++;
        search->ring[end < search->relation_count ? end : end - search->relation_count] = relation;
    }
    search->work += 8 + cell->tie_count + 2 * cell->seat_count;
    return true;
}

// A digit with few places left in a unit goes from each cell that sees all of them.
static bool confine(Search *search, const Loss *loss) {
    const Cell *cell = &search->cells[loss->cell];
    EACH_DIGIT(digit, loss->digits) {
        for (int i = 0; i < cell->unit_count; i++) {
            const Relation *unit = cell->seats[i].relation;
            Digits places = unit->places[digit];
            if (is_single(places) || count_of(places) > MOST_CONFINED) continue;
            CellSet seeing = search->state->cells_with[digit];
            EACH_DIGIT(place, places) keep_peers_of(search, unit->cells[place], &seeing);
            search->cause = (Cause){BY_UNIT, digit, unit};
            if (!strike_from(search, &seeing, digit)) return false;
        }
    }
    return true;
}

static Relation *next_relation(Search *search) {
    Relation *relation = search->ring[search->ring_start];
    if (++search->ring_start == search->relation_count) search->ring_start = 0;
    search->ring_count--;
    relation->is_queued = false;
    return relation;
}

static bool filter(Search *search, const Relation *relation) {
    search->cause = (Cause){BY_RELATION, 0, relation};
    search->work += 8 + 2 * relation->length;
    if (relation->form == CASES) return filter_cases(search, relation);
    if (relation->form == SUM) return filter_sum(search, relation);
    Digits grid[MOST_CELLS];
    if (!narrow(search, relation, memcpy(grid, search->grid, search->area * sizeof *grid)))
        return false;
    for (int i = relation->length - 1; i >= 0; i--)
        keep(search, relation->cells[i], grid[relation->cells[i]]);
    return true;
}

bool propagate(Search *search) {
    search->emptied = -1;
    for (bool holds = true; holds;) {
        if (search->changed_start != search->changed_end)
            holds = spread(search, search->changed[search->changed_start++ % MOST_CELLS]);
        else if (search->ring_count)
            holds = filter(search, next_relation(search));
        else if (search->confined < search->trail_length)
            holds = confine(search, &search->trail[search->confined++]);
        else
            return true;
    }
    while (search->changed_start != search->changed_end)
        search->cells[search->changed[search->changed_start++ % MOST_CELLS]].news = 0;
    while (search->ring_count) next_relation(search);
    return false;
}

void guess(Search *search, int cell, int digit) {
    memcpy(saved_state(search, search->level), search->state, search->state_bytes);
    search->level_starts[++search->level] = search->trail_length;
    search->cause = (Cause){BY_GUESS, 0, NULL};
    keep(search, cell, 1u << digit);
    search->work += search->area;
}

void go_back_to(Search *search, int level) {
    if (level >= search->level) return;
    memcpy(search->state, saved_state(search, level), search->state_bytes);
    search->confined = search->trail_length = search->level_starts[level + 1];
    search->level = level;
}
