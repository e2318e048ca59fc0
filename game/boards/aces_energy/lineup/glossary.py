"""What each figure and tag on the picker's cards means."""

from collections.abc import Iterable

from engine.rolls import Figure
from engine.rulesets.aces_energy.data import POOLS, Aircraft, Ordnance, Profile
from engine.words import plain

_POOL = "A Check on it adds what is left of it, then uses up a point."
_MENTAL = f"{_POOL} Temper and Nerve together are your room for Mental Stress."
_PHYSICAL = f"{_POOL} Reflex and G-Resist together are your room for Physical Stress."
MEANINGS = {
    "Temper": ("AE-3", f"Pays for Maneuver Into Position. {_MENTAL}"),
    "Nerve": ("AE-3", f"Pays for Overwatch. {_MENTAL}"),
    "Reflex": ("AE-3", f"Pays for Bait. {_PHYSICAL}"),
    "G-Resist": ("AE-3", f"Pays for a High-G Turn. {_PHYSICAL}"),
    "A2A": ("AE-28", "Air-to-air: added to attacks on aircraft."),
    "A2G": ("AE-28", "Air-to-ground: added to attacks on ground and naval units."),
    "Manu": ("AE-9", "Maneuverability: lowers the Floor at which you Stall, and raises your Ceiling."),
    "Speed": ("AE-9", "Adds to your starting Energy and to your Ceiling."),
    "Surv": ("AE-13", "Survivability: the damage that you can take. A hit at 0 is Critical."),
    "Cap": ("AE-4", "Capacity: fuel and stores. It buys a third die, ordnance and flares."),
    "Multirole": ("AE-63", "May Jettison the Excess once a mission, to go back to its starting Energy."),
    "Interceptor": ("AE-64", "May fly Alley Fighter once a mission, for a Snapshot with every 4 Energy paid."),
    "Strike": ("AE-65", "May fly Interdiction, for a Snapshot that is Perfect without a roll."),
    "EWO": ("AE-67", "Electronic warfare: may fly Ally Jam and Enemy Jam."),
    "AOA": ("AE-31", "High angle of attack: may fly the Cobra and other AOA maneuvers."),
    "Gunless": ("AE-112", "Every attack must use ordnance or the Capacity die."),
    "Subsonic": ("AE-112", "Disadvantage on Speed Checks."),
    "Sweep": ("AE-112", "With your Positioning, you may move 1 point between Manu and Speed."),
    "Energy": ("AE-30", "Paid on top of the attack's own cost."),
    "Cap cost": ("AE-30", "Capacity spent on each use. It buys no third die."),
    "Damage": ("AE-29", "Dealt in place of the gun's 2, before armour."),
    "Air": ("AE-30", "Only for attacks on aircraft."),
    "Surface": ("AE-30", "Only for attacks on ground and naval units."),
    "Agile": ("AE-113", "Ignores Evasion."),
    "Anti-radiation": ("AE-113", "Advantage against a unit with Radar, and Disadvantage against any other."),
    "Burst": ("AE-113", "Splashes its extra targets, deals 1 more to Soft ones, and ignores Jamming."),
    "Dangerous": ("AE-113", "A failed roll gives the AWACS 1 more Escalation."),
    "Long-range": ("AE-113", "Reaches the next zone, risks no Bane, and Mitigates 2."),
    "Multilock": ("AE-113", "One roll damages every target, but a Perfect does not double."),
    "Pierces Light": ("AE-29", "Light armour takes nothing off its damage."),
    "Pierces Strong": ("AE-29", "It hurts a target with Strong armour, which nothing else does."),
}


def _figure(name: str, value: str = "") -> Figure:
    rule, note = MEANINGS[name]
    return Figure(name, value, rule, note=note)


def _figures(names: Iterable[str], values: Iterable[int]) -> list[Figure]:
    return [_figure(name, plain(value)) for name, value in zip(names, values, strict=True)]


def pilot_figures(profile: Profile) -> list[Figure]:
    return _figures(POOLS, profile.stats)


def aircraft_figures(craft: Aircraft) -> list[Figure]:
    values = craft.a2a, craft.a2g, craft.manu, craft.speed, craft.surv, craft.cap
    return _figures(("A2A", "A2G", "Manu", "Speed", "Surv", "Cap"), values)


def aircraft_tags(craft: Aircraft) -> list[Figure]:
    """Common is left out: it does nothing in a sortie."""
    return [_figure(tag) for tag in dict.fromkeys((craft.role, *craft.tags)) if tag != "Common"]


def ordnance_figures(load: Ordnance) -> list[Figure]:
    return _figures(("Damage", "Energy", "Cap cost"), (load.damage, load.energy, load.cap))


def ordnance_tags(load: Ordnance) -> list[Figure]:
    return [_figure(tag) for tag in (load.against.title(), *load.tags, *(f"Pierces {each}" for each in load.pierces))]
