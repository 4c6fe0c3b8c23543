"""Reading the usual command line without Typer's parser, which takes longer to load than a check.

The options are those that the command declares for Typer, which gets every line that is in doubt.
"""

import inspect
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, get_args

from typer.models import OptionInfo

# An option, or on Windows a wildcard or a variable, which no shell has expanded there.
_IS_SPECIAL = re.compile(r"^[-~]|^$|[*?\[%$]")
_NUMBERS = {int: re.compile("[0-9]{1,9}"), float: re.compile(r"[0-9]{1,9}(\.[0-9]+)?")}


def plain_arguments(command: Callable[..., None], words: Sequence[str]) -> dict[str, Any] | None:
    """What Typer would pass to a command that has `inputs`. None where only Typer can tell."""
    arguments: dict[str, Any] = {}
    options: dict[str, tuple[str, Any, OptionInfo]] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        kind, declared = get_args(parameter.annotation)
        arguments[name] = parameter.default
        if isinstance(declared, OptionInfo) and not declared.callback:
            flags = [str(declared.default), *(declared.param_decls or ())]
            options |= dict.fromkeys(flags, (name, kind, declared))
    inputs, rest = [], iter(words)
    for word in rest:
        if word in options:
            name, kind, declared = options[word]
            value = True if kind is bool else _value(next(rest, ""), kind, declared)
            if value is None:
                return None
            arguments[name] = (arguments[name] or []) + value if type(value) is list else value
        elif _IS_SPECIAL.search(word):
            return None
        else:
            inputs.append(word)
    return {**arguments, "inputs": inputs} if inputs else None


def _value(word: str, kind: Any, declared: OptionInfo) -> Any:
    if _IS_SPECIAL.search(word):
        return None
    if kind == list[str] | None:
        return [word]
    kind, *_ = get_args(kind) or [kind]
    if kind in _NUMBERS and _NUMBERS[kind].fullmatch(word):
        number = kind(word)
        is_too_large = declared.max is not None and number > declared.max
        return None if number < (declared.min or 0) or is_too_large else number
    return kind(word) if kind in (str, Path) else None
