"""Options that several commands take together.

A group is a function from some options to one value. A command, or another group, that has a
parameter of that value's type gets the group's options in its place.
"""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar

_Group = TypeVar("_Group", bound=Callable[..., object])
_GROUPS: dict[object, Callable[..., object]] = {}


def option_group(make: _Group) -> _Group:
    _GROUPS[inspect.signature(make).return_annotation] = make
    return make


def options_of(function: Callable[..., object]) -> dict[str, inspect.Parameter]:
    """Its parameters, with each group spread out."""
    options: dict[str, inspect.Parameter] = {}
    for name, parameter in inspect.signature(function).parameters.items():
        group = _GROUPS.get(parameter.annotation)
        options |= options_of(group) if group else {name: parameter}
    return options


def spread(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer sees it."""

    @functools.wraps(command)
    def run(**given: Any) -> None:
        _call(command, given)

    options = options_of(command).values()
    run.__annotations__ = {each.name: each.annotation for each in options}
    vars(run)["__signature__"] = inspect.Signature(
        [each.replace(kind=each.KEYWORD_ONLY) for each in options]
    )
    return run


def _call(function: Callable[..., object], given: dict[str, Any]) -> object:
    arguments = {}
    for name, parameter in inspect.signature(function).parameters.items():
        group = _GROUPS.get(parameter.annotation)
        arguments[name] = _call(group, given) if group else given[name]
    return function(**arguments)
