"""The difference between two frozen values, as plain data that can be applied without any rule."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, get_args

from msgspec import Struct, convert
from msgspec.structs import fields, replace

Place = tuple[str | int, ...]
Change = tuple[Place, Any]


def changes(old: Any, new: Any, place: Place = ()) -> Iterator[Change]:
    """Goes into records and equally long rows of records; anything else that differs is given whole."""
    if old is new:
        return
    if isinstance(new, Struct) and type(old) is type(new):
        for name in new.__struct_fields__:
            if (was := getattr(old, name)) is not (value := getattr(new, name)):
                yield from changes(was, value, (*place, name))
    elif type(old) is type(new) is tuple and len(old) == len(new) and new and isinstance(new[0], Struct):
        for index, (was, value) in enumerate(zip(old, new, strict=True)):
            yield from changes(was, value, (*place, index))
    elif old != new:
        yield place, new


def changed(old: Any, place: Sequence[str | int], plain: Any, kind: Any = None) -> Any:
    """The value with plain data put in at a place, checked against the type declared there."""
    if not place:
        return convert(plain, kind)
    key = place[0]
    record: type = type(old)
    if isinstance(key, int):
        return (*old[:key], changed(old[key], place[1:], plain, get_args(kind)[0]), *old[key + 1 :])
    if key not in _kinds(record):  # a field that the game no longer has
        return old
    return replace(old, **{key: changed(getattr(old, key), place[1:], plain, _kinds(record)[key])})


@cache
def _kinds(record: type) -> dict[str, Any]:
    return {field.name: field.type for field in fields(record)}
