"""The abilities that act between sorties."""

import pytest
from msgspec.structs import replace

from engine.rulesets.aces_energy.career import learning
from engine.rulesets.aces_energy.career.actions import Enlist
from engine.rulesets.aces_energy.career.downtime import offered
from engine.rulesets.aces_energy.career.health import track_sizes
from engine.rulesets.aces_energy.career.recruiting import suggested_recruit
from engine.rulesets.aces_energy.career.shopping import Errand
from engine.rulesets.aces_energy.career.sorties import crews, sortie_of
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.figures import stress_room
from tests.engine.aces_energy.career.logbooks import ANVIL, SHIV, War
from tests.engine.aces_energy.fights import Fight, squadron


class Learn(Errand, frozen=True):
    rule: str

    def run(self, table, airman):
        learning.learn(table, airman, learning.ability_of(self.rule).name)


def case(rule, say, seen, expected):
    return pytest.param(rule, say, seen, expected, id=rule)


@pytest.mark.parametrize(
    ("rule", "say", "seen", "expected"),
    [
        case("AC-31", [], lambda war: war[SHIV].coins, 3),
        case("AC-221", [], lambda war: war[SHIV].coins, 3),
        case("AC-32", ["Duelist", "Remise"], lambda war: war[SHIV].tactics[-1], "Remise"),
        case("AC-220", ["Duelist", "Remise"], lambda war: war[SHIV].tactics[-1], "Remise"),
        case("AC-142", [], lambda war: war[SHIV].downtimes, ("Keyboard Warrior",)),
        case("AC-222", ["Unwind"], lambda war: war[SHIV].downtimes, ("Unwind",)),
        case(
            "AC-152",
            ["Duelist", "Remise", "Riposte"],
            lambda war: (war[SHIV].specialization, war[SHIV].tactics[-2:], war[SHIV].rp, war.career.favour),
            ("Duelist", ("Remise", "Riposte"), 100, 3),
        ),
        case(
            "AC-153",
            ["Keep flying"],
            lambda war: (
                war[SHIV].rp,
                war.career.favour,
                [each.has("Lock On") for each in sortie_of(war.career).pilots],
            ),
            (60, 1, [1, 1, 1, 1]),
        ),
        case(
            "AC-185",
            ["G-Addict", "Speed Demon", "Eager Eye", "Reflex", "Reflex", "Nerve", "Temper"],
            lambda war: (war[SHIV].perks, war[SHIV].stats),
            (("G-Addict", "Speed Demon", "Eager Eye"), (1, 1, 2, 2)),
        ),
        case(
            "AC-186",
            ["Anvil", "+1 Temper", "Anvil", "50 RP"],
            lambda war: (war[SHIV].status, war[ANVIL].stats, war[ANVIL].rp, war[ANVIL].deployments),
            ("retired", (3, 4, 2, 2), 100, 2),
        ),
        case("AC-187", ["+1 Nerve"], lambda war: war[SHIV].stats, (2, 3, 4, 2)),
        case("AC-187", ["10 RP"], lambda war: war[SHIV].rp, 60),
        case(
            "AC-233",
            [],
            lambda war: (war[SHIV].tactics, war[SHIV].stat("Reflex"), len(offered(war.career, war[SHIV]))),
            ((), 2, 5),
        ),
        case("AC-119", ["Death"], lambda war: sortie_of(war.career).pilot(0).past.chosen("AC-119"), "Death"),
        case("AC-217", ["Reflex"], lambda war: track_sizes(war[SHIV]), (4 + 2, 4 + 2)),
    ],
)
def test_it_acts_as_it_is_learnt(rule, say, seen, expected):
    assert seen(War().set(coins=2).go(Learn(SHIV, rule), say=say)) == expected


def successor(rule, *say):
    war = War().set(tours=("Knight", "Soldier")).go(Learn(SHIV, rule), say=say)
    return war.go(Enlist(replace(suggested_recruit(war.career, 1, "Duelist"), perk="")))[6]


def test_ac_153_a_successor_keeps_the_tours_and_starts_with_three_advancements():
    heir = successor("AC-153", "Retire")
    assert (heir.tours, heir.rp, len(heir.advancements), len(heir.tactics)) == (("Knight", "Soldier"), 100, 3, 5)


def test_ac_153_a_successor_has_an_ace_perk_for_each_of_the_two_tours():
    assert sum("ACE" in abilities()[name].tagged for name in successor("AC-153", "Retire").perks) == 2


def test_ac_186_a_successor_has_both_perks_and_one_tour():
    heir = successor("AC-186")
    assert (heir.tours, heir.perks) == (("Soldier",), ("Benefactor's Support", "Catch-Up Courier", "Ace Style"))


def test_ac_6_a_wolf_takes_off_with_their_own_tactics_shelved():
    wolf = sortie_of(War().set(tour="Wolf").career).pilot(0)
    assert (wolf.tactics, wolf.past.wolf, wolf.past.shelved) == (
        ("Master of None",),
        True,
        ("Bloodletting", "Razor Wire"),
    )


def test_ac_217_a_stat_gained_never_shrinks_a_stress_track():
    war = War().set(stats=(2, 3, 2, 6), bonus=()).go(Learn(SHIV, "AC-217"), say=["G-Resist"])
    assert track_sizes(war[SHIV]) == (6 + 3, 2 + 6)
    assert track_sizes(war.set(stats=(3, 3, 2, 6))[SHIV]) == (6 + 3, 2 + 6)
    assert track_sizes(war.set(stats=(7, 3, 2, 6))[SHIV]) == (7 + 3, 2 + 6)


def test_what_was_chosen_in_learning_goes_along_on_a_single_mission():
    war = War().go(Learn(SHIV, "AC-119"), say=["Death"]).go(Learn(SHIV, "AC-217"), say=["Reflex"])
    start = squadron().flown_by(Fight().sky, crews(war.career)[:2])
    pilot = squadron().flown_by(start, squadron().flight_of(start)).pilot(0)  # as the flight picker does again
    assert (pilot.past.chosen("AC-119"), stress_room(pilot, "Mental")) == ("Death", 4 + 2)
