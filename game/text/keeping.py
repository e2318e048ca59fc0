"""Saving a game that is played in the terminal, on the same shelf as the window's."""

from pathlib import Path

from engine import savefile
from engine.errors import FileError
from engine.folders import SAVE_SUFFIX
from engine.saves import Recorder
from game import shelf
from game.text.console import say
from game.text.sitting import Sitting


class Keeping:
    def __init__(self, sitting: Sitting, superseded: shelf.Save | None) -> None:
        """`superseded` is the autosave that the game was resumed from, which goes once there is a newer one."""
        self._sitting, self._superseded, match = sitting, superseded, sitting.match
        self._recorder = Recorder(match.scenario, match.steps[0].state.dice)
        self.path = shelf.new_autosave(match.state.dice.seed)
        self._saved: object = None
        self._failing = False

    def autosave(self) -> bool:
        """Returns whether the game is safe. A failure is told once, and play goes on."""
        if self._saved is self._sitting.match.steps[-1]:
            return True
        try:
            self.write(self.path)
        except FileError as error:
            if not self._failing:
                say(f"The autosave failed. {error}")
            self._failing = True
            return False
        self._saved, self._failing = self._sitting.match.steps[-1], False
        if self._superseded:
            shelf.drop(self._superseded)
        if self._sitting.match.outcome:
            shelf.tidy(self.path.parent)
        return True

    def place_for(self, name: str) -> Path:
        """A bare name goes on the shelf, and a file's name or path where it says."""
        if name.casefold().endswith(SAVE_SUFFIX):
            return Path(name)
        return shelf.path_for(name or shelf.free_name(shelf.fit_for_a_file(self._sitting.match.scenario.title)))

    def write(self, path: Path) -> None:
        sitting = self._sitting
        savefile.make_folder_for(path)
        seating = savefile.Seating(sitting.players["blue"], sitting.players["red"])
        self._recorder.snapshot(sitting.match.steps, seating).write(path)
