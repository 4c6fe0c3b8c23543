// From a contradiction to a clause: the losses that it rests on are replaced by their own reasons,
// latest first, until those since the last guess are all in one cell.
#include "propagator.h"

typedef struct {
    Search *search;
    // The grid before any guess, and before the last.
    const Digits *root, *earlier;
    // The lost digits that the contradiction rests on, and how many cells lost some at this level.
    Digits blamed[MOST_CELLS];
    int recent;
} Analysis;

// Supposes that the cell holds one of the digits, which the relation then cannot allow.
static int relation_reasons(const Analysis *analysis, const Relation *relation, int cell,
                            Digits digits, Literal *reasons) {
    Search *search = analysis->search;
    Digits options[MOST_CELLS], wanted[MOST_CELLS];
    for (int i = 0; i < relation->length; i++) {
        int other = relation->cells[i];
        bool is_ruled_out = cell >= 0 && is_single(digits) && are_apart(search, cell, other);
        Digits possible =
            other == cell ? digits : analysis->root[other] & ~(is_ruled_out ? digits : 0);
        options[i] = search->grid[other] & possible;
        wanted[i] = possible & ~options[i] & ~analysis->blamed[other];
    }
    widen(search, relation, options, wanted);
    for (int i = 0; i < relation->length; i++)
        reasons[i] = (Literal){wanted[i] & ~options[i], relation->cells[i]};
    return relation->length;
}

// Lists earlier losses that made the cell lose these digits, or with the cell -1, that contradict
// the cause. The grid must be as it was then.
static int reasons_for(const Analysis *analysis, Cause cause, int cell, Digits digits,
                       Literal *reasons) {
    int count = 0;
    if (cause.kind == BY_PEER) {
        reasons[count++] = (Literal){~digits, cause.detail};
    } else if (cause.kind == BY_TIE) {
        const Tie *tie = cause.source;
        reasons[count++] = (Literal){partners_of(tie->reverse, digits), cause.detail};
    } else if (cause.kind == BY_UNIT) {
        const Relation *unit = cause.source;
        bool is_confinement = cell >= 0 && digits == 1u << cause.detail;
        for (int i = 0; i < unit->length; i++) {
            int other = unit->cells[i];
            if (other != cell && !(is_confinement && are_apart(analysis->search, cell, other)))
                reasons[count++] = (Literal){1u << cause.detail, other};
        }
    } else if (cause.kind == BY_CLAUSE) {
        const Clause *clause = cause.source;
        for (int i = 0; i < clause->length; i++)
            if (clause->literals[i].cell != cell) reasons[count++] = clause->literals[i];
    } else {
        count = relation_reasons(analysis, cause.source, cell, digits, reasons);
    }
    analysis->search->work += 4 + 2 * count;
    return count;
}

static void blame(Analysis *analysis, int number, Digits digits) {
    Digits *blamed = &analysis->blamed[number], earlier = analysis->earlier[number];
    if (!(digits &= analysis->root[number] & ~*blamed)) return;
    analysis->recent += !(*blamed & earlier) && digits & earlier;
    Cell *cell = &analysis->search->cells[number];
    float step = analysis->search->blame_step;
    if (!*blamed) cell->blame += step;
    *blamed |= digits;
    // Where most digits are lost, it is the few others that matter.
    Digits rest = analysis->root[number] & ~digits;
    if (count_of(rest) <= count_of(digits)) digits = rest, step *= 2;
    EACH_DIGIT(digit, digits) cell->blames[digit] += step / count_of(digits);
}

static void blame_reasons(Analysis *analysis, Cause cause, int cell, Digits digits) {
    Literal reasons[MOST_CELLS];
    int count = reasons_for(analysis, cause, cell, digits, reasons);
    for (int i = 0; i < count; i++) blame(analysis, reasons[i].cell, reasons[i].digits);
}

// If a cell would have lost its last digits, blames why, and the earlier loss of what it may hold.
static void blame_contradiction(Analysis *analysis) {
    const Search *search = analysis->search;
    Cause cause = search->cause;
    int cell = search->emptied;
    Digits allowed = cell < 0 ? 0 : ~search->grid[cell];
    if (cause.kind == BY_TIE) allowed = partners_of(cause.source, search->grid[cause.detail]);
    if (cause.kind == BY_CLAUSE) {
        const Literal *literals = ((const Clause *)cause.source)->literals;
        allowed = literals[literals[1].cell == cell].digits;
    }
    if (cell >= 0) blame(analysis, cell, allowed);
    blame_reasons(analysis, cause, cell, cell < 0 ? 0 : analysis->root[cell] & ~allowed);
}

// Undoes the losses of this level until only one cell's are blamed. Gives that cell.
static int trace_back(Analysis *analysis) {
    Search *search = analysis->search;
    for (const Loss *loss = search->trail + search->trail_length - 1;; loss--) {
        Digits digits = loss->digits & analysis->blamed[loss->cell];
        if (digits && analysis->recent == 1) return loss->cell;
        search->grid[loss->cell] |= loss->digits;
        if (!digits) continue;
        analysis->blamed[loss->cell] ^= digits;
        analysis->recent -= !(analysis->blamed[loss->cell] & analysis->earlier[loss->cell]);
        blame_reasons(analysis, loss->cause, loss->cell, digits);
    }
}

// One of the blamed digits must stay. The search goes back to where that leaves only the first
// cell's, and the clause watches those and the last of the others to go.
static void apply_clause(Search *search, const Digits *blamed, int first) {
    Literal literals[MOST_CELLS];
    literals[0] = (Literal){blamed[first], first};
    bool has_level[MOST_CELLS + 1] = {0};
    int length = 1, levels = 1, back_level = 0;
    for (int cell = 0; cell < search->area; cell++) {
        if (!blamed[cell] || cell == first) continue;
        Literal literal = literals[length++] = (Literal){blamed[cell], cell};
        int level = search->trail[search->cells[cell].lost_at[last_lost(search, literal)]].level;
        levels += !has_level[level], has_level[level] = true;
        if (level > back_level)
            back_level = level, literals[length - 1] = literals[1], literals[1] = literal;
    }
    search->conflicts++;
    search->recent_levels += (levels - search->recent_levels) / 32;
    search->usual_levels += (levels - search->usual_levels) / lesser(search->conflicts, 4096);
    go_back_to(search, greater(back_level, search->floor));
    search->cause =
        (Cause){BY_CLAUSE, 0, length > 1 ? add_clause(search, literals, length, levels) : NULL};
    keep(search, first, blamed[first]);
}

bool learn(Search *search) {
    if (search->level == search->floor) return false;
    Analysis analysis = {.search = search,
                         .root = saved_state(search, 0)->grid,
                         .earlier = saved_state(search, search->level - 1)->grid};
    blame_contradiction(&analysis);
    // A filter can miss a contradiction at first, and find it only some guesses later.
    while (!analysis.recent) {
        go_back_to(search, search->level - 1);
        if (search->level == search->floor) return false;
        analysis.earlier = saved_state(search, search->level - 1)->grid;
        for (int cell = 0; cell < search->area; cell++)
            analysis.recent += !!(analysis.blamed[cell] & analysis.earlier[cell]);
    }
    apply_clause(search, analysis.blamed, trace_back(&analysis));
    return true;
}
