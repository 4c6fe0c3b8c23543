"""`python -m sudoku_cp` is the `sudoku-cp` command."""

from sudoku_cp.cli.app import main

if __name__ == "__main__":
    main()
