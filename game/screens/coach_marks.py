"""What the coach and the hint share: a card at the foot of the side panel, and a ring with an arrow."""

from collections.abc import Sequence
from math import inf

from pygame import FRect, Vector2

from game.screens import frame
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.spacing import overlap
from game.ui.widgets import Button

INK = "#ff9df0"  # no board uses it
ROOM = frame.SIDE_PANEL - 40  # for a card's words
BUTTON = 34
ARROW = 44
GRAZE = 400  # square points of other controls that an arrow may lie over
SIDES = (  # where an arrow meets the ring, where its words meet it, and which way it lies
    ("midleft", "midright", Vector2(-1, 0)),
    ("midright", "midleft", Vector2(1, 0)),
    ("midtop", "midbottom", Vector2(0, -1)),
    ("midbottom", "midtop", Vector2(0, 1)),
)


def card(ui: Ui, caption: str, depth: float, buttons: Sequence[Button], rule: str = "") -> FRect:
    """Returns the room for its words, which is `depth` deep."""
    rect = FRect(0, 0, ROOM + 24, round(depth + BUTTON + 60)).move_to(bottomright=Vector2(ui.area.size) - (8, 8))
    inside = widgets.panel(ui, rect, theme.BACKGROUND, None, widgets.ADVICE).inflate(-4, 0)
    ui.box(rect, None, INK, radius=12)
    ui.text(caption.upper(), (inside.left, inside.top + 9), theme.TAG, INK)
    if rule:
        link = ui.text(f"Rule {rule}", (inside.right, inside.top + 9), theme.SMALL, theme.LINK, "midright")
        ui.add(Control(link.inflate(8, 8), f"Rule {rule}", lambda: ui.open_rule(rule)))
    widgets.button_row(ui, buttons, FRect(inside.left, inside.bottom - BUTTON, ROOM, BUTTON))
    return FRect(inside.left, inside.top + 24, ROOM, depth)


def point_at(ui: Ui, rect: FRect, words: str) -> None:
    """The arrow comes from the side where it hides least. With no room for one, the ring stands alone."""
    ring = rect.inflate(8, 8)
    for colour, grown in (theme.BACKGROUND, 6), (INK, 4), (INK, 2), (INK, 0):
        ui.box(ring.inflate(grown, grown), None, colour, radius=10)
    # The board and the side panel lie under everything, and do not count.
    others = [control.rect for control in ui.controls if control.rect.height < ui.area.height / 2]
    clear_of_the_card = ui.area.move_to(width=max(ring.right, ui.area.width - frame.SIDE_PANEL))

    def clutter(side: tuple[str, str, Vector2]) -> float:
        size = (ARROW + 56, 26) if side[2].x else (50, ARROW + 30)
        shaft = FRect((0, 0), size).move_to(**{side[1]: getattr(ring, side[0])})
        return overlap(shaft, others) if clear_of_the_card.contains(shaft) else inf

    edge, anchor, away = side = min(SIDES, key=clutter)
    if clutter(side) > GRAZE:
        return
    tip = Vector2(getattr(ring, edge))
    tip += 7 * away
    for colour, width in (theme.BACKGROUND, 8), (INK, 4):
        ui.line([tip + ARROW * away, tip], colour, width)
        ui.line([tip + 15 * away.rotate(35), tip, tip + 15 * away.rotate(-35)], colour, width)
    tag = ui.tag_box(words, tip + ARROW * away, anchor)
    ui.box(tag, theme.BACKGROUND, radius=6)  # opaque, since it may lie over figures on the board
    ui.tag(words, tag.center, INK)
