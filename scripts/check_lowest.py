"""Install the lowest versions that pyproject.toml allows, in a fresh environment, and test there.

    python scripts/check_lowest.py [PYTEST ARGUMENTS]

The package goes in through its sdist, so that is checked too.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS_ONLY = ("test", "dev")
# Between them they use every library.
TESTS = ["tests/batch", "tests/cli", "tests/pictures/test_render.py", "tests/api/test_many.py"]


def lowest_pins() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [
        each for name, each in project["optional-dependencies"].items() if name not in TOOLS_ONLY
    ]
    requirements = [*project["dependencies"], *(each for extra in extras for each in extra)]
    if unbounded := [each for each in requirements if not re.search(">=|^sudoku-cp", each)]:
        sys.exit(f"No lowest version is declared for {', '.join(unbounded)}.")
    return [each.replace(">=", "==") for each in requirements if ">=" in each]


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    if status := subprocess.run(command, cwd=cwd).returncode:
        sys.exit(status)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", with_pip=True)
        python = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
        install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        run(*install, "--no-compile", *lowest_pins(), "build", "hypothesis", "pytest")
        run(python, "-m", "build", "--sdist", "--outdir", folder)
        run(python, "-m", "tarfile", "--extract", next(folder.glob("*.tar.gz")), folder / "source")
        source = next((folder / "source").iterdir())
        run(*install, "--no-deps", "--editable", source)
        run(python, "-m", "pytest", "-q", *(sys.argv[1:] or TESTS), cwd=source)


if __name__ == "__main__":
    main()
