"""Pictures that grow with the zoom. Drawing them all afresh takes several frames, so old ones stretch meanwhile."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from pygame import Surface, transform

from game.ui.controls import Ui

CAPACITY = 96
SLIGHT_STRETCH = 1.2  # goes unnoticed while the zoom still changes
MOST_STRETCH = 8


@dataclass
class _Stamp:
    picture: Surface
    size: float
    wanted: float  # the size last asked for

    def stretch(self, size: float) -> float:
        return max(size / self.size, self.size / size)

    def redraw(self, size: float, make: Callable[[], Surface]) -> bool:
        if size != self.size:
            self.picture, self.size = make(), size
        return False


class Stamps:
    def __init__(self) -> None:
        self._kept: dict[Hashable, _Stamp] = {}  # the most recently used last

    def clear(self) -> None:
        self._kept.clear()

    def get(self, ui: Ui, likeness: Hashable, size: float, make: Callable[[], Surface]) -> Surface:
        """What `make` draws, or for a moment a stand-in. `likeness` is all that it depends on besides its size."""
        stamp = self._kept.pop(likeness, None)
        if stamp is None or stamp.stretch(size) > MOST_STRETCH:
            stamp = _Stamp(make(), size, size)
        self._kept[likeness] = stamp
        if len(self._kept) > CAPACITY:
            del self._kept[next(iter(self._kept))]
        steady, stamp.wanted = stamp.wanted == size, size
        if size == stamp.size:
            return stamp.picture
        ui.stand_ins += 1
        if steady or stamp.stretch(size) > SLIGHT_STRETCH:
            ui.later(partial(stamp.redraw, size, make))
        return transform.scale_by(stamp.picture, size / stamp.size)
