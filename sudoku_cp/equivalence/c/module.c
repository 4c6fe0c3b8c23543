// The Python module. See _native.pyi.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdlib.h>

#include "minlex.h"

enum { GRIDS_BETWEEN_SIGNAL_CHECKS = 128 };

static PyObject *least_equivalents(PyObject *Py_UNUSED(module), PyObject *args) {
    Py_buffer grids, forms, transforms;
    if (!PyArg_ParseTuple(args, "y*w*w*", &grids, &forms, &transforms)) return NULL;
    Py_ssize_t size = grids.len / CELLS, done = 0;
    if (grids.len % CELLS || forms.len != grids.len || transforms.len != size * TRANSFORM_BYTES)
        PyErr_SetString(PyExc_ValueError, "each grid needs 81 bytes, 81 of form and 28 more");
    Drafts lists[2] = {{0}};
    while (done < size && !PyErr_Occurred() && !PyErr_CheckSignals()) {
        bool has_memory;
        Py_BEGIN_ALLOW_THREADS
        do {
            has_memory = least_equivalent(
                (const char *)grids.buf + CELLS * done, (char *)forms.buf + CELLS * done,
                (uint8_t *)transforms.buf + TRANSFORM_BYTES * done, lists);
        } while (has_memory && ++done < size && done % GRIDS_BETWEEN_SIGNAL_CHECKS);
        Py_END_ALLOW_THREADS
        if (!has_memory) PyErr_NoMemory();
    }
    free(lists[0].items);
    free(lists[1].items);
    PyBuffer_Release(&grids);
    PyBuffer_Release(&forms);
    PyBuffer_Release(&transforms);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyMethodDef methods[] = {
    {"least_equivalents", least_equivalents, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_native", .m_methods = methods};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
