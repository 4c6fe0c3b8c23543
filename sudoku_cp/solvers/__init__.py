"""The back ends, behind one contract. Each is imported only when it is asked for."""

import os
import threading
from functools import cache
from importlib import import_module

from sudoku_cp.errors import UsageError
from sudoku_cp.limits import require_choice
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import CLASSIC, Ruleset
from sudoku_cp.native import has_native
from sudoku_cp.solvers.contract import Solver

_BACK_ENDS = {
    "sat": ("sudoku_cp.solvers.sat", "SatSolver"),
    "cpsat": ("sudoku_cp.solvers.cpsat", "CpSatSolver"),
    "kernel": ("sudoku_cp.solvers.kernel", "KernelSolver"),
    "propagator": ("sudoku_cp.solvers.propagator.solver", "PropagatorSolver"),
}
# SAT for classic rules, where its warm solver is quick, and the propagator for any others.
DEFAULT_ENGINE = "auto"
ALL_ENGINES = "all"
# Solvers stay warm between puzzles, and are not safe to share between threads.
_warm = threading.local()


def kernel_name() -> str | None:
    """The instruction set that the C kernel runs on here, or None where it is not built.

    The environment variable SUDOKU_CP_KERNEL picks a slower build, or `none`.
    """
    builds = _kernel_builds()
    wanted = os.environ.get("SUDOKU_CP_KERNEL") or builds[0]
    if wanted not in builds:
        raise UsageError(f"SUDOKU_CP_KERNEL is {wanted!r}: here it can be {', '.join(builds)}")
    return None if wanted == "none" else wanted


@cache
def _kernel_builds() -> list[str]:
    try:
        from sudoku_cp.solvers.kernel._native import builds
    except ImportError:
        return ["none"]
    return [*builds(), "none"]


def is_sukaku(position: Position) -> bool:
    """Whether the puzzle is set largely by the candidates that it lacks."""
    return position.excluded.bit_count() > position.shape.area


def engine_for(engine: str, position: Position) -> str:
    """`auto` gives a Sukaku to the kernel, which takes a second where SAT takes minutes."""
    return "kernel" if engine == DEFAULT_ENGINE and is_sukaku(position) else engine


def get_solver(engine: str, ruleset: Ruleset = CLASSIC) -> Solver:
    """This thread's instance of a back end. The kernel and the propagator stand in for each other
    by the ruleset, and SAT for either where it is not built."""
    require_choice("engine", engine, [DEFAULT_ENGINE, *_BACK_ENDS, ALL_ENGINES])
    if engine == DEFAULT_ENGINE and ruleset.is_classic:
        engine = "sat"
    elif engine not in ("sat", "cpsat"):
        engine = "kernel" if ruleset.is_classic else "propagator"
        if not (kernel_name() if ruleset.is_classic else has_native(f"{__name__}.{engine}")):
            engine = "sat"
    solvers: dict[str, Solver] = vars(_warm)
    if engine not in solvers:
        module, name = _BACK_ENDS[engine]
        solvers[engine] = getattr(import_module(module), name)()
    return solvers[engine]


def get_solvers(engine: str, ruleset: Ruleset = CLASSIC) -> list[Solver]:
    """The back ends that an `--engine` value names."""
    if engine != ALL_ENGINES:
        return [get_solver(engine, ruleset)]
    return list(dict.fromkeys(get_solver(name, ruleset) for name in _BACK_ENDS))
