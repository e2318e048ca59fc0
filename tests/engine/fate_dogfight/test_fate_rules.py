"""What the worked examples leave out."""

import re

import pytest
from icepool import Die
from msgspec.structs import replace

from engine import FileError, Match, load_scenario
from engine.results import tally
from engine.rulebook import rulebook, rulebook_text
from engine.rulesets.fate_dogfight.actions import obvious
from engine.rulesets.fate_dogfight.data import Aspect
from engine.rulesets.fate_dogfight.state import Sights
from engine.simulation import simulate
from tests.engine.fate_dogfight.fights import B, Fight, J

TAKE, MANEUVER = "Take position", "Maneuver"
FUDGE = 4 @ Die([-1, 0, 1])
MILD = {"consequences": ("Torn Fabric",)}


def policy(fight):
    return str(obvious(fight.match.position, fight.match.question))


@pytest.mark.parametrize("minions", [0, 1, 3])
def test_fd_2_fd_5_a_contest_has_the_odds_of_two_hands_of_fudge_dice(minions):
    fight = Fight(b={"minions": minions}).go(TAKE)
    margin = FUDGE + 4 - (FUDGE + 4 + (minions > 0))
    [roll] = fight.match.forecast(fight.action(MANEUVER))
    assert (roll.chance, roll.prospects[0].chance) == (margin.probability(">", 0), margin.probability(">=", 3))
    assert fight.action(MANEUVER).odds(fight.match.position).chance == margin.probability("<", 0)


def test_fd_1_the_log_shows_fudge_faces_and_whether_the_actor_led_before_spending():
    fight = Fight().go(TAKE, TAKE, "Born in a Barrel Roll: +2", dice=[1, 2])
    [record] = [event.record() for event in fight.match.events if event.throw]
    assert (record["dice"], record["success"], record["chance"]) == ([1, 0, 0, 0, 1, 1, 0, 0], False, 2727 / 6561)


def test_fd_3_fd_18_each_role_has_its_own_moves():
    assert Fight().offered == [TAKE, MANEUVER, "Break off"]
    assert Fight(hunter=J, variant="simple").offered == ["Fire"]
    fight = Fight(hunter=B)
    assert (fight.side, fight.offered) == ("red", ["Line up"])
    fight.go("Line up", dice=[0, 0])
    assert (fight.side, fight.round, fight.offered) == ("blue", 1, ["Break free", MANEUVER])


def test_fd_4_a_shot_adds_armament_but_not_minions():
    assert Fight(hunter=B, variant="simple", b={"minions": 1}).go("Fire", dice=[0, 0]).totals == (4, 6)


def test_fd_6_a_reroll_keeps_earlier_bonuses_and_nothing_is_used_twice():
    fight = Fight(scene=(Aspect("Low Sun", ("free-for-all",)),))
    fight.go(TAKE, TAKE, "Born in a Barrel Roll: +2", dice=[-2, 1], stop="spend").go("Pass", stop="spend")
    assert fight.offered == ["Pass", "Low Sun: +2", "Plain +1", "Low Sun: re-roll"]
    assert fight.match.forecast(fight.action("Low Sun: re-roll"))[0].chance == (FUDGE + 6).probability(">", 5)
    assert fight.go("Low Sun: re-roll", dice=[-4]).totals == (2, 5)


def test_fd_7_fd_8_with_no_fate_points_only_a_free_tag_is_offered():
    fight = Fight(j={"fate": 0}, b=MILD | {"untagged": ("Torn Fabric",)}).go(TAKE, TAKE, dice=[0, 0], stop="spend")
    assert fight.offered == ["Pass", "Torn Fabric: +2", "Torn Fabric: re-roll"]
    assert (fight.go("Torn Fabric: +2").fate, fight.units[B].untagged) == ((0, 3), ())


@pytest.mark.parametrize(("dice", "first"), [([0, 0], "blue"), ([1, 0], "red"), ([0, 1], "blue")])
def test_fd_9_the_lower_total_speaks_first_and_a_pass_is_not_final(dice, first):
    fight = Fight().go(TAKE, TAKE, dice=dice, stop="spend")
    assert fight.match.side == first
    assert fight.go("Pass", "Plain +1", stop="spend").match.side == first


def test_fd_9_a_person_is_passed_for_only_when_nothing_would_help():
    assert policy(Fight(j={"fate": 1}).go(TAKE, TAKE, dice=[3, 3], stop="spend")) == "Pass"
    assert policy(Fight(j={"fate": 2}).go(TAKE, TAKE, dice=[3, 3], stop="spend")) == "None"
    assert policy(Fight(j={"fate": 1}).go(TAKE, TAKE, dice=[0, 0], stop="spend")) == "None"  # a re-roll might


def test_fd_9_a_game_saved_in_the_middle_of_the_bidding_goes_on_the_same(tmp_path):
    match = Match(load_scenario("fate-dogfight-duel").with_options(compels=False), 3)
    for _ in range(2):
        match.play(match.actions()[0])
    match.play(match.actions()[-1])  # a re-roll
    match.play(match.actions()[1])
    match.save(tmp_path / "bid.furball")
    loaded = Match.load(tmp_path / "bid.furball")
    assert (loaded.question.kind, loaded.state) == ("spend", match.state)
    assert [flyer.fate for flyer in loaded.position.units] == [2, 2]
    for _ in range(6):
        assert loaded.play(loaded.actions()[0]) == match.play(match.actions()[0])


def test_fd_10_a_compel_comes_once_and_cannot_be_resisted_without_a_point():
    fight = Fight(compels=True).go(TAKE, TAKE, "Resist it", dice=[0, 0])
    assert (fight.totals, fight.fate) == ((4, 4), (2, 3))
    assert fight.go(TAKE, TAKE, dice=[0, 0]).totals == (4, 4)
    broke = Fight(compels=True, j={"fate": 0}).go(TAKE, TAKE, dice=[0, 0])
    assert (broke.totals, broke.fate) == ((2, 4), (1, 3))


def test_fd_11_fd_31_a_fragile_aspect_lapses_when_the_next_exchange_ends():
    fight = Fight().go(MANEUVER, TAKE, dice=[1, 0])
    assert fight.units[J].fragile
    assert not fight.go(TAKE, TAKE, dice=[0, 0]).units[J].fragile


def test_fd_12_the_enemy_may_use_up_an_aspect_on_the_scene():
    fight = Fight().go(MANEUVER, TAKE, "On the scene", dice=[1, 0])
    fight.go(TAKE, TAKE, "Glare on the Wing: +2", dice=[0, 0], stop="spend")
    assert (fight.totals, fight.fate, fight.units[J].fragile) == ((4, 6), (3, 2), None)


def test_fd_13_the_better_pilot_declares_first_and_equals_take_turns():
    even = Fight(toss=2)
    assert (even.side, even.go(TAKE, TAKE, dice=[0, 0]).side) == ("red", "blue")
    uneven = Fight(b={"pilot": replace(even.units[B].pilot, pilot=5)})
    assert (uneven.side, uneven.go(TAKE, TAKE, dice=[0, 0]).side) == ("red", "red")


def test_fd_19_sticky_sights_stay_sticky_and_a_refusal_leaves_the_old_ones():
    old = Sights(sticky=True, until=0, free=False)
    assert Fight(hunter=J).go("Line up", dice=[3, 0]).sights.sticky
    assert Fight(hunter=J, sights=old).go("Line up", dice=[1, 0]).sights == Sights(sticky=True, until=2)
    assert Fight(hunter=J, sights=old).go("Line up", "Shake it off", dice=[1, 0]).sights == old


def test_fd_20_fd_22_fragile_sights_lapse_or_are_jinked_and_sticky_ones_are_not():
    assert not Fight(hunter=J).go("Line up", "Jink", dice=[1, 0, 1, 0]).sights
    assert not Fight(hunter=J).go(*["Line up", "Jink"] * 2, dice=[1, 0, 0, 0, 0, 0, 0, 0]).sights
    assert "Jink" not in Fight(hunter=J).go("Line up", dice=[3, 0]).offered


@pytest.mark.parametrize(("ask", "answer"), [(False, "Mark box 1"), (True, "None")])
def test_fd_23_a_consequence_may_be_taken_in_place_of_a_box(ask, answer):
    fight = Fight(hunter=J, variant="simple", choose_damage=ask).go("Fire", dice=[0, 0], stop="damage")
    assert policy(fight) == answer
    assert (fight.go("Take Torn Fabric").units[B].marked, fight.units[B].consequences) == ((), ("Torn Fabric",))


def test_fd_26_only_the_first_refusal_of_a_serious_offer_moves_a_point():
    fight = Fight(hunter=J, variant="simple")
    assert [fight.go("Fire", "Offer to concede", dice=[2, 0]).fate for _ in range(3)] == [(3, 3), (2, 4), (2, 4)]


def test_fd_27_the_second_declarer_may_break_off_too():
    fight = Fight().go(TAKE, "Break off")
    assert (fight.side, fight.round, len(fight.offered)) == ("red", 1, 9)


@pytest.mark.parametrize(
    ("goal", "last", "result"),
    [
        ("defeat", "Follow", ("red", 1)),
        ("defeat", "Give up the chase", (None, 0)),
        ("escape", "Follow", ("blue", 2)),
        ("escape", "Give up the chase", ("blue", 2)),
    ],
)
def test_fd_32_what_an_escape_is_worth(goal, last, result):
    outcome = Fight(j={"goal": goal}, chase_legs=1).go("Break off", "Lead at difficulty 4", last, dice=[0, -1]).outcome
    assert (outcome.winner, outcome.margin) == result


def test_fd_32_running_from_a_pilot_who_must_escape_clears_the_way():
    fight = Fight(b={"goal": "escape"}).go("Break off", "Lead at difficulty 4", "Give up the chase", dice=[0])
    assert (fight.outcome.winner, fight.outcome.margin) == ("red", 2)


@pytest.mark.parametrize(
    ("j", "b", "winner"), [({}, {}, None), ({"marked": (1,)}, {}, "red"), ({"marked": (1,)}, MILD, "blue")]
)
def test_fd_33_at_the_limit_the_less_damaged_side_wins(j, b, winner):
    assert Fight(j=j, b=b, round_limit=1).go(TAKE, TAKE, dice=[0, 0]).outcome.winner == winner


def test_fd_33_a_chase_is_finished_first():
    assert not Fight(round_limit=1).go("Break off", "Lead at difficulty 4", "Follow", dice=[0, -1]).outcome


def test_the_veteran_beats_a_random_pilot():
    assert tally(simulate(load_scenario("fate-dogfight-duel"), 20, 1, red="random")).wins["blue"] >= 18


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("blue: {aircraft: kestral}", "kestrel"),
        ("red: {minions: 4}", "from 0 to 3"),
        ("aspects: [{name: Fog, fits: [evadeing]}]", "evading"),
        (f"aspects: [{'{name: Fog, fits: chase}, ' * 4}]", "Remove some"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_line_and_a_mend(tmp_path, line, mend):
    (tmp_path / "mine.yaml").write_text(f"title: Mine\nruleset: fate-dogfight\n{line}\n")
    with pytest.raises(FileError, match=f"mine.yaml.*line 3.*{mend}"):
        load_scenario(tmp_path / "mine.yaml")


def test_the_rulebook_has_every_rule_and_says_where_each_paragraph_comes_from():
    rules = rulebook("fate-dogfight")
    assert list(rules) == [f"FD-{number}" for number in range(1, 34)]
    assert set(re.findall(r"FD-\d+", rulebook_text("fate-dogfight"))) == set(rules)
    openings = ("**Published rule.** ", "**Base game.** ", "**Our ruling.** ", "- ")
    assert all(paragraph.startswith(openings) for rule in rules.values() for paragraph in rule.text.split("\n\n"))


@pytest.mark.parametrize(
    ("variant", "dice", "rules"),
    [
        ("simple", [0, 0], {"shot": "FD-17"}),
        ("simple", [-2, 2], {"shot": "FD-17", "free": "FD-17"}),
        ("complex", [-2, 2], {"shot": "FD-20", "slip": "FD-21"}),
    ],
)
def test_a_shot_cites_its_own_variants_rule(variant, dice, rules):
    fight = Fight(hunter=J, variant=variant, sights=Sights(True, until=9) if variant == "complex" else None)
    assert fight.match.forecast(fight.action("Fire"))[0].rule == rules["shot"]
    events = fight.go("Fire", dice=dice).match.events
    assert {event.kind: event.rule for event in events if event.kind in ("shot", "free", "slip")} == rules
