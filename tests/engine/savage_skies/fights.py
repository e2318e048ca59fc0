"""A prepared position with scripted dice. Hexes are axial, on an open map of 28 by 24."""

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
from engine.rulesets.savage_skies.cards import DECK, card_name
from engine.rulesets.savage_skies.data import Options
from engine.rulesets.savage_skies.movement import EndTurn, Fly
from engine.rulesets.savage_skies.rounds import turn_begun, wound_limit
from engine.rulesets.savage_skies.setup import set_up
from engine.rulesets.savage_skies.shooting import Fire
from engine.rulesets.savage_skies.state import Sky
from engine.scenario import Scenario, Setting
from engine.state import Answer, State, Step

FLY, END = Fly(), EndTurn()
BURST, ONE_DIE = Fire("Inner guns", "Red"), Fire("Inner guns", "Red", burst=False)
CARDS = {card_name(card): card for card in DECK}
JOKER = CARDS["red Joker"]
AHEAD, FAR = (10, 9), (22, 2)


def chart(peaks=(), clouds=()):
    grid = Grid("hex")
    ground = bytearray(28 * 24)
    for kind, cells in enumerate((peaks, clouds), start=1):
        for col, row in map(grid.col_row, cells):
            ground[row * 28 + col] = kind
    return Chart(grid, 28, 24, (Terrain(), Terrain("peak"), Terrain("cloud")), bytes(ground))


def _entry(value):
    if isinstance(value, dict):
        value = {key: _entry(item) for key, item in value.items()}
    elif isinstance(value, list):
        value = [_entry(item) for item in value]
    return Entry(Path("fight.yaml"), None, "entry", value)


@cache
def shipped(aircraft, pilot="veteran"):
    """A unit as the data files give it."""
    unit = {"side": "blue", "aircraft": aircraft, "pilot": pilot, "at": ["0", "0"]}
    file = _entry({"title": "Fight", "ruleset": "savage-skies", "units": [unit]})
    open_map = SimpleNamespace(chart=chart(), objects=(), exits=(), path=file.path)
    return set_up(Setting(file, open_map, Hangar("savage-skies"))).units[0]


def blue(aircraft="spitfire", pilot="veteran", at=(10, 10), facing=0, craft=None, **state):
    """`craft` changes the figures of its type, and `state` the unit itself."""
    unit = shipped(aircraft, pilot)
    return replace(unit, **{"hex": at, "facing": facing, "craft": replace(unit.craft, **craft or {})} | state)


def red(aircraft="bf-109", pilot="veteran", at=FAR, facing=0, **state):
    return blue(aircraft, pilot, at, facing, side="red", **state)


def scenario(*units, peaks=(), clouds=(), exits=None, **options):
    """The units are called Blue, Blue 2, Red, Red 2 and so on."""
    named = []
    for unit in units:
        number = 1 + sum(other.side == unit.side for other in named)
        named.append(replace(unit, id=len(named), name=f"{unit.side.title()} {number}".removesuffix(" 1")))
    sky = Sky(units=tuple(named), options=Options(**options), chart=chart(peaks, clouds), exits=Exits(**exits or {}))
    return Scenario("fight", Briefing(title="Fight", ruleset="savage-skies"), sky)


def dealing(*cards, gone=()):
    """The dice that deal these cards from a deck which lacks those that are gone."""
    deck = [card for card in CARDS if card not in gone]
    faces = []
    for card in cards:
        faces.append(deck.index(card) + 1)
        deck.remove(card)
    return faces


class Fight(Match):
    """The first unit's turn has just begun. Turns go round in the order given, and no more cards are dealt."""

    def __init__(self, *units, **setting):
        setup = scenario(*units, **setting)
        units = tuple(replace(unit, wound_limit=wound_limit(setup.start.options, unit)) for unit in setup.start.units)
        order = tuple(unit.id for unit in units if unit.flies or unit.batteries) * 9
        sky = turn_begun(replace(setup.start, units=units, round=1, order=order, turns_begun=1), units[0])
        self._resume(setup, [Step(None, "Begin", (), State(sky, Dice(0)))])

    @classmethod
    def dealt(cls, setup, *cards):
        """A game from its opening deal."""
        return cls.from_steps(setup, Match(setup, 0, script=dealing(*cards)).steps)

    def __getitem__(self, name):
        return next(unit for unit in self.position.units if unit.name == name)

    @property
    def blue(self):
        return self["Blue"]

    @property
    def red(self):
        return self["Red"]

    def go(self, *actions, dice=(), pause=False):
        """Play actions and answers, which must throw exactly these dice. Gives the throws.

        A reroll that no answer follows is declined, unless `pause` leaves it open.
        """
        self.state = replace(self.state, dice=Dice(0, script=tuple(dice)))
        events = []
        for action in actions:
            if not isinstance(action, str):
                events += self._decline_rerolls()
            events += self.play(Answer(action) if isinstance(action, str) else action)
        if not pause:
            events += self._decline_rerolls()
        assert self.state.dice.drawn == len(dice), [str(event) for event in events]
        return [event.throw for event in events if event.throw]

    def _decline_rerolls(self):
        while self.question and self.question.kind == "reroll":
            yield from self.play(Answer("Let it stand"))

    def cruise(self, turns=1):
        """Each unit in turn flies straight on for its minimum."""
        for _ in range(turns):
            turn = self.position.turn
            self.go(*[FLY] * (turn.minimum - turn.moved), END)

    def roll(self, action):
        return self.forecast(action)[0]

    def modifiers(self, action):
        return by_rule(self.roll(action))

    def refusal(self, action):
        """The reason for which an action is refused."""
        with pytest.raises(IllegalActionError) as refused:
            self.play(action)
        return str(refused.value)


def by_rule(roll):
    """What each rule adds to a roll or a throw."""
    rules = {modifier.rule for modifier in roll.modifiers}
    return {rule: sum(modifier.value for modifier in roll.modifiers if modifier.rule == rule) for rule in rules}


def on_the_tail(*quarry, shooter=None, **state):
    """A Veteran Spitfire one hex behind Red. One die is at +4, a burst at +2, and damage is 2d8+5."""
    return Fight(shooter or blue(), red(*quarry, at=AHEAD, **state))
