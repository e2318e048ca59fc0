"""The forecasts against icepool, which works the same odds out by another road."""

from fractions import Fraction

import icepool
import pytest

from engine.odds import at_least
from engine.rolls import Modifier
from engine.rulesets.savage_skies.shooting import Fire
from engine.rulesets.savage_skies.traits import Contest, TraitRoll, success_odds
from tests.engine.savage_skies.fights import blue, on_the_tail

FUMBLE = -100


def acing(sides, enough):
    """Exact up to `enough`, which stands for every higher total too."""
    return icepool.d(sides).explode(depth=enough // sides).map(lambda total: min(total, enough))


def kept_dice(sides, number, wild, enough):
    """The dice that count, highest first."""

    def judged(*dice):
        kept = tuple(sorted(dice, reverse=True)[:number])
        if dice.count(1) <= len(dice) / 2 or (wild and dice[-1] != 1):
            return (kept,)
        return icepool.Die([((FUMBLE,),)] if wild else {((FUMBLE,),): 1, (kept,): 5})

    dice = [acing(sides, enough)] * number + [acing(6, enough)] * wild
    return icepool.map(judged, *dice, star=False).map(lambda wrapped: wrapped[0], star=False)


def trait(sides, wild, bonus, enough):
    return kept_dice(sides, 1, wild, enough).map(lambda kept: kept[0] + bonus, star=False)


def successes(sides, number, wild, bonus):
    """The hits, and how many of them have a raise."""

    def counted(kept):
        return sum(die + bonus >= 4 for die in kept), sum(die + bonus >= 8 for die in kept)

    return kept_dice(sides, number, wild, max(2, 8 - bonus)).map(counted, star=False)


def roll_of(kind, sides, wild, bonus, **more):
    return kind(name="Roll", rule="SS-7", sides=sides, wild=wild, modifiers=(Modifier("All", bonus, "SS-7"),), **more)


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12])
def test_the_chance_of_a_trait_roll(sides, wild):
    die = trait(sides, wild, 0, 14)
    for bonus in range(-10, 6):
        assert roll_of(TraitRoll, (sides,), wild, bonus).chance == die.probability(">=", 4 - bonus)


@pytest.mark.parametrize(
    ("sides", "number", "wild", "bonus"),
    [(8, 3, True, 2), (6, 3, False, -3), (10, 2, True, -2), (4, 4, False, 3), (8, 3, False, 7), (12, 2, False, 0)],
)
def test_the_hits_and_raises_of_a_burst(sides, number, wild, bonus):
    die = successes(sides, number, wild, bonus)
    assert success_odds((sides,) * number, wild, 4 - bonus) == {hits: die.probability(hits) for hits in die}
    assert roll_of(TraitRoll, (sides,) * number, wild, bonus).chance == 1 - die.probability((0, 0))


@pytest.mark.parametrize("dice", [(2,), (8, 8), (12, 12, 6), (10, 10, 10, 10, 6), (6,) * 7])
def test_the_odds_of_a_sum_with_and_without_aces(dice):
    plain, aced = sum(map(icepool.d, dice)), sum(acing(sides, 50) for sides in dice)
    for target in range(-1, 51):
        assert at_least(dice, target) == plain.probability(">=", target)
        assert at_least(dice, target, acing=True) == aced.probability(">=", target)


@pytest.mark.parametrize(
    ("shooter", "shot", "target", "skill", "damage", "toughness", "limit"),
    [
        (("spitfire", "veteran"), Fire("Inner guns", "Red"), ("bf-109",), (8, 3, True, 2), (8, 2, 5), 13, 4),
        (("bf-109", "rookie"), Fire("Cannon", "Red"), ("b-17", "rookie"), (6, 3, False, 1), (12, 2, 2), 20, 3),
        (("p-51", "legend"), Fire("Inner guns", "Red", False), ("flak",), (10, 1, True, 0), (10, 2, 4), 10, 2),
    ],
)
def test_the_wounds_from_an_attack(shooter, shot, target, skill, damage, toughness, limit):
    sides, number, bonus = damage
    plain = number @ acing(sides, 40) + bonus
    hit, raised = (die.map(lambda total: max(0, (total - toughness) // 4)) for die in (plain, plain + acing(6, 40)))
    wounds = successes(*skill).map(lambda hits, raises: (hits - raises) @ hit + raises @ raised, star=True)
    wounds = wounds.map(lambda total: min(total, limit))

    roll = on_the_tail(*target, shooter=blue(*shooter)).roll(shot)
    assert roll.wound_odds == tuple(wounds.probability(total) for total in range(limit + 1))
    assert [prospect.chance for prospect in roll.prospects[1:]] == [
        1 - wounds.probability(0),
        wounds.probability(limit),
    ]
    assert roll.damage.chance == plain.probability(">=", toughness)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ((8, True, 1), (8, True, 1)),
        ((6, False, -3), (10, True, 2)),
        ((10, True, 6), (6, False, -4)),
        ((12, False, 4), (4, False, 5)),
        ((4, True, 3), (8, True, 8)),
    ],
)
def test_the_chance_of_winning_an_opposed_roll(ours, theirs):
    attack, defence = trait(*ours, 48), trait(*theirs, 48)
    expected = icepool.map(lambda mine, other: mine >= 4 and mine > other, attack, defence).probability(True)
    resisting = roll_of(TraitRoll, theirs[:1], *theirs[1:], target=None)
    win = roll_of(Contest, ours[:1], *ours[1:], defence=resisting).prospects[0].chance
    # icepool has to cut the aces off somewhere.
    assert abs(win - expected) < Fraction(1, 10**7)
