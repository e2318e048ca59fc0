"""Fudge dice, and the rolls that are made with them (FD-1, 2, 4, 5)."""

from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from engine.odds import at_least
from engine.rolls import Die, Draw, Modifier, Prospect, Roll, Throw, counted
from engine.rulesets.fate_dogfight.aims import AIMS, SPIN, Aim
from engine.rulesets.fate_dogfight.data import Aspect, Kind
from engine.rulesets.fate_dogfight.state import Clash, Dogfight, Flyer, Hand
from engine.words import signed

HAND = 4  # dice
TROUBLE = -2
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
        dice = tuple(Die(roller, (draw(3) - 2,)) for roller in self.rollers for _ in range(HAND))
        faces = [die.value for die in dice]
        ours, theirs = sum(faces[:HAND]), sum(faces[HAND:])
        throw = self.thrown(dice, (ours - theirs + self.bonus,))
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
        skill, bonuses = Modifier("Guns", flyer.pilot.guns, "FD-4"), counted(("Armament", flyer.plane.armament, "FD-4"))
    else:
        faster = kind == "chase" and flyer.plane.speed > fight.enemy_of(flyer).plane.speed
        skill = Modifier("Pilot", flyer.pilot.pilot, "FD-4")
        bonuses = counted(
            ("Minions", min(flyer.minions, 1), "FD-5"),
            ("Slipped the shot", int(flyer.slipped), "FD-21"),
            ("Faster plane", int(faster), "FD-27"),
        )
    hand = Hand(flyer.id, aim, kind, (skill, *bonuses))
    trouble = trouble_due(fight, flyer, kind)
    return troubled(hand, trouble) if trouble and not flyer.fate else hand  # with no point to pay, it is certain


def _kind(fight: Dogfight, flyer: Flyer, aim: Aim) -> Kind:
    if fight.phase != "pursuit":
        return fight.phase
    return "evading" if flyer.id == fight.ahead else "shooting" if aim == "fire" else "hunting"


def roll_for(fight: Dogfight, clash: Clash, flyer: int, *, again: bool = False) -> FateRoll:
    """A clash as one pilot sees it. With `again`, it is a re-roll of that pilot's dice alone (FD-6)."""
    hand, rival = clash.hand(flyer), clash.rival(flyer)
    terms, modifiers, rollers, bar = AIMS[hand.aim], hand.modifiers, [flyer], clash.against(flyer)
    if rival and not again:
        theirs = fight.units[rival.flyer].side.title()
        modifiers += tuple(Modifier(f"{theirs}: {each.label}", -each.value, each.rule) for each in rival.modifiers)
        rollers, bar = [flyer, rival.flyer], 0
    goals = {terms.needs: terms.goal}
    if rival:
        goals.setdefault(1, "to win the roll")
        goals.setdefault(SPIN, "to win by 3")
    elif hand.aim == "follow":
        goals[1] = "to hit the lead"
    return FateRoll(
        name="Re-roll" if again else terms.title,
        rule="FD-6" if again else terms.rule,
        sides=(3,) * HAND * len(rollers),
        modifiers=modifiers,
        target=bar + bool(rival),
        rollers=tuple(fight.units[roller].side.title() for roller in rollers),
        goals=tuple((goal, bar + margin) for margin, goal in goals.items()),
    )
