// The search: it guesses where contradictions have been frequent, and starts afresh at times.
#include <string.h>

#include "propagator.h"

static const char SYMBOLS[] = ".123456789ABCDEFG";
// Each contradiction counts this much more than the one before, with learning and without.
static const float BLAME_GROWTH = 1.002f, PLAIN_GROWTH = 1.00002f, MOST_BLAME = 1e20f;
// What a candidate has of its cell's blame.
static const float CELL_SHARE = 0.05f;
// The worth of a choice among so many ways: that number to the power of -3/4.
static const float WORTHS[MOST_DIGITS + 1] = {0,    1,    .595, .439, .354, .299, .261, .232, .210,
                                              .192, .178, .166, .155, .146, .138, .131, .125};
enum { CONFLICTS_PER_RESTART = 50 };

// Guesses the candidate with the most blame for the number of its cell's digits, or of its digit's
// places in a unit. A plain search blames only cells. It returns false if no cell is open.
static bool make_guess(Search *search) {
    int best_cell = -1, best_digit = 0;
    float best = -1;
    for (int number = 0; number < search->area; number++) {
        if (is_single(search->grid[number])) continue;
        const Cell *cell = &search->cells[number];
        int count = count_of(search->grid[number]);
        if (search->is_plain) {
            if (cell->blame <= best * count) continue;
            best = cell->blame / count, best_cell = number;
            best_digit = lowest(search->grid[number]);
            continue;
        }
        EACH_DIGIT(digit, search->grid[number]) {
            float blame = cell->blames[digit] + CELL_SHARE * cell->blame;
            if (blame * WORTHS[2] <= best) continue;
            int ways = count;
            for (int i = 0; ways > 2 && i < cell->unit_count; i++)
                ways = lesser(ways, count_of(cell->seats[i].relation->places[digit]));
            if (blame * WORTHS[ways] > best)
                best = blame * WORTHS[ways], best_cell = number, best_digit = digit;
        }
    }
    if (best_cell >= 0) guess(search, best_cell, best_digit);
    return best_cell >= 0;
}

// All solutions that agree with the guesses are listed, so the last of those is turned round.
static void exhaust_level(Search *search) {
    if ((search->is_done = !search->level)) return;
    Loss guessed = search->trail[search->level_starts[search->level]];
    go_back_to(search, search->floor = search->level - 1);
    search->cause = guessed.cause;
    keep(search, guessed.cell, guessed.digits);
}

static void age_blame(Search *search) {
    search->blame_step *= search->is_plain ? PLAIN_GROWTH : BLAME_GROWTH;
    if (search->blame_step < MOST_BLAME) return;
    for (Cell *cell = search->cells; cell < search->cells + search->area; cell++) {
        cell->blame = cell->blame / MOST_BLAME + 1e-9f;
        for (int digit = 1; digit <= search->size; digit++) cell->blames[digit] /= MOST_BLAME;
    }
    search->blame_step /= MOST_BLAME;
}

// Clauses that are worse than usual are a sign of early guesses that were poor.
static void restart_if_due(Search *search) {
    bool is_lost = search->recent_levels > search->usual_levels &&
                   search->conflicts >= search->last_restart + CONFLICTS_PER_RESTART;
    if (!is_lost && !has_too_many_clauses(search)) return;
    search->last_restart = search->conflicts;
    go_back_to(search, search->floor);
    if (has_too_many_clauses(search)) forget_clauses(search);
}

static void stop_learning(Search *search) {
    search->is_plain = true;
    go_back_to(search, search->floor);
    for (Cell *cell = search->cells; cell < search->cells + search->area; cell++)
        memset(cell->watchers, 0, sizeof cell->watchers);
}

// With no clause to say more, the last guess and the cells where it failed take the blame.
static void backtrack(Search *search) {
    const Relation *relation = search->cause.source;
    if (search->level)
        search->cells[search->trail[search->level_starts[search->level]].cell].blame +=
            search->blame_step;
    if (search->cause.kind == BY_RELATION || search->cause.kind == BY_UNIT)
        for (int i = 0; i < relation->length; i++)
            search->cells[relation->cells[i]].blame += 2 * search->blame_step / relation->length;
    exhaust_level(search);
}

bool next_solution(Search *search, int64_t work_limit, char *solution) {
    while (!search->is_done && search->work < work_limit) {
        if (!propagate(search)) {
            if (search->is_plain) backtrack(search);
            else if (!learn(search)) exhaust_level(search);
            age_blame(search);
            continue;
        }
        if (!search->is_plain && search->conflicts >= search->patience) stop_learning(search);
        if (!search->is_plain) restart_if_due(search);
        if (make_guess(search)) continue;
        for (int cell = 0; cell < search->area; cell++)
            solution[cell] = SYMBOLS[lowest(search->grid[cell])];
        exhaust_level(search);
        return true;
    }
    return false;
}

double probe(Search *search) {
    if ((search->is_done = search->is_done || !propagate(search))) return 0;
    double paths = 1;
    do {
        int best = -1, fewest = MOST_DIGITS + 1;
        for (int cell = 0; cell < search->area; cell++) {
            int count = count_of(search->grid[cell]);
            if (count > 1 && count < fewest) best = cell, fewest = count;
        }
        if (best < 0) return go_back_to(search, 0), paths;
        Digits digits = search->grid[best];
        for (int skipped = random_below(search, fewest); skipped; skipped--) digits &= digits - 1;
        guess(search, best, lowest(digits));
        paths *= fewest;
    } while (propagate(search));
    return go_back_to(search, 0), 0;
}
