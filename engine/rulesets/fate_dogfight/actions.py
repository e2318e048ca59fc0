"""What a pilot may choose to do."""

from fractions import Fraction
from typing import Any

from engine.rolls import Roll
from engine.rulesets.fate_dogfight.aims import AIMS, Aim
from engine.rulesets.fate_dogfight.clashes import change_phase, play_out
from engine.rulesets.fate_dogfight.endings import escape
from engine.rulesets.fate_dogfight.rolls import FateRoll, hand_for, roll_for, trouble_due
from engine.rulesets.fate_dogfight.spending import could_help
from engine.rulesets.fate_dogfight.state import Clash, Dogfight
from engine.state import Action, Answer, Question, Refusal
from engine.table import Table

DIFFICULTIES = range(9)


class Move(Action[Dogfight], frozen=True):
    def refusal(self, position: Dogfight) -> Refusal | None:
        if self in menu(position):
            return self.hindrance(position)
        return Refusal("FD-3", f"That is not open to {position.active.name} at this point of a {position.phase}.")

    def hindrance(self, position: Dogfight) -> Refusal | None:
        """What stops a move that is on the menu."""
        return None


class Rolled(Move, frozen=True):
    """A move that the dice decide."""

    def clash(self, fight: Dogfight) -> Clash:
        raise NotImplementedError

    def odds(self, fight: Dogfight) -> FateRoll:
        """As the pilot who is choosing sees it, before anything is spent."""
        return roll_for(fight, self.clash(fight), fight.active.id)

    def forecast(self, position: Dogfight) -> tuple[Roll, ...]:
        """Nothing while a compel, which could change the roll, is still to be answered."""
        clash = self.clash(position)
        rollers = [(position.units[hand.flyer], hand.kind) for hand in clash.hands]
        if any(flyer.fate and trouble_due(position, flyer, kind) for flyer, kind in rollers):
            return ()
        return (roll_for(position, clash, clash.hands[0].flyer),)

    def perform(self, table: Table[Dogfight]) -> None:
        play_out(table, self.clash(table.position))


class Try(Rolled, frozen=True):
    """A declaration in a free-for-all, an action in a pursuit, or following the lead."""

    aim: Aim

    def __str__(self) -> str:
        return AIMS[self.aim].title

    def hindrance(self, position: Dogfight) -> Refusal | None:
        sights = position.sights
        match self.aim:
            case "minions" if not position.enemy_of(position.active).minions:
                return Refusal("FD-14", "They have no minions to shoot at.")
            case "fire" if position.options.variant == "complex" and not sights:
                return Refusal("FD-20", "They are not in your sights. Line up first.")
            case "jink" if not sights:
                return Refusal("FD-22", "You are not in their sights, so there is no aim to spoil.")
            case "jink" if sights and sights.sticky:
                return Refusal("FD-22", "These sights stay on until you break free.")
        return None

    def clash(self, fight: Dogfight) -> Clash:
        ours = hand_for(fight, fight.active, self.aim)
        if fight.phase == "chase":
            return Clash((ours,), fight.difficulty)
        # The odds of a first declaration are the same whatever answers it, so one answer stands for all.
        answer: Aim = "position" if fight.phase == "free-for-all" else "dodge" if self.aim == "fire" else "resist"
        theirs = hand_for(fight, fight.enemy_of(fight.active), fight.declared or answer)
        return Clash((theirs, ours) if fight.declared else (ours, theirs))

    def forecast(self, position: Dogfight) -> tuple[Roll, ...]:
        return () if _declares_first(position) else super().forecast(position)

    def perform(self, table: Table[Dogfight]) -> None:
        fight = table.position
        if fight.phase == "free-for-all":
            table.tell("declare", "FD-14", fight.active, "{unit} declares {aim}", aim=str(self))
        if _declares_first(fight):
            table.update(declared=self.aim)
        else:
            super().perform(table)


class BreakOff(Move, frozen=True):
    """FD-27."""

    def __str__(self) -> str:
        return "Break off"

    def perform(self, table: Table[Dogfight]) -> None:
        lead = table.position.active
        change_phase(table, "chase", ahead=lead)
        # The first leg follows this declaration in the same exchange.
        table.update(declared=None, clash=None, to_act=(lead.id, lead.id, 1 - lead.id))
        table.tell("chase", "FD-27", lead, "{unit} breaks off, and the chase is on")


class Lead(Rolled, frozen=True):
    """FD-28."""

    difficulty: int

    def __str__(self) -> str:
        return f"Lead at difficulty {self.difficulty}"

    def clash(self, fight: Dogfight) -> Clash:
        return Clash((hand_for(fight, fight.active, "lead"),), self.difficulty)

    def pursuers_odds(self, fight: Dogfight) -> FateRoll:
        pursuer = fight.enemy_of(fight.active)
        return roll_for(fight, Clash((hand_for(fight, pursuer, "follow"),), self.difficulty), pursuer.id)

    def risks(self, fight: Dogfight) -> tuple[Fraction, Fraction]:
        """The lead's and the pursuer's chances of stress, if both fly the leg and nothing is spent."""
        theirs = self.pursuers_odds(fight)
        return 1 - self.odds(fight).chance * (1 - theirs.chance_of(self.difficulty + 1)), 1 - theirs.chance

    def perform(self, table: Table[Dogfight]) -> None:
        table.update(difficulty=self.difficulty)
        super().perform(table)


class GiveUp(Move, frozen=True):
    """FD-30."""

    def __str__(self) -> str:
        return "Give up the chase"

    def perform(self, table: Table[Dogfight]) -> None:
        table.tell("give up", "FD-30", table.position.active, "{unit} gives up the chase")
        escape(table, given_up=True)


ACTION_TYPES = Try, BreakOff, Lead, GiveUp
_MENUS: dict[str, tuple[Move, ...]] = {
    "": (Try("position"), Try("maneuver"), Try("minions"), BreakOff()),
    "hunter": (Try("fire"), Try("line up")),
    "prey": (Try("break free"), Try("jink"), Try("maneuver")),
    "lead": tuple(map(Lead, DIFFICULTIES)),
    "pursuer": (Try("follow"), GiveUp()),
}


def _declares_first(fight: Dogfight) -> bool:
    return fight.phase == "free-for-all" and not fight.declared


def menu(fight: Dogfight) -> tuple[Move, ...]:
    """The moves of the active pilot's role, whether or not each can be made now."""
    if fight.phase == "pursuit" and fight.options.variant == "simple":
        return (Try("fire"),)  # FD-17
    return _MENUS[fight.role(fight.active)]


def legal_actions(fight: Dogfight) -> list[Move]:
    return [move for move in menu(fight) if not move.hindrance(fight)]


def obvious(fight: Dogfight, question: Question[Any] | None) -> Action[Dogfight] | None:
    """Pass when nothing would help, and mark a box unless the players want to be asked."""
    if question is None:
        return None
    futile = question.kind == "spend" and not could_help(fight, fight.units[question.unit.id])
    routine = question.kind == "damage" and not fight.options.choose_damage
    return Answer(question.choices[0].label) if futile or routine else None
