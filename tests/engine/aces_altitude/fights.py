"""A prepared position with scripted dice. Hit points and crews are the rule sheet's, whatever is shipped."""

from functools import cache

import pytest
from msgspec.structs import replace

from engine import IllegalActionError, Match
from engine.briefing import Briefing
from engine.dice import Dice
from engine.hangar import Hangar
from engine.rulesets.aces_altitude.attacks import Strike
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.setup import set_up
from engine.rulesets.aces_altitude.state import Link, Turn
from engine.rulesets.aces_altitude.stunts import EndStunts
from engine.scenario import Scenario, Setting
from engine.state import Answer, State, Step
from tests.engine.d20maks.fights import _entry

SHEET = {  # flight modifier, AC, hit points, crew
    "orn": (2, 13, 100, ["scout"]),
    "airship-1": (2, 11, 220, ["guard", "scout"]),
    "airship-2": (3, 13, 260, ["guard", "scout"]),
    "tiyruuk": (5, 14, 160, ["knight"]),
    "airship-3": (7, 14, 230, ["knight"]),
    "young-drekkan": (9, 15, 230, ["scout"]),
    "airship-4": (11, 16, 250, ["knight"]),
    "airship-5": (11, 15, 280, ["knight"]),
    "elder-drekkan": (12, 17, 320, []),
    "mistravindur": (13, 17, 360, ["knight"]),
    "giant-eagle": (5, 13, 70, []),
    "gargoyle": (4, 15, 52, []),
    "manticore": (2, 14, 140, []),
    "griffon": (5, 12, 150, ["scout"]),
    "pegasus": (6, 12, 150, ["knight"]),
    "wyvern": (5, 13, 240, []),
    "young-red-dragon": (5, 18, 220, []),
    "roc": (7, 15, 400, []),
}
DONE, END = EndStunts(), EndTurn()
BOW, CLAWS = Strike("Blue's Scout", "Longbow", "Red"), Strike("Blue", "Beak and claws", "Red")
SPIKES, BALLISTA = Strike("Blue", "Spikes", "Red"), Strike("Blue", "Ballista", "Red")


def blue(aircraft="griffon", at=4, name="Blue", **more):
    return {"side": "blue", "aircraft": aircraft, "name": name, "altitude": at, **more}


def red(aircraft="manticore", at=4, name="Red", **more):
    return {**blue(aircraft, at, name, **more), "side": "red"}


def sixes(total, dice=20):
    """So many d6s that add up to a total."""
    return [total // dice + (number < total % dice) for number in range(dice)]


@cache
def _hangar():
    return Hangar("aces-altitude")


def scenario(*units, **options):
    listed = []
    for unit in units:
        _, _, hit_points, crew = SHEET[unit["aircraft"]]
        keys = {key: unit[key] for key in ("side", "aircraft", "name", "arrives", "rejoins") if key in unit}
        listed.append({**keys, "hit_points": hit_points, "crew": unit.get("crew", crew)})
    file = _entry({"title": "Fight", "ruleset": "aces-altitude", "units": listed, "options": options})
    return Scenario("fight", Briefing(title="Fight", ruleset="aces-altitude"), set_up(Setting(file, None, _hangar())))


class Fight:
    """The first unit's turn, in its action phase unless `phase` says otherwise. The rest follow as listed."""

    def __init__(self, *units, phase="action", angles=0, link=None, **options):
        start = scenario(*units, **options)
        placed = [_placed(unit, given) for unit, given in zip(start.start.units, units, strict=True)]
        if link:
            placed[:2] = (replace(unit, link=Link(*link)) for unit in placed[:2])
        order = tuple(unit.id for unit in placed if unit.flying)
        sky = replace(start.start, units=tuple(placed), round=1, order=order, acted=(0,), turn=Turn(0, "stunt", angles))
        self.match = Match.from_steps(start, [Step(None, "Begin", (), State(sky, Dice(0)))])
        if phase == "action":
            self.go(DONE)

    @property
    def sky(self):
        return self.match.position

    def __getitem__(self, name):
        return self.sky[name][0]

    def member(self, name):
        return self.sky[name][1]

    def at(self, name):
        """Its hit points and altitude."""
        return self.member(name).hit_points, self[name].altitude

    def start(self, *actions, dice=()):
        """Text is an answer. A question that is not answered gets its first choice, such as Pass, unless it is last."""
        steps = [replace(step, state=replace(step.state, dice=Dice(0, 0, tuple(dice)))) for step in self.match.steps]
        self.match = match = Match.from_steps(self.match.scenario, steps)
        self.events = []
        for action in (Answer(action) if isinstance(action, str) else action for action in actions):
            while match.question and action not in match.actions():
                self.events += match.play(match.actions()[0])
            self.events += match.play(action)
        return self

    def go(self, *actions, dice=()):
        self.start(*actions, dice=dice)
        while self.match.question:
            self.events += self.match.play(self.match.actions()[0])
        assert self.match.state.dice.drawn >= len(dice), "not every scripted die was thrown"
        return self

    def until(self, name):
        """Everyone else does nothing."""
        while self.sky.active.name != name:
            self.go(DONE if self.sky.turn.phase == "stunt" else END)
        return self

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    def asked(self):
        question = self.match.question
        return question and (question.kind, question.unit.name)

    def roll(self, action):
        return self.match.forecast(action)[0]

    def refuses(self, action, rule):
        with pytest.raises(IllegalActionError, match=rf"\({rule}\)"):
            self.match.play(action)
        return self


def _placed(unit, given):
    if "arrives" in given:
        return unit
    body = replace(unit.body, hit_points=given.get("hp", unit.body.hit_points), wake_dc=given.get("wake_dc", 0))
    state = {key: given[key] for key in ("altitude", "pool", "dodging", "fall_count", "reaction") if key in given}
    return replace(unit, body=body, fate="flying", arrives=None, initiative=(15 - unit.id, unit.flight), **state)
