from engine.rulesets.aces_energy.commanding import Command, Reinforce
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.forces import joined
from engine.rulesets.aces_energy.past import Past
from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.fights import BRAKES, FAIL, FOE, MIXED, SECOND, WING, for_wing, shoot
from tests.engine.aces_energy.talents.cases import case, table

TALE = for_wing("Wealth of Experience")


def three_acts(f):
    f.attacked(FAIL, ["Three Act Structure"]).set(FOE, hp=2).fly(shoot(), dice=(2, 3))


def reinforce(f):
    f.arrange(units=joined(f.sky, "fighter").units, full_strength=6).set(SECOND + 1, status="reserve")
    f.awacs_turn(1).go(Reinforce(), say=["Creation Myths"])


def blaze(f):
    f.fly(Step("Blaze of Glory"), dice=(2,))
    assert (f.sky.turn.pilot, f.lead.critical) == (0, True)
    f.fly(shoot(), pos=BRAKES, dice=(5, 5))


def mantle(f):
    f.set(past=Past(missions=1)).fly(TALE, TALE)


test_tactics = table(
    case(
        "AC-177",
        lambda f: f.set(WING, rp=5, pools=(0, 2, 2, 2)).fly(for_wing("Postmodern Poet"), say=["signed copy"]),
        lambda f: (f[WING].rp, f[WING].pool("Temper")),
        (0, 1),
    ),
    case(
        "AC-178",
        lambda f: f.set(WING, pools=(2, 2, 2, 0)).fly(Step("Relatable Moments")),
        lambda f: (f.lead.pools, f[WING].pools),
        ((2, 2, 1, 2), (2, 2, 2, 1)),
    ),
    case(
        "AC-179",
        lambda f: f.bars("AC-179", TALE).set(past=Past(missions=1)).fly(TALE),
        lambda f: f[WING].has("Lock On"),
        1,
    ),
    case("AC-180", three_acts, lambda f: (f[FOE].status, f.lead.rp), ("destroyed", 5)),
    case(
        "AC-180", lambda f: f.awacs_turn(1).go(Command("Fighter 1", "Line up")), lambda f: f.offered("Three Act"), True
    ),
    case("AC-181", reinforce, lambda f: (f.lead.has("Lock On"), f[WING].has("Lock On")), (1, 1)),
    case(
        "AC-182",
        lambda f: f.set(FOE, hidden=True).fly(Step("Search"), dice=FAIL + MIXED, say=["Behind the Veil"]),
        lambda f: f[FOE].hidden,
        False,
    ),
    case(
        "AC-183",
        mantle,
        lambda f: (f.lead.pool("Reflex"), stat(f.lead, "Speed"), f.lead.has("Forward")),
        (1, 1, 1),
        also=("Wealth of Experience",),
    ),
    case(
        "AC-183",
        lambda f: f.fly(Step("Split"), dice=(3, 5)),
        lambda f: f.lead.has("Forward"),
        3,  # the first die's alone, since Split is a High-Roller's
        also=("Split",),
    ),
    case("AC-184", blaze, lambda f: (f[FOE].hp, f.lead.critical), (1, True)),
)
