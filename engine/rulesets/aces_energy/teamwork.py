"""AE-57 to AE-62, AE-66 and AE-67: the team maneuvers and the Jams."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Use
from engine.rulesets.aces_energy.attacks import Attack, Damage
from engine.rulesets.aces_energy.effects import Gain, Special
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.gunfire import Defeat, Locked
from engine.rulesets.aces_energy.holdings import give
from engine.rulesets.aces_energy.state import BLANK
from engine.rulesets.aces_energy.targets import (
    ANY,
    ARMED,
    LOCKING_ALLY,
)


def bait(use: Use) -> None:
    named = use.step.target, *use.step.others
    armed = [enemy for enemy in use.sortie.enemies_in(use.pilot.zone) if enemy.armed]
    armed.sort(key=lambda enemy: (enemy.id not in named, -enemy.charge, -enemy.type.damage))
    for enemy in armed[: max(1, use.step.x)]:
        use.table.change(enemy, baited_by=use.owner)
        use.table.tell("baited", "AE-60", enemy, "{unit} takes the bait, and goes for {target}", target=use.pilot.name)


def _watch(use: Use) -> None:
    give(use.table, use.pilot, "Overwatch", 1, "Overwatch", "AE-62", use.allies[0].name, "round")


def _blind(use: Use) -> None:
    enemy = use.table.change(use.enemy, charge=0, blinded_by=use.owner)
    use.table.tell("jammed", "AE-67", enemy, "{unit} is blinded, and loses its Charge")


def _hinder(use: Use) -> None:
    more = max(1, stat(use.pilot, "A2A" if use.enemy.kind == "air" else "A2G"))
    enemy = use.table.change(use.enemy, hindered_by=use.owner, hindrance=more)
    use.table.tell("jammed", "AE-67", enemy, "{unit}'s actions cost {more} more Escalation", more=more)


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
        (Special(bait, "X armed enemies must aim their next attack at you"), Gain("Catch", who="ally")),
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
