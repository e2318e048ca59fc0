"""The bots, in prepared positions and in whole games. Every game is seeded."""

import pytest
from msgspec.structs import replace

from engine import load_scenario, make_bot
from engine.dice import Dice
from engine.maps.chart import Terrain
from engine.results import tally
from engine.rulesets.d20maks.state import Lock
from engine.simulation import play_out, simulate
from tests.engine.d20maks.fights import (
    ALL_OUT,
    CRUISE,
    HIGHWAY,
    HYPERSONIC,
    SEA,
    STILL,
    SUPERSONIC,
    E,
    Fight,
    N,
    S,
    blue,
    on_deck,
    red,
)

MISSIONS = ("d20maks-duel", "mig-alley", "fleet-defense", "scramble", "fast-mover", "canyon-convoy", "canyon-floor")
RIDGE = {(x, y): Terrain(elevation=6) for x in range(60) for y in range(28, 32)}


def fly(*units, rounds, level="veteran", **setting):
    """A bot flies Blue. Red goes straight on, and never fires."""
    fight, bot = Fight(*units, declared=False, **setting), make_bot(level, 1)
    while not fight.outcome and fight.position.round <= rounds:
        if fight.side == "blue":
            fight.play(bot.choose(fight))
        else:
            dice = fight.state.dice
            fight.finish()
            fight.state = replace(fight.state, dice=dice)
    return fight


def deeds(fight):
    return [event.kind for event in fight.events if event.side == "blue"]


def truck(at=(55, 55)):
    return red("truck", at, speed=STILL)


def test_the_veteran_beats_random():
    assert tally(simulate(load_scenario("d20maks-duel"), 6, seed=1, red="random")).wins["blue"] == 6


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_it_locks_on_and_fires_a_missile(level):
    done = deeds(fly(blue(at=(30, 58, 5), pilot="ace"), red(at=(30, 40, 5)), rounds=2, level=level))
    assert done.index("lock") < done.index("guided")


def test_it_uses_the_lock_that_it_has():
    assert "guided" in deeds(fly(blue(at=(30, 58, 5), lock=Lock(1, turns=1)), red(at=(30, 25, 5)), rounds=1))


def test_it_gets_behind_its_target_and_lines_up():
    done = deeds(fly(blue("f-86", (26, 44, 5)), red("mig-15", (30, 40, 5)), rounds=1))
    assert done.index("line-up") < done.index("gun")


def test_it_climbs_over_a_ridge():
    fight = fly(blue("p-51", (30, 40, 2)), truck((30, 3)), tiles=RIDGE, rounds=5)
    assert fight.blue.in_play
    assert fight.blue.pose.y < 28


def test_it_pulls_out_of_a_dive():
    fight = fly(blue(at=(30, 30, 4), pitch=-1, run=0), truck(), rounds=2)
    assert fight.blue.in_play


@pytest.mark.parametrize(("aircraft", "speed", "row"), [("f-16", SUPERSONIC, 4), ("x-15", HYPERSONIC, 6)])
def test_it_turns_from_the_edge(aircraft, speed, row):
    assert fly(blue(aircraft, (30, row, 5), N, speed), red("carrier", (5, 55), speed=STILL), rounds=4).blue.in_play


def test_it_makes_for_its_exit():
    fight = fly(blue("x-15", (5, 30, 5), S, exit_points=20), truck(), exits={"blue": ("east",)}, rounds=3)
    assert fight.blue.fate == "exited"
    assert fight.outcome.reason.startswith("Blue has no vehicle left in the battle, but is ahead on points.")


def test_a_truck_follows_the_road_to_its_exit():
    road = [(10, y) for y in range(10, 31)] + [(x, 10) for x in range(10, 20)]
    convoy, tiles = blue("truck", (10, 30), N, HIGHWAY, exit_points=10), dict.fromkeys(road, Terrain(site="road"))
    fight = fly(convoy, truck((2, 2)), tiles=tiles, size=(20, 40), scale="chase", exits={"blue": ("east",)}, rounds=5)
    assert (fight.blue.fate, fight.blue.pose.cell) == ("exited", (20, 10))


@pytest.mark.parametrize("site", ["runway", "highway"])
def test_it_gathers_speed_and_takes_off(site):
    tiles = {(x, 20): Terrain(site=site) for x in range(10, 25)}
    fight = fly(blue("mig-15", (10, 20), E, STILL), truck(), tiles=tiles, rounds=5)
    assert fight.blue.airborne
    assert "control" not in deeds(fight)


def test_it_takes_the_catapult():
    assert fly(on_deck(1), blue("carrier", (10, 20), speed=STILL), truck(), rounds=3).blue.airborne


def test_it_comes_round_and_lands_on_the_deck():
    hornet = blue("fa-18", (30, 10, 6), N, SUPERSONIC, landing_points=10, lands_on="deck")
    ship, latecomer = blue("carrier", (30, 40), speed=STILL), red(arrives=99)
    assert fly(hornet, ship, latecomer, ground=SEA, rounds=10).blue.landed_on == "deck"


def test_it_destroys_a_truck_and_then_lands_on_the_road():
    tiles = {(x, 30): Terrain(site="road") for x in range(60)}
    mustang = blue("p-51", (10, 50, 4), N, HIGHWAY, landing_points=10, lands_on="road")
    fight = fly(mustang, truck((20, 20)), tiles=tiles, scale="chase", speed_cap="All-out", play_on=True, rounds=12)
    assert fight.red.lost
    assert fight.blue.landed_on == "road"


def test_a_bomber_bombs():
    assert "bomb" in deeds(fly(blue("b-52", (30, 50, 6)), truck((30, 30)), rounds=4))


def test_a_launcher_fires_at_an_aircraft():
    assert "guided" in deeds(fly(blue("sam", (30, 30), speed=STILL), red("a-10", (30, 40, 3), speed=ALL_OUT), rounds=4))


def test_it_does_not_waste_shells_on_a_carrier():
    fight = fly(blue("f-86", (30, 36, 2), N, CRUISE), red("carrier", (30, 30), speed=STILL), ground=SEA, rounds=3)
    assert "gun" not in deeds(fight)


def test_the_dice_to_come_do_not_change_its_plan():
    fight = Fight(blue(at=(30, 50, 5)), red(at=(30, 35, 5)), declared=False)
    plan = make_bot("veteran", 1).problem(fight)()
    fight.state = replace(fight.state, dice=Dice(99))
    assert make_bot("veteran", 1).problem(fight)() == plan


@pytest.mark.parametrize("mission", MISSIONS)
def test_every_mission_opens_without_an_accident(mission):
    match = play_out(load_scenario(mission).with_options(round_limit=2), 1, "veteran", "rookie")
    assert not [unit.name for unit in match.position.units if unit.fate == "disengaged"]
    assert not [event for event in match.events if event.kind in ("collision", "spin")]
