// Rounds of forced fills, under all suppositions at once.
#include "engine.h"

// Sets of suppositions are `width` words long. The rest is by the index of a candidate.
typedef struct {
    int width, rule_count;
    const uint16_t *rules;
    bool net;
    // Under which suppositions each candidate is still possible.
    Word *alive;
} Forcing;

// Gathers the suppositions that empty a rule, to the end or only until there are some.
// Gives the number of rounds.
static int force(Engine *engine, const Forcing *forcing, const Word *supposed, bool to_the_end,
                 Word *dead) {
    int width = forcing->width;
    Word *alive = forcing->alive, *observed = take(engine, engine->width, sizeof(Word));
    Word *known = take(engine, engine->count * width, sizeof(Word));
    Word *forced = take(engine, engine->count * width, sizeof(Word));
    int *options = take(engine, forcing->rule_count * (MAX_SIZE + 1), sizeof(int)), *end = options;
    // Each rule is its number of candidates, and then where their suppositions start.
    for (int each = 0; each < forcing->rule_count; each++) {
        int rule = forcing->rules[each];
        *end++ = count_of(engine->left[rule]);
        EACH_BIT(place, engine->left[rule]) {
            put(observed, index_at(engine, rule, place));
            *end++ = index_at(engine, rule, place) * width;
        }
    }
    EACH_WORD(w, width) dead[w] = 0;
    for (int round = 0;; round++) {
        for (const int *rule = options; rule < end; rule += *rule + 1) {
            EACH_WORD(w, width) {
                Word once = 0, twice = 0;
                for (int nth = 1; nth <= *rule; nth++) {
                    twice |= once & alive[rule[nth] + w];
                    once |= alive[rule[nth] + w];
                }
                dead[w] |= supposed[w] & ~once;
                if (!forcing->net && *rule != 2) continue;
                for (int nth = 1; nth <= *rule; nth++)
                    forced[rule[nth] + w] |= alive[rule[nth] + w] & ~twice;
            }
        }
        if (!to_the_end && !is_empty(dead, width)) return round;
        bool progress = false;
        EACH_MEMBER(index, observed, engine->width) {
            Word under[MAX_WIDTH], rivals[MAX_WIDTH], any = 0;
            EACH_WORD(w, width) {
                any |= under[w] = forced[index * width + w] & ~(known[index * width + w] | dead[w]);
                known[index * width + w] |= under[w];
            }
            if (!any) continue;
            progress = true;
            EACH_WORD(w, engine->width) rivals[w] = rivals_of(engine, index)[w] & observed[w];
            EACH_MEMBER(rival, rivals, engine->width)
                EACH_WORD(w, width) alive[rival * width + w] &= ~under[w];
        }
        if (!progress) return round;
    }
}

// With a `size` of 1 any rule passes a fill on, and with 0 only a rule of two candidates.
void shallowest_forcing(Engine *engine, Search *search) {
    index_candidates(engine);
    int width = engine->width, count = 0;
    uint16_t rules[MAX_RULES];
    for (int rule = 0; rule < engine->tables.rules; rule++)
        if (engine->left[rule]) rules[count++] = rule;
    Word *alive = take(engine, engine->count * width, sizeof(Word)), dead[MAX_WIDTH];
    const Word *supposed = suspect_set(engine);
    EACH_MEMBER(index, engine->live, width)
        EACH_WORD(w, width) alive[index * width + w] = supposed[w] & ~rivals_of(engine, index)[w];
    Forcing forcing = {width, count, rules, search->size, alive};
    search->depth = force(engine, &forcing, supposed, false, dead);
    strike_set(engine, search, dead);
}

// Here the suppositions are a board, as candidates that are gone count too.
void refuted_by(Engine *engine, const uint16_t *rules, int count, Word *board) {
    index_candidates(engine);
    const Tables *tables = &engine->tables;
    int width = tables->board_width;
    Word *alive = take(engine, engine->count * width, sizeof(Word)), all[MAX_WIDTH];
    EACH_WORD(w, width) all[w] = ~(Word)0;
    all[width - 1] >>= 64 * width - tables->candidates;
    for (int each = 0; each < count; each++) {
        EACH_BIT(place, engine->left[rules[each]]) {
            const Word *rivals = tables->rival_boards + tables->places[rules[each]][place] * width;
            Word *own = alive + index_at(engine, rules[each], place) * width;
            EACH_WORD(w, width) own[w] = all[w] & ~rivals[w];
        }
    }
    force(engine, &(Forcing){width, count, rules, true, alive}, all, true, board);
}
