// The shortest chains of strong links, for all suppositions at once.
//
// The table lists the segments of each unit, as Masks of its places, in rows of equal length.
// A match is a chain: for each link, its rule and its number among the links of that rule.
#include "engine.h"

typedef struct {
    uint16_t rule, nth;
    Mask start;
    // The next link whose start has the same last candidate, or -1.
    int sibling;
    int follower_count, *followers;
} Link;

// For each link, the suppositions that first make its end true after so many links.
typedef struct Layer {
    const struct Layer *before;
    int count, *links;
    Word *supposed;
} Layer;

// Link `i ^ 1` is the reverse of link `i`.
typedef struct {
    Engine *engine;
    Search *search;
    int count, width, segments;
    Link *links;
    // For each link, the candidates that would strike the whole of its end.
    Word *against;
} Graph;

// Rules with the same candidates left make one link. It stands where the first of them does, and
// bears the name of the last. Gives -1 for all but the first.
static int namesake(const Engine *engine, int rule) {
    const Tables *tables = &engine->tables;
    if (rule < tables->area) return rule;
    Mask places = engine->left[rule];
    int candidate = tables->places[rule][lowest_of(places)], cell = tables->cell_of[candidate];
    int unit = (rule - tables->area) / tables->size, last = rule;
    for (int nth = 0; nth < tables->units_of[cell].count; nth++) {
        int other = tables->units_of[cell].unit[nth];
        int twin = rule_for(tables, other, tables->plane_of[candidate]);
        if ((places & ~tables->shared[unit][other]) |
            (engine->left[twin] & ~tables->shared[other][unit]))
            continue;
        if (twin < rule) return -1;
        last = twin;
    }
    return last;
}

static void add_pair(Graph *graph, int rule, int nth, Mask node) {
    Mask rest = graph->engine->left[rule] ^ node;
    graph->links[graph->count++] = (Link){.rule = rule, .nth = nth, .start = node};
    graph->links[graph->count++] = (Link){.rule = rule, .nth = nth + 1, .start = rest};
}

// Each way to part the places into two segments, by rising Mask of the lesser part.
static void add_grouped(Graph *graph, int rule) {
    const Tables *tables = &graph->engine->tables;
    const Mask *segments =
        graph->search->table + (rule - tables->area) / tables->size * graph->segments;
    Mask places = graph->engine->left[rule], nodes[MAX_SEGMENTS];
    int count = 0;
    for (int one = 0; one < graph->segments; one++) {
        Mask node = places & segments[one], rest = places ^ node;
        if (!node || !rest) continue;
        bool fits = false;
        for (int other = 0; other < graph->segments; other++) fits |= !(rest & ~segments[other]);
        if (fits) nodes[count++] = node < rest ? node : rest;
    }
    for (int nth = 0, last = 0;; nth += 2) {
        int least = places;
        for (int each = 0; each < count; each++)
            if (nodes[each] > last && nodes[each] < least) least = nodes[each];
        if (least == places) return;
        add_pair(graph, rule, nth, last = least);
    }
}

static void add_links(Graph *graph, int rule) {
    const Engine *engine = graph->engine;
    int options = count_of(engine->left[rule]);
    bool grouped = graph->search->size & GROUPED && rule >= engine->tables.area;
    if (!(options == 2 || (grouped && options > 2)) || (rule = namesake(engine, rule)) < 0) return;
    if (options == 2) add_pair(graph, rule, 0, engine->left[rule] & -engine->left[rule]);
    else add_grouped(graph, rule);
}

static void find_links(Graph *graph) {
    Engine *engine = graph->engine;
    const Tables *tables = &engine->tables;
    int family = graph->search->size & (OF_CELLS | OF_UNITS), width = graph->width, open = 0;
    for (int rule = 0; rule < tables->rules; rule++) open += engine->left[rule] != 0;
    graph->links = reserve(engine, 2 * open * (graph->segments + 1), sizeof(Link));
    if (family == OF_UNITS) {
        for (int plane = 0; plane < tables->size; plane++) {
            if (engine->plane_moments[plane] <= graph->search->barren_moments[plane]) continue;
            for (int unit = 0; unit < tables->units; unit++)
                add_links(graph, rule_for(tables, unit, plane));
        }
    } else {
        int rules = family == OF_CELLS ? tables->area : tables->rules;
        for (int rule = 0; rule < rules; rule++) add_links(graph, rule);
    }
    graph->against = reserve(engine, graph->count * width, sizeof(Word));
    for (int link = 0; link < graph->count; link++) {
        int rule = graph->links[link].rule;
        Word *against = graph->against + link * width;
        common_rivals(engine, rule, graph->links[link ^ 1].start, against);
        if (family != OF_UNITS) continue;
        const Word *plane = engine->planes[tables->plane_of[tables->places[rule][0]]];
        EACH_WORD(w, width) against[w] &= plane[w];
    }
}

// A link follows another if its whole start is struck once the other's end holds.
static void find_followers(Graph *graph) {
    Engine *engine = graph->engine;
    Link *links = graph->links;
    int width = graph->width, *first_at = take(engine, engine->count, sizeof(int));
    int *found = take(engine, graph->count, sizeof(int));
    Word *heads = take(engine, width, sizeof(Word)), met[MAX_WIDTH];
    for (int link = graph->count - 1; link >= 0; link--) {
        int head = index_at(engine, links[link].rule, highest_of(links[link].start));
        links[link].sibling = has(heads, head) ? first_at[head] : -1;
        first_at[head] = link;
        put(heads, head);
    }
    for (int link = 0; link < graph->count; link++) {
        const Word *against = graph->against + link * width;
        int count = 0;
        EACH_WORD(w, width) met[w] = against[w] & heads[w];
        EACH_MEMBER(head, met, width) {
            for (int next = first_at[head]; next >= 0; next = links[next].sibling) {
                bool struck = true;
                if (links[next].start & (links[next].start - 1)) {
                    EACH_BIT(place, links[next].start)
                        struck &= has(against, index_at(engine, links[next].rule, place));
                }
                found[count] = next;
                count += struck;
            }
        }
        links[link].follower_count = count;
        links[link].followers = reserve(engine, count, sizeof(int));
        while (count--) links[link].followers[count] = found[count];
    }
}

static Layer *new_layer(Graph *graph, const Layer *before) {
    Layer *layer = take(graph->engine, 1, sizeof *layer);
    layer->before = before;
    layer->links = reserve(graph->engine, graph->count + 1, sizeof(int));
    layer->supposed = take(graph->engine, graph->count * graph->width, sizeof(Word));
    return layer;
}

static Layer *next_layer(Graph *graph, const Layer *layer, Word *reached) {
    Layer *next = new_layer(graph, layer);
    bool *listed = take(graph->engine, graph->count, sizeof(bool));
    int width = graph->width, arrivals = 0;
    for (int each = 0; each < layer->count; each++) {
        const Link *link = &graph->links[layer->links[each]];
        const Word *supposed = layer->supposed + layer->links[each] * width;
        for (int nth = 0; nth < link->follower_count; nth++) {
            int follower = next->links[arrivals] = link->followers[nth];
            arrivals += !listed[follower];
            listed[follower] = true;
            EACH_WORD(w, width) next->supposed[follower * width + w] |= supposed[w];
        }
    }
    for (int each = 0; each < arrivals; each++) {
        int link = next->links[next->count] = next->links[each];
        Word *supposed = next->supposed + link * width, *known = reached + link * width, new = 0;
        EACH_WORD(w, width) {
            new |= supposed[w] &= ~known[w];
            known[w] |= supposed[w];
        }
        next->count += new != 0;
    }
    return next;
}

// Report chains that end in this link, until each of the refuted candidates has one.
static void report_chains(Graph *graph, const Layer *layer, int last, Word *refuted) {
    int length = graph->search->depth, width = graph->width;
    int *chain = take(graph->engine, 2 * length, sizeof(int));
    EACH_MEMBER(target, refuted, width) {
        if (!has(refuted, target)) continue;
        int link = last, nth = length;
        for (const Layer *earlier = layer->before;; earlier = earlier->before) {
            chain[2 * --nth] = graph->links[link].rule;
            chain[2 * nth + 1] = graph->links[link].nth;
            if (!earlier) break;
            // Whatever follows a link's reverse, reversed, precedes the link.
            const int *follower = graph->links[link ^ 1].followers;
            while (!has(earlier->supposed + (*follower ^ 1) * width, target)) follower++;
            link = *follower ^ 1;
        }
        EACH_WORD(w, width) refuted[w] &= ~graph->against[(link ^ 1) * width + w];
        report(graph->engine, chain, 2 * length);
    }
}

// Where the search has died out in a plane, it has no chain of one digit until it changes.
static void note_barren_planes(Graph *graph, const Layer *last) {
    const Tables *tables = &graph->engine->tables;
    Mask barren = (1 << tables->size) - 1;
    for (int each = 0; each < last->count; each++)
        barren &= ~(1 << tables->plane_of[tables->places[graph->links[last->links[each]].rule][0]]);
    EACH_BIT(plane, barren) graph->search->barren_moments[plane] = graph->engine->moment;
}

void shortest_chains(Engine *engine, Search *search) {
    index_candidates(engine);
    int width = engine->width;
    Graph graph = {engine, search, .width = width,
                   .segments = search->table_length / engine->tables.units};
    find_links(&graph);
    find_followers(&graph);

    const Word *suspects = suspect_set(engine);
    Word *reached = take(engine, graph.count * width, sizeof(Word)), refuted[MAX_WIDTH];
    Layer *layer = new_layer(&graph, NULL);
    for (int link = 0; link < graph.count; link++) {
        Word *supposed = layer->supposed + link * width;
        const Word *against_start = graph.against + (link ^ 1) * width;
        EACH_WORD(w, width)
            reached[link * width + w] = supposed[w] = against_start[w] & suspects[w];
        if (!is_empty(supposed, width)) layer->links[layer->count++] = link;
    }
    for (search->depth = 1; layer->count; search->depth++) {
        for (int each = 0; each < layer->count; each++) {
            int link = layer->links[each];
            const Word *supposed = layer->supposed + link * width;
            EACH_WORD(w, width) refuted[w] = supposed[w] & graph.against[link * width + w];
            if (is_empty(refuted, width)) continue;
            strike_set(engine, search, refuted);
            if (engine->listening) report_chains(&graph, layer, link, refuted);
        }
        if (search->found) break;
        layer = next_layer(&graph, layer, reached);
    }
    if (!engine->suspects) note_barren_planes(&graph, layer);
}
