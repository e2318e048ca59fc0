"""What the aces see that the veterans do not."""

from engine.bots import make_bot
from engine.rulesets.aces_energy.commanding import Ploy
from engine.rulesets.aces_energy.planning import Add, Commit, spelt_out
from engine.rulesets.aces_energy.ploys import ASK, PUT_SOMEWHERE
from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.fights import BRAKES, FOE, LEAD, SECOND, STRAIGHT, Fight, shoot


def first_answer(level, fight):
    for action in spelt_out(fight.sky, [BRAKES]):
        fight.match.play(action)
    return str(make_bot(level, 0).choose(fight.match))


def planned_by_an_ace(fight):
    bot, steps = make_bot("ace", 0), []
    while (action := bot.choose(fight.match)) != Commit():
        fight.match.play(action)
        steps += [action.step] if isinstance(action, Add) else []
    return steps


def test_an_ace_begins_a_defence_that_takes_several_rolls():
    def cornered():  # shedding one stack of the three saves nothing
        return Fight().turn().set(surv=0, energy=4, cap=0, pools=(0, 0, 0, 0)).locked((FOE, 3))

    assert "Troika" in first_answer("ace", cornered())
    assert "Troika" not in first_answer("veteran", cornered())


def test_an_ace_keeps_troika_until_its_attacks_are_rolled():
    plan = planned_by_an_ace(Fight().turn().set(surv=1).locked((FOE, 2), (SECOND, 2)))
    assert "Shoot" in [step.maneuver for step in plan]
    assert "Troika" not in [step.maneuver for step in plan]


def test_an_ace_flies_nothing_for_nothing_in_an_empty_sky():
    fight = Fight().turn().set(FOE, status="destroyed").set(SECOND, status="destroyed")
    assert len(planned_by_an_ace(fight)) == 1


def test_the_ace_awacs_aims_its_ploy_at_the_pilot_who_would_stall_into_the_ground():
    fight = Fight().awacs_turn(1).set(LEAD, energy=4, altitude="Low", surv=0)  # the Floor is 3
    aimed = Ploy(PUT_SOMEWHERE, "Lead"), Ploy(ASK, "Lead", "Temper")
    assert make_bot("ace", 0).choose(fight.match) in aimed


def test_a_step_is_among_its_peers_only_when_it_is_offered():
    fight = Fight().turn()
    opening, attack = Add(STRAIGHT, "Fly Straight 4"), Add(shoot(), f"Shoot at {fight[FOE].name}")
    too_fast = Add(Step("Fly Straight", x=5), "Fly Straight 5")
    for offered in opening, attack:
        assert [each for each in (opening, attack, too_fast) if each in each.peers(fight.sky)] == [offered]
        fight.match.play(offered)
