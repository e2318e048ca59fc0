"""The ace's sense of a sortie."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from engine.bots.search import Judgement, Plan
from engine.rulesets.aces_energy import doctrine, plans, weights
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.figures import floor, safe_gain
from engine.rulesets.aces_energy.foresight import foreseen
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.piloting import Option, Planner
from engine.rulesets.aces_energy.scheming import Scheming
from engine.rulesets.aces_energy.state import Sortie, SortieTable
from engine.rulesets.aces_energy.tactics import Airmanship
from engine.rulesets.aces_energy.thrift import Thrift
from engine.state import Choice, Question

SLOT = 0.2  # what a step must bring to be worth its slot
FREE_ENERGY = 4  # that the next Positioning gives for nothing
WASTED = 0.6  # the share of its price that Energy loses where it crowds that out
BRINK = 0.15  # for ending so slow that a ploy may bring a Stall
FUSS = 0.01  # for each slot used, so that nothing is flown for nothing
REPLY = 0.2  # how much one way that it may go counts, beside the odds of all


class Flair(Planner):
    """Fills a plan as the reference pilot does, but thinks again after each step."""

    def is_chore(self, ability: Ability) -> bool:
        """A defence that takes no slot waits for the end of the turn, when the attacks have shown if it is needed."""
        return super().is_chore(ability) and not ("DEFEND" in ability.tagged and ability.kind == "free")

    def tries(self, ability: Ability) -> int:
        return max(super().tries(ability), 3 if ability.allies and not ability.roll else 1)

    def worthwhile(self, option: Option) -> bool:
        return super().worthwhile(option) and option[0] > SLOT * abilities()[option[1].maneuver].takes_slot

    def chores_after(self, leg: plans.Leg, chores: list[Option], wounds: dict[int, int]) -> list[Option]:
        """What was just done is judged afresh, and nothing is aimed at an enemy that should be gone by then."""
        done, sortie = abilities()[leg.step.maneuver], leg.after
        rest = [chore for chore in chores if chore[1].maneuver != done.name]
        again = self.best_way(sortie, done) if len(rest) < len(chores) and not (done.roll or done.is_talent) else []
        gone = {target for target, wound in wounds.items() if wound >= sortie.enemy(target).hp}
        return [chore for chore in rest + again if chore[1].target not in gone]


class Mastery(Airmanship):
    breadth = 3
    values: Thrift

    def __init__(self, sortie: Sortie) -> None:
        self.sortie, self.values = sortie, Thrift(sortie)

    def plans(self) -> Iterator[Plan[Sortie]]:
        if self.sortie.side == "blue" or self.sortie.sitrep.ward:  # against a Ward, AE-93 wins more than scheming
            return super().plans()
        return (self._single(action, points) for points, action in Scheming(self.values).schemes())

    def planner(self) -> Planner:
        return Flair(self.values)

    def judge(self, position: Sortie) -> Judgement:
        """Too much Energy wastes the next Positioning, and too little invites a ploy."""
        if not position.turn:
            return super().judge(position)
        pilot = plans.planner(position)
        glut = max(0, FREE_ENERGY - safe_gain(pilot))
        return Judgement(
            -WASTED * self.values.energy * glut,
            BRINK * self.values.future * (pilot.energy - floor(pilot) <= 2) - FUSS * pilot.slots,
        )

    def foresee(self, plan: Plan[Sortie], appeal: float, chance: Random) -> float:
        """The turn is flown with the likeliest dice, and the AWACS replies as AE-93 would have it."""
        if not self.sortie.turn:  # the AWACS's schemes have counted the dice and the flight's defence already
            return appeal
        after = foreseen(self.sortie, partial(_play_on, plan), Tier.MIXED).position
        return appeal + REPLY * (min(self.values.gain(self.sortie, after), weights.LEAD * 2) - appeal)

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        points = super().worth(question, choice)
        if question.kind == "end" and not (choice.value and "DEFEND" in choice.value.ability.tagged):
            points += self.values.resignation(self.sortie.pilot(question.unit.id))
        return points


def _play_on(plan: Plan[Sortie], table: SortieTable) -> None:
    """Until the flight decides again."""
    for action in plan.actions():
        action.perform(table)
    while table.position.side == "red" and not table.position.outcome:
        doctrine.moves(table.position)[0].perform(table)
