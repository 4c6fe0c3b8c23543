// A layered automaton, which reads the digit of each cell in turn.
#include <string.h>

#include "propagator.h"

typedef struct {
    Digits digits;
    // Counted from the first node of the next layer.
    int32_t end;
} Edge;

// The first node of each layer, the first edge of each node, and the edges. Either list of firsts
// ends with the total. The node after all the others is where every path ends.
typedef struct {
    const int32_t *nodes, *firsts;
    const Edge *edges;
    int goal;
} Automaton;

static Automaton automaton_of(const Relation *relation) {
    const int32_t *nodes = relation->values, *firsts = nodes + relation->length + 1;
    int goal = nodes[relation->length];
    return (Automaton){nodes, firsts, (const Edge *)(firsts + goal + 1), goal};
}

enum { REACHED = 1, LEADS_ON = 2 };

bool narrow_automaton(Search *search, const Relation *relation, Digits *grid) {
    Automaton own = automaton_of(relation);
    uint8_t *marks = memset(search->marks, 0, own.goal + 1);
    // The nodes that the digits reach, layer after layer, and where each layer starts among them.
    int32_t *reached = search->reached, starts[MOST_CELLS + 2], count = 1;
    reached[0] = starts[0] = 0;
    for (int i = 0; i < relation->length; i++) {
        Digits digits = grid[relation->cells[i]];
        starts[i + 1] = count;
        for (int at = starts[i]; at < starts[i + 1]; at++) {
            for (int e = own.firsts[reached[at]]; e < own.firsts[reached[at] + 1]; e++) {
                int end = own.nodes[i + 1] + own.edges[e].end;
                bool is_new = !!(own.edges[e].digits & digits) & !marks[end];
                marks[end] |= is_new, reached[count] = end, count += is_new;
            }
        }
    }
    search->work += 10 * count;
    if (!marks[own.goal]) return false;
    marks[own.goal] = LEADS_ON;
    for (int i = relation->length - 1; i >= 0; i--) {
        Digits digits = grid[relation->cells[i]], found = 0;
        for (int at = starts[i]; at < starts[i + 1]; at++) {
            Digits used = 0;
            for (int e = own.firsts[reached[at]]; e < own.firsts[reached[at] + 1]; e++)
                used |= marks[own.nodes[i + 1] + own.edges[e].end] == LEADS_ON ? own.edges[e].digits
                                                                               : 0;
            marks[reached[at]] = used & digits ? LEADS_ON : REACHED;
            found |= used;
        }
        grid[relation->cells[i]] &= found;
    }
    return true;
}

// A digit can come back unless it joins a node that is reached to one that leads on to the goal.
void widen_automaton(Search *search, const Relation *relation, Digits *options,
                     const Digits *wanted) {
    Automaton own = automaton_of(relation);
    uint8_t *marks = memset(search->marks, 0, own.goal);
    marks[own.goal] = LEADS_ON;
    for (int i = relation->length - 1; i >= 0; i--) {
        for (int node = own.nodes[i]; node < own.nodes[i + 1]; node++) {
            Digits used = 0;
            for (int e = own.firsts[node]; e < own.firsts[node + 1]; e++)
                used |= marks[own.nodes[i + 1] + own.edges[e].end] ? own.edges[e].digits : 0;
            marks[node] = used & options[i] ? LEADS_ON : 0;
        }
    }
    search->work += relation->count;
    if (marks[0]) return;
    marks[0] = REACHED;
    for (int i = 0; i < relation->length; i++) {
        uint8_t *next = marks + own.nodes[i + 1];
        Digits harmful = 0;
        for (int node = own.nodes[i]; node < own.nodes[i + 1]; node++)
            for (int e = own.firsts[node]; marks[node] == REACHED && e < own.firsts[node + 1]; e++)
                harmful |= next[own.edges[e].end] == LEADS_ON ? own.edges[e].digits : 0;
        options[i] |= wanted[i] & ~harmful;
        for (int node = own.nodes[i]; node < own.nodes[i + 1]; node++)
            for (int e = own.firsts[node]; marks[node] == REACHED && e < own.firsts[node + 1]; e++)
                if (own.edges[e].digits & options[i]) next[own.edges[e].end] = REACHED;
    }
}
