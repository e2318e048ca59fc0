"""The advancements of those who fly for the thrill of it."""

from itertools import pairwise

from engine.rulesets.aces_energy.career import feats
from engine.rulesets.aces_energy.career.feats import Feat, over_a_career
from engine.rulesets.aces_energy.career.record import Record, most
from engine.rulesets.aces_energy.career.state import tallied
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.ladder import Tier


def _in_a_row(record: Record, first: Tier, *second: Tier) -> bool:
    return any(one.tier == first and two.tier in second for one, two in pairwise(record.checks()))


def _twice_running(record: Record, dice: int) -> bool:
    return any(map(all, pairwise(deed.total - deed.bonus == dice for deed in record.checks())))


def _failed_after_a_tactic(record: Record) -> bool:
    checks = record.checks()
    following = (next((d for d in checks if d.place > tactic.place), None) for tactic in record.used("TACTIC"))
    return any(deed and not deed.tier.succeeds for deed in following)


def _hit_by_the_biggest(record: Record) -> bool:
    return any(
        d.foe and all(d.foe.type.points >= each.type.points for each in d.sortie.enemies) for d in record.own("hit")
    )


def _first_into_trouble(record: Record) -> bool:
    openers = {
        deed.turn
        for deed in record.own("turn")
        if not any(d.round == deed.round and d.turn < deed.turn for d in record.every("turn"))
    }
    return any(deed.turn in openers and feats.faced_consequences(deed) for deed in record.checks())


def _ran_dry(record: Record) -> bool:
    return any(
        one.pilot(record.number).cap and not two.pilot(record.number).cap for one, two in pairwise(record.positions)
    )


def _emptied_twice(pool: str) -> Feat:
    return over_a_career(f"Run out of {pool} on two missions", f"{pool} emptied", 2)


ADVANCEMENTS = {
    "Acrobat": (
        Feat(
            "Pass a Manu Check at Low", lambda r: any(d.pilot.altitude == "Low" for d in r.reached(Tier.MIXED, "Manu"))
        ),
        Feat("Fail a G-Resist Check", lambda r: r.failed("G-Resist")),
        Feat(
            "Defeat Locked from two enemies in one turn",
            lambda r: most(turn for turn, _ in {(d.turn, d.text("source")) for d in r.own("defeat")}) >= 2,
        ),
        Feat("Destroy three enemies with Lion Tamer", lambda r: sum("Lion Tamer" in d.via for d in r.kills()) >= 3),
        Feat("Pass a G-Resist Check on your last point", lambda r: feats.passed_on_empty(r, 1, "G-Resist")),
        Feat("Roll Full or better to Break", lambda r: feats.full_on(r, "Break")),
        Feat(
            "Stall or Overstress in your own turn",
            lambda r: any(d.turn_of == d.who for d in r.own("stall", "overstress")),
        ),
    ),
    "Braggart": (
        Feat("Fail your next roll after a Tactic", _failed_after_a_tactic),
        Feat(
            "Use a Tactic and kill in one turn",
            lambda r: {d.turn for d in r.kills()} & {d.turn for d in r.used("TACTIC")},
        ),
        Feat(
            "Roll a Critical Failure while Locked",
            lambda r: any(d.tier == Tier.CRITICAL_FAILURE and d.pilot.locked for d in r.checks()),
        ),
        Feat("Be hit by the enemy with the most Points", _hit_by_the_biggest),
        Feat("Have the most kills, three at least", lambda r: r.top_gun and r.pilot.kills >= 3),
        Feat(
            "Have three TEAM maneuvers flown for you",
            lambda r: sum(d.text("ally") == r.pilot.name for ally in r.allies for d in ally.used("TEAM")) >= 3,
        ),
        over_a_career("Destroy ten enemies in your career", "kills", 10),
    ),
    "High-Roller": (
        Feat("Roll two Perfects running", lambda r: _in_a_row(r, Tier.PERFECT, Tier.PERFECT)),
        Feat("Roll a Perfect, then fail", lambda r: _in_a_row(r, Tier.PERFECT, Tier.FAILURE, Tier.CRITICAL_FAILURE)),
        Feat("Roll double 6 twice running", lambda r: _twice_running(r, 12)),
        Feat("Roll double 1 twice running", lambda r: _twice_running(r, 2)),
        Feat(
            "Roll three Perfects and fail three times",
            lambda r: min(len(r.reached(Tier.PERFECT)), len(r.failed())) >= 3,
        ),
        Feat("Reroll or change a tier three times", lambda r: len(r.own("reroll", "tier")) >= 3),
        over_a_career("Roll a total of 11 eleven times in your career", "elevens", 11),
    ),
    "OODA-Looper": (
        *map(_emptied_twice, ("Nerve", "G-Resist", "Reflex", "Temper")),
        Feat("Run out of all four pilot stats", lambda r: all(feats.emptied(r, pool) for pool in POOLS)),
        Feat("Fail two Checks on pilot stats", lambda r: len(r.failed(*POOLS)) >= 2),
        Feat("Roll a Perfect on a pilot stat", lambda r: r.reached(Tier.PERFECT, *POOLS)),
    ),
    "Redline Racer": (
        Feat("Use Full Throttle twice", lambda r: len(r.flew("Full Throttle")) >= 2),
        Feat("Overstress", lambda r: r.own("overstress")),
        Feat(
            "Reposition twice, or gain 100 Energy in your career",
            lambda r: len(r.flew("Reposition")) >= 2 or tallied(r.airman.tallies, "Energy") >= 100,
            "Energy",
            100,
        ),
        Feat("Act first in a round, and Face Consequences in that turn", _first_into_trouble),
        Feat("Spend your last Cap", _ran_dry),
        Feat("Fail your first Check of the mission", lambda r: any(not d.tier.succeeds for d in r.checks()[:1])),
        Feat(
            "Roll Full or better on Speed while Locked",
            lambda r: any(d.pilot.locked for d in r.reached(Tier.FULL, "Speed")),
        ),
    ),
}
