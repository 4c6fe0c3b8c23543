"""Each extension under AddressSanitizer and UBSan.

The C of the package `x` is run by `exercise_x.py`, which gets grids on standard input.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.samples import ROOT
from tests.solvers.kernel_grids import mixed_grids

FOLDERS = {folder.parent.name: folder for folder in sorted(ROOT.glob("sudoku_cp/**/c"))}
FLAGS = ["-O1", "-std=c11", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


def output_of(*command, **options):
    done = subprocess.run(command, text=True, capture_output=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize("package", FOLDERS)
def test_no_memory_error_or_undefined_behaviour(package, tmp_path):
    headers = Path(sysconfig.get_path("include"))
    if sys.platform != "linux" or not shutil.which("gcc") or not (headers / "Python.h").exists():
        pytest.skip("needs Linux, GCC and Python's headers")
    runtime = output_of("gcc", "-print-file-name=libasan.so")
    if not os.path.isabs(runtime):
        pytest.skip("GCC has no AddressSanitizer here")
    sources = sorted(FOLDERS[package].glob("*.c"))
    output_of("gcc", *FLAGS, *SANITIZERS, f"-I{headers}", *sources, "-o", tmp_path / "_native.so")

    environment = os.environ | {
        "LD_PRELOAD": runtime,
        "ASAN_OPTIONS": "detect_leaks=0",  # Python itself frees little at exit.
        "PYTHONMALLOC": "malloc",
        "PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)]),
    }
    exercise = Path(__file__).with_name(f"exercise_{package}.py")
    grids = "\n".join(mixed_grids(500))
    output_of(sys.executable, exercise, input=grids, env=environment)
