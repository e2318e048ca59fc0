"""Evade, Flee, Force and Ram (SS-27 to SS-33)."""

from typing import ClassVar

from msgspec.structs import asdict, replace

from engine.maps.hexes import ahead, compass, distance
from engine.rolls import Roll, Term, Throw, counted
from engine.rulesets.savage_skies.damage import Damage, out_of_control, recover, roll_damage, take_hit
from engine.rulesets.savage_skies.movement import declaration_refusal, meet_terrain, peak_roll
from engine.rulesets.savage_skies.piloting import action_refusal, attempt, hurried, piloting, use_action
from engine.rulesets.savage_skies.state import Sky, SkyAction, SkyTable, Unit
from engine.rulesets.savage_skies.traits import RAISE, Contest, TraitRoll
from engine.state import Choice, Question, Refusal

FREE_EVADE, FULL_EVADE = 2, 4
FLEE_DISTANCE = 4
NEW_FACING = Roll(name="New facing", rule="SS-32", sides=(6,))


class Evade(SkyAction, frozen=True):
    penalty: int

    def __str__(self) -> str:
        return f"Evade at −{self.penalty}" + (", as an action" if self.penalty == FULL_EVADE else "")

    def refusal(self, position: Sky) -> Refusal | None:
        if self.penalty not in (FREE_EVADE, FULL_EVADE):
            return Refusal("SS-27", "Evade is −2 or −4.")
        return (
            Refusal("SS-27", "The aircraft is already evading.")
            if position.active.evade
            else declaration_refusal(position)
        )

    def declared(self, sky: Sky) -> Sky:
        turn = replace(sky.turn, taken=("Evade",)) if self.penalty == FULL_EVADE else sky.turn
        return replace(sky.with_unit(replace(sky.active, evade=self.penalty)), turn=turn)

    def perform(self, table: SkyTable) -> None:
        table.position = self.declared(table.position)
        table.tell("evade", "SS-27", table.position.active, "{unit} evades at −{penalty}", penalty=self.penalty)


class Flee(SkyAction, frozen=True):
    def __str__(self) -> str:
        return "Flee"

    def refusal(self, position: Sky) -> Refusal | None:
        if _lead(position) < FLEE_DISTANCE:
            return Refusal("SS-28", f"Every enemy aircraft must be at least {FLEE_DISTANCE} hexes away.")
        return action_refusal(position, "Flee")

    def forecast(self, position: Sky) -> tuple[TraitRoll]:
        lead = _lead(position)
        pursued = f"Enemy {lead} hexes away", -2 * (6 - lead), "SS-28"
        return (piloting(position.active, "Flee", "SS-28", pursued, *hurried(position.active, position.turn)),)

    def perform(self, table: SkyTable) -> None:
        unit = table.position.active
        (roll,) = self.forecast(table.position)
        use_action(table, "Flee")
        throw = attempt(table, unit, roll, "piloting", "{unit} breaks away", "{unit} cannot get away")
        if throw.success:
            table.change(unit, fate="fled")
            table.tell("fled", "SS-28", unit, "{unit} flees the fight")
        elif throw.fumble:
            out_of_control(table, unit)


def _lead(sky: Sky) -> int:
    """The distance to the nearest enemy aircraft, as far as it matters."""
    unit = sky.active
    return min([6, *[distance(unit.hex, enemy.hex) for enemy in sky.enemies_of(unit) if enemy.flies]])


class Opposed(SkyAction, frozen=True):
    """A maneuver that is a contest of Piloting (SS-29)."""

    target: str

    name: ClassVar[str]
    gap: ClassVar[int]
    too_far: ClassVar[Refusal]

    def __str__(self) -> str:
        return f"{self.name} {self.target}"

    def refusal(self, position: Sky) -> Refusal | None:
        enemy = position.enemy_named(self.target)
        if not enemy or not enemy.flies or distance(position.active.hex, enemy.hex) != self.gap:
            return self.too_far
        return action_refusal(position, self.name)

    def forecast(self, position: Sky) -> tuple[Contest, TraitRoll]:
        unit, enemy = position.active, position.enemy_named(self.target)
        assert enemy
        rule = self.too_far.rule
        defence = replace(piloting(enemy, f"{enemy.name} resists", "SS-29", _climb(position, enemy, unit)), target=None)
        exposed = "Target Vulnerable", 2 * bool(enemy.vulnerable), "SS-12"
        attack = piloting(unit, str(self), rule, _climb(position, unit, enemy), exposed, *hurried(unit, position.turn))
        return Contest(**asdict(attack), defence=defence), defence

    def perform(self, table: SkyTable) -> None:
        unit, enemy = table.position.active, table.position.enemy_named(self.target)
        assert enemy
        attack, defence = self.forecast(table.position)
        use_action(table, self.name)
        passed, failed = "{unit} goes in to {maneuver} {target}", "{unit} fails to {maneuver} {target}"
        ours = attempt(table, unit, attack, "maneuver", passed, failed, maneuver=self.name, target=enemy.name)
        if ours.fumble:
            out_of_control(table, unit)
        if not ours.success:
            return
        defence = replace(defence, target=ours.total)
        theirs = attempt(table, enemy, defence, "piloting", "{unit} slips aside", "{unit} is outflown")
        if not theirs.success:
            self.won(table, table.now(unit), table.now(enemy), theirs, ours.total - theirs.total >= RAISE)

    def won(self, table: SkyTable, unit: Unit, enemy: Unit, defence: Throw, with_raise: bool) -> None:
        raise NotImplementedError


def _climb(sky: Sky, unit: Unit, enemy: Unit) -> Term:
    """SS-30."""
    ours, theirs = unit.craft.climb, enemy.craft.climb
    edge = _edge(ours, theirs) if sky.options.climb else 0
    return f"Climb {ours} against {theirs}", edge, "SS-30"


def _edge(ours: int, theirs: int) -> int:
    """1 for the higher figure, or 2 if it is at least double."""
    return 0 if ours <= theirs else 2 if ours >= 2 * theirs else 1


class Force(Opposed, frozen=True):
    name = "Force"
    gap = 1
    too_far = Refusal("SS-31", "Force needs an enemy aircraft in the next hex.")

    def won(self, table: SkyTable, unit: Unit, enemy: Unit, defence: Throw, with_raise: bool) -> None:
        _bump(table, unit, enemy)
        if (with_raise or defence.fumble) and table.now(enemy).in_play:
            out_of_control(table, enemy)


def _bump(table: SkyTable, unit: Unit, enemy: Unit) -> None:
    """SS-32."""
    chart, occupied = table.position.chart, table.position.hexes_with_aircraft(but=enemy)
    around = []
    for facing, way in enumerate(compass(chart.grid)):
        peak = chart.holds(cell := ahead(enemy.hex, facing), "peak")
        around.append(Choice(f"Bump {way}", cell, (peak_roll(enemy),) * peak))
    free = tuple(way for way in around if way.value not in occupied and min(chart.margins(way.value).values()) > 0)
    cell = (
        table.ask(Question("bump", "SS-32", unit, f"Where does {unit.name} push {enemy.name}?", free))
        if free
        else enemy.hex
    )
    throw = table.throw(NEW_FACING)
    enemy = table.change(enemy, hex=cell, facing=throw.total - 1)
    way = compass(chart.grid)[enemy.facing]
    table.tell(
        "bump",
        "SS-32",
        enemy,
        "{unit} is Bumped, and faces {way}",
        throw,
        way=way,
        q=cell[0],
        r=cell[1],
        facing=enemy.facing,
    )
    if free:
        meet_terrain(table, enemy)


class Ram(Opposed, frozen=True):
    name = "Ram"
    gap = 0
    too_far = Refusal("SS-33", "Ram needs an enemy aircraft in the same hex.")

    def won(self, table: SkyTable, unit: Unit, enemy: Unit, defence: Throw, with_raise: bool) -> None:
        dealt = roll_damage(table, ram_damage(unit, enemy, unit.top_speed, with_raise), unit, enemy)
        taken = roll_damage(table, ram_damage(enemy, unit, unit.top_speed), enemy, unit)
        for victim, wounds, fumbled in (enemy, dealt, defence.fumble), (unit, taken, False):
            fumbled_soak = take_hit(table, victim, wounds or 0)
            recover(table, victim, jolted=wounds is not None, fumbled=fumbled or fumbled_soak)


def ram_damage(unit: Unit, victim: Unit, rammers_speed: float, with_raise: bool = False) -> Damage:
    """SS-33."""
    speed = 2 if rammers_speed > 120 else int(rammers_speed >= 60)
    dice = 2 + unit.craft.size_class + _edge(unit.craft.toughness, victim.craft.toughness) + speed + with_raise
    joker = counted(("Joker", 2 * unit.has_joker, "SS-15"))
    return Damage(
        name=f"Collision with {unit.name}",
        rule="SS-33",
        sides=(6,) * dice,
        modifiers=joker,
        target=victim.craft.toughness,
    )
