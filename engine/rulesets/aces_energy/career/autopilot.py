"""A career that runs itself: up to the next briefing for a player, or to the end for bots."""

from typing import Any

from engine.bots import make_bot
from engine.events import Event
from engine.rulesets.aces_energy.career import downtime, war
from engine.rulesets.aces_energy.career.actions import Enlist, Land, Prepare, Proceed, TakeOff
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.career.recruiting import ready_made, suggested_recruit
from engine.state import Action, Answer


def default(logbook: Logbook) -> Action[Any] | None:
    """The next step for one who only wants to fly. There is none at a briefing, in the air or after the end."""
    career = logbook.career
    if question := logbook.question:
        return Answer(question.choices[0].label)
    if match := logbook.sortie:
        return Land() if match.outcome else None
    if career.phase in ("briefing", "ended"):
        return None
    if career.phase in ("muster", "downtime") and len(career.roster) < war.ROSTER:
        return Enlist(suggested_recruit(career, logbook.luck))
    return downtime.suggested(career) or Proceed()


def carry_on(logbook: Logbook, *, prepare: bool = True) -> list[Event]:
    """Take every default up to the next briefing, and there outfit the flight unless told not to."""
    told = len(logbook.events)
    while action := default(logbook):
        logbook.play(action)
    if prepare and logbook.career.phase == "briefing":
        logbook.play(Prepare())
    return logbook.events[told:]


def fill_roster(logbook: Logbook, *, ready: bool = False) -> list[Event]:
    """With the ready-made pilots as far as they go, or else with generated ones."""
    told, waiting = len(logbook.events), ready_made(logbook.career) if ready else []
    while logbook.question or len(logbook.career.roster) < war.ROSTER:
        if question := logbook.question:
            logbook.play(Answer(question.choices[0].label))
        else:
            logbook.play(Enlist(waiting.pop(0) if waiting else suggested_recruit(logbook.career, logbook.luck)))
    return logbook.events[told:]


def fly_mission(logbook: Logbook, blue: str = "veteran", red: str = "veteran") -> None:
    """From wherever the career stands to the end of its next sortie, with bots in the air."""
    carry_on(logbook)
    if logbook.career.phase == "briefing":
        logbook.play(TakeOff())
        carry_on(logbook)
    if match := logbook.sortie:
        bots = {"blue": make_bot(blue, seed=logbook.luck), "red": make_bot(red, seed=logbook.luck + 1)}
        while match.outcome is None:
            match.play(bots[match.side].choose(match))


def play_campaign(logbook: Logbook, blue: str = "veteran", red: str = "veteran") -> None:
    while logbook.career.phase != "ended":
        fly_mission(logbook, blue, red)
