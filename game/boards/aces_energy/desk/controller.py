"""AE-86 to AE-93: the desk of a person who flies the AWACS."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from engine.rulesets.aces_energy import awacs
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.commanding import EVENT, Command, EndTurn, HoldFire, Ploy, Reinforce, ploys_on
from engine.rulesets.aces_energy.ploys import WRONG_ANSWERS
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie
from engine.state import Action
from engine.words import count
from game.boards.aces_energy.desk.cards import Card, Gauge, portrait_of
from game.boards.aces_energy.desk.insight import Insight, Line, first_check
from game.boards.aces_energy.desk.panel import Outbox, Overlay, Panel
from game.ui import theme
from game.ui.controls import Tip, Ui
from game.ui.widgets import Button

ORDERS: dict[awacs.Order, str] = {
    "Line up": "Gain 1 Charge. It attacks at full Charge.",
    "Move": "Fly to the other zone.",
    "Hide": "Become Hidden until it attacks or is hurt.",
    "Run": "Once a round. The third Run gets through.",
}
INTERRUPT = "Before the wingman flies, you may buy one order at a higher price. Click a unit for it."
STAKES = Tip(
    "Raise the Stakes", "End the turn and pay 1, so that the rest is kept instead of going Stale.", rule="AE-86"
)


class Controller(Panel):
    def __init__(self, sortie: Sortie, outbox: Outbox, unit: int | None) -> None:
        """`unit` was picked before the last order. It stays picked while it has more to do."""
        super().__init__(sortie, outbox)
        busy = any(enemy.id == unit and self._can_act(enemy) for enemy in sortie.enemies)
        self.unit = unit if busy else None  # an enemy for its orders, a pilot for a ploy, or the AWACS for its ploys

    def draw(self, ui: Ui, rect: FRect) -> Overlay:
        sortie, unit = self.sortie, self.unit
        units = [self._unit_card(enemy) for enemy in sortie.enemies]
        if unit is None:
            advice = (
                INTERRUPT if sortie.phase == "interrupt" else "Click a unit to give it an order. Each costs Escalation."
            )
            cards = sorted([*units, *self._own_cards()], key=lambda card: (bool(card.refusal), card.unit is None))
        elif unit == sortie.awacs.id:
            advice = "One ploy a turn: pick a pilot, or an Event."
            event = self._card(Ploy(EVENT), EVENT, "Roll for a mid-flight event. It may help either side.", "AE-95")
            cards = [*map(self._pilot_card, sortie.flight), event]
        elif unit < sortie.size:
            advice, cards = (
                f"A ploy on {sortie.name_of(unit)}. The odds are the pilot's.",
                list(self._ploy_cards(sortie.pilot(unit))),
            )
        else:
            advice, cards = f"Orders for {sortie.name_of(unit)}.", list(self._order_cards(sortie.enemy(unit)))
        title = "Interrupt?" if sortie.phase == "interrupt" else "The AWACS"
        rect = self.heading(ui, rect, f"{title} · {sortie.awacs.escalation} Escalation", advice, self._buttons())
        overlay = self.shelf(ui, rect, cards, rows=2)
        others = [card for card in units if not card.refusal and unit is not None and card.unit != unit]
        return overlay._replace(marks=[*overlay.marks, *others], chosen=unit)

    def _buttons(self) -> list[Button]:
        def button(label: str, action: Action[Sortie], key: str, tip: Tip | None = None) -> Button:
            send, refusal = partial(self.outbox.send, action), action.refusal(self.sortie)
            return Button(label, send, key, primary=key == "return", refusal=refusal, tip=tip)

        back = [Button("Back", self.setter("unit", None), "backspace")] * (self.unit is not None)
        if self.sortie.phase == "interrupt":
            return [*back, button(str(HoldFire()), HoldFire(), "return")]
        stale = Tip(
            "End the turn", "What is left goes Stale: that much is lost as your next turn starts.", rule="AE-86"
        )
        return [
            *back,
            button(STAKES.title, EndTurn(True), "k", STAKES),
            button(stale.title, EndTurn(), "return", stale),
        ]

    def _card(
        self,
        action: Action[Sortie],
        title: str,
        text: str,
        rule: str,
        cost: int = 1,
        line: Line | None = None,
    ) -> Card:
        refusal = action.refusal(self.sortie)
        check = None if refusal else first_check(action.forecast(self.sortie))
        explain = partial(Insight, str(action), "" if line else text, rule, check, lines=(line,) if line else ())
        send = partial(self.outbox.send, action)
        return Card(
            title, text, rule, send, explain, str(cost), check=check, refusal=refusal, unit=line[1] if line else None
        )

    def _own_cards(self) -> list[Card]:
        if self.sortie.phase == "interrupt":
            return []
        text = "Once a turn, make a pilot roll or suffer."
        ploys = Card(
            "Ploys",
            text,
            "AE-91",
            self.setter("unit", self.sortie.awacs.id),
            partial(Insight, "Ploys"),
            "1",
            refusal=Ploy(EVENT).refusal(self.sortie),
        )
        return [
            self._card(Reinforce(), "Reinforce", "Call in the next Reserve unit. This comes first.", "AE-90"),
            ploys,
        ]

    def _can_act(self, enemy: Enemy) -> bool:
        return any(not Command(enemy.name, order).refusal(self.sortie) for order in awacs.ORDERS)

    def _unit_card(self, enemy: Enemy) -> Card:
        charge = [Gauge("Charge", enemy.charge, enemy.type.charge, theme.GOLD)] * bool(enemy.type.charge)
        left = [f"{count(enemy.type.actions - enemy.acted, 'action')} left"] * (self.sortie.phase == "awacs")
        ready = ["can attack"] * (not Command(enemy.name, "Attack").refusal(self.sortie))
        likeliest: awacs.Order = "Line up" if enemy.charge < enemy.type.charge else "Attack"
        return Card(
            enemy.name,
            "",
            "AE-87",
            self.setter("unit", enemy.id),
            partial(Insight, enemy.name),
            tags=tuple(ready or left),
            refusal=None if self._can_act(enemy) else Command(enemy.name, likeliest).refusal(self.sortie),
            unit=enemy.id,
            portrait=portrait_of(enemy, *charge),
        )

    def _pilot_card(self, pilot: Pilot) -> Card:
        pick, explain = self.setter("unit", pilot.id), partial(Insight, pilot.name)
        return Card(
            pilot.name, f"Energy {pilot.energy}.", "AE-91", pick, explain, unit=pilot.id, portrait=portrait_of(pilot)
        )

    def _order_cards(self, enemy: Enemy) -> Iterator[Card]:
        sortie, cost = self.sortie, awacs.cost_of(self.sortie, enemy)
        if (attack := Command(enemy.name, "Attack")).refusal(sortie):
            yield self._card(attack, "Attack", "Spend its Charge to give a pilot Locked.", "AE-88", cost)
        else:
            for victim in awacs.victims(sortie, enemy):
                name, text = awacs.victim_name(sortie, victim), f"{enemy.type.damage} damage, or 1 more on a Perfect."
                yield self._card(
                    Command(enemy.name, "Attack", name), f"Attack {name}", text, "AE-88", cost, (enemy.id, victim)
                )
        for order, text in ORDERS.items():
            if awacs.applies(sortie, enemy, order):
                yield self._card(Command(enemy.name, order), order, text, "AE-87", cost)

    def _ploy_cards(self, pilot: Pilot) -> Iterator[Card]:
        for ploy in ploys_on(pilot):
            if ploy.stat:
                text = f"Check {ploy.stat}. Fail: {WRONG_ANSWERS[ploy.stat]}. Mixed: −1 Forward."
                yield self._card(ploy, f"Ask: {ploy.stat}", text, "AE-91")
            else:
                yield self._card(ploy, ploy.name, abilities()[ploy.name].text, "AE-91")
