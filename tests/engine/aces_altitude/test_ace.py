"""What the ace sees."""

from engine import make_bot
from engine.rulesets.aces_altitude.attacks import Strike
from engine.state import Answer
from tests.engine.aces_altitude.fights import Fight, blue, red


def stunts(fight, level):
    """The unit and its Angles, once a bot has flown the stunt phase."""
    bot = make_bot(level, seed=1)
    while fight.sky.turn.phase == "stunt":
        fight.match.play(bot.choose(fight.match))
    return fight["Blue"], fight.sky.turn.angles


def test_it_evades_high_when_it_has_a_die_to_dive_back_with():
    fight = Fight(blue("airship-3", 6), red("airship-3", 6, pool=(1, 4, 4)))
    fight.start(Strike("Blue", "Cannon", "Red"), dice=(15, 5, 5))
    assert fight.asked() == ("evasive-action", "Red")
    assert make_bot("ace", seed=1).choose(fight.match) == Answer("Spend a 4")
    assert make_bot("veteran", seed=1).choose(fight.match) == Answer("Spend a 1")


def test_it_does_not_risk_its_only_pilot_for_advantage():
    def duel():
        return Fight(blue("airship-3", 8, pool=(1, 1, 1, 1, 2, 3, 3, 3, 3, 3)), red("airship-3", 6), phase="stunt")

    assert stunts(duel(), "ace")[0].altitude < 7
    assert stunts(duel(), "veteran")[0].altitude == 7


def test_it_saves_its_dice_while_it_can_only_shoot_at_disadvantage():
    def duel():
        return Fight(blue("airship-3", 6, pool=(1,) * 4), red("airship-3", 8), phase="stunt")

    assert stunts(duel(), "ace")[1] < stunts(duel(), "veteran")[1]


def test_it_spends_them_in_the_last_round():
    units = blue("airship-3", 6, pool=(1,) * 4), red("airship-3", 8)
    assert stunts(Fight(*units, phase="stunt", round_limit=1), "ace")[1] == 1
