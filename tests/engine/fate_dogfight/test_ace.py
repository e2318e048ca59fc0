"""What an ace sees that a veteran does not."""

from engine import load_scenario, make_bot, simulate, tally
from tests.engine.fate_dogfight.fights import Fight, J, plane


def choices(fight):
    return [str(make_bot(level, 1).choose(fight.match)) for level in ("ace", "veteran")]


def test_it_keeps_its_fate_points_from_a_mere_edge():
    fight = Fight(b={"fate": 0}, j={"fate": 3}, hunter=J).go("Line up", dice=(0, 0), stop="spend")
    ace, veteran = choices(fight)
    assert ace == "Pass" != veteran


def test_it_pays_for_the_shot_that_ends_the_fight():
    wreck = {"fate": 0, "consequences": ("Torn Fabric", "Coughing Engine", "On Fire"), "marked": (1, 2)}
    fight = Fight(b=wreck, j={"fate": 1}, hunter=J, variant="simple").go("Fire", dice=(-2, 0), stop="spend")
    ace = make_bot("ace", 1)
    while fight.match.question:
        fight.match.play(ace.choose(fight.match))
    assert fight.outcome.winner == "blue"


def test_it_beats_the_veteran():
    assert tally(simulate(load_scenario("fate-dogfight-duel"), 9, 1, blue="ace")).wins["blue"] >= 5


def test_no_bot_gives_up_a_chase_that_it_loses_by_giving_up():
    fight = Fight(j={"goal": "escape", "fate": 10, "plane": plane("pelican")}).go("Break off", "Lead at difficulty 8")
    chosen = {str(make_bot(level, seed).choose(fight.match)) for level in ("rookie", "veteran") for seed in range(8)}
    assert (fight.offered, chosen) == (["Follow", "Give up the chase"], {"Follow"})
