"""The advancements of those who fly for the others."""

from itertools import pairwise

from engine.rulesets.aces_energy.career import feats
from engine.rulesets.aces_energy.career.feats import ELITE, JAMS, Feat, over_a_career
from engine.rulesets.aces_energy.career.record import ROLLS, Deed, Record, most
from engine.rulesets.aces_energy.career.state import tallied
from engine.rulesets.aces_energy.control import KIN
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.ladder import Tier


def _jammed_three_turns_running(record: Record) -> bool:
    rounds = {deed.round for deed in record.flew(*JAMS)}
    return any({first + 1, first + 2} <= rounds for first in rounds)


def _at_full_charge(deed: Deed) -> bool:
    return bool(deed.foe and deed.foe.charge >= max(1, deed.foe.type.charge))


def _helped_by(record: Record, thing: str) -> list[Deed]:
    """The Checks on which an ally spent what this pilot gave them."""
    checks = [deed for deed in record.every(*ROLLS) if deed.modified_by(thing)]
    spent = (
        next((d for d in checks if d.who == gift.who and d.place > gift.place), None) for gift in record.gifts(thing)
    )
    return [deed for deed in spent if deed]


def _killed_with_your_lock_on(record: Record) -> bool:
    return any(deed.roll in _helped_by(record, "Lock On") for deed in record.every("destroyed"))


def _kin(record: Record) -> list[Record]:
    """Their wingman, unless they named others."""
    named = {each.only for each in record.pilot.held if each.what == KIN}
    return [
        ally for ally in record.allies if (ally.pilot.name in named if named else ally.pilot.team == record.pilot.team)
    ]


def _saved_kin(record: Record) -> bool:
    return any(not deed.sortie.pilot(kin.number).surv for kin in _kin(record) for deed in feats.rescues(record, kin))


def _shaken(record: Record) -> bool:
    return any(fall.place < d.place for kin in _kin(record) for fall in kin.own("critical") for d in record.failed())


def _shared_a_target(record: Record) -> bool:
    struck = {(deed.round, deed.text("unit")) for deed in record.blows()}
    return any((deed.round, deed.text("unit")) in struck for kin in _kin(record) for deed in kin.blows())


def _comforted_kin(record: Record) -> bool:
    healed = {deed.who for deed in record.gifts(*POOLS)}
    return any(
        kin.pilot.name in healed
        or any(
            d.text("ally") == kin.pilot.name and d.place > hit.place
            for d in record.used("TEAM")
            for hit in kin.own("hit")
        )
        for kin in _kin(record)
    )


def _let_kin_down(record: Record) -> bool:
    hits = [hit for kin in _kin(record) for hit in kin.own("hit")]
    return any(d.text("target") == hit.text("source") and d.place < hit.place for d in record.failed() for hit in hits)


def _never_found_it(record: Record) -> bool:
    tries = [deed for deed in record.checks() if deed.name in ("Search", "Task")]
    return bool(tries) and not any(deed.tier.succeeds for deed in tries)


def _pinned_it_twice(record: Record) -> bool:
    heads = [deed.faces == [2] for deed in record.own("chance") if deed.name == "Pushpin Idealism"]
    return any(map(all, pairwise(heads)))


def _escalated(record: Record) -> int:
    """The most in one of their turns."""
    gains = [d for d in record.every("escalation") if d.turn_of == record.pilot.name and "gains" in d.event.wording]
    return most(deed.turn for deed in gains for _ in range(deed.number("amount")))


def _fateful_coin(record: Record) -> bool:
    extremes = str(Tier.PERFECT), str(Tier.CRITICAL_FAILURE)
    return any(deed.event.rule == "AE-8" and deed.text("tier") in extremes for deed in record.own("reroll"))


def _met_something_new(record: Record) -> bool:
    tallies = record.airman.tallies
    return tallied(tallies, "missions") > 1 and any(
        tallied(tallies, f"met {name}") == 1 for name in feats.types_met(record)
    )


ADVANCEMENTS = {
    "Disc Jockey": (
        Feat("Jam four times", lambda r: len(r.flew(*JAMS)) >= 4),
        Feat("Jam an enemy that has an ally Locked", lambda r: any(d.frees for d in r.flew("Enemy Jam"))),
        Feat("Jam in three rounds running", _jammed_three_turns_running),
        Feat(
            "Blind a surface unit that is at full Charge",
            lambda r: any(
                "blind" in d.name and d.against("surface") and _at_full_charge(d) for d in r.flew("Enemy Jam")
            ),
        ),
        Feat("An ally kills with your Lock On", _killed_with_your_lock_on),
        Feat("Fail a roll under Jamming", feats.failed_under_jamming),
        over_a_career("Jam fifteen times in your career", "Jams", 15),
    ),
    "Cloudhead": (
        Feat("Take Locked off kin who have no Surv left", _saved_kin),
        Feat("Fail a roll after kin go Critical", _shaken),
        Feat("Make every ally your kin", lambda r: len(_kin(r)) == len(r.allies)),
        Feat("Damage the same enemy as your kin in one round", _shared_a_target),
        Feat("Restore a stat of your kin, or fly a TEAM maneuver for them after they are hit", _comforted_kin),
        Feat("Fly no TEAM maneuver for your kin", lambda r: not any(kin.pilot.name in r.helped for kin in _kin(r))),
        Feat("Kin are hit by an enemy that you missed", _let_kin_down),
    ),
    "Reconnoiter Reporter": (
        over_a_career("Attend six briefings in your career", "missions", 6),
        Feat("Flip heads twice running for Pushpin Idealism", _pinned_it_twice),
        Feat(
            "Find a Hidden enemy that is at full Charge",
            lambda r: any(
                d.by == r.pilot.name and d.foe and d.foe.hidden and _at_full_charge(d) for d in r.every("found")
            ),
        ),
        Feat("Try a Search or a Task, and fail every one", _never_found_it),
        Feat(
            "Give tokens or Forward to two allies",
            lambda r: len({d.who for d in r.gifts() if d.text("what") not in POOLS}) >= 2,
        ),
        Feat(
            "Be there for a mid-flight event of 8 or less", lambda r: any(d.total <= 8 for d in feats.incidents_seen(r))
        ),
        Feat("Draw Heat", lambda r: r.own("heat")),
    ),
    "Sibyl": (
        over_a_career("Share downtime with three different pilots in your career", "partners", 3),
        Feat(
            "Use three different Tactics in one round",
            lambda r: most(when for when, _ in {(d.round, d.name) for d in r.used("TACTIC")}) >= 3,
        ),
        Feat("Give the AWACS 7 Escalation in one turn", lambda r: _escalated(r) >= 7),
        Feat(
            "An ally rolls a Perfect with your Forward",
            lambda r: any(d.tier == Tier.PERFECT for d in _helped_by(r, "Forward")),
        ),
        Feat(
            "Win in a round in which you used a Tactic",
            lambda r: r.won and any(d.round == r.end.round for d in r.used("TACTIC")),
        ),
        Feat(
            "Defeat 2 Locked at once",
            lambda r: any(d.by == r.pilot.name and d.number("stacks") >= 2 for d in r.every("defeat")),
        ),
        Feat("Spend a Coin and reroll a Perfect or a Critical Failure", _fateful_coin),
    ),
    "Storyteller": (
        Feat("Fail Show Yourself", lambda r: any(d.name == "Show Yourself" for d in r.failed())),
        Feat("Destroy a Rival, an Ace or a Key unit", lambda r: r.kills("Key", *ELITE)),
        Feat("Meet a new type of enemy after your first mission", _met_something_new),
        Feat(
            "Fly with a pilot who has completed a Deployment",
            lambda r: any(ally.airman.deployments for ally in r.allies),
        ),
        Feat("An ally fails with your Lock On", lambda r: any(not d.tier.succeeds for d in _helped_by(r, "Lock On"))),
        Feat("Fly after joining another pilot's downtime activity", lambda r: r.career.round in r.airman.joined),
        Feat("Break, or fly with a flipped Trait", lambda r: r.own("break") or r.airman.flipped),
    ),
}
