"""Standing orders: what can be answered for a person, so that a fight is not a string of prompts."""

from typing import Any

from engine.events import other
from engine.guide import Order, Orders
from engine.rulesets.aces_altitude.actions import legal_actions
from engine.rulesets.aces_altitude.answers import worth
from engine.rulesets.aces_altitude.gut import MOVES, PASS
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.scramble import Keep
from engine.rulesets.aces_altitude.state import Sky, SkyAction, Unit
from engine.rulesets.aces_altitude.victory import in_the_fight
from engine.state import Answer, Question

USUAL: dict[str, Order] = {  # by the kind of question
    "evasive-action": "ask",
    "on-your-six": "ask",
    "taxpayers": "ask",
    "parting-shot": "always",
    # These follow from a choice already made.
    "routine": "always",
    "single-attack": "always",
}


def about(unit: Unit, move: str) -> str:
    """What an order is kept under. It goes by the unit's name, and so follows it into later battles."""
    return f"{unit.name}: {MOVES[move][1]}"


def order_for(unit: Unit, kind: str, given: Orders) -> Order:
    usual = USUAL.get(kind, "ask")
    return given.get(about(unit, kind), usual) if kind in MOVES else usual


def standing_answer(sky: Sky, question: Question[Any], given: Orders) -> Answer | None:
    """The answer that the asked unit's orders give, or None if the person should be asked.

    "Always" leaves it to the bot's judgement, which passes only when every die would do more harm than good.
    """
    order = order_for(sky.units[question.unit.id], question.kind, given)
    if order == "always":
        return Answer(max(question.choices, key=lambda choice: worth(sky, question, choice)).label)
    if order == "never" or _pass_holds(sky, question):
        return Answer(PASS)
    return None


def _pass_holds(sky: Sky, question: Question[Any]) -> bool:
    """For the rest of the turn, unless a direct hit or the ground is at stake."""
    passed = (question.unit.id, question.kind) in sky.turn.passes
    return passed and not question.urgent


def obvious(sky: Sky, question: Question[Any] | None) -> SkyAction | None:
    """What holds whatever the orders: an earlier Pass, a last Scramble roll, a turn with nothing left in it."""
    if question:
        return Answer(PASS) if _pass_holds(sky, question) else None
    actions = legal_actions(sky)
    if actions in ([Keep()], [EndTurn()]):
        return actions[0]
    return EndTurn() if EndTurn() in actions and not in_the_fight(sky, other(sky.side)) else None
