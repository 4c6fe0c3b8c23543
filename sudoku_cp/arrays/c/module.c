// Text in bulk: strings and lines into grids, and columns into rows. See _native.pyi.
// The kernel takes less time over an easy puzzle than Python or NumPy would take over its text.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { CELLS = 81, SPAN = 16, NAME_WIDTH = 64, LONGEST_NUMBER = 20, MOST_PIECES = 256 };

typedef uint8_t Span __attribute__((vector_size(SPAN)));

static PyObject *refuse(const char *why) {
    PyErr_SetString(PyExc_ValueError, why);
    return NULL;
}

// Spans cover a text of SPAN bytes or more. The last overlaps the one before it.
static inline size_t span_start(size_t at, size_t size) {
    return at + SPAN < size ? at : size - SPAN;
}

static inline Span span_at(const char *text) {
    Span span;
    memcpy(&span, text, SPAN);
    return span;
}

static inline bool is_zero(Span span) {
    uint64_t halves[2];
    memcpy(halves, &span, SPAN);
    return !(halves[0] | halves[1]);
}

typedef struct {
    const char *start;
    size_t size;
} Field;

// What a line or a field holds: a grid with blanks, one with none, or anything else.
typedef enum { OTHER, OPEN, FULL } Kind;

// Blanks become dots.
static inline Kind copy_grid(char *to, Field field) {
    if (field.size != CELLS) return OTHER;
    Span strange = {0}, zeros = {0}, dots = {0};
#pragma GCC unroll 6
    for (size_t at = 0; at < CELLS; at += SPAN) {
        Span span = span_at(field.start + span_start(at, CELLS));
        Span zero = (Span)(span == '0'), dot = (Span)(span == '.');
        strange |= (Span)((Span)(span - '0') > 9) & ~dot;
        zeros |= zero;
        dots |= dot;
        span -= zero & ('0' - '.');
        memcpy(to + span_start(at, CELLS), &span, SPAN);
    }
    // With both kinds of blank, the zeros may be digits.
    int blanks = !is_zero(zeros) + !is_zero(dots);
    return !is_zero(strange) || blanks == 2 ? OTHER : blanks ? OPEN : FULL;
}

// False unless the readers would take the name as it stands.
static bool copy_name(char *to, Field name) {
    if (name.size > NAME_WIDTH || memchr(name.start, '\t', name.size)) return false;
    if (name.size && (strchr(" '", name.start[0]) || name.start[name.size - 1] == ' '))
        return false;
    memset(to, 0, NAME_WIDTH);
    memcpy(to, name.start, name.size);
    return true;
}

// Whether a line is printable ASCII or tabs, with no quotes, and is no comment.
static bool is_simple_row(Field line) {
    if (line.size < CELLS || strchr("#/ ", line.start[0])) return false;
    Span strange = {0};
    for (size_t at = 0; at < line.size; at += SPAN) {
        Span span = span_at(line.start + span_start(at, line.size));
        Span unprintable = (Span)((Span)(span - ' ') > '~' - ' ');
        strange |= (unprintable & (Span)(span != '\t')) | (Span)(span == '"');
    }
    return is_zero(strange);
}

// A column that the table lacks is negative.
typedef struct {
    int delimiter, fields, puzzle, key, name;
} Shape;

static Kind cut_row(Field line, Shape shape, char *grid, char *key, char *name) {
    if (!is_simple_row(line)) return OTHER;
    const char *start = line.start, *end = line.start + line.size;
    Kind kind = OTHER;
    for (int column = 0; column < shape.fields; column++) {
        const char *stop = memchr(start, shape.delimiter, (size_t)(end - start));
        if (!stop != (column == shape.fields - 1)) return OTHER;
        Field field = {start, (size_t)((stop ? stop : end) - start)};
        if (column == shape.puzzle) kind = copy_grid(grid, field);
        if (column == shape.key && copy_grid(key, field) != FULL) return OTHER;
        if (column == shape.name && !copy_name(name, field)) return OTHER;
        if (stop) start = stop + 1;
    }
    return kind;
}

static Py_ssize_t count_lines(const char *text, size_t size) {
    enum { STRETCH = 15 * SPAN };  // A count that fits in a byte lets the compiler use vectors.
    Py_ssize_t lines = 0;
    for (; size >= STRETCH; size -= STRETCH, text += STRETCH) {
        uint8_t found = 0;
        for (int at = 0; at < STRETCH; at++) found += text[at] == '\n';
        lines += found;
    }
    while (size) lines += text[--size] == '\n';
    return lines;
}

static PyObject *cut_lines(PyObject *Py_UNUSED(module), PyObject *args) {
    const char *block;
    Py_ssize_t size, longest;
    Shape shape;
    if (!PyArg_ParseTuple(args, "y#(iiiii)n", &block, &size, &shape.delimiter, &shape.fields,
                          &shape.puzzle, &shape.key, &shape.name, &longest))
        return NULL;
    if (shape.puzzle < 0 || shape.puzzle >= shape.fields || shape.key >= shape.fields ||
        shape.name >= shape.fields)
        return refuse("the columns must be among the fields");
    const char *end = block + size;
    Py_ssize_t lines = count_lines(block, (size_t)size);
    if (lines > PY_SSIZE_T_MAX / CELLS) return PyErr_NoMemory();

    enum { KINDS, GRIDS, KEYS, NAMES, COLUMNS };
    Py_ssize_t widths[] = {1, CELLS, shape.key < 0 ? 0 : CELLS, shape.name < 0 ? 0 : NAME_WIDTH};
    char *to[COLUMNS];
    PyObject *columns = PyTuple_New(COLUMNS);
    for (int i = 0; columns && i < COLUMNS; i++) {
        PyObject *column = PyByteArray_FromStringAndSize(NULL, lines * widths[i]);
        if (column) to[i] = PyByteArray_AsString(column);
        if (!column || PyTuple_SetItem(columns, i, column) < 0) Py_CLEAR(columns);
    }
    for (const char *start = block; columns && lines--;) {
        // A bare grid has no line end in it, so none need be looked for.
        bool may_be_bare = !shape.delimiter && end - start > CELLS && start[CELLS] == '\n';
        Kind kind = may_be_bare ? copy_grid(to[GRIDS], (Field){start, CELLS}) : OTHER;
        const char *stop = kind ? start + CELLS : memchr(start, '\n', (size_t)(end - start));
        if (shape.delimiter && stop - start <= longest) {
            Field line = {start, (size_t)(stop - start)};
            kind = cut_row(line, shape, to[GRIDS], to[KEYS], to[NAMES]);
        }
        *to[KINDS] = (char)kind;
        for (int i = 0; i < COLUMNS; i++) to[i] += widths[i];
        start = stop + 1;
    }
    return columns;
}

static PyObject *pack_grids(PyObject *Py_UNUSED(module), PyObject *items) {
    Py_ssize_t count = PyList_Size(items);
    PyObject *grids = count < 0 ? NULL : PyByteArray_FromStringAndSize(NULL, count * CELLS);
    if (!grids) return NULL;
    char *to = PyByteArray_AsString(grids);
    for (Py_ssize_t i = 0; i < count; i++, to += CELLS) {
        Py_ssize_t size;
        const char *text = PyUnicode_AsUTF8AndSize(PyList_GetItem(items, i), &size);
        if (!text || !copy_grid(to, (Field){text, (size_t)size})) {
            PyErr_Clear();
            Py_DECREF(grids);
            return Py_NewRef(Py_None);
        }
    }
    return grids;
}

// One part of every row. Its `step` is 0 where all rows have the same text.
typedef struct {
    enum { SHORT, TEXT, NUMBER } kind;
    const char *text;
    size_t width, step;
    char padded[SPAN];  // A short text that all rows share is written with one store.
} Piece;

static inline char *append_number(char *to, uint64_t number) {
    static const char pairs[] =
        "00010203040506070809101112131415161718192021222324252627282930313233343536373839"
        "40414243444546474849505152535455565758596061626364656667686970717273747576777879"
        "8081828384858687888990919293949596979899";
    int digits = 0;
    for (uint64_t power = 1; digits < LONGEST_NUMBER && power <= number; power *= 10) digits++;
    char *end = to + digits;
    for (; digits > 1; number /= 100) memcpy(to + (digits -= 2), pairs + number % 100 * 2, 2);
    if (digits) *to = (char)('0' + number);
    return end;
}

static inline char *append(char *to, const Piece *piece) {
    if (piece->kind == SHORT) return (char *)memcpy(to, piece->padded, SPAN) + piece->width;
    if (piece->kind == NUMBER) {
        uint64_t number;
        memcpy(&number, piece->text, sizeof number);
        return append_number(to, number);
    }
    size_t width = piece->text[piece->width - 1] ? piece->width : strlen(piece->text);
    if (width == CELLS) return (char *)memcpy(to, piece->text, CELLS) + CELLS;  // is inlined
    return (char *)memcpy(to, piece->text, width) + width;
}

static PyObject *joined(Piece *pieces, Py_ssize_t count, size_t rows) {
    size_t width = 0;
    for (Py_ssize_t i = 0; i < count; i++) width += pieces[i].width;
    if (width > (PY_SSIZE_T_MAX - SPAN) / rows) return PyErr_NoMemory();
    PyObject *text = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(rows * width + SPAN));
    if (!text) return NULL;
    char *start = PyByteArray_AsString(text), *to = start;
    while (rows--) {
        for (Piece *piece = pieces; piece < pieces + count; piece++) {
            to = append(to, piece);
            piece->text += piece->step;
        }
    }
    if (PyByteArray_Resize(text, to - start) < 0) Py_CLEAR(text);
    return text;
}

static PyObject *join_rows(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *items;
    Py_ssize_t rows, held = 0;
    if (!PyArg_ParseTuple(args, "O!n", &PyTuple_Type, &items, &rows)) return NULL;
    Py_ssize_t count = PyTuple_Size(items);
    if (rows < 1 || count > MOST_PIECES) return refuse("there are no rows, or too many pieces");
    Py_buffer buffers[MOST_PIECES];
    Piece pieces[MOST_PIECES];
    while (held < count && !PyErr_Occurred()) {
        PyObject *item = PyTuple_GetItem(items, held);
        Py_buffer *buffer = &buffers[held];
        if (PyObject_GetBuffer(item, buffer, PyBUF_C_CONTIGUOUS) < 0) break;
        bool is_same = PyBytes_Check(item), is_number = buffer->itemsize == sizeof(uint64_t);
        size_t size = (size_t)buffer->len, step = is_same ? 0 : size / (size_t)rows;
        if (!is_same && (buffer->len % rows || (is_number && step != sizeof(uint64_t))))
            refuse("a piece needs a text or a 64-bit number for each row");
        Piece *piece = &pieces[held++];
        *piece = (Piece){TEXT, buffer->buf, is_same ? size : step, step, {0}};
        if (is_number) {
            piece->kind = NUMBER;
            piece->width = LONGEST_NUMBER;
        } else if (!step && piece->width <= SPAN) {
            piece->kind = SHORT;
            if (piece->width) memcpy(piece->padded, piece->text, piece->width);
        }
    }
    PyObject *text = PyErr_Occurred() ? NULL : joined(pieces, count, (size_t)rows);
    while (held) PyBuffer_Release(&buffers[--held]);
    return text;
}

static int add_constants(PyObject *module) {
    if (PyModule_AddIntMacro(module, OPEN) < 0 || PyModule_AddIntMacro(module, FULL) < 0) return -1;
    return PyModule_AddIntMacro(module, MOST_PIECES);
}

static PyMethodDef methods[] = {
    {"cut_lines", cut_lines, METH_VARARGS, NULL},
    {"pack_grids", pack_grids, METH_O, NULL},
    {"join_rows", join_rows, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef_Slot slots[] = {{Py_mod_exec, add_constants}, {0, NULL}};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, .m_name = "_native", .m_methods = methods, .m_slots = slots};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
