"""The strip at the foot of the board: it shows the panel for the decision at hand, and hands on what was chosen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from engine.guide import Order
from engine.match import Match
from engine.rulesets.aces_energy.orders import hushed_by, standing_answer
from engine.rulesets.aces_energy.reactions import Offer
from engine.rulesets.aces_energy.state import Sortie
from engine.state import Action, Answer, Question, State
from game.boards.aces_energy.desk.controller import Controller
from game.boards.aces_energy.desk.draft import Draft
from game.boards.aces_energy.desk.flight import Picker, Watch
from game.boards.aces_energy.desk.panel import Outbox, Overlay, Panel
from game.boards.aces_energy.desk.placing import draw_cards
from game.boards.aces_energy.desk.planner import Planner
from game.boards.aces_energy.desk.prompts import Prompt, Reactions
from game.boards.aces_energy.desk.sights import Stage, draw_overlay
from game.boards.aces_energy.desk.standing import OrdersPanel
from game.standing_orders import StandingOrders
from game.ui import theme
from game.ui.controls import Control, Ui

LOWEST, HIGHEST = 280, 300


class Desk:
    HELP: tuple[tuple[str, str], ...] = (
        ("Click a card, or 1 to 9", "Pick a pilot, a maneuver, its target or a reaction. 0 shows more"),
        ("Point at a card, or Tab", "See its odds and its keywords. Enter then takes it"),
        ("← →, ↑ ↓", "Another group of cards; another step of the plan"),
        ("Click a chip, or its letter", "Adjust the step: ordnance, Capacity die, tokens. − and + set X"),
        ("Enter, Backspace", "Commit the plan, or Pass; remove a step"),
        ("O", "Standing orders: which reactions to be asked about"),
    )

    def __init__(self, send: Callable[..., object], orders: StandingOrders) -> None:
        self.aimed_at: int | None = None
        self._outbox = Outbox(send, orders)
        self._planner: Planner | None = None  # the latest, so that undoing a Commit brings its plan back
        self._panel: Panel | None = None
        self._orders: OrdersPanel | None = None
        self._watch: Watch | None = None
        self._deciding: State[Sortie] | None = None
        self._hushed: dict[str, int] = {}  # abilities, and the round for which each was passed up

    def height(self, area: FRect, sortie: Sortie, *, replay: bool) -> float:
        """Nobody plans in a replay, so there it leaves more to the sky."""
        return Watch.depth(sortie) + 16 if replay else round(min(HIGHEST, max(LOWEST, 0.37 * area.height)))

    def asked(self, question: Question[Any]) -> int:
        """The unit that is being asked: of several who might react, the first on the shelf."""
        reacting = isinstance(self._panel, Reactions) and self._panel.shown
        return reacting[0][0] if reacting else question.unit.id

    def reset(self) -> None:
        self._outbox.switches.clear()
        self._hushed.clear()
        self.aimed_at = self._deciding = self._panel = self._watch = None

    def note(self, match: Match[Sortie], action: Action[Sortie]) -> None:
        """The person has chosen this, so what it passes up may not be asked about again."""
        if match.question:
            self._hushed |= dict.fromkeys(hushed_by(match.question, action), match.position.round)

    def standing_answer(self, match: Match[Sortie]) -> Answer | None:
        outbox, question = self._outbox, match.question
        if question is None or outbox.editing_orders:
            return None
        if question.kind == "switches":
            offer = question.choices[0].value
            wanted = outbox.switches.get((offer.pilot, offer.step.maneuver), [])
            while wanted:
                if question.choice(answer := Answer(f"With {wanted.pop(0)}")):
                    return answer
        quiet: dict[str, Order] = {name: "never" for name, when in self._hushed.items() if when == match.position.round}
        return standing_answer(match.position, question, {**quiet, **outbox.orders.given})

    def draw(self, ui: Ui, stage: Stage, position: Sortie, match: Match[Sortie] | None, skippable: bool) -> None:
        panel = self._panel_for(match) if match else self._watching(position, skippable)
        inputs = panel, tuple(vars(panel).values()), self._outbox.orders.given
        overlay = ui.keep("desk", inputs, partial(_draw_panel, ui, stage.desk, panel), stage.desk)
        self.aimed_at, pointed = draw_overlay(ui, stage, overlay)
        draw_cards(ui, stage, position, pointed, overlay)

    def _panel_for(self, match: Match[Sortie]) -> Panel:
        if self._panel is None or match.state is not self._deciding:
            self._panel, self._deciding = self._new_panel(match), match.state
        if not self._outbox.editing_orders:
            return self._panel
        self._orders = self._orders or OrdersPanel(match.position, self._outbox)
        return self._orders

    def _new_panel(self, match: Match[Sortie]) -> Panel:
        sortie, outbox = match.position, self._outbox
        if question := match.question:
            reacting = isinstance(question.choices[-1].value, Offer)
            return Reactions(sortie, question, outbox) if reacting else Prompt(sortie, question, outbox)
        if sortie.phase == "plan":
            if not (self._planner and self._planner.sortie == sortie):
                self._planner = Planner(Draft.begun(sortie), outbox)
            return self._planner
        if sortie.phase == "pick":
            return Picker(sortie, outbox)
        return Controller(sortie, outbox, self._panel.unit if isinstance(self._panel, Controller) else None)

    def _watching(self, sortie: Sortie, skippable: bool) -> Watch:
        if self._watch is None or self._watch.sortie is not sortie:
            draft = self._planner.draft if self._planner else None
            same_turn = (
                draft and sortie.turn and (draft.sortie.round, draft.pilot.id) == (sortie.round, sortie.turn.pilot)
            )
            self._watch = Watch(sortie, self._outbox, draft if same_turn and draft and draft.legs else None, skippable)
        return self._watch


def _draw_panel(ui: Ui, foot: FRect, panel: Panel) -> Overlay:
    ui.add(Control(foot))
    ui.fill(foot, theme.PANEL)
    ui.fill(foot.move_to(height=1), theme.LINE)
    return panel.draw(ui, foot.inflate(-24, -16))
