"""An ace's gunnery: more places to fire from, and a try for a lock in every turn."""

from collections.abc import Iterator

from engine.maps.chart import Cell
from engine.rehearsal import rehearsed
from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.attacks import aim_refusal
from engine.rulesets.d20maks.bearings import Bearing
from engine.rulesets.d20maks.clearance import Route
from engine.rulesets.d20maks.gunnery import Gunnery, Shot
from engine.rulesets.d20maks.hunting import Hunt
from engine.rulesets.d20maks.marksman import Marksman
from engine.rulesets.d20maks.orders import Orders
from engine.rulesets.d20maks.replies import ring
from engine.rulesets.d20maks.speed import SQUARE_FEET
from engine.rulesets.d20maks.state import Battle, Gun, Unit
from engine.rulesets.d20maks.stunts import LockOn

# Ranges in squares, each with how thinly its places are sampled.
CLOSE_IN = {1: 1, 2: 1, 3: 2}
STANDING_OFF = {5: 3, 10: 3, 11: 4}
USUAL_FIGHT = 8  # rounds. It saves no ammunition for longer than that


class Stalk(Hunt):
    def marks(self) -> list[tuple[Cell, int]]:
        return super().marks() + list(self._all_round(self.quarry[0]))

    def _all_round(self, target: Unit) -> Iterator[tuple[Cell, int]]:
        """A missile can be fired from any side, and one of them may be out of the target's reach."""
        x, y = target.pose.cell
        ranges = CLOSE_IN | STANDING_OFF if self.unit.lock else CLOSE_IN
        for squares, thinning in ranges.items() if target.airborne else ():
            yield from (((x - dx, y - dy), heading) for heading, (dx, dy) in ring(squares, 0)[::thinning])


class Sharpshooter(Marksman):
    def thrift(self, gun: Gun) -> float:
        return worth.thrift(min(self.battle.rounds_left, USUAL_FIGHT), gun)


class Opportunist(Gunnery):
    def _locks_on(self, battle: Battle, guns: list[Gun], target: Unit, seen: Bearing, early: bool) -> list[Shot]:
        """A square too close for a missile is no bar: with a lock won on the way, it would stop short."""
        if not any(gun.weapon.kind == "guided" for gun in guns):
            unit, seen = battle.active, seen._replace(feet=seen.feet + SQUARE_FEET[battle.options.scale])
            guns = [gun for gun in worth.loaded(unit) if not aim_refusal(unit, gun, target, seen)]
        return super()._locks_on(battle, guns, target, seen, early)


def locking_on_the_way(battle: Battle, orders: Orders, target: Unit) -> Route:
    """As far as the first chance of a lock, so that it knows which weapon to fly the rest of the route for."""
    actions, lock = orders.actions(), LockOn(target.name)
    for done, action in enumerate(actions):
        if not battle.active.in_play:
            break
        if not lock.refusal(battle):
            return *actions[:done], lock
        battle = rehearsed(battle, action)
    return actions
