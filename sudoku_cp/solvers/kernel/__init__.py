"""The C kernel as a back end. Its sources are in `c/`, and docs/kernel.md explains them."""

from sudoku_cp.solvers.kernel.solver import KernelSolver

__all__ = ["KernelSolver"]
