// Pairs of almost locked sets: n cells of a unit with n + 1 digits.
//
// A match is a pair that has targets: for each set, its unit and the Mask of its cells there.
#include "engine.h"

typedef struct Set {
    struct Set *next;
    int unit;
    Mask places, digits;
    // Its candidates, and the candidates that see all of their digit in it.
    Word *own, *against;
} Set;

typedef struct {
    Engine *engine;
    int smallest, largest, count;
    Set *first, **end;
    // For each cell: its candidates, and all but those that fail to see their digit in it.
    Word *own, *seeing;
} Sets;

static Sets no_sets(Engine *engine) {
    index_candidates(engine);
    int width = engine->width, area = engine->tables.area;
    Sets sets = {engine, .own = take(engine, area * width, sizeof(Word)),
                 .seeing = take(engine, area * width, sizeof(Word))};
    for (int cell = 0; cell < area; cell++) {
        Word *seeing = sets.seeing + cell * width;
        EACH_WORD(w, width) seeing[w] = engine->live[w];
        EACH_BIT(plane, engine->left[cell]) {
            int index = index_at(engine, cell, plane);
            put(sets.own + cell * width, index);
            EACH_WORD(w, width)
                seeing[w] &= rivals_of(engine, index)[w] | ~engine->planes[plane][w];
        }
    }
    return sets;
}

static void add_set(Sets *sets, int unit, Mask places, Mask digits) {
    Engine *engine = sets->engine;
    const Tables *tables = &engine->tables;
    int width = engine->width, cell = tables->cells[unit][lowest_of(places)];
    // An earlier unit may hold the same cells.
    for (const uint8_t *other = tables->units_of[cell].unit; *other != unit; other++)
        if (!(places & ~tables->shared[unit][*other])) return;
    Word against[MAX_WIDTH];
    EACH_WORD(w, width) against[w] = 0;
    EACH_BIT(plane, digits)
        EACH_WORD(w, width) against[w] |= engine->planes[plane][w];
    EACH_BIT(place, places)
        EACH_WORD(w, width) against[w] &= sets->seeing[tables->cells[unit][place] * width + w];
    // A set takes part only if two of its digits are each seen whole.
    int first = 0, last = width - 1;
    while (first < width && !against[first]) first++;
    if (first == width) return;
    while (!against[last]) last--;
    if (tables->plane_of[engine->candidate_at[64 * first + __builtin_ctzll(against[first])]] ==
        tables->plane_of[engine->candidate_at[64 * last + 63 - __builtin_clzll(against[last])]])
        return;
    Set *set = *sets->end = reserve(engine, 1, sizeof(Set) + 2 * width * sizeof(Word));
    *set = (Set){NULL, unit, places, digits, (Word *)(set + 1), (Word *)(set + 1) + width};
    EACH_WORD(w, width) {
        set->against[w] = against[w];
        set->own[w] = 0;
    }
    EACH_BIT(place, places)
        EACH_WORD(w, width) set->own[w] |= sets->own[tables->cells[unit][place] * width + w];
    sets->end = &set->next;
    sets->count++;
}

// Adds cells from those offered, so that the sets come by rising Mask.
static void grow(Sets *sets, int unit, Mask offered, Mask places, int size, Mask digits) {
    const Engine *engine = sets->engine;
    const uint8_t *cells = engine->tables.cells[unit];
    Mask fitting = 0;
    EACH_BIT(place, offered)
        fitting |= (count_of(digits | engine->left[cells[place]]) <= sets->largest + 1) << place;
    EACH_BIT(place, fitting) {
        Mask wider = digits | engine->left[cells[place]], earlier = fitting & ((1 << place) - 1);
        if (size + 1 >= sets->smallest && count_of(wider) == size + 2)
            add_set(sets, unit, places | 1 << place, wider);
        if (size + 1 < sets->largest && earlier && size + 2 + count_of(earlier) >= count_of(wider))
            grow(sets, unit, earlier, places | 1 << place, size + 1, wider);
    }
}

static Set *find_sets(Sets *sets, int smallest, int largest) {
    const Tables *tables = &sets->engine->tables;
    sets->smallest = smallest;
    sets->largest = largest;
    sets->count = 0;
    *(sets->end = &sets->first) = NULL;
    for (int unit = 0; unit < tables->units; unit++) {
        Mask blank = 0;
        for (int place = 0; place < tables->size; place++)
            blank |= !!sets->engine->left[tables->cells[unit][place]] << place;
        grow(sets, unit, blank, 0, 0, 0);
    }
    return sets->first;
}

static void deduce(Engine *engine, Search *search, const Set *first, const Set *second) {
    int width = engine->width;
    Mask links = 0;
    EACH_BIT(plane, first->digits & second->digits) {
        Word unseen = 0;
        EACH_WORD(w, width)
            unseen |= second->own[w] & ~first->against[w] & engine->planes[plane][w];
        links |= !unseen << plane;
    }
    if (!links) return;
    Word targets[MAX_WIDTH];
    EACH_WORD(w, width) {
        Word linking = 0, both = first->against[w] & second->against[w];
        EACH_BIT(plane, links) linking |= engine->planes[plane][w];
        Word either = first->against[w] | second->against[w];
        targets[w] = links & (links - 1) ? both | (either & ~linking) : both & ~linking;
    }
    if (is_empty(targets, width)) return;
    strike_set(engine, search, targets);
    report(engine, (int[]){first->unit, first->places, second->unit, second->places}, 4);
}

// One set is a cell, and the other has `size` cells.
void cell_and_set(Engine *engine, Search *search) {
    const Tables *tables = &engine->tables;
    Sets sets = no_sets(engine);
    int width = engine->width;
    const Set *set_at[MAX_AREA];
    Word *paired = take(engine, width, sizeof(Word)), linked[MAX_WIDTH];
    for (const Set *set = find_sets(&sets, 1, 1); set; set = set->next) {
        set_at[tables->cells[set->unit][lowest_of(set->places)]] = set;
        EACH_WORD(w, width) paired[w] |= set->own[w];
    }
    for (const Set *set = find_sets(&sets, search->size, search->size); set; set = set->next) {
        EACH_WORD(w, width) linked[w] = set->against[w] & paired[w];
        EACH_MEMBER(index, linked, width) {
            const Set *cell = set_at[tables->cell_of[engine->candidate_at[index]]];
            if (!(cell->digits & ~set->digits)) deduce(engine, search, set, cell);
        }
    }
}

// Each set has up to `size` cells.
void two_sets(Engine *engine, Search *search) {
    Sets sets = no_sets(engine);
    const Set *set = find_sets(&sets, 1, search->size);
    int width = engine->width, across = width_for(sets.count);
    const Set **numbered = take(engine, sets.count, sizeof *numbered);
    // For each candidate, the sets so far in which it sees all of its digit.
    Word *seen = take(engine, (size_t)engine->count * across, sizeof(Word));
    Word *promising = take(engine, across, sizeof(Word));
    for (int number = 0; set; set = set->next, number++) {
        // By rising plane: the set's candidates in the planes where any see them all, and those.
        const Word *own[MAX_AREA], *seers[MAX_CANDIDATES];
        int own_ends[MAX_SIZE], seer_ends[MAX_SIZE], planes = 0, owns = 0, seer_count = 0;
        EACH_BIT(plane, set->digits) {
            Word part[MAX_WIDTH];
            EACH_WORD(w, width) part[w] = set->against[w] & engine->planes[plane][w];
            if (is_empty(part, width)) continue;
            EACH_MEMBER(index, part, width) seers[seer_count++] = seen + index * across;
            EACH_WORD(w, width) part[w] = set->own[w] & engine->planes[plane][w];
            EACH_MEMBER(index, part, width) own[owns++] = seen + index * across;
            own_ends[planes] = owns;
            seer_ends[planes++] = seer_count;
        }
        // The sets that are linked to this one by a digit, and linked or sharing by another.
        EACH_WORD(w, width_for(number)) {
            Word any_link = 0, any_share = promising[w] = 0;
            for (int plane = 0, each_own = 0, seer = 0; plane < planes; plane++) {
                Word linked = ~(Word)0, sharing = 0;
                while (each_own < own_ends[plane]) linked &= own[each_own++][w];
                while (seer < seer_ends[plane]) sharing |= seers[seer++][w];
                promising[w] |= (linked & (any_link | any_share)) | (sharing & any_link);
                any_link |= linked;
                any_share |= sharing;
            }
        }
        EACH_MEMBER(other, promising, width_for(number))
            deduce(engine, search, set, numbered[other]);
        numbered[number] = set;
        EACH_MEMBER(index, set->against, width) put(seen + index * across, number);
    }
}
