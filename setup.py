"""Builds the C kernel. Everything else is in pyproject.toml."""

from pathlib import Path

from setuptools import Extension, setup

SOURCES = Path("sudoku_cp/solvers/kernel/c")

setup(
    ext_modules=[
        Extension(
            "sudoku_cp.solvers.kernel._native",
            sources=sorted(path.as_posix() for path in SOURCES.glob("*.c")),
            depends=sorted(path.as_posix() for path in SOURCES.glob("*.h")),
            # No -m flags: each build names its own instruction set, and is chosen at run time.
            extra_compile_args=["-O2", "-std=c11", "-fvisibility=hidden"],
            define_macros=[("Py_LIMITED_API", "0x030B0000")],
            py_limited_api=True,
            # Without GCC or Clang the package still installs, and SAT does the kernel's work.
            optional=True,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
