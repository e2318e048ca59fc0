"""AE-35: the windows in which abilities answer what happens."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from engine.rolls import Roll
from engine.rulesets.aces_energy import steps
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities, listeners
from engine.rulesets.aces_energy.foresight import Foresight, thrown_in
from engine.rulesets.aces_energy.luck import RerollDie
from engine.rulesets.aces_energy.moments import Happening, Moment
from engine.rulesets.aces_energy.prompts import label_for, prompt_for
from engine.rulesets.aces_energy.state import Pilot, Sortie, SortieTable, Step
from engine.rulesets.aces_energy.switches import CLOSURE, switched
from engine.state import Action, Choice, Question

PASS, GO_AHEAD = "Pass", "Go ahead"


class Offer(Action[Sortie], frozen=True):
    """A reaction that a pilot may make."""

    pilot: int
    step: Step
    moment: Moment
    later: bool = False  # it answers something that the roll on show will lead to

    @property
    def ability(self) -> Ability:
        return abilities()[self.step.maneuver]

    @property
    def use(self) -> tuple[int, str]:
        """Who uses what. A card allows each once, however it is paid for."""
        return self.pilot, self.ability.twin_of or self.ability.name

    def label(self, sortie: Sortie) -> str:
        return label_for(sortie, sortie.pilot(self.pilot), self.step, self.moment)

    def forecast(self, position: Sortie) -> tuple[Roll, ...]:
        if isinstance(first := next(iter(self.ability.effects), None), RerollDie):
            return (first.odds(self.moment, self.step.option),)
        return () if self.later else thrown_in(position, self.perform)

    def perform(self, table: SortieTable) -> None:
        steps.perform(table, table.position.pilot(self.pilot), self.step, self.moment)


@dataclass
class Card:
    """What was declared on a Result card, so that nothing on it is asked twice."""

    covers: Collection[str] | None = ()  # the happenings that it listed; None for all
    declared: list[Offer] = field(default_factory=list)


def anyone_answers(sortie: Sortie, happening: str) -> bool:
    return bool(listeners(sortie, happening))


def _answers(sortie: Sortie, pilot: Pilot, ability: Ability, moment: Moment) -> bool:
    trigger = ability.on
    assert trigger
    if trigger.whose == "own":
        concerned = pilot.id == moment.pilot
    elif trigger.whose == "ally":
        concerned = pilot.id != moment.pilot and pilot.zone == sortie.pilot(moment.pilot).zone
    else:
        concerned = True
    if (pilot.id, ability.name) in sortie.resolving:
        return False
    if "GRANTED" in ability.tagged and ability.name not in pilot.granted:
        return False
    averted = moment.cancelled and moment.happening != "consequences"  # AE-16: those are Faced even if Negated
    if not concerned or not pilot.flying or averted or moment.ability == ability.name:
        return False
    return not steps.barred(sortie, pilot, ability) and (
        not trigger.holds or bool(trigger.holds(sortie, pilot, moment))
    )


def _listeners(sortie: Sortie, moment: Moment) -> Iterator[tuple[Pilot, Ability]]:
    for number, ability in listeners(sortie, moment.happening):
        if number == moment.pilot or (ability.on and ability.on.whose != "own"):
            yield sortie.pilot(number), ability


@lru_cache(maxsize=1024)  # an action is run again from its start after each answer
def offers_for(sortie: Sortie, moment: Moment, *, later: bool = False) -> tuple[Choice[Offer], ...]:
    return tuple([Choice(offer.label(sortie), offer) for offer in _reactions(sortie, moment, later)])


def _reactions(sortie: Sortie, moment: Moment, later: bool) -> Iterator[Offer]:
    for pilot, ability in _listeners(sortie, moment):
        if ability.kind == "auto" or not _answers(sortie, pilot, ability, moment):
            continue
        for step in steps.ways(sortie, pilot, ability, moment=moment):
            if moment.happening in ("locked", "rolled") and step.target not in (None, moment.enemy):
                continue
            short = max(0, ability.cost.energy - pilot.energy * (not pilot.stalled))
            eased = switched(step, *[CLOSURE] * short) if short else step
            if not steps.unsound(sortie, pilot, ability, eased, planned=False):
                yield Offer(pilot.id, eased, moment, later)


def _compulsory(table: SortieTable, moment: Moment) -> Moment:
    for pilot, ability in _listeners(table.position, moment):
        while ability.kind == "auto" and _answers(table.position, table.now(pilot), ability, moment):
            moment = steps.perform(table, pilot, Step(ability.name), moment)
            if "REPEATABLE" not in ability.tagged:  # or else once for each token held
                break
    return moment


def respond(table: SortieTable, moment: Moment, card: Card | None = None) -> Moment:
    """Let every ability answer. Returns the moment as they leave it."""
    if not listeners(table.position, moment.happening):
        return moment
    moment = _compulsory(table, moment)
    if isinstance(table, Foresight):
        return moment
    if card is None or (card.covers is not None and moment.happening not in card.covers):
        return window(table, "result", [moment])[0]
    for offer in [each for each in card.declared if each.moment.happening == moment.happening]:
        card.declared.remove(offer)
        sortie, pilot = table.position, table.position.pilot(offer.pilot)
        if _answers(sortie, pilot, offer.ability, moment) and not steps.refusal(
            sortie, pilot, offer.step, planned=False
        ):
            moment = _react(table, replace(offer, moment=moment, later=False))
    return moment


def window(table: SortieTable, kind: str, moments: Sequence[Moment], prompt: str = "") -> list[Moment]:
    """One card for all these moments, shown again after each reaction until the flight passes."""
    moments = list(moments)
    used: set[tuple[int, str, int]] = set()
    while offers := [
        choice
        for place, moment in enumerate(moments)
        for choice in offers_for(table.position, moment)
        if (*choice.value.use, place) not in used
    ]:
        if not (chosen := _ask(table, kind, prompt or prompt_for(table.position, moments[0]), moments[0], offers)):
            break
        place = moments.index(chosen.moment)
        if "REPEATABLE" not in chosen.ability.tagged:
            used.add((*chosen.use, place))
        moments[place] = _react(table, chosen)
    return moments


def result_card(
    table: SortieTable, roll: Moment, to_come: Callable[[Moment], list[Moment]], *, only_rerolls: bool
) -> tuple[Moment, Card]:
    """Rerolls and tier changes are made at once. Riders and Negates are declared here, and made in their place."""
    roll = _compulsory(table, roll)
    card = Card(None if only_rerolls else ())
    used: set[tuple[int, str]] = set()
    while not isinstance(table, Foresight):
        sortie, ahead = table.position, [] if only_rerolls else to_come(roll)
        if not only_rerolls:
            card.covers = {moment.happening for moment in ahead}
        listed = [
            *offers_for(sortie, roll),
            *(offer for moment in ahead for offer in offers_for(sortie, moment, later=True)),
        ]
        offers = [each for each in listed if each.value.use not in used]
        prompt = f"{sortie.name_of(roll.pilot)}'s {roll.ability}: {roll.tier}."
        if not offers or not (chosen := _ask(table, "result", prompt, roll, offers)):
            break
        used.add(chosen.use)
        if chosen.later:
            card.declared.append(chosen)
        else:
            roll = _react(table, chosen)
    return roll, card


def announce(table: SortieTable, happening: Happening, enemy: int | None = None, what: str = "") -> None:
    """Something that concerns the whole flight."""
    if listeners(table.position, happening) and (flight := table.position.flight):
        respond(table, Moment(happening, flight[0].id, enemy, what=what))


def propose(
    table: SortieTable, pilot: Pilot, ability: Ability, moment: Moment, *, forced: bool = False
) -> Moment | None:
    """An ability that another has brought about. Returns the moment as it leaves it, or None if it was not used."""
    sortie, pilot = table.position, table.now(pilot)
    ways = (
        []
        if steps.barred(sortie, pilot, ability) or not pilot.flying
        else steps.ways(sortie, pilot, ability, moment=moment)
    )
    offers = [Offer(pilot.id, step, moment) for step in ways if not steps.unsound(sortie, pilot, ability, step, False)]
    choices: list[Choice[Offer | None]] = [Choice(offer.label(sortie), offer) for offer in offers]
    if not choices:
        return None
    if not forced:
        choices.insert(0, Choice(PASS, None))
    kind = "target" if forced else "result"
    chosen = table.ask(Question(kind, ability.rule, pilot, f"{pilot.name}: {ability.name}.", tuple(choices)))
    return _react(table, chosen) if chosen else None


def compel(table: SortieTable, pilot: Pilot, name: str, option: str = "") -> None:
    """A roll that the rules call for. If it takes a target, the pilot picks one."""
    moment = Moment("turn", pilot.id)
    if abilities()[name].targets:
        propose(table, pilot, abilities()[name], moment, forced=True)
    else:
        _react(table, Offer(pilot.id, Step(name, option=option), moment))


def _react(table: SortieTable, offer: Offer) -> Moment:
    """Its switches are set first, one at a time."""
    while (chosen := table.ask(_which_switch(table.position, offer))) != offer:
        offer = chosen
    return steps.perform(table, table.position.pilot(offer.pilot), offer.step, offer.moment)


@lru_cache(maxsize=256)
def _which_switch(sortie: Sortie, offer: Offer) -> Question[Offer]:
    pilot = sortie.pilot(offer.pilot)
    choices = [Choice(GO_AHEAD, offer)] + [
        Choice(f"With {switch}", replace(offer, step=step))
        for switch in steps.at_hand(pilot)
        if not steps.unsound(sortie, pilot, offer.ability, step := switched(offer.step, switch), planned=False)
    ]
    return Question("switches", "AE-32", pilot, f"{offer.label(sortie)}.", tuple(choices))


def _ask(table: SortieTable, kind: str, prompt: str, moment: Moment, offers: Sequence[Choice[Offer]]) -> Offer | None:
    sortie = table.position
    choices: tuple[Choice[Any], ...] = (Choice(PASS, None), *offers)
    chosen: Offer | None = table.ask(Question(kind, "AE-35", sortie.pilot(moment.pilot), prompt, choices))
    if chosen is None and (turn := sortie.turn):
        passed = dict.fromkeys((*turn.passed, *[offer.value.step.maneuver for offer in offers]))
        table.update(turn=replace(turn, passed=tuple(passed)))
    return chosen
