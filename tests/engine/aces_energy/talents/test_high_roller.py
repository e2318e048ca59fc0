from collections import Counter
from fractions import Fraction
from itertools import product

from engine import Match
from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.fights import FAIL, FOE, FULL_SHOT, MIXED, SECOND, WING, Fight, shoot
from tests.engine.aces_energy.talents.cases import CHASE, case, rebegun, table


def buy_back_in(f):
    f.set(surv=0, cap=1, rp=30).locked((FOE, 1)).fly(say=["Buying Back In"])


def blackjack(f):
    f.set(WING, coins=1).holding("Forward", 11).fly(CHASE, dice=MIXED)


def bust(f):
    rebegun(f, 3).set(pools=(2, 0, 2, 2), surv=9)
    assert not f.attacked().offered("Bust")  # two stacks of three
    f.attacked(say=["Bust"], by=SECOND)


def caravan(f):
    f.fly(shoot(), dice=MIXED).to_round(2).fly(shoot(SECOND), dice=FAIL + MIXED, say=["Lead: Coin"])


test_tactics = table(
    case(
        "AC-122",
        lambda f: f.fly(shoot(), dice=FULL_SHOT, say=["Double Down (Nerve)"]),
        lambda f: (f[FOE].status, f.lead.pool("Nerve")),
        ("destroyed", 1),
    ),
    case(
        "AC-123",
        lambda f: f.set(energy=9).fly(shoot(), shoot(), dice=FAIL + (3, 3), say=["Stand"]),
        lambda f: (f[FOE].hp, f.lead.coins),
        (1, 2),
    ),
    case("AC-124", lambda f: f.fly(shoot(), dice=FAIL + (2, 2), say=["Lead: Hit"]), lambda f: f[FOE].hp, 1),
    case("AC-124", lambda f: f.fly(shoot(), dice=MIXED + (3, 4), say=["Lead: Hit"]), lambda f: f[FOE].hp, 3),
    case("AC-124", lambda f: f.fly(shoot(), dice=FAIL + FAIL, say=["Lead: Hit"]), lambda f: f[FOE].hp, 3),
    case(
        "AC-125",
        lambda f: f.fly(shoot(), who=WING, dice=FAIL + MIXED, say=["Insurance"]),
        lambda f: (f[FOE].hp, f.lead.coins, f[WING].coins),
        (1, 2, 3),
    ),
    case("AC-126", bust, lambda f: f.lead.pool("Nerve"), 1),
    case(
        "AC-127",
        lambda f: f.fly(Step("Split"), shoot(), dice=(3, 5, *FAIL)),
        lambda f: (f.tiers, f.lead.has("Forward")),
        (["Mixed"], 5),
    ),
    case("AC-128", caravan, lambda f: (f[SECOND].hp, f.lead.coins), (1, 3)),
    case("AC-129", blackjack, lambda f: f[WING].coins, 2),
    case(
        "AC-130",
        buy_back_in,
        lambda f: (f.lead.critical, f.lead.surv, f.lead.cap, f.lead.rp, f.lead.coins),
        (False, 4, 7, 9, 2),
    ),
    case("AC-131", lambda f: f.fly(shoot(), dice=MIXED + FAIL, say=["Hate"]), lambda f: f[FOE].hp, 3),
)


def test_ac_123_stand_is_used_up_by_the_next_roll_even_a_perfect():
    fight = Fight(tactics=("Stand",)).set(energy=12).set(FOE, hp=20)
    fight.fly(CHASE, shoot(), dice=(*FAIL, 6, 6), say=["Stand"])
    assert (fight.tiers, fight.lead.granted) == (["Failure", "Perfect"], ())


def test_ac_129_the_high_roller_names_who_regains_the_coin():
    fight = Fight(tactics=("Blackjack",)).set(coins=0, spent_coins=2).set(WING, coins=1).set(slots=0)
    fight.holding("Forward", 11).turn().set(slots=1).fly(CHASE, dice=MIXED, say=["Lead"])
    assert (fight.lead.coins, fight[WING].coins) == (1, 1)


def test_worked_example_3_double_down():
    tiers, turn = Counter(), Fight(tactics=("Double Down",)).turn().match
    for dice in product(range(1, 7), repeat=2):
        fight = Fight()
        fight.match = Match.from_steps(turn.scenario, turn.steps)
        fight.fly(CHASE, dice=dice, say=["Double Down"])
        tiers[(fight.told("tier", "tier") or fight.tiers)[0]] += 1
    assert tiers == {"Critical Failure": 1, "Failure": 29, "Perfect": 6}


def test_worked_example_3_blades_edge():
    (check,) = Fight().rolls(CHASE)
    saves = [
        Fight(tactics=("Blade's Edge",))
        .set(FOE, charge=1)
        .fly(CHASE, dice=(*dice, side), say=["Blade's Edge"])[FOE]
        .charge
        == 0
        for dice, side in product([(1, 1), FAIL], [1, 2])
    ]
    assert check.chance == Fraction(5, 6)
    assert saves == [False, True] * 2
    assert check.chance + (1 - check.chance) * Fraction(sum(saves), len(saves)) == Fraction(11, 12)
