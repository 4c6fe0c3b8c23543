"""Regenerates the files in models/, each the formulation of one example puzzle."""

from pathlib import Path

import sudoku_cp

EXAMPLE = "..86.........431........986..7..4.285...1...742.9..3..269........432.........52.."
SUFFIXES = {"cnf": "cnf", "cpsat": "textproto", "minizinc": "mzn"}
FOLDER = Path(__file__).resolve().parent.parent / "models"


def variant_puzzles() -> list[sudoku_cp.Position]:
    """A small puzzle for each kind of constraint, named after it."""
    return list(sudoku_cp.read(FOLDER / "variants" / "puzzles.jsonl"))


def model_files() -> dict[Path, str]:
    files = {
        FOLDER / f"sudoku.{end}": sudoku_cp.export(EXAMPLE, to) for to, end in SUFFIXES.items()
    }
    for puzzle in variant_puzzles():
        # The other two forms are long, and are shown just once.
        for to in SUFFIXES if puzzle.name == "killer" else ["minizinc"]:
            path = FOLDER / "variants" / f"{puzzle.name}.{SUFFIXES[to]}"
            files[path] = sudoku_cp.export(puzzle, to)
    return files


if __name__ == "__main__":
    for path, text in model_files().items():
        path.write_text(text, "ascii", newline="\n")
