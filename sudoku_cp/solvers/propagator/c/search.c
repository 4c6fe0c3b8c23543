// Propagation, and a depth-first search that guesses where contradictions have been frequent.
#include <string.h>

#include "propagator.h"

static const char SYMBOLS[] = ".123456789ABCDEFG";
// Each contradiction counts this much more than the one before.
static const float BLAME_GROWTH = 1.005f, MOST_BLAME = 1e20f;

static void blame(Search *search, int cell, float share) {
    search->cells[cell].blame += share * search->blame_step;
}

static bool spread(Search *search, int number) {
    Cell *cell = &search->cells[number];
    Digits digits = search->grid[number];
    int clash = -1;
    if (is_single(digits)) {
        for (int i = 0; clash < 0 && i < cell->peer_count; i++)
            if (!keep(search, cell->peers[i], ~digits)) clash = cell->peers[i];
        search->work += cell->peer_count;
    }
    for (const Tie *tie = cell->ties; clash < 0 && tie < cell->ties + cell->tie_count; tie++) {
        Digits allowed = 0;
        for (Digits left = digits; left; left &= left - 1) allowed |= tie->allowed[lowest(left)];
        if (!keep(search, tie->other, allowed)) clash = tie->other;
    }
    if (clash >= 0) return blame(search, number, 1), blame(search, clash, 1), false;
    for (int i = 0; i < cell->relation_count; i++) {
        Relation *relation = cell->relations[i];
        if (relation->is_queued) continue;
        relation->is_queued = true;
        int end = search->ring_start + search->ring_count++;
        search->ring[end < search->relation_count ? end : end - search->relation_count] = relation;
    }
    search->work += 4 + 4 * cell->tie_count + cell->relation_count;
    return true;
}

// After a contradiction it only empties the queues.
static bool propagate(Search *search) {
    bool holds = true;
    while (search->changed_count || search->ring_count) {
        if (search->changed_count) {
            int cell = search->changed[--search->changed_count];
            search->cells[cell].is_queued = false;
            holds = holds && spread(search, cell);
            continue;
        }
        Relation *relation = search->ring[search->ring_start];
        if (++search->ring_start == search->relation_count) search->ring_start = 0;
        search->ring_count--;
        relation->is_queued = false;
        if (holds && !(holds = filter(search, relation)))
            for (int i = 0; i < relation->length; i++)
                blame(search, relation->cells[i], 2.0f / (float)relation->length);
    }
    return holds;
}

// The open cell with the most blame for its number of digits, or -1.
static int choose(const Search *search) {
    int best = -1;
    float best_score = -1;
    for (int cell = 0; cell < search->area; cell++) {
        if (is_single(search->grid[cell])) continue;
        float score = search->cells[cell].blame / (float)count_of(search->grid[cell]);
        if (score > best_score) best = cell, best_score = score;
    }
    return best;
}

static void guess(Search *search, int cell) {
    Digits digit = search->grid[cell] & -search->grid[cell];
    search->guesses[search->depth++] = (Guess){cell, digit};
    memcpy(search->grid + search->area, search->grid, (size_t)search->area * sizeof(Digits));
    search->grid += search->area;
    keep(search, cell, digit);
    search->work += 2 * search->area;
}

static void take_back(Search *search) {
    if ((search->is_done = !search->depth)) return;
    Guess last = search->guesses[--search->depth];
    search->grid -= search->area;
    keep(search, last.cell, ~last.digit);
}

// Early guesses were made knowing nothing. With no solution to list twice, start afresh at times.
static bool restarts(Search *search) {
    if ((search->blame_step *= BLAME_GROWTH) > MOST_BLAME) {
        for (int cell = 0; cell < search->area; cell++)
            search->cells[cell].blame = search->cells[cell].blame / MOST_BLAME + 1e-3f;
        search->blame_step /= MOST_BLAME;
    }
    if (++search->conflicts < search->restart_at || search->has_solution || search->depth < 2)
        return false;
    search->restart_at *= 2;
    search->depth = 0;
    search->grid = search->grids;
    return true;
}

bool next_solution(Search *search, int64_t work_limit, char *solution) {
    while (!search->is_done && search->work < work_limit) {
        if (!propagate(search)) {
            if (search->depth) blame(search, search->guesses[search->depth - 1].cell, 1);
            if (!restarts(search)) take_back(search);
            continue;
        }
        int cell = choose(search);
        if (cell >= 0) {
            guess(search, cell);
            continue;
        }
        for (cell = 0; cell < search->area; cell++)
            solution[cell] = SYMBOLS[lowest(search->grid[cell])];
        search->has_solution = true;
        take_back(search);
        return true;
    }
    return false;
}
