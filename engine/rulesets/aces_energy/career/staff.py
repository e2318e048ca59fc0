"""The defaults: who flies, and what they buy and fit. Bots take them, and so may a player who only wants to fly."""

from collections.abc import Iterator

from engine.rulesets.aces_energy.career import gear, licenses, stress, war
from engine.rulesets.aces_energy.career.favours import FAVOURS, SpendFavour
from engine.rulesets.aces_energy.career.shopping import BuyLicense, ChooseAircraft, FitModule
from engine.rulesets.aces_energy.career.sorties import APPROACH, DIVERSION
from engine.rulesets.aces_energy.career.state import Airman, Base, Career
from engine.rulesets.aces_energy.data import Aircraft
from engine.state import Action

SURPLUS, NORD, SUD, ARM = "General Resources Surplus", "Grunder Nord", "Grunder Sud", "Arm"
WISHES = (SURPLUS, 1), (NORD, 1), (SURPLUS, 2), (ARM, 1), (SURPLUS, 3), (NORD, 2), (SUD, 1), (SUD, 2)
_FOR_AIR = "Upgraded Avionics", "Armor Cladding", "Cushy Interior", "Reminders of Home", "AOA Package", "ECCM"
_FOR_SURFACE = "Shaped Charge", "Upgraded Ground Radar", "Tweaked Ground Radar"


def suggested_flight(career: Career) -> tuple[int, ...]:
    """The fittest, and among equals those who have flown least lately."""

    def weariness(airman: Airman) -> tuple[int, bool]:
        room = min(stress.room(airman))
        just_flew = bool(career.flown) and airman.id in career.flown[-1].flight
        return 3 * len(airman.injuries) + max(0, stress.COMFORTABLE - room) + (airman.coins < 2), just_flew

    return tuple(sorted(each.id for each in sorted(career.roster, key=weariness)[: war.FLIGHT]))


def prepare(table: Base) -> None:
    """Outfit the flight, and spend Favour where it tells."""
    career = table.position
    wanted = gear.sitrep_ahead(career).ordnance or "atgm"
    able = sorted(career.flight, key=lambda number: wanted not in licenses.licensed(career.units[number], "ordnance"))
    strikers = able[: len(able) // 2 * gear.surface_ahead(career)]
    for number in career.flight:
        if number in strikers and wanted in licenses.every("ordnance"):
            _save_for(table, career.units[number], *licenses.license_for("ordnance", wanted))
        outfit(table, career.units[number], striker=number in strikers)
    for use in DIVERSION, APPROACH:
        hard = war.difficulty(career) > 2 or table.position.favour > FAVOURS[DIVERSION].price
        if hard:
            _try(table, SpendFavour(use))


def outfit(table: Base, airman: Airman, *, striker: bool = False) -> None:
    for name, level in WISHES:
        if not _save_for(table, airman, name, level):
            break
    career, airman = table.position, table.now(airman)
    best = max(
        licenses.licensed(airman, "aircraft"),
        key=lambda key: _merit(career.stores.aircraft[key], striker) + 2 * (key in airman.mastered),
    )
    _try(table, ChooseAircraft(airman.id, best))
    for name in _modules(table.now(airman), striker):
        _try(table, FitModule(airman.id, name))


def _save_for(table: Base, airman: Airman, name: str, level: int) -> bool:
    """Buy towards it. Returns whether they have it."""
    while licenses.level(table.now(airman), name) < level:
        if not _try(table, BuyLicense(airman.id, name)):
            return False
    return True


def _merit(aircraft: Aircraft, striker: bool) -> float:
    aim, other = (aircraft.a2g, aircraft.a2a) if striker else (aircraft.a2a, aircraft.a2g)
    handling = aircraft.manu + aircraft.speed + aircraft.surv + aircraft.cap * 0.7
    return 3 * aim + other * striker + handling + 2 * (striker and aircraft.role == "Strike")


def _modules(airman: Airman, striker: bool) -> Iterator[str]:
    owned = licenses.licensed(airman, "module")
    return (name for name in (*_FOR_SURFACE * striker, *_FOR_AIR) if name in owned and name not in airman.modules)


def _try(table: Base, action: Action[Career]) -> bool:
    if action.refusal(table.position):
        return False
    action.perform(table)
    return True
