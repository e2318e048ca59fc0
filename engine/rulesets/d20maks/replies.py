"""An ace's search of one enemy's next turn: every place where it could stop, and the shot that it would have there."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple

from engine.maps.chart import Cell
from engine.maps.squares import Vector, arc, between, facing, length
from engine.rehearsal import rehearsed
from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.attacks import aim_refusal
from engine.rulesets.d20maks.bearings import Bearing
from engine.rulesets.d20maks.clearance import safe_speeds
from engine.rulesets.d20maks.courses import levels
from engine.rulesets.d20maks.gunnery import LOCK_KEPT
from engine.rulesets.d20maks.marksman import Marksman, aid_held
from engine.rulesets.d20maks.movement import Declare, line_up_cost
from engine.rulesets.d20maks.rounds import turn_begun
from engine.rulesets.d20maks.routes import Reach
from engine.rulesets.d20maks.speed import SQUARE_FEET
from engine.rulesets.d20maks.state import Battle, Stance, Unit

RANGES = (1, 2, 3, 5, 7, 10, 12)  # the squares from which it looks for a shot
TAIL_RANGES = (1, 2, 3, 4)  # and for a line-up


class Opening(NamedTuple):
    squares: int
    on_tail: bool = False


@cache
def ring(squares: int, rise: int, prey_nose: Vector | None = None) -> list[tuple[int, Cell]]:
    """Each heading and offset that put the prey in the front arc at this range, from astern if its nose is given."""
    across = range(-squares, squares + 1)
    offsets = [(dx, dy, rise) for dx, dy in product(across, across) if length((dx, dy, rise)) == squares]
    return [
        (heading, offset[:2])
        for offset, heading in product(offsets, range(8))
        if arc(facing(heading, 0), offset) == "front" and (not prey_nose or arc(prey_nose, offset) == "front")
    ]


class Pass:
    """An enemy's next turn at one speed."""

    def __init__(self, battle: Battle, marksman: Marksman) -> None:
        self._battle, self._marksman, self.hunter = battle, marksman, battle.active
        self._reaches: dict[int, Reach] = {}
        self._covers: dict[tuple[int, int, int, Vector | None, int], Callable[[Cell], bool]] = {}
        self._levels: dict[int, list[int]] = {}
        self._ranked: dict[tuple[int, int, Stance], list[tuple[float, Opening]]] = {}
        self._gains: dict[tuple[int, int, Stance, Opening], float] = {}

    def best(self, prey: Unit) -> float:
        """The points that its best shot would earn."""
        pose = self.hunter.pose
        offset = between(pose.place, prey.pose.place)
        far_off = max(RANGES[-1] + 1, length(offset) - self._battle.limits.most // 2)
        least = self._gain(prey, Opening(far_off))
        if arc(pose.nose, offset) == "front":  # it can fire before it moves
            least = max(least, self._gain(prey, Opening(length(offset))))
        for gain, opening in self._best_first(prey):
            if gain <= least:
                break
            if self._can_take(opening, prey):
                return gain
        return least

    def _best_first(self, prey: Unit) -> list[tuple[float, Opening]]:
        if (case := (prey.id, prey.speed, prey.stance)) not in self._ranked:
            openings = [*map(Opening, RANGES), *(Opening(squares, on_tail=True) for squares in TAIL_RANGES)]
            self._ranked[case] = sorted([(self._gain(prey, opening), opening) for opening in openings], reverse=True)
        return self._ranked[case]

    def _can_take(self, opening: Opening, prey: Unit) -> bool:
        pose = prey.pose
        nose, spare = (pose.nose, line_up_cost(self._battle, prey)) if opening.on_tail else (None, 0)
        if pose.z not in self._levels:
            self._levels[pose.z] = levels(self._battle, pose.z)
        for level in self._levels[pose.z]:
            if (case := (level, pose.z, opening.squares, nose, spare)) not in self._covers:
                self._covers[case] = self._reach(level).covering(ring(opening.squares, pose.z - level, nose), spare)
            if self._covers[case](pose.cell):
                return True
        return False

    def _reach(self, level: int) -> Reach:
        if level not in self._reaches:
            self._reaches[level] = Reach(self._battle, level, margin=RANGES[-1])
        return self._reaches[level]

    def _gain(self, prey: Unit, opening: Opening) -> float:
        if (case := (prey.id, prey.speed, prey.stance, opening)) not in self._gains:
            self._gains[case] = self._volley(prey, opening)
        return self._gains[case]

    def _volley(self, prey: Unit, opening: Opening) -> float:
        """It tries for a lock first, and fires whatever is then best."""
        hunter, marksman = self.hunter, self._marksman
        feet = opening.squares * SQUARE_FEET[self._battle.options.scale]
        seen = Bearing((0, 0, 0), feet, feet, "front", False)
        plain = locked = 0.0
        for gun in worth.loaded(hunter):
            if not aim_refusal(hunter, gun, prey, seen):
                plain = max(plain, marksman.gain(hunter, gun, prey, feet, aid_held(hunter, gun, prey)))
                if opening.on_tail:
                    plain = max(plain, marksman.gain_lining_up(hunter, gun, prey, feet))
                if gun.weapon.kind == "guided":
                    locked = max(locked, marksman.gain(hunter, gun, prey, feet, "lock"))
        return plain + marksman.odds(hunter, prey).to_lock * (LOCK_KEPT * locked + max(0.0, locked - plain))


class Replies:
    """One aircraft's next turn, at each speed that it could choose."""

    def __init__(self, battle: Battle, enemy: Unit, marksman: Marksman) -> None:
        its_turn = turn_begun(battle, enemy)
        self._passes = [Pass(rehearsed(its_turn, Declare(speed)), marksman) for speed in safe_speeds(battle, enemy)]

    def worst(self, prey: Unit) -> float:
        return max([each.best(prey) for each in self._passes])
