"""AC-15: the eight licenses, and the gear that each level opens."""

from typing import Literal, NamedTuple

from engine.rulesets.aces_energy.career.state import Airman, tallied

PRICES = 20, 50, 80  # of levels 1, 2 and 3
Kind = Literal["aircraft", "ordnance", "module"]


class Gear(NamedTuple):
    level: int
    kind: Kind
    key: str  # an aircraft's file, an ordnance's row or a module's name


LICENSES: dict[str, tuple[Gear, ...]] = {
    "MacMillan Modern Warfare": (
        Gear(0, "aircraft", "f-4e"),
        Gear(0, "ordnance", "laam"),
        Gear(1, "module", "Datalink"),
        Gear(2, "module", "Targeting Director"),
        Gear(3, "aircraft", "f-15e"),
    ),
    "MacMillan Advanced Warfare": (
        Gear(0, "aircraft", "j35j"),
        Gear(1, "ordnance", "lgb"),
        Gear(2, "module", "Shaped Charge"),
        Gear(3, "aircraft", "mig-31"),
    ),
    "General Resources Surplus": (
        Gear(0, "aircraft", "f-5e"),
        Gear(1, "aircraft", "f-15a"),
        Gear(1, "ordnance", "hpaa"),
        Gear(2, "ordnance", "mlaa"),
        Gear(2, "module", "Upgraded Avionics"),
        Gear(3, "aircraft", "j-10a"),
    ),
    "General Resources Trading": (
        Gear(0, "aircraft", "mig-27"),
        Gear(0, "ordnance", "ugb"),
        Gear(1, "module", "Tweaked Ground Radar"),
        Gear(2, "module", "Upgraded Ground Radar"),
        Gear(3, "aircraft", "f-16xl"),
    ),
    "Grunder Sud": (
        Gear(0, "aircraft", "a-4e"),
        Gear(1, "aircraft", "mig-29"),
        Gear(2, "module", "Cushy Interior"),
        Gear(2, "module", "Reminders of Home"),
        Gear(3, "aircraft", "j39e"),
    ),
    "Grunder Nord": (
        Gear(0, "aircraft", "mig-21"),
        Gear(0, "ordnance", "qaam"),
        Gear(1, "aircraft", "mirage-2000"),
        Gear(1, "ordnance", "atgm"),
        Gear(2, "module", "AOA Package"),
        Gear(2, "module", "Improved Fuel"),
        Gear(3, "aircraft", "rafale"),
    ),
    "Arm": (
        Gear(0, "aircraft", "tornado"),
        Gear(1, "ordnance", "arm"),
        Gear(1, "module", "Armor Cladding"),
        Gear(2, "module", "Dedicated EWO"),
        Gear(3, "aircraft", "fa-18e"),
    ),
    "Hammer": (
        Gear(0, "aircraft", "a-10a"),
        Gear(1, "aircraft", "f-16a"),
        Gear(2, "module", "ECCM"),
        Gear(3, "aircraft", "tejas"),
    ),
}


def level(airman: Airman, license_name: str) -> int:
    return tallied(airman.licenses, license_name)


def every(kind: Kind) -> list[str]:
    return [gear.key for listed in LICENSES.values() for gear in listed if gear.kind == kind]


def licensed(airman: Airman, kind: Kind) -> list[str]:
    """The keys of what they may use."""
    return [
        gear.key
        for name, listed in LICENSES.items()
        for gear in listed
        if gear.kind == kind and gear.level <= level(airman, name)
    ]


def license_for(kind: Kind, key: str) -> tuple[str, int]:
    """The license that opens it, and at which level."""
    return next((name, gear.level) for name, listed in LICENSES.items() for gear in listed if gear[1:] == (kind, key))
