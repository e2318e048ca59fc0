"""Grappling, breaking free and letting go (AH-41, AH-44)."""

from engine.d20 import D20
from engine.rolls import Roll
from engine.rulesets.aces_altitude.attacks import Strike, body_refusal, run_routine
from engine.rulesets.aces_altitude.checks import contest, grip, opposed
from engine.rulesets.aces_altitude.falling import unlink
from engine.rulesets.aces_altitude.links import grapple_link, join, link_refusal
from engine.rulesets.aces_altitude.state import Sky, SkyAction, SkyTable, Unit
from engine.rulesets.aces_altitude.timing import actor_refusal, pay, pilot_refusal
from engine.state import Refusal

GRAPNEL = "Grapnel"


def means_of_grappling(unit: Unit) -> list[str]:
    """A vehicle's grapnel, or each of a creature's routines that has an attack to give up."""
    profile = unit.body.profile
    if profile.kind != "creature":
        return [GRAPNEL] * profile.grapnel
    return [name for name, attacks in profile.routines.items() if any(each.range != "ranged" for each in attacks)]


class Grapple(SkyAction, frozen=True):
    target: str
    means: str = GRAPNEL

    def __str__(self) -> str:
        return f"Grapple {self.target}: {self.means}"

    def refusal(self, sky: Sky) -> Refusal | None:
        if refusal := pilot_refusal(sky) or body_refusal(sky, self.target):
            return refusal
        unit, enemy = sky.active, sky[self.target][0]
        if self.means not in means_of_grappling(unit):
            return Refusal("AH-41", f"{unit.name} cannot grapple with that.")
        if abs(unit.altitude - enemy.altitude) > unit.is_vehicle:
            limit = "within 1 altitude" if unit.is_vehicle else "at the same altitude"
            return Refusal("AH-41", f"A grapple needs a target {limit}.")
        return link_refusal(unit, enemy)

    def forecast(self, sky: Sky) -> tuple[Roll]:
        enemy = sky[self.target][0]
        return (opposed("Grapple", "AH-41", grip(sky.active), enemy, grip(enemy)),)

    def perform(self, table: SkyTable) -> None:
        sky = table.position
        unit, enemy = sky.active, sky[self.target][0]
        pay(table, unit.name)
        if contest(table, unit, enemy, *self.forecast(sky)):
            join(table, grapple_link(unit, enemy))
        if not unit.is_vehicle:
            shots = Strike(unit.name, self.means, self.target).shots(sky)
            shots.remove(next(shot for shot in shots if shot.attack.range != "ranged"))
            run_routine(table, shots, begun=True)


class Escape(SkyAction, frozen=True):
    def __str__(self) -> str:
        return "Escape"

    def refusal(self, sky: Sky) -> Refusal | None:
        if not sky.active.held:
            return Refusal("AH-44", f"Nothing holds {sky.active.name}.")
        return actor_refusal(sky, sky.active.name)

    def forecast(self, sky: Sky) -> tuple[Roll]:
        unit, holder = sky.active, sky.partner(sky.active)
        assert unit.link and holder
        if unit.in_talons:
            return (D20(name="Escape", rule="AH-44", modifiers=grip(unit), target=unit.link.escape_dc, aim="to win"),)
        return (opposed("Escape", "AH-44", grip(unit), holder, grip(holder)),)

    def perform(self, table: SkyTable) -> None:
        sky = table.position
        holder = sky.partner(sky.active)
        assert holder
        pay(table, sky.active.name)
        if contest(table, sky.active, holder, *self.forecast(sky)):
            unlink(table, holder)


class Release(SkyAction, frozen=True):
    def __str__(self) -> str:
        return "Let go"

    def refusal(self, sky: Sky) -> Refusal | None:
        unit = sky.active
        return None if unit.link and not unit.held else Refusal("AH-44", f"{unit.name} holds nothing.")

    def perform(self, table: SkyTable) -> None:
        unlink(table, table.position.active)
