"""Keeps one battle safe. Steps are encoded as they are played; packing and writing are done off the frame."""

from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import pygame
from pygame import Rect, Surface

from engine import FileError
from engine.events import SIDES
from engine.folders import SAVE_SUFFIX, is_file
from engine.savefile import FRIEND, PERSON, Label, Seating
from engine.saves import Recorder
from game import shelf
from game.autosave import PICTURE, Autosave, Snapshot, write_with_picture
from game.session import Session

STEPS_A_FRAME = 25  # encoded, when a long game has just been loaded


class Keeper:
    def __init__(self, session: Session[Any], friend_seen: int = 0, source: Path | None = None) -> None:
        """`source` is the file that the battle was loaded from."""
        self._session, self.friend_seen, match = session, friend_seen, session.match
        self._recorder = Recorder(match.scenario, match.steps[0].state.dice)
        self._game = f"{match.state.dice.seed:x}"
        self._file = Autosave(shelf.new_autosave(match.state.dice.seed), self._tidy)
        self._superseded = [save for save in self._earlier() if save.path == source or self._answers(save)]
        self._picture: Surface | None = None
        self._pictured: object = None
        self._saved: object = None
        self.sent = FRIEND in self._players and is_file(self._letter)

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def trouble(self) -> FileError | None:
        return self._file.trouble

    def _earlier(self) -> list[shelf.Save]:
        return [save for save in shelf.saves_in(shelf.autosaves()) if save.path.name.startswith(f"{self._game}-")]

    def _answers(self, save: shelf.Save) -> bool:
        """Whether this is the friend's reply to a game that was left waiting for one."""
        label, session = save.label, self._session
        if not (isinstance(label, Label) and label.side and label.seating.players == session.players):
            return False
        return session.players[label.side] == FRIEND and label.steps == session.seen < len(session.match.steps)

    @property
    def _moment(self) -> object:
        """Changes with every turn, and whenever play stops for someone."""
        session = self._session
        at_rest = session.waiting or session.over or session.to_send
        return session.board.turn, at_rest and id(session.match.state)

    def look(self, surface: Surface, area: Rect) -> None:
        """Given the board as it has just been drawn, for the save's picture."""
        if self._pictured != self._moment:
            self._pictured = self._moment
            view = surface.subsurface(Rect((0, 0), PICTURE).fit(area).clip(surface.get_rect()))
            self._picture = pygame.transform.scale(view, (2 * PICTURE[0], 2 * PICTURE[1]))

    def update(self) -> bool:
        """Returns whether another frame is needed."""
        if not self._recorder.catch_up(self._session.match.steps, STEPS_A_FRAME):
            return True
        if self._saved != self._pictured:
            self._saved = self._pictured
            self.autosave()
        return False

    def autosave(self) -> Future[None]:
        return self._file.write(self._snapshot(self._seating), self._picture)

    def _tidy(self, snapshot: Snapshot) -> None:
        while self._superseded:
            shelf.drop(self._superseded.pop())
        if not snapshot.label.side:
            shelf.tidy(self.path.parent)

    def flush(self) -> FileError | None:
        """Autosave now. Returns why it failed, if it did."""
        self.autosave().result()
        return self.trouble

    def save_as(self, path: Path) -> None:
        write_with_picture(self._snapshot(self._seating), path, self._picture)

    def send(self) -> Path:
        """Write the file for the friend, in which the seats are swapped. What is sent cannot be undone."""
        session, match = self._session, self._session.match
        blue, red = ({PERSON: FRIEND, FRIEND: PERSON}.get(player, player) for player in self._players)
        path = self._letter
        write_with_picture(self._snapshot(Seating(blue, red, self.friend_seen, len(match.steps))), path, self._picture)
        session.forbid_undo()
        self.sent = True
        return path

    @property
    def _letter(self) -> Path:
        match, friend = self._session.match, SIDES[self._players.index(FRIEND)]
        title = shelf.fit_for_a_file(match.scenario.title)[:40]
        return shelf.outbox() / f"{title} {self._game[:4]}-{len(match.steps):04} for {friend.title()}{SAVE_SUFFIX}"

    @property
    def _players(self) -> Sequence[str]:
        return [self._session.players[side] for side in SIDES]

    @property
    def _seating(self) -> Seating:
        session, (blue, red) = self._session, self._players
        return Seating(blue, red, session.seen if session.catching_up else None, self.friend_seen)

    def _snapshot(self, seating: Seating) -> Snapshot:
        return self._recorder.snapshot(self._session.match.steps, seating)
