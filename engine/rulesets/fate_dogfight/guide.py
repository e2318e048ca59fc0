"""Fate Dogfight in words."""

from engine.guide import Guide, Report
from engine.rolls import Figure, Roll, held
from engine.rulesets.fate_dogfight.actions import BreakOff, GiveUp, Lead, Rolled, Try
from engine.rulesets.fate_dogfight.aims import AIMS, Aim, rule_for
from engine.rulesets.fate_dogfight.data import Aspect
from engine.rulesets.fate_dogfight.state import CONSEQUENCES, Dogfight, Flyer
from engine.state import Action
from engine.words import count, listed, percent, signed

RULES: dict[type, str] = {BreakOff: "FD-27", GiveUp: "FD-30"}


def what_it_does(fight: Dogfight, aim: Aim) -> str:
    if aim == "fire" and fight.options.variant == "simple":
        return "Win to hit, and the bigger the win the bigger the hit. Lose by 3 or more and they break free."
    if aim == "line up" and fight.sights:
        lasting = ", or by 3 and the sights stay on" * (not fight.sights.sticky)
        return f"They are in your sights already. Win to renew the free +2{lasting}."
    return AIMS[aim].about


class FateGuide(Guide[Dogfight]):
    rules = RULES

    def heading(self, position: Dogfight) -> str:
        legs = position.options.chase_legs
        return f"Chase, leg {min(position.legs + 1, legs)} of {legs}" if position.phase == "chase" else ""

    def turn(self, position: Dogfight) -> str:
        ahead = position.units[position.ahead]
        behind = position.enemy_of(ahead)
        standing = {
            "free-for-all": "Neither pilot is behind the other",
            "pursuit": f"{behind.name} is on {ahead.name}'s tail{', with sights on' * bool(position.sights)}",
            "chase": f"{behind.name} is chasing {ahead.name}",
        }
        points = listed([f"{flyer.name} {flyer.fate}" for flyer in position.units])
        return f"{standing[position.phase]}. Fate points: {points}."

    def surroundings(self, position: Dogfight) -> list[str]:
        return [f"The scene: {listed([aspect.name for aspect in position.scene])}."] * bool(position.scene)

    def reports(self, position: Dogfight) -> list[Report]:
        return [_report(flyer) for flyer in position.units]

    def rolls(self, position: Dogfight, action: Action[Dogfight]) -> tuple[Roll, ...]:
        """Their own odds, even when the other pilot is the actor or has yet to declare."""
        return (action.odds(position),) if isinstance(action, Rolled) else ()

    def about(self, position: Dogfight, action: Action[Dogfight]) -> Figure | None:
        if isinstance(action, Try):
            rule = rule_for(action.aim, position.options.variant)
            return Figure(str(action), "", rule, note=what_it_does(position, action.aim))
        if isinstance(action, Lead):
            ours, theirs = map(percent, action.risks(position))
            return Figure(str(action), f"stress for you {ours}, for them {theirs}", "FD-28")
        return super().about(position, action)


def _aspect(aspect: Aspect) -> Figure:
    return Figure(aspect.name, f"fits {listed(aspect.fits)}", "FD-7")


def _report(flyer: Flyer) -> Report:
    pilot, plane = flyer.pilot, flyer.plane
    boxes = f"{listed([f'stress box {box}' for box in flyer.empty_boxes]) or 'no stress box'} empty"
    minions = f", {count(flyer.minions, 'minion')}" * bool(flyer.minions)
    conditions = held(
        *((True, name, "FD-24", f"A {CONSEQUENCES[name]} consequence.") for name in flyer.consequences),
        (flyer.fragile, f"Has made {flyer.fragile and flyer.fragile.name}", "FD-11", ""),
        (flyer.goal == "escape", "Must escape", "FD-32", ""),
    )
    skills = ("Pilot", pilot.pilot), ("Guns", pilot.guns), ("Armament", plane.armament), ("Speed", plane.speed)
    figures = (
        *(Figure(name, signed(value), "FD-4") for name, value in skills),
        *map(_aspect, (*pilot.aspects, *plane.aspects)),
    )
    standing = f"{plane.name}, {boxes}, {count(flyer.fate, 'fate point')}{minions}"
    return Report(flyer.name, flyer.side, "shot down" if flyer.shot_down else standing, conditions, figures)
