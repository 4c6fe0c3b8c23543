"""The certificate of uniqueness: its three files, and how they are checked."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

from sudoku_cp.analysis.crosscheck import solves
from sudoku_cp.errors import InputError, place
from sudoku_cp.formats import read_text_lines
from sudoku_cp.geometry.cells import bits_of, each_candidate
from sudoku_cp.limits import Deadline, check_time
from sudoku_cp.model.fields import ruleset_fields, ruleset_from
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import CLASSIC
from sudoku_cp.proof.drat import Flaw, find_flaw, parse_clause
from sudoku_cp.proof.formula import second_solution_formula
from sudoku_cp.solvers.cnf import Clause, dimacs, dimacs_header

FORMAT = "sudoku-cp certificate"
# The second adds the rules, and is written only where those are not classic.
CLASSIC_VERSION, VERSION = 1, 2
FORMULA, PROOF, MANIFEST = "formula.cnf", "proof.drat", "certificate.json"


class Claimed(NamedTuple):
    """What `certificate.json` says."""

    position: Position
    solution: str
    proof_digest: str


def certificate_files(position: Position, solution: str, proof: str) -> dict[str, str]:
    ruleset, struck = position.ruleset, each_candidate(position.banned)
    manifest = {
        "format": FORMAT,
        "version": CLASSIC_VERSION if ruleset.is_classic else VERSION,
        **({} if ruleset.is_classic else ruleset_fields(ruleset)),
        "puzzle": position.digits,
        "struck": list(map(ruleset.shape.erasure_name, struck)),
        "solution": solution,
        "proof_sha256": _digest(proof.splitlines()),
    }
    comments = [f"a solution of {position.digits}", f"other than    {solution}"]
    return {
        FORMULA: dimacs(second_solution_formula(position, solution), comments),
        PROOF: proof,
        MANIFEST: json.dumps(manifest, indent=2) + "\n",
    }


def read_claim(folder: Path) -> Claimed:
    path = str(folder / MANIFEST)
    text = "\n".join(read_text_lines(path))
    try:
        manifest: Any = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"this is not JSON: {error.msg}", path, error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError("this JSON is too deep, or has too long a number", path) from None
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise InputError(f'this is no certificate: it lacks "format": "{FORMAT}"', path)
    if manifest.get("version") not in (CLASSIC_VERSION, VERSION):
        raise InputError(f"version {manifest.get('version')!r} needs a newer sudoku-cp", path)
    try:
        is_classic = manifest["version"] == CLASSIC_VERSION and "constraints" not in manifest
        ruleset = CLASSIC if is_classic else ruleset_from(manifest)
        shape = ruleset.shape
        candidate_named = {shape.erasure_name(c): c for c in each_candidate(shape.full_board)}
        struck = bits_of(candidate_named[name] for name in manifest["struck"])
        position = Position(manifest["puzzle"], excluded=struck, ruleset=ruleset, source=path)
        return Claimed(position, str(manifest["solution"]), str(manifest["proof_sha256"]))
    except InputError as error:
        raise InputError(error.cause, path) from None
    except (KeyError, TypeError) as error:
        raise InputError(f"a field is missing or malformed: {error}", path) from None


def certificate_flaw(folder: Path, claim: Claimed, deadline: Deadline) -> Flaw | None:
    """Why the files do not prove the claim; None if they do."""
    position, solution, digest = claim
    if not solves(solution, position):
        return Flaw(f"{MANIFEST}: the solution does not solve the puzzle", None)
    formula = second_solution_formula(position, solution)
    written, proof = (list(read_text_lines(str(folder / name))) for name in (FORMULA, PROOF))
    if flaw := _difference(formula, written):
        return Flaw(f"{place(FORMULA, flaw.line)}: {flaw.reason}", flaw.line)
    if flaw := find_flaw(formula, proof, deadline):
        return Flaw(f"{place(PROOF, flaw.line)}: {flaw.reason}", flaw.line)
    if _digest(proof) != digest:
        return Flaw(f"{PROOF}: it has changed since the certificate was written", None)
    return None


def _difference(formula: list[Clause], lines: list[str]) -> Flaw | None:
    split = ((number, line.split()) for number, line in enumerate(lines, 1))
    written = ((number, words) for number, words in split if words and words[0] != "c")
    _, header = next(written, (0, []))
    count = 0
    for count, (number, words) in enumerate(written, 1):
        check_time()
        if count <= len(formula) and parse_clause(words) != list(formula[count - 1]):
            return Flaw("this clause is not the one that the puzzle and solution give", number)
    if count != len(formula) or header != dimacs_header(formula).split():
        return Flaw(f"it should have {len(formula)} clauses, and a header that says so", None)
    return None


def _digest(lines: list[str]) -> str:
    """Of the words alone, so that a change of line endings does no harm."""
    words = " ".join(word for line in lines for word in line.split())
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()
