"""A bot's guess at the best shot that one vehicle could get at another in its next turn.

There is no time to search that turn, so the flying is reckoned from the distance and two angles.
"""

from math import acos, hypot, pi
from typing import NamedTuple

from msgspec.structs import replace

from engine.maps.squares import Vector, between, length
from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.attacks import aim_refusal
from engine.rulesets.d20maks.bearings import Bearing
from engine.rulesets.d20maks.clearance import safe_speeds
from engine.rulesets.d20maks.flight import Limits, Pose
from engine.rulesets.d20maks.marksman import Marksman, aid_held
from engine.rulesets.d20maks.movement import line_up_cost
from engine.rulesets.d20maks.speed import SQUARE_FEET
from engine.rulesets.d20maks.state import Gun, Stance, Unit

ARC = 1  # turns of 45° from the nose or the tail to the edge of its arc
GOING_ROUND = 1.2  # the turns that it takes to gain 45° toward a target's tail
WASTED_TURNING = 0.8  # the share of the movement spent in a turn that brings it no nearer


class Angles(NamedTuple):
    squares: int
    off_nose: int  # in turns of 45°, from the hunter's nose to its prey
    off_tail: int  # and from the prey's tail to the hunter


def turns_between(nose: Vector, offset: Vector) -> float:
    """In turns of 45°."""
    along = nose[0] * offset[0] + nose[1] * offset[1] + nose[2] * offset[2]
    return acos(max(-1.0, min(1.0, along / (hypot(*nose) * hypot(*offset))))) * 4 / pi if any(offset) else 0.0


def angles(hunter: Pose, prey: Pose) -> Angles:
    offset = between(hunter.place, prey.place)
    # Rounded up, but for a hair: the edge of an arc is inside it.
    off_nose, off_tail = int(turns_between(hunter.nose, offset) + 0.99), int(turns_between(prey.nose, offset) + 0.99)
    return Angles(length(offset), max(ARC, off_nose), max(ARC, off_tail))


class Threats:
    def __init__(self, marksman: Marksman) -> None:
        self._marksman, self._battle = marksman, marksman.battle
        self._speeds: dict[tuple[int, int], list[tuple[Unit, Limits]]] = {}
        self._menaces: dict[tuple[int, int, int, int, Stance, Angles], float] = {}
        self._volleys: dict[tuple[int, int, int, int, Stance, int, bool, bool], float] = {}

    def menace(self, hunter: Unit, prey: Unit) -> float:
        """In points."""
        lie = angles(hunter.pose, prey.pose)
        case = hunter.id, hunter.speed, prey.id, prey.speed, prey.stance, lie
        if case not in self._menaces:
            attacks = [self._best_attack(unit, limits, prey, lie) for unit, limits in self._at_each_speed(hunter)]
            self._menaces[case] = max(attacks)
        return self._menaces[case]

    def _at_each_speed(self, hunter: Unit) -> list[tuple[Unit, Limits]]:
        if (case := (hunter.id, hunter.speed)) not in self._speeds:
            # A lock that is in its last turn now will be gone by the next.
            lapses = hunter.id == self._battle.turn.unit and hunter.lock is not None and hunter.lock.turns == 1
            rested = replace(hunter, stance="normal", line_up=None, lock=None if lapses else hunter.lock)
            self._speeds[case] = [
                (replace(rested, speed=speed), self._battle.limits_at(hunter, speed))
                for speed in safe_speeds(self._battle, hunter)
            ]
        return self._speeds[case]

    def _best_attack(self, hunter: Unit, limits: Limits, prey: Unit, lie: Angles) -> float:
        leg = limits.turn_number + 1  # the movement from one turn to the next
        turns = lie.off_nose - ARC
        turns += bool(turns) and lie.squares < leg  # the prey is inside its turning circle
        if turns * leg - limits.turn_number > max(limits.most, not limits.stationary):
            return self._volley(hunter, prey, lie.squares, facing=False, on_tail=False)
        to_spare = limits.most - int(WASTED_TURNING * turns * leg)
        best = self._volley(hunter, prey, max(1, lie.squares - to_spare), facing=True, on_tail=False)
        to_spare -= line_up_cost(self._battle, prey) + int(GOING_ROUND * (lie.off_tail - ARC) * leg)
        if to_spare >= (lie.squares if lie.off_tail > ARC else 0) and limits.most:
            return max(best, self._volley(hunter, prey, max(1, lie.squares - to_spare), facing=True, on_tail=True))
        return best

    def _volley(self, hunter: Unit, prey: Unit, squares: int, *, facing: bool, on_tail: bool) -> float:
        """From that near at the nearest. Each of the crew fires one weapon."""
        case = hunter.id, hunter.speed, prey.id, prey.speed, prey.stance, squares, facing, on_tail
        if case not in self._volleys:
            best: dict[str, float] = {}
            for gun in worth.loaded(hunter):
                if gun.mount == "turret" or (gun.mount == "front") == facing or gun.weapon.kind == "bomb":
                    gain = self._shot(hunter, gun, prey, squares, on_tail)
                    best[gun.gunner] = max(gain, best.get(gun.gunner, 0.0))
            self._volleys[case] = sum(best.values())
        return self._volleys[case]

    def _shot(self, hunter: Unit, gun: Gun, prey: Unit, squares: int, on_tail: bool) -> float:
        marksman, feet = self._marksman, squares * SQUARE_FEET[self._battle.options.scale]
        feet = max(feet, gun.weapon.minimum) if hunter.airborne else feet
        seen = Bearing((0, 0, 0), feet, feet, "rear" if gun.mount == "rear" else "front", False)
        if aim_refusal(hunter, gun, prey, seen):
            return 0.0
        gain = marksman.gain(hunter, gun, prey, feet, aid_held(hunter, gun, prey))
        if gun.weapon.kind == "guided":
            gain = max(gain, marksman.odds(hunter, prey).to_lock * marksman.gain(hunter, gun, prey, feet, "lock"))
        return max(gain, marksman.gain_lining_up(hunter, gun, prey, feet)) if on_tail else gain
