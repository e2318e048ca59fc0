from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.fights import FAIL, FOE, FULL, MIXED, WING, for_wing, shoot
from tests.engine.aces_energy.talents.cases import case, shown, table


def loop(rule, name, pool, forward, pools):
    """Forward for Lead and Wing, and Lead's pools once the next in the loop has kept it ready."""
    return case(
        rule,
        lambda f: f.fly(shown(pool), dice=FULL, say=[name, "Keep"]),
        lambda f: ((f.lead.has("Forward"), f[WING].has("Forward")), f.lead.pools, f.lead.has("EXHAUST", name)),
        (forward, pools, 0),
    )


test_tactics = table(
    case(
        "AC-133",
        lambda f: f.set(pools=(5, 1, 2, 2)).fly(shown("Nerve"), dice=FAIL, say=["Reformer (Temper)"]),
        lambda f: (f.tiers, f.lead.pools),
        (["Mixed"], (2, 1, 2, 2)),
    ),
    loop("AC-134", "Observer", "Nerve", (0, 1), (2, 1, 2, 1)),
    loop("AC-135", "Orientator", "G-Resist", (0, 1), (2, 2, 1, 1)),
    loop("AC-136", "Decider", "Reflex", (1, 0), (1, 2, 1, 2)),
    loop("AC-137", "Acter", "Temper", (1, 0), (1, 1, 2, 2)),
    case(
        "AC-137",
        lambda f: f.fly(shown("Temper"), dice=FULL, say=["Acter"]),
        lambda f: f.lead.has("EXHAUST", "Acter"),
        1,
    ),
    case(
        "AC-138",
        lambda f: f.fly(shown("Nerve"), dice=FAIL + FULL, say=["Analysis (Temper)"]),
        lambda f: (f.lead.has("Meld"), f.lead.pools),
        (1, (1, 1, 2, 2)),
    ),
    case(
        "AC-139",
        lambda f: f.fly(shoot(), who=WING, dice=FAIL, say=["Five-Sided"]),
        lambda f: f[WING].has("Forward"),
        1,
        foes="fighter fighter fighter",
    ),
    case(
        "AC-140",
        lambda f: f.fly(shoot(), dice=MIXED, say=["Be Square"]),
        lambda f: (f[FOE].status, f.lead.pools),
        ("destroyed", (1, 1, 1, 1)),
    ),
    case(
        "AC-141",
        lambda f: f.fly(pos=Step("Project Hail Mary")),
        lambda f: (f.escalation, f.lead.energy, f.lead.pools),
        (-4, 7, (1, 1, 1, 1)),
    ),
    case(
        "AC-141",
        lambda f: f.set(WING, pools=(0, 2, 2, 2)).fly(pos=for_wing("Pep talk", option="Temper")),
        lambda f: f[WING].pool("Temper"),
        1,
    ),
)
