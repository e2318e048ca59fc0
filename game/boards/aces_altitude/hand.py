"""The stunt dice in front of a person: picked up one by one, with the Angles in them pointed out."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from engine.rulesets.aces_altitude.pools import best_angles, spelt, without
from engine.rulesets.aces_altitude.state import Pool
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

DIE, PILED = 50, 31  # points across a die, in a row and in a pile
FRAMING = 12  # round an Angle
ROW, PILE = ((0, 0), (1, 0), (2, 0)), ((0, 0), (0.5, 0.92), (1, 0))  # where its dice lie: across, and up
MOST_HELD = 3


def draw_die(ui: Ui, centre: Vector2, size: float, face: int, colour: str) -> None:
    ui.icon("d4", centre, size + 4, theme.BACKGROUND)
    ui.icon("d4", centre, size, colour)
    ui.text(
        str(face), centre + (0, 0.17 * size - 2), theme.HEADING if size > 36 else theme.TAG, theme.BACKGROUND, "center"
    )


class Hand:
    def __init__(self, pool: Pool) -> None:
        self.angles = best_angles(pool)
        self.loose = without(pool, *sum(self.angles, ()))
        self.dice = self.loose + sum(self.angles, ())  # from left to right
        self.held: list[int] = []  # their places
        self.pointed: int | None = None  # the face under the pointer

    @property
    def held_faces(self) -> Pool:
        return tuple(sorted(self.dice[place] for place in self.held))

    @property
    def face(self) -> int | None:
        """That of the one die in hand."""
        return self.dice[self.held[0]] if len(self.held) == 1 else None

    def pick_up(self, place: int) -> None:
        """Or put it down. A fourth die starts a new handful."""
        if place in self.held:
            self.held.remove(place)
        else:
            self.held = [*self.held, place] if len(self.held) < MOST_HELD else [place]

    def pick_up_a(self, face: int) -> None:
        places = [place for place, die in enumerate(self.dice) if die == face]
        if places:
            self.pick_up(next((place for place in places if place not in self.held), places[0]))

    def draw(self, ui: Ui, rect: FRect, make_angle: Callable[[Pool], object]) -> None:
        """When the dice would be too small in a row, each Angle's are piled up."""
        room = rect.width - FRAMING * len(self.angles)
        piled = bool(self.angles) and room < PILED * len(self.dice)
        columns = len(self.dice) - piled * len(self.angles)
        pitch, x = min(PILED if piled else DIE, room / max(1, columns)), rect.left
        self.pointed = None
        if not self.angles or len(self.loose) * pitch > 84:
            widgets.caption(ui, "Stunt dice" if self.dice else "No stunt dice are left", x, rect.top + 11)
        cell = FRect(0, rect.bottom - max(26, pitch) - 5, pitch, max(26, pitch))
        for place in range(len(self.loose)):
            self._draw_die(ui, cell.move(x + place * pitch, 0), place, theme.TEXT)
        x += len(self.loose) * pitch
        for number, angle in enumerate(self.angles):
            frame = FRect(x + 4, rect.top, (3 - piled) * pitch + FRAMING - 4, rect.height)
            _draw_frame(ui, frame, angle, partial(make_angle, angle))
            for place, (across, up) in enumerate(PILE if piled else ROW, len(self.loose) + 3 * number):
                self._draw_die(ui, cell.move(frame.left + 4 + across * pitch, -up * cell.height), place, theme.SAFE)
            x = frame.right

    def _draw_die(self, ui: Ui, cell: FRect, place: int, colour: str) -> None:
        face, held = self.dice[place], place in self.held
        if ui.add(Control(cell, f"Die {place}: {face}", partial(self.pick_up, place))):
            self.pointed, colour = face, theme.WHITE
        draw_die(ui, Vector2(cell.center) - (0, 4 * held), cell.height - 2, face, theme.GOLD if held else colour)


def _draw_frame(ui: Ui, frame: FRect, angle: Pool, make_it: Callable[[], object]) -> None:
    tip = Tip(f"Angle of {spelt(angle)}", "Spend these three for one more action for everyone aboard.", rule="AH-14")
    hovered = ui.add(Control(frame, tip.title, make_it, tip=tip))
    ui.box(frame, theme.RAISED if hovered else theme.CARD, theme.SAFE)
    words = "Angle: +1 action" if frame.width > 108 else "Angle"
    ui.text(words, (frame.centerx, frame.top + 11), theme.TAG, theme.SAFE, "center")
