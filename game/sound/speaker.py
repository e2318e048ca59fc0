"""Plays sounds. The device is opened and each sound is made on another thread, so that no frame waits for them."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from time import monotonic

import pygame

from engine.events import Event
from game.boards import part_of
from game.sound.recipes import made
from game.sound.synth import RATE

VOICES = 3  # at once. The result has a channel of its own, so that it is always heard
APART = 0.3  # seconds before an event may ask for the same sound again
TOO_LATE = 0.4  # seconds after which a sound no longer belongs to what is on screen


def sound_of(event: Event, ruleset: str) -> str | None:
    if event.kind == "result":
        return "result"
    own = part_of(ruleset, "sounds", "sound_of")
    name: str | None = own(event) if own else None
    return name or ("dice" if event.throw else None)


class Speaker:
    def __init__(self, volume: float) -> None:
        self.volume = volume
        self._worker = ThreadPoolExecutor(1, "sound")
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._has_device: bool | None = None  # not known until the first sound
        self._quiet_until: dict[str, float] = {}

    def play(self, name: str) -> None:
        if self.volume and self._has_device is not False:
            self._worker.submit(self._sound, name, monotonic())

    def hear(self, event: Event, ruleset: str) -> None:
        name = sound_of(event, ruleset)
        if name and monotonic() >= self._quiet_until.get(name, 0):
            self._quiet_until[name] = monotonic() + APART
            self.play(name)

    def close(self) -> None:
        """Call it before pygame quits."""
        self._worker.shutdown(cancel_futures=True)
        self._has_device = False

    def _sound(self, name: str, asked_at: float) -> None:
        if self._has_device is None:
            self._has_device = _open_device()
        with suppress(pygame.error):  # there is no device, or it has gone
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(buffer=(made(name) * 32767).astype("int16").tobytes())
            sound = self._sounds[name]
            channels = map(pygame.mixer.Channel, [VOICES] if name == "result" else range(VOICES))
            free = next((channel for channel in channels if not channel.get_busy()), None)
            if free and not sound.get_num_channels() and monotonic() - asked_at < TOO_LATE:
                sound.set_volume(self.volume)
                free.play(sound)


def _open_device() -> bool:
    with suppress(pygame.error, NotImplementedError, OSError), _hushed():
        pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        return True
    return False


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes to standard error for itself when it finds no sound card."""
    with open(os.devnull, "wb") as nowhere, os.fdopen(os.dup(2), "wb") as errors:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(errors.fileno(), 2)
