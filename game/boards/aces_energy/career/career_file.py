"""A career's file, which is never written over once another window has put its own progress there."""

import secrets
from contextlib import suppress
from pathlib import Path

from pygame import Surface

from engine.entries import slug
from engine.folders import CAREER_SUFFIX
from engine.rulesets.aces_energy.career.logbook import Logbook
from game import shelf
from game.autosave import Autosave, Snapshot
from game.shelf import Save
from game.ui.controls import Tip


class CareerFile(Autosave):
    def __init__(self, logbook: Logbook, source: Save | None = None) -> None:
        """`source` is the file as it was when the career was read. One from outside the user's folder is left alone."""
        self._stem = slug(logbook.career.name)[:40] or "career"
        self._as_left = source if source and source.path.resolve().parent == shelf.careers().resolve() else None
        self._holds: Snapshot | None = logbook.snapshot() if source else None
        self._brought = bool(source and not self._as_left)
        self._parted = False  # from another window's career, which kept the old file
        super().__init__(self._as_left.path if self._as_left else self._new_path(), self._note)

    @property
    def news(self) -> Tip | None:
        """Why it is no longer kept in the file that was opened."""
        if self._parted:
            return Tip("Now saved as a second career", "Another window has played it too. Your list has both.")
        if self._brought and self._as_left:
            return Tip("Now saved in your list of careers", "The file that you opened is left as it was.")
        return None

    def _new_path(self) -> Path:
        return shelf.careers() / f"{self._stem}-{secrets.token_hex(4)}{CAREER_SUFFIX}"

    def _write(self, snapshot: Snapshot, picture: Surface | None) -> None:
        if snapshot == self._holds and not self.trouble:
            return  # a window that has only looked must leave no stale copy
        if self._as_left and self._as_left.rewritten:
            self.path, self._as_left, self._parted = self._new_path(), None, True
        super()._write(snapshot, picture)

    def _note(self, snapshot: Snapshot) -> None:
        with suppress(OSError):  # another window has just removed it
            self._holds, self._as_left = snapshot, Save.at(self.path)
