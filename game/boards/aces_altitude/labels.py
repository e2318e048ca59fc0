"""What is written by a flier: its name and health, the dice that it holds, and the worst that ails it."""

from pygame import FRect, Vector2

from engine.rulesets.aces_altitude import figures
from engine.rulesets.aces_altitude.pools import spelt
from engine.rulesets.aces_altitude.state import Sky
from game.boards.aces_altitude.fliers import Flier
from game.boards.aces_altitude.hand import draw_die
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui

LINE, DIE = 24, 24
MOST_DICE = 4  # any more are only counted
TROUBLES = ("Freefall", "Held", "Going Down")
KEPT = "Unspent dice keep their faces. They pay for gut moves, or go into a later turn's Angles."


class Label:
    def __init__(self, ui: Ui, sky: Sky, flier: Flier) -> None:
        self._flier, unit = flier, flier.unit
        self._trouble = next((it for it in figures.conditions(sky, unit) if it.name.startswith(TROUBLES)), None)
        self._lines = [self._draw_name]
        widths = [ui.tag_box(unit.name, (0, 0)).width + 8, DIE * min(MOST_DICE, len(unit.pool))]
        if unit.pool:
            self._lines.append(self._draw_dice)
        if self._trouble:
            self._lines.append(self._draw_trouble)
            widths.append(ui.tag_box(self._trouble.name, (0, 0)).width)
        self.size = Vector2(max(widths), LINE * len(self._lines))

    def draw(self, ui: Ui, rect: FRect, *, above: bool) -> None:
        """The name is nearest to the flier."""
        for number, draw_line in enumerate(self._lines[::-1] if above else self._lines):
            draw_line(ui, Vector2(rect.centerx, rect.top + LINE * number + 10))

    def _draw_name(self, ui: Ui, centre: Vector2) -> None:
        unit = self._flier.unit
        tag = ui.tag(unit.name, centre, theme.SIDE[unit.side])
        bar = FRect(tag.left + 4, tag.bottom - 2, tag.width - 8, 4)
        widgets.meter(ui, bar, self._flier.hit_points, unit.body.full_hit_points)

    def _draw_dice(self, ui: Ui, centre: Vector2) -> None:
        unit = self._flier.unit
        row = FRect(0, 0, DIE * min(MOST_DICE, len(unit.pool)), LINE).move_to(center=centre)
        ui.explain(row, Tip(f"Stunt dice: {spelt(unit.pool)}", KEPT, rule="AH-13"))
        if len(unit.pool) > MOST_DICE:
            ui.outlined(f"{len(unit.pool)} stunt dice", centre, theme.TEXT)
            return
        for number, face in enumerate(unit.pool):
            draw_die(ui, Vector2(row.left + DIE * (number + 0.5), centre.y), DIE, face, theme.TEXT)

    def _draw_trouble(self, ui: Ui, centre: Vector2) -> None:
        if trouble := self._trouble:
            ui.explain(ui.tag(trouble.name, centre, theme.GOLD), Tip.of(trouble))
