"""AC-3: each story meets its advancement, and falls short without its last part."""

import pytest
from msgspec.structs import replace

from engine.rulesets.aces_energy.career.advancements import ADVANCEMENTS
from engine.rulesets.aces_energy.career.record import records
from engine.rulesets.aces_energy.data import Ward
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.state import Held, Step
from engine.rulesets.aces_energy.talents import SPECIALIZATIONS
from tests.engine.aces_energy import fights
from tests.engine.aces_energy.career.logbooks import War
from tests.engine.aces_energy.career.stories import (
    ACE,
    BOMBER,
    DESTROYER,
    FIGHTER,
    HIT,
    PINCER,
    SAM,
    SECOND,
    TRANSPORT,
    TURN,
    WON,
    Past,
    failed,
    flew,
    gave,
    killed,
    locked,
    now,
    record_of,
    rolled,
    sky,
    struck,
    tally,
    told,
    turns_on_its_last_part,
)

TACTIC, JAM, PERFECT = flew("Bloodletting"), flew("Ally Jam"), rolled(tier="Perfect")
HEADS = told("chance", name="Pushpin Idealism", throw=rolled(faces=(2,)).throw)
WARDED = sky(sitrep=replace(fights.DRILL, ward=Ward(name="Convoy", hp_per_pilot=2)))


def kin(*names):
    return now(held=tuple(Held("Kin", 1, "the test", "AC-99", name) for name in names))


def emptied(pool, place):
    return [tally(f"{pool} emptied", 1), now(pools=tuple(2 * (each != place) for each in range(4)))]


STORIES = {
    ("AC-22", "Multitooler"): (
        [killed(), killed(SAM)],
        [flew("Shoot", ordnance=True)] * 3,
        [PINCER, flew("Overwatch", ally="Three")],
        [WON, Past({"hosted": (1,)})],
        [struck(), TURN, struck(SAM), struck()],
        [failed("A2A"), failed("A2G")],
        [flew("Jettison the Excess")],
    ),
    ("AC-33", "Knife Fighter"): (
        [killed(), killed(SECOND, round=2), killed(SAM), killed(ACE)],
        [tally("air kills", 4), killed(SAM), killed()],
        [tally("Rivals and Aces", 4), struck(ACE), killed(ACE, "Wing")],
        [rolled(plus={"A2A": 6}), struck(amount=4), struck(amount=5)],
        [killed(), now(critical=True), killed(SECOND)],
        [failed(target=SECOND), now(FIGHTER, hidden=True), failed(target=FIGHTER)],
        [failed(), told("bane"), rolled(), told("bane")],
    ),
    ("AC-44", "Hammer-Dropper"): (
        [HIT] * 3,
        [killed(), killed(BOMBER)],
        [rolled(), now(critical=True), rolled()],
        [WARDED, WON],
        [now("Wing", surv=2), now(surv=1)],
        [locked(stacks=2), struck(SAM), locked(stacks=3), struck(SAM)],
        [told("defeat", source=FIGHTER), told("defeat", source=SAM)],
    ),
    ("AC-55", "Disc Jockey"): (
        [JAM, JAM, JAM, flew("Enemy Jam: hinder")],
        [locked(name="Wing"), flew("Enemy Jam: blind", target=SAM), flew("Enemy Jam: blind", target=FIGHTER)],
        [flew("Ally Jam", round=number) for number in (1, 3, 4, 2)],
        [flew("Enemy Jam: blind", target=SAM), now(SAM, charge=3), flew("Enemy Jam: blind", target=SAM)],
        [*gave("Lock On"), rolled(unit="Wing", plus={"Lock On": 1}), killed(by="Wing")],
        [failed(), failed(plus={"Jamming": -1})],
        [tally("Jams", 14), JAM],
    ),
    ("AC-66", "Acrobat"): (
        [rolled("Manu"), now(altitude="Low"), rolled("Manu")],
        [failed("Nerve"), failed("G-Resist")],
        [told("defeat", source=FIGHTER), told("defeat", source=FIGHTER), told("defeat", source=SAM)],
        [rolled(name="Lion Tamer"), killed()] * 3,
        [rolled("G-Resist", plus={"G-Resist": 2}), rolled("G-Resist", plus={"G-Resist": 1})],
        [rolled("Manu", name="Break"), rolled("Manu", "Full", name="Break")],
        [told("stall"), TURN, told("stall")],
    ),
    ("AC-77", "Ambush Predator"): (
        [TURN, rolled(), TURN, killed(), rolled(), TURN, TURN, killed(SAM)],
        [locked(name="Wing"), killed(SAM), killed()],
        [rolled(), killed(ACE), rolled(name="Snapshot"), killed(DESTROYER)],
        [now(altitude="Low"), TURN, TURN, told("awacs")],
        [killed(), rolled(name="Overwatch attack"), killed(SAM)],
        [sky(lead=-2), sky(lead=3), WON],
        [WON, Past({"favours": ("Supplies",)}, None)],
    ),
    ("AC-88", "Braggart"): (
        [TACTIC, rolled(), failed(), TACTIC, failed()],
        [TACTIC, TURN, killed(), TACTIC],
        [locked(), failed(), rolled(tier="Critical Failure")],
        [HIT, told("hit", source=ACE)],
        [now(kills=2), now(kills=3)],
        [flew("Pincer Maneuver", "Wing", ally="Lead")] * 3,
        [tally("kills", 9), killed(SAM)],
    ),
    ("AC-99", "Cloudhead"): (
        [locked(name="Wing"), now("Wing", surv=0), killed()],
        [failed(), told("critical", "Wing"), failed()],
        [kin("Three"), kin("Three", "Wing")],
        [struck(), struck(by="Three"), struck(by="Wing")],
        [PINCER, told("hit", "Wing"), PINCER],
        [PINCER, kin("Three")],
        [failed(target=SAM), told("hit", "Wing", source=FIGHTER), told("hit", "Wing", source=SAM)],
    ),
    ("AC-110", "Duelist"): (
        [locked(), rolled(target=SECOND), rolled(target=TRANSPORT)],
        [flew("Bait", target=SAM), flew("Bait", target=FIGHTER), flew("Draw Fire", target=FIGHTER)],
        [now(surv=0)],
        [told("locked", source=foe) for foe in (SAM, FIGHTER, FIGHTER)],
        [WON, now("Wing", kills=2), now(kills=1), now(kills=2)],
        [rolled(name="Joust"), killed()],
        [rolled(target=DESTROYER), locked(), rolled(target=DESTROYER)],
    ),
    ("AC-121", "High-Roller"): (
        [PERFECT, rolled(), PERFECT, PERFECT],
        [failed(), PERFECT, failed()],
        [rolled(faces=(6, last)) for last in (6, 5, 6, 6)],
        [rolled(faces=(1, last)) for last in (1, 2, 1, 1)],
        [PERFECT, failed()] * 3,
        [told("reroll"), told("tier"), told("reroll")],
        [tally("elevens", 10), rolled(faces=(5, 6))],
    ),
    ("AC-132", "OODA-Looper"): (
        *(emptied(*pair) for pair in (("Nerve", 1), ("G-Resist", 3), ("Reflex", 2), ("Temper", 0))),
        [now(pools=(0, 0, 0, 1)), now(pools=(1, 0, 0, 0))],
        [failed(), failed("Nerve"), failed("Temper")],
        [PERFECT, rolled("Reflex", "Perfect")],
    ),
    ("AC-143", "Reconnoiter Reporter"): (
        [tally("missions", 4), tally("missions", 5)],
        [HEADS, HEADS],
        [now(FIGHTER, hidden=True, charge=3), flew("Search"), told("found", FIGHTER)],
        [failed("Reflex", name="Search")],
        [*gave("Lock On"), *gave("Meld"), *gave("Forward", "Three")],
        [told("incident", throw=rolled(faces=faces).throw) for faces in ((4, 5), (4, 4))],
        [told("heat")],
    ),
    ("AC-154", "Redline Racer"): (
        [flew("Full Throttle")] * 2,
        [told("overstress")],
        [tally("Energy", 96), flew("Reposition"), told("energy", wording="gains", amount=4)],
        [told("turn", "Wing"), TURN, rolled(), told("turn", round=2), rolled(tier="Full"), rolled()],
        [now(cap=1), now(cap=0)],
        [failed()],
        [rolled("Speed", "Full"), locked(), rolled("Speed", "Full")],
    ),
    ("AC-165", "Sibyl"): (
        [tally("partners", 2), tally("partners", 3)],
        [TACTIC, TACTIC, flew("Puuko"), flew("Adagio")],
        [TURN, *[told("escalation", wording="gains", amount=amount) for amount in (3, 3, 1)]],
        [*gave("Forward"), rolled(tier="Perfect", unit="Wing", plus={"Forward, a gift": 1})],
        [TACTIC, WON],
        [flew("Break"), told("defeat", stacks=1), told("defeat", stacks=2)],
        [told("reroll", rule="AE-8", tier=tier) for tier in ("Full", "Perfect")],
    ),
    ("AC-176", "Storyteller"): (
        [failed("Temper", name="Show Yourself")],
        [killed(), killed(ACE)],
        [tally("missions", 1)],
        [Past({"deployments": 1}, 1)],
        [*gave("Lock On"), failed(unit="Wing", plus={"Lock On": 1})],
        [Past({"joined": (1,)})],
        [told("break")],
    ),
}


@pytest.mark.parametrize("key", STORIES, ids=[rule for rule, _ in STORIES])
def test_each_of_a_specializations_advancements_is_detected(key):
    pairs = enumerate(zip(ADVANCEMENTS[key[1]], STORIES[key], strict=True), 1)
    assert [number for number, (feat, story) in pairs if not turns_on_its_last_part(feat, story)] == []


def test_every_specialization_has_seven():
    assert {name: len(seven) for name, seven in ADVANCEMENTS.items()} == dict.fromkeys(SPECIALIZATIONS, 7)


def test_a_career_tally_shows_how_far_it_has_come():
    assert ADVANCEMENTS["Braggart"][6].worded(record_of([tally("kills", 3), killed()]).airman).endswith("(4 of 10)")


def recorded(fight):
    return records(fight.match, War().arrange(flight=(0, 1)).career)[0]


def test_the_record_of_a_real_plan_follows_altitude_and_locked_from_step_to_step():
    plan = Step("Fly Dangerously"), fights.for_wing("Draw Fire", fights.SECOND), fights.shoot()
    record = recorded(fights.Fight().fly(*plan, dice=fights.PERFECT_SHOT))
    [kill] = record.kills("air")
    assert (kill.via, kill.pilot.altitude, kill.pilot.locked, record.helped) == ("Shoot", "Low", 1, {"Wing"})
    assert [each.text("what") for each in record.gifts()] == ["Catch"]


def test_a_check_is_recorded_as_its_reroll_left_it():
    fight = fights.Fight().fly(fights.shoot(), dice=(*fights.FAIL, *fights.FULL_SHOT), say=["Coin"])
    assert [each.tier for each in recorded(fight).checks()] == [Tier.FULL]
