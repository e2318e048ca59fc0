"""The coach of a lesson: says one thing, points at it, and holds the board's other controls back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect, Vector2

from engine import lessons
from engine.maps.chart import Cell
from engine.savefile import PERSON
from engine.scenario import Scenario
from engine.syllabus import LessonStep
from game.app import App, Screen
from game.boards import board_for
from game.boards.grid.board import GridBoard
from game.screens import coach_marks, frame
from game.screens.coach_marks import ROOM
from game.session import Session
from game.ui import theme
from game.ui.controls import Control, Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.screens.battle import BattleScreen

HARMLESS_KEYS = {*"wasdci=-?", "page up", "page down"}  # they only look around
VIEWS = {"Map", "Minimap"}
STRAYED = "This game has gone its own way, so the lesson no longer fits it. Start again, or fly on by yourself."
NOT_YET = "Not that one yet. Click in the pink ring, or choose Fly solo to try anything."


class Mark(NamedTuple):
    rect: FRect
    control: Control  # that takes a click there
    cell: Cell | None = None


class Coach:
    def __init__(self, app: App, scenario: Scenario[Any]) -> None:
        lesson = lessons.lesson_of(scenario)
        assert lesson
        self._app, self.lesson = app, lesson
        self.dismissed = False
        self.mark: Mark | None = None  # what it points at
        self._session: Session[Any] | None = None
        self._played = 0
        self._ahead = 0  # steps done since the last action: words read, and clicks that only plan
        self._nudged = False
        self._shown: int | None = None

    def draw(self, ui: Ui, area: FRect, screen: BattleScreen) -> None:
        self._session, self.mark = screen.session, None
        session, match, steps = screen.session, screen.session.match, self.lesson.steps
        if self.dismissed:
            return
        place = lessons.place_in(self.lesson, match)
        if place is None:
            self._say(ui, "Lesson", STRAYED, [self._solo, Button("Start again", screen.restart, primary=True)])
            return
        if self._played != len(match.steps):
            undone = len(match.steps) < self._played
            self._played, self._ahead, self._nudged = len(match.steps), 0, False
            if undone:  # a board may remember the plan, and the steps that made it are about to be taught again
                session.board = board_for(match.scenario)
                session.board.catch_up(match.position, jump=True)
                ui.stand_ins += 1
                return
        number = place.step + self._ahead
        if not (session.waiting or session.over):
            return
        if place.under_way:  # a save was made in the middle of a flight
            self._play_on()
        elif number < len(steps):
            self._teach(ui, area, number)
        else:
            self._close(ui, screen)

    def _teach(self, ui: Ui, area: FRect, number: int) -> None:
        step = self.lesson.steps[number]
        self.mark = mark = self._find(ui, step, fresh=self._shown != number)
        self._shown = number
        self._hold_back(ui, area, step)
        if mark:
            coach_marks.point_at(ui, mark.rect, "Click" if step.click else "Look")
        if not step.click:
            onward = Button("Next", partial(self._pass, step), "return", primary=True)
        else:
            onward = Button("Show me", partial(self._demonstrate, ui, step), "return")
        caption = f"Lesson · {number + 1} of {len(self.lesson.steps)}"
        self._say(ui, caption, step.say, [self._solo, onward], step.rule)

    def _close(self, ui: Ui, screen: BattleScreen) -> None:
        buttons = [Button("Stay", self._dismiss)]
        if self.lesson.mission:
            fly_next = partial(screen.leave, partial(self._app.open_file, self.lesson.mission))
            buttons.append(Button("Fly the mission", fly_next, "return", primary=True))
        self._say(ui, "Lesson complete", self.lesson.closing, buttons)

    def _say(self, ui: Ui, caption: str, words: str, buttons: list[Button], rule: str = "") -> None:
        nudge = NOT_YET * self._nudged
        depth = ui.depth(words, ROOM, theme.PROSE) + ui.depth(nudge, ROOM)
        room = coach_marks.card(ui, caption, depth, buttons, rule)
        y = ui.paragraph(words, room.topleft, ROOM, theme.PROSE)
        ui.paragraph(nudge, (room.left, y + 2), ROOM, colour=theme.GOLD)

    # Pointing

    def _find(self, ui: Ui, step: LessonStep, *, fresh: bool) -> Mark | None:
        assert self._session
        if not step.target:
            return None
        visible, board = [control for control in reversed(ui.controls) if control.rect], self._session.board
        if isinstance(board, GridBoard) and (cell := _cell_of(step, board)):
            view = board.view
            if fresh or not board.clear_area.collidepoint(view.spot(cell)):
                view.bring_into_view([view.camera.place(cell)], board.clear_area.inflate(-80, -80))
            rect = FRect(0, 0, view.cell_size, view.cell_size).move_to(center=view.spot(cell))
            return Mark(rect, next(control for control in visible if control.name == "Map"), cell)
        # A button and a line of working may share a name, and only the button has a key.
        named = [control for control in visible if control.name.startswith(step.target)]
        best = max(named, key=lambda control: (control.name == step.target, bool(control.key)), default=None)
        return Mark(best.rect, best) if best else None

    def _hold_back(self, ui: Ui, area: FRect, step: LessonStep) -> None:
        """Tips, rules, the view, the side panel and the menu still work."""
        mark = self.mark if step.click else None
        for number, control in enumerate(ui.controls):
            on_the_board = area.collidepoint(control.rect.center) if control.rect else control.key not in HARMLESS_KEYS
            if mark and (control is mark.control or (control.click and control.click is mark.control.click)):
                click: Callable[[], object] = partial(self._clicked, ui, step, mark)
            elif (on_the_board or control.name == "Hint") and control.name != "Minimap":
                click = self._nudge
            else:
                continue
            drag = control.drag if control.name in VIEWS else None
            ui.controls[number] = replace(control, click=click, right_click=None, drag=drag, drop=None)

    # Going on

    def _clicked(self, ui: Ui, step: LessonStep, mark: Mark) -> None:
        assert self._session
        board = self._session.board
        if isinstance(board, GridBoard) and mark.cell:
            if not mark.rect.collidepoint(ui.pointer):
                self._nudge()
                return
            ui.pointer = Vector2(mark.rect.center)
        if mark.control.click:
            mark.control.click()
        self._ahead += not step.plays
        self._nudged = False

    def _demonstrate(self, ui: Ui, step: LessonStep) -> None:
        if self.mark:
            ui.pointer = Vector2(self.mark.rect.center)
            self._clicked(ui, step, self.mark)
        else:
            self._pass(step)

    def _pass(self, step: LessonStep) -> None:
        self._nudged = False
        if step.plays:
            self._play_on()
        else:
            self._ahead += 1

    def _play_on(self) -> None:
        if self._session and (action := lessons.scripted(self._session.match)):
            self._session.play(action)

    def _nudge(self) -> None:
        self._nudged = True

    def _dismiss(self) -> None:
        self.dismissed = True

    @property
    def _solo(self) -> Button:
        return Button("Fly solo", self._dismiss)


def _cell_of(step: LessonStep, board: GridBoard[Any]) -> Cell | None:
    if step.column_and_row:
        return board.view.chart.grid.cell(*step.column_and_row)
    return next((token.marker.cell for token in board.present if token.marker.name == step.target), None)


def begin_lesson(app: App, scenario: Scenario[Any]) -> None:
    """There is no briefing, since other options would make another game."""
    from game.screens.battle import BattleScreen  # it imports this module

    app.open(BattleScreen(app, lessons.start(scenario), {"blue": PERSON, "red": "rookie"}))


class LessonOffer(Screen):
    overlay = True

    def draw(self, ui: Ui) -> None:
        inside = frame.dialog(ui, 540, 230)
        ui.text("New to Furball?", (inside.left, inside.top + 18), theme.HEADLINE)
        words = "Each game has a short lesson, in which you fly a fight and win it. "
        words += "They are always under Lessons on the title screen."
        ui.paragraph(words, (inside.left, inside.top + 52), inside.width, theme.PROSE)
        accept = Button("Take the first lesson", self._accept, "return", primary=True)
        frame.footer(ui, inside, [Button("Not now", self.app.back, "escape"), accept])

    def _accept(self) -> None:
        self.app.back()
        self.app.open_file("savage-skies-lesson")


def offer_a_lesson(app: App) -> None:
    """Only ever once."""
    if not app.settings.lesson_offered:
        app.change_settings(lesson_offered=True)
        app.open(LessonOffer(app))
