// The twin of _total_looks in players.py, which says what it means. See _native.pyi.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdint.h>

enum { SIZE = 9, AREA = 81, CANDIDATES = 729, BOARD_BYTES = 92, RULES = 324, WORDS = 4 };

enum { NAKED_TO_A_FIND = 6 };
static const int DRAW[SIZE + 1] = {0, 5, 4, 3, 2, 1};

// Rules are numbered as in Tables: cells, then the digits of blocks, columns and rows.
static int16_t rules_of[CANDIDATES][4], in_rule[RULES][SIZE];
// A set of a block's cells is nine bits. For each: the row, and the column, that holds it all.
static uint16_t spot_of[CANDIDATES], row_holding[1 << SIZE], column_holding[1 << SIZE];

typedef struct {
    uint8_t alive[CANDIDATES], places[RULES];
    // The rules with one place, as bits: those of cells, and those of units counted from AREA.
    uint64_t naked[WORDS], hidden[WORDS];
    // By the rule of a digit in a block, counted from AREA.
    uint16_t spots[AREA];
    // The last two are by digit. `uncovered` is out of date for the digits in `changed`.
    int leads, hidden_count, naked_count, changed, hidden_of[SIZE], uncovered[SIZE];
} Grid;

static void make_tables(void) {
    int counts[RULES] = {0};
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
        int cell = candidate % AREA, row = cell / SIZE, column = cell % SIZE;
        int units[3] = {row / 3 * 3 + column / 3, SIZE + column, 2 * SIZE + row};
        for (int kind = 0; kind < 4; kind++) {
            int rule = kind ? AREA + SIZE * units[kind - 1] + candidate / AREA : cell;
            rules_of[candidate][kind] = rule;
            in_rule[rule][counts[rule]++] = candidate;
        }
        spot_of[candidate] = 1 << (row % 3 * 3 + column % 3);
    }
    for (int spots = 1; spots < 1 << SIZE; spots++)
        for (int line = 0; line < 3; line++) {
            if (!(spots & ~(07 << 3 * line))) row_holding[spots] = 07 << 3 * line;
            if (!(spots & ~(0111 << line))) column_holding[spots] = 0111 << line;
        }
}

// Gives the change in the number of rules with one place.
static inline int recount(Grid *grid, int rule, int change, uint64_t *singles, unsigned bit) {
    int before = grid->places[rule], after = grid->places[rule] = before + change;
    int gained = (after == 1) - (before == 1);
    singles[bit / 64] ^= (uint64_t)(gained & 1) << bit % 64;
    return gained;
}

// Adds a candidate if `change` is 1, and strikes it if it is -1.
static inline void count(Grid *grid, unsigned candidate, int change) {
    const int16_t *rules = rules_of[candidate];
    int hidden = 0;
    grid->alive[candidate] += change;
    grid->spots[rules[1] - AREA] ^= spot_of[candidate];
    grid->changed |= 1 << candidate / AREA;
    grid->naked_count += recount(grid, rules[0], change, grid->naked, rules[0]);
    for (int kind = 1; kind < 4; kind++) {
        int before = grid->places[rules[kind]];
        grid->leads += DRAW[before + change] - DRAW[before];
        hidden += recount(grid, rules[kind], change, grid->hidden, rules[kind] - AREA);
    }
    grid->hidden_count += hidden;
    grid->hidden_of[candidate / AREA] += hidden;
}

static int uncovered(const Grid *grid, int plane) {
    const uint16_t *spots = grid->spots + plane;
    int found = 0;
    for (int band = 0; band < 3; band++)
        for (int stack = 0; stack < 3; stack++) {
            int own = spots[SIZE * (3 * band + stack)], left = own;
            for (int step = 1; step < 3; step++) {
                left &= ~row_holding[spots[SIZE * (3 * band + (stack + step) % 3)]];
                left &= ~column_holding[spots[SIZE * (3 * ((band + step) % 3) + stack)]];
            }
            found += !!(own & (own - 1)) & !(left & (left - 1));
        }
    return found;
}

// `last` is the plane of the digit just filled, or -1.
static double finds(Grid *grid, int last) {
    int found = grid->hidden_count + (last < 0 ? 0 : grid->hidden_of[last]);
    for (unsigned planes = grid->changed; planes; planes &= planes - 1)
        grid->uncovered[__builtin_ctz(planes)] = uncovered(grid, __builtin_ctz(planes));
    for (int plane = 0; plane < SIZE; plane++) found += grid->uncovered[plane];
    grid->changed = 0;
    return found + (double)grid->naked_count / NAKED_TO_A_FIND;
}

// The rule's candidates that are left, as bits. Whether each is left is as good as random.
static inline unsigned left_in(const Grid *grid, int rule) {
    unsigned left = 0;
    for (int place = 0; place < SIZE; place++) left |= grid->alive[in_rule[rule][place]] << place;
    return left;
}

// The single that the seed picks, or -1 at a lock.
static int choose(const Grid *grid, uint32_t seed) {
    const uint64_t *singles = grid->hidden_count ? grid->hidden : grid->naked;
    unsigned size = grid->hidden_count ? grid->hidden_count : grid->naked_count;
    if (!size) return -1;
    int word = 0, passed = seed % size;
    for (int here; passed >= (here = __builtin_popcountll(singles[word])); word++) passed -= here;
    uint64_t bits = singles[word];
    while (passed--) bits &= bits - 1;
    int rule = 64 * word + __builtin_ctzll(bits) + (grid->hidden_count ? AREA : 0);
    return in_rule[rule][__builtin_ctz(left_in(grid, rule))];
}

static void fill(Grid *grid, int candidate) {
    const int16_t *rules = rules_of[candidate];
    count(grid, candidate, -1);
    uint64_t rivals = 0;
    for (int kind = 0; kind < 4; kind++)
        rivals |= (uint64_t)left_in(grid, rules[kind]) << 16 * kind;
    for (; rivals; rivals &= rivals - 1) {
        int at = __builtin_ctzll(rivals), rival = in_rule[rules[at / 16]][at % 16];
        if (grid->alive[rival]) count(grid, rival, -1);
    }
}

static PyObject *total_looks(PyObject *Py_UNUSED(module), PyObject *args) {
    const uint8_t *board;
    Py_ssize_t length;
    int players, steps = 0;
    double slack, totals[AREA] = {0};
    if (!PyArg_ParseTuple(args, "y#id", &board, &length, &players, &slack)) return NULL;
    if (length != BOARD_BYTES) return PyErr_Format(PyExc_ValueError, "a board is 92 bytes");
    Grid start = {0};
    for (int candidate = 0; candidate < CANDIDATES; candidate++)
        if (board[candidate / 8] >> candidate % 8 & 1) count(&start, candidate, 1);
    for (uint32_t seed = 1; players > 0; players--) {
        Grid grid = start;
        int last = -1;
        // Each fill empties a cell, so there are AREA at most.
        for (steps = 0;; steps++) {
            uint32_t next = (uint64_t)seed * 48271 % 0x7FFFFFFF;
            int candidate = choose(&grid, next);
            if (candidate < 0) break;
            seed = next;
            totals[steps] += grid.leads / (finds(&grid, last) + slack);
            fill(&grid, candidate);
            last = candidate / AREA;
        }
    }
    PyObject *list = PyList_New(steps);
    for (int step = 0; list && step < steps; step++) {
        PyObject *total = PyFloat_FromDouble(totals[step]);
        if (!total || PyList_SetItem(list, step, total)) Py_CLEAR(list);
    }
    return list;
}

static PyMethodDef methods[] = {
    {"total_looks", total_looks, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_native", .m_methods = methods};

PyMODINIT_FUNC PyInit__native(void) {
    make_tables();
    return PyModuleDef_Init(&definition);
}
