"""Words on the map. Each goes beside what it speaks of, clear of the units, the plan, the panels and the others."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.boards.grid.map_view import MapView
from game.boards.grid.room import ELBOW_ROOM, FURTHER, Room
from game.boards.grid.tokens import Token
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.spacing import around

MOST_NAMES, MOST_ARROWS = 24, 12  # more would hide the aircraft, and stray too far from their own
ARROW_STEP = 6  # degrees: each new angle is a picture to draw
ARROW_ROOM = 23
ASIDES = sorted(range(-7, 8), key=abs)  # steps along the edge
NAME, REMARK, METER = 20, 16, 8  # the depth of each


class Remark(NamedTuple):
    """A line under a unit's name."""

    text: str
    colour: str
    tip: Tip | None = None


class Labels(Room):
    def __init__(self, view: MapView) -> None:
        super().__init__(view.area)
        self._view = view
        self.begin(FRect(), [])

    def begin(self, clear: FRect, taken: list[FRect]) -> None:
        """A new frame. `clear` is the part of the board that no lasting panel hides."""
        self.area, self.taken, self.lines = self._view.area, taken, []
        self._clear = clear
        self._panels: list[FRect] = []
        self._card = FRect()  # of the odds
        self._remarks: dict[Token, list[Remark]] = {}
        self._in_sight: set[Token] = set()

    def cover(self, panels: Iterable[FRect]) -> None:
        for panel in panels:
            if not any(other.contains(panel) for other in self._panels):
                self._panels.append(panel.inflate(6, 6))
                self.taken.append(self._panels[-1])

    def remark(self, token: Token, text: str, colour: str, tip: Tip | None = None) -> None:
        self._remarks.setdefault(token, []).append(Remark(text, colour, tip))

    def _shows(self, spot: Vector2) -> bool:
        return self._view.area.collidepoint(spot) and around(spot, 2).collidelist(self._panels) < 0

    def label(self, ui: Ui, text: str, spot: Vector2, radius: float, colour: str) -> None:
        """A tag beside a spot. With no room, it is left out."""
        if self._shows(spot) and (rect := self.place(ui, ui.tag_box(text, spot).size, spot, radius, colour, 4)):
            ui.tag(text, rect.center, colour)

    def names(self, ui: Ui, tokens: Sequence[Token]) -> None:
        """In a crowd, only the first tokens are named, and those with remarks."""
        spots = {token: self._view.at(token.place) for token in tokens if token.marker.present}
        self.taken += [around(spot, 1.1 * token.size) for token, spot in spots.items()]
        in_sight = [token for token, spot in spots.items() if self._shows(spot)]
        self._in_sight = set(in_sight)
        in_sight = [token for token in in_sight if not self._card.collidepoint(spots[token])]
        for token in sorted(in_sight, key=lambda token: token not in self._remarks)[:MOST_NAMES]:
            rings = 2 if len(in_sight) > MOST_NAMES and token not in self._remarks else 10
            size, colour = self._plate_size(ui, token), theme.SIDE[token.marker.side]
            if rect := self.place(ui, size, spots[token], 0.62 * token.size, colour, rings):
                self._draw_plate(ui, token, rect)

    def _plate_size(self, ui: Ui, token: Token) -> Vector2:
        remarks = self._remarks.get(token, [])
        widths = [round(ui.width(remark.text, theme.SMALL)) + 14 for remark in remarks]
        name = ui.tag_box(token.marker.name + token.marker.note, (0, 0))
        return Vector2(
            max([name.width, *widths]), NAME + REMARK * len(remarks) + 4 * bool(remarks) + METER * token.marker.damaged
        )

    def _draw_plate(self, ui: Ui, token: Token, rect: FRect) -> None:
        """All that is said of a unit, in one piece."""
        marker, remarks = token.marker, self._remarks.get(token, [])
        name, colour = marker.name + marker.note, theme.SIDE[marker.side]
        if rect.height > NAME:
            ui.box(rect, theme.GLASS, colour, radius=6)
            ui.text(name, (rect.centerx, rect.top + NAME / 2 + 1), theme.TAG, colour, "center")
            ui.side_mark(marker.side, (rect.left - 1, rect.top + NAME / 2))
        else:
            ui.tag(name, rect.center, colour)
        for number, remark in enumerate(remarks):
            line = FRect(rect.left, rect.top + NAME + REMARK * number, rect.width, REMARK)
            ui.text(remark.text, line.center, theme.SMALL, remark.colour, "center")
            if remark.tip:
                ui.explain(line, remark.tip)
        if marker.damaged:
            widgets.meter(ui, FRect(rect.left + 6, rect.bottom - METER, rect.width - 12, 4), *marker.health)

    def edge_markers(self, ui: Ui, tokens: Iterable[Token], look_at: Callable[[Vector2], object]) -> None:
        """After the names: a plate with an arrow for each unit out of sight, or in a crowd for the first few."""
        for token in [token for token in tokens if not (token in self._in_sight or token.marker.wreck)][:MOST_ARROWS]:
            spot, colour = self._view.at(token.place), theme.SIDE[token.marker.side]
            if rect := self._room_toward(spot, self._plate_size(ui, token) + (ARROW_ROOM, 0)):
                self._draw_plate(ui, token, rect.move_to(width=rect.width - ARROW_ROOM))
                centre = Vector2(rect.right - 10, rect.centery)
                # Only the arrow takes clicks, since the plate may lie over lit cells.
                hovered = ui.add(
                    Control(around(centre, 24), f"Look at {token.marker.name}", partial(look_at, token.place))
                )
                ui.circle(centre, 10, theme.WHITE if hovered else colour)
                angle = ARROW_STEP * round(Vector2(0, -1).angle_to(spot - centre) / ARROW_STEP)
                ui.icon("arrow", centre, 14, theme.BACKGROUND, angle)

    def _room_toward(self, spot: Vector2, size: Vector2) -> FRect | None:
        """As near the edge as the panels allow. Units in one direction line up along it, off the middle of the map."""
        middle, frame = Vector2(self._clear.center), self.area.inflate(-size - (24, 12))
        _, edge = frame.clipline(middle, spot) or (middle, middle)
        inward = middle.move_towards(spot, FURTHER) - middle
        beside = abs(inward.x) * frame.height > abs(inward.y) * frame.width  # rather than above or below
        along = Vector2(0, 1.5 * FURTHER) if beside else Vector2(2 * FURTHER, 0)
        for step in range(20):
            start = FRect((0, 0), size).move_to(center=edge - inward * step)
            for aside in ASIDES:
                if self.is_free(rect := start.move(along * aside)):
                    self.taken.append(rect.inflate(ELBOW_ROOM))
                    return rect
        return None
