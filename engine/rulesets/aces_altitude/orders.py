"""Standing orders: what can be answered for a person, so that a fight is not a string of prompts."""

from collections.abc import Mapping
from typing import Any, Literal

from engine.events import other
from engine.rulesets.aces_altitude.actions import legal_actions
from engine.rulesets.aces_altitude.answers import worth
from engine.rulesets.aces_altitude.gut import PASS
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.scramble import Keep
from engine.rulesets.aces_altitude.state import Sky, SkyAction
from engine.rulesets.aces_altitude.victory import in_the_fight
from engine.state import Answer, Question

Order = Literal["ask", "always", "never"]
Orders = Mapping[str, Order]
"""One unit's, by the kind of question."""

DEFAULT_ORDERS: Orders = {
    "evasive-action": "ask",
    "on-your-six": "ask",
    "taxpayers": "ask",
    "parting-shot": "always",
    # These follow from a choice already made. They have no Pass, so "never" asks.
    "routine": "always",
    "single-attack": "always",
}


def standing_answer(sky: Sky, question: Question[Any], orders: Orders = DEFAULT_ORDERS) -> Answer | None:
    """The answer that the asked unit's orders give, or None if the person should be asked.

    "Always" leaves it to the bot's judgement, which passes only when every die would do more harm than good.
    """
    order = orders.get(question.kind) or DEFAULT_ORDERS.get(question.kind, "ask")
    if order == "always":
        return Answer(max(question.choices, key=lambda choice: worth(sky, question, choice)).label)
    if (order == "never" and question.choice(Answer(PASS))) or _pass_holds(sky, question):
        return Answer(PASS)
    return None


def _pass_holds(sky: Sky, question: Question[Any]) -> bool:
    """For the rest of the turn, unless a direct hit or the ground is at stake."""
    passed = (question.unit.id, question.kind) in sky.turn.passes
    return passed and not any(choice.value.urgent for choice in question.choices)


def obvious(sky: Sky, question: Question[Any] | None) -> SkyAction | None:
    """What holds whatever the orders: an earlier Pass, a last Scramble roll, a turn with nothing left in it."""
    if question:
        return Answer(PASS) if _pass_holds(sky, question) else None
    actions = legal_actions(sky)
    if actions in ([Keep()], [EndTurn()]):
        return actions[0]
    return EndTurn() if EndTurn() in actions and not in_the_fight(sky, other(sky.side)) else None
