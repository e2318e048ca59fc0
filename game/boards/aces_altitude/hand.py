"""The stunt dice in front of a person: picked up one by one, with the Angles in them pointed out."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from engine.rulesets.aces_altitude.pools import best_angles, spelt, without
from engine.rulesets.aces_altitude.state import Pool
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

DIE = 46
MOST_HELD = 3


def draw_die(ui: Ui, centre: Vector2, size: float, face: int, colour: str) -> None:
    ui.icon("d4", centre, size + 4, theme.BACKGROUND)
    ui.icon("d4", centre, size, colour)
    ui.text(str(face), centre + (0, 0.13 * size), theme.HEADING if size > 36 else theme.TAG, theme.BACKGROUND, "center")


class Hand:
    def __init__(self, pool: Pool, *, grouped: bool) -> None:
        self.angles = best_angles(pool) if grouped else ()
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
        pitch = min(DIE + 4, (rect.width - 14 * len(self.angles)) / max(1, len(self.dice)))
        size, x, place = max(26, min(DIE, pitch + 6, rect.height - 22)), rect.left, 0
        self.pointed = None
        widgets.caption(ui, "Stunt dice" if len(self.loose) > 1 or not self.angles else "", x, rect.top + 7)
        for group in self.loose, *self.angles:
            if group is not self.loose:
                frame = FRect(x + 5, rect.top, 3 * pitch + 8, rect.height)
                tip = Tip(
                    f"Angle of {spelt(group)}",
                    "Spend these three for one more action for everyone aboard.",
                    rule="AH-14",
                )
                hovered = ui.add(Control(frame, tip.title, partial(make_angle, group), tip=tip))
                ui.box(frame, theme.RAISED if hovered else theme.CARD, theme.SAFE)
                ui.text("Angle", (frame.centerx, frame.top + 11), theme.TAG, theme.SAFE, "center")
                x += 9
            for face in group:
                held = place in self.held
                cell = FRect(x, rect.bottom - size - 4, pitch, size)
                if hovered := ui.add(Control(cell, f"Die {place}: {face}", partial(self.pick_up, place))):
                    self.pointed = face
                colour = (
                    theme.GOLD
                    if held
                    else theme.WHITE
                    if hovered
                    else theme.TEXT
                    if group is self.loose
                    else theme.SAFE
                )
                draw_die(ui, Vector2(cell.center) - (0, 5 * held), size, face, colour)
                x, place = x + pitch, place + 1
            x += 5 * (group is not self.loose)
