"""The list of saves. Only the rows in view are read, so it opens at once however many there are."""

from datetime import datetime
from functools import lru_cache, partial
from io import BytesIO

import pygame
from pygame import FRect, Surface, Vector2

from engine import FileError, FurballError, Match
from engine.events import SIDES, Side
from engine.formats import STOCK_SPRITE
from engine.ruleset import packages, ruleset_named
from engine.savefile import FRIEND, Label
from engine.state import Refusal
from game import shelf, sprites
from game.app import App, Screen
from game.autosave import PICTURE, finish_writing
from game.screens import frame, loading
from game.screens.battle import BattleScreen
from game.screens.messages import folded
from game.screens.missions import MissionsScreen
from game.screens.notice import Confirm, Notice
from game.screens.opening import career_buttons, open_button
from game.screens.replay import ReplayScreen
from game.shelf import Save
from game.ui import settings, theme, widgets
from game.ui.controls import Control, Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button

ROW, CHOSEN, BUTTONS = 92, 172, 380  # two heights and a width
NONE_YET = "A battle is saved after every turn, and its menu saves it under a name."


def standing(label: Label) -> str:
    """Such as "Round 3 · Blue to play"."""
    if label.side is None:
        state = f"{label.winner.title()} won" if label.winner else "A draw"
    else:
        state = f"{label.side.title()} to play" + " by mail" * (label.seating.players[label.side] == FRIEND)
    round_ = ruleset_named(label.ruleset).round_name if label.ruleset in packages() else "Round"
    return f"{round_} {max(1, label.round)} · {state}"


def _mission(label: Label) -> str:
    rules = ruleset_named(label.ruleset).title if label.ruleset in packages() else label.ruleset
    return f"{label.title} · {rules}"


@lru_cache(maxsize=32)
def _picture(jpeg: bytes, size: tuple[int, int]) -> Surface | None:
    try:
        return pygame.transform.smoothscale(pygame.image.load(BytesIO(jpeg), "jpg"), size) if jpeg else None
    except (pygame.error, ValueError):
        return None


def _draw_picture(ui: Ui, rect: FRect, label: Label | FileError) -> None:
    if isinstance(label, Label) and (picture := _picture(label.picture, ui.pixels(rect).size)):
        ui.image(picture, rect.center)
    else:
        ui.fill(rect, theme.BACKGROUND)
        words = "No picture" if isinstance(label, Label) else "Cannot be opened"
        ui.text(words, rect.center, theme.SMALL, theme.QUIET, "center")


class SavesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroller = Scroller()
        self._stamp: object = None
        self.saves: list[Save] = []
        self._chosen = 0
        self.players: dict[Side, str] = {}
        finish_writing()  # or the list would change under the pointer
        self.update(0)

    def update(self, seconds: float) -> bool:
        if self._stamp != (stamp := shelf.stamp()):
            before = self.saves[self._chosen] if self.saves else None
            self._stamp, self.saves = stamp, shelf.saves_in(shelf.folder(), shelf.autosaves())
            self._choose(self._place_of(before) if before else self._chosen)
        return False

    def _place_of(self, chosen: Save) -> int:
        """An autosave keeps its path when it is written again, and a renamed save its time and size."""
        rewritten = [number for number, save in enumerate(self.saves) if save.path == chosen.path]
        renamed = [number for number, save in enumerate(self.saves) if save[1:] == chosen[1:]]
        return [*rewritten, *renamed, self._chosen][0]

    def _choose(self, number: int) -> None:
        self._chosen = max(0, min(number, len(self.saves) - 1))
        self._scroller.reveal(ROW * self._chosen, ROW * (self._chosen + 1))
        if self.saves and isinstance(label := self.saves[self._chosen].label, Label):
            seats = label.seating.players.items()
            self.players = {side: each if each in settings.PLAYERS else settings.PLAYERS[0] for side, each in seats}

    def _load(self, save: Save) -> None:
        try:
            show = loading.read_save(save.path, self.players)
        except FurballError as error:
            loading.refuse(self.app, error)
            return
        self.app.back()
        if isinstance(battle := self.app.screen, BattleScreen):
            battle.leave(then=partial(show, self.app))
        else:
            show(self.app)

    def _replay(self, save: Save) -> None:
        try:
            self.app.open(ReplayScreen(self.app, Match.load(save.path), self.players))
        except FurballError as error:
            loading.refuse(self.app, error)

    def _rename(self, save: Save) -> None:
        from game.screens.skirmish.prompt import Prompt  # its text field is slow to import

        def accept(name: str) -> str:
            try:
                shelf.rename(save, name)
            except FurballError as error:
                return str(error)
            self._stamp = None
            return ""

        about = "An autosave that is given a name is kept for good." * save.automatic
        self.app.open(Prompt(self.app, "Rename this save", about, save.name, "Rename", accept))

    def _delete(self, save: Save) -> None:
        def go_ahead() -> None:
            self._stamp = None
            try:
                shelf.delete(save)
            except FurballError as error:
                self.app.open(Notice(self.app, "That save is still there", str(error)))

        what = f" ({label.title}, {standing(label)})" if isinstance(label := save.label, Label) else ""
        self.app.open(Confirm(self.app, "Delete this save?", f"“{save.name}”{what} will be lost.", "Delete", go_ahead))

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        buttons = [
            *career_buttons(self.app, "Careers", "c"),
            open_button(self.app),
            Button("Back", self.app.back, "escape"),
        ]
        area = frame.top_bar(ui, "Saves", f"{len(self.saves)} in your folder", buttons).inflate(-40, -32)
        if not self.saves:
            self._draw_none(ui, area)
            return
        rows = area.move_to(height=area.height - CHOSEN - 12)
        self._scroller.draw(ui, rows, ROW * len(self.saves), partial(self._draw_rows, ui, rows))
        for key, by in ("up", -1), ("down", 1), ("page up", -6), ("page down", 6):
            ui.hotkey(key, partial(self._choose, self._chosen + by))
        self._draw_chosen(ui, area.move_to(height=CHOSEN).move_to(bottom=area.bottom), self.saves[self._chosen])

    def _draw_none(self, ui: Ui, area: FRect) -> None:
        spot = Vector2(area.center)
        ui.circle(spot - (0, 130), 96, theme.PANEL, theme.LINE, 2, dashes=20)
        ui.image(sprites.sprite(STOCK_SPRITE, "blue", ui.px(150), 45), spot - (0, 130))
        ui.text("No saved battle yet", spot + Vector2(0, 10), theme.HEADLINE, anchor="center")
        ui.text(NONE_YET, spot + Vector2(0, 56), theme.PROSE, theme.QUIET, "center")
        fly = Button("Fly a mission", self._fly, "return", primary=True)
        fly.draw(ui, FRect(0, 0, 260, 50).move_to(center=spot + Vector2(0, 120)))

    def _fly(self) -> None:
        self.app.back()
        self.app.open(MissionsScreen(self.app))

    def _draw_rows(self, ui: Ui, area: FRect, top: float) -> None:
        first = int((area.top - top) // ROW)
        for number, save in enumerate(self.saves[first : first + int(area.height // ROW) + 2], first):
            rect, label = FRect(area.left, top + ROW * number, area.width, ROW - 8), save.label
            hovered = ui.add(Control(rect, f"Save: {save.name}", partial(self._choose, number)))
            chosen = number == self._chosen
            ui.box(rect, theme.CARD if chosen or hovered else theme.PANEL, theme.GOLD if chosen else theme.LINE)
            _draw_picture(ui, FRect(rect.left + 6, rect.top + 6, 128, 72), label)
            x, room = rect.left + 148, rect.width - 162
            when = f"{datetime.fromtimestamp(save.written // 10**9):%d %b %Y  %H:%M}"
            ui.text(when, (rect.right - 14, rect.top + 20), theme.SMALL, theme.QUIET, "midright")
            ui.text(save.name, (x, rect.top + 20), theme.LABEL, room=room - 130)
            if isinstance(label, Label):
                ui.text(_mission(label), (x, rect.top + 43), room=room)
                ui.text(standing(label), (x, rect.top + 64), colour=theme.QUIET, room=room)
            else:
                ui.paragraph(f"It {label.cause}", (x, rect.top + 34), room, colour=theme.DANGER, most=2)

    def _draw_chosen(self, ui: Ui, rect: FRect, save: Save) -> None:
        """Its picture has no more pixels than the save holds, or it would blur."""
        inside, label = widgets.panel(ui, rect, theme.PANEL).inflate(-8, -4), save.label
        picture = FRect((0, 0), Vector2(PICTURE) / max(1, ui.scale)).move_to(midleft=inside.midleft)
        _draw_picture(ui, picture, label)
        buttons = inside.move_to(width=BUTTONS).move_to(right=inside.right)
        x, y = picture.right + 20, inside.top + 14
        room = buttons.left - 20 - x
        ui.text(save.name, (x, y), theme.HEADING, room=room)
        refusal = None
        if isinstance(label, Label):
            ui.text(f"{label.title} · {standing(label)}", (x, y + 28), colour=theme.QUIET, room=room)
            for number, side in enumerate(SIDES):
                seat = FRect(x + 42, y + 54 + 42 * number, room - 42, 34)
                ui.text(side.title(), (x, seat.centery), theme.LABEL, theme.SIDE[side])
                settings.draw_player(ui, seat, side, self.players, short=True)
        else:
            refusal = Refusal("", f"It {label.cause}")
            ui.paragraph(folded(ui, f"{refusal.reason} It is left as it is.", room), (x, y + 20), room, most=5)
        self._draw_buttons(ui, buttons, save, refusal)

    def _draw_buttons(self, ui: Ui, area: FRect, save: Save, refusal: Refusal | None) -> None:
        others = [
            Button("Replay", partial(self._replay, save), "p", refusal=refusal),
            Button("Rename", partial(self._rename, save), "f2"),
            Button("Delete", partial(self._delete, save), "delete"),
        ]
        widgets.button_row(ui, others, FRect(area.left, area.bottom - 104, area.width, 42))
        load = Button("Load", partial(self._load, save), "return", primary=True, refusal=refusal)
        load.draw(ui, FRect(area.left, area.bottom - 54, area.width, 54))
