"""AE-97 and AE-98: the enemy's force, and units that join it."""

from itertools import count, cycle, islice

from msgspec.structs import replace

from engine.entries import slug
from engine.rulesets.aces_energy.state import Awacs, Enemy, Sortie

POINTS_PER_PILOT = 4
RESERVE_PER_PILOT = 2
STAND_INS = "old-fighter", "fighter", "rival", "ace", "transport"  # the types that the rules themselves call for


def mustered(sortie: Sortie) -> Sortie:
    """With the force and the Reserve that its sitrep, flight and difficulty call for."""
    sitrep, size, difficulty = sortie.sitrep, sortie.size, sortie.difficulty
    points = {slug(kind.name): kind.points for kind in sortie.enemy_types}
    units = list(sitrep.per_pair) * (size // 2)
    fighters = ["fighter"] * (
        (POINTS_PER_PILOT * size - sum(points[unit] for unit in units)) // max(1, points["fighter"])
    )
    aged = len(fighters) // 2 * (difficulty == 1)
    stars = [*["rival"] * (difficulty == 3), *["ace"] * (difficulty == 4), *["rival"] * (difficulty > 2 and size == 6)]
    screen = [*[*stars, *fighters][: len(fighters) - aged], *["old-fighter"] * (2 * aged)]
    sortie = replace(sortie, units=(*sortie.pilots, Awacs(id=size, name=_free_name(sortie, "AWACS"), side="red")))
    for unit in screen:
        sortie = joined(sortie, unit)
    for unit in (*sorted(units, key=sitrep.per_pair.index), *sitrep.extra):
        sortie = joined(sortie, unit, zone=sitrep.zones - 1)
    strength = sum(enemy.type.points for enemy in sortie.roster)
    for unit in islice(cycle(sitrep.reserve), RESERVE_PER_PILOT * min(size, 4)):
        sortie = joined(sortie, unit, status="reserve")
    return replace(sortie, full_strength=strength)


def joined(sortie: Sortie, unit: str, **standing: object) -> Sortie:
    kind = next(kind for kind in sortie.enemy_types if slug(kind.name) == unit)
    hp = max(1, kind.hp + kind.hp_per_pilot * sortie.size)
    taken = {each.name for each in sortie.units}
    lone = kind.hp_per_pilot or unit in ("rival", "ace", "transport")  # so the first needs no number
    names = (kind.name if lone and number == 1 else f"{kind.name} {number}" for number in count(1))
    name = next(name for name in names if name not in taken)
    enemy = Enemy(id=len(sortie.units), name=name, side="red", type=kind, hp=hp, full_hp=hp)
    return replace(sortie, units=(*sortie.units, replace(enemy, **standing)))


def _free_name(sortie: Sortie, name: str) -> str:
    return _free_name(sortie, f"The {name}") if any(pilot.name == name for pilot in sortie.pilots) else name
