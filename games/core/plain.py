"""Typed values as JSON's values, and back."""

from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

_hints = cache(get_type_hints)


def plain(value: Any) -> Any:
    """Named tuples as objects, where `json` would make them arrays."""
    if not isinstance(value, tuple):
        return [plain(item) for item in value] if isinstance(value, list) else value
    items = [plain(item) if isinstance(item, (tuple, list)) else item for item in value]
    names = getattr(value, "_fields", None)
    return dict(zip(names, items, strict=True)) if names else items


def typed(kind: Any, value: Any) -> Any:
    """The value of that type which `plain` gave `value` for. A TypeError if there is none."""
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(kind, TypeVar) or (origin is Literal and value in parts):
        return value
    if origin in (Union, UnionType):
        return None if value is None else typed(parts[0], value)
    if origin is tuple and isinstance(value, list | tuple):
        return tuple(typed(parts[0], item) for item in value)
    if origin is dict and isinstance(value, dict):
        return {key: typed(parts[1], item) for key, item in value.items()}
    if hasattr(kind, "_fields") and isinstance(value, dict):
        hints = _hints(kind)
        return kind(**{name: typed(hints[name], value[name]) for name in hints if name in value})
    if origin is None and isinstance(value, kind):
        return value
    raise TypeError(f"A {type(value).__name__} is not a {kind}.")
