"""Writing a certificate of uniqueness."""

from dataclasses import dataclass
from pathlib import Path

from sudoku_cp.analysis.certificate import certificate_files
from sudoku_cp.analysis.crosscheck import checked_solutions, disagreement
from sudoku_cp.api.results import Result, origin
from sudoku_cp.errors import NotUniqueError, UsageError
from sudoku_cp.files import PathLike, replacing, require_writable
from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline
from sudoku_cp.model.clues import clue_names, work_of
from sudoku_cp.proof.drat import find_flaw
from sudoku_cp.proof.formula import second_solution_formula
from sudoku_cp.solvers import DEFAULT_ENGINE
from sudoku_cp.solvers.proofs import refutation


@dataclass(frozen=True, kw_only=True)
class ProveResult(Result):
    """`assumed` is the player's work. With any, the givens alone are not proved unique."""

    solution: str
    directory: str
    files: tuple[str, ...]
    assumed: tuple[str, ...]


def prove(
    puzzle: PuzzleLike,
    output: PathLike = "certificate",
    *,
    force: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> ProveResult:
    """Write a certificate into the folder `output`.

    Raises `NotUniqueError` or `LimitError`, and writes nothing, where there is none to give.
    """
    position, deadline, folder = as_position(puzzle), Deadline(timeout), Path(output)
    checked = checked_solutions(position, DEFAULT_ENGINE, deadline)
    if checked.verdict != "unique":
        raise NotUniqueError(checked.verdict)
    (solution,) = checked.solutions
    formula = second_solution_formula(position, solution)
    proof = refutation(formula, deadline)
    if proof is None:
        raise disagreement(
            f"{checked.engines[0]} says unique, but CaDiCaL finds a second solution", position
        )
    if flaw := find_flaw(formula, proof.splitlines(), deadline):
        raise disagreement(f"the proof checker rejects CaDiCaL's proof: {flaw.reason}", position)

    files = certificate_files(position, solution, proof)
    for name in files:
        require_writable(folder / name, force=force, inputs=[position.source or ""])
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot make the folder {folder}: {error.strerror}") from error
    for name, text in files.items():
        with replacing(folder / name, force=force) as stream:
            stream.write(text)
    return ProveResult(
        **origin(position),
        solution=solution,
        directory=str(folder),
        files=tuple(files),
        assumed=clue_names(position.shape, work_of(position)),
    )
