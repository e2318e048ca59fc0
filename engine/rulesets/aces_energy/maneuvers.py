"""AE-37 to AE-67: the basic, team and role maneuvers."""

from engine.rulesets.aces_energy import harm, objectives
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Requirement, Trigger, Use
from engine.rulesets.aces_energy.absences import FOR_GOOD, RESUPPLY
from engine.rulesets.aces_energy.attacks import Attack, Damage
from engine.rulesets.aces_energy.data import ZONES
from engine.rulesets.aces_energy.effects import (
    TASK,
    Cancel,
    Checked,
    Climb,
    Defeat,
    Energy,
    Escalate,
    Gain,
    Locked,
    Reroll,
    RerollDie,
    Special,
)
from engine.rulesets.aces_energy.figures import starting_energy, stat
from engine.rulesets.aces_energy.holdings import give, take
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.prices import REACT_SLOT
from engine.rulesets.aces_energy.state import BLANK, Pilot, Sortie, Step
from engine.rulesets.aces_energy.targets import (
    A_POOL,
    AIRCRAFT,
    ANY,
    ARMED,
    FOES,
    LOCKING_ALLY,
    LOCKING_YOU,
    LOCKS,
    OPEN,
    a_die,
    up_to_energy,
)

BIG_COBRA = 5
AFTER_A_ROLL = Trigger("rolled", "After your roll", lambda _, __, roll: roll.faces and roll.tier < Tier.PERFECT)
LOCK_ON = Gain("Lock On")


def _change_zone(use: Use) -> None:
    pilot = use.table.change(use.pilot, zone=1 - use.pilot.zone)
    use.table.tell("move", "AE-41", pilot, "{unit} moves to zone {zone}", zone=ZONES[pilot.zone])


def _head_home(use: Use) -> None:
    plan = "Resupplying" if use.step.option == RESUPPLY else "Withdrawing"
    give(use.table, use.pilot, plan, 1, "Withdraw", "AE-42", until="turn")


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


def _bait(use: Use) -> None:
    named = use.step.target, *use.step.others
    armed = [enemy for enemy in use.sortie.enemies_in(use.pilot.zone) if enemy.armed]
    armed.sort(key=lambda enemy: (enemy.id not in named, -enemy.charge, -enemy.type.damage))
    for enemy in armed[: use.step.x]:
        use.table.change(enemy, baited_by=use.owner)
        use.table.tell("baited", "AE-60", enemy, "{unit} takes the bait, and goes for {target}", target=use.pilot.name)


def _watch(use: Use) -> None:
    give(use.table, use.pilot, "Overwatch", 1, "Overwatch", "AE-62", use.allies[0].name, "round")


def _jettison(use: Use) -> None:
    pilot = use.table.change(use.pilot, energy=starting_energy(use.sortie, use.pilot))
    use.table.tell("energy", "AE-63", pilot, "{unit} is back at {energy} Energy", energy=pilot.energy)


def _blind(use: Use) -> None:
    enemy = use.table.change(use.enemy, charge=0, blinded_by=use.owner)
    use.table.tell("jammed", "AE-67", enemy, "{unit} is blinded, and loses its Charge")


def _hinder(use: Use) -> None:
    more = max(1, stat(use.pilot, "A2A" if use.enemy.kind == "air" else "A2G"))
    enemy = use.table.change(use.enemy, hindered_by=use.owner, hindrance=more)
    use.table.tell("jammed", "AE-67", enemy, "{unit}'s actions cost {more} more Escalation", more=more)


def joust(*, burdened: bool = False) -> Attack:
    strike = Special(
        lambda use: harm.strike_home(use.table, use.pilot, use.enemy.id, "AE-50"), "its Locked hits you now"
    )
    return Attack((strike, Escalate()), (Defeat(),), (Defeat(), Damage(1)), burdened=burdened)


POSITIONINGS = (
    Ability("Fly Straight", "AE-37", "pos", (Energy("X"),), x=lambda *_: range(5), says="gain up to 4 Energy"),
    Ability(
        "Full Throttle",
        "AE-38",
        "pos",
        (Energy("X"),),
        Cost(cap=1),
        "FATIGUE",
        x=lambda *_: range(8),
        says="gain up to 7 Energy",
    ),
    Ability(
        "Boom and Zoom",
        "AE-39",
        "pos",
        (
            Energy(3),
            Special(lambda use: take(use.table, use.pilot, "Zoom"), ""),
            Gain("Zoom", "Speed", says="then 1 more a turn, for as many turns as your Speed"),
        ),
        Cost(cap=1),
    ),
    Ability(
        "Enter a Rate Fight",
        "AE-40",
        "pos",
        (Energy(2), Gain("Closure", "Manu")),
        Cost(cap=1),
        says="gain 2 Energy, and a Closure for each point of Manu",
    ),
    Ability(
        "Reposition",
        "AE-41",
        "pos",
        (Energy(2), Special(_change_zone, "move to the other zone")),
        needs=Requirement(lambda sortie, *_: sortie.sitrep.zones > 1, "This sortie has one zone."),
    ),
    Ability(
        "Withdraw",
        "AE-42",
        "pos",
        (Special(_head_home, "only defend this turn, then leave the fight"),),
        options=lambda _, pilot, __: [FOR_GOOD] if pilot.critical else [RESUPPLY, FOR_GOOD],
    ),
    Ability(
        "Jettison the Excess",
        "AE-63",
        "pos",
        (Special(_jettison, "set your Energy to its starting value"),),
        tags="EXHAUST",
        role="Multirole",
    ),
    Ability(
        "Alley Fighter",
        "AE-64",
        "pos",
        (Gain("Alley", until="round", says="until your next turn, gain Snapshot for every 4 Energy you pay"),),
        tags="EXHAUST",
        role="Interceptor",
    ),
    Ability(
        "Interdiction",
        "AE-65",
        "pos",
        (Gain("Perfect Snapshot"),),
        Cost(5),
        role="Strike",
        says="gain a Snapshot that is Perfect without a roll",
    ),
)

BASIC = (
    Ability("Shoot", "AE-43", "act", (Attack(),), Cost(3), "ATTACK MAP ORD", targets=FOES),
    Ability("Fly Dangerously", "AE-44", "act", (Gain("Catch"), Escalate(), Climb(-1)), Cost(1)),
    Ability(
        "Zoom Climb",
        "AE-45",
        "act",
        (Gain("Dive"), Climb(1)),
        Cost(2),
        says="gain Dive, with −1 Speed while you hold it; climb one altitude band",
    ),
    Ability(
        "Fly Defensively",
        "AE-46",
        "act",
        (Gain("Mitigate"), Gain("Lining up", says="gain Lock On next turn"), Climb(1)),
        Cost(2),
        "DEFEND",
    ),
    Ability(
        "Maneuver Into Position",
        "AE-47",
        "step",
        (Gain(REACT_SLOT, until="round"),),
        Cost(2, pool="Temper"),
        "TRICK",
        says="gain one more slot, for a REACT, until your next turn",
    ),
    Ability(
        "Cobra",
        "AE-48",
        "act",
        (
            Gain("Forward", "X"),
            Escalate(),
            Special(lambda use: use.run([Escalate()] * (use.step.x >= BIG_COBRA)), "Escalate again if X is 5 or more"),
        ),
        Cost(x="energy"),
        "AOA",
        x=up_to_energy,
    ),
)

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

REACTS = (
    Ability("Coin", "AE-8", "free", (Reroll(),), Cost(coin=True), on=AFTER_A_ROLL),
    Ability(
        "Joust",
        "AE-50",
        "react",
        (joust(),),
        Cost(3),
        "ATTACK ORD INTERNAL JOUST DEFEND",
        Trigger("locked", "When an enemy Locks you"),
        LOCKING_YOU,
    ),
    Ability(
        "Flare Dump",
        "AE-51",
        "react",
        (Defeat("X"),),
        Cost(3, x="cap"),
        "DEFEND",
        OPEN,
        LOCKS,
        x=lambda _, pilot: range(1, max(1, min(pilot.cap, pilot.locked)) + 1),
    ),
    Ability(
        "High-G Turn",
        "AE-52",
        "react",
        (Cancel("Negate the Escalation"),),
        Cost(2, pool="G-Resist"),
        "DEFEND FATIGUE",
        Trigger("consequences", "When you Face Consequences"),
    ),
    Ability(
        "Troika",
        "AE-53",
        "free",
        (Checked((), (Defeat(), Gain("Forward", -1)), (Defeat(),), (Defeat(), Gain("Mitigate"))),),
        Cost(stress=CHOSEN),
        "TRICK DEFEND INTERNAL REPEATABLE",
        OPEN,
        LOCKS,
        options=A_POOL,
    ),
    Ability(
        "Maximum Exertion",
        "AE-54",
        "react",
        (RerollDie(), Escalate()),
        Cost(stress="Physical"),
        "FATIGUE",
        AFTER_A_ROLL,
        options=a_die(),
    ),
    Ability(
        "Show Yourself",
        "AE-56",
        "free",
        (Checked((), (LOCK_ON,), (Gain("Meld"),)),),
        tags="TRICK FATIGUE",
        on=OPEN,
        options=A_POOL,
    ),
)

TEAM = (
    Ability("Pincer Maneuver", "AE-57", "act", (Gain("Lock On", who="ally"),), Cost(1), "TEAM", allies=1),
    Ability("Pinning Shot", "AE-58", "act", (Gain("Snapshot", who="ally"),), Cost(3), "TEAM", allies=1),
    Ability(
        "Draw Fire", "AE-59", "act", (Locked(), Gain("Catch", who="ally")), Cost(1), "TEAM", targets=ARMED, allies=1
    ),
    Ability(
        "Bait",
        "AE-60",
        "act",
        (Special(_bait, "X armed enemies must aim their next attack at you"), Gain("Catch", who="ally")),
        Cost(2, pool="Reflex", x="pool"),
        "TEAM",
        targets=ARMED,
        allies=1,
        x=lambda sortie, pilot: range(1, max(1, min(pilot.pool("Reflex"), len(ARMED.find(sortie, pilot, BLANK)))) + 1),
    ),
    Ability(
        "Distracting Shot",
        "AE-61",
        "act",
        (
            Attack(
                (),
                (RELIEF := Defeat(who="ally"),),
                (RELIEF, Damage(1)),
                (RELIEF, Damage(1), Gain("Lock On", who="ally")),
            ),
        ),
        Cost(2),
        "TEAM ATTACK INTERNAL",
        targets=LOCKING_ALLY,
        allies=1,
        says="attack an enemy that Locks an ally. Mixed: they Defeat 1 Locked. Full: also deal 1 damage. "
        "Perfect: they also get Lock On",
    ),
    Ability(
        "Overwatch",
        "AE-62",
        "act",
        (Special(_watch, "name an ally. Once before your next turn, attack for free when they Face Consequences"),),
        Cost(2, pool="Nerve"),
        "TEAM",
        allies=1,
    ),
)

JAMS = (
    Ability(
        "Ally Jam",
        "AE-66",
        "act",
        (Gain("Lock On", who="ally"),),
        Cost(2),
        "TEAM JAM",
        allies=2,
        role="EWO",
        says="up to two allies gain Lock On",
    ),
    Ability(
        "Enemy Jam: blind",
        "AE-67",
        "act",
        (Special(_blind, "an enemy loses its Charge, and does not jam until your next turn"),),
        Cost(3),
        "JAM FATIGUE",
        targets=ANY,
        role="EWO",
    ),
    Ability(
        "Enemy Jam: hinder",
        "AE-67",
        "act",
        (
            Special(
                _hinder,
                "until your next turn, an enemy's actions cost more Escalation: your A2A or A2G, at least 1",
            ),
        ),
        Cost(3),
        "JAM FATIGUE",
        targets=ANY,
        role="EWO",
    ),
    Ability(
        "Enemy Jam: screen",
        "AE-67",
        "act",
        (Gain("Mitigate", 2, "ally"),),
        Cost(3),
        "JAM FATIGUE",
        allies=1,
        role="EWO",
    ),
)

MANEUVERS = (*POSITIONINGS, *BASIC, *EYES_OPEN, *REACTS, *TEAM, *JAMS)
