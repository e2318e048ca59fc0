"""The debrief's counts, against sums done by hand and against the units' own state."""

from functools import cache

import pytest

from engine import Match, load_scenario
from engine.branching import branch
from engine.debrief import Debrief, Luck, luck_of, sorties_of
from engine.errors import IllegalActionError
from engine.events import Event
from engine.rolls import Throw
from engine.simulation import play_out


@cache
def played(key):
    return play_out(load_scenario(f"{key}-duel"), 3, "rookie", "rookie")


def told(kind, rule="", side="blue", chance=None, success=None, **facts):
    return Event(kind, rule, 1, "", facts, side, Throw("", (), (), (0,), chance=chance, success=success))


def counts(key, events):
    scenario = load_scenario(f"{key}-duel")
    sorties = sorties_of(events, scenario.start.units, scenario.ruleset.scorer)
    return {each.name: (each.shots, each.hits, each.dealt, each.taken, each.kills) for each in sorties}


def test_luck_adds_up_one_sides_chances():
    events = [
        told("shot", chance=0.5, success=True),
        told("shot", chance=0.25, success=True),
        told("save", chance=0.75, success=False),
        told("table"),
        told("shot", side="red", chance=0.9, success=True),
    ]
    # The variance is 1/4 + 3/16 + 3/16.
    assert luck_of(events, "blue") == pytest.approx((3, 2, 1.5, 0.625**0.5))


@pytest.mark.parametrize(
    ("heads", "reading"), [(54, "Fair dice"), (55, "Lucky"), (60, "Very lucky"), (45, "Unlucky"), (40, "Very unlucky")]
)
def test_a_hundred_coins_are_read_in_fives(heads, reading):
    assert Luck(100, heads, 50, 5).reading == reading


def test_a_rerolled_burst_is_one_shot_and_one_hit():
    events = [
        told("shot", unit="Kestrel", hits=0),
        told("benny", "SS-9", unit="Kestrel"),
        told("shot", unit="Kestrel", hits=2),
        told("damage", unit="Kestrel", target="Viper", wounds=1),
        told("damage", unit="Kestrel", target="Viper", wounds=3),
        told("wrecked", unit="Viper"),
    ]
    assert counts("savage-skies", events) == {"Kestrel": (1, 1, 4, 0, 1), "Viper": (0, 0, 0, 4, 0)}


def test_a_crash_is_dealt_by_nobody_and_a_wreck_is_killed_once():
    events = [
        told("gun", "D20-44", success=False, unit="Viper"),
        told("guided", "D20-44", success=True, unit="Viper"),
        told("damage", "D20-47", unit="Cobra", blow=60),
        told("disabled", unit="Cobra"),
        told("crashed", unit="Cobra"),
        told("damage", "D20-56", unit="Cobra", blow=100),
    ]
    assert counts("d20maks", events) == {"Viper": (2, 1, 60, 0, 1), "Cobra": (0, 0, 0, 160, 0)}


def test_an_area_attack_hits_once_however_many_it_hurts():
    events = [told("blast", unit="Ember"), *(told("damage", "AH-26", unit="Zephyr", damage=n) for n in (0, 7, 5))]
    assert counts("aces-altitude", events) == {"Ember": (1, 1, 12, 0, 0), "Zephyr": (0, 0, 0, 12, 0)}


def test_stress_is_dealt_by_the_other_pilot():
    events = [
        told("shot", side="red", unit="Jack Dagger", hits=False),
        told("shot", side="red", unit="Jack Dagger", hits=True),
        told("hit", unit="Jim Javelin", stress=3),
    ]
    assert counts("fate-dogfight", events) == {"Jack Dagger": (2, 1, 3, 0, 0), "Jim Javelin": (0, 0, 0, 3, 0)}


def test_a_reroll_can_make_a_hit_but_a_later_check_cannot():
    events = [
        told("attack", unit="Shiv", tier="Failure"),
        told("reroll", unit="Shiv", tier="Full"),
        told("damage", unit="Fighter 1", amount=2, by="Shiv"),
        told("attack", unit="Shiv", tier="Failure"),
        told("check", unit="Shiv", tier="Full"),
    ]
    assert counts("aces-energy", events)["Shiv"] == (2, 1, 2, 0, 0)


def test_damage_taken_is_the_hit_points_that_are_gone():
    match = played("d20maks")
    gone = [unit.craft.full_hit_points - unit.hit_points for unit in match.position.units]
    assert [each.taken for each in Debrief(match).sorties] == gone
    assert any(gone)


def test_a_sortie_lists_only_aircraft_that_flew_with_the_kills_that_the_rules_gave():
    match = played("aces-energy")
    sortie, debrief = match.position, Debrief(match)
    assert [each.kills for each in debrief.of_side("blue")] == [pilot.kills for pilot in sortie.pilots]
    flew = [enemy for enemy in sortie.roster if enemy.status in ("in play", "destroyed", "gone")]
    assert [each.unit for each in debrief.of_side("red")] == [enemy.id for enemy in flew]


def test_a_branch_keeps_the_past_and_saves_with_its_own_dice(tmp_path):
    match = played("savage-skies")
    steps = list(match.steps)
    other = branch(match, 20)
    assert other.position == steps[19].state.position
    assert other.state.dice.seed != match.state.dice.seed
    other.play(other.actions()[0])
    other.save(tmp_path / "branch.furball")
    assert Match.load(tmp_path / "branch.furball").state == other.state
    assert match.steps == steps


def test_there_is_no_flying_on_from_the_end_or_from_a_secret():
    with pytest.raises(IllegalActionError, match="over"):
        branch(played("d20maks"), len(played("d20maks").steps))
    with pytest.raises(IllegalActionError, match="secret"):
        branch(Match(load_scenario("aces-altitude-duel"), 1), 1)
