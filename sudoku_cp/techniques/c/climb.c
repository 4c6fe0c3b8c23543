// Rounds of the lowest rung that has targets, on a ladder that is handed in.
#include <limits.h>

#include "engine.h"

static int count_undecided(const Tables *tables, const State *state) {
    int count = 0;
    for (int cell = 0; cell < tables->area; cell++)
        count += count_of(state->board.at[cell] & ~state->placed.at[cell]);
    return count;
}

static const Rung *lowest_with_targets(Engine *engine, const Rung *rungs, int count) {
    for (const Rung *rung = rungs; rung < rungs + count; rung++) {
        Search *search = &engine->searches[rung->search];
        run_search(engine, search);
        if (search->found && search->depth <= rung->deepest) return rung;
    }
    return NULL;
}

// Gives the highest rank that was used, or 0. It stops early once it has made so many `rounds`.
int climb(Engine *engine, State *state, const Rung *rungs, int count, int rounds) {
    const Tables *tables = &engine->tables;
    int highest = 0;
    for (; rounds > 0 && count_undecided(tables, state); rounds--) {
        Marks undecided;
        for (int cell = 0; cell < MAX_AREA; cell++)
            undecided.at[cell] = state->board.at[cell] & ~state->placed.at[cell];
        look_at(engine, &undecided);
        const Rung *rung = lowest_with_targets(engine, rungs, count);
        if (!rung) break;
        if (rung->rank > highest) highest = rung->rank;
        for (int cell = 0; cell < MAX_AREA; cell++)
            state->board.at[cell] &= ~engine->searches[rung->search].targets.at[cell];
        fill_by_tiers(tables, state, &ANY_FILL, 1, &(int){0});
    }
    return highest;
}

// A symbol's plane, or `size` or more for a blank.
static unsigned plane_of(unsigned char symbol) { return symbol - (symbol > '9' ? 'A' - 9u : '1'); }

static bool keeps(const Tables *tables, const State *state, const char *solution) {
    bool kept = true;
    for (int cell = 0; cell < tables->area; cell++)
        kept &= state->board.at[cell] >> plane_of(solution[cell]) % MAX_SIZE & 1;
    return kept;
}

Measure measure(Engine *engine, const Course *course, const char *grid, const char *solution) {
    const Tables *tables = &engine->tables;
    State start = {0};
    uint16_t clues[MAX_AREA];
    int count = 0;
    for (int cell = 0; cell < tables->area; cell++) {
        unsigned plane = plane_of(grid[cell]);
        start.board.at[cell] = (1 << tables->size) - 1;
        clues[count] = tables->places[cell][plane % MAX_SIZE];
        count += plane < (unsigned)tables->size;
    }
    for (int clue = 0; clue < count; clue++) place(tables, &start, clues[clue]);

    Measure found = {.sound = true};
    State state = start;
    for (int run = 0; run < 2; run++) {
        if (!course->tier_counts[run]) continue;
        state = start;
        fill_solvable(tables, &state, tables->area - count, course->tiers[run],
                      course->tier_counts[run], found.rounds[run]);
        found.sound &= keeps(tables, &state, solution);
    }
    found.left = found.left_by_fills = count_undecided(tables, &state);
    if (found.left && course->rung_count) {
        found.rank = climb(engine, &state, course->rungs, course->rung_count, INT_MAX);
        found.left = count_undecided(tables, &state);
        found.sound &= keeps(tables, &state, solution);
    }
    return found;
}
