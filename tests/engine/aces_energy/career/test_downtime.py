"""AC-237 to AC-288, and the scenes of AC-13."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from engine.rulesets.aces_energy.career import downtime, scenes
from engine.rulesets.aces_energy.career.campaign import Obstacle, Scene
from engine.rulesets.aces_energy.career.downtime import SpendDowntime
from engine.rulesets.aces_energy.career.sorties import pool_at_takeoff
from engine.rulesets.aces_energy.career.state import Deployment, Injury, Tally
from engine.rulesets.aces_energy.state import Held
from engine.state import Action
from tests.engine.aces_energy.career.logbooks import ANVIL, SHIV, SPANNER, War

WORN = "T-1 N-1 R-1 G-1"
BY_RULE = {each.rule: each for each in downtime.ACTIVITIES.values()}
WIN, LOSE = (6, 6), (1, 2)


def at_ease(**changes):
    """Everyone has 2 in every stat, 50 RP and no Stress."""
    war = War().arrange(phase="downtime")
    for number in range(6):
        war.set(number, **{"stats": (2, 2, 2, 2), "rp": 50, "downtimes": tuple(downtime.ACTIVITIES)} | changes)
    return war


def summary(before, after):
    """Such as "T+1 rp-5"."""
    short = {"Temper": "T", "Nerve": "N", "Reflex": "R", "G-Resist": "G"}
    changes = [(short.get(each.what, each.what), each.amount) for each in after.prepared]
    changes += [("rp", after.rp - before.rp), ("stress", sum(after.stress) - sum(before.stress))]
    changes += [("later", each.rp or 1) for each in after.promised]
    return sorted(f"{what}{amount:+}" for what, amount in changes if amount)


def case(number, leader, partner=None, *, dice=(), say=(), gains=(0, 0), company=1, prepare=None, **everyone):
    """Without `partner`, both get the same. `gains` is Favour and Heat."""
    expected = sorted(leader.split()), sorted((leader if partner is None else partner).split()), gains
    return pytest.param(f"AC-{number}", everyone, prepare, company, dice, say, expected, id=f"AC-{number}")


def shared(name):
    return {"tallies": (Tally(f"{name} with Anvil", 1),)}


CONTEST = {"dice": WIN * 2 + LOSE * 2, "say": ["contest"]}
CASES = [
    case(238, "T+1 R+1 G-1", "T+1 R+1 N-1", **CONTEST),
    case(239, "N+1 G+1 R-1", "N+1 G+1 T-1", **CONTEST),
    case(240, "R+1 N+1 T-1", "R+1 N+1 G-1", **CONTEST),
    case(241, "G+1 T-1 N+1", "G+1 R-1 G+2", say=["contest", "Temper", "Nerve", "Reflex", "G-Resist"]),
    case(242, "stress-2", stress=(1, 3)),
    case(243, "Surv+1", "Cap+1", say=["Anvil"]),
    case(244, "T+1", "N+1"),
    case(245, "T-1 N-1 later+10"),
    case(246, "N-1 R+2", "", say=["Nerve", "Nothing"]),
    case(247, "rp-25", "T-1 N-1", say=["25"], **shared("Knife Throwing")),
    case(248, "T+1 N+1 rp+75", **shared("Sharpening the Blade")),
    case(249, "N+1 T-1", "N+1", dice=(1, 2, 6, 5)),
    case(250, f"{WORN} rp-8 later+1", "R+1 G+1", say=["8 RP"]),
    case(251, "T+1 N+1 rp-5", "T+1 N+1"),
    case(252, "N+1 G+1", "", dice=WIN),
    case(253, "R-1 stress-1", "N-1 stress-1", stress=(2, 2)),
    case(254, f"{WORN} rp+20", "rp+20", dice=(4, 4)),
    case(255, "T+1 N+1", company=5),
    case(256, "T-1 N-1", "R-1 G-1 rp+12", say=["Anvil"], gains=(1, 0)),
    case(257, "R+1 G+1"),
    case(258, "rp+17 G-2", "rp+17 T-2", say=["G-Resist"]),
    case(259, "Snapshot+1"),
    case(260, "Cap-1 stress+4 rp+15", dice=(3, 4)),
    case(261, "N+2", "R+2"),
    case(262, "", gains=(1, 0)),
    case(263, "N-1 later+15", "T-1 later+15"),
    case(264, "T+1 N+1"),
    case(265, "rp+5", "N-1 R-1 rp+10", say=["Pay", "Nerve", "10 RP"]),
    case(266, "N-1", "T+1", prepare={"prepared": (Held("Nerve", -1, "", ""), Held("Temper", 1, "", ""))}),
    case(267, "G+3", "G-3", prepare={"stats": (2, 2, 2, 5)}),
    case(268, "Surv+1", "G-1"),
    case(269, "N-1", "N+1", say=["Nerve to Anvil"]),
    case(270, "rp-30", "rp+30", say=["30 RP", "15 RP"], dice=(2,) * 10 + (1,) * 5 + (2,) * 5),
    case(271, f"{WORN} rp+9", "", dice=(2, 3, 4), say=["3d6", "Nothing"], rp=9),
    case(272, "R+1", "T+1", say=["Reflex"]),
    case(273, "rp-10 T+1 N+1", "", prepare={"rp": 9}),
    case(274, "N-1 rp+10", "T-1", company=3, say=["Shiv", "Anvil"]),
    case(275, "T-2 N-2 rp+10 later+15", "R-2 G-2 rp+10 later+15"),
    case(276, "N-2 T-2 stress+3", "N-2 T-2 stress+3", say=list("223223"), dice=LOSE * 2, gains=(2, 1 + 2)),
    case(276, "N-2 T-2 stress+2", "", say=list("222")),
    case(277, "rp-40", "", say=["40"], gains=(3, 0)),
    case(278, "R+2 N-1", "R+2 T-1", say=["Nerve"]),
    case(279, "", gains=(3, 2)),
    case(280, "R+2 G-1"),
    case(281, "N+2 R-1"),
    case(282, "rp-45", "rp+55", say=["45 RP", "5 RP"], dice=LOSE * 8 + WIN * 8),
    case(283, "R+1"),
    case(284, f"{WORN} rp+20", "N+1 R+1", say=["Nerve"]),
    case(285, "Meld+1", gains=(0, 4)),
    case(286, "T-1 N-1 stress-2", stress=(2, 2)),
    case(287, "T+1 G+1"),
    case(288, "T+1 N+1"),
]


@pytest.mark.parametrize(("rule", "everyone", "prepare", "company", "dice", "say", "expected"), CASES)
def test_each_activity(rule, everyone, prepare, company, dice, say, expected):
    war = at_ease(**everyone).set(ANVIL, **prepare or {})
    before = war.career.units
    war.go(SpendDowntime(SHIV, BY_RULE[rule].name, tuple(range(1, 1 + company))), dice=dice, say=say)
    leader, partner = (summary(before[each], war[each]) for each in (SHIV, ANVIL))
    assert (leader, partner, (war.career.favour, war.career.heat)) == expected


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("AC-243", "One of you gains 1 Cap, and the other gains 1 Surv."),
        ("AC-246", "Each of you may either gain 2 Reflex and lose 1 Temper, or gain 2 Reflex and lose 1 Nerve."),
        ("AC-247", "Each of you either loses 1 Temper and 1 Nerve, or pays 25 RP."),
        ("AC-253", "You lose 1 Reflex. Your partner loses 1 Nerve. Each of you sheds 1 Stress."),
    ],
)
def test_a_card_reads_as_sentences(rule, text):
    assert BY_RULE[rule].text == text


def test_example_4_a_tied_contest_has_no_winner_and_its_odds_are_exact():
    war, sparring = at_ease().set(stats=(3, 2, 2, 2)), SpendDowntime(SHIV, "Sparring", (ANVIL,))
    before, trial = war.career.units, at_ease().set(stats=(3, 2, 2, 2)).logbook
    trial.play(sparring)
    wins, _, ties = trial.question.choices[1].rolls[0].prospects
    assert (wins.chance, ties.chance) == (Fraction(16409, 23328), Fraction(17477, 69984))
    war.go(sparring, dice=(2, 2, 3, 1, 5, 4, 4, 4, 3, 3), say=["contest"])
    assert [summary(before[each], war[each]) for each in (SHIV, ANVIL)] == [["R+1", "T+1"]] * 2


def test_an_activity_that_nobody_may_join_says_so():
    career = at_ease().career
    alone = replace(career, units=tuple(replace(each, joined=(career.round,)) for each in career.units))
    assert SpendDowntime(SPANNER, "PT", ()).refusal(alone).reason == "It needs other partners."


def test_ac_237_each_leads_one_and_joins_one_and_only_the_best_bonus_counts():
    war = at_ease().go(SpendDowntime(SHIV, "Chess", (ANVIL,)))
    assert "already led" in war.refusal(SpendDowntime(SHIV, "PT", (SPANNER,)))
    assert "only one" in war.refusal(SpendDowntime(SPANNER, "PT", (ANVIL,)))
    war.go(SpendDowntime(ANVIL, "Hocus Pocus Focus", (SHIV,)))
    assert pool_at_takeoff(war[SHIV], "Nerve") == 4


@pytest.mark.parametrize(
    "plan",
    [
        (9, "PT", (1,)),
        (0, "Golf", (1,)),
        (0, "PT", ()),
        (0, "PT", (0,)),
        (0, "PT", (1, 2)),
        (0, "Unwind", (1, 1)),
        (0, "Whittling Down", (1,)),
        (0, "Bankruptcy", (1,)),
        (1, "Frying Pan", (0,)),
    ],
)
def test_a_plan_that_cannot_be_carried_out_is_refused(plan):
    assert at_ease().set(ANVIL, rp=4).refusal(SpendDowntime(*plan))


def test_a_pilot_knows_the_basic_activities_and_their_own_unless_a_wolf():
    war = War()
    assert [each.rule for each in downtime.offered(war.career, war[SHIV])][4:] == [
        "AC-242",
        "AC-246",
        "AC-247",
        "AC-248",
    ]
    assert len(downtime.offered(war.career, war.set(tour="Wolf")[SHIV])) == 5


def test_the_knife_chain_takes_three_downtimes_and_starts_again():
    war = at_ease()
    for number, name in enumerate(("Knife Throwing", "Sharpening the Blade", "Whittling Down"), 2):
        war.go(SpendDowntime(SHIV, name, (ANVIL,))).arrange(round=number)
    assert war[SHIV].rp == 125
    assert all(war.refusal(SpendDowntime(SHIV, name, (ANVIL,))) for name in ("Sharpening the Blade", "Whittling Down"))


def test_the_suggestions_relieve_the_most_stressed_twice():
    war = at_ease(downtimes=()).set(ANVIL, stress=(4, 2))
    while plan := downtime.suggested(war.career):
        war.go(plan)
    assert war[ANVIL].stress == (1, 1)


def test_ac_260_the_rescuer_shares_the_stress_and_the_pay():
    war = at_ease().go(SpendDowntime(SHIV, "Fights in Tight Spaces", (ANVIL,)), dice=LOSE, say=["Spanner"])
    assert (war[SPANNER].stress, war[SPANNER].rp) == ((2, 2), 65)


def test_ac_245_the_penalty_outlasts_a_mission():
    war = at_ease().go(SpendDowntime(SHIV, "Budget Meeting", (ANVIL,)), SpendDowntime(ANVIL, "PT", (SHIV,)))
    war.arrange(phase="briefing").land()
    assert [pool_at_takeoff(war[SHIV], pool) for pool in ("Temper", "Nerve", "G-Resist")] == [1, 1, 2]


def test_ac_237_no_bonus_takes_a_stat_past_seven():
    war = at_ease(stats=(7, 2, 2, 2)).go(SpendDowntime(SHIV, "Sparring", (ANVIL,)))
    assert pool_at_takeoff(war[SHIV], "Temper") == 7


class Play(Action, frozen=True):
    scene: Scene

    def perform(self, table):
        scenes.play(table, self.scene)


def scene(*, snap=False, **changes):
    door = Obstacle(text="A door.", pools=("Temper", "Nerve"), snap=snap)
    return Play(Scene(title="Raid", obstacles=(door,), **changes))


def on_foot():
    return at_ease(stats=(2, 3, 2, 2)).arrange(flight=(SHIV, ANVIL))


def test_ac_13_clearing_every_obstacle_earns_favour_and_trouble_draws_heat():
    war = on_foot().go(scene(), dice=(3, 3, 1) * 4)
    assert (war.career.favour, war.career.heat, war.logbook.state.dice.drawn) == (2, 1, 12)


def test_ac_13_in_an_armed_scene_a_second_failure_injures():
    war = on_foot().arrange(flight=(SHIV,)).go(scene(armed=True), dice=(1, 1, 1) * 2, say=["Nerve", "Nerve"])
    assert (war[SHIV].injuries, war.career.favour, war.career.heat) == ((Injury("Hurt limb", ("Nerve",), 1),), 0, 1)


def test_ac_13_lending_a_hand_gives_forward_and_clears_nothing():
    war = on_foot().go(scene(actions=1), dice=(5, 4, 1) * 2, say=["Lend"])
    assert [event.throw.total for event in war.logbook.events if event.throw] == [12, 13]
    assert war.logbook.events[-1].facts["cleared"] == 1


def test_ac_13_a_snap_decision_subtracts_its_second_stat():
    logbook = on_foot().logbook
    logbook.play(scene(snap=True))
    [check] = logbook.question.choices[0].rolls
    assert (check.bonus, check.chance) == (-1, Fraction(147, 216))  # the best two of three dice make 8 or more


def test_ac_13_a_failed_check_meets_a_deployments_own_condition():
    war = on_foot().set(deployment=Deployment("Patience")).set(ANVIL, deployment=Deployment("Fury"))
    war.go(scene(actions=1), dice=(1, 1, 1) * 2)  # both roll Nerve
    assert (war[SHIV].deployment.marks, war[ANVIL].deployment.marks) == ((7,), ())
