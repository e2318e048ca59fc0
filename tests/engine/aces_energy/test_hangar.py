"""AE-111 to AE-114: units, aircraft, ordnance, and the ready-made pilots with their Tactics."""

import pytest
from msgspec.structs import replace

from engine.rulesets.aces_energy import figures
from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.fights import (
    BRAKES,
    DRILL,
    FAIL,
    FOE,
    FULL,
    FUMBLE,
    LEAD,
    MIXED,
    PERFECT,
    PERFECT_SHOT,
    SECOND,
    WING,
    Fight,
    aircraft,
    for_wing,
    shipped,
    shoot,
)

ENEMIES = {  # domain, Points, HP in a flight of two, armour, Evasion, Actions, Charge, Skill, Damage
    "old-fighter": ("air", 1, 1, "none", 0, 2, 1, 1, 1),
    "fighter": ("air", 2, 3, "none", 1, 2, 1, 3, 2),
    "rival": ("air", 4, 6, "none", 1, 3, 1, 4, 2),
    "ace": ("air", 6, 7, "none", 1, 4, 1, 5, 2),
    "bomber": ("air", 2, 5, "none", 0, 2, 2, 2, 2),
    "intruder": ("air", 2, 5, "none", 0, 1, 0, 0, 0),
    "jammer": ("air", 2, 3, "none", 1, 1, 0, 0, 0),
    "transport": ("air", 0, 3, "none", 0, 0, 0, 0, 0),
    "aaa": ("ground", 1, 2, "Soft", 0, 2, 1, 1, 1),
    "sam": ("ground", 2, 3, "Soft", 0, 2, 1, 3, 2),
    "tank": ("ground", 2, 3, "Light", 0, 2, 2, 1, 2),
    "bunker": ("ground", 4, 8, "Strong", 0, 0, 0, 0, 0),
    "patrol-boat": ("naval", 1, 2, "none", 0, 2, 1, 1, 1),
    "destroyer": ("naval", 4, 10, "Light", 0, 4, 1, 3, 2),
    "turret": ("air", 2, 3, "none", 0, 2, 1, 2, 2),
    "core": ("air", 0, 6, "Light", 0, 2, 2, 3, 3),
}
AIRCRAFT = {  # role, A2A, A2G, Manu, Speed, Surv, Cap, tags
    "f-4e": ("Multirole", 1, 1, 0, 2, 4, 7, "Common"),
    "f-5e": ("Multirole", 1, 0, 2, 2, 3, 6, "Common"),
    "f-16a": ("Multirole", 1, 1, 3, 2, 3, 6, "Common"),
    "mirage-2000": ("Multirole", 2, 2, 3, 1, 3, 6, "Common"),
    "mig-21": ("Interceptor", 2, 0, 2, 2, 2, 6, "Common"),
    "j35j": ("Interceptor", 2, -1, 3, 2, 4, 4, "AOA", "Common"),
    "f-15a": ("Interceptor", 2, -1, 2, 2, 4, 7, "Common"),
    "mig-29": ("Interceptor", 2, 1, 3, 1, 4, 6, "AOA", "Common"),
    "a-4e": ("Strike", 1, 2, 2, 0, 4, 6, "Subsonic", "Common"),
    "mig-27": ("Strike", -1, 3, 1, 2, 4, 6, "Sweep"),
    "a-10a": ("Strike", 0, 2, 2, 0, 4, 8, "Subsonic"),
    "tornado": ("EWO", 0, 0, 1, 2, 3, 8, "Gunless", "Sweep"),
}
FIRE = shoot(FOE, "ordnance")


def test_ae_111_enemy_units():
    for foe, row in zip(Fight(foes=" ".join(ENEMIES)).sky.enemies, ENEMIES.values(), strict=True):
        kind = foe.type
        assert (kind.domain, kind.points, foe.hp, kind.armour, kind.evasion) == row[:5]
        assert (kind.actions, kind.charge, kind.skill, kind.damage) == row[5:]


def test_ae_112_aircraft():
    for key, row in AIRCRAFT.items():
        jet = aircraft(key)
        assert (jet.role, jet.a2a, jet.a2g, jet.manu, jet.speed, jet.surv, jet.cap, *jet.tags) == row


def test_ae_112_gunless_subsonic_and_sweep():
    assert (
        Fight("tornado").fly(shoot(), dice=(1, 4, 4)).lead.cap == Fight("tornado").fly(FIRE, dice=MIXED).lead.cap == 7
    )
    Fight("tornado").set(cap=0).bars("AE-31", shoot())
    assert [roll.edge for roll in Fight("a-10a").rolls(Step("Chase", FOE), shoot())] == [-1, 0]
    swept = Step("Fly Straight", switches=("Sweep to Manu",))
    fight = Fight("mig-27").fly(pos=swept)
    assert [figures.stat(lead, name) for lead in (fight.lead, fight.turn().lead) for name in ("Manu", "Speed")] == [
        2,
        1,
        1,
        2,
    ]
    Fight().bars("AE-112", pos=swept)


@pytest.mark.parametrize(
    ("load", "foe", "after"),
    [
        ("hpaa", "bomber", (1, 1, 3)),
        ("mlaa", "bomber", (2, 2, 2)),
        ("qaam", "bomber", (1, 1, 2)),
        ("laam", "bomber", (1, 1, 2)),
        ("ugb", "destroyer", (1, 1, 1)),
        ("atgm", "destroyer", (1, 0, 3)),
        ("lgb", "destroyer", (2, 1, 4)),
        ("arm", "destroyer", (1, 1, 2)),
    ],
)
def test_ae_113_the_price_and_damage_of_ordnance(load, foe, after):
    fight = Fight("mirage-2000", foe, load=load).fly(FIRE, dice=MIXED * (1 + (load == "arm")))
    assert (10 - 3 - fight.lead.energy, 6 - fight.lead.cap, *fight.told("damage", "amount")) == after


def test_ae_113_missiles():
    assert Fight().fly(FIRE, dice=FAIL).told("escalation", "amount") == [1, 2]
    assert Fight(load="qaam").rolls(FIRE)[0].bonus == 4
    fight = Fight(load="laam", sitrep=replace(DRILL, zones=2)).set(FOE, zone=1).locked((FOE, 1)).fly(FIRE, dice=MIXED)
    assert (fight[FOE].hp, fight.told("bane"), fight.escalation) == (1, [], 0)
    assert [Fight("a-4e", foe, load="arm").rolls(FIRE)[0].edge for foe in ("sam", "aaa")] == [1, -1]
    assert (
        Fight("a-4e", "tank", load="atgm").set(ordnance_used=1).fly(FIRE, dice=FAIL).fly(FIRE, dice=FAIL).lead.cap == 5
    )


@pytest.mark.parametrize(("others", "hp"), [((SECOND,), [1, 4, 3, 2]), ((), [1, 6, 1, 2])])
def test_ae_113_a_second_target_is_the_one_named_or_the_weakest(others, hp):
    fight = Fight(foes="fighter rival fighter aaa", load="mlaa").fly(replace(FIRE, others=others), dice=PERFECT_SHOT)
    assert [foe.hp for foe in fight.sky.roster] == hp


def test_ae_113_an_unguided_bomb_ignores_jamming_and_its_splash_is_not_doubled():
    fight = Fight("a-4e", "destroyer patrol-boat aaa jammer jammer", load="ugb")
    fight.fly(shoot(FOE, "ordnance", "Capacity die"), dice=(1, *PERFECT))
    assert [foe.hp for foe in fight.sky.roster[:3]] == [7, 1, 2]


def test_ae_114_ready_made_pilots():
    keys = "shiv", "anvil", "spanner", "static", "gauntlet", "heron"
    assert [(each.stats, each.aircraft.name.split()[0], *each.tactics) for each in shipped("furball", keys).pilots] == [
        ((2, 2, 4, 2), "F-15A", "Bloodletting", "Razor Wire"),
        ((2, 4, 2, 2), "A-4E", "Reinforced Plates", "Just a Flesh Wound"),
        ((4, 2, 2, 2), "Mirage", "Heavy Load", "Polished Machine"),
        ((2, 3, 3, 2), "Tornado", "Scatman's Spirit", "Diss Track"),
        ((2, 2, 2, 4), "J35J", "Lancebreaker", "Tilt Tactician"),
        ((2, 4, 2, 2), "F-4E", "Lyudmila's Legacy", "Rattlesnake Eyes"),
    ]
    assert [
        " ".join(each.ordnance.name for each in shipped(key, keys).pilots)
        for key in ("furball", "search-and-rescue", "strike")
    ] == [
        "MLAA QAAM HPAA LAAM HPAA MLAA",
        "MLAA UGB ATGM ARM HPAA MLAA",
        "MLAA LGB LGB LGB HPAA MLAA",
    ]


def test_ac_26_polished_machine():
    fight, polish = Fight(tactics=("Polished Machine",)).set(energy=11), Step("Polished Machine")
    assert [roll.bonus for roll in fight.rolls(shoot(), shoot(), pos=polish)] == [1, 1]
    assert (fight.fly(pos=polish).lead.cap, fight.lead.energy) == (6, 11)
    assert [roll.bonus for roll in fight.rolls(shoot(), shoot(), pos=BRAKES)] == [1, -1]


def test_ac_29_heavy_load_is_shed_once_after_four_cap():
    fight = Fight(tactics=("Heavy Load",))
    assert fight.lead.cap == 9
    assert [figures.stat(fight.set(energy=7).fly(pos=Step("Preflare", x=x)).lead, "Manu") for x in (3, 1, 4)] == [
        1,
        2,
        2,
    ]


def test_ac_34_bloodletting():
    fight = Fight(tactics=("Bloodletting",)).fly(shoot(), dice=(5, 4), say=["Bloodletting"])
    assert (fight.told("damage", "amount"), fight.lead.energy, fight.lead.cap, fight.lead.slots, fight.escalation) == (
        [2, 2],
        7,
        6,
        2,
        2,
    )
    assert not Fight(foes="destroyer", tactics=("Bloodletting",)).fly(shoot(), dice=FULL).offered("Bloodletting")


def test_ac_37_razor_wire():
    fight = Fight(tactics=("Razor Wire",)).fly(shoot(), dice=FAIL, say=["Razor Wire"])
    assert (fight.lead.slots, [roll.edge for roll in fight.rolls(Step("Search"), shoot(), shoot())]) == (2, [0, 1, 0])
    assert not Fight(tactics=("Razor Wire",)).fly(shoot(), dice=MIXED).offered("Razor Wire")


def test_ac_45_just_a_flesh_wound():
    lead = Fight(tactics=("Just a Flesh Wound",)).fly(shoot(), dice=MIXED, say=["Flesh Wound"]).lead
    assert (lead.has("Forward"), lead.slots, lead.energy) == (1, 2, 8)


def test_ac_47_reinforced_plates_stop_only_a_hit_of_one():
    fight = Fight(tactics=("Reinforced Plates",)).locked((FOE, 2), (SECOND, 1)).fly(say=["Plates"])
    assert (fight.lead.surv, fight.lead.cap, fight.lead.slots) == (2, 5, 3)


def test_ac_56_diss_track():
    diss = for_wing("Diss Track", option="Nerve")
    fight = Fight(tactics=("Diss Track",)).bars("AC-56", diss).set(WING, pools=(2, 0, 2, 2)).fly(diss)
    assert (fight[WING].pool("Nerve"), fight.lead.energy, fight.lead.slots) == (1, 10, 3)
    fight.bars("AE-31", diss, pos=BRAKES)


def test_ac_58_scatmans_spirit():
    jam = Step("Ally Jam", allies=(WING, LEAD))
    assert [each.has("Lock On") for each in Fight("tornado", tactics=("Scatman's Spirit",)).fly(jam).sky.pilots] == [
        1,
        1,
    ]
    Fight("tornado").bars("AE-31", jam)


def test_ac_78_rattlesnake_eyes():
    fight = Fight(tactics=("Rattlesnake Eyes",)).fly(shoot(), dice=FUMBLE, say=["Rattlesnake"])
    assert (fight[FOE].hp, fight.escalation, fight.lead.energy, fight.lead.slots) == (0, -1, 7, 2)
    assert not fight.to_round(4).fly(shoot(SECOND), dice=FUMBLE).offered("Rattlesnake")


def test_ac_80_lyudmilas_legacy():
    lead = Fight(tactics=("Lyudmila's Legacy",)).fly(shoot(), dice=PERFECT_SHOT, say=["Lyudmila"]).lead
    assert (lead.energy, lead.slots) == (11 - 3 - 1 + 2, 2)


def test_ac_111_lancebreaker_adds_only_to_a_jousts_damage():
    def dealt(fight):
        return fight.told("damage", "amount")

    jousts = [
        dealt(Fight(tactics=("Lancebreaker",)).attacked(MIXED + dice, ["Joust"])) for dice in (MIXED, PERFECT_SHOT)
    ]
    assert (jousts, dealt(Fight(tactics=("Lancebreaker",)).fly(shoot(), dice=MIXED))) == ([[], [2]], [2])


def test_ac_112_tilt_tactician():
    fight = Fight(tactics=("Tilt Tactician",)).fly(shoot(), dice=FAIL)
    assert (fight.lead.has("Closure"), fight.attacked(MIXED + FAIL, ["Joust"]).lead.has("Closure")) == (0, 1)
