"""Sixteen fights worked out die by die."""

from fractions import Fraction
from itertools import product

import pytest

from engine import Match, make_bot
from engine.rulesets.aces_altitude.areas import Blast
from engine.rulesets.aces_altitude.attacks import FangsOut
from engine.rulesets.aces_altitude.grapples import Escape, Grapple
from engine.rulesets.aces_altitude.piloting import BugOut, Rescue
from engine.rulesets.aces_altitude.pools import best_angles
from engine.rulesets.aces_altitude.scramble import Keep, Reroll
from engine.rulesets.aces_altitude.stunts import Angle, Dive, Gift
from engine.state import Answer
from tests.engine.aces_altitude.fights import (
    BALLISTA,
    BOW,
    CLAWS,
    DONE,
    END,
    Fight,
    blue,
    red,
    scenario,
    sixes,
)


def test_1_scramble():
    match = Match(scenario(blue("orn", name="Orn"), blue(), red("airship-4")), script=[17, 14, 4])
    for _ in range(3):
        match.play(Keep())
    order = [(unit.name, unit.initiative[0], unit.altitude) for unit in match.position.in_turn_order]
    assert order == [("Blue", 19, 5), ("Orn", 19, 6), ("Red", 15, 2)]


def test_1_the_veteran_keeps_15_then_13_then_11():
    duel = scenario(blue(), red())
    for rerolls, least in enumerate((15, 13, 11)):
        for face, wish in ((least, Keep()), (least - 1, Reroll())):
            match = Match(duel, script=[1] * rerolls + [face])
            for _ in range(rerolls):
                match.play(Reroll())
            assert make_bot("veteran", 1).choose(match) == wish


def test_2_angles():
    assert best_angles((1, 2, 2, 2, 3, 3, 4)) == ((1, 2, 3), (2, 3, 4))
    assert best_angles((1, 3, 3, 4)) == best_angles((1, 3, 4, 4)) == ()
    for dice, angles, chance in ((3, 1, Fraction(1, 4)), (5, 1, Fraction(211, 256)), (7, 2, Fraction(2605, 4096))):
        hands = [len(best_angles(tuple(sorted(hand)))) >= angles for hand in product(range(1, 5), repeat=dice)]
        assert Fraction(sum(hands), len(hands)) == chance


@pytest.mark.parametrize(
    ("at", "crew", "hit", "critical"),
    [(4, ["scout"], 220, 20), (5, ["scout"], 319, 39), (3, ["scout"], 121, 1), (3, ["guard", "scout"], 220, 20)],
)
def test_3_height(at, crew, hit, critical):
    roll = Fight(blue(at=at, crew=crew), red()).roll(BOW)
    assert [prospect.chance for prospect in roll.prospects] == [Fraction(hit, 400), Fraction(critical, 400)]


def test_4_dive_bonus():
    fight = Fight(blue(at=6, pool=(2,)), red(at=3), phase="stunt").go(Dive(2, "attack"), BOW, dice=[3, 8, 5, 12, 2, 4])
    assert [event.throw.total for event in fight.told("attack")] == [14, 18]
    assert fight.at("Red") == (123, 2)


def test_5_melee():
    assert Fight(blue(), red(pool=(3,))).go(CLAWS, dice=[10, 5, 4, 15, 3, 3]).at("Red") == (121, 3)
    fight = Fight(blue(), red(pool=(3,))).go(CLAWS, "Spend a 3", dice=[10, 5])
    assert (fight.at("Red"), len(fight.told("attack"))) == ((131, 7), 1)


def test_6_direct_hit():
    units, dice = (blue("airship-2", 5), red("tiyruuk", pool=(2,))), [20, 6, 1, 2, 3, 4, 5, 6, 3]
    assert Fight(*units).go(BALLISTA, "Spend a 2", dice=dice).at("Red") == (139, 3)
    fight = Fight(*units).go(BALLISTA, dice=dice + sixes(80))
    assert (fight["Red"].fate, fight.at("Red"), fight.at("Red's Knight")) == ("grounded", (59, 0), (52, 0))


def test_7_thin_air():
    fight = Fight(blue("wyvern", 7), red()).go(END, dice=[10])
    for altitude, dice in ((6, [9]), (4, [4]), (1, [11, 12])):
        assert fight.until("Blue")["Blue"].altitude == altitude
        assert fight.roll(END).chance == Fraction(1, 2)
        fight.go(END, dice=dice)
    assert fight["Blue"].flying and not fight["Blue"].freefall
    assert fight.told("save")[-1].throw.total == 17


def test_8_going_down():
    fight = Fight(blue("orn", 2, hp=49), red()).go(END, dice=[12, *sixes(60)])
    assert (fight.at("Blue"), fight.at("Blue's Scout")) == ((0, 0), (5, 0))
    fight = Fight(blue("orn", 2, hp=50), red()).go(END)
    assert fight.at("Blue") == (50, 2) and not fight.told("save")


def test_9_taxpayers():
    def dive():
        return Fight(blue("manticore", 6, pool=(3,)), red("wyvern", pool=(4,)), phase="stunt").start(Dive(3, "ac"))

    assert dive().roll(Answer("Spend a 4")).chance == Fraction(247, 400)
    fight = dive().start("Spend a 4", dice=[9, 11])
    assert [choice.label for choice in fight.match.question.choices] == ["Push 3", "Push 2", "Push 1", "Push 0"]
    fight.go("Push 3")
    assert (fight["Red"].altitude, fight["Blue"].altitude, fight["Blue"].flying) == (1, 0, False)
    fight = dive().go("Spend a 4", "Push 2", dice=[9, 11])
    assert (fight["Red"].altitude, fight["Blue"].altitude) == (2, 1)
    assert Fight(blue(pool=(1,)), red("griffon")).roll(FangsOut("Red", 1)).chance == Fraction(19, 40)


def test_10_on_your_six():
    fight = Fight(blue("airship-2", 5), red("orn", 5), red(at=5, name="Ally", pool=(3,)))
    fight.go(BALLISTA, "Spend a 3", "Ally: Spike", dice=[14, 9, 7, 4, 17, 5])
    assert [(event.throw.total, event.throw.success) for event in fight.told("attack")] == [(15, True), (11, False)]
    assert fight.at("Blue") == (250, 4)


def test_11_fangs_out():
    fight = Fight(blue("tiyruuk", 5, pool=(4,)), red(at=5)).go(FangsOut("Red", 4), "Red: Spike", dice=[8, 11, 6, 2])
    assert fight.at("Blue") == (151, 4)


def test_12_breath():
    flock = red("griffon", 3), red("pegasus", 4, "Horse"), red("giant-eagle", 6, "Eagle")
    fight = Fight(blue("young-red-dragon", 5), *flock).go(
        Blast("Blue", "Fire breath", 3), dice=[*sixes(49, 16), 14, 13]
    )
    assert [fight.at(name) for name in ("Red", "Horse", "Eagle")] == [(101, 2), (126, 4), (70, 6)]
    assert (fight.at("Red's Scout"), fight.at("Horse's Knight")) == ((16, 2), (52, 4))


def test_13_lock():
    fight = Fight(blue("gargoyle"), red("griffon")).go(Grapple("Red", "Bite and claws"), "Stop", END, dice=[15, 12])
    assert (fight["Blue"].altitude, fight["Red"].altitude) == (3, 3)
    fight.go(Escape(), END, "Hold on", dice=[10, 12])
    assert (fight.sky.active.name, fight["Blue"].altitude) == ("Blue", 3)
    assert fight.go(END)["Red"].altitude == 1
    fight.go(Escape(), END, dice=[5, 9])
    assert [event.facts["unit"] for event in fight.told("crash")] == ["Red", "Blue"]


def test_14_rescue():
    fight = Fight(blue("airship-2", 6), red("orn", 6, hp=10), red("pegasus", 3, "Horse"))
    assert fight.go(BALLISTA, dice=[11, 4, 4, 4]).at("Red's Scout") == (16, 5)
    assert fight.until("Horse").at("Red's Scout") == (16, 4)
    fight.go(DONE, Rescue("Red's Scout"), dice=[6])
    assert fight.told("rescue")[0].throw.target == 12
    assert [member.name for member in fight["Horse"].passengers] == ["Red's Scout"]


def test_15_bug_out():
    fight = Fight(blue("pegasus", 2), red(), red("gargoyle", 5, "Stone")).go(BugOut(), dice=[14, 3, 9, 6])
    assert (fight["Blue"].fate, fight.at("Blue")) == ("escaped", (141, 1))
    assert fight["Stone"].reaction and not fight["Red"].reaction and not fight.told("save")


def test_16_a_gift():
    fight = Fight(blue(pool=(3, 4)), blue("manticore", 8, "Ally", pool=(1,)), red()).go(END, dice=[2, 4, 4, 1])
    assert best_angles(fight["Ally"].pool) == ()
    assert fight.go(Gift("Blue", 4))["Ally"].pool == (1, 1, 2, 4, 4, 4)
    assert Angle((4, 4, 4)) in fight.match.actions()
