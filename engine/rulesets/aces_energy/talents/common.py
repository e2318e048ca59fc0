"""The conditions and small effects that several talents share."""

from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities, specialization_of
from engine.rulesets.aces_energy.moments import Condition, Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie

TACTIC, MASTERY = "TACTIC", "TACTIC MASTERY"


def failed(sortie: Sortie, pilot: Pilot, roll: Moment) -> bool:
    return not roll.tier.succeeds


def attacking(sortie: Sortie, pilot: Pilot, roll: Moment) -> bool:
    return bool(roll.check and roll.check.damage)


def checking(*stats: str) -> Condition:
    return lambda sortie, pilot, roll: roll.check and roll.check.stat in stats


def using(*names: str) -> Condition:
    """The moment comes of an ability with one of these names or tags."""

    def holds(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
        ability = abilities().get(moment.ability)
        return ability is not None and (ability.name in names or not ability.tagged.isdisjoint(names))

    return holds


def after_a_tactic_of(school: str) -> Trigger:
    def theirs(sortie: Sortie, pilot: Pilot, used: Moment) -> bool:
        return specialization_of(abilities()[used.ability].rule) == school

    return Trigger("used", f"After you use a {school} Tactic", both(using(TACTIC), theirs))


def against(*sorts: str) -> Condition:
    """Its enemy is of one of these kinds, domains or traits."""

    def holds(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
        enemy = None if moment.enemy is None or moment.enemy < 0 else sortie.enemy(moment.enemy)
        return enemy is not None and not {enemy.kind, enemy.type.domain, *enemy.type.traits}.isdisjoint(sorts)

    return holds


def both(*conditions: Condition) -> Condition:
    return lambda sortie, pilot, moment: all(holds(sortie, pilot, moment) for holds in conditions)


def after_using(*names: str) -> Trigger:
    return Trigger("used", f"After you use {' or '.join(names)}", using(*names))


def between_sorties(name: str, rule: str, says: str, tags: str = MASTERY) -> Ability:
    """One that the career carries out, by its rule."""
    return Ability(name, rule, "career", (), tags=tags, says=says)


AFTER_AN_ATTACK = Trigger("after", "After you attack", attacking)
RESUPPLYING = Trigger(
    "used", "When you Withdraw to Resupply", both(using("Withdraw"), lambda _, pilot, __: pilot.has("Resupplying"))
)
