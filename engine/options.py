"""A ruleset's options are the fields of one record. Each says how the briefing should show it."""

from typing import Any, NamedTuple, get_args, get_type_hints

from msgspec import Meta, Struct, inspect


class Option(NamedTuple):
    key: str
    title: str
    about: str
    rule: str
    house_rule: bool  # our addition to the published game
    values: tuple[Any, ...]


def option(title: str, rule: str, about: str, *, house_rule: bool = False) -> Meta:
    return Meta(title=title, description=about, extra={"rule": rule, "house_rule": house_rule})


def options_of(record: Struct) -> list[Option]:
    described = inspect.type_info(type(record))
    assert isinstance(described, inspect.StructType)
    hints = get_type_hints(type(record))
    shown = [
        _option(field.name, field.type, hints[field.name])
        for field in described.fields
        if isinstance(field.type, inspect.Metadata)
    ]
    return sorted(shown, key=lambda each: (each.house_rule, each.key == "round_limit"))


def _option(key: str, field: inspect.Metadata, hint: Any) -> Option:
    values: tuple[Any, ...]
    match field.type:
        case inspect.IntType(ge=int(least), le=int(most)):
            values = tuple(range(least, most + 1))
        case inspect.LiteralType():
            values = get_args(hint)  # as declared, such as from easy to hard
        case _:
            values = False, True
    shown, extra = field.extra_json_schema or {}, field.extra or {}
    return Option(key, shown["title"], shown["description"], extra["rule"], extra["house_rule"], values)
