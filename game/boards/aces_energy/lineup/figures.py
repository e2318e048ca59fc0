"""The figures and tags on the picker's cards."""

from collections.abc import Iterable, Sequence

from engine.rolls import Figure
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import POOLS, Aircraft, Ordnance, Profile
from engine.words import plain
from game.boards.aces_energy.glossary import MEANINGS

_MENTAL = "Temper and Nerve together are your room for Mental Stress."
_PHYSICAL = "Reflex and G-Resist together are your room for Physical Stress."
POOL_USES = {
    "Temper": f"Pays for Maneuver Into Position. {_MENTAL}",
    "Nerve": f"Pays for Overwatch. {_MENTAL}",
    "Reflex": f"Pays for Bait. {_PHYSICAL}",
    "G-Resist": f"Pays for a High-G Turn. {_PHYSICAL}",
}


def _figure(name: str, value: str = "") -> Figure:
    rule, note = MEANINGS[name]
    return Figure(name, value, rule, note=note)


def _figures(names: Iterable[str], values: Iterable[int]) -> list[Figure]:
    return [_figure(name, plain(value)) for name, value in zip(names, values, strict=True)]


def pilot_figures(profile: Profile) -> list[Figure]:
    rule, note = MEANINGS["Pilot stats"]
    stats = zip(POOLS, profile.stats, strict=True)
    return [Figure(name, plain(value), rule, note=f"{note} {POOL_USES[name]}") for name, value in stats]


def learnt(names: Iterable[str]) -> list[Figure]:
    """A save may outlive a Tactic."""
    return [
        Figure(name, "", abilities()[name].rule, note=abilities()[name].text) for name in names if name in abilities()
    ]


def gathered(name: str, tags: Sequence[Figure]) -> Figure:
    """One tag in place of many."""
    return Figure(name, "", "", note=f"{', '.join(tag.name for tag in tags)}.")


def aircraft_figures(craft: Aircraft) -> list[Figure]:
    values = craft.a2a, craft.a2g, craft.manu, craft.speed, craft.surv, craft.cap
    return _figures(("A2A", "A2G", "Manu", "Speed", "Surv", "Cap"), values)


def aircraft_tags(craft: Aircraft) -> list[Figure]:
    """Common is left out: it does nothing in a sortie."""
    return [_figure(tag) for tag in dict.fromkeys((craft.role, *craft.tags)) if tag != "Common"]


def ordnance_figures(load: Ordnance) -> list[Figure]:
    return [
        Figure(label, plain(value), MEANINGS[name].rule, note=MEANINGS[name].note)
        for label, name, value in (
            ("Damage", "Ordnance damage", load.damage),
            ("Energy", "Energy cost", load.energy),
            ("Cap cost", "Cap cost", load.cap),
        )
    ]


def ordnance_tags(load: Ordnance) -> list[Figure]:
    return [_figure(tag) for tag in (load.against.title(), *load.tags, *(f"Pierces {each}" for each in load.pierces))]
