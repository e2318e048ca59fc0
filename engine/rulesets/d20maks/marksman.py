"""The points that a bot expects from one shot. It asks the rules for the odds, and remembers them."""

from functools import cached_property, lru_cache
from typing import Literal

from msgspec.structs import replace

from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.attacks import attack
from engine.rulesets.d20maks.checks import reflex_save
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.state import Battle, Gun, LineUp, Lock, Stance, Unit
from engine.rulesets.d20maks.stunts import lock_check

Aid = Literal["none", "lock", "line-up", "halved line-up"]
NOWHERE = Pose(0, 0, 0, 0)


class Odds:
    """Of one crew against one target, each at one speed and in one stance."""

    def __init__(self, unit: Unit, target: Unit) -> None:
        self._unit, self._target = unit, target
        self._hits: dict[tuple[str, int, Aid], float] = {}

    @cached_property
    def to_lock(self) -> float:
        return float(lock_check(self._unit, self._target).chance)

    @cached_property
    def to_jink(self) -> float:
        return float(reflex_save(self._target, "D20-25").chance)

    def to_hit(self, gun: Gun, feet: int, aid: Aid) -> float:
        shot = gun.name, feet // gun.weapon.increment, aid
        if shot not in self._hits:
            lock = Lock(self._target.id, 1) if aid == "lock" else None
            line_up = LineUp(self._target.id, aid != "line-up") if "line-up" in aid else None
            unit = replace(self._unit, lock=lock, line_up=line_up)
            self._hits[shot] = float(attack(unit, gun, self._target, feet).chance)
        return self._hits[shot]


_odds = lru_cache(maxsize=2048)(Odds)


def _bare(unit: Unit) -> Unit:
    """With only what bears on the odds, so that they serve again in later turns."""
    return Unit(
        id=unit.id,
        name=unit.name,
        side=unit.side,
        craft=unit.craft,
        crew=unit.crew,
        speed=unit.speed,
        stance=unit.stance,
        airborne=unit.airborne,
        guns=tuple([replace(gun, ammunition=gun.full_load) for gun in unit.guns]),
        pose=NOWHERE,
        hit_points=1,
    )


def aid_held(unit: Unit, gun: Gun, target: Unit) -> Aid:
    if gun.weapon.kind == "guided" and unit.lock and unit.lock.target == target.id:
        return "lock"
    if unit.line_up and unit.line_up.target == target.id:
        return "halved line-up" if unit.line_up.halved else "line-up"
    return "none"


class Marksman:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._odds: dict[tuple[int, int, Stance, int, int, Stance], Odds] = {}
        self._prizes: dict[int, float] = {}
        self._hits: dict[tuple[int, str, int], tuple[float, float]] = {}

    def odds(self, unit: Unit, target: Unit) -> Odds:
        pair = unit.id, unit.speed, unit.stance, target.id, target.speed, target.stance
        if pair not in self._odds:
            self._odds[pair] = _odds(_bare(unit), _bare(target))
        return self._odds[pair]

    def prize(self, target: Unit) -> float:
        if target.id not in self._prizes:
            self._prizes[target.id] = worth.unit_worth(target) * worth.can_be_finished(self.battle, target)
        return self._prizes[target.id]

    def hit_worth(self, gun: Gun, target: Unit) -> float:
        return self.prize(target) * worth.share_of_a_kill(gun.weapon, target.craft.hardness, target.hit_points)

    def thrift(self, gun: Gun) -> float:
        return worth.thrift(self.battle.rounds_left, gun)

    def gain(self, unit: Unit, gun: Gun, target: Unit, feet: int, aid: Aid) -> float:
        """Less what the round might have done later."""
        if (shot := (unit.id, gun.name, target.id)) not in self._hits:
            self._hits[shot] = self.hit_worth(gun, target), self.thrift(gun)
        hit, thrift = self._hits[shot]
        return hit * max(0.0, self.odds(unit, target).to_hit(gun, feet, aid) - thrift)

    def gain_lining_up(self, unit: Unit, gun: Gun, target: Unit, feet: int) -> float:
        """Before the target has tried to shake it off."""
        jinks = self.odds(unit, target).to_jink * (self.battle.options.scale != "character")
        halved, full = (self.gain(unit, gun, target, feet, aid) for aid in ("halved line-up", "line-up"))
        return jinks * halved + (1 - jinks) * full
