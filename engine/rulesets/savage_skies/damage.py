"""Wounds, Soak, Critical Hits and going Out of Control (SS-49 to SS-56)."""

from fractions import Fraction

from msgspec.structs import asdict, replace

from engine.odds import at_least
from engine.rolls import Draw, Modifier, Prospect, Roll, Throw, counted
from engine.rulesets.savage_skies.piloting import attempt, piloting, spends_benny
from engine.rulesets.savage_skies.state import SkyTable, Unit
from engine.rulesets.savage_skies.traits import RAISE, TraitRoll, acing
from engine.words import count

WORST_INJURIES = 3
CRITICAL_HIT = Roll(name="Critical Hit", rule="SS-54", sides=(6, 6))
OUT_OF_CONTROL = Roll(name="Out of Control", rule="SS-56", sides=(6, 6))
OVERSTRESS = Roll(name="Wounds", rule="SS-56", sides=(4,))
CREW = (9, 10)


class Damage(Roll, frozen=True, kw_only=True):
    """Acing dice against Toughness."""

    target: int
    aim: str = "to jolt"

    @property
    def chance(self) -> Fraction:
        return at_least(self.sides, self.target - self.bonus, acing=True)

    def throw(self, draw: Draw) -> Throw:
        return self.summed(tuple([acing(draw, sides) for sides in self.sides]))


class Soak(TraitRoll, frozen=True, kw_only=True):
    wounds: int

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        every = Prospect("to Soak every Wound", replace(self, target=RAISE * self.wounds).chance)
        return (every, Prospect("to Soak at least one", self.chance)) if self.wounds > 1 else (every,)


def toughness_parts(unit: Unit, ap: int) -> tuple[Modifier, ...]:
    """SS-49."""
    return counted(("Toughness", unit.craft.toughness, "SS-49"), ("Armor pierced", -min(ap, unit.craft.armor), "SS-49"))


def roll_damage(table: SkyTable, damage: Damage, attacker: Unit, victim: Unit) -> int | None:
    """SS-49: the Wounds dealt, 0 for a bare jolt, or None for no harm."""
    throw = table.throw(damage)
    wounds = (throw.total - damage.target) // RAISE if throw.success else None
    result = "no harm" if wounds is None else "{wounds:Wound}" if wounds else "a jolt"
    wording = "{damage} damage to {target}: " + result
    table.tell(
        "damage", damage.rule, attacker, wording, throw, target=victim.name, damage=throw.total, wounds=wounds or 0
    )
    return wounds


def take_hit(table: SkyTable, unit: Unit, wounds: int) -> bool:
    """Soak, Wounds and the Critical Hit. True if a Soak was a Critical Failure."""
    fumbled = False
    if wounds and unit.flies and "Ace" in unit.crew.edges:
        roll = Soak(**asdict(piloting(table.now(unit), "Soak", "SS-51")), wounds=wounds)
        prompt = f"{count(wounds, 'Wound')} coming. Spend a Benny to Soak one for every 4 rolled?"
        if spends_benny(table, unit, roll, "soak", "SS-51", prompt, "Soak", "Take the hit"):
            throw = attempt(table, unit, roll, "soak", "{unit} makes the Soak roll", "{unit} fails to Soak")
            fumbled = throw.fumble
            if throw.success:
                wounds = max(0, wounds - throw.total // 4)
    if wounds:
        _wound(table, unit, wounds)
    return fumbled


def _wound(table: SkyTable, unit: Unit, wounds: int) -> None:
    """SS-52, SS-54."""
    unit = table.change(unit, wounds=min(unit.wound_limit, table.now(unit).wounds + wounds))
    if unit.wounds == unit.wound_limit:
        table.change(unit, fate="wrecked")
        table.tell("wrecked", "SS-52", unit, "{unit} is shot down" if unit.flies else "{unit} is destroyed")
    else:
        table.tell(
            "wounded", "SS-52", unit, "{unit} has {wounds} of {limit:Wound}", wounds=unit.wounds, limit=unit.wound_limit
        )
        if unit.flies:
            _critical_hit(table, unit)


def _critical_hit(table: SkyTable, unit: Unit, *, spare_crew: bool = False) -> None:
    """SS-54."""
    throw = table.throw(CRITICAL_HIT)
    while spare_crew and throw.total in CREW:
        table.tell("reroll", "SS-56", unit, "A Crew hit on {unit} is rolled again", throw)
        throw = table.throw(CRITICAL_HIT)
    result = _break_something(table, table.now(unit), throw.total)
    table.tell("critical-hit", "SS-54", unit, "Critical Hit on {unit}: {result}", throw, result=result)


def _break_something(table: SkyTable, unit: Unit, result: int) -> str:
    batteries = [battery for battery in unit.batteries if not battery.destroyed]
    if result == 3:
        table.change(unit, controls_hits=unit.controls_hits + 1)
        return "controls damaged"
    if result in (4, 5):
        table.change(unit, engine_hits=unit.engine_hits + 1)
        return "engine damaged"
    if result in CREW:
        if manned := table.pick([None, *(battery for battery in batteries if battery.has_gunner)]):
            table.change(unit, batteries=unit.with_battery(replace(manned, destroyed=True)))
            return f"gunner hit, {manned.name} silenced"
        table.change(unit, injuries=min(WORST_INJURIES, unit.injuries + 1))
        return "pilot injured"
    if result == 11 and batteries:
        battery = table.pick(batteries)
        table.change(unit, batteries=unit.with_battery(replace(battery, destroyed=True)))
        return f"{battery.name} destroyed"
    if result == 12:
        table.change(unit, system_hit=True)
        return "no more Boost"
    return "nothing vital"


def recover(table: SkyTable, unit: Unit, *, jolted: bool, fumbled: bool) -> None:
    """SS-55: one control roll after all of an attack's hits. An earlier Critical Failure stands in for it."""
    unit = table.now(unit)
    if not (unit.in_play and unit.flies):
        return
    if fumbled:
        out_of_control(table, unit)
    elif jolted:
        keep_control(
            table, unit, piloting(unit, "Control roll", "SS-55"), "{unit} holds steady", "{unit} loses control"
        )


def keep_control(table: SkyTable, unit: Unit, roll: TraitRoll, passed: str, failed: str) -> None:
    if not attempt(table, unit, roll, "piloting", passed, failed).success:
        out_of_control(table, unit)


def out_of_control(table: SkyTable, unit: Unit, fixed: int | None = None) -> None:
    """SS-56."""
    throw = None if fixed else table.throw(OUT_OF_CONTROL)
    result = throw.total if throw else fixed
    lasting = table.position.lasting(unit)

    def report(effect: str) -> None:
        table.tell("out-of-control", "SS-56", unit, "{unit} is Out of Control: {effect}", throw, effect=effect)

    if result == 2:
        report("Distracted and badly strained")
        table.change(unit, distracted=lasting)
        strain = table.throw(OVERSTRESS)
        table.tell("overstress", "SS-56", unit, "{unit} takes {wounds:Wound}", strain, wounds=strain.total)
        _wound(table, unit, strain.total)
    elif result in (3, 4):
        report("one Wound")
        _wound(table, unit, 1)
    elif result in (10, 11):
        report("Vulnerable")
        table.change(unit, vulnerable=lasting)
    elif result == 12:
        report("something breaks")
        _critical_hit(table, unit, spare_crew=True)
    else:
        report("Distracted")
        table.change(unit, distracted=lasting)
