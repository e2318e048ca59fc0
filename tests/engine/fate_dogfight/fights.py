"""Javelin in a Kestrel against the Baron in an Ironclad, with scripted dice. Javelin wins the toss."""

from functools import cache

from msgspec.structs import replace

from engine import Match, load_scenario
from engine.entries import read_yaml
from engine.hangar import Hangar
from engine.rulesets.fate_dogfight.data import Plane
from engine.state import Answer

J, B = 0, 1


@cache
def plane(name):
    return read_yaml(Hangar("fate-dogfight").aircraft[name]).read(Plane)


@cache
def _opening():
    return load_scenario("dawn-patrol")


def faces(total):
    """Four d3 that come to this as Fudge dice."""
    return [3 if total > 0 else 1] * abs(total) + [2] * (4 - abs(total))


class Fight:
    def __init__(self, *, j=None, b=None, hunter=None, toss=1, sights=None, scene=(), **options):
        start = _opening().start
        changes = {"fate": 3} | (j or {}), {"fate": 3, "plane": plane("ironclad")} | (b or {})
        units = tuple(replace(flyer, **changed) for flyer, changed in zip(start.units, changes, strict=True))
        options = replace(start.options, **{"variant": "complex", "compels": False} | options)
        start = replace(start, units=units, options=options, scene=scene, sights=sights)
        if hunter is not None:
            start = replace(start, phase="pursuit", ahead=1 - hunter)
        tossed = units[J].pilot.pilot == units[B].pilot.pilot
        self.match = Match(replace(_opening(), start=start), 1, script=[toss] * tossed)

    def __getattr__(self, name):
        return getattr(self.match.position, name)

    @property
    def offered(self):
        return [str(action) for action in self.match.actions()]

    @property
    def fate(self):
        return tuple(flyer.fate for flyer in self.units)

    @property
    def totals(self):
        return tuple(self.clash.hand(flyer).total for flyer in (J, B))

    def action(self, label):
        return next(action for action in self.match.actions() if str(action) == label)

    def go(self, *labels, dice=(), stop=None):
        """Play these in turn. Any other question gets its first answer, unless it is of the kind to stop at.

        The dice are totals, in the order that they are thrown.
        """
        match, labels = self.match, list(labels)
        script = [*[1] * match.state.dice.drawn, *(face for total in dice for face in faces(total))]
        match.state = replace(match.state, dice=replace(match.state.dice, script=tuple(script)))
        while labels or (match.question and match.question.kind != stop):
            if labels and labels[0] in self.offered:
                match.play(self.action(labels.pop(0)))
            else:
                assert match.question, f"{labels[0]} is not among {self.offered}"
                match.play(Answer(match.question.choices[0].label))
        return self
