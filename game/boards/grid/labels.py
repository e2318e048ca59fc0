"""Words on the map. Each goes beside what it speaks of, clear of the units, the plan, the panels and the others."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards.grid.map_view import MapView
from game.boards.grid.tokens import Token
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

MOST_NAMES, MOST_ARROWS = 24, 12  # more would hide the aircraft, and stray too far from their own
ARROW_STEP = 6  # degrees: each new angle is a picture to draw
NAME, REMARK = 20, 16  # the depth of each
ELBOW_ROOM = 14, 5  # round a label, for its side's mark and its meter
FURTHER = 22  # from one ring of places to the next
WAYS = (  # the point of a label that is nearest its subject, and which way that lies
    ("midtop", Vector2(0, 1)),
    ("midbottom", Vector2(0, -1)),
    ("midleft", Vector2(1.15, 0)),
    ("midright", Vector2(-1.15, 0)),
    ("topleft", Vector2(1, 1)),
    ("topright", Vector2(-1, 1)),
    ("bottomleft", Vector2(1, -1)),
    ("bottomright", Vector2(-1, -1)),
)


class Remark(NamedTuple):
    """A line under a unit's name."""

    text: str
    colour: str
    tip: Tip | None = None


def around(spot: Vector2, size: float) -> FRect:
    return FRect(0, 0, size, size).move_to(center=spot)


class Labels:
    def __init__(self, view: MapView) -> None:
        self._view = view
        self.begin(FRect(), [])

    def begin(self, clear: FRect, panels: list[FRect]) -> None:
        """A new frame. `clear` is the part of the board that no lasting panel hides."""
        self._clear, self._panels = clear, panels
        self.taken = list(panels)
        self.plates: dict[Token, FRect] = {}  # where each name is written
        self._lines: list[tuple[Vector2, Vector2]] = []
        self._remarks: dict[Token, list[Remark]] = {}
        self._in_sight: set[Token] = set()

    def cover(self, panels: Iterable[FRect]) -> None:
        for panel in panels:
            if not any(other.contains(panel) for other in self._panels):
                self._panels.append(panel.inflate(6, 6))
                self.taken.append(self._panels[-1])

    def keep_off(self, spots: Sequence[Vector2]) -> None:
        """A line that labels cross only when there is no other room."""
        self._lines += pairwise(spots)

    def remark(self, token: Token, text: str, colour: str, tip: Tip | None = None) -> None:
        self._remarks.setdefault(token, []).append(Remark(text, colour, tip))

    def is_free(self, rect: FRect) -> bool:
        return self._view.area.contains(rect) and rect.collidelist(self.taken) < 0

    def _shows(self, spot: Vector2) -> bool:
        return self._view.area.collidepoint(spot) and around(spot, 2).collidelist(self._panels) < 0

    def _place(self, ui: Ui, size: Point, spot: Vector2, radius: float, colour: str, rings: int) -> FRect | None:
        """Claim the nearest room outside that radius, and draw a stem to it."""
        found = None
        for further in range(0, FURTHER * rings, FURTHER):
            for anchor, way in WAYS:
                near, far = spot + way * (radius + 4), spot + way * (radius + 4 + further)
                if self.is_free(rect := FRect((0, 0), size).move_to(**{anchor: far})):
                    if not any(rect.clipline(line) for line in self._lines) and not (
                        further and any(other.clipline(near, far) for other in self.taken)
                    ):
                        return self._claim(ui, rect, spot, radius, far, colour)
                    found = found or (rect, far)
        return self._claim(ui, found[0], spot, radius, found[1], colour) if found else None

    def _claim(self, ui: Ui, rect: FRect, spot: Vector2, radius: float, anchor: Vector2, colour: str) -> FRect:
        stem = spot.move_towards(anchor, 0.7 * radius), anchor
        ui.line(stem, colour, 1)
        self.keep_off(stem)
        self.taken.append(rect.inflate(ELBOW_ROOM))
        return rect

    def label(self, ui: Ui, text: str, spot: Vector2, radius: float, colour: str) -> None:
        """A tag beside a spot. With no room, it is left out."""
        if self._shows(spot) and (rect := self._place(ui, ui.tag_box(text, spot).size, spot, radius, colour, 4)):
            ui.tag(text, rect.center, colour)

    def names(self, ui: Ui, tokens: Sequence[Token]) -> None:
        """In a crowd, only the first tokens are named, and those with remarks."""
        spots = {token: self._view.at(token.place) for token in tokens if token.marker.present}
        self.taken += [around(spot, 1.1 * token.size) for token, spot in spots.items()]
        in_sight = [token for token, spot in spots.items() if self._shows(spot)]
        self._in_sight = set(in_sight)
        for token in sorted(in_sight, key=lambda token: token not in self._remarks)[:MOST_NAMES]:
            rings = 2 if len(in_sight) > MOST_NAMES and token not in self._remarks else 6
            self._plate(ui, token, spots[token], 0.62 * token.size, rings)

    def _plate(self, ui: Ui, token: Token, spot: Vector2, radius: float, rings: int) -> None:
        """All that is said of a unit, in one piece."""
        marker, remarks = token.marker, self._remarks.get(token, [])
        name, colour = marker.name + marker.note, theme.SIDE[marker.side]
        width = max([ui.tag_box(name, spot).width, *(round(ui.width(it.text, theme.SMALL)) + 14 for it in remarks)])
        depth = NAME + REMARK * len(remarks) + 4 * bool(remarks)
        if not (rect := self._place(ui, (width, depth), spot, radius, colour, rings)):
            return
        self.plates[token] = rect
        if remarks:
            ui.box(rect, theme.GLASS, colour, radius=6)
            ui.text(name, (rect.centerx, rect.top + NAME / 2 + 1), theme.TAG, colour, "center")
            ui.side_mark(marker.side, (rect.left - 1, rect.top + NAME / 2))
        else:
            ui.tag(name, rect.center, colour)
        for number, remark in enumerate(remarks):
            line = FRect(rect.left, rect.top + NAME + REMARK * number, width, REMARK)
            ui.text(remark.text, line.center, theme.SMALL, remark.colour, "center")
            if remark.tip:
                ui.explain(line, remark.tip)
        if marker.health[0] < marker.health[1]:
            widgets.meter(ui, FRect(rect.left + 6, rect.bottom - 2, rect.width - 12, 4), *marker.health)

    def edge_markers(self, ui: Ui, tokens: Iterable[Token], look_at: Callable[[Vector2], object]) -> None:
        """After the names: an arrow for each unit off the board or under a panel, or in a crowd for the first few."""
        unseen = [token for token in tokens if token not in self._in_sight][:MOST_ARROWS]
        arrows = {token: rect for token in unseen if (rect := self._room_toward(self._view.at(token.place)))}
        for token, rect in arrows.items():
            colour, angle = (
                theme.SIDE[token.marker.side],
                Vector2(0, -1).angle_to(self._view.at(token.place) - rect.center),
            )
            ui.add(Control(rect, f"Look at {token.marker.name}", partial(look_at, token.place)))
            self._plate(ui, token, Vector2(rect.center), 14, 3)
            ui.circle(rect.center, 11, theme.GLASS, colour, 1.5)
            ui.icon("arrow", rect.center, 14, colour, ARROW_STEP * round(angle / ARROW_STEP))

    def _room_toward(self, spot: Vector2) -> FRect | None:
        """As near the edge as the panels allow. Units in one direction line up along it."""
        middle = Vector2(self._clear.center)
        _, edge = self._view.area.inflate(-36, -36).clipline(middle, spot) or (middle, middle)
        inward = middle.move_towards(spot, 26) - middle
        for step in range(12):
            for aside in 0, 1, -1, 2, -2:
                if self.is_free(rect := around(edge - inward * step + inward.rotate(90) * aside, 24)):
                    self.taken.append(rect)
                    return rect
        return None
