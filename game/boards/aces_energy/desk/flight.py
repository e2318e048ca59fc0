"""The flight as a whole: picking who flies next, and watching while nobody has to decide."""

from functools import partial

from pygame import FRect

from engine.rulesets.aces_energy.figures import ceiling, full_cap
from engine.rulesets.aces_energy.planning import TakeTurn
from engine.rulesets.aces_energy.rounds import waiting
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.state import Refusal
from engine.words import listed
from game.boards.aces_energy.desk import strip
from game.boards.aces_energy.desk.cards import Card, Gauge, portrait_of
from game.boards.aces_energy.desk.draft import Draft
from game.boards.aces_energy.desk.insight import Insight
from game.boards.aces_energy.desk.panel import HEADING, Outbox, Overlay, Panel, below
from game.boards.aces_energy.narrator import whose_turn
from game.ui import theme
from game.ui.controls import Ui

NAME, ROW = 132, 22


class Picker(Panel):
    def draw(self, ui: Ui, rect: FRect) -> Overlay:
        advice = "Click a pilot, in the sky or below. Their wingman flies next, and then the other side."
        rect = self.heading(ui, rect, "Who flies next?", advice, [self.orders_button()])
        return self.shelf(ui, rect, list(map(self._card, self.sortie.flight)), tallest=rect.height)

    def _card(self, pilot: Pilot) -> Card:
        sortie = self.sortie
        notes = [f"Flies with {each.name}." for each in sortie.flight if each.team == pilot.team and each != pilot]
        if pilot.locks:
            notes.append(f"Locked by {listed([sortie.name_of(lock.source) for lock in pilot.locks])}.")
        reason = "Has flown in this round." if pilot.id in sortie.acted else "The pair that has begun goes first."
        return Card(
            pilot.name,
            " ".join([f"{pilot.aircraft.name}, with {pilot.ordnance.name}.", *notes]),
            "AE-22",
            partial(self.outbox.send, TakeTurn(pilot.name)),
            partial(Insight, pilot.name),
            tags=(pilot.aircraft.role,),
            danger=f"{pilot.locked} Locked" if pilot.locked else "Stalled" * bool(pilot.stalled),
            refusal=None if pilot in waiting(sortie) else Refusal("AE-22", reason),
            unit=pilot.id,
            portrait=portrait_of(
                pilot,
                Gauge("Energy", pilot.energy, ceiling(pilot), theme.GOLD),
                Gauge("Cap", pilot.cap, full_cap(pilot), theme.SIDE["blue"]),
            ),
        )


class Watch(Panel):
    def __init__(self, sortie: Sortie, outbox: Outbox, flown: Draft | None, skippable: bool) -> None:
        super().__init__(sortie, outbox)
        self.flown, self.skippable = flown, skippable

    @staticmethod
    def depth(sortie: Sortie) -> float:
        """With no plan to show."""
        return HEADING + 4 + ROW * sortie.size

    def draw(self, ui: Ui, rect: FRect) -> Overlay:
        sortie = self.sortie
        if sortie.outcome:
            title, advice = (
                "The flight wins" if sortie.outcome.winner == "blue" else "The AWACS wins",
                sortie.outcome.reason,
            )
        else:
            title = f"{self.flown.pilot.name} flies the plan" if self.flown else whose_turn(sortie)
            advice = "Click, or press Space, to skip ahead." * self.skippable
        rect = self.heading(ui, rect, title, advice, [])
        if self.flown and not sortie.outcome:
            strip.draw_plan(ui, rect.move_to(height=HEADING + 5), self.flown)
            rect = below(rect, HEADING + 16)
        top = max((max(ceiling(pilot), pilot.energy) for pilot in sortie.flight), default=0)
        for pilot in sortie.flight:
            ui.text(f"{pilot.name}'s Energy", (rect.left, rect.top + 12), theme.TAG, theme.QUIET, room=NAME - 8)
            strip.draw_track(ui, FRect(rect.left + NAME, rect.top + 2, rect.width - NAME, ROW - 3), pilot, top=top)
            rect = below(rect, ROW)
        return Overlay()
