"""Writing a battle or a career to its file, off the frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Protocol

import pygame
from pygame import Surface

from engine import FileError, savefile
from engine.savefile import Label

PICTURE = 256, 144
NEWS = pygame.event.custom_type()  # wakes the window when saving starts or stops failing
_WRITER = ThreadPoolExecutor(1, "saves")  # one thread, so that saves land in order


def finish_writing() -> None:
    """Wait for every autosave that is under way."""
    _WRITER.submit(lambda: None).result()


class Snapshot(Protocol):
    """A game at one moment, which any thread may write."""

    @property
    def label(self) -> Label: ...

    def write(self, path: Path, picture: bytes = b"", /) -> None: ...


class Autosave:
    """A file that is written again and again, off the frame."""

    def __init__(self, path: Path, written: Callable[[Snapshot], None] = lambda snapshot: None) -> None:
        self.path, self._written = path, written
        self.trouble: FileError | None = None  # why the last writing failed
        self._writing: Future[None] | None = None

    def write(self, snapshot: Snapshot, picture: Surface | None = None) -> Future[None]:
        if self._writing:
            self._writing.cancel()  # if it is still waiting for a slow disk
        self._writing = _WRITER.submit(self._write, snapshot, picture)
        return self._writing

    def _write(self, snapshot: Snapshot, picture: Surface | None) -> None:
        before = self.trouble
        try:
            write_with_picture(snapshot, self.path, picture)
        except FileError as error:
            self.trouble = error
        else:
            self.trouble = None
            self._written(snapshot)
        if bool(before) != bool(self.trouble):
            with suppress(pygame.error):  # the window has closed
                pygame.event.post(pygame.Event(NEWS))


def write_with_picture(snapshot: Snapshot, path: Path, picture: Surface | None) -> None:
    jpeg = BytesIO()
    if picture:
        pygame.image.save(pygame.transform.smoothscale(picture, PICTURE), jpeg, "jpg")
    savefile.make_folder_for(path)
    snapshot.write(path, jpeg.getvalue())
