"""The rulebooks. Each is one Markdown file beside its ruleset: `## Chapter`, then `### ID Title` and paragraphs."""

import re
from functools import cache

from msgspec import Struct

from engine.errors import FurballError, suggestion
from engine.ruleset import packages


class Rule(Struct, frozen=True):
    id: str
    title: str
    chapter: str
    text: str  # Markdown


def rulebook_text(ruleset: str) -> str:
    return (packages()[ruleset] / "rulebook.md").read_text(encoding="utf-8")


@cache
def rulebook(ruleset: str) -> dict[str, Rule]:
    rules = {}
    for chapter in re.split(r"^## ", rulebook_text(ruleset), flags=re.MULTILINE)[1:]:
        heading, *sections = re.split(r"^### ", chapter, flags=re.MULTILINE)
        for section in sections:
            name, _, text = section.partition("\n")
            rule_id, _, title = name.partition(" ")
            rules[rule_id] = Rule(rule_id, title, heading.splitlines()[0], text.strip())
    return rules


def find_rule(rule_id: str) -> Rule:
    for ruleset in packages():
        if rule := rulebook(ruleset).get(rule_id.strip().upper()):
            return rule
    example = next(iter(rulebook(next(iter(packages())))))
    raise FurballError(
        f"'{rule_id}' is neither a ruleset nor a rule such as {example}. {suggestion(rule_id, packages())}"
    )
