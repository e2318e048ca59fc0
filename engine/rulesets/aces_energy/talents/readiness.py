"""Tactics that are Exhausted, and those that act on other Tactics."""

from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Use
from engine.rulesets.aces_energy.catalogue import abilities, specialization_of
from engine.rulesets.aces_energy.control import Limit, May
from engine.rulesets.aces_energy.holdings import EVERY, take
from engine.rulesets.aces_energy.state import Pilot
from engine.rulesets.aces_energy.targets import A_POOL
from engine.state import Choice, Question


def exhausted(pilot: Pilot, school: str) -> list[str]:
    spent = [name for name in pilot.tactics + pilot.granted if pilot.has("EXHAUST", name)]
    return [name for name in spent if specialization_of(abilities()[name].rule) == school]


def refresh(use: Use, name: str) -> None:
    take(use.table, use.pilot, "EXHAUST", EVERY, name)
    use.table.tell("refresh", use.ability.rule, use.pilot, "{unit}'s {name} is ready again", name=name)


def kept_for(name: str, rule: str, cost: Cost) -> May:
    """AC-20: Exhaust, unless this is paid."""
    options = A_POOL if cost.pool == CHOSEN else None
    keep = Ability(f"Keep {name}", rule, "free", (), cost, options=options, says="keep it ready", worth=0.6)
    return May(keep, (Limit(),))


def kept_for_cap(name: str, rule: str) -> May:
    return kept_for(name, rule, Cost(cap=1))


def choose(use: Use, prompt: str, labels: list[str]) -> str:
    """The first is the default."""
    choices = tuple([Choice(label, label) for label in labels])
    return use.table.ask(Question("pick", use.ability.rule, use.pilot, prompt, choices))
