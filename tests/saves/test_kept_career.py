"""A career saved by an earlier version, in the middle of a sortie. Never write it again."""

from pathlib import Path

from engine.rulesets.aces_energy.career.autopilot import carry_on, fly_mission
from engine.rulesets.aces_energy.career.logbook import Logbook


def test_it_opens_with_its_story_and_plays_on():
    logbook = Logbook.load(Path(__file__).with_name("aces-energy-1.career"))
    career = logbook.career
    assert (career.round, career.wins, career.flags) == (3, 2, ("RADAR",))
    assert [each.rp for each in career.roster] == [40, 40, 25, 25, 25, 25]
    assert (len(logbook.events), logbook.sortie.events[-1].text) == (128, "Shiv's Shoot on Fighter 1: Mixed")
    fly_mission(logbook, "random", "random")
    carry_on(logbook)
    assert (logbook.career.round, logbook.career.phase) == (4, "briefing")
