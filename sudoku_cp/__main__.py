"""The `sudoku-cp` command, which is also `python -m sudoku_cp`."""

import sys


def main() -> None:
    # Ctrl-C may come while the program is still being imported.
    try:
        from sudoku_cp.cli import app

        app.main()
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
