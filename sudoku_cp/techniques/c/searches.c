// An engine's searches: setting them up, running them, and taking down what they find.
#include <stdlib.h>
#include <string.h>

#include "engine.h"

static bool lists_units(const Tables *tables, const Search *search) {
    for (int entry = 0; entry < search->table_length; entry++)
        if (search->table[entry] >= tables->units) return false;
    return true;
}

static bool lists_matrices(const Tables *tables, const Search *search) {
    for (int entry = 0; entry < search->table_length; entry++) {
        int number = search->table[entry];
        bool is_height = entry % (tables->size + 1) == 0;
        if (is_height ? !number || tables->size % number : number >= tables->rules) return false;
    }
    return search->table_length % (tables->size + 1) == 0;
}

static bool lists_segments(const Tables *tables, const Search *search) {
    return tables->units && search->table_length <= tables->units * MAX_SEGMENTS;
}

static const struct {
    const char *name;
    Primitive *run;
    bool (*suits)(const Tables *, const Search *);
} PRIMITIVES[] = {
    {"confined", confined, lists_units},
    {"common_rival", common_rival, NULL},
    {"locked_rows", locked_rows, lists_matrices},
    {"finned_rows", finned_rows, lists_matrices},
    {"shortest_chains", shortest_chains, lists_segments},
    {"cell_and_set", cell_and_set, NULL},
    {"two_sets", two_sets, NULL},
    {"shallowest_forcing", shallowest_forcing, NULL},
};

bool add_search(Engine *engine, const char *name, int size, const void *table, int length) {
    if (engine->search_count == MAX_SEARCHES || size < 0 || size > MAX_SIZE) return false;
    for (size_t each = 0; each < sizeof PRIMITIVES / sizeof *PRIMITIVES; each++) {
        if (strcmp(name, PRIMITIVES[each].name)) continue;
        uint16_t *copy = calloc(2 * length + 1, sizeof *copy);
        if (!copy) return false;
        Search search = {.run = PRIMITIVES[each].run,
                         .size = size,
                         .table_length = length,
                         .table = memcpy(copy, table, length * sizeof *copy),
                         .barren = copy + length};
        if (!PRIMITIVES[each].suits || PRIMITIVES[each].suits(&engine->tables, &search)) {
            engine->searches[engine->search_count++] = search;
            return true;
        }
        free(copy);
    }
    return false;
}

// An answer stands for as long as the candidates do, unless its matches are wanted.
void run_search(Engine *engine, Search *search) {
    if (search->moment == engine->moment && !engine->listening) return;
    if (search->found) search->targets = (Marks){0};
    search->moment = search->depth = search->found = 0;
    clear_scratch(engine);
    search->run(engine, search);
    if (!engine->suspects) search->moment = engine->moment;
}

static void strike(const Tables *tables, Search *search, int candidate) {
    search->targets.at[tables->cell_of[candidate]] |= 1 << tables->plane_of[candidate];
    search->found = true;
}

void strike_places(const Engine *engine, Search *search, int rule, Mask places) {
    EACH_BIT(place, places & engine->left[rule])
        strike(&engine->tables, search, engine->tables.places[rule][place]);
}

void strike_set(const Engine *engine, Search *search, const Word *set) {
    EACH_MEMBER(index, set, engine->width)
        strike(&engine->tables, search, engine->candidate_at[index]);
}

void report(Engine *engine, const int *numbers, int count) {
    if (!engine->listening) return;
    size_t needed = engine->match_length + count;
    if (needed > engine->match_room) {
        uint16_t *larger = realloc(engine->matches, 2 * needed * sizeof *larger);
        if (!larger) longjmp(engine->out_of_memory, 1);
        engine->matches = larger;
        engine->match_room = 2 * needed;
    }
    for (int each = 0; each < count; each++)
        engine->matches[engine->match_length++] = numbers[each];
}
