"""The Tactics of the Multitooler, Knife Fighter, Hammer-Dropper and Disc Jockey."""

from engine.rulesets.aces_energy.commanding import Command
from engine.rulesets.aces_energy.figures import jamming, stat
from engine.rulesets.aces_energy.state import GRANTED, Held, Step
from tests.engine.aces_energy.fights import (
    FAIL,
    FOE,
    FULL,
    FULL_SHOT,
    LEAD,
    MIXED,
    SECOND,
    STRAIGHT,
    WING,
    Fight,
    aircraft,
    for_wing,
    shoot,
)
from tests.engine.aces_energy.talents.cases import HEADS, TAILS, case, table

JAM = for_wing("Ally Jam")
EWO, STRIKE, MULTIROLE = "tornado", "a-4e", "mirage-2000"


def stats(fight, *names):
    return [stat(fight.lead, name) for name in names]


def bonuses(fight, *plan, pos=STRAIGHT):
    return [roll.bonus for roll in fight.rolls(*plan, pos=pos)]


def wing_flies(fight, plane):
    return fight.set(WING, aircraft=aircraft(plane))


def spend_four_cap(fight):
    fight.set(cap_spent=3).fly(pos=Step("Full Throttle", x=1))


def wing_fires_a_tactics_snapshot(fight):
    name = "Signalled shot"
    fight.set(WING, granted=(name,), held=(Held(GRANTED, 1, "", "", only=name),))
    fight.fly(Step(name, FOE), who=WING, dice=MIXED, say=["Press a Weakness"])


def jams(fight, wave):
    return fight.fly(JAM, say=[f"Bit Waves ({wave} wave) for Wing"])


test_multitooler = table(
    case("AC-23", lambda f: None, lambda f: bonuses(f, shoot(), pos=Step("Cover Your Blindspots")), [2], foes="tank"),
    case(
        "AC-24",
        lambda f: f.fly(Step("High Side Pass"), pos=Step("Double Jointed"), dice=FAIL),
        lambda f: (f.tiers, stats(f, "Speed", "Manu")),
        (["Failure"], [1, 3]),
        plane=MULTIROLE,
    ),
    case(
        "AC-25",
        lambda f: f.holding("Snapshot", who=WING).fly(
            Step("Snapshot", FOE), who=WING, dice=MIXED, say=["Press a Weakness", "Keep Press"]
        ),
        lambda f: (f.lead.has("Snapshot"), f.lead.energy, f.lead.cap, f.lead.has("EXHAUST", "Press a Weakness")),
        (1, 5, 6, 0),
    ),
    case("AC-25", wing_fires_a_tactics_snapshot, lambda f: f.lead.has("Snapshot"), 1),
    case(
        "AC-26",
        lambda f: f.set(energy=12),
        lambda f: bonuses(f, shoot(), shoot(), pos=Step("Polished Machine")),
        [1, 1],
    ),
    case(
        "AC-27",
        lambda f: f.set(energy=12).fly(Step("Omnipresent strike", FOE), pos=Step("Omnipresent")),
        lambda f: (f.tiers, f[FOE].hp, f.lead.energy, f.lead.granted),
        (["Perfect"], 0, 7, ()),
    ),
    case(
        "AC-28",
        lambda f: None,
        lambda f: (f.lead.cap, stats(f, "Speed"), spend_four_cap(f), stats(f, "Speed")),
        (9, [1], None, [2]),
    ),
    case(
        "AC-29",
        lambda f: None,
        lambda f: (f.lead.cap, stats(f, "Manu"), spend_four_cap(f), stats(f, "Manu")),
        (9, [1], None, [2]),
    ),
    case(
        "AC-30",
        lambda f: f.fly(pos=Step("Double Jointed")).to_round(2).fly(pos=Step("Jettison the Excess")),
        lambda f: f.told("refresh", "name") + [f.lead.has("EXHAUST", "Double Jointed")],
        ["Double Jointed", 0],
        also=["Double Jointed"],
        plane=MULTIROLE,
        foes="intruder",
    ),
    case(
        "AC-30",
        lambda f: f.set(held=(Held("EXHAUST", 1, "", "", only="Three Act Structure"),)).fly(
            pos=Step("Jettison the Excess")
        ),
        lambda f: (f.told("refresh"), f.lead.has("EXHAUST", "Three Act Structure")),
        ([], 1),  # it is a Storyteller's
        also=["Three Act Structure"],
        plane=MULTIROLE,
    ),
)

test_knife_fighter = table(
    # The career sheet's second worked example.
    case(
        "AC-34",
        lambda f: f.fly(shoot(), dice=(5, 4), say=["Bloodletting"]),
        lambda f: (f.tiers, f[FOE].status, f.lead.energy, f.lead.cap, f.lead.slots, f.escalation),
        (["Mixed"], "destroyed", 7, 6, 2, 2),
    ),
    case(
        "AC-35",
        lambda f: f.fly(shoot(), dice=FAIL + HEADS, say=["Blade's Edge"]),
        lambda f: (f[FOE].hp, f.escalation),
        (1, 0),
    ),
    case(
        "AC-36",
        lambda f: (
            wing_flies(f, STRIKE)
            .set(WING, energy=10)
            .set(energy=12)
            .fly(pos=Step("Interdiction"), who=WING, say=["Tip of the Spear"])
        ),
        lambda f: (f.lead.has("Perfect Snapshot"), f.lead.energy),
        (1, 6),
    ),
    case(
        "AC-37",
        lambda f: f.fly(shoot(), dice=FAIL, say=["Razor Wire"]),
        lambda f: f.lead.has("Advantage", "an attack"),
        1,
    ),
    case(
        "AC-38",
        lambda f: f.fly(shoot(), dice=(2, 3), say=["Icepick Precision (Physical)"]),
        lambda f: (f[FOE].hp, f.lead.stress, f.lead.energy),
        (1, (0, 1), 6),
    ),
    case(
        "AC-39",
        lambda f: f.fly(shoot(), dice=FAIL + FULL, say=["35 Foot Rule"]),
        lambda f: (f[FOE].hp, f.escalation),
        (1, 2),
    ),
    case(
        "AC-39",
        lambda f: f.fly(shoot(), dice=FAIL + MIXED, say=["35 Foot Rule"]),
        lambda f: (f[FOE].hp, f.escalation),
        (3, 0),
    ),
    case(
        "AC-40",
        lambda f: f.fly(Step("Puuko", FOE), dice=FULL_SHOT + TAILS),
        lambda f: (f[FOE].hp, f.escalation, f.lead.has("EXHAUST", "Puuko")),
        (1, 1, 1),
    ),
    case("AC-41", lambda f: f.fly(shoot(), pos=Step("Alley Fighter"), dice=MIXED), lambda f: f.lead.has("Snapshot"), 1),
    case(
        "AC-42",
        lambda f: f.fly(Step("Point Towards Enemy")),
        lambda f: (f.lead.has("REACT slot"), f.lead.slots, f.lead.energy),
        (1, 4, 9),
    ),
    case(
        "AC-43",
        lambda f: f.fly(Step("Make Your Own Luck", FOE)),
        lambda f: (f[FOE].status, f.lead.coins, f.lead.spent_coins),
        ("destroyed", 1, 0),
        foes="rival fighter",
    ),
    case(
        "AC-43",
        lambda f: f.fly(Step("Make Your Own Luck", FOE)),
        lambda f: (f[FOE].status, f.lead.coins),
        ("destroyed", 0),
        foes="ace fighter",
    ),
)

test_hammer_dropper = table(
    case("AC-45", lambda f: f.fly(shoot(), dice=MIXED, say=["Flesh Wound"]), lambda f: f.lead.has("Forward"), 1),
    case(
        "AC-46",
        lambda f: f.fly(Step("Gun Runner", FOE), dice=FULL + TAILS),
        lambda f: (f[FOE].hp, f.escalation, f.lead.has("EXHAUST", "Gun Runner")),
        (1, 2, 1),
        plane=STRIKE,
        foes="sam",
    ),
    case(
        "AC-47",
        lambda f: f.locked((FOE, 1)).fly(say=["Reinforced Plates"]),
        lambda f: (f.lead.surv, f.lead.cap),
        (4, 5),
    ),
    case(
        "AC-48",
        lambda f: f.fly(shoot(), dice=MIXED, say=["Armor Penetration"]),
        lambda f: f[FOE].hp,
        10 - (4 - 1),
        plane=STRIKE,
        foes="destroyer",
    ),
    case(
        "AC-49",
        lambda f: f.set(energy=6).fly(shoot(), dice=MIXED + FAIL, say=["Fire Fangs", "Fanged Snapshot at SAM"]),
        lambda f: (f.tiers, f[FOE].hp, f.lead.granted),
        (["Mixed", "Mixed"], 0, ()),
        plane=STRIKE,
        foes="sam fighter",
    ),
    case(
        "AC-50",
        lambda f: f.fly(shoot(FOE, "ordnance"), dice=FULL_SHOT, say=["Shark's Smile"]),
        lambda f: (f.lead.energy, f.lead.cap, f.escalation),
        (9, 5, 1),
    ),
    case(
        "AC-51",
        lambda f: (
            f.set(SECOND, charge=1).bars("AC-51", Step("Clutch CAS", FOE)).fly(Step("Clutch CAS", SECOND), dice=MIXED)
        ),
        lambda f: (f[SECOND].hp, f.lead.energy),
        (3, 9),
        foes="bomber bomber",
    ),
    case(
        "AC-52",
        lambda f: f.set(energy=10).fly(pos=Step("Interdiction")),
        lambda f: (f.lead.has("Snapshot"), f.lead.has("Perfect Snapshot")),
        (2, 1),
        plane=STRIKE,
    ),
    case(
        "AC-53",
        lambda f: f.awacs_turn(3).go(Command(f[FOE].name, "Line up"), say=["Danger Close"]),
        lambda f: (f.lead.has("Snapshot"), f.lead.cap),
        (1, 5),
        foes="bomber",
    ),
    case("AC-54", lambda f: f.locked((FOE, 3)).fly(say=["Ablative Armour"]), lambda f: f.lead.surv, 3),
)

test_disc_jockey = table(
    case(
        "AC-56",
        lambda f: f.set(WING, pools=(2, 0, 2, 2)).fly(for_wing("Diss Track", option="Nerve")),
        lambda f: f[WING].pools,
        (2, 1, 2, 2),
    ),
    case(
        "AC-57",
        lambda f: jams(f, "Triangle").fly(shoot(), who=WING, dice=(2, 2)),
        lambda f: (f[FOE].hp, f[WING].granted),
        (1, ()),
        plane=EWO,
    ),
    case("AC-57", lambda f: jams(f, "Saw").fly(shoot(), who=WING, dice=FULL_SHOT), lambda f: f[FOE].hp, 0, plane=EWO),
    case(
        "AC-57",
        lambda f: jams(f, "Square").fly(shoot(), who=WING, dice=(5, 5)),
        lambda f: (f.told("tier", "tier"), f[WING].granted),
        (["Full"], ()),
        plane=EWO,
    ),
    case(
        "AC-58",
        lambda f: f.fly(Step("Ally Jam", allies=(WING, LEAD))),
        lambda f: (f.lead.has("Lock On"), f[WING].has("Lock On")),
        (1, 1),
        plane=EWO,
    ),
    case(
        "AC-59",
        lambda f: f.fly(Step("Ska Track on Deck", x=2)).to_round(4),
        lambda f: (f[WING].has("Lock On"), f.lead.pools, f.lead.granted),
        (2, (2, 0, 0, 2), ()),
        foes="bunker",
    ),
    case(
        "AC-60",
        lambda f: f.fly(for_wing("Pincer Maneuver"), say=["Amplifier to 11 (Three)"]),
        lambda f: (f[2].has("Lock On"), f.lead.cap),
        (1, 6),
        size=3,
    ),
    case("AC-60", lambda f: f.fly(for_wing("Pincer Maneuver")), lambda f: f.offered("Amplifier"), False),
    case(
        "AC-61",
        lambda f: f.fly(for_wing("Overwatch"), say=["Sound Suppression against Fighter"]),
        lambda f: f.holding("Snapshot", who=WING).fly(shoot(), Step("Snapshot", FOE), who=WING, dice=(3, 3) * 2).tiers,
        ["Mixed", "Failure"],
        foes="fighter jammer",
    ),
    case(
        "AC-62",
        lambda f: f.fly(JAM, say=["Bit Waves (Square wave) for Wing", "Priority Channel (Saw wave)"]),
        lambda f: (f[WING].granted, f.lead.has("EXHAUST", "Priority Channel")),
        (("Square wave", "Saw wave"), 1),
        plane=EWO,
        also=["Bit Waves"],
    ),
    case("AC-62", lambda f: f.fly(JAM), lambda f: f.offered("Priority Channel"), False, plane=EWO),
    case(
        "AC-63",
        lambda f: f.fly(pos=Step("Four and Thirty Three", FOE)),
        lambda f: [jamming(f.to_round(n).turn().sky, 0) for n in (2, 3)],
        [0, 1],
        foes="jammer",
    ),
    case(
        "AC-64",
        lambda f: f.fly(JAM, pos=Step("Clear the Waves"), say=["(Saw wave) for Wing", "(Square wave) for Wing"]),
        lambda f: (f[WING].granted, len(f.questions)),
        (("Saw wave", "Square wave"), 2),
        also=["Bit Waves"],
        plane=EWO,
    ),
    case(
        "AC-65",
        lambda f: f.set(energy=9).fly(JAM, JAM, pos=Step("Rhapsody in the Sky")),
        lambda f: (f.told("maneuver", "paid"), f[WING].has("Free", "JAM")),
        ([0, 0, 2], 1),
        plane=EWO,
    ),
)


def test_making_your_own_luck_burns_what_is_left_when_its_stall_has_burnt_a_coin():
    fight = Fight(tactics=("Make Your Own Luck",)).set(coins=2, surv=0, altitude="Low", energy=2)
    fight.fly(Step("Make Your Own Luck", FOE), dice=(6,), say=["Fix the Odds", "Stay"])
    assert (fight.lead.critical, fight.lead.coins, fight[FOE].status) == (True, 0, "destroyed")
