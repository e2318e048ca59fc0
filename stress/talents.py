"""Most talents of Aces High: Energy are earned in a career, and no shipped mission would try them."""

from random import Random
from typing import Any

from benchmarks.census import HAND, TALENTS, dealt
from engine.rulesets.aces_energy.state import Sortie
from engine.scenario import Scenario

SHARE = 0.5  # of that game's sorties


def with_any_talents(scenario: Scenario[Any], chance: Random) -> Scenario[Any]:
    if not isinstance(scenario.start, Sortie) or chance.random() > SHARE:
        return scenario
    names = [talent.name for talent in TALENTS]
    return dealt(scenario, [tuple(chance.sample(names, HAND)) for _ in scenario.start.pilots])
