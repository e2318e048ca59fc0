"""Finding room on a picture for a label, beside its subject and clear of everything else."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.controls import Ui

ELBOW_ROOM = 14, 5  # round a label, for its side's mark and its meter
FURTHER = 22  # from one ring of places to the next
WAYS = (  # the point of a label that is nearest its subject, and which way that lies
    ("midtop", Vector2(0, 1)),
    ("midbottom", Vector2(0, -1)),
    ("midleft", Vector2(1.15, 0)),
    ("midright", Vector2(-1.15, 0)),
    ("topleft", Vector2(-0.3, 1)),
    ("topright", Vector2(0.3, 1)),
    ("bottomleft", Vector2(-0.3, -1)),
    ("bottomright", Vector2(0.3, -1)),
    ("topleft", Vector2(1, 1)),
    ("topright", Vector2(-1, 1)),
    ("bottomleft", Vector2(1, -1)),
    ("bottomright", Vector2(-1, -1)),
)


class Room:
    def __init__(self, area: FRect) -> None:
        self.area = area
        self.taken: list[FRect] = []
        self.lines: list[tuple[Vector2, Vector2]] = []

    def keep_off(self, spots: Sequence[Vector2]) -> None:
        """A line that labels cross only when there is no other room."""
        self.lines += pairwise(spots)

    def is_free(self, rect: FRect) -> bool:
        return self.area.contains(rect) and rect.collidelist(self.taken) < 0

    def place(self, ui: Ui, size: Point, spot: Vector2, radius: float, colour: str, rings: int) -> FRect | None:
        """Take the nearest room outside that radius, and draw a stem to it."""
        if not (found := self._nearest(size, spot, radius + 4, rings)):
            return None
        rect, anchor = found
        ui.line(stem := (spot.move_towards(anchor, 0.7 * radius), anchor), colour, 1)
        self.keep_off(stem)
        self.taken.append(rect.inflate(ELBOW_ROOM))
        return rect

    def _nearest(self, size: Point, spot: Vector2, gap: float, rings: int) -> tuple[FRect, Vector2] | None:
        """With its point nearest the spot. One that lies over a line, or beyond something else, is a last resort."""
        last_resort = None
        for further in range(0, FURTHER * rings, FURTHER):
            for anchor, way in WAYS:
                near, far = spot + way * gap, spot + way * (gap + further)
                if self.is_free(rect := FRect((0, 0), size).move_to(**{anchor: far})):
                    beyond = further and any(other.clipline(near, far) for other in self.taken)
                    if not (beyond or any(rect.clipline(line) for line in self.lines)):
                        return rect, far
                    last_resort = last_resort or (rect, far)
        return last_resort
