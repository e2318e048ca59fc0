"""A ruleset's options are the fields of one record. Each says how the briefing should show it."""

from typing import Any, NamedTuple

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
    shown = [_option(field.name, field.type) for field in described.fields if isinstance(field.type, inspect.Metadata)]
    return sorted(shown, key=lambda each: (each.house_rule, each.key == "round_limit"))


def _option(key: str, field: inspect.Metadata) -> Option:
    values: tuple[Any, ...]
    match field.type:
        case inspect.IntType(ge=int(least), le=int(most)):
            values = tuple(range(least, most + 1))
        case inspect.LiteralType(values=values):
            pass
        case _:
            values = False, True
    shown, extra = field.extra_json_schema or {}, field.extra or {}
    return Option(key, shown["title"], shown["description"], extra["rule"], extra["house_rule"], values)
