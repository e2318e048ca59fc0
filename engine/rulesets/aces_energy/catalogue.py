"""Every ability by name, and which of them a pilot has."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.data import Aircraft
from engine.rulesets.aces_energy.state import Pilot, Sortie


class Repertoire(NamedTuple):
    known: dict[str, Ability]
    answering: dict[str, list[Ability]]  # by what happens; the compulsory ones first


@cache
def groups() -> dict[str, tuple[Ability, ...]]:
    # Imported late, because the records are made of effects that call back into the rules.
    from engine.rulesets.aces_energy import advanced, maneuvers, ploys, specializations, tokens

    return {
        "common": (*maneuvers.MANEUVERS, *tokens.TOKENS),
        "advanced": advanced.MANEUVERS,
        "tactics": specializations.TACTICS,
        "forced": ploys.PLOYS,
    }


@cache
def abilities() -> dict[str, Ability]:
    return {ability.name: ability for group in groups().values() for ability in _with_sequels(group)}


def _with_sequels(listed: Iterable[Ability]) -> list[Ability]:
    return [part for ability in listed for part in (ability, ability.sequel) if part]


def repertoire(sortie: Sortie, pilot: Pilot) -> Repertoire:
    return _repertoire(pilot.aircraft, pilot.tactics, sortie.options.advanced_maneuvers)


@lru_cache(maxsize=256)
def _repertoire(aircraft: Aircraft, tactics: tuple[str, ...], mastered: bool) -> Repertoire:
    chosen = (abilities()[name] for name in tactics if name in abilities())  # a save may outlive a Tactic
    learnt = (*groups()["common"], *groups()["advanced"] * mastered, *chosen)
    known = {
        ability.name: ability
        for ability in _with_sequels(learnt)
        if ability.role in ("", aircraft.role) and ("AOA" not in ability.tagged or "AOA" in aircraft.tags)
    }
    answering: dict[str, list[Ability]] = defaultdict(list)
    for ability in sorted(known.values(), key=lambda each: each.kind != "auto"):
        if ability.on:
            answering[ability.on.happening].append(ability)
    return Repertoire(known, dict(answering))
