"""Seeded crowded games, with every option."""

from random import Random

import pytest

from engine import Match, load_scenario, make_bot
from engine.options import options_of
from engine.rulebook import rulebook
from engine.rulesets.aces_altitude import figures
from engine.rulesets.aces_altitude.data import Options
from engine.rulesets.aces_altitude.piloting import BugOut
from engine.rulesets.aces_altitude.stunts import Dive
from engine.simulation import play_out
from tests.engine.aces_altitude.fights import SHEET, Fight, blue, red, scenario

RULES = rulebook("aces-altitude")
CREW = "guard", "scout", "knight", "mage"


def crowd(chance):
    units = []
    for number in range(chance.randint(4, 8)):
        key = chance.choice(list(SHEET))
        crew = [chance.choice(CREW) for _ in range({"gargoyle": 0}.get(key, 1 + bool(SHEET[key][3])))]
        unit = (blue, red)[number % 2](key, name=f"Unit {number}", crew=crew)
        units.append(unit | chance.choice([{}, {}, {"arrives": chance.randint(2, 4)}, {"rejoins": 1}]))
    options = {option.key: chance.choice(option.values) for option in options_of(Options())}
    return scenario(*units).with_options(**options | {"round_limit": 6})


def check(sky):
    names = [member.name for unit in sky.units if unit.fate != "rescued" for member in (unit.body, *unit.crew)]
    assert len(set(names)) == len(names)
    assert {unit.id for unit in sky.units if unit.flying} <= set(sky.order)
    for unit in sky.in_turn_order:
        assert 1 <= unit.altitude <= 12 and unit.body.hit_points and len(unit.aboard) <= unit.body.profile.seats
        assert unit.freefall or not unit.fall_count
        if partner := sky.partner(unit):
            assert (partner.flying, partner.link, partner.altitude) == (True, unit.link, unit.altitude)


@pytest.mark.parametrize("seed", range(24))
def test_a_crowded_game_stays_sound_to_its_end(seed, tmp_path):
    chance = Random(seed)
    match, bot = Match(crowd(chance), seed), make_bot("veteran", seed)
    while not match.outcome:
        actions = [action for action in match.actions() if action != BugOut() or chance.random() < 0.1]
        match.play(bot.choose(match) if chance.random() < 0.15 else chance.choice(actions))
        if not match.question:
            check(match.position)
    sky = chance.choice(match.steps).state.position
    cards = figures.stats, figures.equipment, figures.conditions, figures.advantages
    shown = [figure for unit in sky.units for card in cards for figure in card(sky, unit)]
    assert {thing.rule for thing in (*shown, figures.score(sky, "red"), *match.events)} <= set(RULES)
    match.save(tmp_path / "crowd.furball")
    assert Match.load(tmp_path / "crowd.furball").state == match.state


@pytest.mark.parametrize("seed", range(3))
def test_the_veteran_beats_random(seed):
    assert play_out(load_scenario("aces-altitude-duel"), seed, "veteran", "random").outcome.winner == "blue"


def test_the_veteran_does_not_dive_into_a_certain_crash():
    fight = Fight(blue(at=5, hp=60, pool=(4,)), red(at=3), phase="stunt")
    assert not isinstance(make_bot("veteran", 1).choose(fight.match), Dive)
