"""A person's plan, rehearsed: where it leads, what it rolls, and how it could end badly."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from engine.events import Event
from engine.rehearsal import Rehearsal
from engine.rolls import Roll
from engine.rulesets.d20maks.attacks import Attack, Fire
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.movement import stall_check
from engine.rulesets.d20maks.state import Battle, BattleAction, Unit
from engine.rulesets.d20maks.stunts import LockOn
from engine.words import percent

AIDS = ("D20-30", "D20-25")  # the rolls for a lock and against a line-up, which decide the odds of a later shot
DISASTERS = {
    "crashed": "This route ends in a crash.",
    "collision": "This route ends in a collision.",
    "disengaged": "This route leaves the map for good, and the enemy scores half your points.",
}


@dataclass(frozen=True, eq=False)
class Sketch:
    steps: tuple[tuple[Battle, BattleAction], ...]  # each action, with the position that it is taken in
    after: Battle
    rolls: tuple[Roll, ...]
    events: tuple[Event, ...]

    @cached_property
    def actions(self) -> list[BattleAction]:
        return [action for _, action in self.steps]

    @cached_property
    def aims(self) -> list[tuple[Pose, Unit]]:
        """For each shot and lock, where it is made from and its target."""
        return [
            (battle.active.pose, target)
            for battle, action in self.steps
            if isinstance(action, Fire | LockOn) and (target := battle.enemy_named(action.target))
        ]

    @cached_property
    def dangers(self) -> list[str]:
        name = self.after.active.name
        certain = [
            DISASTERS[event.kind] for event in self.events if event.kind in DISASTERS and event.facts["unit"] == name
        ]
        hazards = [
            f"{roll.name}: {percent(1 - roll.chance)} to collide." for roll in self.rolls if roll.rule == "D20-37"
        ]
        crashes = [
            f"{roll.name}: {percent(prospect.chance)} to crash."
            for roll in self.rolls
            for prospect in roll.prospects
            if prospect.label == "to crash" and prospect.chance
        ]
        return list(dict.fromkeys(certain + hazards + crashes))

    @cached_property
    def aided_shot(self) -> tuple[Attack, Attack, Fraction] | None:
        """A shot that hangs on a lock or a line-up, the same shot if that fails, and the chance that it holds."""
        aid = next((roll for roll in self.rolls if roll.rule in AIDS), None)
        if aid is None:
            return None
        upset = sketched(self.steps[0][0], self.actions, (aid.rule,))
        hoped, feared = ([roll for roll in each.rolls if isinstance(roll, Attack)] for each in (self, upset))
        holds = aid.chance if aid.assumed else 1 - aid.chance
        return next(((one, other, holds) for one, other in zip(hoped, feared, strict=False) if one != other), None)


def sketched(battle: Battle, actions: Iterable[BattleAction], upsets: Collection[str] = ()) -> Sketch:
    """Actions that would be refused by the time they come are left out."""
    rehearsal, steps = Rehearsal(battle, upsets), []
    for action in actions:
        now = rehearsal.position
        if now.active.in_play and not now.turn.over and not action.refusal(now):
            steps.append((now, action))
            action.perform(rehearsal)
    after = rehearsal.position
    # A turn that is left open still has its airspeed check to come.
    stall = stall_check(after, after.active) if steps and after.active.in_play and not after.turn.over else None
    return Sketch(tuple(steps), after, (*rehearsal.rolls, *filter(None, [stall])), tuple(rehearsal.events))
