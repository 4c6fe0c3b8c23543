import re

import pytest

import sudoku_cp
from scripts.technique_coverage import TECHNIQUES, share
from tests.samples import reference

# For each technique, a puzzle whose solve uses it.
EXAMPLES = {
    "ALS-XZ": "9a63845a15a8716b9a3a295c2a9578b38a5a319d3a29b569a843a5b54162a9b829576a4",
    "Alternating Inference Chain": "8b17g25879c79a3f421685a8a3b274264587139d3a9a79c1b5c6c3",
    "Confinement": "a3i5a86c796243158642k436a3a9a6f7a9c198d5b1b8b2",
    "Empty Rectangle": "4a258169b5a92b4191a6a4582c41a2561a526a43a264d1b41b2a6g124329146875",
    "Finned Jellyfish": "a48c59c2a3a1c1e8c5a2a9c2a159a3d3a8d9b8b6c1c2b6c9c7",
    "Finned Swordfish": "2b7b8546b58d1c9k72a28c16a97k5c1d38b6863b7b5",
    "Finned X-Wing": "9a62c5a8126b4b5f262a15a83747a83412a53b72d42a1b7a91e6a2687b25",
    "Forcing Chain": "c2a3b14d83f9f6e2b5c8b79e6a5c4a2d1e79c65a8",
    "Forcing Net": "29c6a4b46a1a93a31b94b6932485b7c96132b61723a94b96d3d59d2a1d9",
    "Grouped Alternating Inference Chain": (
        "3a8b95c4a825a3b653d8d98d83b7a9a69b3a8a5b64a378a471982a5a83c6a4"
    ),
    "Grouped W-Wing": "2b7h68b57a8c3a6e1d3b4e6a2d9h7c9c8a5a4a53c6",
    "Grouped X-Chain": "c2a3b14d83f9e86a5c2b5c8b79e6a5c4a2a6b1e79c65a8a",
    "Hidden Pair": "9b258136a35b1c2a1b9b5c51b9a1e657c7c21a1b2b6a7a9165c4b9c1",
    "Hidden Triple": "9a8c6a36b9a8b4a4e7d1a2c1a6a4a9a77b6a3b8a7e9e1f3c5",
    "Jellyfish": "i6g4a4a795a3a36b2b89a9b4b5d8a9e9a6a7c8a3a4a2a43b7b65",
    "Naked Pair": "a8a319b2291875f624918b2a37g82d5a961f15a6b71a29c4c74b31",
    "Naked Quad": "d6b7e3a569c1f5a4b13c89a16c71b2a8f3c485a1e6b4",
    "Naked Triple": "1b5d9a54b7a1e4b7b7b1c4b38297b6c5b3b2b7e3a4b16a5d3b7",
    "Sashimi Jellyfish": "63f4b5f74b3b6b2a4a5h19f6c7b4a2b9a25a9a8f5b1",
    "Sashimi Swordfish": "7b1a4d8d17a61c549b78a1a53c13d4b6c91b67b9251a9c1c1c6c9",
    "Sashimi X-Wing": "2f568i4a62d5a248d1g5d953a8d46a7i347f1",
    "Skyscraper": "58a9a6b7b23d6a6f84a625a8b95b3a26482a46c5a1b7a64d6a4a51645193782",
    "Swordfish": "b96a3b4a1a7c8a4c8c3f641b5c2b164f6c1c2a5c2a6a3b4a75",
    "Turbot Fish": "478a1c91968a2c352a4a1a8a21b7b47341a5a92a65c71364c1a8a2836d151f6",
    "Two-String Kite": "7168432593592718462485691b1623975849854b3b473f5a473d6a7c4b8a1b47",
    "W-Wing": "a5a1a2a6e7d6a1a5a7a2b2a6a8c6a8a9a5a9b5a7b4a4e7c54a63f8",
    "X-Chain": "462e7179f8354a72a935a7b49b17b4b5b4a5a17674b2a9d164a78e7",
    "X-Wing": "6b149a255a183269b29576b18574912361b6275b2a635817b15a8396a96b14a5d965a1",
    "XY-Chain": "a8a4a96b6c3f7a65c53b8d8b5a4139c6a35a8723a5e5a24738a4a83b752",
    "XY-Wing": "591483c8276159b346729581a83b1b7a1b3e658a431b3a1a84a5a5b4e7b52a6",
    "XYZ-Wing": "9c5c3c697n78a51c2a7a9a5a3g42g9b6c4b4a91a36a8",
}
# What the letters of a technique's observations must be.
SHAPES = {
    "Naked (Pair|Triple|Quad)": "N",
    "Hidden (Pair|Triple|Quad)|Confinement": "[BCR]",
    ".*X-Wing|Skyscraper": "RR|CC",
    ".*Swordfish": "RRR|CCC",
    ".*Jellyfish": "RRRR|CCCC",
    "Two-String Kite": "RC|CR",
    "Turbot Fish|Empty Rectangle": "B[BCR]|[CR]B",
    "XYZ?-Wing": "NNN",
    ".*W-Wing": "N[BCR]N",
    "XY-Chain|ALS-XZ": "N{3,}",
    ".*X-Chain": "[BCR]{2,}",
    ".*Inference Chain|Forcing .*": "[BCNR]{2,}",
}


@pytest.mark.parametrize(("technique", "puzzle"), EXAMPLES.items())
def test_a_technique_is_found_named_and_worded(technique, puzzle):
    result = sudoku_cp.explain(puzzle, why=True)
    assert sudoku_cp.verify(result.transcript).complete
    keys = re.findall(r"(?m)((?:^[\w,]+:\d.*\n)+)((?:\S+<>.*\n)+)((?:#.*\n)+)", result.transcript)
    assert len(keys) == len(result.techniques)
    observations, eliminations, words = keys[result.techniques.index(technique)]
    (shape,) = (shape for name, shape in SHAPES.items() if re.fullmatch(name, technique))
    assert re.fullmatch(shape, "".join(line.split()[1] for line in observations.splitlines()))
    first_cell = eliminations[0] + re.search(r"\d", eliminations)[0]
    assert first_cell in words


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_hodokus_regression_library(technique):
    matched, cases = share(reference("puzzles/hodoku-reglib.txt"), *TECHNIQUES[technique])
    assert matched == cases > 0
