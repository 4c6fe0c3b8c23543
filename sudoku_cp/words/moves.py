"""What a move is called."""

from collections.abc import Sequence

from sudoku_cp.analysis.moves import Move, move_of
from sudoku_cp.english import listed
from sudoku_cp.notation.steps import Kept, Key
from sudoku_cp.words.phrases import Phrases

_MOST_KEYS_SHOWN = 3
_MOST_NAMED = 2


def title_of(move: Move) -> str:
    """The family as `rate` names it, and the shape where that has a name of its own."""
    family, shape = move.rung.hardest, move.pattern.name
    return shape if shape.startswith(family) else f"{family}: {shape}"


def key_title(say: Phrases, key: Key) -> str:
    """Beside a key's steps. Those of a confinement show its shape already."""
    return key.technique if key.argument == "confinement" else title_of(move_of(say.tables, key))


def kept_name(say: Phrases, kept: Kept) -> str:
    return say.ruleset.labelled[kept.label].name_of(say.shape, kept.cells)


def key_lines_alone(say: Phrases, key: Key) -> list[str]:
    """A key's steps outside a transcript, where no head says what a constraint's label means."""
    first, *rest = map(say.step, key.steps)
    names = [kept_name(say, each) for each in key.premises if isinstance(each, Kept)]
    about = f", on {listed(names)}" if 0 < len(names) <= _MOST_NAMED else ""
    return [f"{first}  # {key_title(say, key)}{about}", *rest]


def keys_to_show(keys: Sequence[Move]) -> tuple[Sequence[Move], str]:
    """Of the keys that open one fill, all or just the first, and then how many follow."""
    if len(keys) <= _MOST_KEYS_SHOWN:
        return keys, ""
    hardest = max(move.rung for move in keys[1:]).hardest
    return keys[:1], (
        f"{len(keys) - 1} more keys follow before a fill opens, none harder than {hardest}. "
        "Make this elimination in your pencil marks, and ask again."
    )
