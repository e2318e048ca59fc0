"""The settings. Each takes effect, and is saved, as it is chosen."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from engine.ruleset import packages, ruleset_named
from game.app import App, Screen
from game.screens import frame
from game.screens.keys import keys_button
from game.settings import SCALES, SPEEDS
from game.standing_orders import StandingOrders
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.pen import scale_for
from game.ui.scroller import Scroller
from game.ui.widgets import Button

ROW, ORDER_ROW, SWITCH = 52, 32, 330
OFF_ON = {"Off": False, "On": True}
VOLUMES = {"Off": 0.0} | {f"{share}%": share / 100 for share in range(20, 101, 20)}
NO_ORDERS = "None given. In the Aces High games, a standing order answers a reaction or a gut move for you."


class Choice(NamedTuple):
    setting: str
    title: str
    about: str
    values: Mapping[str, Any]


CHOICES = (
    Choice("scale", "Interface scale", "The size of words and buttons.", SCALES),
    Choice("full_screen", "Full screen", "F11 switches it on any screen.", OFF_ON),
    Choice("speed", "Animation speed", "How quickly moves and dice play out.", SPEEDS),
    Choice("reduced_motion", "Reduced motion", "No flashes, tumbling dice, gliding views or moving backdrops.", OFF_ON),
    Choice("volume", "Volume", "Engines, guns, dice and clicks.", VOLUMES),
)


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroller = Scroller()

    def draw(self, ui: Ui) -> None:
        app = self.app
        orders = [(ruleset, about) for ruleset, given in app.settings.orders.items() for about in sorted(given)]
        inside = frame.dialog(ui, 800, 216 + ROW * len(CHOICES) + ORDER_ROW * min(6, max(1, len(orders))))
        ui.text("Settings", (inside.left, inside.top + 16), theme.HEADING)
        for number, choice in enumerate(CHOICES):
            self._draw_choice(ui, FRect(inside.left, inside.top + 40 + ROW * number, inside.width, ROW), choice, number)
        y = inside.top + 60 + ROW * len(CHOICES)
        widgets.caption(ui, "Standing orders", inside.left, y)
        self._draw_orders(ui, FRect(inside.left, y + 14, inside.width, inside.bottom - y - 84), orders)
        ui.text(app.settings_trouble, (inside.left, inside.bottom - 56), theme.SMALL, theme.DANGER, room=inside.width)
        reset = [Button("Reset all standing orders", partial(app.change_settings, orders={}), "r")] * bool(orders)
        frame.footer(ui, inside, [*reset, keys_button(app), Button("Done", app.back, "escape", primary=True)])

    def _draw_choice(self, ui: Ui, row: FRect, choice: Choice, number: int) -> None:
        now, about, key = getattr(self.app.settings, choice.setting), choice.about, str(number + 1)
        if choice.setting == "scale" and ui.scale < 0.99 * now * scale_for(ui.surface.size):
            about = "This is as large as fits. It needs a larger window to grow."
        ui.text(choice.title, (row.left, row.centery - 9), theme.LABEL)
        ui.text(about, (row.left, row.centery + 10), theme.SMALL, theme.QUIET)
        place = FRect(0, 0, SWITCH, 34).move_to(midright=(row.right - 18, row.centery))
        choose, values = partial(self._choose, choice.setting), list(choice.values.values())
        nearest = min(values, key=lambda value: abs(value - now))  # the file may hold a value in between
        widgets.switch(ui, place, choice.title, list(choice.values.items()), nearest, choose)
        ui.text(key, row.midright, theme.SMALL, theme.QUIET, "midright")
        at = values.index(nearest)
        ui.hotkey(key, lambda: choose(values[(at + (-1 if ui.shift else 1)) % len(values)]), choice.title)

    def _choose(self, setting: str, value: object) -> None:
        self.app.change_settings(**{setting: value})

    def _draw_orders(self, ui: Ui, area: FRect, orders: list[tuple[str, str]]) -> None:
        def rows(top: float) -> None:
            for number, (ruleset, about) in enumerate(orders):
                row = FRect(area.left, top + ORDER_ROW * number, area.width, ORDER_ROW - 4)
                standing = StandingOrders(ruleset, self.app)
                ui.text(_title(ruleset), row.midleft, colour=theme.QUIET, room=170)
                ui.text(about, (row.left + 180, row.centery), room=row.width - 350)
                ui.text(standing.given[about].title(), (row.right - 160, row.centery), theme.LABEL, theme.GOLD)
                Button("Reset", partial(standing.give, about, None)).draw(ui, row.move_to(width=80, right=row.right))

        ui.text(NO_ORDERS * (not orders), (area.left, area.top + 14), colour=theme.QUIET)
        self._scroller.draw(ui, area, ORDER_ROW * len(orders), rows)
        self._scroller.keys(ui)


def _title(ruleset: str) -> str:
    return ruleset_named(ruleset).title if ruleset in packages() else ruleset
