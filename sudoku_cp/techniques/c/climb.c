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

// The grids' digits as masks, with a grid in each lane. The last stands in for any that is missing.
static void read_digits(const Tables *tables, int count, const char *grids, Lanes *digits) {
    static const Mask bits[256] = {['1'] = 1,   2,    4,    8,    16,   32,    64,   128, 256,
                                   ['A'] = 512, 1024, 2048, 4096, 8192, 16384, 32768};
    for (int lane = 0; lane < LANES; lane++) {
        const char *grid = grids + tables->area * (lane < count ? lane : count - 1);
        for (int cell = 0; cell < tables->area; cell++)
            digits[cell][lane] = bits[(uint8_t)grid[cell]] & ((1 << tables->size) - 1);
    }
}

// Climbs from where the fills have left one lane. False if that strikes a digit of the solution.
static bool finish(Engine *engine, const Course *course, const Crowd *crowd, const Lanes *solved,
                   int lane, Measure *found) {
    const Tables *tables = &engine->tables;
    State state = {0};
    for (int cell = 0; cell < tables->area; cell++) {
        state.placed.at[cell] = crowd->placed[cell][lane];
        state.board.at[cell] = crowd->placed[cell][lane] | crowd->undecided[cell][lane];
    }
    found->left_by_fills = count_undecided(tables, &state);
    found->rank = climb(engine, &state, course->rungs, course->rung_count, INT_MAX);
    found->left = count_undecided(tables, &state);
    bool kept = true;
    for (int cell = 0; cell < tables->area; cell++)
        kept &= (state.board.at[cell] & solved[cell][lane]) != 0;
    return kept;
}

void measure(Engine *engine, const Course *course, int count, const char *grids,
             const char *solutions, Measure *found) {
    const Tables *tables = &engine->tables;
    Lanes clues[MAX_AREA], solved[MAX_AREA], rounds[2][MAX_TIERS] = {0}, wrong = {0}, left = {0};
    read_digits(tables, count, grids, clues);
    read_digits(tables, count, solutions, solved);
    Crowd crowd;
    for (int run = 0; run < 2 && (!run || course->tier_counts[run]); run++) {
        for (int cell = 0; cell < tables->area; cell++) {
            crowd.placed[cell] = clues[cell];
            crowd.undecided[cell] = (Lanes){0} + (Mask)((1 << tables->size) - 1);
        }
        fill_crowd(tables, &crowd, course->tiers[run], course->tier_counts[run], rounds[run]);
        for (int cell = 0; cell < tables->area; cell++) {
            Lanes kept = crowd.placed[cell] | (crowd.undecided[cell] & solved[cell]);
            wrong |= kept ^ solved[cell];
            left |= crowd.undecided[cell];
        }
    }
    for (int lane = 0; lane < count; lane++, found++) {
        *found = (Measure){.sound = !wrong[lane]};
        for (int run = 0; run < 2; run++)
            for (int tier = 0; tier < MAX_TIERS; tier++)
                found->rounds[run][tier] = rounds[run][tier][lane];
        if (left[lane]) found->sound &= finish(engine, course, &crowd, solved, lane, found);
    }
}
