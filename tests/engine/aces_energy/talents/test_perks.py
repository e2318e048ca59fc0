import pytest

from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import Profile
from engine.rulesets.aces_energy.figures import stat, stress_room
from engine.rulesets.aces_energy.past import Past
from engine.rulesets.aces_energy.setup import Crewed
from engine.rulesets.aces_energy.state import Held, Step
from engine.rulesets.aces_energy.switches import ORDNANCE
from engine.state import Answer
from tests.engine.aces_energy.fights import (
    BRAKES,
    FAIL,
    FOE,
    FULL,
    FULL_SHOT,
    LEAD,
    MIXED,
    PERFECT,
    SECOND,
    WING,
    Fight,
    aircraft,
    for_wing,
    shoot,
    squadron,
)
from tests.engine.aces_energy.talents.cases import CHASE, HEADS, TAILS, case, chose, shown, table

BREAK, SEARCH, WATCH = Step("Break", FOE), Step("Search"), for_wing("Overwatch")
CONNECT = Step("Into Their Connection", FOE, option="Reflex")
LUCKY = ("Born Lucky", "Who Dares Wins", "Manufactured Luck")


def out_of_luck(fight, names=LUCKY):
    return fight.set(held=tuple(Held("EXHAUST", 1, name, "AC-210", name) for name in names))


def exhausted(fight):
    return [held.only for held in fight.lead.held if held.what == "EXHAUST"]


def figures(*names):
    return lambda f: tuple(stat(f.lead, name) for name in names)


def burn_out(f):
    f.locked((FOE, 1)).fly(Step("Mach Matchstick", x=2), BREAK, dice=(4, 4, 6, 6, *FAIL))


def put_off(f):
    return f.set(surv=0).locked((FOE, 1), (SECOND, 1)).fly(say=["Not Yet"])


def coffee(f):
    return f.go(Answer("Lead: Insane Coffee Addict")).arrange(in_a_career=True)


def joke(dice, answer):
    return lambda f: (
        f.set(WING, pools=(2, 1, 0, 2)).locked((FOE, 1), who=WING).fly(Step("Good Natured"), dice=dice, say=[answer])
    )


def bold(flips, burnt, *injury):
    return lambda f: out_of_luck(f).set(surv=0).locked((FOE, 1)).fly(dice=(*flips, *injury), say=["Risk", burnt])


def borrow(past):
    def play(f):
        f.set(past=past).set(WING, tactics=("Bloodletting",)).fly(Step("Master of None", option="Bloodletting"))
        assert f.to_round(2).turn().lead.granted
        f.to_round(3)

    return play


test_base_perks = table(
    case("AC-188", lambda f: f.locked((FOE, 1)).fly(BREAK, dice=MIXED), lambda f: f.lead.has("Lock On"), 1),
    case("AC-189", lambda f: f.fly(CHASE, dice=FAIL), lambda f: f.lead.has("Lock On"), 1),
    case(
        "AC-190",
        lambda f: f.fly(CHASE, dice=MIXED, say=["Through Ivy"]),
        lambda f: (f.told("negate", "amount"), f.lead.pools),
        ([2], (1, 2, 2, 2)),
    ),
    case(
        "AC-191",
        lambda f: f.set(FOE, hidden=True).fly(CONNECT, dice=(2,)),
        lambda f: (f[FOE].hidden, f.lead.has("Forward", "Fighter 1"), exhausted(f)),
        (False, 1, []),
    ),
    case(
        "AC-191", lambda f: f.fly(CONNECT, dice=(5,)).fly(CONNECT, pos=BRAKES, dice=(5,)), exhausted, [CONNECT.maneuver]
    ),
    case(
        "AC-192",
        lambda f: f.fly(shoot(FOE, ORDNANCE), Step("Site Snapshot", SECOND), dice=(*FAIL, *MIXED, 1)),
        lambda f: f[SECOND].hp,
        1,
        plane="tornado",
        foes="sam sam",
        load="lgb",
    ),
    case(
        "AC-192",
        lambda f: f.fly(shoot(FOE, "Capacity die"), dice=(1, 2, 2)),
        lambda f: f.lead.granted,
        ("Site Snapshot",),
        plane="tornado",
        foes="sam",
    ),
    case("AC-193", lambda f: f.fly(shoot(), dice=(3, 3)), lambda f: f.tiers, ["Mixed"], foes="fighter jammer"),
    case(
        "AC-194",
        lambda f: f.fly(for_wing("Bait", FOE, x=1)),
        lambda f: (f.lead.has("Closure"), f.lead.has("Closure", "JAM")),
        (0, 1),
    ),
    case(
        "AC-195",
        lambda f: f.fly(Step("Mach Matchstick", x=2), dice=(4, 4, 4, 3)),
        figures("A2A", "A2G", "Manu"),
        (3, 0, 1),
    ),
    case(
        "AC-195",
        burn_out,
        lambda f: (figures("A2A", "Manu")(f), f.told("escalation", "amount")[:3]),
        ((2, 2), [2, 2, 2]),
    ),
    case("AC-196", lambda f: f.fly(Step("Turn Burner", x=2), dice=(4, 4, 6, 6)), figures("A2A", "Speed"), (4, 0)),
    case("AC-196", lambda f: f.fly(Step("Turn Burner", x=4), dice=(4, 4) * 4), figures("A2A"), (6,)),
    case(
        "AC-197",
        lambda f: f.fly(shown("Nerve"), who=WING, dice=FAIL + FULL, say=["Noticeable Rank"]),
        lambda f: (f[WING].has("Meld"), f.lead.pool("Reflex")),
        (1, 1),
    ),
    case(
        "AC-198",
        lambda f: f.arrange(in_a_career=True).fly(pos=Step("Full Throttle", x=5), say=["Commander's Favour"]),
        lambda f: (f.lead.cap, f.sky.heat),
        (7, 1),
    ),
    case(
        "AC-199",
        lambda f: f.arrange(in_a_career=True).fly(Step("Risky Order")),
        lambda f: (f.lead.surv, f[WING].locked, f.lead.has("Meld"), f[WING].has("Meld"), f.sky.heat),
        (3, 1, 1, 1, 2),
    ),
    case(
        "AC-200",
        lambda f: f.fly(Step("Wing Commander", FOE)),
        lambda f: (
            f[WING].has("Lock On"),
            f[WING].has("Closure", "Fighter 1"),
            f.lead.has("Lock On"),
            f.lead.has("Lock On", "Fighter 1"),
        ),
        (1, 1, 0, 1),
    ),
    case(
        "AC-201",
        lambda f: f.arrange(in_a_career=True).fly(shown("Nerve"), dice=FAIL + FULL + TAILS, say=["Pressganged"]),
        lambda f: (f.lead.has("Meld"), f.sky.heat),
        (1, 2),
    ),
    case(
        "AC-202",
        lambda f: coffee(f).fly(shown("Temper"), dice=FAIL, say=["G-Resist"]),
        lambda f: (f.lead.pools, f.sky.heat),
        ((1, 2, 4, 1), 1),
    ),
    case(
        "AC-202",
        lambda f: coffee(f).fly(shown("G-Resist"), dice=FAIL).to_round(3).fly(shown("G-Resist"), dice=FAIL),
        lambda f: (f.lead.pools, f.sky.heat),
        ((2, 2, 2, 0), 2),
        foes="bunker",
    ),
    case("AC-202", lambda f: coffee(f).fly(WATCH, say=["Run on coffee"]), lambda f: f.lead.pools, (2, 2, 3, 2)),
    case(
        "AC-202",
        lambda f: coffee(f).fly(pos=Step("Withdraw", option="to Resupply")),
        lambda f: (f.lead.pools, f.lead.granted),
        ((2, 2, 2, 2), ()),
    ),
    case("AC-203", joke((5, 5), "Take heart (Reflex)"), lambda f: f[WING].pools, (2, 1, 1, 2)),
    case("AC-203", joke((3, 3), "Temper for Reflex"), lambda f: f[WING].pools, (1, 1, 1, 2)),
    case(
        "AC-204",
        lambda f: f.fly(Step("Bad Natured", option="Temper"), dice=(4, 4)),
        lambda f: (f[WING].has("Lock On"), f[WING].has("Meld"), f.lead.has("Meld")),
        (1, 1, 0),
    ),
    case(
        "AC-205",
        lambda f: f.fly(CHASE, dice=MIXED, say=["Non-Critical Area 2 (Speed)"]),
        lambda f: (
            f.told("negate", "amount"),
            figures("Speed")(f),
            f.lead.energy,
            f.lead.pool("Reflex"),
            f.lead.status,
        ),
        ([2], (-1,), 7, 1, "flying"),
        plane="f-5e",
    ),
    case(
        "AC-205",
        lambda f: f.fly(CHASE, dice=MIXED, say=["for a Coin 3 (A2A)"]),
        lambda f: (f.lead.energy, f.lead.coins, f.lead.pool("Reflex")),
        (6, 2, 2),
    ),  # its A2G is −1
    case(
        "AC-205",
        lambda f: f.fly(CHASE, SEARCH, dice=MIXED + FULL_SHOT, say=["Non-Critical Area 3 (A2A)"]),
        lambda f: (f.lead.pool("Reflex"), f.lead.status),
        (0, "dead"),
    ),
    case(
        "AC-205",
        lambda f: f.fly(CHASE, shoot(), dice=MIXED, say=["Non-Critical Area 3 (A2A)"]),
        lambda f: (len(f.told("stall")), f.lead.status),
        (1, "dead"),
    ),
    case(
        "AC-206",
        lambda f: f.set(critical=True).fly(shown("Nerve"), dice=MIXED, say=["Suicide Squad (Temper)"]),
        lambda f: (f.lead.has("Meld"), f.lead.pool("Temper")),
        (1, 1),
    ),
    case(
        "AC-206",
        lambda f: f.set(critical=True).fly(shown("Nerve"), dice=MIXED, say=["Squad, for a Coin"]),
        lambda f: (f.lead.has("Meld"), f.lead.coins),
        (1, 2),
    ),
    case("AC-207", put_off, lambda f: (f.lead.critical, f.lead.flying, f.lead.coins), (False, True, 2)),
    case("AC-207", lambda f: put_off(f).fly(dice=(2,)), lambda f: f.lead.critical, True),
    case(
        "AC-208",
        lambda f: f.set(pools=(0, 1, 2, 0)).fly(pos=Step("Withdraw", option="to Resupply")),
        lambda f: f.lead.pools,
        (1, 2, 2, 1),
    ),
    case(
        "AC-209",
        lambda f: f.fly(SEARCH, say=["Failing Upwards"]),
        lambda f: (f.tiers, f.lead.pool("Reflex"), f.lead.has("Forward")),
        (["Failure"], 2, 2),
    ),
    case(
        "AC-210",
        lambda f: f.fly(CHASE, dice=(6, 6), say=["Born Lucky (Perfect)"]),
        lambda f: f.told("tier", "tier"),
        ["Perfect"],
    ),
    case(
        "AC-211",
        lambda f: out_of_luck(f, LUCKY[:1]).fly(CHASE, dice=(6, 6), say=["Manufactured Luck (refresh)"]),
        exhausted,
        ["Manufactured Luck"],
    ),
    case(
        "AC-212",
        lambda f: out_of_luck(f).fly(CHASE, SEARCH, shown("Nerve"), dice=PERFECT * 3),
        exhausted,
        ["Manufactured Luck", "Perfect Tempo"],
    ),
    case(
        "AC-213",
        lambda f: f.fly(CHASE, dice=FAIL + HEADS, say=["Tempting Fate"]),
        lambda f: f.told("tier", "tier"),
        ["Mixed"],
    ),
    case(
        "AC-214",
        bold(TAILS * 3, "3 Coins", 2),
        lambda f: (f.lead.status, f.lead.has("Perfect Snapshot"), f.lead.spent_coins, f.lead.injuries),
        ("flying", 3, 0, ("Spine",)),
    ),
    case(
        "AC-214",
        bold(HEADS * 2 + TAILS, "1 Coin"),
        lambda f: (f.lead.has("Perfect Snapshot"), f.lead.coins, f.lead.injuries, exhausted(f)),
        (1, 1, (), []),
    ),
    case(
        "AC-215",
        lambda f: f.set(stats=(5,) * 4).fly(SEARCH, dice=MIXED, say=["Who Dares Wins"]),
        lambda f: f.lead.pool("Reflex"),
        3,
    ),
    case(
        "AC-216",
        lambda f: f.fly(WATCH).fly(shoot(), who=WING, dice=FAIL + FULL_SHOT, say=["Eager Eye"]),
        lambda f: (f[FOE].hp, f.told("escalation")),
        (1, []),
    ),
)

test_ace_perks = table(
    case(
        "AC-217",
        lambda f: f.set(pools=(7, 6, 0, 2), past=chose("AC-217", "Nerve")).fly(
            SEARCH, dice=(3, 3), say=["Ace Approach"]
        ),
        lambda f: (f.tiers, f.lead.pools),
        (["Full"], (7, 5, 0, 2)),
    ),
    case(
        "AC-217",
        lambda f: f.set(past=chose("AC-217", "Reflex")).fly(WATCH, say=["to pay"]),
        lambda f: f.lead.pools,
        (2, 2, 1, 2),
    ),
    case(
        "AC-218",
        lambda f: (
            f.set(past=chose("AC-218", "Nerve"))
            .locked((FOE, 3))
            .fly(Step("Ace Defensive", FOE, option="Nerve"), dice=FULL)
        ),
        lambda f: f.lead.surv,
        4,
    ),
    case(
        "AC-219", lambda f: f.fly(shoot(), dice=MIXED, say=["Ace Style"]), lambda f: (f[FOE].hp, f[SECOND].hp), (1, 1)
    ),
    case(
        "AC-219",
        lambda f: f.set(FOE, hp=1).fly(shoot(), dice=MIXED, say=["Ace Style"]),
        lambda f: (f[FOE].hp, f[SECOND].hp),
        (0, 1),
    ),
    case(
        "AC-219",
        lambda f: f.fly(shoot(), dice=MIXED, say=["Ace Style (Ace"]),
        lambda f: [each.hp for each in f.sky.roster],
        [1, 3, 5],
        foes="fighter fighter ace",
    ),
    case(
        "AC-223",
        lambda f: f.set(pools=(3, 5, 2, 2), past=chose("AC-223", "Nerve")).fly(
            Step("Ace Ability", option="A2A"), shoot(), dice=MIXED
        ),
        lambda f: (f.tiers, stat(f.lead, "A2A")),
        (["Full"], 2),
    ),
    case(
        "AC-224",
        lambda f: f.fly(for_wing("Ally Jam"), say=["EWO Specialist (Enemy Jam: screen)"]),
        lambda f: (f[WING].has("Mitigate"), f.lead.energy, f.lead.cap),
        (2, 9, 7),
        plane="tornado",
    ),
    case("AC-225", lambda f: f.fly(shoot(), dice=MIXED, say=["Ace Hunter"]), lambda f: f[FOE].hp, 3, foes="ace"),
    case(
        "AC-226",
        lambda f: f.set(cap=3).fly(Step("Spamraam Addict", x=3)),
        lambda f: (f[FOE].hp, f.lead.cap, f.lead.stalled),
        (1, 0, 1),
        foes="ace",
    ),
    case(
        "AC-227",
        lambda f: f.set(cap=3).fly(Step("Rolling Thunder", x=3)),
        lambda f: (f[FOE].hp, f[SECOND].hp),
        (3, 0),
        foes="fighter sam",
    ),
    case(
        "AC-228",
        lambda f: f.set(pools=(5, 2, 2, 2)).fly(shoot(), dice=MIXED, say=["Not the Plane"]),
        lambda f: (f.tiers, f.lead.pool("Temper")),
        (["Full"], 3),
    ),
    case("AC-229", lambda f: f.fly(Step("Cobra", x=1)), lambda f: f.lead.has("Snapshot"), 1, plane="mig-29"),
    case(
        "AC-230",
        lambda f: f.fly(CHASE, dice=(*FAIL, 3), say=["Know When"]),
        lambda f: f.told("tier", "tier"),
        ["Mixed"],
    ),
    case(
        "AC-231",
        lambda f: f.fly(Step("Sound of Silence")),
        lambda f: [f[who].has(what) for who in (LEAD, WING) for what in ("Lock On", "Closure")],
        [0, 0, 1, 1],
    ),
    case(
        "AC-232",
        lambda f: f.fly(WATCH).fly(CHASE, who=WING, dice=MIXED * 2, say=["Overwatch attack"]),
        lambda f: f[FOE].hp,
        3,
        foes="ace",
    ),
    case(
        "AC-233",
        lambda f: f.set(WING, tactics=("Bloodletting",)).fly(
            Step("Master of None", option="Bloodletting"), shoot(), dice=MIXED, say=["Lead: Bloodletting"]
        ),
        lambda f: f[FOE].hp,
        3,
        foes="ace",
    ),
    case("AC-233", borrow(Past()), lambda f: f.lead.granted, (), foes="bunker"),
    case("AC-233", borrow(Past(wolf=True)), lambda f: f.lead.granted, ("Bloodletting",), foes="bunker"),
    case(
        "AC-234",
        lambda f: f.fly(Step("Sound of Silence"), say=["Big Shot"]).turn(),
        exhausted,
        ["Big Shot"],
        also=["Sound of Silence"],
    ),
)


def eased(track):
    return lambda f: f.locked((FOE, 2)).fly(*[Step("Troika", FOE, option=track)] * 2, dice=FULL + FULL).lead.stress


@pytest.mark.parametrize(
    ("module", "read", "expected"),
    [
        ("Datalink", lambda f: f.fly(WATCH)[WING].has("Lock On"), 1),
        ("Targeting Director", lambda f: f.fly(WATCH, say=["Targeting Director"]).lead.has("Lock On"), 1),
        ("Shaped Charge", lambda f: f.fly(shoot(SECOND, ORDNANCE), dice=FULL).told("damage", "amount"), [3]),
        ("Upgraded Avionics", figures("A2A"), (3,)),
        ("Tweaked Ground Radar", lambda f: (stat(f.lead, "A2G"), f.lead.cap), (0, 6)),
        ("Upgraded Ground Radar", lambda f: (stat(f.lead, "A2G"), f.lead.cap), (0, 7)),
        ("Cushy Interior", eased("Reflex"), (0, 1)),
        ("Reminders of Home", eased("Nerve"), (1, 0)),
        ("AOA Package", lambda f: (stat(f.lead, "Manu"), f.lead.cap), (3, 6)),
        ("Improved Fuel", lambda f: (stat(f.lead, "Speed"), f.lead.energy, f.lead.cap), (3, 8, 6)),
        ("Armor Cladding", lambda f: (f.lead.surv, f.lead.cap), (6, 5)),
        ("ECCM", lambda f: f.fly(shoot(), dice=(3, 3)).tiers, ["Mixed"]),
    ],
)
def test_ac_15_a_module_acts_in_a_sortie(module, read, expected):
    assert read(Fight(foes="fighter bunker jammer", load="atgm", tactics=(module,))) == expected


@pytest.mark.parametrize("paid", ["Suicide Squad (Temper)", "Squad, for a Coin"])
def test_ac_206_lifts_a_roll_once_however_it_is_paid_for(paid):
    fight = Fight(tactics=("Some Sort of Suicide Squad",)).set(critical=True).fly(CHASE, dice=FAIL, say=[paid])
    assert sum(any("Suicide Squad" in choice.label for choice in asked.choices) for asked in fight.questions) == 1


def test_ac_217_without_a_career_the_highest_stat_sizes_the_track_of_the_first_lowest():
    fight = Fight(tactics=("Ace Approach",))  # at take-off all are 2, so Temper is taken for both
    assert stress_room(fight.set(stats=(5, 2, 1, 2)).lead, "Physical") == 1 + 2
    ace = Profile(name="Ace", aircraft="f-15a", nerve=3, g_resist=6, tactics=("Ace Approach",))
    sortie = squadron().flown_by(fight.sky, [Crewed(ace, aircraft("f-15a"))] * 2)
    assert stress_room(sortie.pilot(LEAD), "Mental") == 6 + 3


@pytest.mark.parametrize(
    ("own", "offered"),
    [((), ["Aloof Parent"]), (("Happy-Go-Lucky",), ["Aloof Parent", "Good Vibes", "Bright Smile"])],
)
def test_ac_233_offers_no_tactic_that_rests_on_a_start_that_was_missed(own, offered):
    fight = Fight(tactics=("Master of None", *own))
    fight.set(WING, tactics=("Bust", "Aloof Parent", "Good Vibes", "Bright Smile"))
    assert abilities()["Master of None"].options(fight.sky, fight.lead, None) == offered
