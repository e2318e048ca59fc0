"""Scenario data as plain lists and dicts, which can be changed and written back as tidy YAML."""

from contextlib import suppress
from typing import Any

import yaml

from engine.entries import Entry

Data = dict[str, Any]
"""Keys and values, as a scenario file holds them."""

_FIRST_KEYS = ("title", "ruleset", "map", "name", "side", "aircraft", "pilot", "at", "facing")
_FLOW: Data = {"default_flow_style": True, "sort_keys": False, "allow_unicode": True, "width": 1_000_000}


def plain(entry: Entry) -> Any:
    """An entry as lists, dicts, numbers and text."""
    if isinstance(entry.value, list):
        return [plain(item) for item in entry.value]
    if isinstance(entry.value, dict):
        return {key.replace("-", "_"): plain(value) for key, value in entry.value.items() if value.value != ""}
    with suppress(ValueError):
        if str(int(entry.value)) == entry.value:
            return int(entry.value)
    return entry.value.strip()


def given(keys: Data) -> Data:
    """Without those that were taken out, and in the order that people write them."""
    first = {key: keys.get(key) for key in _FIRST_KEYS}
    return {key: value for key, value in (first | keys).items() if value is not None}


def as_yaml(keys: Data) -> str:
    """One line for each key, and for each item of a list."""

    def line(value: Any) -> str:
        value = given(value) if isinstance(value, dict) else value
        # Double quotes keep text with line breaks on one line.
        style = '"' if isinstance(value, str) and "\n" in value else None
        flow = yaml.dump([value], None, yaml.CSafeDumper, **_FLOW, default_style=style)
        return str(flow).strip()[1:-1]

    lines = []
    for key, value in given(keys).items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            lines += [f"{key}:", *(f"  - {line(item)}" for item in value)]
        else:
            lines.append(f"{key}: {line(value)}")
    return "\n".join(lines) + "\n"
