"""AE-49: the four ways of using Eyes Open."""

from engine.rulesets.aces_energy import objectives
from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement, Use
from engine.rulesets.aces_energy.data import ZONES
from engine.rulesets.aces_energy.effects import TASK, Checked, Gain, Special
from engine.rulesets.aces_energy.gunfire import Defeat
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.targets import (
    AIRCRAFT,
    LOCKS,
    OPEN,
)

LOCK_ON = Gain("Lock On")


def _chase(use: Use) -> None:
    enemy = use.table.change(use.enemy, charge=0, hidden=False)
    use.table.tell("found", use.ability.rule, enemy, "{unit} is driven off its line, and loses its Charge")


def _search(use: Use) -> None:
    for enemy in use.sortie.enemies_in(use.pilot.zone):
        if enemy.hidden:
            use.table.tell("found", "AE-49", use.table.change(enemy, hidden=False), "{unit} is found")


def _progress(amount: int) -> Special:
    def advance(use: Use) -> None:
        use.table.update(progress=use.sortie.progress + amount)
        use.table.tell("task", "AE-49", use.pilot, "{unit} makes {amount} progress on the Task", amount=amount)
        objectives.settle(use.table)

    return Special(advance, f"{amount} progress")


def _task_is_here(sortie: Sortie, pilot: Pilot, step: Step) -> bool:
    task = sortie.sitrep.task
    return task is not None and task.zone == ZONES[pilot.zone] and not objectives.task_done(sortie)


EYES_OPEN = (
    Ability(
        "Break",
        "AE-49",
        "react",
        (Checked((), (Defeat(),), (Defeat(2),), stat="Manu"),),
        Cost(2),
        "DEFEND ONCE",
        OPEN,
        LOCKS,
    ),
    Ability(
        "Chase",
        "AE-49",
        "react",
        (
            Checked(
                (),
                (CHASE := Special(_chase, "an enemy aircraft loses its Charge and is found"),),
                (CHASE, LOCK_ON),
                stat="Speed",
            ),
        ),
        Cost(2),
        "ONCE",
        OPEN,
        AIRCRAFT,
    ),
    Ability(
        "Search",
        "AE-49",
        "react",
        (Checked((), (SEARCH := Special(_search, "find every Hidden enemy"),), (SEARCH, LOCK_ON), stat="Reflex"),),
        Cost(2),
        "ONCE",
        OPEN,
    ),
    Ability(
        "Task",
        "AE-49",
        "react",
        (Checked((), (_progress(1),), (_progress(2),), stat=TASK),),
        Cost(2),
        "ONCE",
        OPEN,
        needs=Requirement(_task_is_here, "There is no Task to work on in your zone."),
    ),
)
