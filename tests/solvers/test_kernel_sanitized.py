"""The whole extension, every build of it, under AddressSanitizer and UBSan."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.samples import ROOT
from tests.solvers.kernel_grids import mixed_grids

SOURCES = sorted((ROOT / "sudoku_cp/solvers/kernel/c").glob("*.c"))
FLAGS = ["-O1", "-std=c11", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


def output_of(*command, **options):
    done = subprocess.run(command, text=True, capture_output=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_no_memory_error_or_undefined_behaviour(tmp_path):
    headers = Path(sysconfig.get_path("include"))
    if sys.platform != "linux" or not shutil.which("gcc") or not (headers / "Python.h").exists():
        pytest.skip("needs Linux, GCC and Python's headers")
    runtime = output_of("gcc", "-print-file-name=libasan.so")
    if not os.path.isabs(runtime):
        pytest.skip("GCC has no AddressSanitizer here")
    output_of("gcc", *FLAGS, *SANITIZERS, f"-I{headers}", *SOURCES, "-o", tmp_path / "_native.so")

    environment = os.environ | {
        "LD_PRELOAD": runtime,
        "ASAN_OPTIONS": "detect_leaks=0",  # Python itself frees little at exit.
        "PYTHONMALLOC": "malloc",
        "PYTHONPATH": str(tmp_path),
    }
    exercise = Path(__file__).with_name("kernel_exercise.py")
    grids = "\n".join(mixed_grids(500))
    assert output_of(sys.executable, exercise, input=grids, env=environment) == "0 1 2 3 4 5"
