// Passes over the fills whose reasons plainly hold, on the checker's own tables. It rejects
// nothing: the first fill that it cannot vouch for goes back to Python. See _native.pyi.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { AREA = 81, CANDIDATES = 729, WORDS = 12, BOARD_BYTES = 8 * WORDS };

// Boards come as little-endian bytes, at any address.
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "elsewhere Python does this work");
typedef struct __attribute__((packed)) {
    uint64_t words[WORDS];
} Board;

// NULL unless the table is a tuple that has a board for the candidate.
static const Board *board_at(PyObject *table, long candidate) {
    if (!table || !PyTuple_Check(table) || PyTuple_Size(table) != CANDIDATES) return NULL;
    PyObject *bytes = PyTuple_GetItem(table, candidate);
    bool fits = PyBytes_Check(bytes) && PyBytes_Size(bytes) == BOARD_BYTES;
    return fits ? (const Board *)PyBytes_AsString(bytes) : NULL;
}

static void keep_only(Board *board, const Board *kept) {
    for (int word = 0; word < WORDS; word++) board->words[word] &= kept->words[word];
}

static uint64_t bit_in(int word, int candidate) {
    return (uint64_t)(word == candidate / 64) << candidate % 64;
}

static bool is_alone(int candidate, const Board *possible, const Board *rule) {
    uint64_t others = 0;
    for (int word = 0; word < WORDS; word++)
        others |= (possible->words[word] & rule->words[word]) ^ bit_in(word, candidate);
    return !others;
}

// The fill's candidate, if it has reasons and is all that each of them leaves. Otherwise -1.
static int plain_candidate(PyObject *fill, PyObject *rules, const Board *possible) {
    if (!PyTuple_Check(fill) || PyTuple_Size(fill) != 2) return -1;
    PyObject *number = PyTuple_GetItem(fill, 0), *reasons = PyTuple_GetItem(fill, 1);
    if (!PyLong_Check(number) || !PyTuple_Check(reasons) || !PyTuple_Size(reasons)) return -1;
    long candidate = PyLong_AsLongAndOverflow(number, &(int){0});
    if (candidate < 0 || candidate >= CANDIDATES) return -1;
    for (Py_ssize_t each = 0; each < PyTuple_Size(reasons); each++) {
        PyObject *label = PyTuple_GetItem(reasons, each);
        if (!PyUnicode_CheckExact(label)) return -1;
        const Board *rule = board_at(PyDict_GetItem(rules, label), candidate);
        if (!rule || !is_alone(candidate, possible, rule)) return -1;
    }
    return candidate;
}

static PyObject *pass_fills(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *rules, *spared, *fills;
    const char *possible_bytes, *filled_bytes;
    Py_ssize_t possible_size, filled_size, passed = 0;
    if (!PyArg_ParseTuple(args, "O!Oy#y#O!", &PyDict_Type, &rules, &spared, &possible_bytes,
                          &possible_size, &filled_bytes, &filled_size, &PyTuple_Type, &fills))
        return NULL;
    if (possible_size != BOARD_BYTES || filled_size != BOARD_BYTES)
        return PyErr_Format(PyExc_ValueError, "a board is 96 bytes");
    Board possible, filled;
    memcpy(&possible, possible_bytes, BOARD_BYTES);
    memcpy(&filled, filled_bytes, BOARD_BYTES);
    for (; passed < PyTuple_Size(fills); passed++) {
        int candidate = plain_candidate(PyTuple_GetItem(fills, passed), rules, &possible);
        const Board *kept = candidate < 0 ? NULL : board_at(spared, candidate);
        if (!kept || filled.words[candidate / 64] >> candidate % 64 & 1) break;
        filled.words[candidate / 64] |= bit_in(candidate / 64, candidate);
        keep_only(&possible, kept);
    }
    return Py_BuildValue("ny#y#", passed, &possible, possible_size, &filled, filled_size);
}

static PyObject *left_by(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *spared;
    const unsigned char *digits;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(args, "Oy#", &spared, &digits, &size)) return NULL;
    Board left;
    memset(&left, 0xFF, BOARD_BYTES);
    for (int cell = 0; cell < size; cell++) {
        if (!digits[cell]) continue;
        bool fits = cell < AREA && digits[cell] <= 9;
        const Board *kept = fits ? board_at(spared, AREA * (digits[cell] - 1) + cell) : NULL;
        if (!kept) return PyErr_Format(PyExc_ValueError, "the table lacks a digit of the grid");
        keep_only(&left, kept);
    }
    return PyBytes_FromStringAndSize((const char *)&left, BOARD_BYTES);
}

static PyMethodDef methods[] = {
    {"pass_fills", pass_fills, METH_VARARGS, NULL},
    {"left_by", left_by, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_native", .m_methods = methods};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
