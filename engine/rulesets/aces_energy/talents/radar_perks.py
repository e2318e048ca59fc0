"""AC-191 to AC-194: the base perks of the EWO family."""

from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Targets, Use
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.control import Chance, Grant, Limit
from engine.rulesets.aces_energy.effects import FOE, Gain, Special
from engine.rulesets.aces_energy.figures import jamming
from engine.rulesets.aces_energy.holdings import give
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie, Step
from engine.rulesets.aces_energy.switches import ORDNANCE
from engine.rulesets.aces_energy.talents.common import after_using
from engine.rulesets.aces_energy.targets import ANY, among

CONNECTIONS = "Connections"


def _break_in(use: Use) -> None:
    if use.enemy.hidden:
        use.table.tell("found", use.ability.rule, use.table.change(use.enemy, hidden=False), "{unit} is found")
    give(use.table, use.pilot, CONNECTIONS, 1, use.ability.name, use.ability.rule)
    found_out = max(1, 7 - use.pilot.has(CONNECTIONS))
    use.run([Gain("Forward", only=FOE), Chance((6,), {1: (), found_out: (Limit(),)}, low_is_good=True)])


def _sites(sortie: Sortie, pilot: Pilot, step: Step) -> list[int]:
    return [each.id for each in sortie.enemies_in(pilot.zone) if _a_site(each)]


def _a_site(enemy: Enemy) -> bool:
    return enemy.kind == "surface" and enemy.armed and "Raider" not in enemy.type.traits


def _spent_on_a_site(sortie: Sortie, pilot: Pilot, roll: Moment) -> object:
    spent = roll.what == ORDNANCE or (roll.check and len(roll.check.sides) > 2)
    return spent and roll.enemy is not None and _a_site(sortie.enemy(roll.enemy))


def _jammed(sortie: Sortie, pilot: Pilot, roll: Moment) -> bool:
    return roll.enemy is not None and jamming(sortie, sortie.enemy(roll.enemy).zone, sortie.enemy(roll.enemy)) > 0


_SITE_SHOT = Ability(
    "Site Snapshot",
    "AC-192",
    "step",
    (Attack(),),
    tags="GRANTED SNAPSHOT ATTACK ORD",
    targets=Targets(_sites, "No armed surface unit is in your zone.", replaceable=True),
    worth=1.0,
)

PERKS = (
    Ability(
        "Into Their Connection",
        "AC-191",
        "step",
        (
            Special(
                _break_in,
                "find an enemy and gain +1 Forward against it. Then roll a d6: it is Exhausted on a "
                "6, on 5–6 the second time, and so on",
            ),
        ),
        Cost(pool=CHOSEN),
        "EWO",
        targets=ANY,
        options=among("Reflex", "Nerve"),
        unlock="Fail a Search.",
    ),
    Ability(
        "Harm Addiction",
        "AC-192",
        "auto",
        (Grant(_SITE_SHOT, says="gain a Snapshot for such a target"),),
        tags="EWO",
        on=Trigger(
            "pre",
            "When your EWO aircraft uses ordnance or the Capacity die on an armed surface unit that is not a Raider",
            _spent_on_a_site,
        ),
        role="EWO",
        unlock="Be hit by a surface unit.",
    ),
    Ability(
        "Destructive Interference",
        "AC-193",
        "auto",
        (Gain("Forward", until="roll", says="add +1 to the roll"),),
        tags="EWO QUIET",
        on=Trigger("pre", "When you attack under Jamming", _jammed),
        unlock="Fail a roll under Jamming.",
    ),
    Ability(
        "Knowledge of Your Worth",
        "AC-194",
        "auto",
        (Gain("Closure", only="JAM", says="gain a Closure for a Jam"),),
        tags="EWO",
        on=after_using("Bait"),
        unlock="Be Locked by two enemies.",
    ),
)
