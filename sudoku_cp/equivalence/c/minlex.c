#include "minlex.h"

#include <stdlib.h>
#include <string.h>

struct Draft {
    uint8_t transposed, rows[9], columns[9];
    uint8_t loose[3];         // how many columns of each stack
    uint8_t names[10], seen;  // the new name of each digit, or 0, and how many have one
    uint16_t taken;           // a bit for each row in `rows`
    uint16_t best_rows;       // those worth trying next, and the blanks that they start with
    uint8_t blanks;
};

// The rows of a grid, or its columns.
typedef struct {
    uint8_t cells[9][9];
    uint16_t clues[9];  // a bit for each filled cell
} Lines;

typedef struct {
    const uint8_t *row;  // the one that is being laid
    unsigned clues;
    const Lines *columns;
    uint64_t least;  // the least row so far, four bits for each cell
    Drafts *drafts;  // those that give it
    bool failed;
} Step;

static inline bool same(const Lines *lines, int first, int other, int width) {
    return lines->clues[first] == lines->clues[other] &&
           !memcmp(lines->cells[first], lines->cells[other], 9 * (size_t)width);
}

// Whether the column or stack at this place is like one from `start` up to it.
static inline bool repeats(const Step *step, const Draft *draft, int start, int at, int width) {
    for (; start < at; start += width)
        if (same(step->columns, draft->columns[start], draft->columns[at], width)) return true;
    return false;
}

// Moves a column or a stack up to a place, and keeps the order of the others.
static inline void fetch(Draft *draft, int place, int from, int width) {
    for (; from > place; from -= width) {
        for (uint8_t *at = draft->columns + from; at < draft->columns + from + width; at++) {
            uint8_t column = *at;
            *at = at[-width];
            at[-width] = column;
        }
    }
}

static void keep(Step *step, const Draft *draft, uint64_t laid) {
    Drafts *drafts = step->drafts;
    if (laid < step->least) drafts->count = 0;
    step->least = laid;
    if (drafts->count == drafts->room) {
        size_t room = 2 * drafts->room + 64;
        Draft *items = realloc(drafts->items, room * sizeof(Draft));
        if (!items) {
            step->failed = true;
            return;
        }
        *drafts = (Drafts){items, drafts->count, room};
    }
    drafts->items[drafts->count++] = *draft;
}

// Adds the clue at this place to the row. False if the row is then past the least.
static inline bool lay_clue(const Step *step, Draft *draft, int place, uint64_t *laid) {
    uint8_t *name = &draft->names[step->row[draft->columns[place]]];
    draft->seen += !*name;
    *name = *name ? *name : draft->seen;
    *laid |= (uint64_t)*name << 4 * (8 - place);
    return *laid <= step->least;
}

static void lay(Step *step, Draft *draft, int stack, uint64_t laid);

// The columns from `place` up to `end` have their first clue in this row: try each order.
static void lay_new_columns(Step *step, Draft *draft, int place, int end, uint64_t laid) {
    if (place + 1 < end) {
        for (int from = place; from < end; from++) {
            if (repeats(step, draft, place, from, 1)) continue;
            Draft next = *draft;
            uint64_t longer = laid;
            fetch(&next, place, from, 1);
            if (lay_clue(step, &next, place, &longer))
                lay_new_columns(step, &next, place + 1, end, longer);
        }
        return;
    }
    int stack = place / 3;
    for (; place < 3 * stack + 3; place++)
        if (step->row[draft->columns[place]] && !lay_clue(step, draft, place, &laid)) return;
    lay(step, draft, stack + 1, laid);
}

static inline void lay_stack(Step *step, Draft *draft, int stack, uint64_t laid) {
    int place = 3 * stack, end = place + draft->loose[stack];
    for (int from = place; from < end; from++)
        if (!step->row[draft->columns[from]]) fetch(draft, place++, from, 1);
    draft->loose[stack] = (uint8_t)(place - 3 * stack);
    lay_new_columns(step, draft, place, end, laid);
}

static inline unsigned clues_in(unsigned clues, const Draft *draft, int stack) {
    return clues >> draft->columns[3 * stack] / 3 * 3 & 7;
}

// Lays the rest of the row, from the start of a stack. It uses the draft up.
static void lay(Step *step, Draft *draft, int stack, uint64_t laid) {
    int end = stack;
    for (; end < 3 && draft->loose[end] == 3; end++)
        if (!clues_in(step->clues, draft, end)) fetch(draft, 3 * stack++, 3 * end, 3);
    if (stack + 1 < end) {
        for (int from = stack; from < end; from++) {
            if (repeats(step, draft, 3 * stack, 3 * from, 3)) continue;
            Draft next = *draft;
            fetch(&next, 3 * stack, 3 * from, 3);
            lay_stack(step, &next, stack, laid);
        }
        return;
    }
    while (stack < 3 && !clues_in(step->clues, draft, stack)) stack++;
    if (stack < 3) lay_stack(step, draft, stack, laid);
    else keep(step, draft, laid);
}

// Sorts two flags, for all rows at once.
static inline void blank_first(uint32_t *first, uint32_t *second) {
    uint32_t both = *first & *second;
    *second |= *first;
    *first = both;
}

// Most rows lose on the place of their first clue. This keeps those of `rows` that can start with
// the most blanks, and says how many that is.
static inline int most_blanks(const Draft *draft, const Lines *columns, unsigned *rows) {
    uint32_t stacks[3];  // for each place of each, nine bits: the rows that must fill it
#pragma GCC unroll 3
    for (int stack = 0; stack < 3; stack++) {
        const uint8_t *own = draft->columns + 3 * stack, loose = draft->loose[stack];
        uint32_t a = columns->clues[own[0]], b = columns->clues[own[1]], c = columns->clues[own[2]];
        if (loose > 1) blank_first(&a, &b);
        if (loose > 2) blank_first(&b, &c), blank_first(&a, &b);
        stacks[stack] = a | b << 9 | c << 18;
    }
    if (draft->loose[1] == 3) blank_first(&stacks[0], &stacks[1]);
    if (draft->loose[2] == 3) blank_first(&stacks[1], &stacks[2]);
    if (draft->loose[2] == 3) blank_first(&stacks[0], &stacks[1]);
    int blanks = 0;
    unsigned still = *rows;
#pragma GCC unroll 9
    for (int place = 0; place < 9; place++) {
        still &= ~(stacks[place / 3] >> place % 3 * 9);
        *rows = still ? still : *rows;
        blanks += still != 0;
    }
    return blanks;
}

// A bit for each row that can come next, less those that are like an earlier one.
static inline unsigned next_rows(const Draft *draft, int depth, const Lines *lines, bool twins) {
    unsigned rows = ~draft->taken & (depth % 3 ? 7u << draft->rows[depth - 1] / 3 * 3 : 0777);
    for (int row = 8; twins && row; row--) {
        for (int other = 0; other < row; other++) {
            if (!(rows >> other & 1)) continue;
            if (other / 3 == row / 3 ? same(lines, row, other, 1)
                                     : same(lines, row / 3 * 3, other / 3 * 3, 3))
                rows &= ~(1u << row);
        }
    }
    return rows;
}

static bool has_twins(const Lines *lines) {
    bool found = same(lines, 0, 3, 3) || same(lines, 0, 6, 3) || same(lines, 3, 6, 3);
#pragma GCC unroll 9
    for (int line = 0; line < 9; line++)
        found |= same(lines, line, line / 3 * 3 + (line + 1) % 3, 1);
    return found;
}

static void read_lines(Lines lines[2], const char *grid) {
    memset(lines, 0, 2 * sizeof *lines);
    uint8_t cells[CELLS];  // those with a clue, which are few
    int count = 0;
#pragma GCC unroll 9
    for (int cell = 0; cell < CELLS; cell++) {
        cells[count] = (uint8_t)cell;
        count += (uint8_t)(grid[cell] - '1') < 9;
    }
    while (count--) {
        unsigned row = cells[count] / 9, column = cells[count] % 9;
        lines[0].cells[row][column] = lines[1].cells[column][row] = grid[cells[count]] & 15;
        lines[0].clues[row] |= 1 << column;
        lines[1].clues[column] |= 1 << row;
    }
}

bool least_equivalent(const char *grid, char *form, uint8_t *transform, Drafts lists[2]) {
    Lines lines[2];
    read_lines(lines, grid);
    const bool twins[2] = {has_twins(&lines[0]), has_twins(&lines[1])};
    Draft start[2] = {{.columns = {0, 1, 2, 3, 4, 5, 6, 7, 8}, .loose = {3, 3, 3}}};
    start[1] = start[0];
    start[1].transposed = true;
    Drafts drafts = {start, 2, 2};
    for (int depth = 0; depth < 9; depth++) {
        Step step = {.least = UINT64_MAX, .drafts = &lists[depth % 2]};
        Draft *end = drafts.items + drafts.count;
        int most = 0;
        for (Draft *draft = drafts.items; draft < end; draft++) {
            bool side = draft->transposed;
            unsigned rows = next_rows(draft, depth, &lines[side], twins[side]);
            draft->blanks = (uint8_t)most_blanks(draft, &lines[!side], &rows);
            draft->best_rows = (uint16_t)rows;
            most = draft->blanks > most ? draft->blanks : most;
        }
        for (Draft *draft = drafts.items; draft < end; draft++) {
            const Lines *own = &lines[draft->transposed];
            step.columns = &lines[!draft->transposed];
            if (draft->blanks < most) continue;
            for (unsigned rows = draft->best_rows; rows; rows &= rows - 1) {
                int row = __builtin_ctz(rows);
                Draft next = *draft;
                next.rows[depth] = (uint8_t)row;
                next.taken |= 1 << row;
                step.row = own->cells[row];
                step.clues = own->clues[row];
                lay(&step, &next, 0, 0);
            }
        }
        if (step.failed) return false;
        drafts = *step.drafts;
        for (int i = 0; i < 9; i++) *form++ = ".123456789"[step.least >> 4 * (8 - i) & 15];
    }
    Draft *best = drafts.items;
    transform[0] = best->transposed;
    for (int i = 0; i < 9; i++) {
        transform[1 + i] = best->rows[i] + 1;
        transform[10 + i] = best->columns[i] + 1;
        transform[19 + i] = best->names[i + 1] ? best->names[i + 1] : ++best->seen;
    }
    return true;
}
