"""The rulebook keeps to the little Markdown that the window can show."""

import re

from engine.rulebook import rulebook, rulebook_text

RULES = rulebook("d20maks")
OPENINGS = ("**Published rule.** ", "**Base game.** ", "**Our ruling.** ", "- ")


def test_the_rules_are_numbered_in_order_and_mention_only_each_other():
    assert list(RULES) == [f"D20-{number}" for number in range(1, 61)]
    assert set(re.findall(r"D20-\d+", rulebook_text("d20maks"))) == set(RULES)


def test_every_paragraph_says_where_it_comes_from():
    paragraphs = [paragraph for rule in RULES.values() for paragraph in rule.text.split("\n\n")]
    assert [paragraph for paragraph in paragraphs if not paragraph.startswith(OPENINGS)] == []


def test_there_are_no_tables_links_or_rare_symbols():
    assert re.findall(r"[^\n -~−×°]|[|`\[]", rulebook_text("d20maks")) == []
