"""The twelve altitudes in the window, and the sky behind them."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect, Vector2
from pygame.typing import Point

from engine.rulesets.aces_altitude.data import CEILING, HIGH, LOW, TERRAIN_DC, Terrain
from game.boards.aces_altitude.sky import sky
from game.ui import theme
from game.ui.controls import Tip, Ui
from game.ui.spacing import least_hidden, overlap

HEADROOM, SKYLINE = 92, 68  # points above the top rung, and below the bottom one
STRIP = 50  # at the top, for the turn order and the standing orders
RUNG_LINE = theme.faded(theme.WHITE, 0.13)
THIN_AIR = Tip(
    "High Altitude", "One more stunt die for each altitude above 6, but a Con save to stay awake.", rule="AH-33"
)
TREETOPS = Tip(
    "Low Altitude", "End a turn here and make a Flight save, or hit the ground. So does any drop.", rule="AH-35"
)


class Ladder:
    def __init__(self) -> None:
        self.area = self.stage = FRect()
        self.notices: list[FRect] = []  # where they were last drawn

    def fit(self, area: FRect, tray: float) -> None:
        self.area = area
        self.stage = FRect(
            area.left + 60, area.top + HEADROOM, area.width - 90, area.height - HEADROOM - SKYLINE - tray
        )

    @property
    def rung(self) -> float:
        return self.stage.height / (CEILING - LOW)

    @property
    def airspace(self) -> FRect:
        """Between the altitudes' numbers, the strip at the top and the skyline."""
        left, top = self.area.left + 40, self.area.top + STRIP
        return FRect(left, top, self.area.right - 4 - left, self.stage.bottom + 26 - top)

    @property
    def down_to_the_tray(self) -> FRect:
        return self.airspace.move_to(height=self.stage.bottom + SKYLINE - 2 - self.airspace.top)

    # What effects ask of a stage. Here the world is the screen.

    @property
    def cell_size(self) -> float:
        return 1.5 * self.rung

    stride = cell_size

    def at(self, place: Point) -> Vector2:
        return Vector2(place)

    def y(self, altitude: float) -> float:
        return self.stage.bottom - (altitude - LOW) * self.rung

    def spot(self, across: float, altitude: float) -> Vector2:
        """`across` runs from 0 to 1."""
        return Vector2(self.stage.left + across * self.stage.width, self.y(altitude))

    def draw(self, ui: Ui, terrain: Terrain) -> None:
        area = self.area
        horizon, thin_air = (round((self.y(altitude) - area.top) / area.height, 3) for altitude in (0.75, HIGH - 0.5))
        ui.image(sky(ui.pixels(area).size, terrain, horizon, thin_air), area.topleft, "topleft")
        ui.tint(
            (FRect(area.left + 48, self.y(rung), area.width - 64, 1) for rung in range(LOW, CEILING + 1)), RUNG_LINE
        )
        ui.dashes((area.left + 48, self.y(HIGH - 0.5)), (area.right - 16, self.y(HIGH - 0.5)), theme.QUIET, 1, 5)
        for rung in range(LOW, CEILING + 1):
            ui.outlined(str(rung), (area.left + 26, self.y(rung)), theme.TEXT, theme.LABEL)

    def draw_notices(self, ui: Ui, terrain: Terrain, taken: Sequence[FRect]) -> None:
        """They lie just outside the stage. To make way for a flier one changes sides, then shortens, then goes."""
        self.notices, sides = [], ((self.area.right - 16, "midright"), (self.area.left + 48, "midleft"))
        for more, tip, y in (
            (f", from {HIGH} · more dice, thin air", THIN_AIR, self.y(CEILING) - 13),
            (f" · Flight save, DC {TERRAIN_DC[terrain]}", TREETOPS, self.y(LOW) + 13),
        ):
            choices = list(product((tip.title.upper() + more, tip.title.upper()), sides))
            places = [ui.tag_box(words, (x, y), anchor) for words, (x, anchor) in choices]
            if not overlap(place := least_hidden(places, taken), taken):
                words, _ = choices[places.index(place)]
                self.notices.append(place)
                ui.explain(ui.tag(words, place.center, theme.TEXT), tip)
