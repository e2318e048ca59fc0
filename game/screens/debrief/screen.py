"""After a battle: how it went, and the ways on from it."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from engine.entries import slug
from engine.folders import home
from game.app import App, Screen
from game.screens.debrief.sheet import MARGIN, Sheet
from game.screens.notice import Notice
from game.screens.replay import ReplayScreen
from game.session import Session
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.widgets import Button

FOOTER = 62


class DebriefScreen(Screen):
    def __init__(self, app: App, session: Session[Any], restart: Callable[[], None], leave: Callable[[], None]) -> None:
        super().__init__(app)
        self.session, self.restart, self.leave = session, restart, leave
        self.sheet = Sheet(session)

    def draw(self, ui: Ui) -> None:
        self.sheet.draw(ui, ui.area.move_to(height=ui.area.height - FOOTER))
        foot = FRect(0, ui.area.height - FOOTER, ui.area.width, FOOTER)
        ui.fill(foot, theme.PANEL)
        ui.fill(foot.move_to(height=1), theme.LINE)
        widgets.button_row(ui, self.buttons(), foot.inflate(-2 * MARGIN, -20))
        ui.hotkey("down", partial(self.sheet.pick_next, 1))
        ui.hotkey("up", partial(self.sheet.pick_next, -1))

    def buttons(self) -> list[Button]:
        return [
            Button("Look at the board", self.app.back, "escape"),
            Button("Watch the replay", self._replay, "w"),
            Button("Export picture and log", self._export, "e"),
            *self._ways_on(),
        ]

    def _ways_on(self) -> list[Button]:
        return [
            Button("Fly it again", self.restart, "r"),
            Button("Another mission", self.leave, "return", primary=True),
        ]

    def _replay(self) -> None:
        self.app.open(ReplayScreen(self.app, self.session.match, self.session.players))

    def _export(self) -> None:
        picture = BytesIO()
        pygame.image.save(self.sheet.picture(), picture, "png")
        folder = home() / "debriefs"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            png, log = _unused(folder, f"{slug(self.session.match.scenario.name)[:60]}-{datetime.now():%Y-%m-%d}")
            png.write_bytes(picture.getvalue())
            log.write_text(self.sheet.debrief.text(), encoding="utf-8", errors="replace")
        except OSError as error:
            trouble = f"{folder} cannot be written to: {error.strerror}. Put that right, and export again."
            self.app.open(Notice(self.app, "The debrief was not exported", trouble))
        else:
            self.app.open(Notice(self.app, "Exported", f"The picture: {png}", f"The log: {log}"))


def _unused(folder: Path, stem: str) -> tuple[Path, Path]:
    pairs = ((folder / f"{stem}-{number}.png", folder / f"{stem}-{number}.txt") for number in count(1))
    return next(pair for pair in pairs if not any(path.exists() for path in pair))
