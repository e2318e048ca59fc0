"""The Tactics of the Disc Jockey."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import Gain, Restore
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.targets import A_POOL, AT_THE_START


def _ally_has_spent_it(sortie: Sortie, pilot: Pilot, step: Step) -> bool:
    ally = sortie.pilot(step.allies[0])
    return ally.pool(step.option) < ally.stats[POOLS.index(step.option)]


TACTICS: tuple[Ability, ...] = (
    Ability(
        "Diss Track",
        "AC-56",
        "act",
        (Restore("ally"),),
        Cost(1),
        "EXHAUST",
        allies=1,
        options=A_POOL,
        needs=Requirement(_ally_has_spent_it, "The ally has spent none of that stat."),
    ),
    Ability(
        "Scatman's Spirit",
        "AC-58",
        "auto",
        (Gain("Own ally", only="Ally Jam", says="you may be one of Ally Jam's targets"),),
        on=AT_THE_START,
    ),
)
