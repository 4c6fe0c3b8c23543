// The undecided candidates, in the forms in which the searches read them.
#include <string.h>

#include "engine.h"

void look_at(Engine *engine, const Marks *undecided) {
    const Tables *tables = &engine->tables;
    for (int cell = 0; cell < tables->area; cell++) {
        Mask changed = engine->undecided.at[cell] ^ undecided->at[cell];
        if (!changed) continue;
        engine->moment++;
        engine->left[cell] = engine->undecided.at[cell] = undecided->at[cell];
        EACH_BIT(plane, changed) {
            engine->plane_moments[plane] = engine->moment;
            for (int nth = 0; nth < tables->units_of[cell].count; nth++) {
                int rule = rule_for(tables, tables->units_of[cell].unit[nth], plane);
                engine->left[rule] ^= 1 << tables->units_of[cell].place[nth];
            }
        }
    }
}

static void renumber(Engine *engine) {
    const Tables *tables = &engine->tables;
    Word board[MAX_WIDTH], rivals[MAX_WIDTH];
    engine->indexed = engine->undecided;
    board_from(tables, &engine->indexed, board);
    memset(engine->planes, 0, tables->size * sizeof *engine->planes);
    int count = 0;
    EACH_MEMBER(candidate, board, tables->board_width) {
        put(engine->planes[tables->plane_of[candidate]], count);
        engine->index_of[candidate] = count;
        engine->candidate_at[count++] = candidate;
    }
    int width = engine->width = width_for(engine->count = count);
    memset(engine->rival_sets, 0, count * width * sizeof(Word));
    for (int index = 0; index < count; index++) {
        const Word *all = tables->rival_boards + engine->candidate_at[index] * tables->board_width;
        EACH_WORD(w, tables->board_width) rivals[w] = all[w] & board[w];
        EACH_MEMBER(rival, rivals, tables->board_width)
            put(engine->rival_sets + index * width, engine->index_of[rival]);
    }
}

// The indexes stand until a candidate comes back, or until new ones would save a word.
void index_candidates(Engine *engine) {
    if (engine->indexed_moment == engine->moment) return;
    engine->indexed_moment = engine->moment;
    const Tables *tables = &engine->tables;
    int count = 0, new = 0;
    for (int cell = 0; cell < tables->area; cell++) {
        count += count_of(engine->left[cell]);
        new |= engine->left[cell] & ~engine->indexed.at[cell];
    }
    if (new || width_for(count) < engine->width) renumber(engine);
    EACH_WORD(w, engine->width) engine->live[w] = 0;
    for (int index = 0; index < engine->count; index++) {
        Word is_live = marked(tables, &engine->undecided, engine->candidate_at[index]);
        engine->live[index / 64] |= is_live << index % 64;
    }
}

void common_rivals(const Engine *engine, int rule, Mask places, Word *rivals) {
    const Word *so_far = engine->live;
    EACH_BIT(place, places) {
        const Word *own = rivals_of(engine, index_at(engine, rule, place));
        EACH_WORD(w, engine->width) rivals[w] = so_far[w] & own[w];
        so_far = rivals;
    }
}

const Word *suspect_set(Engine *engine) {
    if (!engine->suspects) return engine->live;
    Word *suspects = take(engine, engine->width, sizeof(Word));
    EACH_MEMBER(index, engine->live, engine->width)
        if (has(engine->suspects, engine->candidate_at[index])) put(suspects, index);
    return suspects;
}
