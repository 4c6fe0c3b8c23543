import ast
import subprocess
import sys

from tests.samples import ROOT, STAR

PACKAGE = ROOT / "sudoku_cp"
# A layer may import only itself and those of a higher number.
LAYERS = {
    "cli": 0,
    "batch": 1,
    "pictures": 2,
    "analysis": 3,
    "formats": 4,
    "solvers": 4,
    "techniques": 4,
    "notation": 5,
    "board": 6,
    "files": 7,
    "limits": 7,
    "errors": 8,
    "version": 8,
}


def test_imports_point_one_way():
    upward = []
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("sudoku_cp."):
                imported = node.module.split(".")[1]
                if layer[0] != "_" and imported != layer and LAYERS[imported] <= LAYERS[layer]:
                    upward.append(f"{path.name} imports {node.module}")
    assert upward == []


def loaded_by(code):
    report = "import sys; print(*{name.split('.')[0] for name in sys.modules})"
    run = subprocess.run(
        [sys.executable, "-c", f"{code}\n{report}"],
        capture_output=True,
        text=True,
        cwd=ROOT,
        check=True,
    )
    return set(run.stdout.split())


def test_a_check_loads_nothing_heavy():
    code = f"from sudoku_cp.cli import app; app.sys.argv[1:] = ['check', '{STAR}']; app.main()"
    loaded = loaded_by(code)
    assert "pysat" in loaded
    assert not loaded & {"ortools", "numpy", "rich", "jinja2", "pyarrow", "dask"}


def test_verify_loads_no_solver():
    folder = ROOT / "tests" / "fixtures"
    code = "\n".join(
        f"import sudoku_cp; assert sudoku_cp.verify({str(folder / name)!r}).complete"
        for name in ("certificate-v1", "transcript-v1.txt")
    )
    assert not loaded_by(code) & {"pysat", "pysolvers", "ortools"}
