from engine.rulesets.aces_energy.commanding import Command, Ploy
from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.fights import FAIL, FOE, FULL, MIXED, SECOND, WING, Fight, for_wing, shoot
from tests.engine.aces_energy.talents.cases import HEADS, case, shown, table


def refusals(f):
    return ["(AC-146)" in f.match.why_not(move) for move in (Ploy("Event"), Command("Fighter 1", "Hide"))]


def watershed(f):
    f.arrange(round=5).fly(Step("Watershed Moment"), shoot(), shoot(SECOND), dice=FAIL + MIXED + FULL + FAIL)


test_tactics = table(
    case(
        "AC-144",
        lambda f: f.fly(Step("Pushpin Idealism"), dice=HEADS),
        lambda f: (f.lead.has("Lock On"), f[WING].has("Lock On")),
        (1, 1),
    ),
    case(
        "AC-145",
        lambda f: f.fly(for_wing("Dig for Details", FOE)).fly(shoot(FOE, "Meld"), who=WING, dice=FAIL + MIXED),
        lambda f: f[FOE].hp,
        1,
    ),
    case("AC-146", lambda f: f.fly(Step("Picking Pieces")).awacs_turn(5), refusals, [True, True]),
    case("AC-147", lambda f: f.fly(shoot(), dice=MIXED, say=["Multistream"]), lambda f: f.escalation, 0),
    case(
        "AC-147",
        lambda f: f.set(FOE, charge=1).set(SECOND, charge=1).fly(Step("False report", SECOND)),
        lambda f: (f[FOE].charge, f[SECOND].charge, f.lead.cap),
        (0, 0, 6),
    ),
    case(
        "AC-148",
        lambda f: f.fly(
            shown("Nerve"), who=WING, dice=FAIL + FULL, say=["Wallflower", "Keep Wallflower Admiration (Reflex)"]
        ),
        lambda f: (f[WING].has("Meld"), f.lead.pools),
        (1, (2, 1, 1, 2)),
    ),
    case(
        "AC-149",
        lambda f: f.fly(shoot(), who=WING, dice=FAIL + MIXED, say=["Infamous Rank"]),
        lambda f: (f[FOE].hp, f.lead.energy, f.lead.pool("Reflex")),
        (1, 5, 1),
    ),
    case(
        "AC-150",
        lambda f: f.fly(for_wing("For Your Ears Only")),
        lambda f: (f.lead.has("Forward"), f[WING].has("Forward")),
        (-1, 2),
    ),
    case("AC-151", watershed, lambda f: (f.tiers, f[WING].has("Advantage")), (["Mixed", "Mixed"], 1)),
)


def test_a_watershed_waits_until_things_look_bad():
    Fight(tactics=("Watershed Moment",)).bars("AC-151", Step("Watershed Moment"))
