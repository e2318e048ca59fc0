"""AC-15: what is fitted to an aircraft."""

from msgspec.structs import replace

from engine.rulesets.aces_energy.abilities import Ability, Cost
from engine.rulesets.aces_energy.control import For
from engine.rulesets.aces_energy.effects import Gain, Special
from engine.rulesets.aces_energy.gunfire import Cancel
from engine.rulesets.aces_energy.moments import Trigger
from engine.rulesets.aces_energy.talents.common import after_using, between_sorties
from engine.rulesets.aces_energy.targets import AT_THE_START
from engine.rulesets.aces_energy.weapons import EVERY_ARMOUR

RULE, MODULE = "AC-15", "MODULE"


def _fitted(name: str, says: str = "", **changes: int) -> Ability:
    gains = tuple(Gain(what, amount) for what, amount in changes.items())
    more = f"{', '.join(map(str, gains))}; {says}" if says else ""
    return Ability(name, RULE, "auto", gains, tags=MODULE, on=AT_THE_START, says=more)


def _comfort(name: str, track: str) -> Ability:
    first = Trigger("spend", f"When a cost would mark {track} Stress", lambda _, __, due: due.what == track)
    return Ability(name, RULE, "auto", (Cancel("it marks none"),), tags=f"{MODULE} EXHAUST", on=first)


_SHAPE = Special(
    lambda use: use.table.change(use.pilot, ordnance=replace(use.pilot.ordnance, pierces=EVERY_ARMOUR)),
    "your ordnance pierces any armour",
)
_RELOADED = Trigger("turn", holds=lambda _, pilot, __: pilot.ordnance.pierces != EVERY_ARMOUR)

MODULES = (
    Ability(
        "Datalink",
        RULE,
        "auto",
        (For("that", (Gain("Lock On"),)),),
        tags=MODULE,
        on=after_using("Overwatch"),
        says="the ally you watch gains Lock On",
    ),
    Ability(
        "Targeting Director", RULE, "free", (Gain("Lock On"),), Cost(pool="Temper"), MODULE, after_using("Overwatch")
    ),
    Ability(
        "Shaped Charge",
        RULE,
        "auto",
        (_SHAPE,),
        tags=MODULE,
        on=AT_THE_START,
        sequel=Ability("Shaped Charge reload", RULE, "auto", (_SHAPE,), tags="QUIET", on=_RELOADED),
    ),
    _fitted("Upgraded Avionics", A2A=1),
    _fitted("Tweaked Ground Radar", A2G=1, Cap=-1),
    _fitted("Upgraded Ground Radar", A2G=1),
    _comfort("Cushy Interior", "Physical"),
    _comfort("Reminders of Home", "Mental"),
    _fitted("AOA Package", "the aircraft can fly AOA maneuvers", Manu=1, Cap=-1),
    _fitted("Improved Fuel", Speed=1, Cap=-1),
    _fitted("Armor Cladding", Surv=2, Cap=-2),
    between_sorties("Dedicated EWO", RULE, "the aircraft's role becomes EWO, so it can Jam", MODULE),
    Ability(
        "ECCM",
        RULE,
        "auto",
        (Gain("Jamming less", says="your attacks count Jamming 1 lower"),),
        tags=MODULE,
        on=AT_THE_START,
    ),
)
