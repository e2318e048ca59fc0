"""AC-15: what a pilot flies and carries, and what the next license level costs."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.rolls import Modifier, counted, total
from engine.rulesets.aces_energy.career import licenses, war
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.rulesets.aces_energy.data import Aircraft, Sitrep

MOST = 50  # that a file may give for Cap, Surv or a sitrep's figures
LOADS = "mlaa", "hpaa", "qaam", "laam", "atgm", "lgb", "ugb", "arm"  # the most useful first


def price_parts(career: Career, level: int) -> tuple[Modifier, ...]:
    dearer = sum(twist.license_price for twist in war.twists(career))
    return counted((f"Level {level}", licenses.PRICES[level - 1], "AC-15"), ("The war", dearer, "AC-289"))


def price(career: Career, level: int) -> int:
    return max(0, total(price_parts(career, level)))


def aircraft_of(career: Career, airman: Airman) -> Aircraft:
    """With the changes that are made to it before take-off."""
    aircraft = career.stores.aircraft[airman.aircraft]
    if "Dedicated EWO" in airman.modules:
        aircraft = replace(aircraft, role="EWO")
    if "AOA Package" in airman.modules and "AOA" not in aircraft.tags:
        aircraft = replace(aircraft, tags=(*aircraft.tags, "AOA"))
    if career.options.big_planes:
        aircraft = replace(aircraft, cap=min(MOST, 2 * aircraft.cap), surv=min(MOST, 2 * aircraft.surv))
    return aircraft


def sitrep_ahead(career: Career) -> Sitrep:
    return career.stores.sitreps[war.mission_ahead(career).sitrep]


def surface_ahead(career: Career) -> bool:
    sitrep = sitrep_ahead(career)
    return any(career.stores.enemies[key].domain != "air" for key in (*sitrep.per_pair, *sitrep.extra))


def strikers(career: Career) -> list[int]:
    """AE-114: against surface enemies, the half of the flight that is best suited to it."""

    def unsuited(number: int) -> tuple[bool, int]:
        airman, wanted = career.units[number], sitrep_ahead(career).ordnance
        aircraft = career.stores.aircraft[airman.aircraft]
        return bool(wanted) and wanted not in licenses.licensed(airman, "ordnance"), aircraft.a2a - aircraft.a2g

    return sorted(career.flight, key=unsuited)[: len(career.flight) // 2 * surface_ahead(career)]


def load_of(career: Career, airman: Airman) -> str:
    """The ordnance that they chose, or else what best suits the mission ahead."""
    if airman.ordnance:
        return airman.ordnance
    if airman.id not in strikers(career):
        return best_ordnance(career, airman, "air")
    return best_ordnance(career, airman, "surface", sitrep_ahead(career).ordnance)


def best_ordnance(career: Career, airman: Airman, against: str, wanted: str = "") -> str:
    owned = licenses.licensed(airman, "ordnance")
    return next(key for key in (wanted, *LOADS) if key in owned and career.stores.ordnance[key].against == against)


def shared_ordnance(flight: Sequence[Airman]) -> list[str]:
    """What may be loaded at a Resupply: all that any of the flight is licensed for."""
    return list(dict.fromkeys(key for airman in flight for key in licenses.licensed(airman, "ordnance")))


def within_license(career: Career, airman: Airman) -> Airman:
    """Without the gear that they may no longer use, or have no slot for."""
    aircraft = airman.aircraft
    if aircraft not in licenses.licensed(airman, "aircraft"):
        name, _ = licenses.license_for("aircraft", aircraft)
        owned = [each for each in licenses.LICENSES[name] if each.level <= licenses.level(airman, name)]
        aircraft = [each.key for each in owned if each.kind == "aircraft"][-1]
    modules = [name for name in airman.modules if name in licenses.licensed(airman, "module")]
    return replace(
        airman,
        aircraft=aircraft,
        ordnance=airman.ordnance if airman.ordnance in licenses.licensed(airman, "ordnance") else "",
        modules=tuple(modules[: career.stores.aircraft[aircraft].module_slots]),
    )
