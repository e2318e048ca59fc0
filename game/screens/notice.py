"""A message, such as why a file cannot be played."""

from game.app import App, Screen
from game.screens import frame
from game.ui import theme
from game.ui.controls import Ui
from game.ui.widgets import Button


class Notice(Screen):
    overlay = True

    def __init__(self, app: App, title: str, *paragraphs: str) -> None:
        super().__init__(app)
        self.title, self.paragraphs = title, paragraphs

    def draw(self, ui: Ui) -> None:
        room = 660
        inside = frame.dialog(ui, room + 48, 150 + sum(ui.depth(text, room) + 10 for text in self.paragraphs))
        ui.text(self.title, (inside.left, inside.top + 16), theme.HEADING)
        y = inside.top + 44
        for text in self.paragraphs:
            y = ui.paragraph(text, (inside.left, y), room) + 10
        frame.footer(ui, inside, [Button("Close", self.app.back, "return", primary=True)])
        ui.hotkey("escape", self.app.back)
