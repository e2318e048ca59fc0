from engine import Match
from engine.rulesets.aces_energy.commanding import Command
from engine.rulesets.aces_energy.figures import full_surv, stat
from engine.rulesets.aces_energy.state import GRANTED, Step
from tests.engine.aces_energy.fights import BRAKES, END, FAIL, FOE, MIXED, SECOND, WING, Fight, for_wing, shoot
from tests.engine.aces_energy.talents.cases import case, table

RELEASE = for_wing("To Release the Known", FOE)


def darkness(f):
    f.fly(Step("To Recognize the Dark")).to_round(3).turn()
    assert stat(f.lead, "A2A") == 3
    f.to_round(4).turn()


def foresee(f):
    f.match = Match(f.match.scenario, 0, script=(6, 6, 2, 1))
    f.fly(shoot(), who=WING, dice=(6, 1), say=["Omen (6 for the 1)"])


def renounce(f):
    f.attacked(say=["To Renounce the Dead"], target="Wing").turn()


test_tactics = table(
    case(
        "AC-166",
        lambda f: f.fly(for_wing("To Return the Jesters"), say=["Last laugh"]),
        lambda f: (f[WING].has("Forward"), f.lead.has("Disadvantage"), f.lead.slots, f.lead.cap),
        (2, 1, 4, 6),
    ),
    case("AC-167", darkness, lambda f: (stat(f.lead, "A2A"), f.lead.surv, full_surv(f.lead)), (2, 2, 2)),
    case(
        "AC-168",
        lambda f: f.set(FOE, charge=1).fly(RELEASE).fly(Step("Short Catch"), who=WING, pos=BRAKES),
        lambda f: (f[FOE].baited_by, f[FOE].charge, f.lead.energy, f[WING].energy),
        (0, 1, 10, 7 + 2),
    ),
    case(
        "AC-168",
        lambda f: f.set(FOE, charge=1).fly(RELEASE, RELEASE),
        lambda f: (f[FOE].charge, f[FOE].hindrance, f[WING].has(GRANTED, "Short Catch")),
        (0, 3, 2),
    ),
    case(
        "AC-169",
        lambda f: f.fly(shoot(), who=WING, dice=(1, 1), say=["To Repair"]),
        lambda f: (f.escalation, f[WING].has("Forward")),
        (3, 1),
    ),
    case(
        "AC-170",
        renounce,
        lambda f: (f[WING].locked, f.lead.slots, f.lead.has("FATIGUE", "To Renounce the Dead")),
        (0, 3, 0),
    ),
    case(
        "AC-171",
        lambda f: f.set(WING, pools=(2, 2, 0, 2)).fly(for_wing("To Ratify the Unsure", option="Reflex")),
        lambda f: f[WING].pool("Reflex"),
        1,
    ),
    case(
        "AC-172",
        lambda f: f.fly(shoot(), who=WING, dice=FAIL, say=["To Rebuke"]),
        lambda f: (f[FOE].status, f.lead.surv),
        ("destroyed", 2),
    ),
    case("AC-173", foresee, lambda f: (f[FOE].status, f.lead.has("Omen of 6")), ("destroyed", 1)),
    case(
        "AC-174",
        lambda f: f.fly(Step("Fly Defensively"), shoot(), dice=(1, 1), say=["Hot Topic"]),
        lambda f: (f.escalation, f.lead.stats, f.lead.has("Mitigate")),
        (0, (1, 2, 2, 2), 0),
    ),
    case(
        "AC-175",
        lambda f: f.fly(Step("To End the World", FOE)),
        lambda f: (f[FOE].status, f.lead.surv),
        ("destroyed", 0),
        foes="rival fighter",
    ),
)


def test_each_new_lock_is_a_choice_of_its_own():
    fight = Fight(tactics=("To Renounce the Dead",)).awacs_turn(2).set(FOE, charge=1).set(SECOND, charge=1)
    attacks = Command("Fighter 1", "Attack", "Wing"), Command("Fighter 2", "Attack", "Wing")
    fight.go(*attacks, END, dice=MIXED * 2, say=["Dead (Fighter 2 on Wing)"])
    assert [lock.source for lock in fight[WING].locks] == [FOE]
