"""The battle: the same frame round every ruleset's board."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from pygame import FRect, Surface

from engine import Match, lessons
from engine.events import SIDES
from engine.savefile import FRIEND, PERSON, Seating
from engine.state import Refusal
from engine.whereabouts import legible
from game.app import App, Screen
from game.keeper import Keeper
from game.screens import frame, saving
from game.screens.coach import Coach
from game.screens.debrief import DebriefScreen
from game.screens.dialogs import MenuScreen
from game.screens.hint import Hint
from game.screens.notice import Confirm
from game.screens.side_panel import draw_panel, draw_top
from game.session import Players, Session
from game.ui import command_bar, theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

CANNOT_UNDO = Refusal("", "Undo goes back only as far as the last die rolled.")
FRESH = Seating()
NO_HINT = Refusal("", "A hint is for when the decision is yours.")


class Companion(Protocol):
    """Draws over the battle."""

    def draw(self, ui: Ui, area: FRect, screen: "BattleScreen") -> None: ...


class BattleScreen(Screen):
    def __init__(
        self, app: App, match: Match[Any], players: Players, seating: Seating = FRESH, source: Path | None = None
    ) -> None:
        """A battle that was loaded has the seating that it was saved with, and its file."""
        super().__init__(app)
        self._start(match, players, seating, source)

    def _start(self, match: Match[Any], players: Players, seating: Seating = FRESH, source: Path | None = None) -> None:
        self.session = Session(match, players, self.app.thinker, seating.seen)
        self.keeper = self._keeper(seating, source)
        if not lessons.lesson_of(match.scenario):  # the player's orders would answer the lesson's questions
            self.session.board.standing_orders.keeper = self.app
        self.session.on_event = lambda event: self.app.sound.hear(event, match.ruleset.key)
        self.hint = Hint()
        self.companions: list[Companion] = [self.hint]
        if lessons.lesson_of(match.scenario):
            self.companions.append(Coach(self.app, match.scenario))
        self._over, self._arrived = False, match.steps[-1]
        self._unrehearsed = list(range(len(match.position.units)))

    def _keeper(self, seating: Seating, source: Path | None) -> Keeper:
        return Keeper(self.session, seating.friend_seen, source)

    def _open_menu(self) -> None:
        self.app.open(MenuScreen(self.app, self))

    @property
    def help(self) -> tuple[tuple[str, str], ...]:
        return (*self.session.board.help, *self.session.board.view_help)

    def restart(self) -> None:
        self._once_saved(lambda: self._start(lessons.start(self.session.match.scenario), self.session.players))

    def reseat(self, players: Players) -> None:
        seating = Seating(friend_seen=self.keeper.friend_seen)
        self._once_saved(lambda: self._start(self.session.match, players, seating, self.keeper.path))

    def leave(self, then: Callable[[], object] = lambda: None) -> None:
        """To wherever the battle was set up from, past its briefing."""

        def go() -> None:
            self.app.back()
            if self.app.screen.spent_by_a_battle:
                self.app.back()
            then()

        self._once_saved(go)

    def _once_saved(self, act: Callable[[], object]) -> None:
        self.app.back_to(BattleScreen)
        if trouble := self.keeper.flush():
            self.app.open(Confirm(self.app, "This battle is not saved", legible(str(trouble)), "Go on anyway", act))
        else:
            act()

    def would_lose(self) -> str:
        return legible(f"The battle was not saved. {trouble}") if (trouble := self.keeper.flush()) else ""

    def save(self) -> None:
        match = self.session.match
        when = f"{match.ruleset.round_name.lower()} {max(1, match.position.round)}"
        saving.ask_for_a_name(self.app, self.keeper, f"{match.scenario.title[:40]}, {when}")

    def _send(self) -> None:
        saving.send_turn(self.app, self.keeper, self._open_reply)

    def _open_reply(self) -> None:
        from game.screens.opening import choose_file  # it imports this module

        choose_file(self.app)

    def update(self, seconds: float) -> bool:
        moving = self.session.update(seconds * self.app.speed)
        moving = self.keeper.update() or moving
        was_over, self._over = self._over, self.session.over
        if self._over and not was_over:
            self.keeper.autosave()
            if FRIEND in self.session.players.values() and self.session.match.steps[-1] is not self._arrived:
                return True  # the ending is still to be sent
            if not any(isinstance(each, Coach) and not each.dismissed for each in self.companions):
                self._show_result()  # a coach has the last word instead
            return True
        return moving

    def _show_result(self) -> None:
        self.app.open(DebriefScreen(self.app, self.session, self.restart, self.leave))

    def draw(self, ui: Ui) -> None:
        session = self.session
        match, board = session.match, session.board
        area = FRect(0, frame.TOP_BAR, ui.area.width - frame.SIDE_PANEL, ui.area.height - frame.TOP_BAR)
        board.draw(ui, area, match if session.waiting else None)
        ui.hotkey("i", board.inspect_next, "See the next unit's card")
        self.keeper.look(ui.surface, ui.pixels(area))
        self._draw_foot(ui, area)
        if trouble := self.keeper.trouble:
            tag = ui.tag(f"This battle {trouble.cause}", (area.centerx, area.top + 76), theme.DANGER)
            ui.explain(tag, Tip("The last good autosave is kept", legible(str(trouble.path.parent))))
        panel = FRect(area.right, area.top, frame.SIDE_PANEL, area.height)
        unit = board.on_card
        ui.keep(
            "panel", (board.position, unit, session.log.showing), partial(draw_panel, ui, session, panel, unit), panel
        )
        ui.later(partial(self._rehearse_a_card, ui.scale, panel))
        top = session, board.position, session.can_undo, session.waiting, tuple(session.players.items())
        ui.keep("top bar", top, partial(self._draw_top, ui), ui.area.move_to(height=frame.TOP_BAR))
        ui.hotkey("f5", self.save, "Save under a name")
        for companion in self.companions:
            companion.draw(ui, area, self)

    def _rehearse_a_card(self, scale: float, panel: FRect) -> bool:
        """A chore: draw it out of sight, so that its pictures are ready when the pointer first meets the unit."""
        if self._unrehearsed:
            draw_panel(Ui(Surface((1, 1)), scale), self.session, panel, self._unrehearsed.pop())
        return bool(self._unrehearsed)

    def _draw_foot(self, ui: Ui, area: FRect) -> None:
        session = self.session
        if session.waiting:
            if (question := session.match.question) and not session.board.narrates:
                asked = command_bar.draw_question(ui, area, question, session.play)
                if session.throw and question.choices[0].rolls:
                    command_bar.draw_dice(ui, area, session.throw, command_bar.TUMBLE, lift=asked.height + 6)
        elif session.over or session.to_send:
            self._draw_next_steps(ui, area)
        else:
            view = next((control for control in ui.controls if control.rect == area), Control(area, "Board"))
            ui.add(Control(area, view.name, session.hurry, "space", drag=view.drag, scroll=view.scroll))
            ui.hotkey("space", session.hurry, "Skip the animation")
            if session.board.narrates:
                return
            if session.throw:
                command_bar.draw_dice(ui, area, session.throw, session.throw_age)
            else:
                unit = session.board.position.units[session.board.active]
                command_bar.draw_notice(
                    ui, area, f"{unit.name}'s turn · click or press Space to skip", theme.SIDE[unit.side]
                )

    def _draw_next_steps(self, ui: Ui, area: FRect) -> None:
        session, sent = self.session, self.keeper.sent
        if session.over:
            words = "The battle is over"
            buttons = [Button("Show the result", self._show_result, "return", primary=True)]
            if FRIEND in session.players.values():
                buttons.insert(0, Button("Send the ending", self._send, "m"))
        else:
            friend = session.match.side.title()
            words = f"Waiting for {friend}'s reply" if sent else f"It is {friend}'s decision"
            buttons = [
                Button("Open their reply", self._open_reply, "o", primary=sent),
                Button("Send it again" if sent else "Send this turn", self._send, "return", primary=not sent),
            ]
        width = widgets.row_width(ui, buttons)
        rect = FRect(0, 0, width + ui.width(words, theme.LABEL) + 56, 66)
        widgets.panel(ui, rect := rect.move_to(midbottom=(area.centerx, area.bottom - 16)))
        ui.text(words, (rect.left + 18, rect.centery), theme.LABEL)
        widgets.button_row(ui, buttons, FRect(rect.right - 12 - width, rect.top + 12, width, 42))

    def _draw_top(self, ui: Ui) -> None:
        session, app = self.session, self.app
        scenario, people = session.match.scenario, [side for side in SIDES if session.players[side] == PERSON]
        side = people[0] if len(people) == 1 else session.board.position.side
        buttons = [
            Button("Undo", session.undo, "z", refusal=None if session.can_undo else CANNOT_UNDO),
            Button("Hint", self.hint.toggle, "h", refusal=None if session.waiting else NO_HINT),
            Button("Rules", partial(app.open_rule, scenario.ruleset.key), "f1"),
            Button("Menu", self._open_menu, "escape"),
        ]
        objective = f"{scenario.ruleset.title} · {side.title()}: {getattr(scenario.briefing.objectives, side)}"
        draw_top(ui, session.board, objective, buttons)
