// Backtracking, one stack of boards for each lane.
//
// A round gathers the top board of every stack, deduces, and scatters the boards back. Then a lane
// that has stalled guesses, one that is solved or dead pops, and one whose stack is empty takes
// the next puzzle. When the puzzles run out, it takes a board from another lane's stack.
#ifndef SUDOKU_SEARCH_H
#define SUDOKU_SEARCH_H

#include "boards.h"
#include "choose.h"
#include "deduce.h"

struct Search {
    Grids grids;
    Job *job;
    size_t next_puzzle;
    LaneSet busy;
    // A lane's open branches run from `bottom` to `top`, and share no solution.
    Board *top[LANES], *bottom[LANES];
    size_t puzzle[LANES];
    int64_t guesses[LANES];
    // Each push fixes another cell, which bounds the depth.
    Board stacks[LANES][CELLS + 1];
};

static void start(Search *search, Job *job) {
    link_blocks(&search->grids);
    search->job = job;
    search->next_puzzle = 0;
    search->busy = 0;
    for (int lane = 0; lane < LANES; lane++) {
        // Idle lanes are swept like the others, so they need a board too.
        search->top[lane] = search->stacks[lane];
        *search->top[lane] = (Board){{0}};
    }
}

// Sets an idle lane to work on the first board of its stack.
INLINE void occupy(Search *search, int lane, size_t puzzle, int64_t guesses) {
    search->top[lane] = search->bottom[lane] = search->stacks[lane];
    search->puzzle[lane] = puzzle;
    search->guesses[lane] = guesses;
    search->busy |= 1u << lane;
}

// Drops every open branch of a puzzle.
static void abandon(Search *search, size_t puzzle) {
    for (LaneSet lanes = search->busy; lanes;) {
        int lane = take_lane(&lanes);
        if (search->puzzle[lane] == puzzle) search->busy &= ~(1u << lane);
    }
}

static void load_puzzles(Search *search) {
    const Job *job = search->job;
    LaneSet idle = ALL_LANES & ~search->busy;
    while (idle && search->next_puzzle < job->size) {
        size_t puzzle = search->next_puzzle++;
        int lane = take_lane(&idle);
        Board *board = search->stacks[lane];
        if (!read_grid(board, job->grids + CELLS * puzzle)) {
            job->counts[puzzle] = NOT_A_GRID;
            continue;
        }
        if (job->masks) {
            const uint16_t *masks = job->masks + CELLS * puzzle;
            for (int cell = 0; cell < CELLS; cell++) board->cells[cell] &= masks[cell];
        }
        job->counts[puzzle] = 0;
        occupy(search, lane, puzzle, 0);
    }
}

// Idle lanes take the oldest branches of busy ones, which are likely to be the largest.
static void share_branches(Search *search) {
    LaneSet idle = ALL_LANES & ~search->busy;
    for (LaneSet givers = search->busy; givers && idle;) {
        int giver = take_lane(&givers);
        while (idle && search->bottom[giver] < search->top[giver]) {
            int lane = take_lane(&idle);
            search->stacks[lane][0] = *search->bottom[giver]++;
            occupy(search, lane, search->puzzle[giver], search->guesses[giver]);
        }
    }
}

// Splits each lane's top board in two: with a cell's lowest candidate, and without it.
// Returns the lanes that have now passed the budget.
static LaneSet guess(Search *search, LaneSet lanes) {
    Lanes ranks = choose(&search->grids);
    LaneSet spent = 0;
    while (lanes) {
        int lane = take_lane(&lanes);
        Board *without = search->top[lane], *with = without + 1;
        int rank = ranks[lane], cell = rank & CELL_IN_RANK;
        if (rank >= FILLED_RANK) continue;  // the last sweep filled the board; the next judges it
        uint16_t digit = without->cells[cell] & -without->cells[cell];
        *with = *without;
        with->cells[cell] = digit;
        without->cells[cell] ^= digit;
        search->top[lane] = with;
        search->job->guesses++;
        spent |= (LaneSet)(++search->guesses[lane] > search->job->budget) << lane;
    }
    return spent;
}

static void give_up(Search *search, LaneSet lanes) {
    while ((lanes &= search->busy)) {
        size_t puzzle = search->puzzle[take_lane(&lanes)];
        search->job->counts[puzzle] = OVER_BUDGET;
        abandon(search, puzzle);
    }
}

static void record_solutions(Search *search, LaneSet lanes) {
    Job *job = search->job;
    while ((lanes &= search->busy)) {
        int lane = take_lane(&lanes);
        size_t puzzle = search->puzzle[lane];
        int64_t count = ++job->counts[puzzle];
        if (job->room || count == 1) {
            size_t place = job->room ? job->listed++ : puzzle;
            write_grid(job->solutions + CELLS * place, search->top[lane]);
        }
        if (count >= job->limit) abandon(search, puzzle);
    }
}

static void backtrack(Search *search, LaneSet lanes) {
    LaneSet finished = 0;
    while (lanes) {
        int lane = take_lane(&lanes);
        bool is_last = search->top[lane] == search->bottom[lane];
        search->top[lane] -= !is_last;
        finished |= (LaneSet)is_last << lane;
    }
    search->busy &= ~finished;
}

static bool advance(Search *search, int rounds) {
    const Job *job = search->job;
    for (; rounds > 0 && !(job->room && job->listed + LANES > job->room); rounds--) {
        load_puzzles(search);
        if (search->next_puzzle == job->size) share_branches(search);
        if (!search->busy) continue;

        gather(search->grids.cells, search->top);
        Outcome outcome = deduce(&search->grids);
        scatter(search->top, search->grids.cells);

        record_solutions(search, outcome.solved);
        backtrack(search, (outcome.solved | outcome.dead) & search->busy);
        LaneSet stalled = outcome.stalled & search->busy;
        if (stalled) give_up(search, guess(search, stalled));
        if (!search->busy && search->next_puzzle == job->size) break;
    }
    return !search->busy && search->next_puzzle == job->size;
}

#endif
