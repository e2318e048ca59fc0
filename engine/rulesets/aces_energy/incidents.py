"""AE-95: mid-flight events."""

from collections.abc import Callable

from engine.rolls import Roll
from engine.rulesets.aces_energy import damage, energy, reactions
from engine.rulesets.aces_energy.escalation import adjust
from engine.rulesets.aces_energy.forces import joined
from engine.rulesets.aces_energy.holdings import give
from engine.rulesets.aces_energy.ladder import bare_test
from engine.rulesets.aces_energy.state import Enemy, Sortie, SortieTable
from engine.rulesets.aces_energy.weapons import through_armour

EVENT = Roll(name="Mid-flight event", rule="AE-95", sides=(6, 6))
ORDER_STAKES = 3


def arrival(sortie: Sortie) -> str:
    return "{unit} enters zone A" if sortie.sitrep.zones > 1 else "{unit} joins the fight"


def can_hide(enemy: Enemy) -> bool:
    """AE-87."""
    return enemy.nimble and not enemy.hidden and enemy.type.actions > 0


def hide(table: SortieTable, enemy: Enemy, rule: str) -> None:
    table.tell("hide", rule, table.change(enemy, hidden=True), "{unit} Hides")


def charge(table: SortieTable, enemy: Enemy, rule: str) -> None:
    enemy = table.change(enemy, charge=enemy.charge + 1)
    table.tell(
        "line-up",
        rule,
        enemy,
        "{unit} lines up: Charge {charge} of {full}",
        charge=enemy.charge,
        full=enemy.type.charge,
    )


def _fuel_leak(table: SortieTable) -> None:
    pilot = table.pick(table.position.flight)
    pilot = table.change(pilot, cap=max(0, pilot.cap - 2))
    table.tell("leak", "AE-95", pilot, "{unit} is down to {cap} Cap", cap=pilot.cap)


def _enter(table: SortieTable, unit: str, leaves: int = 0) -> None:
    table.position = joined(table.position, unit, leaves=leaves)
    table.tell("arrive", "AE-95", table.position.roster[-1], arrival(table.position))
    reactions.announce(table, "arrive", table.position.roster[-1].id)


def _turbulence(table: SortieTable) -> None:
    for pilot in table.position.flight:
        throw = table.throw(bare_test("Turbulence"))
        table.tell("test", "AE-2", pilot, "{unit} rides it out" if throw.success else "{unit} is thrown about", throw)
        energy.lose(table, pilot, int(not throw.success))


def _cloud(table: SortieTable) -> None:
    for enemy in sorted(filter(can_hide, table.position.enemies), key=lambda each: -each.type.points)[:2]:
        hide(table, enemy, "AE-95")


def _vectors(table: SortieTable) -> None:
    for enemy in [each for each in table.position.enemies if each.armed and each.charge < each.type.charge][:2]:
        charge(table, enemy, "AE-95")


def _order(table: SortieTable) -> None:
    sortie = table.position
    if sortie.awacs.marked is None and sortie.enemies:
        enemy = max(sortie.enemies, key=lambda each: each.type.points)
        table.change(sortie.awacs, marked=enemy.id, marked_until=sortie.round + 1)
        table.tell(
            "marked", "AE-95", enemy, "Command wants {unit} gone by the end of round {round}", round=sortie.round + 1
        )


def _tailwind(table: SortieTable) -> None:
    for pilot in table.position.flight:
        give(table, pilot, "Closure", 1, "Tailwind", "AE-95")


def _friendly_battery(table: SortieTable) -> None:
    if enemies := table.position.enemies:
        enemy = min(enemies, key=lambda each: each.hp)
        damage.wound(table, enemy, through_armour(table.position, enemy, 2), "AE-95")


EVENTS: dict[int, tuple[str, Callable[[SortieTable], object]]] = {
    2: ("an engine surges", lambda table: energy.lose(table, table.pick(table.position.flight), 3)),
    3: ("a fuel leak", _fuel_leak),
    4: ("a straggler", lambda table: _enter(table, "old-fighter")),
    5: ("turbulence", _turbulence),
    6: ("cloud", _cloud),
    7: ("vectors from the ground", _vectors),
    8: ("radio interference, for Jamming +1", lambda table: table.change(table.position.awacs, interference=True)),
    9: ("an Order", _order),
    10: ("an opportunity", lambda table: _enter(table, "transport", leaves=table.position.round + 1)),
    11: ("a tailwind, and a Closure for every pilot", _tailwind),
    12: ("a friendly battery opens fire", _friendly_battery),
}


def roll_event(table: SortieTable) -> None:
    throw = table.throw(EVENT)
    name, happen = EVENTS[throw.total]
    table.tell("incident", "AE-95", table.position.awacs, "Event: {name}", throw, name=name)
    happen(table)


def end_round(table: SortieTable) -> None:
    """A pending Order is settled, and a Transport flies on."""
    sortie, awacs = table.position, table.position.awacs
    if awacs.marked is not None and awacs.marked_until == sortie.round:
        enemy = sortie.enemy(awacs.marked)
        table.change(awacs, marked=None)
        table.tell(
            "order",
            "AE-95",
            enemy,
            "The Order fails: {unit} is still there" if enemy.in_play else "The Order is carried out",
        )
        adjust(table, ORDER_STAKES if enemy.in_play else -ORDER_STAKES, "AE-95")
    for enemy in sortie.enemies:
        if enemy.leaves == sortie.round:
            table.tell("gone", "AE-95", enemy, "{unit} flies on")
            damage.remove(table, enemy, "gone")
