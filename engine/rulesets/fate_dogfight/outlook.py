"""How a bot rates a position: from −1 for a decisive loss to 1 for a decisive win. The weights were set by play."""

from functools import lru_cache
from math import tanh

from msgspec.structs import replace

from engine.rolls import total
from engine.rulesets.fate_dogfight.actions import DIFFICULTIES
from engine.rulesets.fate_dogfight.endings import DECISIVE, NARROW, escape_worth
from engine.rulesets.fate_dogfight.rolls import HAND, hand_for, spread
from engine.rulesets.fate_dogfight.state import CONSEQUENCES, Dogfight, Flyer

FATE_POINT = 0.055
FRAGILE = 0.06
FREE_TAG = 0.045
BOX = 0.11
CONSEQUENCE = 0.22
PILOT_SKILL = 0.25  # also what having minions is worth
SPARE_MINION = 0.08
TAIL = 0.2
SIGHTS = {False: 0.08, True: 0.2}  # by whether they are sticky
SLIPPED = 0.02
RUNNING = 0.6  # how much of the outlook of a pilot who means to escape rests on the chase to come
HELD = 0.4  # the share of such a pilot's hopes that is lost while it is the prey
NARROW_WIN = NARROW / DECISIVE

Hull = tuple[int, int]
"""A plane roughly: its empty boxes, and the consequences that it can still take. Below zero it is down."""


def _worth(margin: int, narrow: float) -> float:
    return margin * narrow if abs(margin) == NARROW else margin / DECISIVE


def outlook(fight: Dogfight, flyer: int, narrow: float = NARROW_WIN) -> float:
    """`narrow` is what a narrow win is worth."""
    us, them = fight.units[flyer], fight.units[1 - flyer]
    if outcome := fight.outcome:
        return _worth(outcome.margin, narrow) * (1 if outcome.winner == us.side else -1)
    if fight.phase == "chase":
        return (
            _chase(fight, fight.ahead, narrow) * (1 if flyer == fight.ahead else -1)
            + _purse(us, them)
            - _purse(them, us)
        )
    standing = tanh(_strength(fight, us) - _strength(fight, them))
    for runner, sign in (us, 1), (them, -1):
        if runner.goal == "escape":
            held = HELD * (fight.role(runner) == "prey")
            return RUNNING * sign * (_chase(fight, runner.id, narrow) * (1 - held) - held) + (1 - RUNNING) * standing
    return standing


def _purse(flyer: Flyer, enemy: Flyer) -> float:
    return FATE_POINT * (flyer.fate + flyer.owed) + FREE_TAG * len(enemy.untagged)


def _strength(fight: Dogfight, flyer: Flyer) -> float:
    strength = _purse(flyer, fight.enemy_of(flyer)) + SLIPPED * flyer.slipped
    strength += BOX * sum(1 + box / 4 for box in flyer.empty_boxes) - CONSEQUENCE * len(flyer.consequences)
    strength += PILOT_SKILL * (flyer.pilot.pilot + bool(flyer.minions)) + SPARE_MINION * flyer.minions
    if flyer.fragile and flyer.fragile.until > fight.round:
        strength += FRAGILE
    if fight.role(flyer) == "hunter":
        strength += TAIL
        if (sights := fight.sights) and (sights.sticky or sights.until > fight.round):
            strength += SIGHTS[sights.sticky] + FREE_TAG * sights.free
    return strength


def _chase(fight: Dogfight, flyer: int, narrow: float) -> float:
    """For the lead, if the rest of the chase is flown well and nothing is spent."""
    lead, pursuer = fight.units[flyer], fight.units[1 - flyer]
    chase = replace(fight, phase="chase", options=replace(fight.options, compels=False))
    skills = [total(hand_for(chase, each, "lead").modifiers) for each in (lead, pursuer)]
    endings = [_worth(escape_worth(lead, pursuer, given_up=given_up), narrow) for given_up in (False, True)]
    course = _course(*skills, *endings)
    hulls = [(len(each.empty_boxes), len(CONSEQUENCES) - len(each.consequences)) for each in (lead, pursuer)]
    legs = fight.options.chase_legs - fight.legs
    if fight.phase == "chase" and fight.clash and fight.clash.hands[0].aim in ("lead", "follow"):
        if fight.clash.hands[0].aim == "lead":
            return course.following(legs, hulls[0], hulls[1], fight.clash.difficulty)
        legs -= 1
    return course.leading(legs, hulls[0], hulls[1])


def _after(hull: Hull, stress: int) -> Hull:
    boxes, consequences = hull
    return hull if stress <= 0 else (boxes - 1, consequences) if stress <= boxes else (boxes, consequences - 1)


class Course:
    """Every way that a chase between two skills can go, worked out as it is needed."""

    def __init__(self, lead: int, pursuer: int, flown_out: float, given_up: float) -> None:
        self._lead, self._pursuer = lead, pursuer
        self._flown_out, self._given_up = flown_out, given_up
        self._difficulties = sorted(DIFFICULTIES, key=lambda difficulty: abs(2 * difficulty - lead - pursuer))[:4]
        self.leading = lru_cache(maxsize=None)(self._leading)
        self.following = lru_cache(maxsize=None)(self._following)

    def _leading(self, legs: int, lead: Hull, pursuer: Hull) -> float:
        if lead[1] < 0 or pursuer[1] < 0:
            return -1.0 if lead[1] < 0 else 1.0
        if not legs:
            return self._flown_out
        return max(
            sum(
                chance * self.following(legs, _after(lead, difficulty - self._lead - dice), pursuer, difficulty)
                for dice, chance in spread(HAND)
            )
            for difficulty in self._difficulties
        )

    def _following(self, legs: int, lead: Hull, pursuer: Hull, difficulty: int) -> float:
        if lead[1] < 0:
            return -1.0
        margins = ((self._pursuer + dice - difficulty, chance) for dice, chance in spread(HAND))
        followed = sum(
            chance * self.leading(legs - 1, _after(lead, margin), _after(pursuer, -margin))
            for margin, chance in margins
        )
        return min(followed, self._given_up)


_course = lru_cache(maxsize=16)(Course)
