// The Python module. It searches without the GIL. See _native.pyi.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <string.h>

#include "propagator.h"

enum { LIST_ROOM = 64 };

static const char CAPSULE_NAME[] = "sudoku_cp.propagator.search";

// A search, and the numbers that it points to.
typedef struct {
    Search search;
    bool running;
    int32_t numbers[];
} Run;

static void free_run(Run *run) {
    free_search(&run->search);
    PyMem_Free(run);
}

static void free_capsule(PyObject *capsule) {
    free_run(PyCapsule_GetPointer(capsule, CAPSULE_NAME));
}

static PyObject *refuse(const char *why) {
    if (why == NO_MEMORY) return PyErr_NoMemory();
    PyErr_SetString(PyExc_ValueError, why);
    return NULL;
}

static PyObject *start(PyObject *Py_UNUSED(module), PyObject *args) {
    int size;
    const uint8_t *board, *numbers;
    Py_ssize_t board_bytes, bytes;
    long long patience = INT64_MAX;
    if (!PyArg_ParseTuple(args, "iy#y#|L", &size, &board, &board_bytes, &numbers, &bytes,
                          &patience))
        return NULL;
    if (size < 2 || size > MOST_DIGITS || board_bytes != (size * size * size + 7) / 8 || bytes % 4)
        return refuse("a search needs a size up to 16, a board, and whole numbers");
    Run *run = PyMem_Calloc(1, sizeof(Run) + bytes);
    if (!run) return PyErr_NoMemory();
    run->search.patience = patience;
    memcpy(run->numbers, numbers, bytes);
    const char *fault = build_search(&run->search, size, board, run->numbers, bytes / 4);
    PyObject *capsule = fault ? refuse(fault) : PyCapsule_New(run, CAPSULE_NAME, free_capsule);
    if (!capsule) free_run(run);
    return capsule;
}

// The run of a capsule, marked as running.
static Run *take_run(PyObject *capsule) {
    Run *run = PyCapsule_GetPointer(capsule, CAPSULE_NAME);
    if (run && run->running) return refuse("another thread is advancing this search"), NULL;
    if (run) run->running = true;
    return run;
}

static PyObject *advance(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *capsule;
    Run *run;
    int work, most, found = 0;
    if (!PyArg_ParseTuple(args, "Oii", &capsule, &work, &most) || !(run = take_run(capsule)))
        return NULL;
    Search *search = &run->search;
    char solutions[LIST_ROOM * MOST_CELLS];
    int64_t limit = search->work + work;
    Py_BEGIN_ALLOW_THREADS
    while (found < most && found < LIST_ROOM &&
           next_solution(search, limit, solutions + found * search->area))
        found++;
    Py_END_ALLOW_THREADS
    run->running = false;
    return Py_BuildValue("Os#", search->is_done ? Py_True : Py_False, solutions,
                         (Py_ssize_t)(found * search->area));
}

static PyObject *sample(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *capsule;
    Run *run;
    int work;
    if (!PyArg_ParseTuple(args, "Oi", &capsule, &work) || !(run = take_run(capsule))) return NULL;
    long long probes = 0;
    double sum = 0, squares = 0;
    Py_BEGIN_ALLOW_THREADS
    for (int64_t limit = run->search.work + work; run->search.work++ < limit; probes++) {
        double paths = probe(&run->search);
        sum += paths, squares += paths * paths;
    }
    Py_END_ALLOW_THREADS
    run->running = false;
    return Py_BuildValue("Ldd", probes, sum, squares);
}

static PyMethodDef methods[] = {
    {"start", start, METH_VARARGS, NULL},
    {"advance", advance, METH_VARARGS, NULL},
    {"sample", sample, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_native", .m_methods = methods};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
