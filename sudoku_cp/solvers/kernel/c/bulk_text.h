// What module.c and bulk_text.c share.
#ifndef SUDOKU_BULK_TEXT_H
#define SUDOKU_BULK_TEXT_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

static inline PyObject *refuse(const char *why) {
    PyErr_SetString(PyExc_ValueError, why);
    return NULL;
}

extern PyMethodDef bulk_text_methods[];

#endif
