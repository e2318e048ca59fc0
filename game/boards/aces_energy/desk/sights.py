"""What the desk draws over the sky: reticles, the lines of a plan, and warnings."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from game.boards.aces_energy.desk.insight import Insight, Line
from game.boards.aces_energy.desk.panel import Overlay
from game.boards.aces_energy.layout import open_stretches
from game.ui import theme
from game.ui.controls import Control, Ui


class Spot(NamedTuple):
    """Where a unit is on screen."""

    picture: FRect
    whole: FRect  # with its name and marks


class Stage(NamedTuple):
    sky: FRect
    desk: FRect
    panel: FRect  # beside both: a unit's card, above the log
    spots: Mapping[int, Spot]

    @property
    def banner(self) -> FRect:
        """For a warning, over the dice and the radio."""
        return FRect(self.sky.left + 4, self.sky.bottom - 35, self.sky.width - 8, 32)


def draw_overlay(ui: Ui, stage: Stage, overlay: Overlay) -> tuple[int | None, Insight | None]:
    """Returns the unit that is aimed at, and the insight into whatever is pointed at."""
    insight, pointed, aimed = overlay.insight, overlay.pointed, None
    with ui.clipped(stage.sky):
        for line in overlay.lines:
            _draw_line(ui, stage, line, theme.faded(theme.PALE_GOLD, 0.6), 1)
        for card in overlay.marks:
            if card.unit is not None and (spot := stage.spots.get(card.unit)):
                if ui.add(Control(spot.whole, f"Sky: {card.title}", card.click)):
                    insight, pointed = card.insight._replace(text=""), card  # words would hide the unit
                if lit := card is pointed:
                    aimed = card.unit
                colour = theme.GOLD if lit else theme.faded(theme.GOLD, 0.6)
                ui.circle(spot.picture.center, max(spot.picture.size) // 2 - 1, None, colour, 3 if lit else 2, 4)
        if overlay.chosen is not None and (spot := stage.spots.get(overlay.chosen)):
            ui.circle(spot.picture.center, spot.picture.width // 2, None, theme.WHITE, 1.5)
        if insight and ui.just_clicked:  # words about whatever has come under the pointer would hide what the click did
            insight = insight._replace(text="")
        shown = insight or overlay.pinned
        for line in shown.lines if shown else ():
            _draw_line(ui, stage, line, theme.GOLD, 2)
    if overlay.notice:
        ui.box(stage.banner, theme.DANGER)
        ui.text(overlay.notice, stage.banner.center, theme.LABEL, theme.BACKGROUND, "center")
    return aimed, insight


def _draw_line(ui: Ui, stage: Stage, line: Line, colour: str, width: float) -> None:
    """It starts clear of its source's tags, and passes beneath the other units."""
    first, second = map(stage.spots.get, line)
    if first and second:
        start, end = Vector2(first.picture.center), Vector2(second.picture.center)
        tags = first.whole.move_to(height=24, centery=start.y).clipline(start, end) or (start, start)
        clear = max(first.picture.width / 2, start.distance_to(tags[1]))
        start, end = start.move_towards(end, clear), end.move_towards(start, second.picture.width / 2)
        others = [spot.whole for unit, spot in stage.spots.items() if unit not in line]
        for near, far in open_stretches(start, end, others):
            ui.dashes(start.move_towards(end, near), start.move_towards(end, far), colour, width)
