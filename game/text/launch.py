"""Starting a game in the terminal, and leaving it without losing anything."""

from collections.abc import Mapping
from pathlib import Path

from engine import FurballError, Match, load_scenario, savefile
from engine.bots import LEVELS
from engine.events import SIDES, Side
from engine.folders import is_save
from engine.savefile import FRIEND, PERSON
from game import shelf
from game.cli.terminal import typed, warn
from game.settings import read_settings
from game.text import prose
from game.text.console import pause, say
from game.text.dialogue import Dialogue, Quit
from game.text.keeping import Keeping
from game.text.sitting import Sitting

USUAL_PLAYERS: Mapping[Side, str] = {"blue": PERSON, "red": "veteran"}


def play(name: str, chosen: Mapping[Side, str | None], seed: int | None) -> None:
    """A side that is not `chosen` is played as in the save, or as usual."""
    resumed = is_save(name)
    if resumed and seed is not None:
        raise FurballError("A save has its own dice, so leave out --seed.")
    match = Match.load(name) if resumed else Match(load_scenario(name), seed)
    warn(match.scenario.warnings)
    seated = savefile.read(Path(name))[0].seating.players if resumed else USUAL_PLAYERS
    for side in SIDES:
        if seated[side] == FRIEND and not (chosen[side] or match.outcome):
            raise FurballError(
                f"{name} is a game by mail, and {side.title()} is played elsewhere. To take your turn and send it, "
                f"leave out --text. To play both sides here, add --{side} person."
            )
    players = {side: chosen[side] or (seated[side] if seated[side] in LEVELS else PERSON) for side in SIDES}
    sitting = Sitting(match, players, read_settings()[0].orders.get(match.ruleset.key, {}))
    source = shelf.Save.at(Path(name).absolute()) if resumed else None
    keeping = Keeping(sitting, source if source and source.automatic and players == seated else None)
    if resumed:
        sitting.recap()
    try:
        _brief(sitting)
        Dialogue(sitting, keeping).run()
    except (Quit, EOFError, KeyboardInterrupt):
        pause()
    finally:
        if keeping.autosave():
            file, over = typed(keeping.path), sitting.match.outcome
            say(
                f"The game is saved as {file}"
                if over
                else f"The game is saved. To go on, type: furball play --text {file}"
            )


def _brief(sitting: Sitting) -> None:
    match = sitting.match
    say(f"{match.scenario.title}, a game of {match.ruleset.title}.", *match.scenario.briefing.briefing.splitlines())
    for side, player in sitting.players.items():
        say(f"{side.title()} is played by a {player}{' bot' * (player in LEVELS)}. {prose.objective(match, side)}")
    say("Type a choice's number, or help.")
    pause()
