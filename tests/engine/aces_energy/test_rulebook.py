import re

import pytest

from engine.rulebook import rulebook, rulebook_text, search
from engine.ruleset import packages
from engine.rulesets.aces_energy.career.reference import PATH, RULINGS, reference

RULES = rulebook("aces-energy")


def test_the_chapters_made_from_the_records_are_current():
    """`python -m engine.rulesets.aces_energy.career.reference` rewrites them."""
    assert PATH.read_text(encoding="utf-8") == reference()


def test_the_career_has_all_its_rules():
    assert {rule for rule in RULES if rule.startswith("AC")} == {f"AC-{n}" for n in (*range(1, 16), *range(22, 290))}


def test_every_career_rule_that_the_code_or_the_book_cites_is_in_it():
    sources = "".join(path.read_text(encoding="utf-8") for path in packages()["aces-energy"].rglob("*.py"))
    cited = re.findall(r'"(AC-\d+)"', sources) + re.findall(r"A[CE]-\d+", rulebook_text("aces-energy"))
    assert set(cited) - set(RULES) == set()


def test_a_list_from_the_records_goes_on_the_end_of_its_rule():
    assert RULES["AC-15"].chapter == "The career"
    assert RULES["AC-15"].text.index("20, 50 and 80 RP") < RULES["AC-15"].text.index("- Armor Cladding:")


def test_an_ability_is_found_by_its_name_with_its_whole_cost():
    found = search("aces-energy", "bloodletting")[0]
    assert found.id == "AC-34"
    assert all(words in found.text for words in ("1 Cap", "1 Energy", "Knife Fighter Tactic", "takes a slot"))


def test_every_paragraph_says_where_it_comes_from():
    openings = "**Published rule.** ", "**Companion app.** ", "**Our ruling.** ", "- "
    assert [text for rule in RULES.values() for text in rule.text.split("\n\n") if not text.startswith(openings)] == []


def test_each_ruling_is_in_the_entry_of_its_rule():
    assert [rule for rule, note in RULINGS.items() if note.ruling not in RULES[rule].text] == []


@pytest.mark.parametrize(
    ("rule", "marks"),
    [
        ("AC-34", ["Published rule"]),  # as published
        ("AC-49", ["Published rule", "Our ruling"]),  # with a reading
        ("AC-43", ["Our ruling", "Published rule", "Our ruling"]),  # what we play, the original, and why
    ],
)
def test_an_entry_is_marked_by_how_it_compares_with_the_playtest(rule, marks):
    assert re.findall(r"\*\*(.+?)\.\*\*", RULES[rule].text) == marks
