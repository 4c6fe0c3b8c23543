"""The words with which people name rules."""

import re
from collections.abc import Iterator

_GAP = "[-_ ]?"
_NO_NUMERAL = r"(?<!puzzle )(?<!grid )(?<!no\. )"
# The whole-grid kinds, as they are also spelled.
_KINDS = {
    "diagonal": f"diagonals?|x{_GAP}sudoku|sudoku{_GAP}x",
    "windoku": "windoku|hyper|nrc",
    "disjoint-groups": f"disjoint(?:{_GAP}(?:groups?|sets?))?",
    "anti-knight": f"anti{_GAP}knights?",
    "anti-king": f"anti{_GAP}kings?|no{_GAP}touch|touchless",
    "non-consecutive": f"(?:non|anti){_GAP}consecutive|nc",
    "global-entropy": f"global{_GAP}entropy",
}
# Variants that take more than a name to state, or that we do not model.
_OTHERS = (
    "killer|cages?|killer-cages?|little-killer|jigsaw|irregular|squiggly|extra-regions?|"
    f"thermos?|thermometers?|arrows?|sandwich|kropki|{_NO_NUMERAL}xv|"
    "consecutive|greater-than|odd-even|even-odd|"
    "renban|whispers?|german-whispers?|palindromes?|between-lines?|"
    "(?<!naked )(?<!hidden )quadruples?|skyscrapers?|"
    "toroidal|samurai|argyle|asterisk|girandola|cent(?:er|re)-dot|anti-queen|anti-diagonal|"
    "inequalit(?:y|ies)|knight.?s?-move|king.?s?-move|"
    "miracle|kenken|kendoku|calcudoku|futoshiki|str8ts|colou?r-sudoku|percent-sudoku"
).replace("-", _GAP)
# What may stand among the names of rules, and changes none.
_FILLER = (
    "sudokus?|puzzles?|variants?|rules?|constraints?|apply|and|with|classic|classical|standard|normal|"
    "regular|default|vanilla|plain|basic|traditional|original|none|null|nan|false|n/a|no|grid|"
    "rows?|col(?:umn)?s?|box(?:es)?|blocks?|mini|size|very|easy|medium|moderate|hard|expert|[0-9.]+"
)
_END = "(?:sudoku)?(?![^\\W\\d_])"
_VARIANT = rf"(?<![^\W\d_])(?:{'|'.join(_KINDS.values())}|{_OTHERS}){_END}"
_SIDES = "[0-9]{1,2}x[0-9]{1,2}"
_TERM = "|".join(
    [
        r"(?:jigsaw|regions) ?[=:] ?(?P<regions>\w{16,})",
        "diagonal ?[=:] ?(?P<direction>falling|rising)",
        f"blocks? ?[=:]? ?(?P<blocks>{_SIDES}|none)",
        f"(?P<sides>{_SIDES})",
        f"(?P<off>(?:no|not|without)[ -]{_VARIANT}|"
        f"{_VARIANT}[\"']? ?[:=] ?(?:false|no|off|none|0)\\b)",
        f"(?P<unknown>{_OTHERS}){_END}",
        f"(?P<kind>{'|'.join(_KINDS.values())}|{_NO_NUMERAL}x(?! ?[-\\w])){_END}",
        f"(?P<filler>{_FILLER})(?![^\\W\\d_])",
        r"(?P<other>[^\W_]++(?:[-_'][^\W_]++)*+)",
        "(?P<pause>[,;+&|/])",
    ]
)
_SIGNS = rf"{_VARIANT}|{_SIDES}|(?:rule|variant|constraint|region|block)\w*+\W{{0,3}}[:=]|\bx\b"


def plain_name(name: str) -> str:
    """A field's name without its case and punctuation."""
    return "".join(filter(str.isalnum, name.lower()))


def variant_in(text: str) -> str | None:
    found = _has_a_word(text) and re.search(_VARIANT, text.lower())
    return found[0] if found else None


def may_name_rules(text: str) -> bool:
    """A quick test, which most names fail."""
    return _has_a_word(text) and bool(re.search(_SIGNS, text.lower()))


def _has_a_word(text: str) -> bool:
    """The commonest names need not wait for the long patterns to be compiled and tried."""
    return "".join(filter(str.isalpha, text.lower())) not in ("", "puzzle", "grid", "no")


def is_only_rules(text: str) -> bool:
    return not any(
        role == "other" or (role == "filler" and (value[0].isdigit() or value[:2] == ".."))
        for role, value in terms_in(text)
    )


def terms_in(text: str) -> Iterator[tuple[str, str]]:
    """Each term with its role, which is the name of a group above. A kind comes by our name for
    it, and other words that stand together come as one term."""
    words: list[str] = []
    for found in re.finditer(_TERM, text.lower() + ","):
        role = found.lastgroup or ""
        value = found[role]
        if role == "other" or (words and role != "pause"):
            words.append(found[0])
        elif words:
            yield "other", " ".join(words)
            words = []
        elif role == "kind":
            names = (kind for kind, spelled in _KINDS.items() if re.fullmatch(spelled, value))
            yield role, next(names, "diagonal")
        else:
            yield role, value
