import re
import runpy

from tests.samples import ROOT


def test_the_script_draws_each_picture_of_the_glossary():
    drawn = dict(runpy.run_path(str(ROOT / "scripts" / "draw_glossary.py"))["pictures"]())
    page = (ROOT / "docs" / "glossary.md").read_text("utf-8")
    assert sorted(re.findall(r"\(glossary/(.*?)\)", page)) == sorted(path.name for path in drawn)
