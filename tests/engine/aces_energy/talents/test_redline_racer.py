from msgspec.structs import replace

from engine import Match
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.state import Step
from engine.state import Answer
from tests.engine.aces_energy.fights import AWACS, FOE, FULL, MIXED, WING, shoot
from tests.engine.aces_energy.talents.cases import CHASE, case, table

FAST_CHASE = Step("Chase", FOE, switches=("Capacity die",))


def tune_up(f):
    f.match = Match(replace(f.match.scenario, start=f.match.scenario.start.with_unit(replace(f.lead, rp=100))), 0)
    f.go(Answer("Lead: Million Dollar Car"), say=["Million Dollar Car"] * 4)


def put_off(f):
    f.fly(CHASE, dice=MIXED, say=["Breakneck"])
    assert f.escalation == 0
    f.to_round(2).set(AWACS, escalation=0).turn()


def power_slide(f):
    f.locked((FOE, 2)).fly(Step("Break", FOE, switches=("Capacity die",)), dice=(1, 2, 2), say=["Power slide"])


test_tactics = table(
    case(
        "AC-155",
        lambda f: f.fly(CHASE, dice=MIXED, say=["Watch Me", "Keep up (Reflex)"]),
        lambda f: (f[WING].has("Forward"), f[WING].pool("Reflex")),
        (1, 1),
    ),
    case(
        "AC-156",
        lambda f: f.set(altitude="Low").fly(CHASE, dice=MIXED + FULL, say=["Tear Apart"]),
        lambda f: f.lead.has("Lock On"),
        1,
    ),
    case(
        "AC-157",
        lambda f: f.fly(shoot(), dice=MIXED + (2, 3), say=["Cheetah"]),
        lambda f: (f.tiers, f.escalation),
        (["Mixed", "Mixed"], 2 + 2),
    ),
    case(
        "AC-158",
        lambda f: f.fly(CHASE, dice=MIXED, say=["Supersonic"]),
        lambda f: (f.lead.has("Lock On"), f.lead.cap),
        (1, 6),
    ),
    case(
        "AC-159",
        lambda f: f.fly(CHASE, pos=Step("Hyperdrive"), dice=MIXED),
        lambda f: (f.lead.has("Forward"), f.lead.energy),
        (1, 6),
    ),
    case("AC-160", put_off, lambda f: f.escalation, 2),
    case(
        "AC-161",
        lambda f: f.fly(FAST_CHASE, dice=(4, 2, 1, 6), say=["Fuel of Addiction (the 1)"]),
        lambda f: f.lead.has("Lock On"),
        1,
    ),
    case("AC-162", lambda f: f.fly(FAST_CHASE, dice=(1, 2, 2)), lambda f: f.tiers, ["Mixed"]),
    case("AC-163", tune_up, lambda f: (stat(f.lead, "Speed"), f.lead.rp), (7, 25)),
    case("AC-164", power_slide, lambda f: (f.tiers, f.lead.has("Slow"), stat(f.lead, "Speed")), (["Mixed"], 1, 2)),
)
