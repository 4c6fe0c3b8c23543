// The Python module. It checks every argument, and works without the GIL. See _native.pyi.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <string.h>

#include "kernel.h"

enum {
    ROUNDS_BETWEEN_SIGNAL_CHECKS = 20000,
    LIST_ROOM = 256,
    BANNED_BYTES = (9 * CELLS + 7) / 8,
};

static const char CAPSULE_NAME[] = "sudoku_cp.kernel.search";

static PyObject *refuse(const char *why) {
    PyErr_SetString(PyExc_ValueError, why);
    return NULL;
}

// Fastest first.
static const char *const BUILD_NAMES[] = {"avx512", "avx2", "portable"};

// NULL unless there is such a build and this processor can run it.
static const Build *usable_build(const char *name) {
#ifdef HAS_X86_BUILDS
    if (!strcmp(name, "avx512") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("bmi"))
        return &avx512_build;
    if (!strcmp(name, "avx2") && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
        return &avx2_build;
#endif
    return strcmp(name, "portable") ? NULL : &portable_build;
}

// An "O&" converter from a build's name.
static int parse_build(PyObject *name, void *result) {
    const char *text = PyUnicode_AsUTF8AndSize(name, NULL);
    if (!text) return 0;
    const Build *build = *(const Build **)result = usable_build(text);
    if (!build) refuse("no such build runs on this processor");
    return build != NULL;
}

// A job and its search, in one allocation.
typedef struct {
    const Build *build;
    Job job;
    Search *search;
    bool running;
    // What the job points to, where it is for one puzzle.
    char grid[CELLS], solutions[LIST_ROOM * CELLS];
    uint16_t masks[CELLS];
    int64_t count;
} Run;

static Run *new_run(const Build *build) {
    Run *run = PyMem_Malloc(sizeof(Run) + SEARCH_ALIGNMENT + build->search_size);
    if (!run) return (Run *)PyErr_NoMemory();
    char *rest = (char *)(run + 1);
    run->search = (Search *)(rest + -(uintptr_t)rest % SEARCH_ALIGNMENT);
    run->build = build;
    run->running = false;
    build->start(run->search, &run->job);
    return run;
}

static bool advance_without_gil(Run *run, int rounds) {
    bool done;
    Py_BEGIN_ALLOW_THREADS
    done = run->build->advance(run->search, rounds);
    Py_END_ALLOW_THREADS
    return done;
}

static PyObject *builds(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args)) {
    PyObject *names = PyList_New(0);
    for (size_t i = 0; names && i < sizeof BUILD_NAMES / sizeof *BUILD_NAMES; i++) {
        if (!usable_build(BUILD_NAMES[i])) continue;
        PyObject *name = PyUnicode_FromString(BUILD_NAMES[i]);
        if (!name || PyList_Append(names, name) < 0) Py_CLEAR(names);
        Py_XDECREF(name);
    }
    return names;
}

// The buffers of a job for many puzzles.
typedef struct {
    Py_buffer grids, counts, solutions;
} Buffers;

static bool fill_job(Job *job, const Buffers *buffers) {
    size_t size = (size_t)buffers->grids.len / CELLS;
    if (buffers->grids.len % CELLS || buffers->solutions.len != buffers->grids.len ||
        (size_t)buffers->counts.len != size * sizeof(int64_t) ||
        (size && (uintptr_t)buffers->counts.buf % _Alignof(int64_t))) {
        refuse("each puzzle needs 81 bytes of grid, 81 of solution and an aligned 64-bit count");
        return false;
    }
    *job = (Job){
        .size = size,
        .grids = buffers->grids.buf,
        .counts = buffers->counts.buf,
        .solutions = buffers->solutions.buf,
    };
    return true;
}

// Returns None, or NULL if an error is set.
static PyObject *release(Buffers *buffers) {
    PyBuffer_Release(&buffers->grids);
    PyBuffer_Release(&buffers->counts);
    PyBuffer_Release(&buffers->solutions);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *count_many(PyObject *Py_UNUSED(module), PyObject *args) {
    const Build *build;
    Buffers buffers;
    long long limit, budget;
    if (!PyArg_ParseTuple(args, "O&y*w*w*LL", parse_build, &build, &buffers.grids, &buffers.counts,
                          &buffers.solutions, &limit, &budget))
        return NULL;
    Run *run = NULL;
    if (limit < 1 || budget < 0) {
        refuse("the limit must be positive, and the budget not negative");
    } else if ((run = new_run(build)) && fill_job(&run->job, &buffers)) {
        run->job.limit = limit;
        run->job.budget = budget;
        while (!advance_without_gil(run, ROUNDS_BETWEEN_SIGNAL_CHECKS) && !PyErr_CheckSignals()) {}
    }
    PyMem_Free(run);
    return release(&buffers);
}

static PyObject *validate(PyObject *Py_UNUSED(module), PyObject *args) {
    const Build *build;
    Buffers buffers;
    if (!PyArg_ParseTuple(args, "O&y*w*w*", parse_build, &build, &buffers.grids, &buffers.counts,
                          &buffers.solutions))
        return NULL;
    Job job;
    if (fill_job(&job, &buffers)) {
        Py_BEGIN_ALLOW_THREADS
        build->validate(&job);
        Py_END_ALLOW_THREADS
    }
    return release(&buffers);
}

static void free_capsule(PyObject *capsule) {
    PyMem_Free(PyCapsule_GetPointer(capsule, CAPSULE_NAME));
}

// `banned` has bit 81 * (digit - 1) + cell for each candidate that is ruled out.
static void fill_masks(uint16_t masks[CELLS], const unsigned char banned[BANNED_BYTES]) {
    for (int cell = 0; cell < CELLS; cell++) masks[cell] = ALL_DIGITS;
    for (int byte = 0; byte < BANNED_BYTES; byte++) {
        for (unsigned bits = banned[byte]; bits; bits &= bits - 1) {
            int candidate = 8 * byte + __builtin_ctz(bits);
            masks[candidate % CELLS] &= ~(1 << candidate / CELLS);
        }
    }
}

static PyObject *start(PyObject *Py_UNUSED(module), PyObject *args) {
    const Build *build;
    const char *grid, *banned;
    Py_ssize_t grid_size, banned_size;
    long long limit;
    int listing;
    if (!PyArg_ParseTuple(args, "O&s#y#Lp", parse_build, &build, &grid, &grid_size, &banned,
                          &banned_size, &limit, &listing))
        return NULL;
    if (grid_size != CELLS || banned_size != BANNED_BYTES || limit < 1)
        return refuse("a search needs 81 characters, 92 bytes of candidates and a positive limit");

    Run *run = new_run(build);
    if (!run) return NULL;
    memcpy(run->grid, grid, CELLS);
    fill_masks(run->masks, (const unsigned char *)banned);
    run->count = 0;
    run->job = (Job){
        .size = 1,
        .grids = run->grid,
        .masks = run->masks,
        .limit = limit,
        .budget = INT64_MAX,
        .counts = &run->count,
        .solutions = run->solutions,
        .room = listing ? LIST_ROOM : 0,
    };
    PyObject *capsule = PyCapsule_New(run, CAPSULE_NAME, free_capsule);
    if (!capsule) PyMem_Free(run);
    return capsule;
}

static PyObject *advance(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *capsule;
    int rounds;
    if (!PyArg_ParseTuple(args, "Oi", &capsule, &rounds)) return NULL;
    Run *run = PyCapsule_GetPointer(capsule, CAPSULE_NAME);
    if (!run) return NULL;
    if (run->running) return refuse("another thread is advancing this search");

    run->running = true;
    run->job.listed = 0;
    bool done = advance_without_gil(run, rounds);
    run->running = false;
    if (run->count == NOT_A_GRID) return refuse("a grid holds only digits and dots");
    return Py_BuildValue("OLLs#", done ? Py_True : Py_False, (long long)run->count,
                         (long long)run->job.guesses, run->solutions,
                         (Py_ssize_t)(CELLS * run->job.listed));
}

static int add_constants(PyObject *module) {
    if (PyModule_AddIntMacro(module, OVER_BUDGET) < 0) return -1;
    if (PyModule_AddIntMacro(module, NOT_A_GRID) < 0) return -1;
    return PyModule_AddIntMacro(module, WRONG_SOLUTION);
}

static PyMethodDef methods[] = {
    {"builds", builds, METH_NOARGS, NULL},
    {"count_many", count_many, METH_VARARGS, NULL},
    {"validate", validate, METH_VARARGS, NULL},
    {"start", start, METH_VARARGS, NULL},
    {"advance", advance, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef_Slot slots[] = {{Py_mod_exec, add_constants}, {0, NULL}};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "_native",
    .m_methods = methods,
    .m_slots = slots,
};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
