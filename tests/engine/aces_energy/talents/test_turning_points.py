"""The Masteries that act once, as they are learnt. Every choice takes its default."""

import pytest

from engine.rehearsal import Rehearsal
from engine.rulesets.aces_energy.career.learning import learn
from tests.engine.aces_energy.career.logbooks import SHIV, War
from tests.engine.aces_energy.talents.cases import named


def points(airmen):
    return sum(sum(airman.stats) for airman in airmen)


@pytest.mark.parametrize(
    ("rule", "read", "change"),
    [
        pytest.param("AC-142", lambda career, shiv: [shiv.downtimes.count("Keyboard Warrior")], [1], id="AC-142"),
        pytest.param(
            "AC-152",
            lambda career, shiv: [career.favour, shiv.rp, "Bloodletting" in shiv.tactics],
            [3, 50, -1],
            id="AC-152",
        ),
        pytest.param(
            "AC-153", lambda career, shiv: [career.favour, shiv.rp, len(shiv.prepared)], [1, 10, 1], id="AC-153"
        ),
        pytest.param("AC-185", lambda career, shiv: [len(shiv.perks), points([shiv])], [3, -4], id="AC-185"),
        pytest.param(
            "AC-186",
            lambda career, shiv: [shiv.status == "retired", sum(each.deployments for each in career.units)],
            [1, 3],
            id="AC-186",
        ),
    ],
)
def test_learning_it_changes_the_career(rule, read, change):
    table = Rehearsal(War().career)
    before = read(table.position, table.position.units[SHIV])
    learn(table, table.position.units[SHIV], named(rule))
    after = read(table.position, table.position.units[SHIV])
    assert [new - old for old, new in zip(before, after, strict=True)] == change
