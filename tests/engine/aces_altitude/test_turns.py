"""Units, the two phases, the end of a turn and the end of the fight."""

from fractions import Fraction
from functools import cache, partial
from itertools import product

import icepool
import pytest

from engine import Match
from engine.d20 import D20
from engine.rolls import counted
from engine.rulesets.aces_altitude.areas import Blast
from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from engine.rulesets.aces_altitude.orders import obvious
from engine.rulesets.aces_altitude.outlook import outlook
from engine.rulesets.aces_altitude.piloting import BugOut, Dodge
from engine.rulesets.aces_altitude.pools import ANGLES, best_angles
from engine.rulesets.aces_altitude.stunts import Angle, Climb, Dive
from tests.engine.aces_altitude.fights import (
    BALLISTA,
    BOW,
    DONE,
    END,
    SHEET,
    Fight,
    blue,
    red,
    scenario,
    sixes,
)


def stunts(at=4, pool=(1, 2, 3, 4), **more):
    return Fight(blue(at=at, pool=pool, **more), red("gargoyle", 12), phase="stunt")


def test_ah_1_srd_hit_points_can_be_chosen_in_the_briefing():
    sky = Match(scenario(blue(), red("orn")).with_options(srd_hp=True), 1).position
    assert [[member.full_hit_points for member in unit.members] for unit in sky.units] == [[59, 16], [100, 16]]


def test_ah_2_a_creature_flies_itself_when_its_pilot_is_out():
    fight = Fight(blue(at=7, crew=["scout", "guard"]), red()).go(END, dice=[20, 1, 20]).until("Blue").go(DONE)
    assert [(member.name, member.actions) for member in fight["Blue"].hands] == [("Blue", 1), ("Blue's Guard", 1)]
    fight.refuses(BOW, "AH-34")


@pytest.mark.parametrize("key", SHEET)
def test_ah_3_flight_modifiers(key):
    unit = scenario(blue(key), red()).start.units[0]
    assert (unit.flight, unit.body.profile.ac) == SHEET[key][:2]


@pytest.mark.parametrize("edges", [(), (1,), (-1,), (1, 1, -1)])
def test_ah_4_the_odds_of_a_d20_are_those_of_its_throws(edges):
    die = {(1,): icepool.d20.highest(2), (-1,): icepool.d20.lowest(2)}.get(edges, icepool.d20)
    for dc in (1, 4, 15, 23, 24):
        roll = D20(
            name="", rule="", target=dc, modifiers=counted(("", 3, "")), edges=counted(*(("", e, "") for e in edges))
        )
        assert roll.chance == (die + 3 >= dc).probability(True) == share_of_throws(roll)


def share_of_throws(roll):
    pairs = map(iter, product(range(1, 21), repeat=2))
    return Fraction(sum(roll.throw(partial(next, pair)).success for pair in pairs), 400)


@pytest.mark.parametrize("rival", ["orn", "griffon", "mistravindur"])
def test_ah_5_the_initiator_loses_ties(rival):
    roll = Fight(blue(pool=(1,)), red(rival)).roll(FangsOut("Red", 1))
    assert roll.chance == (icepool.d20 + 5 > icepool.d20 + SHEET[rival][0]).probability(True) == share_of_throws(roll)


def test_ah_12_marks_and_bonuses_end_when_they_should():
    fight = stunts().go(Dive(1, "ac"), DONE, Dodge(), END)
    assert (fight["Blue"].dive_ac, fight["Blue"].dodging, fight.sky.turn.adjusted) == (1, True, False)
    fight.go(DONE).until("Blue")
    assert (fight["Blue"].dive_ac, fight["Blue"].dodging) == (0, False)
    fight.refuses(BOW, "AH-12")


@pytest.mark.parametrize(("at", "dice"), [(6, 2), (7, 3), (12, 8)])
def test_ah_13_stunt_dice_join_those_kept(at, dice):
    assert len(Fight(blue(), red(at=at, pool=(4,))).go(END)["Red"].pool) == dice + 1


def test_ah_14_angles_come_before_or_after_adjusting_and_do_not_keep():
    fight = stunts(pool=(1, 1, 1, 1, 2, 3, 4, 4)).refuses(Angle((1, 3, 4)), "AH-14").refuses(Angle((4, 4, 4)), "AH-14")
    assert fight.go(Angle((1, 1, 1)), Climb(1), Angle((2, 3, 4)), DONE).member("Blue's Scout").actions == 3
    assert fight.go(END).until("Blue").go(DONE).member("Blue's Scout").actions == 1


def test_ah_14_the_best_grouping_is_that_of_a_full_search():
    @cache
    def most(counts):
        rests = (tuple(have - angle.count(face) for face, have in enumerate(counts, 1)) for angle in ANGLES)
        return max((1 + most(rest) for rest in rests if min(rest) >= 0), default=0)

    for counts in product(range(6), repeat=4):
        pool = tuple(face for face, have in enumerate(counts, 1) for _ in range(have))
        used = sum(best_angles(pool), ())
        assert len(used) == 3 * most(counts) and all(used.count(face) <= pool.count(face) for face in used)


def test_ah_15_one_adjustment_within_the_ladder():
    assert stunts(10).go(Climb(4)).refuses(Dive(1, "ac"), "AH-15")["Blue"].altitude == 12
    stunts(12).refuses(Climb(1), "AH-15")
    stunts(4).refuses(Dive(4, "ac"), "AH-15").go(Dive(3, "ac"))


def test_ah_15_the_outlook_shows_the_way_and_the_saves():
    sky = Fight(
        blue(at=5, pool=(4,), hp=10), red(at=6, pool=(1,)), red(at=7, name="B"), red(at=9, name="C"), phase="stunt"
    ).sky
    up, down = outlook(sky, Climb(4)), outlook(sky, Dive(4, "ac"))
    assert (up.destination, up.ends_at, [unit.name for unit in up.passed], up.threats) == (
        9,
        8,
        ["Red", "B"],
        sky.units[1:2],
    )
    assert [(roll.target, roll.bonus) for roll in up.saves] == [(16, 3), (16, 1)]
    assert (down.ends_at, down.saves) == (0, ())


def test_ah_16_a_dive_for_ac_guards_body_and_crew():
    fight = Fight(blue(at=6, pool=(3,)), red(), phase="stunt", target_crew="on").go(Dive(3, "ac"), END, DONE)
    assert [fight.roll(Strike("Red", "Spikes", name)).target for name in ("Blue", "Blue's Scout")] == [15, 16]


def test_ah_17_the_phase_ends_on_a_word_or_an_empty_pool():
    assert stunts(pool=(1,)).go(Climb(1)).sky.turn.phase == "action"
    assert stunts().go(DONE)["Blue"].pool == (1, 2, 3, 4)


def test_ah_18_everyone_gets_the_angles_and_the_body_uses_its_pilots():
    fight = Fight(blue("airship-2"), red(), angles=1).go(BALLISTA, BALLISTA, dice=[1, 1])
    fight.refuses(BALLISTA, "AH-18").refuses(Strike("Blue's Guard", "Spear", "Red"), "AH-18")
    assert fight.member("Blue's Scout").actions == 2


def test_ah_32_going_down_can_ground_a_unit():
    assert Fight(blue(at=1, hp=74), red()).go(END, dice=sixes(20))["Blue"].fate == "grounded"


@pytest.mark.parametrize(("key", "saves"), [("griffon", 2), ("airship-4", 1), ("airship-5", 0), ("gargoyle", 0)])
def test_ah_33_who_saves_in_thin_air(key, saves):
    assert [roll.target for roll in Fight(blue(key, 9), red()).match.forecast(END)] == [18] * saves
    assert Fight(blue(key, 6), red()).match.forecast(END) == ()


def test_ah_34_the_unconscious_are_easy_to_hit_and_fail_dex_saves():
    fight = Fight(blue("young-red-dragon"), red(wake_dc=14))
    assert fight.roll(Strike("Blue", "Bite and claws", "Red")).edge == 1
    assert fight.go(Blast("Blue", "Fire breath", 3), dice=sixes(40, 16)).at("Red") == (100, 3)


@pytest.mark.parametrize(
    ("terrain", "dc"), [("water", 10), ("fields", 12), ("rooftops", 15), ("canyon", 18), ("lava", 20)]
)
def test_ah_35_the_terrain_sets_the_save(terrain, dc):
    assert Fight(blue(at=1), red(), terrain=terrain).go(END, dice=[dc - 5])["Blue"].flying
    assert not Fight(blue(at=1), red(), terrain=terrain).go(END, dice=[dc - 6])["Blue"].flying


def test_ah_55_the_losers_fallers_hit_the_ground():
    fight = Fight(blue("airship-2"), red("orn", hp=1)).go(BALLISTA, dice=[19])
    assert fight.match.outcome is None and obvious(fight.sky, None) == END
    assert fight.go(END).match.outcome.winner == "blue" and fight.at("Red's Scout") == (0, 0)


def test_ah_55_wings_or_a_late_joiner_keep_a_side_in_and_two_losers_draw():
    for reds in ([red("orn", hp=1, crew=["mage"])], [red(hp=1), red(name="Late", arrives=3)]):
        assert Fight(blue("airship-2"), *reds).go(BALLISTA, END, dice=[19]).match.outcome is None
    assert Fight(blue("airship-2", 1, hp=9), red(at=1, hp=1)).go(BALLISTA, END, dice=[19]).match.outcome.winner is None


@pytest.mark.parametrize(("hp", "winner"), [(104, "blue"), (105, None), (106, "red")])
def test_ah_56_an_escaped_body_counts_half(hp, winner):
    fight = Fight(blue(), blue(name="Stays"), red(hp=hp, reaction=False), round_limit=1).go(
        BugOut(), DONE, END, DONE, END
    )
    assert fight.match.outcome.winner == winner
