"""AC-5: whether a sortie met a base perk's Unlock, which the perk's own record words."""

from collections.abc import Callable

from engine.rulesets.aces_energy.career import feats
from engine.rulesets.aces_energy.career.feats import LURES, Feat
from engine.rulesets.aces_energy.career.record import Record
from engine.rulesets.aces_energy.critical import COINS
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.talents.perks import PERKS


def _mitigate_went_unused(record: Record) -> bool:
    return sum(deed.text("what") == "Mitigate" for deed in record.own("gain")) > len(record.own("mitigate"))


def _resupplied(record: Record) -> bool:
    return any(deed.text("status") == "resupplying" for deed in record.own("leave"))


_MET: dict[str, Callable[[Record], object]] = {
    "AC-188": lambda r: r.failed("Manu"),
    "AC-189": lambda r: r.failed("Speed"),
    "AC-190": lambda r: any(d.pilot.altitude == "Low" for d in r.own("hit")),
    "AC-191": lambda r: any(d.name == "Search" for d in r.failed()),
    "AC-192": lambda r: any(d.against("surface") for d in r.own("hit")),
    "AC-193": feats.failed_under_jamming,
    "AC-194": lambda r: len({d.text("source") for d in r.own("locked") if d.foe}) >= 2,
    "AC-195": lambda r: feats.full_on(r, "Chase"),
    "AC-196": lambda r: feats.full_on(r, "Break"),
    "AC-197": lambda r: any(d.name == "an Order" for d in feats.incidents_seen(r)),
    "AC-198": feats.won_as_top_gun,
    "AC-199": lambda r: len(r.flew("Draw Fire")) >= 2,
    "AC-200": feats.helped_everyone,
    "AC-201": lambda r: r.pilot.status == "withdrawn" or not r.won,
    "AC-202": lambda r: len(r.failed("G-Resist", "Manu")) >= 2,
    "AC-203": lambda r: any(d.place < hit.place for d in r.flew(*LURES) for hit in r.own("hit")),
    "AC-204": lambda r: not r.used("TEAM") and any(ally.own("hit") for ally in r.allies),
    "AC-205": lambda r: any(d.number("heads") for d in r.own("flip")),
    "AC-206": lambda r: r.pilot.coins + r.pilot.spent_coins <= COINS - 2,
    "AC-207": feats.ended_with_no_surv,
    "AC-208": _resupplied,
    "AC-209": lambda r: r.failed(*POOLS),
    "AC-210": feats.rolled_double_six,
    "AC-211": lambda r: any(d.total == 13 for d in r.checks()),
    "AC-212": lambda r: sum(d.total == 11 for d in r.checks()) >= 3,
    "AC-213": _mitigate_went_unused,
    "AC-214": lambda r: any(d.number("heads") < d.number("flips") for d in r.own("flip")),
    "AC-215": lambda r: feats.passed_on_empty(r, 0, *POOLS),
    "AC-216": feats.killed_from_overwatch,
}
UNLOCKS = {perk.rule: Feat(perk.unlock.removesuffix("."), _MET[perk.rule]) for perk in PERKS if perk.unlock}
