"""What a field is for, as far as its name says."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Literal

from sudoku_cp.formats.vocabulary import plain_name, variant_in

Role = Literal["rules", "tag", "remark", "regions", "blocks", "size", "side", "switch", "suspect"]


def _names(*parts: str) -> list[str]:
    """Each way to take a word from every part, where `-` stands for none. Plurals are cut."""
    words = product(*(part.split() for part in parts))
    return ["".join(each).replace("-", "").removesuffix("s") for each in words]


# Each list is in order of preference. The loose names may as well hold a game in progress.
SURE = _names("puzzle givens quiz quizze")
LOOSE = _names("sudoku grid board input value cell")
PUZZLE = [
    *SURE,
    *_names("question problem mission clue unsolved"),
    *_names("initial start", "- board grid"),
    *LOOSE,
]
SURE_KEY = _names("answerkey solution answer")
KEY = [*SURE_KEY, *_names("solved solvedboard key")]  # These may be a yes or no, or an identifier.
LABEL = _names("name title label id puzzleid no number puzzle sudoku")

_ROLES: dict[Role, list[str]] = {
    "rules": [
        *_names(
            "- extra special additional puzzle sudoku game",
            "variant variants rule rules ruleset constraint constraints",
            "- name type text",
        ),
        "ignored",
    ],
    "tag": [*_names("- game puzzle sudoku", "type kind mode style category"), "tag"],
    "remark": _names("description instruction comment note prompt question content text"),
    "regions": [*_names("- jigsaw", "region regions areas layout", "- map"), "jigsaw"],
    "blocks": _names("block blocks box boxes", "- size shape"),
    "size": _names("- grid board", "size"),
    "side": _names("block box subgrid", "height rows width cols columns"),
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names if name != "area"}
# Words in the name of a field that may hold a rule, though they name no variant.
_SUSPECT = frozenset(
    _names(
        "anti dot even odd parity sum circle square lines clone pill greater less minimum maximum "
        "difference ratio constraint restriction forbidden outside window shaded groups negative"
    )
)


def named(names: Sequence[str], choices: list[str]) -> list[int]:
    """The places of the names that are among the choices, best first."""
    found = [
        (choices.index(stem), at) for at, stem in enumerate(map(_stem, names)) if stem in choices
    ]
    return [at for _, at in sorted(found)]


@lru_cache(maxsize=1024)
def role_of(name: str) -> Role | None:
    """How a field of this name bears on the rules, if it does."""
    if role := _ROLE_OF.get(_stem(name)):
        return role
    if (switch := switch_of(name)) and switch == variant_in(switch):
        return "switch"
    words = [word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", name)]
    if "symmetr" in name.lower() or not {"naked", "hidden"}.isdisjoint(words):
        return None
    is_suspect = any(word.removesuffix("s") in _SUSPECT for word in words if word != "line")
    return "suspect" if is_suspect or variant_in(" ".join(words)) or name[:4] == "anti" else None


def may_hold_grids(name: str) -> bool:
    return role_of(name) in (None, "remark", "suspect") and name not in (
        "erased",
        "excluded",
        "candidates",
    )


def switch_of(name: str) -> str:
    """The rule that a field like `is_diagonal` turns on."""
    name = name.strip().lower()
    return "diagonal" if name in ("isx", "is_x") else re.sub("^(?:is|has|uses?|with)_?", "", name)


def is_canonical(name: str) -> bool:
    """Whether the field is the puzzle in another guise, as `batch` writes it or keeps it."""
    return plain_name(name).replace("input", "") == "canonical"


@lru_cache(maxsize=1024)
def _stem(name: str) -> str:
    return plain_name(name).removesuffix("s")
