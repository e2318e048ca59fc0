"""What the coach and the hint share: a card at the foot of the side panel, and a ring with an arrow."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.screens import frame
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.widgets import Button

INK = "#ff9df0"  # no board uses it
ROOM = frame.SIDE_PANEL - 40  # for a card's words
BUTTON = 34
ARROW = 44


def card(ui: Ui, caption: str, depth: float, buttons: Sequence[Button], rule: str = "") -> FRect:
    """Returns the room for its words, which is `depth` deep."""
    rect = FRect(0, 0, ROOM + 24, round(depth + BUTTON + 60)).move_to(bottomright=Vector2(ui.area.size) - (8, 8))
    inside = widgets.panel(ui, rect, theme.BACKGROUND, None).inflate(-4, 0)
    ui.box(rect, None, INK, radius=12)
    ui.text(caption.upper(), (inside.left, inside.top + 9), theme.TAG, INK)
    if rule:
        link = ui.text(f"Rule {rule}", (inside.right, inside.top + 9), theme.SMALL, theme.LINK, "midright")
        ui.add(Control(link.inflate(8, 8), f"Rule {rule}", lambda: ui.open_rule(rule)))
    widgets.button_row(ui, buttons, FRect(inside.left, inside.bottom - BUTTON, ROOM, BUTTON))
    return FRect(inside.left, inside.top + 24, ROOM, depth)


def point_at(ui: Ui, rect: FRect, words: str) -> None:
    """The arrow comes from the side with the most room."""
    ring = rect.inflate(8, 8)
    for colour, grown in (theme.BACKGROUND, 6), (INK, 4), (INK, 2), (INK, 0):
        ui.box(ring.inflate(grown, grown), None, colour, radius=10)
    if ring.left > ui.area.width - frame.SIDE_PANEL - 8:
        tip, away, anchor = Vector2(ring.midleft), Vector2(-1, 0), "midright"
    elif ring.top > ui.area.centery:
        tip, away, anchor = Vector2(ring.midtop), Vector2(0, -1), "midbottom"
    elif ring.centerx > ui.area.width / 2:
        tip, away, anchor = Vector2(ring.midleft), Vector2(-1, 0), "midright"
    else:
        tip, away, anchor = Vector2(ring.midright), Vector2(1, 0), "midleft"
    tip += 7 * away
    for colour, width in (theme.BACKGROUND, 8), (INK, 4):
        ui.line([tip + ARROW * away, tip], colour, width)
        ui.line([tip + 15 * away.rotate(35), tip, tip + 15 * away.rotate(-35)], colour, width)
    ui.tag(words, tip + ARROW * away, INK, anchor)
