"""Which decisions are open."""

from engine.rulesets.aces_energy import rounds
from engine.rulesets.aces_energy.commanding import (
    EVENT,
    Command,
    EndTurn,
    HoldFire,
    Ploy,
    Reinforce,
    commands,
    must_reinforce,
    ploys_on,
)
from engine.rulesets.aces_energy.planning import Add, AlsoTarget, Commit, Ready, TakeTurn, planning_actions
from engine.rulesets.aces_energy.state import Sortie
from engine.state import Action

ACTION_TYPES = TakeTurn, Ready, AlsoTarget, Add, Commit, Command, Reinforce, Ploy, EndTurn, HoldFire


def legal_actions(sortie: Sortie) -> list[Action[Sortie]]:
    match sortie.phase:
        case "pick":
            return [TakeTurn(pilot.name) for pilot in rounds.waiting(sortie)]
        case "plan":
            return list(planning_actions(sortie))
        case "interrupt":
            return [*commands(sortie), HoldFire()]
    if must_reinforce(sortie):
        return [*commands(sortie, ("Run",)), Reinforce()]
    ploys = (
        []
        if Ploy(EVENT).refusal(sortie)
        else [*(ploy for pilot in sortie.flight for ploy in ploys_on(pilot)), Ploy(EVENT)]
    )
    return [*commands(sortie), *ploys, *(end for end in (EndTurn(), EndTurn(True)) if not end.refusal(sortie))]
