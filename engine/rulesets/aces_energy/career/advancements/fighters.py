"""The advancements of those who live by the gun."""

from itertools import pairwise

from engine.rulesets.aces_energy.career import feats
from engine.rulesets.aces_energy.career.feats import ELITE, LURES, Feat, over_a_career
from engine.rulesets.aces_energy.career.record import Deed, Record, most
from engine.rulesets.aces_energy.career.state import tallied
from engine.rulesets.aces_energy.figures import full_surv, stat


def _failed_with_the_weaker_stat(record: Record) -> bool:
    return any(
        stat(deed.pilot, deed.text("stat")) <= min(stat(deed.pilot, "A2A"), stat(deed.pilot, "A2G"))
        for deed in record.failed("A2A", "A2G")
    )


def _overkill(record: Record) -> bool:
    sure = any(deed.bonus >= 7 for deed in record.own("attack"))
    return sure or any(deed.foe and deed.number("amount") >= deed.foe.hp + 2 for deed in record.blows())


def _most_battered(record: Record) -> bool:
    lost = [full_surv(each) - each.surv for each in record.end.pilots]
    return record.pilot.flying and lost[record.number] >= max(1, *lost)


def _kept_a_ward(record: Record) -> bool:
    unharmed = record.won and not record.end.ward_damage
    return bool(record.end.sitrep.ward) and (unharmed or tallied(record.airman.tallies, "Ward missions") >= 2)


def _waited_then_killed(record: Record) -> bool:
    attacked, killed = ({deed.turn for deed in deeds} for deeds in (record.own("attack"), record.kills()))
    return any(first.turn not in attacked and second.turn in killed for first, second in pairwise(record.own("turn")))


def _ambushed_a_prize(record: Record) -> bool:
    sprung = {deed.turn for deed in record.used("TACTIC")}
    return any("Snapshot" in deed.via or deed.turn in sprung for deed in record.kills("Key", *ELITE))


def _lurked_low(record: Record) -> bool:
    """Each turn is seen as the next one, anybody's, begins."""
    ends = {deed.turn - 1: deed.sortie.pilot(record.number) for deed in record.every("turn", "awacs", "interrupt")}
    hit = {deed.turn for deed in record.own("hit")}
    low = [
        each.turn in ends and ends[each.turn].altitude == "Low" and each.turn not in hit for each in record.own("turn")
    ]
    return any(map(all, pairwise(low)))


def _picked_on_the_helpless(attack: Deed) -> bool:
    foe = attack.foe
    return bool(foe and (foe.hidden or not foe.armed) and attack.pilot.locked > attack.pilot.stacks_from(foe.id))


def _called_out(record: Record) -> bool:
    lures = [deed for deed in record.flew(*LURES) if deed.foe]
    return any(deed.against(*ELITE) for deed in lures) or most(deed.text("target") for deed in lures) >= 2


ADVANCEMENTS = {
    "Multitooler": (
        Feat("Destroy an aircraft and a surface unit", lambda r: r.kills("air") and r.kills("surface")),
        Feat("Fire ordnance three times", lambda r: sum(d.number("ordnance") for d in r.own("maneuver")) >= 3),
        Feat("Fly a TEAM maneuver for every ally", feats.helped_everyone),
        Feat("Win after leading a downtime activity", lambda r: r.won and r.career.round in r.airman.hosted),
        Feat(
            "Damage an aircraft and a surface unit in one turn",
            lambda r: {d.turn for d in r.blows("air")} & {d.turn for d in r.blows("surface")},
        ),
        Feat("Fail an attack with your lower attack stat", _failed_with_the_weaker_stat),
        Feat("Use Jettison the Excess", lambda r: r.flew("Jettison the Excess")),
    ),
    "Knife Fighter": (
        Feat("Destroy two aircraft in one round", lambda r: most(d.round for d in r.kills("air")) >= 2),
        over_a_career("Destroy five aircraft in your career", "air kills", 5),
        over_a_career("Help to destroy five Rivals or Aces in your career", "Rivals and Aces", 5),
        Feat("Attack at +7, or deal 2 more damage than a kill needs", _overkill),
        Feat("Destroy an aircraft while Critical", lambda r: any(d.pilot.critical for d in r.kills("air"))),
        Feat("Fail an attack on a Hidden enemy", lambda r: any(d.foe and d.foe.hidden for d in r.failed())),
        Feat(
            "Suffer the Bane on an attack that hits",
            lambda r: any(d.roll and d.roll.tier.succeeds for d in r.own("bane")),
        ),
    ),
    "Hammer-Dropper": (
        Feat("Take three hits without going Critical", lambda r: len(r.own("hit")) >= 3 and not r.own("critical")),
        Feat("Destroy a Raider", lambda r: r.kills("Raider")),
        Feat("Attack while Critical", lambda r: any(d.pilot.critical for d in r.own("attack"))),
        Feat("Win with the Ward unharmed, or fly your second mission with a Ward", _kept_a_ward),
        Feat("Finish still flying, with the most Surv lost", _most_battered),
        Feat(
            "Damage a surface unit while you hold 3 Locked",
            lambda r: any(d.pilot.locked >= 3 for d in r.blows("surface")),
        ),
        Feat("Defeat Locked from a surface unit", lambda r: any(d.against("surface") for d in r.own("defeat"))),
    ),
    "Ambush Predator": (
        Feat("Hold your fire for a turn, then kill in the next", _waited_then_killed),
        Feat("Destroy an enemy that has an ally Locked", lambda r: any(d.frees for d in r.kills())),
        Feat("Destroy a Key unit, Rival or Ace with a Snapshot, or in a turn with a Tactic", _ambushed_a_prize),
        Feat("End two turns running at Low, unhit", _lurked_low),
        Feat("Destroy an enemy from Overwatch", feats.killed_from_overwatch),
        Feat("Win after the Lead was −2 or worse", lambda r: r.won and min(each.lead for each in r.positions) <= -2),
        Feat("Win a mission on which Favour was spent", lambda r: r.won and r.career.favours),
    ),
    "Duelist": (
        Feat(
            "Attack a Hidden or unarmed enemy while another has you Locked",
            lambda r: any(map(_picked_on_the_helpless, r.own("attack"))),
        ),
        Feat("Bait or Draw Fire from a Rival or Ace, or twice from one enemy", _called_out),
        Feat("Finish with no Surv", feats.ended_with_no_surv),
        Feat("Be Locked twice by one enemy", lambda r: most(d.text("source") for d in r.own("locked") if d.foe) >= 2),
        Feat("Win with the most kills", feats.won_as_top_gun),
        Feat("Destroy an enemy with a Joust", lambda r: any(d.via == "Joust" for d in r.kills())),
        Feat(
            "Attack a Key unit while Locked",
            lambda r: any(d.pilot.locked and d.against("Key") for d in r.own("attack")),
        ),
    ),
}
