"""Hit points, wrecks, explosions and crashes (D20-47 to D20-49, D20-56)."""

from engine.rolls import Roll, Throw
from engine.rulesets.d20maks.bearings import bearing
from engine.rulesets.d20maks.checks import reflex_save
from engine.rulesets.d20maks.data import Size
from engine.rulesets.d20maks.speed import CATEGORIES
from engine.rulesets.d20maks.state import BattleTable, Fate, Unit

FUSE = Roll(name="Rounds until it explodes", rule="D20-49", sides=(6,))
FIRE = Roll(name="Explosion", rule="D20-49", sides=(6,) * 10)
BLAST_FEET = 30


def put_out(table: BattleTable, unit: Unit, fate: Fate, rule: str, wording: str, *, stays: bool = False) -> None:
    """The unit is out of the battle, and so is any aircraft on its deck (D20-41). A wreck `stays` on the map."""
    unit = table.now(unit)
    table.change(unit, fate=fate, on_map=stays, lock=None, line_up=None, stance="normal", fuse=0)
    table.tell(fate if fate != unit.fate else "gone", rule, unit, wording)
    for other in table.position.units:
        if other.is_aboard(unit):
            shared = "destroyed" if fate == "disabled" else fate
            put_out(table, other, other.fate if other.lost else shared, "D20-41", "{unit} goes with its ship")
        if other.lock and other.lock.target == unit.id:
            table.change(other, lock=None)
        if other.line_up and other.line_up.target == unit.id:
            table.change(other, line_up=None)


def hurt(table: BattleTable, unit: Unit, damage: int, rule: str, throw: Throw | None = None) -> None:
    """D20-47, D20-48."""
    unit, blow = _after_hardness(table, unit, damage, rule, throw)
    full = unit.craft.full_hit_points
    if unit.hit_points <= -full:
        table.change(unit, crew_lost=True)
        put_out(table, unit, "destroyed", "D20-48", "{unit} is destroyed")
    elif unit.hit_points <= 0:
        put_out(table, unit, "disabled", "D20-48", "{unit} is disabled", stays=True)
        if blow >= full // 2:
            fuse = table.throw(FUSE)
            table.change(unit, fuse=fuse.total)
            table.tell(
                "fuse", "D20-49", unit, "{unit} burns, and will explode in {rounds:round}", fuse, rounds=fuse.total
            )


def _after_hardness(table: BattleTable, unit: Unit, damage: int, rule: str, throw: Throw | None) -> tuple[Unit, int]:
    blow = max(0, damage - unit.craft.hardness)
    unit = table.change(unit, hit_points=table.now(unit).hit_points - blow)
    wording = "{unit} takes {blow}: {damage} less hardness {hardness}"
    table.tell("damage", rule, unit, wording, throw, blow=blow, damage=damage, hardness=unit.craft.hardness)
    return unit, blow


def roll_collision(table: BattleTable, smaller: Size, faster: int, rule: str) -> tuple[Throw, int]:
    """D20-50: the throw, and the damage that it stands for."""
    category = CATEGORIES[faster]
    name = "Collision" + f", times {category.collision_factor}" * (category.collision_factor > 1)
    throw = table.throw(Roll(name=name, rule=rule, sides=(category.collision_die,) * smaller.collision_dice))
    return throw, throw.total * category.collision_factor


def crash(table: BattleTable, unit: Unit, rule: str, wording: str) -> None:
    """D20-56."""
    unit = table.now(unit)
    put_out(table, unit, "crashed", rule, wording)
    throw, damage = roll_collision(table, unit.craft.bulk, unit.speed, "D20-56")
    unit, _ = _after_hardness(table, unit, damage, "D20-56", throw)
    crew_lost = table.change(unit, crew_lost=unit.hit_points <= -unit.craft.full_hit_points).crew_lost
    table.tell("crew", "D20-56", unit, "{unit}'s crew is lost" if crew_lost else "{unit}'s crew survives")


def explode(table: BattleTable, wreck: Unit) -> None:
    """D20-49."""
    battle = table.position
    near = [
        unit for unit in battle.units if unit.in_play and bearing(wreck, unit, battle.options.scale).feet <= BLAST_FEET
    ]
    table.change(wreck, crew_lost=True)
    put_out(table, wreck, "destroyed", "D20-49", "{unit} explodes")
    if near:
        fire = table.throw(FIRE)
        table.tell(
            "fire", "D20-49", wreck, "The blast is {fire} fire, quartered against vehicles", fire, fire=fire.total
        )
        for unit in near:
            if table.now(unit).in_play:
                saved = saves(table, unit, "D20-49", "{unit} dodges the worst", "{unit} is caught in the blast")
                hurt(table, unit, fire.total // (8 if saved else 4), "D20-49")


def saves(table: BattleTable, unit: Unit, rule: str, passed: str, failed: str) -> bool:
    throw = table.throw(reflex_save(unit, rule))
    table.tell("save", rule, unit, passed if throw.success else failed, throw)
    return bool(throw.success)
