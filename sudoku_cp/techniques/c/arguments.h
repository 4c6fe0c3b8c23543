// Reading and checking what Python hands to module.c, and making what goes back.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <string.h>

#include "engine.h"

static const char CAPSULE_NAME[] = "sudoku_cp.techniques.engine";

static PyObject *refuse(const char *why) {
    PyErr_SetString(PyExc_ValueError, why);
    return NULL;
}

// An "O&" converter. It also forgets whatever an earlier call left half done.
static int parse_engine(PyObject *capsule, void *result) {
    Engine *engine = *(Engine **)result = PyCapsule_GetPointer(capsule, CAPSULE_NAME);
    if (!engine) return 0;
    engine->match_length = 0;
    engine->listening = false;
    engine->suspects = NULL;
    clear_scratch(engine);
    return 1;
}

// Follows the parsing of the arguments in each function that runs a search.
#define MIND_MEMORY(engine)                                                                        \
    if (setjmp((engine)->out_of_memory)) return PyErr_NoMemory()

// A board travels as the little-endian bytes of its words.
static bool read_board(const Engine *engine, PyObject *bytes, Word *board) {
    int width = engine->tables.board_width;
    if (!PyBytes_Check(bytes) || PyBytes_Size(bytes) != width * (int)sizeof(Word))
        return refuse("a board has a bit for each candidate, in whole words");
    memcpy(board, PyBytes_AsString(bytes), width * sizeof(Word));
    return true;
}

static bool read_marks(const Engine *engine, PyObject *bytes, Marks *marks) {
    Word board[MAX_WIDTH];
    if (!read_board(engine, bytes, board)) return false;
    marks_from(&engine->tables, board, marks);
    return true;
}

static bool read_state(const Engine *engine, PyObject *board, PyObject *placed, State *state) {
    return read_marks(engine, board, &state->board) && read_marks(engine, placed, &state->placed);
}

static bool read_view(Engine *engine, PyObject *bytes) {
    Marks undecided;
    if (!read_marks(engine, bytes, &undecided)) return false;
    look_at(engine, &undecided);
    return true;
}

static PyObject *board_bytes(const Engine *engine, const Word *board) {
    return PyBytes_FromStringAndSize((const char *)board,
                                     engine->tables.board_width * sizeof(Word));
}

static PyObject *marks_bytes(const Engine *engine, const Marks *marks) {
    Word board[MAX_WIDTH];
    board_from(&engine->tables, marks, board);
    return board_bytes(engine, board);
}

// Copies whole items, and gives their number, or -1 if they do not fit.
static int read_items(PyObject *bytes, void *items, size_t size, size_t most) {
    size_t length = PyBytes_Size(bytes);
    if (length % size || length / size > most) return refuse("a table has the wrong length"), -1;
    memcpy(items, PyBytes_AsString(bytes), length);
    return length / size;
}

static bool all_below(const uint16_t *numbers, int count, int step, int bound) {
    for (int each = 0; each < count; each += step)
        if (numbers[each] >= bound) return refuse("a table has a number out of range");
    return true;
}

static int read_rungs(const Engine *engine, PyObject *bytes, Rung rungs[MAX_SEARCHES]) {
    int count = read_items(bytes, rungs, sizeof *rungs, MAX_SEARCHES);
    return all_below((uint16_t *)rungs, 3 * count, 3, engine->search_count) ? count : -1;
}
