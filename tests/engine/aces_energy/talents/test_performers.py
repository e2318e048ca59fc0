"""The Tactics of the Acrobat, Ambush Predator, Braggart and Cloudhead."""

from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.orders import order_for
from engine.rulesets.aces_energy.planning import TakeTurn
from engine.rulesets.aces_energy.state import Step
from engine.state import Answer
from tests.engine.aces_energy.fights import FAIL, FOE, FULL_SHOT, FUMBLE, LEAD, MIXED, SECOND, WING, for_wing, shoot
from tests.engine.aces_energy.talents.cases import HEADS, TAILS, case, table

TAME, WATCH, PINCER = Step("Lion Tamer", FOE), for_wing("Overwatch"), for_wing("Pincer Maneuver")
DRAW_FIRE, PINCER_FOR_LEAD = for_wing("Draw Fire", FOE), Step("Pincer Maneuver", allies=(LEAD,))
QUIET = "bunker"  # a foe that lets the rounds go by


def each_has(what):
    return lambda fight: [pilot.has(what) for pilot in fight.sky.pilots]


def begun(fight, *say):
    """The questions that come before the first turn."""
    for words in say:
        fight.match.play(Answer(next(each.label for each in fight.match.question.choices if words in each.label)))
    return fight


def usual_order(fight, name):
    """As at the start of a turn, with every slot free."""
    offers = (choice.value for question in fight.questions for choice in question.choices if name in choice.label)
    return order_for(fight.set(slots=4).arrange(turn=None).sky, "result", next(offers), {})


test_acrobat = table(
    case(
        "AC-67",
        lambda f: f.fly(PINCER_FOR_LEAD, PINCER_FOR_LEAD, who=WING),
        lambda f: (f.lead.has("Lock On"), f.lead.has("Closure")),
        (2, 1),
    ),
    case("AC-68", lambda f: f.fly(Step("Zoom Climb")), each_has("Forward"), [1, 0]),
    case(
        "AC-69",
        lambda f: f.fly(shoot(), dice=MIXED, say=["Adagio"]),
        lambda f: (f.lead.has("Snapshot"), f.lead.energy),
        (1, 6),
    ),
    case("AC-70", lambda f: f.to_round(2).turn(), lambda f: (f.lead.slots, f.lead.cap), (5, 5), foes=QUIET),
    case("AC-71", lambda f: f.fly(Step("Show Yourself", option="Nerve"), dice=FAIL), each_has("Forward"), [1, 0]),
    case(
        "AC-72",
        lambda f: f.fly(TAME, dice=FULL_SHOT + HEADS),
        lambda f: (f[FOE].status, f.lead.has("EXHAUST", "Lion Tamer")),
        ("destroyed", 0),
    ),
    case(
        "AC-72",
        lambda f: f.fly(TAME, dice=FULL_SHOT + TAILS),
        lambda f: (f[FOE].hp, each_has("Snapshot")(f), f.lead.has("EXHAUST", "Lion Tamer")),
        (3, [1, 1], 1),
    ),
    case(
        "AC-73",
        lambda f: f.fly(pos=Step("Double Jointed"), say=["Parkour (Meld"]),
        each_has("Meld"),
        [0, 1],
        also=["Double Jointed"],
    ),
    case(
        "AC-74",
        lambda f: f.fly(TAME, dice=FAIL, say=["Ringmaster"]).fly(
            Step("Lion Tamer's turn", FOE), who=WING, dice=FULL_SHOT + HEADS
        ),
        lambda f: (f[FOE].status, f[WING].energy, f[WING].granted),
        ("destroyed", 7, ()),
        also=["Lion Tamer"],
    ),
    case(
        "AC-75",
        lambda f: f.arrange(in_a_career=True).fly(Step("Maneuver Into Position"), say=["Greatest Show"]),
        lambda f: (f.sky.favour, f.lead.has("REACT slot")),
        (1, 0),
    ),
    case(
        "AC-76",
        lambda f: f.set(stress=(3, 4)).locked((FOE, 2), (SECOND, 2)).fly(Step("Mirror's Edge", option="Mental")),
        lambda f: (f.lead.surv, f.lead.stress, f.lead.coins),
        (4, (0, 4), 2),
    ),
)

test_ambush_predator = table(
    case(
        "AC-78",
        lambda f: f.fly(shoot(), dice=FUMBLE, say=["Rattlesnake Eyes"]),
        lambda f: (f[FOE].hp, f.escalation),
        (0, -1),
    ),
    case(
        "AC-79",
        lambda f: f.fly().to_round(2).fly(Step("Cutting Through Ivy")),
        lambda f: f.told("maneuver", "paid")[:2],
        [0, 0],
        also=["Cutting Through Ivy"],
        foes=QUIET,
    ),
    case("AC-79", lambda f: f.fly(shoot(), dice=MIXED), lambda f: f.lead.has("Free", "Ambush Predator"), 0),
    case(
        "AC-79",
        lambda f: f.fly().to_round(2).fly(Step("Mental Tempest")),
        lambda f: f.told("maneuver", "paid")[:2],
        [0, 2],
        also=["Mental Tempest"],
        foes=QUIET,
    ),
    case("AC-80", lambda f: f.set(FOE, hp=1).fly(shoot(), dice=MIXED, say=["Lyudmila"]), lambda f: f.lead.energy, 9),
    case("AC-81", lambda f: f.attacked(target="Wing"), lambda f: f.offered("Katya"), False),
    case(
        "AC-81",
        lambda f: f.set(FOE, baited_by=WING).attacked(say=["Katya and Lydia"], target="Wing"),
        each_has("Snapshot"),
        [1, 0],
    ),
    case(
        "AC-82",
        lambda f: f.fly(Step("Cutting Through Ivy")).to_round(2).fly(Step("Shot from the ivy", FOE, x=3), dice=FAIL),
        lambda f: (f.tiers, f[FOE].hp, f.lead.energy),
        (["Mixed"], 1, 9),
        foes="intruder",
    ),
    case(
        "AC-83",
        lambda f: f.fly(pos=Step("Signal to Attack")).fly(Step("Signalled shot", FOE), who=WING, dice=FULL_SHOT),
        lambda f: (f[FOE].hp, f.escalation, f.lead.granted),
        (1, 1 + 3, ()),
    ),
    case(
        "AC-84",
        lambda f: f.fly(Step("Cutting Through Ivy"), Step("Ghillied Up", x=2), pos=Step("Double Jointed")),
        lambda f: [f.lead.has("EXHAUST", name) for name in ("Cutting Through Ivy", "Double Jointed")],
        [0, 1],
        also=["Double Jointed", "Cutting Through Ivy"],
    ),
    case(
        "AC-85",
        lambda f: f.set(SECOND, status="inbound").to_round(2),
        each_has("Forward"),
        [2, 0],
        foes=f"{QUIET} fighter",
    ),
    case(
        "AC-86",
        lambda f: f.set(energy=10).fly(shoot(FOE, "ordnance"), pos=Step("Dishonourable Pocket Sand"), dice=(3, 3)),
        lambda f: (f[FOE].hp, f.escalation),
        (0, 1 + 2),
        foes="sam fighter",
    ),
    case(
        "AC-87",
        lambda f: f.bars("AE-30", shoot(FOE, "ordnance")),
        lambda f: [stat(f.lead, name) for name in ("A2A", "A2G", "Manu", "Speed")],
        [3, 0, 3, 3],
    ),
)

test_braggart = table(
    case(
        "AC-89",
        lambda f: f.fly(shoot(), dice=MIXED, say=["Influencer", "Wing: Follow"]),
        lambda f: (f[WING].has("Forward"), f[WING].pool("Reflex")),
        (1, 1),
    ),
    case(
        "AC-90",
        lambda f: f.fly(for_wing("Bark Over Bite", FOE)),
        lambda f: [f[WING].has("Meld", f[foe].name) for foe in (FOE, SECOND)],
        [1, 0],
    ),
    case(
        "AC-91",
        lambda f: f.fly(Step("Mental Tempest")),
        lambda f: (each_has("Forward")(f), f.lead.pools),
        ([0, 1, 1], (1, 1, 2, 2)),
        size=3,
    ),
    case(
        "AC-92",
        lambda f: begun(f, "−4 Cap", "UGB").fly(Step("Switch ordnance", option="UGB")),
        lambda f: (f.lead.cap, f.lead.ordnance.name, f.lead.has("Stowed", "HPAA")),
        (3, "UGB", 1),
    ),
    case(
        "AC-93",
        lambda f: f.fly(DRAW_FIRE, pos=Step("Home on the Stage"), say=["Speed"]),
        lambda f: (stat(f.lead, "Speed"), f.lead.energy),
        (3, 8),
    ),
    case(
        "AC-94",
        lambda f: f.fly(DRAW_FIRE, for_wing("Draw Fire", SECOND), say=["Center of Attention", "Shrug it off (Nerve)"]),
        lambda f: (f.lead.surv, f.lead.pool("Nerve"), f[WING].has("Catch")),
        (3, 1, 2),
    ),
    case("AC-94", lambda f: f.fly(DRAW_FIRE, DRAW_FIRE), lambda f: f.offered("Center of Attention"), False),
    case(
        "AC-95",
        lambda f: f.fly(shoot(), dice=MIXED + HEADS, say=["Showing Your Guns"]),
        lambda f: (f[WING].has("Forward"), f.lead.energy, f.lead.slots),
        (1, 7, 2),
        also=["Mental Tempest"],
    ),
    case(
        "AC-95",
        lambda f: f.fly(shoot(), dice=MIXED),
        lambda f: f.offered("Showing Your Guns"),
        False,  # their only step is a High-Roller's
        also=["Split"],
    ),
    case(
        "AC-96",
        lambda f: f.fly(DRAW_FIRE, shoot(SECOND), dice=FAIL + MIXED, say=["Autobiography"]),
        lambda f: (f[SECOND].hp, f.escalation),
        (1, 4),
    ),
    case("AC-96", lambda f: f.fly(DRAW_FIRE), lambda f: usual_order(f, "Autobiography"), "ask"),
    case(
        "AC-97",
        lambda f: f.fly(Step("Mental Tempest"), say=["Barnum Affected"]).turn(WING),
        lambda f: (f.lead.slots, f[WING].slots),
        (2, 5),
        also=["Mental Tempest"],
    ),
    case(
        "AC-97",
        lambda f: f.fly(Step("Mental Tempest")),
        lambda f: usual_order(f, "Barnum Affected"),
        "ask",
        also=["Mental Tempest"],
    ),
    case(
        "AC-97",
        lambda f: f.fly(pos=Step("Double Jointed")),
        lambda f: f.offered("Barnum"),
        False,
        also=["Double Jointed"],
    ),
    case(
        "AC-98",
        lambda f: f.holding("Lock On").fly(WATCH, say=["Leaded Diesel"]),
        lambda f: (f.lead.pool("Nerve"), f.lead.has("Lock On")),
        (2, 0),
    ),
)

test_cloudhead = table(
    case(
        "AC-100",
        lambda f: f.fly(Step("Aloof Parent"), WATCH).fly(
            shoot(), who=WING, dice=FAIL + MIXED + MIXED, say=["Overwatch attack", "Parting word"]
        ),
        lambda f: f[FOE].status,
        "destroyed",
    ),
    case(
        "AC-101",
        lambda f: f.set(WING, pools=(2, 0, 2, 2)).fly(Step("Good Vibes", option="Nerve")),
        lambda f: (f.lead.pool("Temper"), f[WING].pool("Nerve")),
        (1, 1),
    ),
    case(
        "AC-102",
        lambda f: f.fly(Step("Maneuver Into Position"), who=WING, say=["Bright Smile"]),
        lambda f: (f.lead.pool("Temper"), f[WING].pool("Temper")),
        (1, 2),
    ),
    case("AC-103", lambda f: begun(f, "Three").locked((FOE + 1, 1)).fly(), each_has("Forward"), [1, 0, 1], size=3),
    case(
        "AC-104",
        lambda f: f.fly(PINCER, say=["How Did We"]),
        lambda f: (f.lead.energy, f[WING].energy, f.escalation),
        (13, 10, 4),
    ),
    case(
        "AC-105",
        lambda f: f.fly(WATCH).to_round(2).go(TakeTurn("Lead"), say=["Often in a Lifetime"]),
        lambda f: f.lead.pool("Nerve"),
        2,
        foes=QUIET,
    ),
    case(
        "AC-106",
        lambda f: begun(f, "Three").fly(PINCER_FOR_LEAD, who=WING, say=["Water Flowing Over (Reflex)"]),
        lambda f: (f.lead.has("Kin", "Wing"), f[WING].pool("Reflex")),
        (1, 1),
        size=3,
    ),
    case(
        "AC-107",
        lambda f: f.fly(WATCH).fly(shoot(), who=WING, dice=FAIL + FULL_SHOT, say=["High on Life"]),
        lambda f: (f[FOE].hp, f.told("escalation"), f.lead.has("Overwatch", "Wing")),
        (1, [], 0),
    ),
    case(
        "AC-107",
        lambda f: f.fly(WATCH).fly(shoot(), who=WING, dice=FAIL),
        lambda f: [f.offered(f"High on Life at Fighter {n}") for n in (1, 2)],
        [True, False],
    ),
    case("AC-108", lambda f: f.fly(shoot(), dice=FAIL), each_has("Forward"), [0, 1]),
    case(
        "AC-109",
        lambda f: f.fly(Step("Qu'est-ce Que C'est?"), dice=TAILS),
        lambda f: (each_has("Forward")(f), each_has("Meld")(f)),
        ([-2, -2], [1, 1]),
    ),
)
