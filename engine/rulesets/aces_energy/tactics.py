"""The bots' sense of a sortie: the flight's by AE-94, and the AWACS's by AE-93."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from engine.bots.search import Judgement, Plan
from engine.rulesets.aces_energy import doctrine, rounds
from engine.rulesets.aces_energy.actions import legal_actions
from engine.rulesets.aces_energy.answers import worth_of
from engine.rulesets.aces_energy.piloting import Planner
from engine.rulesets.aces_energy.planning import Commit, TakeTurn, spelt_out
from engine.rulesets.aces_energy.state import BLANK, Pilot, Sortie, Step
from engine.rulesets.aces_energy.worth import Values
from engine.state import Action, Choice, Question


class Airmanship:
    def __init__(self, sortie: Sortie) -> None:
        self.sortie = sortie
        self.values = Values(sortie)

    def plans(self) -> Iterator[Plan[Sortie]]:
        sortie = self.sortie
        if sortie.side == "red":
            yield from map(self._single, doctrine.moves(sortie))
        elif sortie.turn is None:
            yield self._single(TakeTurn(min(rounds.waiting(sortie), key=self._urgency).name))
        elif sortie.turn.readied != BLANK:  # taking over from someone who was half way through a step
            yield self._single(Commit() if sortie.turn.plan else legal_actions(sortie)[0])
        else:
            for draft in self.planner().drafts(sortie):
                yield Plan(partial(self._spell, draft.steps), draft.after, draft.points)

    def planner(self) -> Planner:
        return Planner(self.values)

    def _urgency(self, pilot: Pilot) -> tuple[int, int]:
        """The less Locked team goes first, and its less Locked pilot, since they may free the others."""
        return sum([each.locked for each in self.sortie.flight if each.team == pilot.team]), pilot.locked

    def _single(self, action: Action[Sortie], points: float = 0.0) -> Plan[Sortie]:
        return Plan(lambda: (action,), self.sortie, points)

    def _spell(self, steps: tuple[Step, ...]) -> tuple[Action[Sortie], ...]:
        return tuple(spelt_out(self.sortie, steps))

    def judge(self, position: Sortie) -> Judgement:
        """A plan's own points already count the Locked that it leaves."""
        return Judgement(0.0, 0.0)

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        return worth_of(self.values, self.sortie, question, choice)
