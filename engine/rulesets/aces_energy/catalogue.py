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
    from engine.rulesets.aces_energy import advanced, maneuvers, ploys, talents, tokens

    return {
        "common": (*maneuvers.MANEUVERS, *tokens.TOKENS),
        "advanced": advanced.MANEUVERS,
        "tactics": talents.TACTICS,
        "perks": talents.PERKS,
        "modules": talents.MODULES,
        "forced": ploys.PLOYS,
    }


@cache
def abilities() -> dict[str, Ability]:
    return {ability.name: ability for group in groups().values() for top in group for ability in (top, *top.nested)}


@cache
def specialization_of(rule: str) -> str:
    """Whose Tactic it is, or "" if it is no Tactic."""
    from engine.rulesets.aces_energy.talents import SPECIALIZATIONS  # late, as above

    return next((name for name, tactics in SPECIALIZATIONS.items() for each in tactics if each.rule == rule), "")


def _with_sequels(listed: Iterable[Ability]) -> list[Ability]:
    return [part for each in listed for part in (each, *_with_sequels([each.sequel] if each.sequel else []))]


def repertoire(sortie: Sortie, pilot: Pilot) -> Repertoire:
    return _repertoire(
        pilot.aircraft, pilot.tactics + pilot.granted, pilot.mastered or sortie.options.advanced_maneuvers
    )


def listeners(sortie: Sortie, happening: str) -> tuple[tuple[int, Ability], ...]:
    """Each ability of the flight that may answer it, with its pilot."""
    flight = tuple([(pilot.aircraft, pilot.tactics + pilot.granted, pilot.mastered) for pilot in sortie.pilots])
    return _listeners(flight, sortie.options.advanced_maneuvers, happening)


@lru_cache(maxsize=2048)
def _listeners(
    flight: tuple[tuple[Aircraft, tuple[str, ...], bool], ...], mastered: bool, happening: str
) -> tuple[tuple[int, Ability], ...]:
    answering = [
        _repertoire(craft, learnt, own or mastered).answering.get(happening, ()) for craft, learnt, own in flight
    ]
    return tuple([(number, ability) for number, answers in enumerate(answering) for ability in answers])


@lru_cache(maxsize=2048)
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
