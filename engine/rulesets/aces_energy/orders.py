"""AE-36: standing orders, which answer for a person so that a turn is not a string of prompts."""

from typing import Any

from msgspec.structs import replace

from engine.guide import Order, Orders
from engine.rulesets.aces_energy.abilities import Ability, Cost
from engine.rulesets.aces_energy.actions import legal_actions
from engine.rulesets.aces_energy.commanding import EndTurn, Reinforce
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.prices import free_slots, price, strains
from engine.rulesets.aces_energy.reactions import GO_AHEAD, PASS, Offer
from engine.rulesets.aces_energy.state import Sortie
from engine.state import Action, Answer, Choice, Question

WINDOWS = "result", "incoming", "end"  # the kinds of question that are cards of reactions
SPARE_SLOTS = 2
CONSTANT = "pre", "spend", "paid"  # happenings that come with nearly every step
URGENT = "hit", "critical", "flipped", "survived"  # worth asking about again in a turn


def is_optional(ability: Ability) -> bool:
    """Whether it can have a standing order."""
    return ability.kind in ("react", "free") or (ability.on is not None and ability.kind != "auto")


def is_silent(ability: Ability) -> bool:
    """Whether it waits for an order to ask, because it could interrupt every roll or payment for a doubtful gain."""
    return bool(ability.on and ability.on.happening in CONSTANT and ability.worth <= 0)


def _mends_failures(sortie: Sortie, offer: Offer) -> bool:
    """Whether it would answer a failed roll too. The others are meant for good rolls, such as a double 6."""
    trigger, failed = offer.ability.on, replace(offer.moment, tier=Tier.FAILURE, faces=(1,) * len(offer.moment.faces))
    return not (trigger and trigger.holds) or bool(trigger.holds(sortie, sortie.pilot(offer.pilot), failed))


def order_for(sortie: Sortie, kind: str, offer: Offer, orders: Orders) -> Order:
    pilot, ability, moment = sortie.pilot(offer.pilot), offer.ability, offer.moment
    due = price(pilot, ability, offer.step)
    if order := orders.get(ability.name):
        return "ask" if order == "always" and strains(pilot, due) else order
    if ability.on is None:  # another ability has just offered it
        return "never" if strains(pilot, due) else "ask"
    if is_silent(ability):
        return "never"
    if moment.happening == "rolled":
        return "never" if moment.tier.succeeds and _mends_failures(sortie, offer) else "ask"
    if moment.happening == "open":
        # These can be planned as steps, so they interrupt only as a last defence.
        return "ask" if kind == "end" and "DEFEND" in ability.tagged else "never"
    harmless = ability.cost == Cost() and "ASKS" not in ability.tagged  # the tag of one with a price of its own
    if ability.kind == "react" and harmless and free_slots(sortie, pilot) >= SPARE_SLOTS:
        return "always"
    if moment.happening == "consequences" and due.energy:
        # A Negate is on offer after most rolls, so it is brought up only for the worst of them.
        return "never" if moment.tier > Tier.CRITICAL_FAILURE else "ask"
    passed = sortie.turn is not None and ability.name in sortie.turn.passed and moment.happening not in URGENT
    return "never" if passed or strains(pilot, due) else "ask"


def standing_answer(sortie: Sortie, question: Question[Any], orders: Orders) -> Answer | None:
    """The answer that the orders give, or None if the person should be asked."""
    if question.kind == "switches":
        return Answer(GO_AHEAD)
    if question.kind not in WINDOWS:
        return None
    given: dict[Order, Choice[Any]] = {}
    for choice in question.choices[1:]:
        given.setdefault(order_for(sortie, question.kind, choice.value, orders), choice)
    # A reroll may change what there is to answer, so it is asked about before anything is done unasked.
    if "always" in given and not ("ask" in given and given["always"].value.later and not given["ask"].value.later):
        return Answer(given["always"].label)
    return None if "ask" in given else Answer(PASS)


def hushed_by(question: Question[Any], answer: Action[Sortie]) -> list[str]:
    """What has been passed up in answer to a move of the AWACS. It makes many, so these Ask no more in that round."""
    offers = (
        [choice.value for choice in question.choices[1:]] if answer == Answer(PASS) and question.kind in WINDOWS else []
    )
    return [offer.ability.name for offer in offers if offer.moment.happening == "awacs"]


def obvious(sortie: Sortie, question: Question[Any] | None) -> Action[Sortie] | None:
    """What holds whatever the orders: an AWACS with nothing to choose."""
    if question or sortie.phase != "awacs":
        return None
    actions = legal_actions(sortie)
    return actions[0] if actions in ([EndTurn()], [Reinforce()]) else None
