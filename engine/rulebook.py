"""The rulebooks. Each is Markdown beside its ruleset: `## Chapter`, then `### ID Title` and paragraphs."""

import re
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import FurballError, suggestion
from engine.ruleset import packages

_FILLER = {"a", "an", "the", "i", "my", "how", "what", "why", "is", "do", "does", "can", "to"}
_ENDING = re.compile(r"(?<=\w{3})(ies|ing|ed|es|(?<!s)s|e|y)$")


class Rule(Struct, frozen=True):
    id: str
    title: str
    chapter: str
    text: str  # Markdown


def rulebook_text(ruleset: str) -> str:
    """`rulebook.md`, then any chapters that are made from the ruleset's records."""
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(packages()[ruleset].glob("rulebook*.md")))


@cache
def rulebook(ruleset: str) -> dict[str, Rule]:
    """An ID that comes again adds to its rule."""
    rules: dict[str, Rule] = {}
    for chapter in re.split(r"^## ", rulebook_text(ruleset), flags=re.MULTILINE)[1:]:
        heading, *sections = re.split(r"^### ", chapter, flags=re.MULTILINE)
        for section in sections:
            name, _, text = section.partition("\n")
            rule_id, _, title = name.partition(" ")
            begun = rules.get(rule_id, Rule(rule_id, title, heading.splitlines()[0], ""))
            rules[rule_id] = replace(begun, text=f"{begun.text}\n\n{text.strip()}".strip())
    return rules


def search(ruleset: str, query: str) -> list[Rule]:
    """The rules that have all its words, in any form: "stalls" finds Stalling. Titles count for most."""
    rules = rulebook(ruleset)
    if exact := rules.get(query.strip().upper()):
        return [exact]
    words = [word for word in re.findall(r"\w+(?:-\d+)?", query.casefold()) if word not in _FILLER]
    stems = [re.compile(rf"\b{_ENDING.sub('', word)}", re.IGNORECASE) for word in words]

    def fit(rule: Rule) -> tuple[float, int]:
        in_title = sum(bool(stem.search(rule.title)) for stem in stems) / max(1, len(rule.title.split()))
        return in_title, sum(len(stem.findall(rule.text)) for stem in stems)

    found = [
        rule for rule in rules.values() if all(stem.search(f"{rule.id} {rule.title} {rule.text}") for stem in stems)
    ]
    return sorted(found, key=fit, reverse=True)


def find_rule(rule_id: str) -> Rule:
    for ruleset in packages():
        if rule := rulebook(ruleset).get(rule_id.strip().upper()):
            return rule
    example = next(iter(rulebook(next(iter(packages())))))
    raise FurballError(
        f"'{rule_id}' is neither a ruleset nor a rule such as {example}. {suggestion(rule_id, packages())}"
    )
