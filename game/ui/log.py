"""The log, newest first. A line opens to its dice and modifiers, and links to its rule. Only what shows is drawn."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect
from pygame.typing import Point

from engine.events import Event
from engine.rolls import Throw
from engine.words import percent
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.widgets import ROW

TURNS = ", with {turns:turn}"


class Log:
    def __init__(self) -> None:
        self.lines: list[Event] = []
        self._opened: int | None = None
        self._hidden = 0  # how many of the newest are scrolled past

    @property
    def showing(self) -> object:
        """Equal for as long as it looks the same: an input for `Ui.keep`."""
        return self, len(self.lines), self.lines[-1:], self._opened, self._hidden

    def add(self, event: Event) -> None:
        """The steps and turns of one flight make one line."""
        last = self.lines[-1] if self.lines else None
        if last and last.kind == "move" and last.facts["unit"] == event.facts.get("unit"):
            counted = {"turn": "turns", "move": "count" * last.wording.startswith(event.wording)}.get(event.kind)
            if counted:
                facts = last.facts | {counted: int(last.facts.get(counted, 0)) + 1}
                wording = last.wording.removesuffix(TURNS) + TURNS * ("turns" in facts)
                self.lines[-1] = replace(last, wording=wording, facts=facts)
                return
        self.lines.append(event)
        self._hidden += bool(self._hidden)

    def draw(self, ui: Ui, area: FRect) -> None:
        ui.add(Control(area, "Log", scroll=self._scroll))
        ui.hotkey("page down", partial(self._scroll, -3))
        ui.hotkey("page up", partial(self._scroll, 3))
        widgets.caption(ui, "Log", area.left, area.top + 8)
        y = area.top + 22
        with ui.clipped(area.inflate(12, 0)):
            for number in reversed(range(len(self.lines) - self._hidden)):
                y = self._line(ui, number, FRect(area.left, y, area.width, area.bottom - y)) + 7
                if y > area.bottom:
                    break
        ui.fade(FRect(area.left - 6, area.bottom - 30, area.width + 12, 31), theme.PANEL, 0, 1, 1)
        if y > area.bottom:
            self._link(ui, "↓ older", (area.right, area.top + 8), -2)
        if self._hidden:
            self._link(ui, f"↑ {self._hidden} newer", (area.right - 58, area.top + 8), 2)

    def _link(self, ui: Ui, words: str, right: Point, notches: int) -> None:
        rect = FRect(0, 0, ui.width(words, theme.SMALL) + 8, 20).move_to(midright=right)
        hovered = ui.add(Control(rect, f"Log: {words.split()[-1]}", partial(self._scroll, notches)))
        ui.text(words, right, theme.SMALL, theme.WHITE if hovered else theme.LINK, "midright")

    def _scroll(self, notches: float) -> None:
        self._hidden = max(0, min(self._hidden - round(2 * notches), len(self.lines) - 1))

    def _toggle(self, number: int) -> None:
        self._opened = None if self._opened == number else number

    def _line(self, ui: Ui, number: int, area: FRect) -> float:
        event, x = self.lines[number], area.left + 11
        room = area.width - 11 - (0 if event.throw else 30)
        depth = ui.depth(event.text, room) + 17 * bool(event.throw)
        rect = FRect(area.left, area.top, area.width, depth)
        if event.throw and ui.add(Control(rect.clip(area), f"Log line {number}", partial(self._toggle, number))):
            ui.box(rect.inflate(10, 4), theme.CARD, radius=5)
        y = ui.paragraph(event.text, (x, area.top), room, colour=theme.QUIET if event.side is None else theme.TEXT)
        link = FRect(area.right - 30, rect.bottom - 18, 30, 18)
        hovered = ui.add(Control(link.clip(area), f"Rule for line {number}", partial(ui.open_rule, event.rule)))
        ui.text("rule", link.midright, theme.SMALL, theme.WHITE if hovered else theme.LINK, "midright")
        if event.throw:
            ui.text(event.working, (x, y + 8), theme.SMALL, theme.QUIET, room=room - 32)
            y = _details(ui, event.throw, x, y + 20, room) if number == self._opened else y + 17
        ui.fill(
            FRect(area.left, area.top + 2, 3, y - area.top - 3), theme.SIDE[event.side] if event.side else theme.LINE
        )
        if event.side:
            ui.side_mark(event.side, (area.left + 1.5, area.top + 10))
        return y


def _details(ui: Ui, throw: Throw, left: float, y: float, room: float) -> float:
    x = left
    for die in throw.dice:
        faces = "+".join(map(str, die.faces))
        width = max(ui.width(faces, theme.LABEL) + 14, 28)
        need = max(width, ui.width(die.name, theme.SMALL))
        if x + need > left + room:
            x, y = left, y + 46
        face = FRect(x + (need - width) / 2, y, width, 26)
        ui.box(face, theme.FAINT if die.dropped else theme.GOLD if len(die.faces) > 1 else theme.TEXT, radius=5)
        ui.text(faces, face.center, theme.LABEL, theme.BACKGROUND, "center")
        ui.text(die.name, (face.centerx, y + 35), theme.SMALL, theme.QUIET, "center")
        x += need + 6
    y = widgets.modifier_lines(ui, throw.modifiers, left, y + 46, room)
    if throw.chance is None:
        return y
    if parts := throw.target_parts:
        widgets.needs_line(ui, FRect(left, y, room, ROW), "Needed", str(throw.target), parts[0].rule, parts)
        y += ROW
    widgets.working_line(ui, FRect(left, y, room, ROW), "The chance was", percent(throw.chance), theme.GOLD)
    return y + ROW
