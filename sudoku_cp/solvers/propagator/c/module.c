// The Python module. It checks every argument, and searches without the GIL. See _native.pyi.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <string.h>

#include "propagator.h"

enum { FIRST_RESTART = 50, LIST_ROOM = 64, HEADER = 4 };

static const char CAPSULE_NAME[] = "sudoku_cp.propagator.search";

// A search, and what it points to.
typedef struct {
    Search search;
    int32_t *numbers;
    bool *starts;
    bool running;
} Run;

static void free_run(Run *run) {
    for (int cell = 0; cell < MOST_CELLS; cell++) {
        PyMem_Free(run->search.cells[cell].ties);
        PyMem_Free(run->search.cells[cell].relations);
    }
    void *rest[] = {run->search.relations, run->search.grids, run->search.ring,
                    run->numbers,          run->starts,       run};
    for (size_t i = 0; i < sizeof rest / sizeof *rest; i++) PyMem_Free(rest[i]);
}

static bool refuse(const char *why) {
    PyErr_SetString(PyExc_ValueError, why);
    return false;
}

static void *allocate(size_t count, size_t size) {
    void *memory = PyMem_Calloc(count + 1, size);
    return memory ? memory : PyErr_NoMemory();
}

static uint64_t word_at(const uint8_t *board, int number) {
    uint64_t word;
    memcpy(&word, board + 8 * number, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

// Adds a board's digits to those of each cell, and gathers those cells.
static void unpack(const Search *search, const uint8_t *board, Digits *digits, bool *is_met) {
    for (int word = 0, start = 0, plane = 0; 64 * word < search->size * search->area; word++) {
        for (uint64_t bits = word_at(board, word); bits; bits &= bits - 1) {
            int candidate = 64 * word + __builtin_ctzll(bits);
            while (candidate >= start + search->area) plane++, start += search->area;
            if (plane >= search->size) return;
            digits[candidate - start] |= 2u << plane;
            is_met[candidate - start] = true;
        }
    }
}

// Sorts the rivals of a cell's candidates into its peers and its ties.
static bool link_cell(Search *search, int number, const uint8_t *rivals, size_t board_bytes) {
    Cell *cell = &search->cells[number];
    Digits clashes[MOST_DIGITS + 1][MOST_CELLS];
    bool is_met[MOST_CELLS] = {0};
    for (int digit = 1; digit <= search->size; digit++) {
        size_t candidate = (size_t)((digit - 1) * search->area + number);
        memset(clashes[digit], 0, (size_t)search->area * sizeof(Digits));
        unpack(search, rivals + candidate * board_bytes, clashes[digit], is_met);
    }
    int tied[MOST_CELLS];
    for (int other = 0; other < search->area; other++) {
        if (other == number || !is_met[other]) continue;
        Digits same = 0, different = 0;
        for (int digit = 1; digit <= search->size; digit++) {
            same |= clashes[digit][other] & 1u << digit;
            different |= clashes[digit][other] & ~(1u << digit);
        }
        bool is_peer = same == digits_from(1, search->size);
        if (is_peer) {
            cell->apart.words[other / 64] |= 1ull << other % 64;
            cell->peers[cell->peer_count++] = (uint8_t)other;
        }
        if (different || !is_peer) tied[cell->tie_count++] = other;
    }
    if (!(cell->ties = allocate((size_t)cell->tie_count, sizeof(Tie)))) return false;
    for (int i = 0; i < cell->tie_count; i++) {
        cell->ties[i].other = tied[i];
        for (int digit = 1; digit <= search->size; digit++)
            cell->ties[i].allowed[digit] = ~clashes[digit][tied[i]];
    }
    return true;
}

// Reorders a sum's terms, to bring together cells that have one weight and all differ.
static void group_terms(const Search *search, int32_t *cells, int32_t *weights, bool *starts,
                        int length) {
    for (int start = 0, end; start < length; start = end) {
        starts[start] = true;
        end = start + 1;
        for (int next = end; next < length; next++) {
            bool fits = weights[next] == weights[start];
            for (int i = start; fits && i < end; i++)
                fits = are_apart(search, cells[i], cells[next]);
            if (!fits) continue;
            int32_t cell = cells[next], weight = weights[next];
            cells[next] = cells[end], weights[next] = weights[end];
            cells[end] = cell, weights[end++] = weight;
        }
    }
}

static bool is_sound(const Search *search, const Relation *relation) {
    bool sound = (relation->form != SUM || relation->count == relation->length) &&
                 (relation->form != CRUSTS || relation->length == search->size);
    if (relation->form == AUTOMATON)
        sound &= relation->count % 4 == 0 && relation->total >= 0 && relation->total < MOST_NODES;
    for (int i = 0; i < relation->length; i++)
        sound &= relation->cells[i] >= 0 && relation->cells[i] < search->area;
    for (int i = 0; i < relation->count; i++) {
        int32_t value = relation->values[i];
        if (relation->form == SUM) sound &= value != 0 && value != INT32_MIN;
        if (relation->form == AUTOMATON && i % 4 != 2)
            sound &= value >= 0 && value <= (i % 4 ? relation->total : relation->length - 1);
        if (relation->form == HOLDING) sound &= value >= 1 && value <= search->size;
    }
    return sound;
}

static bool read_relations(Run *run, const void *numbers, size_t count) {
    Search *search = &run->search;
    if (!(run->numbers = allocate(count, sizeof(int32_t))) ||
        !(run->starts = allocate(count, sizeof(bool))) ||
        !(search->relations = allocate(count / HEADER, sizeof(Relation))) ||
        !(search->ring = allocate(count / HEADER, sizeof(Relation *))))
        return false;
    memcpy(run->numbers, numbers, count * sizeof(int32_t));
    for (size_t at = 0; at < count;) {
        int32_t *header = run->numbers + at;
        if (count - at < HEADER || header[0] < 0 || header[0] >= FORMS || header[1] < 1 ||
            header[1] > search->area || header[2] < 0 ||
            count - at - HEADER < (size_t)header[1] + (size_t)header[2])
            return refuse("a relation is cut short, or has no such form");
        int32_t *cells = header + HEADER, *values = cells + header[1];
        Relation *relation = &search->relations[search->relation_count++];
        *relation = (Relation){header[0], header[1], header[2],        header[3],
                               cells,     values,    run->starts + at, false};
        if (!is_sound(search, relation)) return refuse("a relation does not fit the grid");
        if (relation->form == SUM)
            group_terms(search, cells, values, run->starts + at, relation->length);
        for (int i = 0; i < relation->length; i++) search->cells[cells[i]].relation_count++;
        at += HEADER + (size_t)header[1] + (size_t)header[2];
    }
    for (Cell *cell = search->cells; cell < search->cells + search->area; cell++) {
        if (!(cell->relations = allocate((size_t)cell->relation_count, sizeof(Relation *))))
            return false;
        cell->blame = (float)(1 + cell->relation_count + cell->tie_count);
        cell->relation_count = 0;
    }
    for (int number = 0; number < search->relation_count; number++) {
        Relation *each = &search->relations[number];
        for (int i = 0; i < each->length; i++) {
            Cell *cell = &search->cells[each->cells[i]];
            cell->relations[cell->relation_count++] = each;
        }
    }
    return true;
}

static bool read_grid(Search *search, const uint8_t *board) {
    size_t area = (size_t)search->area;
    if (!(search->grid = search->grids = allocate((area + 1) * area, sizeof(Digits)))) return false;
    bool is_met[MOST_CELLS] = {0};
    unpack(search, board, search->grid, is_met);
    for (int cell = 0; cell < search->area; cell++) {
        search->is_done |= !is_met[cell];
        mark_changed(search, cell);
    }
    return true;
}

static void free_capsule(PyObject *capsule) {
    free_run(PyCapsule_GetPointer(capsule, CAPSULE_NAME));
}

static PyObject *start(PyObject *Py_UNUSED(module), PyObject *args) {
    int size;
    const uint8_t *board, *rivals, *relations;
    Py_ssize_t board_bytes, rivals_bytes, relations_bytes;
    if (!PyArg_ParseTuple(args, "iy#y#y#", &size, &board, &board_bytes, &rivals, &rivals_bytes,
                          &relations, &relations_bytes))
        return NULL;
    if (size < 2 || size > MOST_DIGITS || board_bytes != (size * size * size + 63) / 64 * 8 ||
        rivals_bytes != board_bytes * size * size * size || relations_bytes % 4) {
        refuse("a search needs a size up to 16, a board, and a board for each candidate");
        return NULL;
    }
    Run *run = PyMem_Calloc(1, sizeof(Run));
    if (!run) return PyErr_NoMemory();
    Search *search = &run->search;
    search->size = size, search->area = size * size;
    search->restart_at = FIRST_RESTART, search->blame_step = 1;
    bool ready = read_grid(search, board);
    for (int cell = 0; ready && cell < search->area; cell++)
        ready = link_cell(search, cell, rivals, (size_t)board_bytes);
    ready = ready && read_relations(run, relations, (size_t)relations_bytes / 4);
    PyObject *capsule = ready ? PyCapsule_New(run, CAPSULE_NAME, free_capsule) : NULL;
    if (!capsule) free_run(run);
    return capsule;
}

static PyObject *advance(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *capsule;
    int work, most, found = 0;
    if (!PyArg_ParseTuple(args, "Oii", &capsule, &work, &most)) return NULL;
    Run *run = PyCapsule_GetPointer(capsule, CAPSULE_NAME);
    if (!run || (run->running && !refuse("another thread is advancing this search"))) return NULL;

    Search *search = &run->search;
    char solutions[LIST_ROOM * MOST_CELLS];
    int64_t limit = search->work + work;
    run->running = true;
    Py_BEGIN_ALLOW_THREADS
    while (found < most && found < LIST_ROOM &&
           next_solution(search, limit, solutions + found * search->area))
        found++;
    Py_END_ALLOW_THREADS
    run->running = false;
    return Py_BuildValue("Os#", search->is_done ? Py_True : Py_False, solutions,
                         (Py_ssize_t)(found * search->area));
}

static PyMethodDef methods[] = {
    {"start", start, METH_VARARGS, NULL},
    {"advance", advance, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_native", .m_methods = methods};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
