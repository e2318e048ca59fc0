"""AC-5: what a Genesis Deployment asks for each base perk, by the perk's rule."""

from engine.rulesets.aces_energy.career import feats
from engine.rulesets.aces_energy.career.feats import LURES, Feat
from engine.rulesets.aces_energy.career.record import Record
from engine.rulesets.aces_energy.critical import COINS
from engine.rulesets.aces_energy.data import POOLS


def _mitigate_went_unused(record: Record) -> bool:
    return sum(deed.text("what") == "Mitigate" for deed in record.own("gain")) > len(record.own("mitigate"))


def _resupplied(record: Record) -> bool:
    return any(deed.text("status") == "resupplying" for deed in record.own("leave"))


UNLOCKS = {
    "AC-188": Feat("Fail a Manu Check", lambda r: r.failed("Manu")),
    "AC-189": Feat("Fail a Speed Check", lambda r: r.failed("Speed")),
    "AC-190": Feat("Take a hit at Low", lambda r: any(d.pilot.altitude == "Low" for d in r.own("hit"))),
    "AC-191": Feat("Fail a Search", lambda r: any(d.name == "Search" for d in r.failed())),
    "AC-192": Feat("Be hit by a surface unit", lambda r: any(d.against("surface") for d in r.own("hit"))),
    "AC-193": Feat("Fail a roll under Jamming", feats.failed_under_jamming),
    "AC-194": Feat(
        "Be Locked by two enemies", lambda r: len({d.text("source") for d in r.own("locked") if d.foe}) >= 2
    ),
    "AC-195": Feat("Roll Full or better to Chase", lambda r: feats.full_on(r, "Chase")),
    "AC-196": Feat("Roll Full or better to Break", lambda r: feats.full_on(r, "Break")),
    "AC-197": Feat(
        "Be there when an Order comes", lambda r: any(d.name == "an Order" for d in feats.incidents_seen(r))
    ),
    "AC-198": Feat("Win with the most kills", feats.won_as_top_gun),
    "AC-199": Feat("Draw Fire twice", lambda r: len(r.flew("Draw Fire")) >= 2),
    "AC-200": Feat("Fly a TEAM maneuver for every ally", feats.helped_everyone),
    "AC-201": Feat("Withdraw, or lose a mission", lambda r: r.pilot.status == "withdrawn" or not r.won),
    "AC-202": Feat("Fail two G-Resist or Manu Checks", lambda r: len(r.failed("G-Resist", "Manu")) >= 2),
    "AC-203": Feat(
        "Be hit after you Bait or Draw Fire",
        lambda r: any(d.place < hit.place for d in r.flew(*LURES) for hit in r.own("hit")),
    ),
    "AC-204": Feat(
        "Fly no TEAM maneuver, though an ally is hit",
        lambda r: not r.used("TEAM") and any(ally.own("hit") for ally in r.allies),
    ),
    "AC-205": Feat("Risk the Odds and live", lambda r: any(d.number("heads") for d in r.own("flip"))),
    "AC-206": Feat("Have two Burnt Coins", lambda r: r.pilot.coins + r.pilot.spent_coins <= COINS - 2),
    "AC-207": Feat("Finish with no Surv", feats.ended_with_no_surv),
    "AC-208": Feat("Resupply", _resupplied),
    "AC-209": Feat("Fail a Check on a pilot stat", lambda r: r.failed(*POOLS)),
    "AC-210": Feat("Roll double 6", feats.rolled_double_six),
    "AC-211": Feat("Roll a total of 13", lambda r: any(d.total == 13 for d in r.checks())),
    "AC-212": Feat("Roll a total of 11 three times", lambda r: sum(d.total == 11 for d in r.checks()) >= 3),
    "AC-213": Feat("Let Mitigate go unused", _mitigate_went_unused),
    "AC-214": Feat(
        "Flip tails as you Risk the Odds", lambda r: any(d.number("heads") < d.number("flips") for d in r.own("flip"))
    ),
    "AC-215": Feat("Pass a Check on a pilot stat that has run out", lambda r: feats.passed_on_empty(r, 0, *POOLS)),
    "AC-216": Feat("Destroy an enemy from Overwatch", feats.killed_from_overwatch),
}
