"""JSON Schemas of the YAML files, made from their types. `python -m engine.schemas` rewrites the published ones."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from engine.folders import SHIPPED
from engine.formats import formats_of
from engine.ruleset import packages, ruleset_named

DRAFT = "http://json-schema.org/draft-07/schema#"  # the one that editors know best


def schema_path(ruleset: str, kind: str) -> Path:
    return SHIPPED / "schemas" / ruleset / f"{kind}.json"


def kinds(ruleset: str) -> Iterator[str]:
    formats = formats_of(ruleset)
    if formats.scenario:
        yield "scenario"
    yield from filter(formats.of, ("aircraft", *formats.tables, "campaign"))


def schema(ruleset: str, kind: str) -> dict[str, Any]:
    formats = formats_of(ruleset)
    record = form.record if (form := formats.of(kind)) else formats.scenario
    assert record
    (reference,), records = msgspec.json.schema_components([record], ref_template="#/definitions/{name}")
    for each in records.values():
        each["additionalProperties"] = False
    for short in records.keys() & {each.__name__ for each in formats.short_forms}:
        records[short]["type"] = ["object", "string"]
    top: dict[str, Any] = (
        {"type": "object", "properties": {}, "additionalProperties": reference}
        if kind in formats.tables
        else records.pop(record.__name__)
    )
    top["properties"]["ruleset"] = {"const": ruleset}
    title = f"{ruleset_named(ruleset).title}: {kind}"
    return dict(_in_draft_7({"$schema": DRAFT} | top | {"title": title, "definitions": records}))


def _in_draft_7(part: Any) -> Any:
    """msgspec writes a later draft, which differs in how it lists the values of a pair."""
    if isinstance(part, list):
        return [_in_draft_7(each) for each in part]
    if not isinstance(part, dict):
        return part
    later = {key: _in_draft_7(value) for key, value in part.items()}
    if "prefixItems" in later:
        later["items"] = later.pop("prefixItems")
    return later


def schema_text(ruleset: str, kind: str) -> str:
    return json.dumps(schema(ruleset, kind), indent=1, default=msgspec.to_builtins) + "\n"


def publish() -> None:
    for ruleset in packages():
        for kind in kinds(ruleset):
            schema_path(ruleset, kind).parent.mkdir(parents=True, exist_ok=True)
            schema_path(ruleset, kind).write_text(schema_text(ruleset, kind), encoding="utf-8")


if __name__ == "__main__":
    publish()
