"""Pilot checks, Reflex saves and Defense (D20-10 to D20-12), with the odds of what a failure leads to."""

from fractions import Fraction

from engine.d20 import NaturalD20
from engine.odds import at_least
from engine.rolls import Modifier, Prospect, Roll, Term, counted
from engine.rulesets.d20maks.state import Stance, Unit

USUAL_DC = 15
CRASH_MARGIN = 10
STANCE_DEFENSE: dict[Stance, int] = {"normal": 0, "defensive": 2, "total defense": 4}


class Check(Roll, frozen=True, kw_only=True):
    target: int
    sides: tuple[int, ...] = (20,)
    control: "ControlCheck | None" = None  # follows a failure

    def misses_by(self, margin: int) -> Fraction:
        """The chance of falling that far short, or further."""
        return 1 - at_least(self.sides, self.target - margin + 1 - self.bonus)

    def or_else(self, mishap: str, crash_margin: int) -> tuple[Prospect, ...]:
        """Success, the mishap of a near miss, and a crash."""
        chance, crash = self.chance, self.misses_by(crash_margin)
        return Prospect(self.aim, chance), Prospect(mishap, 1 - chance - crash), Prospect("to crash", crash)

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        if not self.control:
            return (Prospect(self.aim, self.chance),)
        _, *mishaps = self.control.prospects
        fails = 1 - self.chance
        return Prospect(self.aim, self.chance), *(Prospect(mishap.label, fails * mishap.chance) for mishap in mishaps)


class ControlCheck(Check, frozen=True, kw_only=True):
    """D20-52."""

    aim: str = "to keep control"

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        return self.or_else("to spin", CRASH_MARGIN)


def speed_penalty(unit: Unit) -> Term:
    return f"{unit.category.name} speed", -unit.category.modifier, "D20-9"


def skill(unit: Unit, *terms: Term, maneuver: bool = True) -> tuple[Modifier, ...]:
    """D20-10."""
    crew = f"{unit.crew.name} crew", unit.crew.check, "D20-10"
    return counted(crew, ("Maneuver", unit.craft.maneuver * maneuver, "D20-10"), speed_penalty(unit), *terms)


def control_check(unit: Unit, dc: int = USUAL_DC, name: str = "Control check", rule: str = "D20-52") -> ControlCheck:
    return ControlCheck(name=name, rule=rule, modifiers=skill(unit), target=dc)


def reflex_save(unit: Unit, rule: str) -> NaturalD20:
    """D20-11."""
    modifiers = counted((f"{unit.crew.name} Reflex", unit.crew.reflex, "D20-11"))
    return NaturalD20(
        name=f"{unit.name}'s Reflex save", rule=rule, modifiers=modifiers, target=USUAL_DC, aim="to save", assumed=False
    )


def defense(unit: Unit, *, locked: bool = False) -> tuple[Modifier, ...]:
    """D20-12: its parts, which add up to it."""
    size, category = unit.craft.bulk, unit.category
    return counted(
        ("Base", 10, "D20-12"),
        (size.name, size.modifier, "D20-12"),
        (f"{category.name} speed", category.modifier, "D20-9"),
        ("Weapons lock", -category.modifier * locked, "D20-31"),
        (unit.stance.capitalize(), STANCE_DEFENSE[unit.stance], "D20-17"),
    )
