"""AC-2 to AC-6 and AC-9: Traits, advancements, Deployments and Tours."""

import pytest

from engine.rulesets.aces_energy.career import deployments, progress, tours
from engine.rulesets.aces_energy.career.health import track_sizes
from engine.rulesets.aces_energy.career.learning import ability_of
from engine.rulesets.aces_energy.career.record import records
from engine.rulesets.aces_energy.career.state import Deployment, Injury, Promise, Tally
from engine.rulesets.aces_energy.career.traits import TRAITS
from engine.rulesets.aces_energy.career.unlocks import UNLOCKS
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.state import Held
from engine.state import Action
from tests.engine.aces_energy.career.logbooks import SHIV, War
from tests.engine.aces_energy.career.stories import (
    FIGHTER,
    HIT,
    PINCER,
    SAM,
    SECOND,
    WON,
    failed,
    flew,
    killed,
    locked,
    match_of,
    now,
    record_of,
    rolled,
    told,
    turns_on_its_last_part,
)

ALL_BUT_ITS_OWN, FAILED_TEMPER = (1, 2, 3, 4), failed("Temper")


class Review(Action, frozen=True):
    story: tuple

    def perform(self, table):
        progress.review(table, records(match_of(self.story), table.position)[0])


def pilot(**changes):
    """A Knife Fighter with 2 in every stat."""
    plain = {"stats": (2, 2, 2, 2), "traits": ("Loyal",), "tour": "Soldier", "deployment": Deployment("Fury")}
    return War().arrange(flight=(0, 1, 2)).set(**plain | changes)


def after(*story, say=(), **changes):
    return pilot(**changes).go(Review(story), say=say)[SHIV]


MET = {
    "Reckless": [flew("Fly Dangerously")] * 2,
    "Careful": [flew("Fly Defensively")] * 2,
    "Loyal": [PINCER] * 3,
    "Lavish": [now(cap=1), now(cap=0)],
    "Thrifty": [now(cap=0), now(cap=4)],
    "Hothead": [locked(), rolled(target=SECOND), rolled(target=FIGHTER)],
    "Knight": [flew("Bait")],
    "Soldier": [PINCER] * 3,
    "Mercenary": [now(kills=1)],
    "Monarch": [killed(), now(altitude="High"), killed(SAM), killed(SECOND)],
    "Phoenix": [flew(name) for name in ("Shoot", "Shoot", "Coin", "Bait", "Break", "Chase", "Catch", "Dive", "Joust")],
    "Garuda": [flew("Distracting Shot"), told("defeat"), told("defeat", "Wing")],
    "Wolf": [flew("Master of None")],
    "AC-188": [failed("Manu")],
    "AC-189": [failed("Speed")],
    "AC-190": [HIT, now(altitude="Low"), HIT],
    "AC-191": [failed("Reflex", name="Search")],
    "AC-192": [HIT, told("hit", source=SAM)],
    "AC-193": [failed(plus={"Jamming": -1})],
    "AC-194": [told("locked", source=foe) for foe in (SAM, SAM, FIGHTER)],
    "AC-195": [rolled("Speed", "Full", name="Chase")],
    "AC-196": [rolled("Manu", "Perfect", name="Break")],
    "AC-197": [told("incident", name="cloud"), told("incident", name="an Order")],
    "AC-198": [now(kills=1), WON],
    "AC-199": [flew("Draw Fire")] * 2,
    "AC-200": [PINCER, flew("Overwatch", ally="Three")],
    "AC-201": [WON, now(status="withdrawn")],
    "AC-202": [failed("Manu"), failed("G-Resist")],
    "AC-203": [HIT, flew("Bait"), HIT],
    "AC-204": [told("hit", "Wing")],
    "AC-205": [told("flip", heads=1, flips=1)],
    "AC-206": [now(coins=2), now(coins=1)],
    "AC-207": [now(surv=0)],
    "AC-208": [told("leave", status="resupplying")],
    "AC-209": [failed(), FAILED_TEMPER],
    "AC-210": [rolled(faces=(6, 1, 6))],
    "AC-211": [rolled(faces=(6, 5), plus={"A2A": 2})],
    "AC-212": [rolled(faces=(6, 5))] * 3,
    "AC-213": [told("gain", what="Mitigate"), told("mitigate"), told("gain", what="Mitigate")],
    "AC-214": [told("flip", heads=1, flips=1), told("flip", heads=1, flips=2)],
    "AC-215": [rolled("Nerve", plus={"Nerve": 1}), rolled("Nerve", plus={"Nerve": 0})],
    "AC-216": [rolled(name="Overwatch attack"), killed()],
}


@pytest.mark.parametrize("name", MET)
def test_traits_tours_and_genesis_unlocks_are_detected(name):
    assert turns_on_its_last_part((TRAITS | tours.TOURS | UNLOCKS)[name], MET[name])


@pytest.mark.parametrize(("trait", "lapse"), [("Loner", PINCER), ("Cool", HIT)])
def test_ac_2_two_traits_are_met_by_what_does_not_happen(trait, lapse):
    assert TRAITS[trait].met(record_of([]))
    assert not TRAITS[trait].met(record_of([lapse]))


def test_ac_2_a_flip_sheds_three_stress_and_then_neither_earns_nor_flips_again():
    war = pilot(stress=(4, 1)).go(Review(()), say=["Become Loner: −3 Mental"])
    assert (war[SHIV].traits, war[SHIV].stress) == (("Loner",), (1, 1))
    assert war.go(Review(()))[SHIV].deployment.marks == (4,)
    assert war.set(stress=(4, 0)).go(Review((PINCER,) * 3))[SHIV].traits == ("Loner",)


def test_ac_3_one_new_advancement_is_kept_each_mission_and_teaches_a_tactic():
    story, known = (killed(), killed(SECOND)), len(pilot()[SHIV].tactics)
    war = pilot(tallies=(Tally("air kills", 4),)).go(Review(story))
    assert (war[SHIV].advancements, len(war[SHIV].tactics)) == ((1,), known + 1)
    assert war.go(Review(story), say=["G-Addict"])[SHIV].advancements == (1, 2)
    assert war[SHIV].perks == ("G-Addict",)


@pytest.mark.parametrize(("before", "masteries"), [((5, 6, 7), 0), ((4, 5, 6, 7), 1), ((3, 4, 5, 6, 7), 0)])
def test_ac_3_only_the_fifth_gives_a_mastery(before, masteries):
    airman = after(killed(), killed(SECOND), advancements=before)
    assert sum("MASTERY" in abilities()[name].tagged for name in airman.tactics) == masteries


def test_example_5_ac_4_stress_buys_the_fifth_mark():
    story = PINCER, PINCER, PINCER, FAILED_TEMPER
    assert after(*story, say=["Wait"]).deployment.marks == (1, 2, 4, 7)
    airman = after(*story, say=["Mark 1 Stress"])
    assert (airman.stats, airman.stress, track_sizes(airman)) == ((3, 2, 2, 2), (1, 1), (5, 4))
    assert (airman.deployments, airman.deployment.marks) == (1, ())


def test_ae_72_glory_earns_one_more_mark_but_not_the_deployments_own():
    plain, proud = (after(flew("Speed Spree", step=f"Speed Spree ({pick})")) for pick in ("Mitigate", "glory"))
    assert len(proud.deployment.marks) == len(plain.deployment.marks) + 1
    assert 7 not in proud.deployment.marks


def test_ac_4_six_marks_are_not_enough_without_its_own():
    story = PINCER, PINCER, PINCER, killed(), killed(SECOND), now(stress=(4, 0)), told("critical")
    assert after(*story, stress=(4, 0)).deployment.marks == (1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize(
    ("name", "deed", "changed", "expected"),
    [
        ("Fury", FAILED_TEMPER, "stats", (3, 2, 2, 2)),
        ("Patience", failed("Nerve"), "stats", (2, 3, 2, 2)),
        ("Vigor", failed("Reflex"), "stats", (2, 2, 3, 2)),
        ("Endurance", failed("G-Resist"), "stats", (2, 2, 2, 3)),
        ("Requisitions", rolled(faces=(1, 3, 4)), "rp", 100),
        ("Mastery", rolled(tier="Perfect"), "mastered", ("f-5e",)),
    ],
)
def test_ac_5_each_deployment_has_its_condition_and_reward(name, deed, changed, expected):
    ready = {"deployment": Deployment(name, "f-5e", ALL_BUT_ITS_OWN), "aircraft": "f-5e", "rp": 50}
    assert not after(rolled(), say=["Wait"], **ready).deployments
    airman = after(deed, **ready)
    assert (getattr(airman, changed), airman.stress) == (expected, (0, 0))


def test_ac_5_genesis_takes_two_deployments_running():
    war = pilot(deployment=Deployment("Genesis", "G-Addict", ALL_BUT_ITS_OWN)).go(Review((failed("Manu"),)))
    assert (war[SHIV].perks, war[SHIV].deployment) == ((), Deployment("Genesis", "G-Addict", second=True))
    assert war.go(Review((PINCER, PINCER, PINCER, failed("Manu"))), say=["Mark 1", "Genesis", "Speed Demon"])[
        SHIV
    ].perks == ("G-Addict",)
    assert war[SHIV].deployment == Deployment("Genesis", "Speed Demon")


def finishing(*story, **changes):
    return after(FAILED_TEMPER, *story, deployment=Deployment("Fury", marks=ALL_BUT_ITS_OWN), **changes)


def test_ac_6_five_deployments_finish_a_tour():
    airman = finishing(deployments=4, stress=(2, 3), flipped=("Loyal",), say=["Ace Style", "Wolf"])
    assert (airman.tours, airman.tour, airman.perks) == (("Soldier",), "Wolf", ("Ace Style",))
    assert (airman.stress, airman.flipped) == ((0, 0), ())


def test_ac_6_wolf_opens_after_a_tour_and_takes_the_stat_bonus():
    assert "Wolf" not in tours.open_to(pilot()[SHIV])
    assert pilot(stats=(2, 2, 4, 2), tour="Wolf")[SHIV].stat("Reflex") == 2


@pytest.mark.parametrize(
    ("rule", "tour", "perks"),
    [
        ("AC-218", "Knight", ()),
        ("AC-224", "Soldier", ("AC-191", "AC-194")),
        ("AC-231", "Soldier", ("AC-224",)),
        ("AC-234", "Soldier", ("AC-225", "AC-229", "AC-232")),
    ],
)
def test_ac_6_ace_perks_have_requirements(rule, tour, perks):
    names = tuple(ability_of(each).name for each in perks)
    assert ability_of(rule) in tours.ace_perks(pilot(tours=(tour,), perks=names)[SHIV])
    assert ability_of(rule) not in tours.ace_perks(pilot(tours=("Soldier",), perks=names[1:])[SHIV])


def test_ac_9_healing_takes_the_place_of_a_reward_but_not_on_the_mission_of_the_injury():
    hurt = {"injuries": (Injury("Hurt limb", ("Nerve",), 1),), "say": ["Heal"]}
    airman = finishing(**hurt)
    assert (airman.injuries, airman.stats) == ((), (2, 2, 2, 2))
    with pytest.raises(AssertionError, match="never offered"):
        finishing(told("injury"), **hurt)


def test_ac_237_promises_are_kept_when_a_deployment_is_completed():
    airman = finishing(rp=0, promised=(Promise("AC-263", 15), Promise("AC-250", pool="G-Resist")))
    assert (airman.rp, airman.stats, airman.promised) == (15, (3, 2, 2, 3), ())


def test_ac_236_a_courier_gets_a_free_mark_until_caught_up():
    courier = {"perks": ("Catch-Up Courier",), "tallies": (Tally("Deployments to catch up", 1),)}
    assert after(**courier).deployment.marks == (4, 6)
    assert after(**courier, deployments=1).deployment.marks == (4,)


def test_standing_lists_every_goal():
    standing = progress.standing(
        War().career, pilot(advancements=(2,), deployment=Deployment("Fury", marks=(4, 7)))[SHIV]
    )
    assert [goal.done for goal in standing.advancements] == [False, True, False, False, False, False, False]
    assert [goal.text for goal in standing.marks if goal.done] == ["Attend a debrief", "Fail a Temper Check"]
    assert standing.deployment == "Fury: +1 Temper"


def test_a_mastery_calls_the_aircraft_by_its_name():
    war = pilot(deployment=Deployment("Mastery", "mirage-2000"))
    standing = progress.standing(war.career, war[SHIV])
    assert "Mirage 2000" in standing.deployment
    assert "Mirage 2000" in standing.marks[-1].text


def test_a_stat_at_seven_has_no_deployment():
    assert "Fury" not in [each.name for each in deployments.open_to(pilot(stats=(7, 2, 2, 2))[SHIV])]


def test_ac_3_the_player_picks_which_advancement_to_keep():
    assert after(killed(), killed(SECOND), tallies=(Tally("air kills", 4),), say=["five aircraft"]).advancements == (2,)


def test_ac_76_mirrors_edge_flips_a_trait_at_the_debrief():
    airman = after(flew("Mirror's Edge"), traits=("Loyal", "Cool"), say=["Cool"])
    assert (airman.traits, airman.flipped) == (("Loyal", "Hothead"), ("Hothead",))


def test_ac_120_the_winner_of_a_duel_may_retire_or_start_again():
    assert after(flew("Duel won"), say=["Retire"]).status == "retired"
    airman = after(flew("Duel won"), advancements=(1, 2, 3, 4, 5), say=["Give up"])
    assert (airman.advancements, airman.tactics) == ((), ("You, on the Other Face of My Coin",))


def test_ac_233_a_master_of_none_advances_only_in_perks():
    airman = after(killed(), killed(SECOND), advancements=(4, 5, 6, 7), tactics=(), perks=("Master of None",))
    assert (airman.tactics, len(airman.perks)) == ((), 2)


def test_ac_245_its_penalty_ends_with_the_deployment():
    airman = finishing(promised=(Promise("AC-245", 10, lasting=True),), prepared=(Held("Nerve", -1, "", "AC-245"),))
    assert (airman.prepared, airman.rp) == ((), 60)
