"""The skirmish builder: forces on the left, the battle in the middle, and the details on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from engine import FurballError, Match
from engine.folders import home
from engine.maps.naming import title_of
from engine.ruleset import Ruleset
from engine.scenario import Scenario
from engine.skirmish import Skirmish, skirmish_rulesets
from engine.state import Refusal
from engine.words import listed
from game.app import App, Screen
from game.screens import frame
from game.screens.battle import BattleScreen
from game.screens.notice import Confirm
from game.screens.skirmish.atlas import Atlas
from game.screens.skirmish.balance import Balance
from game.screens.skirmish.bench import Bench, reason
from game.screens.skirmish.forces import Forces
from game.screens.skirmish.inspector import Inspector
from game.screens.skirmish.prompt import Prompt
from game.screens.skirmish.stage import Stage
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.widgets import Button
from game.watch import Watch, users_files

LEFT, RIGHT, FOOT, GAP = 300, 320, 46, 14


def _new_bench(rulesets: list[Ruleset[Any]]) -> Bench:
    """A broken file of the user's grounds one ruleset, and the builder opens on the next."""
    try:
        return Bench(Skirmish.new(rulesets[0]))
    except FurballError as error:
        if not rulesets[1:]:
            raise
        bench = _new_bench(rulesets[1:])
        bench.refuse(error)
        return bench


class SkirmishScreen(Screen):
    """Raises `FurballError` if the files that it starts from cannot be read."""

    def __init__(self, app: App, scenario: Scenario[Any] | None = None) -> None:
        super().__init__(app)
        self.bench = Bench(Skirmish.of(scenario)) if scenario else _new_bench(skirmish_rulesets())
        self.balance, self._balanced = Balance(), self.bench.skirmish
        self._stage, self._inspector = Stage(self.bench, self._select), Inspector(app, self.bench)
        self._forces = Forces(app, self.bench, self._select)
        # Not the scenario's own file, which only Save writes.
        self.watch = Watch(lambda: [*self.bench.scenario.sources[1:], *users_files("aircraft_data", "sprites")])

    def reload(self) -> None:
        self.bench.reload()

    def update(self, seconds: float) -> bool:
        if self._balanced is not self.bench.skirmish:
            self._balanced = self.bench.skirmish
            self.balance.set_up_is(self.bench.scenario)
            assert self.watch
            self.watch.catch_up()
        return self.bench.board.update(seconds) | self.balance.update()

    def take_off(self) -> None:
        self.balance.stop()
        self.app.open(BattleScreen(self.app, Match(self.bench.scenario), dict(self.app.players)))

    def _select(self, number: int) -> None:
        self.bench.select(number)
        self._inspector.showing_options = False

    def _choose_map(self) -> None:
        def take(path: Path) -> None:
            self.bench.change(partial(self.bench.skirmish.on_map, path))

        self.app.open(Atlas(self.app, self.bench.skirmish.muster, self.bench.scenario.map_path, take))

    def _ask_to_save(self) -> None:
        about = f"It will be listed among the missions. Its file goes in {home() / 'maps'}"
        self.app.open(Prompt(self.app, "Save as a scenario", about, self.bench.scenario.title, "Save", self._save_as))

    def _save_as(self, title: str) -> str:
        try:
            titled = self.bench.skirmish.titled(title)
        except FurballError as error:
            return reason(error, self.bench.skirmish)
        if titled.path.exists():
            replace = partial(self.bench.save, titled, overwrite=True)
            self.app.open(Confirm(self.app, "Replace it?", f"{titled.path} is there already.", "Replace", replace))
        else:
            self.bench.save(titled, overwrite=False)
        return ""

    def _ask_first(self, leave: Callable[[], object]) -> None:
        if loss := self.would_lose():
            self.app.open(Confirm(self.app, "Leave the skirmish?", loss, "Leave", leave))
        else:
            leave()

    def would_lose(self) -> str:
        unsaved = self.bench.unsaved()
        return f"Your skirmish for {listed(unsaved)} has changes that are not saved." if unsaved else ""

    def _close(self) -> None:
        self.balance.stop()
        self.app.back()

    # Drawing

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        area, bench = self._draw_top(ui).inflate(-2 * GAP, -2 * GAP), self.bench
        middle = FRect(area.left + LEFT + GAP, area.top, area.width - LEFT - RIGHT - 2 * GAP, area.height - FOOT - GAP)
        self._draw_middle(ui, middle)
        self._forces.draw(ui, area.move_to(width=LEFT))
        self._inspector.draw(ui, FRect(area.right - RIGHT, area.top, RIGHT, middle.height))
        self.balance.draw(ui, FRect(middle.left, area.bottom - FOOT, middle.width, FOOT), bench.scenario)
        buttons = [Button("Save", self._ask_to_save, "f5"), Button("Take off", self.take_off, "return", primary=True)]
        widgets.button_row(ui, buttons, FRect(area.right - RIGHT, area.bottom - FOOT, RIGHT, FOOT))
        ui.hotkey("tab", lambda: self._select(bench.selected + (-1 if ui.shift else 1)), "The next unit")

    def _draw_top(self, ui: Ui) -> FRect:
        key, nothing = self.bench.scenario.ruleset.key, Refusal("", "Nothing has been changed yet.")
        buttons = [
            Button("Undo", self.bench.undo, "z", refusal=None if self.bench.history else nothing),
            Button("Rules", partial(self.app.open_rule, key), "f1"),
            Button("Back", partial(self._ask_first, self._close), "escape"),
        ]
        area = frame.top_bar(ui, self.bench.scenario.title, "", buttons)
        rulesets = [(ruleset.title, ruleset.key) for ruleset in skirmish_rulesets()]
        switch = FRect(LEFT + 2 * GAP, 9, min(760, area.width - LEFT - RIGHT - 4 * GAP) - 18, 34)
        widgets.switch(ui, switch, "Ruleset", rulesets, key, self.bench.switch_to)
        ui.text("V", (switch.right + 18, switch.centery), theme.SMALL, theme.QUIET, "midright")
        keys = [key for _, key in rulesets]
        place = keys.index(key)
        ui.hotkey(
            "v", lambda: self.bench.switch_to(keys[(place + (-1 if ui.shift else 1)) % len(keys)]), "Another game"
        )
        return area

    def _draw_middle(self, ui: Ui, area: FRect) -> None:
        bench, strip = self.bench, area.move_to(height=34)
        if bench.skirmish.muster.shapes:
            name = title_of(path) if (path := bench.scenario.map_path) else ""
            Button("Choose or generate a map", self._choose_map, "m").draw(ui, strip.move_to(width=230))
            ui.text(name, strip.move(242, 0).midleft, colour=theme.QUIET, room=strip.width - 242)
        else:
            ui.text(bench.scenario.ruleset.blurb, strip.midleft, theme.SMALL, theme.QUIET, room=strip.width)
        stage = FRect(area.left, strip.bottom + 10, area.width, area.height - 44)
        self._stage.draw(ui, stage)
        warning = bench.board.lineup.warning(bench.scenario.start) if bench.board.lineup else None
        if message := bench.refusal or bench.news or (warning.reason if warning else ""):
            colour, room = theme.SAFE if bench.news else theme.DANGER, stage.width - 44
            box = FRect(stage.left + 10, stage.top + 10, room + 24, round(min(ui.depth(message, room), 118)) + 16)
            ui.add(Control(box, "Message", bench.clear_messages))
            ui.box(box, theme.GLASS, colour)
            ui.paragraph(message, (box.left + 12, box.top + 8), room, colour=colour, most=6)
