"""What is measured, and how the measurements are summed up."""

from collections.abc import Sequence
from statistics import median
from typing import Any

from engine import load_scenario
from engine.scenario import Briefing, Scenario, briefings

SEED = 90_000  # no bot or mission is tuned on these


def scenarios(only: str, ending: str = "") -> list[Scenario[Any]]:
    found = [(briefing.ruleset, name) for name, briefing in briefings() if isinstance(briefing, Briefing)]
    return [load_scenario(name) for ruleset, name in sorted(found) if name.endswith(ending) and only in name + ruleset]


def spread(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    figures = median(ordered), ordered[int(0.99 * (len(ordered) - 1))], ordered[-1]
    return "median {:6.1f}   99% {:6.1f}   worst {:6.1f} ms".format(*(1000 * figure for figure in figures))
