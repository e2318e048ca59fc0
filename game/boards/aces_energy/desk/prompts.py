"""AE-35: the card of reactions, and the other questions that interrupt a turn."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from engine.rulesets.aces_energy import critical, steps
from engine.rulesets.aces_energy import switches as sw
from engine.rulesets.aces_energy.abilities import sentence, worded
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.control import Pick
from engine.rulesets.aces_energy.data import POOLS, Ordnance
from engine.rulesets.aces_energy.orders import WINDOWS, is_optional, order_for
from engine.rulesets.aces_energy.prices import Price, free_slots, price, strains
from engine.rulesets.aces_energy.reactions import PASS, Offer
from engine.rulesets.aces_energy.state import NOBODY, Pilot, Sortie, Step
from engine.state import Answer, Choice, Question
from engine.words import capitalised, count, listed
from game.boards.aces_energy.desk import hand, tuning
from game.boards.aces_energy.desk.cards import Card
from game.boards.aces_energy.desk.chips import Chip
from game.boards.aces_energy.desk.draft import DANGERS, fullness, second_click
from game.boards.aces_energy.desk.insight import Insight, first_check, lay_open
from game.boards.aces_energy.desk.panel import WIDEST_CARD, Outbox, Overlay, Panel
from game.boards.aces_energy.desk.standing import draw_footer
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

NARROWEST = 205
MOST_WAYS = 4  # any more share one chip that steps through them
MEANINGS = {
    critical.FIX: "Burn a Coin for good and take an injury. The pilot is sure to live.",
    critical.RISK: "Flip every unspent Coin. All heads: no injury. All tails: death. Otherwise, an injury.",
    critical.STAY: "Fly on with every plane stat at −1. The next hit forces a Bail Out, or kills a pilot with no Coin.",
    critical.LEAVE: "The pilot is safe at no further cost, but the flight loses Lead.",
    critical.BAIL_OUT: "Burn a Coin and leave. The flight loses Lead.",
    **{name: f"−1 to {' or '.join(map(' and '.join, pools))}." for name, pools in critical.INJURIES.items()},
}
Reaction = tuple[int, str, int | None]
"""Its pilot, maneuver and target. The offers that share these share a card."""


class Prompt(Panel):
    """A question whose answers are not reactions."""

    def __init__(self, sortie: Sortie, question: Question[Any], outbox: Outbox) -> None:
        super().__init__(sortie, outbox)
        self.question = question

    def draw(self, ui: Ui, rect: FRect) -> Overlay:
        rect = self.heading(ui, rect, self.question.prompt, "Click a card, or press its number.", [])
        return self.shelf(
            ui, rect, [self._card(choice) for choice in self.question.choices], rows=2, narrowest=NARROWEST
        )

    def _card(self, choice: Choice[Any]) -> Card:
        text = choice.value.about if isinstance(choice.value, Ordnance) else self._meaning(choice.label)
        rule, answer = self.question.rule, partial(self.outbox.send, Answer(choice.label))
        return Card(choice.label, text, rule, answer, partial(Insight, choice.label, text, rule))

    def _meaning(self, label: str) -> str:
        pilot, pools = self.question.unit, label.split(" and ")
        if isinstance(pilot, Pilot) and all(pool in POOLS for pool in pools):
            return f"{pilot.name} has {listed([f'{pool} {pilot.stats[POOLS.index(pool)]}' for pool in pools])}."
        if label in abilities():
            return abilities()[label].text
        named = {load.name: load.about for load in self.sortie.armoury}
        named |= {each.name: f"{each.specialization}, in the {each.aircraft.name}." for each in self.sortie.pilots}
        asking = [each for each in abilities().values() if each.rule == self.question.rule]
        picks = [effect.among for each in asking for effect in each.effects if isinstance(effect, Pick)]
        return next(
            (sentence(worded(each[label])) for each in picks if label in each), (named | MEANINGS).get(label, "")
        )


class Reactions(Panel):
    def __init__(self, sortie: Sortie, question: Question[Any], outbox: Outbox) -> None:
        super().__init__(sortie, outbox)
        self.question = question
        self.offers: dict[Reaction, list[Choice[Offer]]] = {}
        for choice in question.choices:
            if offer := choice.value:
                self.offers.setdefault((offer.pilot, offer.step.maneuver, offer.step.target), []).append(choice)
        for choices in self.offers.values():
            choices.sort(
                key=lambda each: (-each.value.step.x, -fullness(sortie.pilot(each.value.pilot), each.value.step))
            )
        self.tuned: dict[Reaction, tuple[int, Step]] = {}  # which of its offers, and that one's step with switches
        self.all_shown = question.kind not in WINDOWS
        self.risky: Reaction | None = None

    def draw(self, ui: Ui, rect: FRect) -> Overlay:
        question = self.question
        shown, buttons = self.shown, []
        if question.kind in WINDOWS:
            if not all(map(self._is_asked, self.offers.values())):
                label = "Fewer reactions" if self.all_shown else "Other reactions"
                buttons.append(Button(label, self.setter("all_shown", not self.all_shown), "right"))
            passing = Button(PASS, partial(self.outbox.send, Answer(PASS)), "return", primary=True)
            buttons += [self.orders_button(), passing]
            ui.hotkey("space", passing.click, passing.label)
        rect = self.heading(ui, rect, self._title(), self._means(shown), buttons)
        cards = [self._card(reaction, shown) for reaction in shown]
        overlay = self.shelf(ui, rect, cards, narrowest=NARROWEST, tallest=rect.height)
        if cards and (taken := WIDEST_CARD * len(cards)) < rect.width:  # the room to spare tells more of them
            spare = FRect(rect.left + taken, rect.top, rect.width - taken, rect.height)
            opened = overlay.insight or cards[0].insight
            ui.add(Control(spare, tip=Tip("", rule=opened.rule)))
            rest = lay_open(ui, spare, opened)
            overlay = overlay._replace(insight=overlay.insight and rest)
        return overlay._replace(notice=self._warning(self.risky) if self.risky else "")

    @property
    def shown(self) -> list[Reaction]:
        asked = [reaction for reaction, choices in self.offers.items() if self._is_asked(choices)]
        return asked + [reaction for reaction in self.offers if reaction not in asked] * self.all_shown

    def _title(self) -> str:
        kind, prompt = self.question.kind, self.question.prompt
        if kind == "incoming" and len(self.sortie.incoming) > 1:  # the sky shows them better than a list would
            prompt = f"{len(self.sortie.incoming)} attacks have Locked on."
        return prompt + " React?" * (kind in ("result", "incoming"))

    def _is_asked(self, choices: list[Choice[Offer]]) -> bool:
        orders = [
            order_for(self.sortie, self.question.kind, choice.value, self.outbox.orders.given) for choice in choices
        ]
        return set(orders) != {"never"}

    def _means(self, shown: list[Reaction]) -> str:
        """What there is to pay with."""
        pilots = {pilot for pilot, _, _ in shown}
        if len(pilots) != 1:
            return "Click a reaction to make it, or Pass."
        pilot = self.sortie.pilot(pilots.pop())
        slots = count(max(0, free_slots(self.sortie, pilot)), "open slot")
        means = f"{pilot.energy} Energy", f"{pilot.cap} Cap", f"{pilot.surv} Surv", count(pilot.coins, "Coin"), slots
        turn = self.sortie.turn
        to_come = len(turn.plan) if turn and turn.pilot == pilot.id else 0
        return f"{pilot.name} has {listed(means)}" + f", with {count(to_come, 'step')} to fly" * bool(to_come) + "."

    def _chosen(self, reaction: Reaction) -> tuple[int, Step]:
        return self.tuned.get(reaction, (0, self.offers[reaction][0].value.step))

    def _card(self, reaction: Reaction, shown: list[Reaction]) -> Card:
        (number, name, target), (way, step) = reaction, self._chosen(reaction)
        offer, pilot = self.offers[reaction][way].value, self.sortie.pilot(number)
        ability, due = offer.ability, price(pilot, offer.ability, step)
        insight = self._insight(offer, step, "", "", ability.rule).about(ability)
        on = "" if target is None else f" · {self.sortie.name_of(target)}"
        alone = [each for each in shown if each[2] == target] == [reaction]
        return Card(
            f"{pilot.name}: {name}{on}",
            hand.gist(self.sortie, ability),
            ability.rule,
            partial(self._react, reaction),
            lambda: insight,
            str(due.energy or ""),
            ("takes a slot",) * bool(due.react_slots),
            insight.check,
            DANGERS[danger][0] if (danger := _danger(pilot, due)) else "",
            unit=target if alone and "ATTACK" in ability.tagged and target != NOBODY else None,
            chips=tuple(self._chips(reaction)),
            footer=partial(draw_footer, self.outbox, name)
            if is_optional(ability) and self.question.kind in WINDOWS
            else None,
        )

    def _insight(self, offer: Offer, step: Step, subject: str, text: str, rule: str) -> Insight:
        pilot = self.sortie.pilot(offer.pilot)
        danger = _danger(pilot, price(pilot, offer.ability, step))
        return Insight(
            steps.describe(self.sortie, pilot, replace(step, switches=())),
            text,
            rule,
            first_check(replace(offer, step=step).forecast(self.sortie)),
            warnings=(DANGERS[danger][1],) if danger else (),
            lines=tuning.lines_of(pilot.id, step),
            subject=subject,
        )

    def _chips(self, reaction: Reaction) -> Iterator[Chip]:
        choices, (way, step) = self.offers[reaction], self._chosen(reaction)
        offer = choices[way].value
        sortie, pilot = self.sortie, self.sortie.pilot(offer.pilot)

        def fits(changed: Step) -> bool:
            return not steps.unsound(sortie, pilot, offer.ability, changed, planned=False)

        if len(choices) > MOST_WAYS:
            after = (way + 1) % len(choices)
            label = f"{self._way(offer)} · change"
            yield Chip(label, partial(self._tune, reaction, after, choices[after].value.step), on=True)
        elif len(choices) > 1:
            for number, choice in enumerate(choices):
                tune = partial(self._tune, reaction, number, choice.value.step)
                yield Chip(self._way(choice.value), tune, on=number == way)
        for switch in steps.at_hand(pilot):
            changed = tuning.toggled(step, switch, fits)
            if switch not in offer.step.switches and fits(changed):
                label, on, rule = (
                    tuning.switch_label(pilot, step, switch),
                    switch in step.switches,
                    sw.SWITCHES[switch][0],
                )
                text = tuning.switch_text(pilot, switch)
                explain = partial(self._insight, offer, step if on else changed, label, text, rule)
                yield Chip(label, partial(self._tune, reaction, way, changed), on, explain, rule)

    def _way(self, offer: Offer) -> str:
        """What tells it from the other offers on its card."""
        step, enemy, name_of = offer.step, offer.moment.enemy, self.sortie.name_of
        parts = step.option, f"spend {step.x}" * bool(step.x), *(f"for {name_of(each)}" for each in step.allies)
        words = ", ".join(filter(None, parts)) or ("as it is" if enemy is None else f"against {name_of(enemy)}")
        return capitalised(words)

    def _tune(self, reaction: Reaction, way: int, step: Step) -> None:
        self.tuned, self.risky = self.tuned | {reaction: (way, step)}, None

    def _warning(self, reaction: Reaction) -> str:
        """Of one that needs a second click."""
        (_, step), pilot = self._chosen(reaction), self.sortie.pilot(reaction[0])
        danger = _danger(pilot, price(pilot, self.offers[reaction][0].value.ability, step))
        return danger and second_click(danger)

    def _react(self, reaction: Reaction) -> None:
        way, step = self._chosen(reaction)
        choice, pilot = self.offers[reaction][way], self.sortie.pilot(reaction[0])
        if self._warning(reaction) and self.risky != reaction:
            self.risky = reaction
            return
        self.outbox.switches[pilot.id, step.maneuver] = [
            switch for switch in step.switches if switch not in choice.value.step.switches
        ]
        self.outbox.send(Answer(choice.label))


def _danger(pilot: Pilot, due: Price) -> str:
    """Of paying it, as a key of DANGERS."""
    return "stall" if strains(pilot, due._replace(stress=())) else "break" * strains(pilot, due)
