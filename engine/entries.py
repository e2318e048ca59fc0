"""YAML as people type it, read into typed records. Every entry knows its file and line, so that a refusal can."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import count, islice
from pathlib import Path
from typing import Any, NoReturn, TypeVar
from unicodedata import normalize

import msgspec
import yaml
from msgspec import inspect

from engine.errors import FileError, suggestion
from engine.folders import read_bytes
from engine.yaml_syntax import check_bulk, compose

T = TypeVar("T")

LARGEST_FILE = 2_000_000  # bytes
LONGEST_TEXT = 10_000
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")  # these steer a terminal
_CURLY_QUOTES = re.compile("^[“„]([^“”]*)[”“]$|^\u2018([^\u2018\u2019]*)\u2019$")  # as a word processor types them
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def slug(name: str) -> str:
    """A name without what people vary: "Steady Hands" and "steady_hands" are both "steady-hands"."""
    return re.sub(r"[\s_-]+", "-", normalize("NFKC", name).strip().casefold())


def is_called(path: Path, name: str) -> bool:
    """With or without its ending."""
    return slug(name) in (slug(path.stem), slug(path.name))


@dataclass(frozen=True)
class Entry:
    """Text, a list or a mapping. Text stays text until a type asks for more, so a pilot may be called No."""

    path: Path
    line: int | None
    label: str
    value: str | list[Entry] | dict[str, Entry]

    def refuse(self, cause: str) -> NoReturn:
        raise FileError(self.path, cause, self.line)

    def __getitem__(self, key: str) -> Entry:
        """The entry under a key, or an empty one in this one's place."""
        return self.mapping().get(slug(key)) or Entry(self.path, self.line, key, "")

    @property
    def key(self) -> Entry:
        """The key that it stands under, as a value."""
        return replace(self, value=self.label)

    def under(self, key: str) -> Entry:
        """A mapping with this as its one value, for a short form: `shiv` for `{pilot: shiv}`."""
        return replace(self, value={slug(key): replace(self, label=key)})

    def with_entry(self, key: str, value: str | list[Entry] | dict[str, Entry]) -> Entry:
        return replace(self, value=self.mapping() | {slug(key): replace(self[key], value=value)})

    def mapping(self) -> dict[str, Entry]:
        if self.value and not isinstance(self.value, dict):
            self.refuse(f"{self.label} should be lines of 'key: value'.")
        return self.value if isinstance(self.value, dict) else {}

    def items(self) -> list[Entry]:
        """A list. One thing on its own is a list of one."""
        return self.value if isinstance(self.value, list) else [self] if self.value else []

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.refuse(f"{self.label} should be a single value.")
        if len(self.value) > LONGEST_TEXT:
            self.refuse(f"{self.label} is longer than {LONGEST_TEXT:,} letters. Shorten it.")
        return _CONTROLS.sub(" ", self.value).strip()

    def one_of(self, names: Iterable[str], default: str = "") -> str:
        """The name that this entry spells."""
        spellings = {slug(name): name for name in names}
        text = self.text() or default
        if slug(text) not in spellings:
            fault = f"'{text}' is not a known {self.label}" if text else f"{self.label} is missing"
            if all(slug(part) in spellings for part in text.split(",")):
                self.refuse(f"{fault}. If it is a list, put it in brackets: [{text}].")
            self.refuse(f"{fault}. {suggestion(text, spellings.values())}")
        return spellings[slug(text)]

    def read(self, kind: type[T]) -> T:
        value: T = _read(self, _described(kind))
        return value


def read_yaml(path: Path) -> Entry:
    try:
        # PyYAML's reader knows the encodings, and ends the text with a NUL.
        text = yaml.reader.Reader(read_bytes(path, LARGEST_FILE)).buffer[:-1]
    except yaml.YAMLError as error:
        raise FileError(path, "is not text that YAML can read. Save it as UTF-8, with no control codes.") from error
    return yaml_entry(text, path)


def yaml_entry(text: str, path: Path) -> Entry:
    """YAML held in memory, as if it were that file."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # a web page is full of them, and YAML takes them for letters
    return _entry(path, compose(text, path), "the file", count(), 0)


def _entry(path: Path, node: yaml.Node, label: str, made: Iterator[int], depth: int, in_list: bool = False) -> Entry:
    line = node.start_mark.line + 1
    # Long text counts as many values, or a few aliases of it could stand for gigabytes.
    weight = len(node.value) // 100 if isinstance(node, yaml.ScalarNode) else 0
    check_bulk(path, line, next(islice(made, weight, None)), depth)
    if isinstance(node, yaml.ScalarNode):
        bare = "" if node.value in ("~", "null", "Null", "NULL") else _CURLY_QUOTES.sub(r"\1\2", node.value)
        return Entry(path, line, label, node.value if node.style else bare)
    if isinstance(node, yaml.SequenceNode):
        return Entry(path, line, label, [_entry(path, item, label, made, depth + 1, True) for item in node.value])
    assert isinstance(node, yaml.MappingNode)
    merged: dict[str, Entry] = {}
    own: dict[str, Entry] = {}
    for key_node, value_node in node.value:
        key = _entry(path, key_node, "a key", made, depth + 1)
        value = _entry(path, value_node, key.text(), made, depth + 1)
        if value.label == "<<":
            merged = {name: entry for base in reversed(value.items()) for name, entry in base.mapping().items()}
        elif first := own.get(slug(value.label)):
            mend = (
                "Remove one, or start a new item of the list with a dash"
                if in_list and not node.flow_style
                else "Remove one"
            )
            key.refuse(f"'{value.label}' is given twice, here and on line {first.line}. {mend}.")
        elif node.flow_style and not value.value and own and _continues([*own.values()][-1], value.label):
            name, before = own.popitem()  # in braces, the comma of `at: 12, 19` starts a new key
            own[name] = replace(before, value=f"{before.text()}, {value.label}")
        else:
            own[slug(value.label)] = Entry(path, key.line, value.label, value.value)
    return Entry(path, line, label, merged | own)


def _continues(numbers: Entry, stray: str) -> bool:
    return isinstance(numbers.value, str) and bool(re.fullmatch(r"\(?\d+(, \d+)+\)?", f"{numbers.value}, {stray}"))


_described: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def _read(entry: Entry, kind: inspect.Type, about: str = "") -> Any:
    match kind:
        case inspect.Metadata():
            return _read(entry, kind.type, (kind.extra_json_schema or {}).get("description", ""))
        case inspect.UnionType():
            return _read(entry, kind.types[0], about) if entry.value else None
        case inspect.StructType():
            return _record(entry, kind)
        case inspect.VarTupleType():
            items = _parts(entry) if isinstance(kind.item_type, inspect.LiteralType) else entry.items()
            if kind.max_length and len(items) > kind.max_length:
                entry.refuse(f"{entry.label} lists {len(items)}, and at most {kind.max_length} can play.")
            return tuple(_read(item, kind.item_type) for item in items)
        case inspect.TupleType():
            if len(items := _parts(entry)) != len(kind.item_types):
                example = list(range(1, len(kind.item_types) + 1))
                entry.refuse(f"{entry.label} should be {len(example)} values in brackets, with commas: {example}.")
            return tuple(map(_read, items, kind.item_types))
        case inspect.LiteralType():
            values = {str(value): value for value in kind.values}
            return values[entry.one_of(values)]
        case inspect.BoolType():
            return _TRUTH[entry.one_of(_TRUTH)]
        case inspect.IntType():
            return _whole_number(entry, kind)
        case inspect.FloatType():
            return _fraction(entry, kind)
        case inspect.StrType():
            if kind.pattern and not re.match(kind.pattern, entry.text()):
                entry.refuse(f"{entry.label} is '{entry.text()}', but should be {about}.")
            if kind.max_length and len(entry.text()) > kind.max_length:
                entry.refuse(f"{entry.label} is longer than {kind.max_length} letters. Shorten it.")
            return entry.text().replace("\n", " ") if kind.max_length else entry.text()  # a name is one line
    raise NotImplementedError(kind)


def _parts(entry: Entry) -> list[Entry]:
    """A list of numbers or keywords, which people also write without brackets: "12, 21" or "30/60/120"."""
    if not (entry.value and isinstance(entry.value, str)):
        return entry.items()
    return [replace(entry, value=part) for part in re.split("[,/]", entry.text().strip("()"))]


def _record(entry: Entry, kind: inspect.StructType) -> msgspec.Struct:
    fields = {slug(field.name): field for field in kind.fields}
    if entry.value and isinstance(entry.value, str):
        keys = [field for field in kind.fields if field.required] or kind.fields[:2]
        example = ", ".join(f"{field.name}: ..." for field in keys)
        entry.refuse(f"{entry.label} should be lines of 'key: value', or those in braces: {{{example}}}.")
    given = entry.mapping()
    for key, value in given.items():
        if key not in fields:
            value.refuse(f"'{value.label}' is not a key here. {_key_mend(value, kind)}")
    filled = {key: value for key, value in given.items() if value.value != ""}
    for key, field in fields.items():
        if field.required and key not in filled:
            among = (
                f": {' or '.join(map(str, field.type.values))}" if isinstance(field.type, inspect.LiteralType) else ""
            )
            entry[key].refuse(f"'{field.name}' is missing from {entry.label}. Add it{among}.")
    return kind.cls(**{fields[key].name: _read(value, fields[key].type) for key, value in filled.items()})


def _key_mend(stray: Entry, kind: inspect.StructType) -> str:
    for field in kind.fields:
        if isinstance(field.type, inspect.StructType) and slug(stray.label) in (
            slug(each.name) for each in field.type.fields
        ):
            return f"Indent it under '{field.name}:'."
        if not stray.value and (joined := re.fullmatch(rf"{field.name}[\s:=;]+(.+)", stray.label, re.IGNORECASE)):
            return f"Put a colon and a space after the key: '{field.name}: {joined[1]}'."
    mend = suggestion(slug(stray.label), (field.name for field in kind.fields))
    return mend if stray.value else f"{mend} If it is part of the text before it, put quotes round all that text."


def _fraction(entry: Entry, kind: inspect.FloatType) -> float:
    text = entry.text()
    if not (re.fullmatch(r"\d*\.?\d+", text) and (kind.ge or 0) <= float(text) <= (kind.le or 1)):
        entry.refuse(f"{entry.label} is '{text}', but should be from {kind.ge} to {kind.le}, as in 0.25.")
    return float(text)


def _whole_number(entry: Entry, kind: inspect.IntType) -> int:
    found = re.fullmatch(r"([-+]?\d{1,9})(\.0+)?", re.sub("[−–]", "-", entry.text()))
    if found is None:
        entry.refuse(f"{entry.label} is '{entry.text()}', but should be a whole number, in digits alone.")
    number = int(found[1])
    if kind.ge is not None and kind.le is not None and not kind.ge <= number <= kind.le:
        entry.refuse(f"{entry.label} is {number}, but should be from {kind.ge} to {kind.le}.")
    return number
