// Sorting a sum's terms into few and large groups, which is what makes its bounds tight.
#include <string.h>

#include "propagator.h"

// Taking the largest group first is not always best, so a long sum is sorted several times.
enum { ROUNDS = 3 };

typedef struct {
    int32_t cell, weight;
} Term;

static void swap(Term *terms, int i, int j) {
    Term term = terms[i];
    terms[i] = terms[j], terms[j] = term;
}

// Brings to the front each term that can join the first and those so far. Gives their number.
static int gather(const Search *search, Term *terms, int length) {
    CellSet apart = search->cells[terms[0].cell].apart;
    int count = 1;
    for (int next = 1; next < length; next++) {
        if (terms[next].weight != terms[0].weight || !has_cell(&apart, terms[next].cell)) continue;
        keep_peers_of(search, terms[next].cell, &apart);
        swap(terms, next, count++);
    }
    return count;
}

// The same for the largest group that some tries find, each from a random term.
static int gather_most(Search *search, Term *terms, int length, int tries) {
    Term trial[MOST_CELLS];
    int most = 0;
    for (; tries && most < length; tries--) {
        memcpy(trial, terms, length * sizeof(Term));
        for (int i = 0; i < length; i++) swap(trial, i, i + random_below(search, length - i));
        int count = gather(search, trial, length);
        if (count > most) most = count, memcpy(terms, trial, length * sizeof(Term));
    }
    return most;
}

void group_terms(Search *search, Relation *sum) {
    int length = sum->length, best_score = 0;
    Term terms[MOST_CELLS];
    for (int i = 0; i < length; i++) terms[i] = (Term){sum->cells[i], sum->values[i]};
    int rounds = length > search->size ? ROUNDS : 1;
    for (int round = 0; round < rounds; round++) {
        int32_t ends[MOST_CELLS];
        int count = 0, score = 0;
        for (int start = 0; start < length; start = ends[count++]) {
            int left = length - start, tries = lesser(left, 2 * MOST_DIGITS);
            int gathered = gather_most(search, terms + start, left, tries);
            ends[count] = start + gathered, score += gathered * gathered;
        }
        if (score <= best_score) continue;
        best_score = score, sum->group_count = count;
        memcpy(sum->group_ends, ends, count * sizeof *ends);
        for (int i = 0; i < length; i++)
            sum->cells[i] = terms[i].cell, sum->values[i] = terms[i].weight;
    }
}
