"""The figures that follow from a pilot's state, each with its working."""

from functools import lru_cache

from engine.rolls import Modifier, counted, total
from engine.rulesets.aces_energy.data import POOLS, TRACKS
from engine.rulesets.aces_energy.past import APPROACH, REPLACED, Past
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie

HIGHEST_STAT = 5
HIGHER_LIMIT = "Higher limit"  # held, and tied to a plane stat that may go so far past the highest
MOST_JAMMING = 2


def stat_parts(pilot: Pilot, name: str) -> tuple[Modifier, ...]:
    """What a Check on a pool or a plane stat adds."""
    if name in POOLS:
        return (Modifier(name, pilot.pool(name), "AE-3"),)
    if pilot.critical:
        return (Modifier(f"{name}, Critical", -1, "AE-20"),)
    parts = [Modifier(name, getattr(pilot.aircraft, name.lower()), "AE-112")]
    for held in pilot.held:
        if held.what == name:
            parts.append(Modifier(held.source, held.amount, held.rule))
        elif name == "Speed" and held.what in ("Dive", "Slow"):
            parts.append(Modifier(held.what, -held.amount, held.rule))
    if len(parts) > 1:
        highest = HIGHEST_STAT + pilot.has(HIGHER_LIMIT, name)
        parts += counted((f"{name} stops at {highest}", min(0, highest - total(tuple(parts))), "AE-3"))
    return tuple(parts)


@lru_cache(maxsize=256)
def stat(pilot: Pilot, name: str) -> int:
    return total(stat_parts(pilot, name))


def floor(pilot: Pilot) -> int:
    """AE-9."""
    return 5 - stat(pilot, "Manu")


def ceiling(pilot: Pilot) -> int:
    return 10 + stat(pilot, "Speed") + stat(pilot, "Manu")


def starting_energy(sortie: Sortie, pilot: Pilot) -> int:
    return 5 + stat(pilot, "Speed") + sortie.sitrep.approach + pilot.has("Starting Energy")


def safe_gain(pilot: Pilot) -> int:
    """The most Energy that brings no Overstress."""
    return max(0, ceiling(pilot) - 1 - pilot.energy)


def full_cap(pilot: Pilot) -> int:
    return pilot.aircraft.cap + pilot.has("Cap")


def full_surv(pilot: Pilot) -> int:
    return pilot.aircraft.surv + pilot.has("Surv")


def track_of(pool: str) -> str:
    return TRACKS[POOLS.index(pool) // 2]


def sizing(stats: tuple[int, ...], past: Past) -> tuple[int, ...]:
    """The stats as they size the Stress tracks. AC-217 puts one in the place of another, while it is the higher."""
    if not (past.choices and (replaced := past.chosen(REPLACED))):
        return stats
    approach = stats[POOLS.index(past.favoured(APPROACH, stats))]
    return tuple([max(own, approach) if pool == replaced else own for pool, own in zip(POOLS, stats, strict=True)])


def track_stats(pilot: Pilot, track: str) -> tuple[int, ...]:
    first = 2 * TRACKS.index(track)
    return sizing(pilot.stats, pilot.past)[first : first + 2]


def stress_room(pilot: Pilot, track: str) -> int:
    """AE-18: how much can be marked before a Break."""
    return sum(track_stats(pilot, track)) - pilot.stress[TRACKS.index(track)]


def jamming(sortie: Sortie, zone: int, target: Enemy | None = None) -> int:
    """AE-89. Jammers do not shield one another."""
    shielded = not (target and "Jammer" in target.type.traits)
    jammers = [each for each in sortie.enemies_in(zone) if "Jammer" in each.type.traits and each.blinded_by is None]
    return min(MOST_JAMMING, len(jammers) * shielded + sortie.awacs.interference)
