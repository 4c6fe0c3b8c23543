// The rules by which one supposed candidate forces fills until a rule is empty.
#include "engine.h"

// A candidate that is forced, with the rules that lead to it, as a set, and their number.
typedef struct {
    int index, size;
    const Word *rules;
} Forced;

typedef struct {
    Engine *engine;
    int rule_width;
    // By index, the rules that lead to a candidate's being struck. By rule, the places still open.
    const Word **support;
    Mask left[MAX_RULES];
} Trace;

static Forced support_of(Trace *trace, int rule) {
    Word *rules = take(trace->engine, trace->rule_width, sizeof(Word));
    put(rules, rule);
    EACH_BIT(place, trace->engine->left[rule] & ~trace->left[rule]) {
        const Word *support = trace->support[index_at(trace->engine, rule, place)];
        EACH_WORD(w, trace->rule_width) rules[w] |= support[w];
    }
    int index =
        trace->left[rule] ? index_at(trace->engine, rule, lowest_of(trace->left[rule])) : -1;
    return (Forced){index, size_of(rules, trace->rule_width), rules};
}

static void make_fill(Trace *trace, Forced fill, Word *touched) {
    const Engine *engine = trace->engine;
    const Tables *tables = &engine->tables;
    EACH_MEMBER(rival, rivals_of(engine, fill.index), engine->width) {
        if (trace->support[rival] || !has(engine->live, rival)) continue;
        trace->support[rival] = fill.rules;
        int cell = tables->cell_of[engine->candidate_at[rival]];
        int plane = tables->plane_of[engine->candidate_at[rival]];
        trace->left[cell] &= ~(1 << plane);
        put(touched, cell);
        for (int nth = 0; nth < tables->units_of[cell].count; nth++) {
            int rule = rule_for(tables, tables->units_of[cell].unit[nth], plane);
            trace->left[rule] &= ~(1 << tables->units_of[cell].place[nth]);
            put(touched, rule);
        }
    }
}

// Stable, and the fills of one round are few.
static void sort_by_size(Forced *fills, int count) {
    for (int next = 1; next < count; next++) {
        Forced fill = fills[next];
        int at = next;
        for (; at && fills[at - 1].size > fill.size; at--) fills[at] = fills[at - 1];
        fills[at] = fill;
    }
}

// Reports the rules in the order in which they come into play, if the candidate is refuted.
void trace(Engine *engine, int candidate, bool net) {
    index_candidates(engine);
    int rules = engine->tables.rules, width = width_for(rules), count = 1, used = 0;
    Trace trace = {engine, width, take(engine, engine->count, sizeof(Word *)), {0}};
    for (int rule = 0; rule < rules; rule++) trace.left[rule] = engine->left[rule];
    int *order = take(engine, rules + 1, sizeof(int));
    Word *filled = take(engine, engine->width, sizeof(Word));
    Forced *fills = take(engine, engine->count, sizeof *fills);
    fills[0] = (Forced){engine->index_of[candidate], 0, take(engine, width, sizeof(Word))};
    while (count) {
        Word *touched = take(engine, width, sizeof(Word));
        sort_by_size(fills, count);
        for (int each = 0; each < count; each++) {
            put(filled, fills[each].index);
            make_fill(&trace, fills[each], touched);
        }
        Forced end = {0};
        int last = -1;
        EACH_MEMBER(rule, touched, width) {
            if (trace.left[rule]) continue;
            Forced emptied = support_of(&trace, rule);
            if (last < 0 || emptied.size < end.size) end = emptied, last = rule;
        }
        if (last >= 0) {
            int needed = 0;
            for (int each = 0; each < used; each++)
                if (order[each] != last && has(end.rules, order[each]))
                    order[needed++] = order[each];
            order[needed] = last;
            return report(engine, order, needed + 1);
        }
        count = 0;
        EACH_MEMBER(rule, touched, width) {
            if (count_of(trace.left[rule]) != 1 || !(net || count_of(engine->left[rule]) == 2) ||
                has(filled, index_at(engine, rule, lowest_of(trace.left[rule]))))
                continue;
            Forced fill = support_of(&trace, order[used++] = rule);
            int at = 0;
            while (at < count && fills[at].index != fill.index) at++;
            if (at == count) fills[count++] = fill;
            else if (fill.size <= fills[at].size) fills[at] = fill;
        }
    }
}
