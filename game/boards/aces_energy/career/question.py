"""Whatever the logbook asks, with the default first and the odds of each answer."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from engine.state import Answer, Choice
from game.app import App, Screen
from game.screens import frame
from game.ui import theme
from game.ui.controls import Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

ROOM = 680


class QuestionScreen(Screen):
    overlay = True

    def __init__(self, app: App, hq: "Headquarters") -> None:
        super().__init__(app)
        assert hq.logbook.question
        self._hq, self._question, self._scroller = hq, hq.logbook.question, Scroller()

    def _answer(self, choice: Choice[Any]) -> None:
        self.app.back()
        self._hq.play(Answer(choice.label))

    def draw(self, ui: Ui) -> None:
        question = self._question
        inside = frame.dialog(ui, ROOM + 48, 160 + 52 * len(question.choices))
        ui.text(question.prompt, (inside.left, inside.top + 16), theme.HEADING, room=ROOM)
        for number, choice in enumerate(question.choices):
            button = Button(choice.label, partial(self._answer, choice), "return" * (not number))
            button.draw(ui, FRect(inside.left, inside.top + 50 + 52 * number, ROOM, 44))
