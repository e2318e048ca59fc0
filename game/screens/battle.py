"""The battle: the same frame round every ruleset's board."""

from functools import partial
from typing import Any, Protocol

from pygame import FRect, Surface

from engine import Match
from engine.events import SIDES
from engine.state import Action, Refusal
from game.app import App, Screen
from game.screens import frame
from game.screens.dialogs import MenuScreen, ResultScreen
from game.session import PERSON, Players, Session
from game.ui import command_bar, theme
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

CANNOT_UNDO = Refusal("", "Undo goes back only as far as the last die rolled.")


class Companion(Protocol):
    """Draws over the battle. One that has `allows(action)` may also hold back a person's orders."""

    def draw(self, ui: Ui, area: FRect, screen: "BattleScreen") -> None: ...


class BattleScreen(Screen):
    def __init__(self, app: App, match: Match[Any], players: Players, seen: int | None = None) -> None:
        super().__init__(app)
        self._start(match, players, seen)

    def _start(self, match: Match[Any], players: Players, seen: int | None = None) -> None:
        self.session = Session(match, players, self.app.thinker, seen)
        self.session.allows = self._allows
        self.companions: list[Companion] = []
        self._over = False
        self._unrehearsed = list(range(len(match.position.units)))

    def _allows(self, action: Action[Any]) -> bool:
        return all(each.allows(action) for each in self.companions if hasattr(each, "allows"))

    def restart(self) -> None:
        self.app.back_to(BattleScreen)
        self._start(Match(self.session.match.scenario), self.session.players)

    def leave(self) -> None:
        """To wherever the battle was set up from, past its briefing."""
        self.app.back_to(BattleScreen)
        self.app.back()
        if self.app.screen.spent_by_a_battle:
            self.app.back()

    def update(self, seconds: float) -> bool:
        moving = self.session.update(seconds * self.app.speed)
        was_over, self._over = self._over, self.session.over
        if self._over and not was_over:
            self._show_result()
            return True
        return moving

    def _show_result(self) -> None:
        self.app.open(ResultScreen(self.app, self.session, self.restart, self.leave))

    def draw(self, ui: Ui) -> None:
        session = self.session
        match, board = session.match, session.board
        area = FRect(0, frame.TOP_BAR, ui.area.width - frame.SIDE_PANEL, ui.area.height - frame.TOP_BAR)
        board.draw(ui, area, match if session.waiting else None)
        self._draw_foot(ui, area)
        panel = FRect(area.right, area.top, frame.SIDE_PANEL, area.height)
        unit = board.active if board.inspected is None else board.inspected
        ui.keep("panel", (board.position, unit, session.log.showing), partial(self._draw_panel, ui, panel, unit), panel)
        ui.later(partial(self._rehearse_a_card, ui.scale, panel))
        top = session, board.position, session.can_undo, tuple(session.players.items())
        ui.keep("top bar", top, partial(self._draw_top, ui, area), ui.area.move_to(height=frame.TOP_BAR))
        for companion in self.companions:
            companion.draw(ui, area, self)

    def _draw_panel(self, ui: Ui, panel: FRect, unit: int) -> None:
        ui.add(Control(panel))
        ui.fill(panel, theme.PANEL)
        ui.fill(panel.move_to(width=1), theme.LINE)
        bottom = self.session.board.card(unit).draw(ui, panel.left + 12, panel.top + 12, panel.width - 24)
        self.session.log.draw(ui, FRect(panel.left + 16, bottom + 12, panel.width - 32, panel.bottom - bottom - 12))

    def _rehearse_a_card(self, scale: float, panel: FRect) -> bool:
        """A chore: draw it out of sight, so that its pictures are ready when the pointer first meets the unit."""
        if self._unrehearsed:
            self._draw_panel(Ui(Surface((1, 1)), scale), panel, self._unrehearsed.pop())
        return bool(self._unrehearsed)

    def _draw_foot(self, ui: Ui, area: FRect) -> None:
        session = self.session
        if session.waiting:
            if (question := session.match.question) and not session.board.narrates:
                asked = command_bar.draw_question(ui, area, question, session.play)
                if session.throw and question.choices[0].rolls:
                    command_bar.draw_dice(ui, area, session.throw, command_bar.TUMBLE, lift=asked.height + 6)
        elif session.over:
            show = Button("Show the result", self._show_result, "return", primary=True)
            show.draw(ui, FRect(0, 0, 200, 42).move_to(midbottom=(area.centerx, area.bottom - 20)))
        else:
            view = next(control for control in ui.controls if control.rect == area)
            ui.add(Control(area, view.name, session.hurry, "space", drag=view.drag, scroll=view.scroll))
            if session.board.narrates:
                return
            if session.throw:
                command_bar.draw_dice(ui, area, session.throw, session.throw_age)
            else:
                unit = session.board.position.units[session.board.active]
                command_bar.draw_notice(
                    ui, area, f"{unit.name}'s turn · click or press Space to skip", theme.SIDE[unit.side]
                )

    def _draw_top(self, ui: Ui, area: FRect) -> None:
        session, app = self.session, self.app
        scenario, people = session.match.scenario, [side for side in SIDES if session.players[side] == PERSON]
        side = people[0] if len(people) == 1 else session.board.position.side
        buttons = [
            Button("Undo", session.undo, "z", refusal=None if session.can_undo else CANNOT_UNDO),
            Button("Rules", partial(app.open_rule, scenario.ruleset.key), "f1"),
            Button("Menu", lambda: app.open(MenuScreen(app, session, self.restart, self.leave)), "escape"),
        ]
        objective = f"{scenario.ruleset.title} · {side.title()}: {getattr(scenario.briefing.objectives, side)}"
        frame.top_bar(ui, scenario.title, objective, buttons, reserved=300)
        x = ui.text(session.board.progress, (area.right - 16, 26), theme.LABEL, theme.GOLD, "midright").left - 20
        for side in reversed(SIDES):
            if not (score := session.board.score(side)):
                continue
            tag = ui.tag(f"{side.title()} {score.value}", (x, 26), theme.SIDE[side], "midright")
            ui.explain(tag, Tip(f"{score.name}: {score.value}", score.note, score.working, score.rule))
            x = tag.left - 6
