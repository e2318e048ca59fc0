"""What is done about an unexpected error: the game is saved, a log is written, and the player is told where."""

import platform
import traceback
from datetime import datetime
from importlib.metadata import version

from engine.folders import home
from engine.whereabouts import legible
from game.app import App
from game.screens.battle import BattleScreen


def rescue(app: App, error: BaseException) -> str:
    """Returns what to tell the player."""
    errors = [error]
    lines = [f"Furball met an unexpected error ({type(error).__name__})."]
    for battle in (screen for screen in app.screens if isinstance(screen, BattleScreen)):
        try:
            failure: Exception | None = battle.keeper.flush()
        except Exception as second:  # the fault may lie in saving itself
            errors.append(failure := second)
        path = battle.keeper.path
        if not failure:
            lines.append(f"Your game is saved, and Load lists it: {path}")
        else:
            lines.append(f"Your game could not be saved: {failure}")
            lines += [f"Its last autosave is whole: {path}"] * path.is_file()
    return legible("\n\n".join([*lines, _log(errors)]))


def _log(errors: list[BaseException]) -> str:
    path = home() / "logs" / f"error-{datetime.now():%Y%m%d-%H%M%S}.log"
    heading = f"Python {platform.python_version()}, pygame-ce {version('pygame-ce')}, {platform.platform()}\n"
    report = "".join(line for error in errors for line in traceback.format_exception(error))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(heading + report)
    except OSError as failure:
        return f"No log could be written to {path}: {failure.strerror}. The error was: {errors[0]!r}"
    return f"A log for a bug report is in {path}"
