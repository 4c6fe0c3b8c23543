// What one rule strikes by itself.
#include "engine.h"

// The table lists units. Where a digit's places in one lie in a second unit, the rest of that goes.
void confined(Engine *engine, Search *search) {
    const Tables *tables = &engine->tables;
    for (int entry = 0; entry < search->table_length; entry++) {
        int unit = search->table[entry];
        for (int plane = 0; plane < tables->size; plane++) {
            Mask places = engine->left[rule_for(tables, unit, plane)];
            if (!places) continue;
            int cell = tables->cells[unit][lowest_of(places)];
            for (int nth = 0; nth < tables->units_of[cell].count; nth++) {
                int other = tables->units_of[cell].unit[nth], rule = rule_for(tables, other, plane);
                Mask beyond = engine->left[rule] & ~tables->shared[other][unit];
                if (!(places & ~tables->shared[unit][other]) & (beyond != 0))
                    strike_places(engine, search, rule, beyond);
            }
        }
    }
}

void common_rival(Engine *engine, Search *search) {
    index_candidates(engine);
    Word rivals[MAX_WIDTH];
    for (int rule = 0; rule < engine->tables.rules; rule++) {
        if (!engine->left[rule]) continue;
        common_rivals(engine, rule, engine->left[rule], rivals);
        strike_set(engine, search, rivals);
    }
}
