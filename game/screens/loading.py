"""From a save to its battle."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engine import FileError, FurballError, Match, savefile
from engine.savefile import Seating
from engine.whereabouts import legible
from game import shelf
from game.app import App
from game.screens.battle import BattleScreen
from game.screens.notice import Confirm, Notice
from game.session import Players
from game.ui.settings import PLAYERS


def read_save(path: Path, players: Players | None = None) -> Callable[[App], None]:
    """Reads it now, and returns what shows it. Without `players`, they are those that it was saved with."""
    match, seating = Match.load(path), savefile.read(path)[0].seating
    if players:
        seating = replace(seating, **{str(side): player for side, player in players.items()})
    if not set(seating.players.values()) <= set(PLAYERS):
        raise FileError(path, savefile.DAMAGED)
    show = partial(_show, match=match, seating=seating, path=path)
    if not shelf.sent_from_here(path):
        return show
    friend = "your friend" if match.outcome else match.side.title()
    warning = f"It is for {friend} to open, on their machine. To go on with your own side, open their reply."
    return lambda app: app.open(Confirm(app, "You sent this turn", warning, "Play their side", partial(show, app)))


def _show(app: App, match: Match[Any], seating: Seating, path: Path) -> None:
    def show() -> None:
        app.open(BattleScreen(app, match, seating.players, seating, path))

    battle = next(screen for screen in reversed(app.screens) if not screen.overlay)
    if isinstance(battle, BattleScreen) and battle.session.to_send:
        battle.leave(then=show)  # the reply takes the place of the game that waited for it
    else:
        show()


def refuse(app: App, error: FurballError) -> None:
    app.open(Notice(app, "That cannot be opened", legible(str(error))))
