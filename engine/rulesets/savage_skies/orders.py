"""A whole turn as a player thinks of it: a stance, a route, and what to do on the way."""

from typing import NamedTuple

from msgspec import Struct

from engine.rolls import Roll
from engine.rulesets.savage_skies.actions import END_TURN, Strike, takes_an_action
from engine.rulesets.savage_skies.maneuvers import Evade, Flee
from engine.rulesets.savage_skies.piloting import MOST_ACTIONS, Commit
from engine.rulesets.savage_skies.routes import Pose, Route, posed
from engine.rulesets.savage_skies.shooting import Fire
from engine.rulesets.savage_skies.state import Sky, SkyAction


class Aim(NamedTuple):
    pose: Pose
    strike: Strike

    @property
    def means(self) -> str:
        return means_of(self.strike)

    @property
    def target(self) -> str | None:
        return None if isinstance(self.strike, Flee) else self.strike.target


def means_of(strike: Strike) -> str:
    """The battery or maneuver that it uses up for the turn."""
    return strike.battery if isinstance(strike, Fire) else type(strike).__name__


def in_stance(sky: Sky, evade: int) -> Sky:
    return Evade(evade).declared(sky) if evade else sky


def actions_left(sky: Sky) -> int:
    return (sky.turn.committed or MOST_ACTIONS) - len(sky.turn.taken)


def committed_to(sky: Sky, rolled: int) -> Sky:
    """The position once the pilot has committed to so many more rolled actions."""
    commit = Commit(len(sky.turn.taken) + rolled)
    return sky if commit.refusal(sky) else commit.committed(sky)


class Orders(Struct, frozen=True):
    evade: int  # to be declared, or 0
    route: Route
    aims: tuple[Aim, ...] = ()

    def rolled(self, sky: Sky) -> list[Aim]:
        return [aim for aim in self.aims if takes_an_action(sky, aim.strike)]

    def forecast(self, sky: Sky, aim: Aim) -> tuple[Roll, ...]:
        return aim.strike.forecast(posed(committed_to(in_stance(sky, self.evade), len(self.rolled(sky))), aim.pose))

    def steps(self, sky: Sky) -> list[tuple[Pose, SkyAction]]:
        """Each action, with where the aircraft should be when it is taken."""
        poses = self.route.poses
        steps: list[tuple[Pose, SkyAction]] = [(poses[0], Evade(self.evade))] if self.evade else []
        sky, rolled = in_stance(sky, self.evade), self.rolled(sky)
        commit: Commit | None = Commit(len(sky.turn.taken) + len(rolled))
        for pose, move in zip(poses, (*self.route.moves, END_TURN), strict=True):
            for aim in self.aims:
                if aim.pose == pose:
                    if commit and aim in rolled and not commit.refusal(sky):
                        steps.append((pose, commit))
                        commit = None
                    steps.append((pose, aim.strike))
            steps.append((pose, move))
        # Leaving the map ends the turn by itself.
        return steps if self.route.fate == "fighting" or self.route.overshoot else steps[:-1]

    def actions(self, sky: Sky) -> tuple[SkyAction, ...]:
        return tuple(action for _, action in self.steps(sky))
