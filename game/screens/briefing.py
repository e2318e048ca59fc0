"""The briefing: the map, the story, who plays each side, and the ruleset's options."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from engine import FileError, FurballError, lessons, load_scenario
from engine.events import SIDES, Side
from engine.options import Option, options_of
from engine.scenario import Scenario
from game import sprites
from game.app import App, Screen
from game.boards import board_for
from game.screens import frame
from game.screens.battle import BattleScreen
from game.screens.lineup import tallied
from game.screens.messages import folded
from game.screens.notice import Notice
from game.ui import settings, theme, widgets
from game.ui.controls import Ui
from game.ui.widgets import Button
from game.watch import Watch, users_files

COLUMN = 470


class BriefingScreen(Screen):
    spent_by_a_battle = True

    def __init__(self, app: App, scenario: Scenario[Any], source: str | Path | None = None) -> None:
        """Given the name or file that the scenario was loaded from, it follows every change to its files."""
        super().__init__(app)
        self._source = source
        self._fly_with(scenario)
        self.players = app.players
        self._chosen: dict[str, object] = {}  # the options that the player has set
        self.trouble: FurballError | None = None  # why the files as last saved cannot be flown
        self._reloaded = ""  # when
        self._in_battle = any(isinstance(screen, BattleScreen) for screen in app.screens)
        if source:
            self.watch = Watch(self._files)

    def _files(self) -> list[Path]:
        """A file that is new in the user's folder may hide one of the sources, or be the one that was missing."""
        files = [*self.scenario.sources, *users_files("aircraft_data", "sprites")]
        if isinstance(self.trouble, FileError):
            files += [self.trouble.path, *self.trouble.path.parent.glob("[!.]*")]
        return files

    def reload(self) -> None:
        assert self._source and self.watch
        try:
            scenario = load_scenario(self._source)
            if scenario.ruleset is not self.scenario.ruleset:
                self._chosen = {}
            self._fly_with(scenario.with_options(**self._chosen) if self._chosen else scenario)
            self.trouble, self._reloaded = None, f"Reloaded at {datetime.now():%H:%M:%S}"
        except FurballError as error:
            self.trouble = error
        self.watch.catch_up()

    def update(self, seconds: float) -> bool:
        return self._board.update(seconds)

    def take_off(self) -> None:
        self.app.open(BattleScreen(self.app, lessons.start(self.scenario), dict(self.players)))

    def _pick_flight(self) -> None:
        assert self._board.lineup
        try:
            self.app.open(self._board.lineup(self.app, self.scenario, self._fly_with))
        except FurballError as error:  # a file was spoilt after the mission was read
            self.app.open(Notice(self.app, "The flight cannot be changed", str(error)))

    def _change_forces(self) -> None:
        from game.screens.skirmish import SkirmishScreen  # its text field is slow to import

        try:
            self.app.open(SkirmishScreen(self.app, self.scenario))
        except FurballError as error:
            self.app.open(Notice(self.app, "The forces cannot be changed", str(error)))

    def _fly_with(self, scenario: Scenario[Any]) -> None:
        self.scenario, self._board = scenario, board_for(scenario)

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        briefing = self.scenario.briefing
        buttons = [
            Button("Rules", partial(self.app.open_rule, briefing.ruleset), "f1"),
            Button("Back to the battle" if self._in_battle else "Back", self.app.back, "escape"),
        ]
        area = frame.top_bar(ui, briefing.title, f"{self.scenario.ruleset.title} · Briefing", buttons).inflate(-40, -32)
        left = area.move_to(width=area.width - COLUMN - 24)
        text = folded(ui, briefing.briefing, left.width, theme.PROSE)
        story = min(ui.depth(text, left.width, theme.PROSE), 8 * 22.4)
        picture = left.move_to(height=round(left.height - story - 12 * bool(story)))
        self._board.draw_scene(ui, picture, whole=True)
        ui.box(picture, None, theme.LINE, radius=0)
        self._draw_news(ui, picture.inflate(-24, -24))
        ui.paragraph(text, (left.left, picture.bottom + 12), left.width, theme.PROSE, most=8)
        column = FRect(area.right - COLUMN, area.top, COLUMN, area.height)
        for number, side in enumerate(SIDES):
            self._draw_side(ui, side, FRect(column.left, column.top + 158 * number, COLUMN, 148))
        self._draw_options(ui, FRect(column.left, column.top + 322, COLUMN, column.height - 322 - 56))
        if (lineup := self._board.lineup) and (warning := lineup.warning(self.scenario.start)):
            lineup.draw_warning(ui, warning, FRect(column.left, column.bottom - 84, COLUMN, 30))
        foot = FRect(column.left, column.bottom - 46, 190, 46)
        if self.scenario.ruleset.muster:
            Button("Change the forces", self._change_forces, "c").draw(ui, foot)
        Button("Take off", self.take_off, "return", primary=True).draw(
            ui, foot.move(198, 0).move_to(width=COLUMN - 198)
        )

    def _draw_news(self, ui: Ui, area: FRect) -> None:
        """What came of the last change to its files."""
        if self.trouble:
            heading = "A file has a mistake, so this is the last good version"
            _draw_banner(ui, area, heading, str(self.trouble), theme.DANGER)
        elif self.scenario.warnings:
            heading = "This mission does without some files of yours"
            _draw_banner(ui, area, heading, " ".join(self.scenario.warnings), theme.GOLD)
        elif self._reloaded:
            ui.tag(self._reloaded, area.topleft, theme.SAFE, "topleft")

    def _draw_side(self, ui: Ui, side: Side, rect: FRect) -> None:
        ui.box(rect, theme.PANEL, theme.LINE, radius=10)
        x, room = rect.left + 16, rect.width - 32
        name = ui.text(side.title(), (x, rect.top + 23), theme.HEADING, theme.SIDE[side])
        objective = getattr(self.scenario.briefing.objectives, side)
        ui.text(objective, (name.right + 12, rect.top + 25), room=room - name.width - 12)
        pictures, forces = self._forces(side)
        if self._board.lineup and side == "blue":
            Button("Change", self._pick_flight, "f", "your flight").draw(
                ui, FRect(x + room - 104, rect.top + 48, 104, 44)
            )
        button = 114 * (self._board.lineup is not None and side == "blue")
        pictures = list(dict.fromkeys(pictures))[: 2 if button else 4 if self._board.lineup else 5]
        for number, picture in enumerate(pictures):
            ui.image(sprites.sprite(picture, side, ui.px(46), 0), (x + 23 + 50 * number, rect.top + 70))
        indent = 50 * len(pictures) + 10
        top = rect.top + 70 - min(3 * 16.8, ui.depth(forces, room - indent - button, theme.SMALL)) / 2
        ui.paragraph(forces, (x + indent, top), room - indent - button, theme.SMALL, theme.QUIET, most=3)
        settings.draw_player(ui, FRect(x, rect.bottom - 46, room, 34), side, self.players)

    def _forces(self, side: Side) -> tuple[list[str], str]:
        if self._board.lineup:
            return self._board.lineup.forces(self.scenario.start, side)
        cards = [self._board.card(unit.id) for unit in self.scenario.start.units if unit.side == side]
        return [card.sprite for card in cards], tallied(card.subtitle.partition(" · ")[0] for card in cards)

    def _draw_options(self, ui: Ui, area: FRect) -> None:
        options = self.scenario.start.options
        rows = [
            settings.Row(each, getattr(options, each.key), partial(self._set, each)) for each in options_of(options)
        ]
        if rows:
            widgets.caption(ui, "Options", area.left, area.top + 8)
        settings.draw_rows(ui, FRect(area.left, area.top + 20, area.width - 16, area.height - 20), rows)

    def _set(self, option: Option, value: object) -> None:
        self.scenario = self.scenario.with_options(**{option.key: value})
        self._chosen[option.key] = value
        self._board.catch_up(self.scenario.start, jump=True)


def _draw_banner(ui: Ui, area: FRect, heading: str, message: str, colour: str) -> None:
    room = area.width - 32
    message = folded(ui, message, room)
    rect = area.move_to(height=round(54 + min(ui.depth(message, room), 8 * 19.6)))
    widgets.panel(ui, rect, line=colour)
    ui.text(heading, (rect.left + 16, rect.top + 23), theme.LABEL, colour)
    ui.paragraph(message, (rect.left + 16, rect.top + 40), room, most=8)
