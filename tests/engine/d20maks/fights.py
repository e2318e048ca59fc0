"""A prepared position with scripted dice, on a map of 60 by 60 at tactical scale unless a test says otherwise."""

from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from engine import IllegalActionError, Match
from engine.briefing import Briefing
from engine.dice import Dice
from engine.entries import Entry
from engine.hangar import Hangar
from engine.maps.chart import Chart, Grid, Terrain
from engine.placing import Exits
from engine.rolls import total
from engine.rulesets.d20maks.attacks import Fire
from engine.rulesets.d20maks.checks import defense
from engine.rulesets.d20maks.data import Options
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.movement import Declare, EndMove, EndTurn, LineUpOn, Ram, Step, Veer
from engine.rulesets.d20maks.setup import set_up
from engine.rulesets.d20maks.state import Battle, Berth, Turn
from engine.rulesets.d20maks.stunts import LockOn
from engine.scenario import Scenario, Setting
from engine.state import State
from engine.state import Step as Played

N, NE, E, SE, S, SW, W, NW = range(8)
STILL, ALLEY, STREET, HIGHWAY, ALL_OUT, CRUISE, SUPERSONIC, HYPERSONIC = range(8)
STEP, STOP, END = Step(), EndMove(), EndTurn()
LEFT, RIGHT, UP, DOWN = map(Veer, ("left", "right", "up", "down"))
GUN, MISSILE = Fire("20 mm", "Red"), Fire("Infrared", "Red")
LOCK, LINE_UP, RAM = LockOn("Red"), LineUpOn("Red"), Ram("Red")
LAND, SEA = Terrain(), Terrain("water")
AHEAD, FAR = (10, 18, 5), (55, 55, 5)


def chart(tiles=None, ground=LAND, size=(60, 60)):
    tiles = tiles or {}
    legend = tuple(dict.fromkeys([ground, *tiles.values()]))
    squares = bytearray(size[0] * size[1])
    for (x, y), terrain in tiles.items():
        squares[y * size[0] + x] = legend.index(terrain)
    return Chart(Grid("square"), *size, legend, bytes(squares))


def strip(site="runway"):
    """It runs north and south under Blue."""
    return {(10, y): Terrain(site=site) for y in range(17, 23)}


def _entry(value):
    if isinstance(value, dict):
        value = {key.replace("_", "-"): _entry(item) for key, item in value.items()}
    else:
        value = [_entry(item) for item in value] if isinstance(value, list | tuple) else str(value)
    return Entry(Path("fight.yaml"), None, "entry", value)


def deployed(*units, on=None, **keys):
    """The opening position of a scenario file with these units and keys."""
    file = _entry({"title": "Fight", "ruleset": "d20maks", "units": units, **keys})
    return set_up(Setting(file, SimpleNamespace(chart=on or chart(), objects=(), exits=(), path=file.path), _hangar()))


@cache
def _hangar():
    return Hangar("d20maks")


@cache
def shipped(aircraft, pilot=""):
    """A unit as the data files give it."""
    unit = {"side": "blue", "aircraft": aircraft, "pilot": pilot, "at": (0, 0)}
    return deployed(unit, on=chart(ground=SEA if aircraft == "carrier" else LAND)).units[0]


def blue(aircraft="f-16", at=(10, 20, 5), heading=N, speed=CRUISE, *, pilot="", pitch=0, run=64, craft=None, **state):
    """At a place with no level it is on the surface. `craft` changes its type's figures, and `state` the unit."""
    unit = shipped(aircraft, pilot)
    pose = Pose(*(*at, 0)[:3], heading, pitch, run)
    placed = {"pose": pose, "last_step": pose.nose, "speed": speed, "airborne": len(at) == 3}
    return replace(unit, craft=replace(unit.craft, **craft or {}), **placed | state)


def red(aircraft="mig-29", at=FAR, heading=N, speed=CRUISE, **state):
    return blue(aircraft, at, heading, speed, side="red", **state)


def on_deck(ship, aircraft="fa-18", at=(10, 19), square=1, **state):
    """`ship` is the carrier's place among the units."""
    return blue(aircraft, at, speed=STILL, berth=Berth(ship, square), **state)


def scenario(*units, tiles=None, ground=LAND, size=(60, 60), exits=None, **options):
    """The units are called Blue, Blue 2, Red, Red 2 and so on. If none is red, a MiG-29 is far away."""
    named = []
    for unit in units if any(unit.side == "red" for unit in units) else (*units, red()):
        number = 1 + sum(other.side == unit.side for other in named)
        named.append(replace(unit, id=len(named), name=f"{unit.side.title()} {number}".removesuffix(" 1")))
    battle = Battle(
        units=tuple(named), options=Options(**options), chart=chart(tiles, ground, size), exits=Exits(**exits or {})
    )
    return Scenario("fight", Briefing(title="Fight", ruleset="d20maks"), battle)


class Fight(Match):
    """The first unit has declared the speed that it has, unless told not to. Turns go in the order given."""

    def __init__(self, *units, declared=True, **setting):
        setup = scenario(*units, **setting)
        units = tuple(
            unit if unit.arrives > 1 else replace(unit, fate="active", on_map=True, initiative=(99 - unit.id, 0))
            for unit in setup.start.units
        )
        order = tuple(unit.id for unit in units if unit.on_map)
        battle = replace(setup.start, units=units, round=1, order=order, turns_begun=1, turn=Turn(0, declared))
        self._resume(setup, [Played(None, "Begin", (), State(battle, Dice(0)))])

    @classmethod
    def opened(cls, setup, *dice):
        """A game from its initiative rolls."""
        return cls.from_steps(setup, Match(setup, 0, script=dice).steps)

    def copy(self):
        return self.from_steps(self.scenario, self.steps[-1:])

    def __getitem__(self, name):
        return next(unit for unit in self.position.units if unit.name == name)

    @property
    def blue(self):
        return self["Blue"]

    @property
    def red(self):
        return self["Red"]

    @property
    def mover(self):
        return self.position.active.name

    def go(self, *actions, dice=()):
        """Play actions, which must throw exactly these dice."""
        self.state = replace(self.state, dice=Dice(0, script=tuple(dice)))
        events = [event for action in actions for event in self.play(action)]
        assert self.state.dice.drawn == len(dice), [str(event) for event in events]
        return self

    def finish(self, dice=()):
        """The vehicle keeps its speed, goes straight on for its minimum and ends its turn."""
        if not self.position.turn.declared:
            self.go(Declare(self.position.active.speed))
        while not self.offers(END):
            self.go(STEP)
        return self.go(END, dice=dice)

    def next_round(self):
        """The others finish their turns too, and the first declares the same speed again."""
        this_round = self.position.round
        while self.position.round == this_round:
            self.finish()
        return self.go(Declare(self.position.active.speed))

    def offers(self, action):
        return action in self.actions()

    def offered(self, kind):
        return [action for action in self.actions() if isinstance(action, kind)]

    def roll(self, action):
        return self.forecast(action)[0]

    def needs(self, action):
        """The bonus of its first roll, and the number to reach."""
        return self.roll(action).bonus, self.roll(action).target

    def odds(self, action):
        return [prospect.chance for prospect in self.roll(action).prospects]

    def modifier(self, action, rule):
        return sum(modifier.value for modifier in self.roll(action).modifiers if modifier.rule == rule)

    def refusal(self, action):
        """The reason for which an action is refused."""
        with pytest.raises(IllegalActionError) as refused:
            self.play(action)
        return str(refused.value)

    def throws(self, kind):
        return [event.throw for event in self.events if event.kind == kind]


def defense_of(unit):
    return total(defense(unit))
