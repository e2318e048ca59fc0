"""The actions that are not attacks (AH-27, AH-38, AH-39, AH-46)."""

from engine.d20 import D20
from engine.rolls import Roll
from engine.rulesets.aces_altitude.aiming import single_attacks
from engine.rulesets.aces_altitude.attacks import single_attack
from engine.rulesets.aces_altitude.checks import contest, flight_check
from engine.rulesets.aces_altitude.falling import FASTEST_FALL, settle
from engine.rulesets.aces_altitude.gut import PASS
from engine.rulesets.aces_altitude.state import Sky, SkyAction, SkyTable, Unit, change_member
from engine.rulesets.aces_altitude.timing import actor_refusal, pay, pilot_refusal
from engine.state import Choice, Question, Refusal

BASE_DC = 10
PLUCKING = 3  # how much harder it is to take someone off a falling body


class Dodge(SkyAction, frozen=True):
    """AH-27."""

    def __str__(self) -> str:
        return "Dodge"

    def refusal(self, sky: Sky) -> Refusal | None:
        return pilot_refusal(sky) or (Refusal("AH-27", "It is dodging already.") if sky.active.dodging else None)

    def perform(self, table: SkyTable) -> None:
        pay(table, table.position.active.name)
        table.tell("dodge", "AH-27", table.change(table.position.active, dodging=True), "{unit} dodges")


class TakeHelm(SkyAction, frozen=True):
    """AH-38."""

    actor: str

    def __str__(self) -> str:
        return f"{self.actor}: take the helm"

    def refusal(self, sky: Sky) -> Refusal | None:
        if not sky.active.is_vehicle or sky.active.pilot:
            return Refusal("AH-38", "Only a vehicle with no conscious pilot needs a new one.")
        return actor_refusal(sky, self.actor)

    def perform(self, table: SkyTable) -> None:
        pay(table, self.actor)
        unit = table.change(table.position.active, helm=self.actor)
        table.tell("helm", "AH-38", unit, "{member} takes the helm of {unit}", member=self.actor)
        settle(table, unit)


class OpenWings(SkyAction, frozen=True):
    """AH-38."""

    def __str__(self) -> str:
        return "Open wings"

    def refusal(self, sky: Sky) -> Refusal | None:
        if not (sky.active.faller and sky.active.body.profile.speed):
            return Refusal("AH-38", "Only a faller with wings of flying can open them.")
        return actor_refusal(sky, sky.active.name)

    def perform(self, table: SkyTable) -> None:
        pay(table, table.position.active.name)
        unit = table.change(table.position.active, faller=False, fall_count=0)
        table.tell("wings", "AH-38", unit, "{unit} opens a pair of wings")


class Rescue(SkyAction, frozen=True):
    """AH-39."""

    target: str  # a faller, or one of the crew of a body in Freefall

    def __str__(self) -> str:
        return f"Rescue {self.target}"

    def refusal(self, sky: Sky) -> Refusal | None:
        if refusal := pilot_refusal(sky):
            return refusal
        unit = sky.active
        if self.target not in in_need(sky, unit):
            return Refusal("AH-39", "Only an allied faller, or the crew of an ally in Freefall, can be rescued.")
        if len(unit.aboard) >= unit.body.profile.seats:
            return Refusal("AH-39", f"{unit.name} has no free seat.")
        if unit.altitude >= sky[self.target][0].altitude:
            return Refusal("AH-39", f"{unit.name} must be lower than {self.target}.")
        return None

    def forecast(self, sky: Sky) -> tuple[Roll]:
        falling = sky[self.target][0]
        dc = BASE_DC + 2 * min(falling.fall_count, FASTEST_FALL) + PLUCKING * (not falling.faller)
        return (flight_check(sky.active, "Rescue", "AH-39", dc, "to catch them"),)

    def perform(self, table: SkyTable) -> None:
        unit, (roll,) = table.position.active, self.forecast(table.position)
        pay(table, unit.name)
        throw = table.throw(roll)
        falling = table.position[self.target][0]
        wording = f"{{unit}} {'catches' if throw.success else 'fails to catch'} {{member}}"
        table.tell("rescue", "AH-39", unit, wording, throw, member=self.target, target=falling.name)
        if not throw.success:
            return
        member = change_member(table, self.target, actions=0)
        if falling.faller:
            table.change(falling, fate="rescued")
        else:
            crew = tuple(other for other in falling.crew if other.name != member.name)
            table.change(falling, crew=crew, helm="" if falling.helm == member.name else falling.helm)
        table.change(unit, crew=(*table.now(unit).crew, member))
        settle(table, falling)


def in_need(sky: Sky, unit: Unit) -> list[str]:
    """Everyone on its side who could do with rescuing."""
    falling = (ally for ally in sky.allies_of(unit) if ally.freefall)
    return [member.name for ally in falling for member in ([ally.body] if ally.faller else ally.aboard)]


def parting_check(sky: Sky, enemy: Unit, runner: Unit) -> D20 | None:
    """AH-46: the enemy's check for a shot at the runner, if it could take one."""
    if not (enemy.reaction and not enemy.freefall and any(single_attacks(sky, enemy, runner))):
        return None
    return flight_check(enemy, "Parting shot", "AH-46", BASE_DC + runner.flight, "to get a shot")


class BugOut(SkyAction, frozen=True):
    """AH-46."""

    def __str__(self) -> str:
        return "Bug Out"

    def refusal(self, sky: Sky) -> Refusal | None:
        return Refusal("AH-42", "It is in a grapple.") if sky.active.link else pilot_refusal(sky)

    def perform(self, table: SkyTable) -> None:
        unit = table.position.active
        pay(table, unit.name)
        table.tell("bug-out", "AH-46", unit, "{unit} turns tail")
        for enemy in table.position.enemies_of(unit):
            if roll := parting_check(table.position, table.now(enemy), table.now(unit)):
                choices = Choice("Take the shot", True, (roll,)), Choice(PASS, False)
                prompt = f"{unit.name} is bugging out past {enemy.name}."
                if table.ask(Question("parting-shot", "AH-46", table.now(enemy), prompt, choices)):
                    table.change(enemy, reaction=False)
                    if contest(table, enemy, unit, roll):
                        single_attack(table, enemy, unit)
        unit = table.now(unit)
        if unit.flying and not (unit.link or unit.freefall):
            table.change(unit, fate="escaped", arrives=unit.rejoins and table.position.round + unit.rejoins, pool=())
            table.tell("escaped", "AH-46", unit, "{unit} escapes")
