"""Checking the library's arguments against their annotations, so that a wrong type is named where it comes in."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import cache, wraps
from numbers import Integral
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin, get_type_hints

from pegwise.errors import PegwiseError
from pegwise.words import one_of, quote

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_NAMES: dict[Any, str] = {str: "a string", int: "an integer", bool: "a bool", NoneType: "None", Callable: "a function"}


class ArgumentTypeError(PegwiseError, TypeError):
    """An argument of the wrong type."""


def _choices(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def _fits(value: Any, hint: Any) -> bool:
    kind = get_origin(hint) or hint
    parts = get_args(hint)
    if kind in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if kind in (Iterable, Sequence):
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    if kind is tuple:
        return isinstance(value, Sequence) and len(value) == len(parts) and all(map(_fits, value, parts))
    return isinstance(value, {Literal: str, int: Integral, bool: Integral}.get(kind, kind))


def _in_words(hint: Any) -> str:
    kind = get_origin(hint) or hint
    parts = get_args(hint)
    if kind in (Union, UnionType):
        return one_of(map(_in_words, parts))
    if kind in (Iterable, Sequence):
        return f"a list in which each is {_in_words(parts[0])}"
    if kind is tuple:
        return f"({', '.join(part.__name__ for part in parts)})"
    return _NAMES.get(str if kind is Literal else kind) or kind.__name__


def checked(name: str, value: Any, hint: Any) -> Any:
    """The value, with an iterable read into a list. Raises ArgumentTypeError."""
    if type(value) is hint:
        return value
    takes_many = any(get_origin(choice) in (Iterable, Sequence) for choice in _choices(hint))
    if takes_many and isinstance(value, Iterable) and not isinstance(value, str | bytes):
        value = list(value)
    if not _fits(value, hint):
        given = f"the {type(value).__name__} {quote(str(value))}"
        raise ArgumentTypeError("argument-invalid", f"The argument {name} must be {_in_words(hint)}, not {given}.")
    return value


def check_arguments(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    signature = inspect.signature(function)
    hints = cache(get_type_hints)

    @wraps(function)
    def checking(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        bound = signature.bind(*args, **kwargs)
        for name, hint in hints(function).items():
            if name in bound.arguments:
                bound.arguments[name] = checked(name, bound.arguments[name], hint)
        return function(*bound.args, **bound.kwargs)

    return checking
