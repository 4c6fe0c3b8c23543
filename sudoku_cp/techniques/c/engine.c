// An engine's tables and memory.
#include <stdlib.h>
#include <string.h>

#include "engine.h"

enum { SMALLEST_BLOCK = 1 << 19 };

struct Block {
    Block *older;
    size_t room, used;
    Word words[];
};

void marks_from(const Tables *tables, const Word *board, Marks *marks) {
    *marks = (Marks){0};
    EACH_MEMBER(candidate, board, tables->board_width) {
        if (candidate < tables->candidates)
            marks->at[tables->cell_of[candidate]] |= 1 << tables->plane_of[candidate];
    }
}

void board_from(const Tables *tables, const Marks *marks, Word *board) {
    EACH_WORD(w, tables->board_width) board[w] = 0;
    for (int cell = 0; cell < tables->area; cell++) {
        EACH_BIT(plane, marks->at[cell]) put(board, tables->places[cell][plane]);
    }
}

static bool add_unit(Tables *tables, int unit, int reason, const uint16_t *cells) {
    if (reason >= MAX_REASONS) return false;
    tables->reason_of[unit] = reason;
    if (reason >= tables->reasons) tables->reasons = reason + 1;
    for (int place = 0; place < tables->size; place++) {
        int cell = cells[place];
        if (cell >= tables->area || (place && cell <= cells[place - 1])) return false;
        int nth = tables->units_of[cell].count++;
        if (nth == MAX_UNITS_OF_CELL) return false;
        tables->cells[unit][place] = cell;
        tables->units_of[cell].unit[nth] = unit;
        tables->units_of[cell].place[nth] = place;
        for (int each = 0; each <= nth; each++) {
            int other = tables->units_of[cell].unit[each];
            tables->shared[unit][other] |= 1 << place;
            tables->shared[other][unit] |= 1 << tables->units_of[cell].place[each];
        }
        for (int plane = 0; plane < tables->size; plane++)
            tables->places[rule_for(tables, unit, plane)][place] = tables->area * plane + cell;
    }
    return true;
}

static inline void add_rival(Tables *tables, int candidate, int rival) {
    put(tables->rival_boards + candidate * tables->board_width, rival);
    tables->rival_marks[candidate].at[tables->cell_of[rival]] |= 1 << tables->plane_of[rival];
}

static bool add_ties(Tables *tables, const uint32_t *ties, size_t length) {
    size_t size = tables->size, area = tables->area;
    for (const uint32_t *end = ties + length, *cell; ties < end; ties = cell) {
        if ((size_t)(end - ties) < 1 + size + ties[0] || ties[0] % 2) return false;
        for (cell = ties + 1 + size; cell < ties + 1 + size + ties[0]; cell += 2) {
            if (cell[0] >= area || cell[1] >= area) return false;
            for (size_t plane = 0; plane < size; plane++) {
                EACH_BIT(clashing, ties[1 + plane] >> 1 & ((1u << size) - 1)) {
                    add_rival(tables, area * plane + cell[0], area * clashing + cell[1]);
                    add_rival(tables, area * clashing + cell[1], area * plane + cell[0]);
                }
            }
        }
    }
    return true;
}

// NULL if the units do not fit the limits, or memory runs out.
Engine *new_engine(int size, int cell_reason, int units, const uint16_t *unit_table,
                   const uint32_t *ties, size_t tie_length) {
    Engine *engine =
        units <= MAX_UNITS && cell_reason < MAX_REASONS ? calloc(1, sizeof *engine) : NULL;
    if (!engine) return NULL;
    Tables *tables = &engine->tables;
    int area = size * size, candidates = size * area, width = width_for(candidates);
    tables->size = size;
    tables->area = area;
    tables->candidates = candidates;
    tables->board_width = width;
    tables->units = units;
    tables->rules = area + size * units;
    tables->cell_reason = cell_reason;
    tables->reasons = cell_reason + 1;
    tables->rival_boards = calloc(candidates * width, sizeof(Word));
    tables->rival_marks = calloc(candidates, sizeof(Marks));
    engine->rival_sets = malloc(candidates * width * sizeof(Word));
    engine->moment = 1;
    for (int candidate = 0; candidate < candidates; candidate++) {
        tables->cell_of[candidate] = candidate % area;
        tables->plane_of[candidate] = candidate / area;
        tables->places[candidate % area][candidate / area] = candidate;
    }
    bool fits = tables->rival_boards && tables->rival_marks && engine->rival_sets;
    for (int unit = 0; fits && unit < units; unit++, unit_table += size + 1)
        fits = add_unit(tables, unit, unit_table[0], unit_table + 1);
    if (!fits || !add_ties(tables, ties, tie_length)) {
        free_engine(engine);
        return NULL;
    }
    for (int rule = 0; rule < tables->rules; rule++) {
        const uint16_t *places = tables->places[rule];
        for (int one = 0; one < size; one++)
            for (int other = 0; other < size; other++)
                if (one != other) add_rival(tables, places[one], places[other]);
    }
    return engine;
}

void free_engine(Engine *engine) {
    clear_scratch(engine);
    free(engine->scratch);
    for (int search = 0; search < engine->search_count; search++)
        free(engine->searches[search].table);
    free(engine->matches);
    free(engine->rival_sets);
    free(engine->tables.rival_marks);
    free(engine->tables.rival_boards);
    free(engine);
}

void *reserve(Engine *engine, size_t count, size_t size) {
    size_t words = (count * size + sizeof(Word) - 1) / sizeof(Word);
#ifdef __SANITIZE_ADDRESS__
    // A block for each request lets the sanitizer see its end.
    size_t room = words;
#else
    size_t room = words > SMALLEST_BLOCK / sizeof(Word) ? words : SMALLEST_BLOCK / sizeof(Word);
#endif
    Block *block = engine->scratch;
    if (!block || block->used + words > block->room) {
        if (!(block = malloc(sizeof *block + room * sizeof(Word))))
            longjmp(engine->out_of_memory, 1);
        *block = (Block){.older = engine->scratch, .room = room};
        engine->scratch = block;
    }
    block->used += words;
    return block->words + block->used - words;
}

void *take(Engine *engine, size_t count, size_t size) {
    return memset(reserve(engine, count, size), 0, count * size);
}

// The first block stays, and is enough for most searches.
void clear_scratch(Engine *engine) {
    while (engine->scratch && engine->scratch->older) {
        Block *older = engine->scratch->older;
        free(engine->scratch);
        engine->scratch = older;
    }
    if (engine->scratch) engine->scratch->used = 0;
}
