"""The page, in a real browser."""

import shutil

import pytest

import sudoku_cp
from sudoku_cp import Position
from tests.samples import BANANA, GLOBE, STAR, put

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium")


@pytest.fixture(scope="module")
def browser():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a rendered page, and fails if it has an error or asks for anything but itself."""
    path, trouble, pages = tmp_path / "page.html", [], []

    def open_page(puzzle, **options):
        sudoku_cp.render(puzzle, path, force=True, timeout=10)
        pages.append(page := browser.new_page(**options))
        page.on("pageerror", trouble.append)
        page.on("dialog", trouble.append)
        page.on("request", lambda asked: asked.url != path.as_uri() and trouble.append(asked.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert trouble == []


def test_buttons_keys_and_timeline_step_through_the_solve(visit):
    page = visit(BANANA)
    page.click("#next")
    assert page.inner_text("#steps") == "F7=6 N"
    assert "F7 can only be 6" in page.inner_text("#words")
    page.keyboard.press("ArrowRight")
    assert page.inner_text("#steps") == "A8=6 BR"
    page.keyboard.press("ArrowLeft")
    assert page.inner_text("[aria-current]") == "1 J"
    page.click("text=6 L")
    assert page.inner_text("#steps") == "D23:6 B\nD5<>6 C"
    assert page.locator(".board .fault").count() == 1
    page.click("#last")
    assert page.inner_text("#title") == "Solved"
    assert page.locator(".board .given, .board .entry").count() == 81


def test_a_broken_grid_ends_in_its_contradiction(visit):
    page = visit(put(STAR, 0, 3))
    page.keyboard.press("End")
    assert page.inner_text("#steps") == "(Contradiction)"


@pytest.mark.parametrize("puzzle", [GLOBE, [Position(GLOBE), Position(STAR)]])
def test_a_phone_needs_no_sideways_scrolling(visit, puzzle):
    page = visit(puzzle, viewport={"width": 340, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_light_and_dark(visit):
    paper = "getComputedStyle(document.body).backgroundColor"
    ink = "getComputedStyle(document.querySelector('.given')).fill"
    pages = [visit(STAR, color_scheme=scheme) for scheme in ("light", "dark")]
    assert len({page.evaluate(colour) for page in pages for colour in (paper, ink)}) == 4


def test_a_name_is_shown_as_text(visit):
    name = '</script><img src=x onerror="alert(1)">'
    assert visit(Position(STAR, name=name)).inner_text("h1") == name
