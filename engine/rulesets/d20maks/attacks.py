"""Guns, missiles and bombs (D20-25, D20-31, D20-43 to D20-47)."""

from fractions import Fraction

from msgspec.structs import replace

from engine.d20 import NaturalD20
from engine.dice import dice_sum
from engine.odds import at_least
from engine.rolls import Prospect, Roll, counted, total
from engine.rulesets.d20maks.bearings import Bearing, bearing
from engine.rulesets.d20maks.checks import defense, speed_penalty
from engine.rulesets.d20maks.damage import hurt
from engine.rulesets.d20maks.state import Battle, BattleAction, BattleTable, Gun, Stance, Unit
from engine.rulesets.d20maks.timing import UNDECLARED, move_refusal
from engine.state import Refusal
from engine.turns import mark_turn

BOMB_FEET = 500
STANCE_PENALTY: dict[Stance, int] = {"normal": 0, "defensive": -4, "total defense": -8}
TOO_CLOSE = Refusal("D20-45", "The target is inside the missile's minimum range.")


def aim_refusal(unit: Unit, gun: Gun, target: Unit, seen: Bearing) -> Refusal | None:
    """D20-40, D20-43, D20-45."""
    weapon = gun.weapon
    if not gun.ammunition:
        return Refusal("D20-43", "It has no ammunition left.")
    if unit.is_aircraft and not unit.airborne:
        return Refusal("D20-40", "An aircraft on the ground cannot attack.")
    if not gun.suits(target):
        return Refusal("D20-43", "This weapon cannot strike that kind of target.")
    if weapon.kind == "bomb":
        if seen.ground_feet > BOMB_FEET:
            return Refusal("D20-43", "Bombs need a target within 500 ft, measured along the ground.")
    elif gun.mount not in ("turret", seen.arc):
        return Refusal("D20-43", "The target is outside the weapon's arc.")
    if seen.feet > weapon.reach:
        return Refusal("D20-45", "The target is beyond ten range increments.")
    return TOO_CLOSE if seen.feet < weapon.minimum else None


def can_lock(unit: Unit, target: Unit, seen: Bearing) -> bool:
    """D20-30."""
    missiles = [gun for gun in unit.guns if gun.weapon.kind == "guided"]
    return any(aim_refusal(unit, gun, target, seen) in (None, TOO_CLOSE) for gun in missiles)


class Attack(NaturalD20, frozen=True, kw_only=True):
    damage: Roll
    hardness: int
    hit_points: int
    aim: str = "to hit"
    assumed: bool = False

    def blow_of_at_least(self, blow: int) -> Fraction:
        """For a hit, after hardness."""
        return at_least(self.damage.sides, blow + self.hardness - self.damage.bonus)

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        return Prospect(self.aim, self.chance), Prospect(
            "to disable it", self.chance * self.blow_of_at_least(self.hit_points)
        )

    @property
    def sequels(self) -> tuple[Roll]:
        return (self.damage,)


def attack(unit: Unit, gun: Gun, target: Unit, feet: int, *, second: bool = False) -> Attack:
    """D20-44."""
    weapon, crew, penalty = gun.weapon, unit.crew, unit.category.modifier
    guided = weapon.kind == "guided"
    locked = guided and unit.lock is not None and unit.lock.target == target.id
    line_up = unit.line_up if unit.line_up and unit.line_up.target == target.id and not locked else None
    halved = line_up is not None and line_up.halved
    modifiers = counted(
        (f"{crew.name} crew", crew.attack, "D20-44"),
        ("Pilot's synergy", crew.synergy * (not gun.gunner), "D20-44"),
        ("Fire control", unit.craft.fire_control * (weapon.kind == "gun"), "D20-44"),
        speed_penalty(unit),
        ("Weapons lock", penalty * locked, "D20-31"),
        ("Lined up, halved" if halved else "Lined up", penalty // (1 + halved) if line_up else 0, "D20-25"),
        (f"Range {feet:,} ft", -2 * (feet // weapon.increment), "D20-45"),
        (unit.stance.capitalize(), STANCE_PENALTY[unit.stance], "D20-17"),
        ("Countermeasures", -target.craft.countermeasures * guided, "D20-44"),
        ("Second attack", -5 * second, "D20-46"),
    )
    dice, parts = dice_sum(weapon.damage), defense(target, locked=locked)
    return Attack(
        name=f"{gun.name} on {target.name}",
        rule="D20-44",
        modifiers=modifiers,
        target=total(parts),
        target_parts=parts,
        damage=Roll(
            name="Damage", rule="D20-47", sides=dice.sides, modifiers=counted((weapon.name, dice.bonus, "D20-47"))
        ),
        hardness=target.craft.hardness,
        hit_points=target.hit_points,
    )


def firing_refusal(battle: Battle, gun: Gun) -> Refusal | None:
    """D20-16, D20-17, D20-46: whether whoever works it may fire now."""
    turn, unit = battle.turn, battle.active
    if not turn.declared:
        return UNDECLARED
    if gun.gunner:
        done = turn.gunners_fired.count(gun.gunner) >= unit.crew.gunner_attacks
        return Refusal("D20-46", "Its gunner has fired this turn.") if done else None
    if turn.attacked:
        return Refusal("D20-16", "The pilot has attacked this turn.")
    if turn.stunts >= 2:
        return Refusal("D20-16", "The second stunt has used the pilot's attack action.")
    if unit.stance == "total defense":
        return Refusal("D20-17", "In total defense the pilot cannot attack.")
    if turn.under_way and not move_refusal(battle):
        return Refusal("D20-16", "The pilot attacks before or after moving, never during.")
    return None


class Fire(BattleAction, frozen=True):
    weapon: str
    target: str

    def __str__(self) -> str:
        return f"Fire {self.weapon} at {self.target}"

    def refusal(self, position: Battle) -> Refusal | None:
        unit, target = position.active, position.enemy_named(self.target)
        if not target or not (gun := unit.gun(self.weapon)):
            return Refusal("D20-43", "An attack needs one of the vehicle's weapons and an active enemy.")
        return aim_refusal(unit, gun, target, bearing(unit, target, position.options.scale)) or firing_refusal(
            position, gun
        )

    def perform(self, table: BattleTable) -> None:
        battle, turn = table.position, table.position.turn
        unit, target, gun = battle.active, battle.enemy_named(self.target), battle.active.gun(self.weapon)
        assert target and gun
        feet = bearing(unit, target, battle.options.scale).feet
        roll = attack(unit, gun, target, feet, second=gun.gunner in turn.gunners_fired)
        if gun.gunner:
            mark_turn(table, gunners_fired=(*turn.gunners_fired, gun.gunner))
        else:
            mark_turn(table, attacked="after" if turn.under_way else "before", just_entered=False)
        table.change(
            unit,
            guns=tuple([replace(gun, ammunition=gun.ammunition - 1) if other is gun else other for other in unit.guns]),
        )
        throw = table.throw(roll)
        wording = "{unit} hits {target} with {weapon}" if throw.success else "{unit} misses {target} with {weapon}"
        table.tell(gun.weapon.kind, "D20-44", unit, wording, throw, target=target.name, weapon=gun.name)
        if throw.success:
            damage = table.throw(roll.damage)
            hurt(table, target, damage.total, "D20-47", damage)
