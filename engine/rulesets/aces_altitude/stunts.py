"""The stunt phase (AH-14 to AH-17), and the gut moves that belong to it (AH-48 to AH-50)."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.rulesets.aces_altitude import gut
from engine.rulesets.aces_altitude.attacks import die_refusal
from engine.rulesets.aces_altitude.checks import contest
from engine.rulesets.aces_altitude.data import CEILING, LOW
from engine.rulesets.aces_altitude.falling import shift
from engine.rulesets.aces_altitude.pools import ANGLES, gain, holds, spelt, spend, without
from engine.rulesets.aces_altitude.state import DiveBonus, Pool, Sky, SkyAction, SkyTable, Unit
from engine.rulesets.aces_altitude.timing import IN_FREEFALL, open_action_phase, phase_refusal
from engine.state import Choice, Question, Refusal
from engine.turns import mark_turn

BONUSES: dict[DiveBonus, str] = {"attack": "attack and damage", "ac": "AC"}


class Angle(SkyAction, frozen=True):
    dice: Pool

    def __str__(self) -> str:
        return f"Make an Angle of {spelt(self.dice)}"

    def refusal(self, sky: Sky) -> Refusal | None:
        if refusal := phase_refusal(sky, "stunt"):
            return refusal
        if self.dice not in ANGLES:
            return Refusal("AH-14", "An Angle is three dice alike, or three in a row.")
        return None if holds(sky.active.pool, self.dice) else Refusal("AH-14", "Those dice are not in the pool.")

    def perform(self, table: SkyTable) -> None:
        unit, angles = table.position.active, table.position.turn.angles + 1
        spend(table, unit, *self.dice)
        mark_turn(table, angles=angles)
        table.tell("angle", "AH-14", unit, "{unit} makes an Angle of {faces}", faces=spelt(self.dice), angles=angles)


class Adjust(SkyAction, frozen=True):
    """AH-15: what a climb and a dive share."""

    face: int

    @property
    def way(self) -> int:
        raise NotImplementedError

    def destination(self, unit: Unit) -> int:
        """If no one interferes."""
        return min(unit.altitude + self.way * self.face, CEILING)

    def declared(self, unit: Unit) -> Unit:
        """The unit once it has paid, before it moves."""
        return replace(unit, pool=without(unit.pool, self.face))

    def refusal(self, sky: Sky) -> Refusal | None:
        unit = sky.active
        if refusal := phase_refusal(sky, "stunt") or die_refusal(unit, self.face):
            return refusal
        if sky.turn.adjusted:
            return Refusal("AH-15", "It has climbed or dived already this turn.")
        if unit.held:
            return Refusal("AH-42", "A held unit cannot climb or dive.")
        if self.destination(unit) == unit.altitude:
            return Refusal("AH-15", f"Nothing climbs above {CEILING}.")
        return Refusal("AH-15", "That dive would end in the ground.") if self.destination(unit) < LOW else None

    def perform(self, table: SkyTable) -> None:
        unit, cause = self.declared(table.position.active), "climb" if self.way > 0 else "dive"
        table.update(units=table.position.with_unit(unit).units)
        mark_turn(table, adjusted=True)
        table.tell(
            "adjust", "AH-15", unit, "{unit} spends a {face}: {move}", face=self.face, move=str(self), cause=cause
        )
        # Steps are told together, as far as the next place where someone may cut in.
        steps = 0
        for left in reversed(range(self.face)):
            steps += self.way
            here = table.now(unit).altitude + steps
            if not (left and LOW <= here < CEILING):
                shift(table, unit, steps, cause)
                return
            if any(may_corral(enemy, here) for enemy in table.position.enemies_of(unit)):
                shift(table, unit, steps, cause)
                steps = 0
                _taxpayers(table, unit, self.way, left)


class Climb(Adjust, frozen=True):
    def __str__(self) -> str:
        return f"Climb {self.face}"

    @property
    def way(self) -> int:
        return 1


class Dive(Adjust, frozen=True):
    bonus: DiveBonus

    def __str__(self) -> str:
        return f"Dive {self.face} for {BONUSES.get(self.bonus, self.bonus)}"

    @property
    def way(self) -> int:
        return -1

    def declared(self, unit: Unit) -> Unit:
        """AH-16."""
        unit = super().declared(unit)
        return replace(unit, dive_ac=self.face) if self.bonus == "ac" else replace(unit, dive_attack=self.face)


def may_corral(unit: Unit, altitude: int) -> bool:
    """AH-42, AH-49: whether it could answer an enemy that passes through this altitude."""
    return unit.altitude == altitude and gut.ready(unit) and not unit.link


def longest_push(altitude: int, way: int, face: int) -> int:
    """AH-50."""
    return min(face, CEILING - altitude if way > 0 else altitude - LOW)


def _taxpayers(table: SkyTable, mover: Unit, way: int, left: int) -> None:
    """AH-49, AH-50, for a mover with so many steps left."""
    here = table.now(mover).altitude

    def ends_at(push: int) -> int:
        return min(max(here + way * (push + left), 0), CEILING)

    def value(face: int) -> gut.Spend:
        altitude = ends_at(longest_push(here, way, face))
        return gut.Spend(face, mover.name, altitude, altitude < LOW)

    for unit in gut.responders(table, mover):
        if table.now(mover).altitude != here or not may_corral(unit, here):
            continue
        roll = gut.duel("taxpayers", unit, mover)
        why = f"{mover.name} {'climbs' if way > 0 else 'dives'} past {unit.name}. Spend a die to try to push it on?"
        face = gut.offer(table, "taxpayers", unit, why, value, (roll,))
        if face and contest(table, unit, mover, roll):
            choices = tuple(
                Choice(f"Push {push}", Push(push, mover.name, ends_at(push), here + way * push))
                for push in range(longest_push(here, way, face), -1, -1)
            )
            prompt = f"How far does {unit.name} force {mover.name}? {unit.name} goes as far itself."
            push = table.ask(Question("push", "AH-50", unit, prompt, choices))
            shift(table, mover, way * push.steps, "push")
            shift(table, unit, way * push.steps, "chase")


class Push(NamedTuple):
    steps: int
    rival: str
    altitude: int  # where the mover will end; 0 is the ground
    own_altitude: int


class Gift(SkyAction, frozen=True):
    """AH-48: take a die from an ally."""

    giver: str
    face: int

    def __str__(self) -> str:
        return f"Take a {self.face} from {self.giver}"

    def refusal(self, sky: Sky) -> Refusal | None:
        if refusal := phase_refusal(sky, "stunt"):
            return refusal
        if sky.turn.angles or sky.turn.adjusted:
            return Refusal("AH-48", "Dice can be given only before the first is spent.")
        giver = next((ally for ally in sky.allies_of(sky.active) if ally.name == self.giver), None)
        if giver is None:
            return Refusal("AH-48", "Only an ally in the fight can give a die.")
        if giver.id in sky.turn.givers:
            return Refusal("AH-47", f"{giver.name} has given a die already.")
        return IN_FREEFALL if giver.freefall else die_refusal(giver, self.face)

    def perform(self, table: SkyTable) -> None:
        sky = table.position
        giver = sky[self.giver][0]
        gut.commit(table, "gift", giver, self.face, sky.active.name)
        gain(table, sky.active, self.face)
        mark_turn(table, givers=(*sky.turn.givers, giver.id))


class EndStunts(SkyAction, frozen=True):
    """AH-17."""

    def __str__(self) -> str:
        return "End the stunt phase"

    def refusal(self, sky: Sky) -> Refusal | None:
        return phase_refusal(sky, "stunt")

    def perform(self, table: SkyTable) -> None:
        open_action_phase(table)
