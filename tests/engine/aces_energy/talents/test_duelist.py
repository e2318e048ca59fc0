from engine.rulesets.aces_energy.state import Step
from engine.state import Answer
from tests.engine.aces_energy.fights import FAIL, FOE, FULL, FULL_SHOT, MIXED, SECOND, WING, for_wing, shoot
from tests.engine.aces_energy.talents.cases import case, chose, shown, table

PATROL, DUEL = Step("Combat Patrol"), Step("You, on the Other Face of My Coin", FOE)


def joust(dice):
    return lambda f: f.attacked(MIXED + dice, ["Joust"])


def patrol(dice):
    return lambda f: f.fly(pos=PATROL).attacked(MIXED + dice, ["Patrol Joust"], target="Wing")


def last_stand(f):
    f.set(surv=0, past=chose("AC-119", "Death")).locked((FOE, 1), (SECOND, 1), (SECOND + 1, 1))
    f.fly(dice=(2,), say=["Last blow against Fighter 1"])


test_tactics = table(
    case("AC-111", joust(FULL_SHOT), lambda f: f[FOE].hp, 1),
    case("AC-112", joust(MIXED), lambda f: f.lead.has("Closure"), 1),
    case(
        "AC-113",
        lambda f: f.go(Answer("Lead: Armor Astir"), say=["Armor Astir"]),
        lambda f: (f.lead.cap, f.lead.surv),
        (1, 6),
    ),
    case(
        "AC-114",
        lambda f: f.set(energy=12).attacked(say=["Lead: Flare Dump 2", "Riposte"]),
        lambda f: (f.lead.has("Snapshot"), f.lead.energy),
        (1, 7),
    ),
    case("AC-115", lambda f: f.fly().set(slots=0).attacked(MIXED * 2, ["Joust"]), lambda f: f.lead.locked, 1),
    case(
        "AC-115",
        lambda f: f.bars("AE-24", *[for_wing("Pincer Maneuver")] * 4, Step("Chase", FOE)),
        lambda f: f.lead.slots,
        4,
    ),
    case(
        "AC-116",
        lambda f: f.fly(shoot(), shown("Nerve"), dice=MIXED + FAIL + FULL, say=["Hearts of Steel"]),
        lambda f: f.lead.has("Meld"),
        1,
    ),
    case("AC-117", patrol(FULL_SHOT), lambda f: (f[WING].locked, f[FOE].hp), (1, 2)),
    case("AC-117", patrol(FAIL), lambda f: (f[WING].locked, f.lead.surv), (0, 2)),
    case("AC-118", joust(FAIL), lambda f: (f.lead.surv, f.lead.has("Forward")), (2, 1)),
    case(
        "AC-119",
        last_stand,
        lambda f: (f[FOE].status, f.lead.status),
        ("destroyed", "dead"),
        foes="fighter fighter fighter",
    ),
    case(
        "AC-119",
        lambda f: (
            f.arrange(in_a_career=True)
            .set(surv=0, past=chose("AC-119", "Dismissal"))
            .locked((FOE, 1))
            .fly(dice=(2, 2, 2), say=["Risk", "Dismissal"])
        ),
        lambda f: (f.lead.status, f.lead.spent_coins, f.sky.heat, f[FOE].hp),
        ("withdrawn", 3, 2, 3),
    ),
    case(
        "AC-120",
        lambda f: f.fly(DUEL, shoot(), dice=(6, 6)),
        lambda f: (f[FOE].status, f.lead.rp),
        ("destroyed", 50),
        foes="rival fighter",
    ),
    case("AC-120", lambda f: f.locked((FOE, 1), (SECOND, 1)).fly(DUEL), lambda f: f.lead.surv, 1),
)
