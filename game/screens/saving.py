"""Saving a battle under a name, and sending a turn to a friend."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine import FurballError
from engine.whereabouts import legible
from game import shelf
from game.app import App
from game.keeper import Keeper
from game.screens.notice import Confirm, Notice
from game.ui.widgets import Button


def ask_for_a_name(app: App, keeper: Keeper, suggested: str) -> None:
    from game.screens.skirmish.prompt import Prompt  # its text field is slow to import

    def save(path: Path) -> None:
        try:
            keeper.save_as(path)
        except FurballError as error:
            app.open(Notice(app, "The battle was not saved", legible(str(error))))
        else:
            app.open(Notice(app, "Saved", legible(f"The battle is in {path}")))

    def accept(name: str) -> str:
        try:
            path = shelf.path_for(name)
        except FurballError as error:
            return str(error)
        if shelf.free_name(name) == name:
            save(path)
        else:
            warning = f"There is already a save called “{name}”, which will be lost."
            app.open(Confirm(app, "Replace that save?", warning, "Replace", partial(save, path)))
        return ""

    name = shelf.free_name(shelf.fit_for_a_file(suggested))
    app.open(Prompt(app, "Save this battle", "Load, on the title screen, lists it by this name.", name, "Save", accept))


def send_turn(app: App, keeper: Keeper, open_reply: Callable[[], None]) -> None:
    try:
        app.open(Sent(app, keeper.send(), open_reply))
    except FurballError as error:
        app.open(Notice(app, "The turn was not written", legible(str(error))))


class Sent(Notice):
    def __init__(self, app: App, path: Path, open_reply: Callable[[], None]) -> None:
        super().__init__(
            app,
            "Send this file to your friend",
            legible(str(path)),
            "Attach it to a message. They open it in Furball, watch what you did and take their turn. "
            "When their reply comes, open it or drop it on this window. You can quit in the meantime.",
        )
        self._open_reply = open_reply

    def _reply(self) -> None:
        self.app.back()
        self._open_reply()

    def buttons(self) -> list[Button]:
        return [Button("Open their reply", self._reply, "o"), *super().buttons()]
