"""Firing guns and dropping bombs (SS-36, SS-44 to SS-48)."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.rulesets.savage_skies.aiming import Shot, Sight, shot, sight
from engine.rulesets.savage_skies.damage import recover, roll_damage, take_hit
from engine.rulesets.savage_skies.piloting import action_refusal, attempt, use_action
from engine.rulesets.savage_skies.state import Battery, Sky, SkyAction, SkyTable, Unit
from engine.rulesets.savage_skies.traits import RAISE, TARGET
from engine.state import Refusal
from engine.turns import mark_turn

NO_SUCH_TARGET = Refusal("SS-36", "The target must be an enemy on the map.")


def battery_refusal(battery: Battery) -> Refusal | None:
    if battery.destroyed:
        return Refusal("SS-54", "These guns are destroyed.")
    if battery.jammed:
        return Refusal("SS-44", "These guns are jammed.")
    return None if battery.ready else Refusal("SS-45", "This gunner has fired, and is not ready until the next turn.")


def _aimed(sky: Sky, battery: Battery, target_name: str, *, burst: bool) -> tuple[Unit, Shot]:
    target = sky.enemy_named(target_name)
    assert target
    seen = sight(sky.chart, sky.active, battery, target)
    assert isinstance(seen, Sight)
    return target, shot(sky, sky.active, battery, target, seen, burst=burst)


def _sight_refusal(sky: Sky, battery: Battery, target_name: str) -> Refusal | None:
    target = sky.enemy_named(target_name)
    seen = sight(sky.chart, sky.active, battery, target) if target else NO_SUCH_TARGET
    return seen if isinstance(seen, Refusal) else None


class Fire(SkyAction, frozen=True):
    battery: str
    target: str
    burst: bool = True

    def __str__(self) -> str:
        return f"Fire {self.battery} at {self.target}" + ("" if self.burst else ", one die")

    def refusal(self, position: Sky) -> Refusal | None:
        if (battery := position.active.battery(self.battery)) is None:
            return Refusal("SS-6", f"{position.active.name} has no such guns.")
        if self.burst and battery.weapon.rof == 1:
            return Refusal("SS-38", "This weapon fires only one die.")
        busy = None if battery.has_gunner else action_refusal(position, battery.name)
        return battery_refusal(battery) or busy or _sight_refusal(position, battery, self.target)

    def forecast(self, position: Sky) -> tuple[Shot]:
        return (_aimed(position, self._guns(position), self.target, burst=self.burst)[1],)

    def perform(self, table: SkyTable) -> None:
        unit, battery = table.position.active, self._guns(table.position)
        target, roll = _aimed(table.position, battery, self.target, burst=self.burst)
        if battery.has_gunner:
            mark_turn(table, declaring=False)
        else:
            use_action(table, battery.name)
        _fire(table, unit, battery, target, roll)
        _return_fire(table, target, unit)

    def _guns(self, sky: Sky) -> Battery:
        battery = sky.active.battery(self.battery)
        assert battery
        return battery


class Bomb(SkyAction, frozen=True):
    target: str

    def __str__(self) -> str:
        return f"Bomb {self.target}"

    def refusal(self, position: Sky) -> Refusal | None:
        unit = position.active
        if not (unit.rack and unit.bombs):
            return Refusal("SS-47", "There are no bombs aboard.")
        return action_refusal(position, "Bomb") or _sight_refusal(position, unit.rack, self.target)

    def forecast(self, position: Sky) -> tuple[Shot]:
        assert position.active.rack
        return (_aimed(position, position.active.rack, self.target, burst=False)[1],)

    def perform(self, table: SkyTable) -> None:
        unit, target = table.position.active, table.position.enemy_named(self.target)
        assert target
        (roll,) = self.forecast(table.position)
        use_action(table, "Bomb")
        table.change(unit, bombs=unit.bombs - 1)
        _attack(table, unit, target, roll, "bomb", "{unit}'s bomb hits {target}", "{unit}'s bomb misses {target}")


def _fire(table: SkyTable, unit: Unit, battery: Battery, target: Unit, roll: Shot) -> None:
    hit, missed = "{unit}'s {guns}: {hits:hit} on {target}", "{unit}'s {guns}: no hit on {target}"
    jammed = _attack(table, unit, target, roll, "shot", hit, missed, guns=battery.name)
    if jammed or battery.has_gunner:
        battery = replace(battery, ready=not battery.has_gunner, jammed=jammed * table.position.lasting(unit))
        table.change(unit, batteries=table.now(unit).with_battery(battery))
    if jammed:
        table.tell("jam", "SS-44", unit, "{unit}'s {guns}: jammed", guns=battery.name)


def _attack(
    table: SkyTable, unit: Unit, target: Unit, roll: Shot, kind: str, hit: str, missed: str, **facts: str
) -> bool:
    """SS-36, SS-49. True for a Critical Failure."""
    throw = attempt(table, unit, roll, kind, hit, missed, target=target.name, **facts)
    jolted = fumbled = False
    for total in throw.totals if throw.success else ():
        if total < TARGET or not table.now(target).in_play:
            break
        wounds = roll_damage(table, roll.hit(with_raise=total >= TARGET + RAISE), unit, target)
        jolted |= wounds is not None
        fumbled |= take_hit(table, target, wounds or 0)
    recover(table, target, jolted=jolted, fumbled=fumbled)
    return throw.fumble


def return_shots(sky: Sky, unit: Unit, attacker: Unit) -> Iterator[tuple[Battery, Shot]]:
    """SS-46: what the unit's gunners would fire back."""
    if sky.options.return_fire and attacker.flies and attacker.in_play and unit.in_play:
        for battery in unit.batteries:
            if battery.has_gunner and not battery_refusal(battery):
                seen = sight(sky.chart, unit, battery, attacker)
                if isinstance(seen, Sight):
                    yield battery, replace(shot(sky, unit, battery, attacker, seen, burst=True), rule="SS-46")


def _return_fire(table: SkyTable, unit: Unit, attacker: Unit) -> None:
    # Each shot is aimed afresh, since the last may have changed the attacker. A gunner who has fired is not ready.
    while reply := next(return_shots(table.position, table.now(unit), table.now(attacker)), None):
        _fire(table, unit, reply[0], attacker, reply[1])
