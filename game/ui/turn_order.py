"""The strip that shows who flies when."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.rolls import Figure
from engine.state import Unit
from game.ui import theme
from game.ui.controls import Control, Tip, Ui

HEIGHT = 34
MINIMAP_ROOM = 165


class Place(NamedTuple):
    unit: Unit
    token: str  # its card, or its initiative
    about: Figure
    done: bool


def draw(ui: Ui, area: FRect, places: Sequence[Place], active: int, look_at: Callable[[int], object]) -> int | None:
    """Returns the unit under the pointer. When they do not all fit, those who have flown give way first."""

    def width(place: Place) -> float:
        return round(
            max(22, ui.width(place.token, theme.TAG) + 8) + min(110, ui.width(place.unit.name, theme.TAG)) + 24
        )

    places, room = list(places), area.width - MINIMAP_ROOM - 50
    while (
        len(places) > 1
        and places[0].done
        and places[0].unit.id != active
        and sum(width(place) + 6 for place in places) > room
    ):
        del places[0]
    x, pointed = area.left + 14, None
    for number, place in enumerate(places):
        unit, rect = place.unit, FRect(x, area.top + 12, width(place), HEIGHT)
        if rect.right > area.left + 14 + room:
            ui.tag(f"+{len(places) - number}", rect.midleft, theme.QUIET, "midleft")
            break
        if ui.add(Control(rect, f"Look at {unit.name}", partial(look_at, unit.id), tip=Tip.of(place.about))):
            pointed = unit.id
        spent = place.done and unit.id != active
        ui.box(
            rect, theme.GLASS, theme.WHITE if unit.id == active else theme.LINE, thickness=2 if unit.id == active else 1
        )
        token = FRect(rect.left + 7, rect.top + 6, max(22, round(ui.width(place.token, theme.TAG) + 8)), HEIGHT - 12)
        ui.box(token, theme.FAINT if spent else theme.TEXT, radius=4)
        ui.text(
            place.token, token.center, theme.TAG, "#b3261e" if place.token[-1] in "♥♦" else theme.BACKGROUND, "center"
        )
        ui.text(
            unit.name,
            (token.right + 7, rect.centery),
            theme.TAG,
            theme.FAINT if spent else theme.SIDE[unit.side],
            room=112,
        )
        ui.side_mark(unit.side, (token.right + 12, rect.bottom))
        x = rect.right + 6
    return pointed
