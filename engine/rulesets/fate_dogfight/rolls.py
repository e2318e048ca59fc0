"""Fudge dice, and the rolls that are made with them (FD-1, 2, 4, 5)."""

from fractions import Fraction
from functools import cache, lru_cache

from msgspec.structs import replace

from engine.events import Side, other
from engine.odds import at_least
from engine.rolls import Die, Draw, Modifier, Prospect, Roll, Throw, counted
from engine.rulesets.fate_dogfight.aims import AIMS, SPIN, Aim, rule_for
from engine.rulesets.fate_dogfight.data import Aspect, Kind
from engine.rulesets.fate_dogfight.state import Clash, Dogfight, Flyer, Hand
from engine.words import signed

HAND = 4  # dice
TROUBLE = -2
REMEMBERED = 1024  # results of each kind. A roll is run again from its start after every answer, so most recur
_RUNGS = "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
LADDER = dict(enumerate(_RUNGS.split(), start=-2))


@cache
def reaching(dice: int, total: int) -> Fraction:
    """The chance that so many Fudge dice reach a total. Each is a d3 less 2."""
    return at_least((3,) * dice, total + 2 * dice)


@cache
def spread(dice: int) -> tuple[tuple[int, float], ...]:
    """Each total of so many Fudge dice, with its chance."""
    return tuple((total, float(reaching(dice, total) - reaching(dice, total + 1))) for total in range(-dice, dice + 1))


class FateRoll(Roll, frozen=True, kw_only=True):
    """Four dice for each roller. In a contest the second roller's count against, so the total is the margin.

    A Fudge die is as likely to show any face as its opposite, so taking dice away has the odds of adding them.
    """

    rollers: tuple[str, ...]
    goals: tuple[tuple[str, int], ...]  # each with the total that it needs

    @property
    def dice(self) -> str:
        return "4 dice, less their 4" if len(self.rollers) > 1 else "4 Fudge dice"

    def chance_of(self, total: int) -> Fraction:
        return reaching(len(self.sides), total - self.bonus)

    @property
    def chance(self) -> Fraction:
        return self.chance_of(self.target or 0)

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        return tuple(Prospect(goal, self.chance_of(total)) for goal, total in self.goals)

    @property
    def for_goal(self) -> "FateRoll":
        """With the target that its aim needs, which may be more than being ahead."""
        return replace(self, target=self.goals[0][1])

    def throw(self, draw: Draw) -> Throw:
        return _fallen(self, tuple([draw(sides) - 2 for sides in self.sides]))


@lru_cache(maxsize=REMEMBERED)
def _fallen(roll: FateRoll, faces: tuple[int, ...]) -> Throw:
    dice = tuple([Die(roll.rollers[place // HAND], (face,)) for place, face in enumerate(faces)])
    ours, theirs = sum(faces[:HAND]), sum(faces[HAND:])
    throw = roll.thrown(dice, (ours - theirs + roll.bonus,))
    return replace(throw, summary=f"dice {signed(ours)} against {signed(theirs)}") if faces[HAND:] else throw


def trouble_due(fight: Dogfight, flyer: Flyer, kind: Kind) -> Aspect | None:
    """FD-10."""
    trouble = flyer.pilot.trouble
    return trouble if fight.options.compels and trouble and kind in trouble.fits and not flyer.compelled else None


def troubled(hand: Hand, trouble: Aspect) -> Hand:
    return hand.plus(Modifier(trouble.name, TROUBLE, "FD-10"))


def hand_for(fight: Dogfight, flyer: Flyer, aim: Aim) -> Hand:
    """A pilot's hand before the dice fall (FD-4)."""
    kind = _kind(fight, flyer, aim)
    if kind == "shooting":
        modifiers = _gunnery(flyer.pilot.guns, flyer.plane.armament)
    else:
        faster = kind == "chase" and flyer.plane.speed > fight.enemy_of(flyer).plane.speed
        modifiers = _flying(flyer.pilot.pilot, flyer.minions, flyer.slipped, faster)
    hand = Hand(flyer.id, aim, kind, modifiers)
    trouble = trouble_due(fight, flyer, kind)
    return troubled(hand, trouble) if trouble and not flyer.fate else hand  # with no point to pay, it is certain


@cache
def _gunnery(skill: int, armament: int) -> tuple[Modifier, ...]:
    return Modifier("Guns", skill, "FD-4"), *counted(("Armament", armament, "FD-4"))


@cache
def _flying(skill: int, minions: int, slipped: bool, faster: bool) -> tuple[Modifier, ...]:
    return Modifier("Pilot", skill, "FD-4"), *counted(
        ("Minions", min(minions, 1), "FD-5"),
        ("Slipped the shot", int(slipped), "FD-21"),
        ("Faster plane", int(faster), "FD-27"),
    )


def _kind(fight: Dogfight, flyer: Flyer, aim: Aim) -> Kind:
    if fight.phase != "pursuit":
        return fight.phase
    return "evading" if flyer.id == fight.ahead else "shooting" if aim == "fire" else "hunting"


def roll_for(fight: Dogfight, clash: Clash, flyer: int, *, again: bool = False) -> FateRoll:
    """A clash as one pilot sees it. With `again`, it is a re-roll of that pilot's dice alone (FD-6)."""
    hand, rival = clash.hand(flyer), clash.rival(flyer)
    side, rule = fight.units[flyer].side, "FD-6" if again else rule_for(hand.aim, fight.options.variant)
    if rival and not again:
        return _roll(hand.aim, rule, hand.modifiers, side, rival.modifiers, 0, True, again)
    return _roll(hand.aim, rule, hand.modifiers, side, (), clash.against(flyer), rival is not None, again)


@lru_cache(maxsize=REMEMBERED)
def _roll(
    aim: Aim,
    rule: str,
    ours: tuple[Modifier, ...],
    side: Side,
    theirs: tuple[Modifier, ...],
    bar: int,
    contest: bool,
    again: bool,
) -> FateRoll:
    """The rival's dice are thrown with it if the rival's modifiers are given."""
    terms, enemy = AIMS[aim], other(side).title()
    rollers = (side.title(), enemy) if theirs else (side.title(),)
    goals = {terms.needs: terms.goal}
    if contest:
        goals.setdefault(1, "to win the roll")
        goals.setdefault(SPIN, "to win by 3")
    elif aim == "follow":
        goals[1] = "to hit the lead"
    return FateRoll(
        name="Re-roll" if again else terms.title,
        rule=rule,
        sides=(3,) * HAND * len(rollers),
        modifiers=(*ours, *(Modifier(f"{enemy}: {each.label}", -each.value, each.rule) for each in theirs)),
        target=bar + contest,
        rollers=rollers,
        goals=tuple((goal, bar + margin) for margin, goal in goals.items()),
    )
