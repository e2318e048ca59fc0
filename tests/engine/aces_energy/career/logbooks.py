"""A career of the ready-made pilots, whose sorties end however a test says."""

from functools import cache

from msgspec.structs import replace

from engine import Match
from engine.dice import Dice
from engine.rulesets.aces_energy.career.actions import ChooseFlight, Enlist, Land, Proceed, TakeOff
from engine.rulesets.aces_energy.career.autopilot import carry_on
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.career.recruiting import ready_made
from engine.rulesets.aces_energy.career.state import Options, Tally
from engine.state import Answer, Outcome

SHIV, ANVIL, SPANNER, STATIC, GAUNTLET, HERON = range(6)
SURPLUS, MODERN = "General Resources Surplus", "MacMillan Modern Warfare"


@cache
def _empty():
    return Logbook.begin(seed=1).state


@cache
def _briefed():
    logbook = Logbook(_empty(), [])
    for recruit in ready_made(logbook.career):
        logbook.play(Enlist(replace(recruit, perk="")))
    logbook.play(Proceed())
    return logbook.state


class War:
    """At the first briefing, or with `mustering` before anyone has enlisted."""

    def __init__(self, *, mustering=False, **options):
        self.logbook = Logbook(_empty() if mustering else _briefed(), [])
        self.arrange(options=Options(**options))

    @property
    def career(self):
        return self.logbook.career

    def __getitem__(self, number):
        return self.career.units[number]

    def arrange(self, **changes):
        self.logbook.state = replace(self.logbook.state, position=replace(self.career, **changes))
        return self

    def set(self, number=SHIV, **changes):
        return self.arrange(units=self.career.with_unit(replace(self[number], **changes)).units)

    def licensed(self, name, level, number=SHIV, **changes):
        return self.set(number, licenses=(Tally(name, level),), **changes)

    def go(self, *actions, dice=(), say=()):
        """`say` holds a part of each answer, in order. Any other question gets its default."""
        self.logbook.state, to_say = replace(self.logbook.state, dice=Dice(1, 0, tuple(dice))), list(say)
        for action in actions:
            self.logbook.play(action)
            while question := self.logbook.question:
                labels = [choice.label for choice in question.choices]
                meant = [label for label in labels if to_say and to_say[0] in label]
                del to_say[: bool(meant)]
                self.logbook.play(Answer((meant or labels)[0]))
        assert not to_say, f"{to_say} was never offered"
        return self

    def take_off(self):
        return self.go(ChooseFlight(tuple(each.id for each in self.career.roster[:4])), TakeOff())

    def restate(self, sortie, dice=()):
        match = self.logbook.sortie
        last = replace(match.steps[-1], state=replace(match.state, position=sortie, dice=Dice(0, 0, tuple(dice))))
        self.logbook.last_sortie = Match.from_steps(match.scenario, [*match.steps[:-1], last])
        return self.logbook.sortie

    def land(self, won=True, units=None, **lead):
        """`lead` is what has become of the first pilot, and `units` of others, by name."""
        if not self.logbook.sortie:
            self.take_off()
        match = self.logbook.sortie
        while match.question:
            match.play(match.actions()[0])
        fates = {match.position.pilots[0].name: lead, **(units or {})}
        changed = tuple(replace(each, **fates.get(each.name, {})) for each in match.position.units)
        outcome = Outcome("blue" if won else "red", "So the test says.", 1)
        self.restate(replace(match.position, units=changed, outcome=outcome))
        return self.go(Land())

    def through(self, results):
        """A W for each mission won and an L for each lost, on to the next briefing with no downtime."""
        for result in results:
            self.land(result == "W")
            while self.career.phase not in ("briefing", "ended"):
                self.go(Proceed())
        return self

    def carry_on(self):
        carry_on(self.logbook, prepare=False)
        return self

    def refusal(self, action):
        return self.logbook.why_not(action)
