"""How a bot shares out its turn's shots, lock and line-up between the start of a route and its end."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.actions import END_MOVE, END_TURN
from engine.rulesets.d20maks.attacks import Fire, aim_refusal, firing_refusal
from engine.rulesets.d20maks.bearings import Bearing, bearing
from engine.rulesets.d20maks.marksman import Marksman, aid_held
from engine.rulesets.d20maks.movement import LineUpOn
from engine.rulesets.d20maks.state import Battle, BattleAction, Gun, Unit
from engine.rulesets.d20maks.stunts import LockOn

LOCK_KEPT = 0.35  # the share of a shot that a lock is worth for the next turn


class Shot(NamedTuple):
    gain: float
    early: bool  # before moving, which wins a tie
    gun: Gun
    target: Unit
    lines_up: bool = False


class Volley(NamedTuple):
    gain: float
    shots: tuple[Shot, ...]  # at most one for each of the crew
    lock: Shot | None  # the missile shot that it will try to lock for

    @property
    def opening(self) -> BattleAction | None:
        """What it does first, if that is before moving."""
        if self.lock and self.lock.early:
            return LockOn(self.lock.target.name)
        # A poor shot now must not use up the attack that a lock later is meant for.
        waits = self.lock.gun.gunner if self.lock else None
        early = [shot for shot in self.shots if shot.early and shot.gun.gunner != waits]
        return Fire(early[0].gun.name, early[0].target.name) if early else None

    def closing(self, there: Battle) -> BattleAction:
        """What it does first at the end of the route."""
        if self.lock:
            return LockOn(self.lock.target.name)
        if not self.shots:
            return END_TURN
        shot = max(self.shots, key=lambda shot: shot.gain)
        if shot.lines_up:
            return LineUpOn(shot.target.name)
        fire = Fire(shot.gun.name, shot.target.name)
        return END_MOVE if fire.refusal(there) else fire


class Gunnery:
    """For the unit whose turn it is, once its speed and stance are declared."""

    def __init__(self, battle: Battle, marksman: Marksman, targets: list[Unit]) -> None:
        self._battle, self._marksman = battle, marksman
        guns = worth.loaded(battle.active)
        suited = [(target, [gun for gun in guns if gun.suits(target)]) for target in targets]
        self._targets = [(target, guns) for target, guns in suited if guns]
        stopped = replace(battle, turn=replace(battle.turn, under_way=True, stopped=True))
        locked = replace(stopped, turn=replace(stopped.turn, stunts=battle.turn.stunts + 1))
        self._ready_now, self._ready_later, self._ready_after_lock = (
            {gun.name for gun in guns if not firing_refusal(when, gun)} for when in (battle, stopped, locked)
        )
        self._shots, self._locks = self._sight(battle, early=True)

    def volley(self, there: Battle | None) -> Volley:
        """The best for a route that ends there, or that leaves the map."""
        shots, locks = self._sight(there, early=False) if there else ([], [])
        best: dict[str, Shot] = {}
        for shot in self._shots + shots:
            if shot.gain > (best[shot.gun.gunner].gain if shot.gun.gunner in best else 0):
                best[shot.gun.gunner] = shot
        tries = [(self._lock_gain(lock, best), lock) for lock in self._locks + locks]
        extra, lock = max(tries, key=lambda each: each[0], default=(0.0, None))
        if lock and any(early.target is lock.target for early in self._locks):
            lock = lock._replace(early=True)  # the odds are the same, and it is better to know before moving
        gain = sum([shot.gain for shot in best.values()])
        return Volley(gain + max(0.0, extra), tuple(best.values()), lock if extra > 0 else None)

    def _lock_gain(self, lock: Shot, best: dict[str, Shot]) -> float:
        chance = self._marksman.odds(self._battle.active, lock.target).to_lock
        instead = best[lock.gun.gunner].gain if lock.gun.gunner in best else 0.0
        kept = LOCK_KEPT * lock.gain * bool(self._battle.rounds_left)
        if lock.gun.name not in self._ready_after_lock:
            return chance * kept - instead
        return chance * (kept + max(0.0, lock.gain - instead))

    def _sight(self, battle: Battle, *, early: bool) -> tuple[list[Shot], list[Shot]]:
        """The shots that it has from where it is, and those that a new lock would give."""
        unit, ready = battle.active, self._ready_now if early else self._ready_later
        shots, locks = [], []
        for target, guns in self._targets:
            seen = bearing(unit, target, battle.options.scale)
            if aimed := [gun for gun in guns if not aim_refusal(unit, gun, target, seen)]:
                shots += self._shots_at(battle, [gun for gun in aimed if gun.name in ready], target, seen, early)
                locks += self._locks_on(battle, aimed, target, seen, early)
        return shots, locks

    def _shots_at(self, battle: Battle, guns: list[Gun], target: Unit, seen: Bearing, early: bool) -> list[Shot]:
        unit, marksman = battle.active, self._marksman
        shots = [
            Shot(marksman.gain(unit, gun, target, seen.feet, aid_held(unit, gun, target)), early, gun, target)
            for gun in guns
        ]
        if guns and not early and unit.category.modifier and not LineUpOn(target.name).refusal(battle):
            shots += [
                Shot(marksman.gain_lining_up(unit, gun, target, seen.feet), early, gun, target, lines_up=True)
                for gun in guns
            ]
        return shots

    def _locks_on(self, battle: Battle, guns: list[Gun], target: Unit, seen: Bearing, early: bool) -> list[Shot]:
        unit, missiles = battle.active, [gun for gun in guns if gun.weapon.kind == "guided"]
        fresh = unit.lock and unit.lock.turns > 1
        if not missiles or fresh or LockOn(target.name).refusal(battle):
            return []
        return [Shot(self._marksman.gain(unit, gun, target, seen.feet, "lock"), early, gun, target) for gun in missiles]
