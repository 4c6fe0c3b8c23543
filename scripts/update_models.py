"""Regenerates the files in models/, each the formulation of one example puzzle."""

from pathlib import Path

import sudoku_cp

EXAMPLE = "..86.........431........986..7..4.285...1...742.9..3..269........432.........52.."
FILES = {"sudoku.cnf": "cnf", "sudoku.textproto": "cpsat", "sudoku.mzn": "minizinc"}
FOLDER = Path(__file__).resolve().parent.parent / "models"


def main() -> None:
    for name, kind in FILES.items():
        (FOLDER / name).write_text(sudoku_cp.export(EXAMPLE, kind), "ascii", newline="\n")


if __name__ == "__main__":
    main()
