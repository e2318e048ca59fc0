"""The ace's sense of a sortie."""

from random import Random
from typing import Any

from engine.bots.search import Cunning, Judgement, Plan
from engine.rulesets.aces_energy import plans
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.figures import floor, safe_gain
from engine.rulesets.aces_energy.piloting import Option, Planner
from engine.rulesets.aces_energy.state import Sortie
from engine.rulesets.aces_energy.tactics import Airmanship
from engine.rulesets.aces_energy.thrift import Thrift
from engine.state import Choice, Question

SLOT = 0.2  # what a step must bring to be worth one
FREE_ENERGY = 4  # that the next Positioning gives for nothing
BRINK = 0.15


def cunning(sortie: Sortie) -> Cunning[Sortie]:
    return Mastery(sortie)


class Flair(Planner):
    def is_chore(self, ability: Ability) -> bool:
        """A defence that takes no slot waits for the end of the turn, when the attacks have shown if it is needed."""
        return super().is_chore(ability) and not ("DEFEND" in ability.tagged and ability.kind == "free")

    def tries(self, ability: Ability) -> int:
        return 3 if ability.x or (ability.allies and not ability.roll) else 1

    def worthwhile(self, option: Option) -> bool:
        return super().worthwhile(option) and option[0] > SLOT * abilities()[option[1].maneuver].takes_slot

    def chores_after(self, leg: plans.Leg, chores: list[Option], wounds: dict[int, int]) -> list[Option]:
        """What was just done is judged afresh, and nothing is aimed at an enemy that should be gone by then."""
        done, sortie = abilities()[leg.step.maneuver], leg.after
        rest = [chore for chore in chores if chore[1].maneuver != done.name]
        again = self.best_way(sortie, done) if len(rest) < len(chores) and not done.roll else []
        gone = {target for target, wound in wounds.items() if wound >= sortie.enemy(target).hp}
        return [chore for chore in rest + again if chore[1].target not in gone]


class Mastery(Airmanship):
    breadth = 1
    values: Thrift

    def __init__(self, sortie: Sortie) -> None:
        self.sortie, self.values = sortie, Thrift(sortie)

    def planner(self) -> Planner:
        return Flair(self.values)

    def judge(self, position: Sortie) -> Judgement:
        if not position.turn:
            return super().judge(position)
        pilot = plans.planner(position)
        glut = max(0, FREE_ENERGY - safe_gain(pilot))
        return Judgement(-0.6 * self.values.energy * glut, BRINK * (pilot.energy - floor(pilot) <= 2))

    def foresee(self, plan: Plan[Sortie], appeal: float, chance: Random) -> float:
        return appeal

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        if question.kind == "end" and choice.value is None:
            return self.values.resignation(self.sortie.pilot(question.unit.id))
        return super().worth(question, choice)
