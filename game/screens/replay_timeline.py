"""The foot of a replay: the timeline, with its rounds and kills, and the buttons that move along it."""

from bisect import bisect_right
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from game.boards.graph import draw_loss
from game.playback import Playback
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.spacing import spread
from game.ui.widgets import Button

HEIGHT = 88
NUMBER_ROOM = 22  # points between the numbers of two rounds
LOSS_ROOM = 17  # and between the marks of two kills


def draw(ui: Ui, rect: FRect, playback: Playback[Any]) -> None:
    ui.add(Control(rect))
    ui.fill(rect, theme.PANEL)
    ui.fill(rect.move_to(height=1), theme.LINE)
    _draw_line(ui, FRect(rect.left + 22, rect.top + 14, rect.width - 44, 6), playback)
    rounds, kills = list(playback.rounds.values()), [kill.moment for kill in playback.kills]
    round_ = playback.board.scenario.ruleset.round_name
    buttons = [
        Button("Start", partial(playback.jump, 1), "home"),
        Button(f"{round_} back", partial(playback.skip, rounds, -1), "up"),
        Button("Step back", partial(playback.skip, playback.stops, -1), "left"),
        Button("Pause" if playback.playing else "Play", playback.toggle, "space", primary=True),
        Button("Step on", playback.step_on, "right"),
        Button(f"{round_} on", partial(playback.skip, rounds, 1), "down"),
        Button("Next kill", partial(playback.skip, kills, 1), "k"),
        Button("End", partial(playback.jump, playback.last), "end"),
    ]
    # Equal widths, so that nothing shifts under the pointer as Play becomes Pause.
    pitch = (rect.width - 24 + widgets.GAP) / len(buttons)
    for number, button in enumerate(buttons):
        button.draw(ui, FRect(rect.left + 12 + round(pitch * number), rect.bottom - 42, pitch - widgets.GAP, 34))


def _draw_line(ui: Ui, line: FRect, playback: Playback[Any]) -> None:
    stops = playback.stops
    pitch = line.width / max(1, len(stops) - 1)

    def at(moment: int) -> Vector2:
        return Vector2(line.left + pitch * (bisect_right(stops, moment) - 1), line.centery)

    def seek(*_: object) -> None:
        moment = stops[max(0, min(round((ui.pointer.x - line.left) / pitch), len(stops) - 1))]
        if moment != playback.seen or playback.playing:
            playback.jump(moment)

    ui.add(Control(line.inflate(28, 24).move(0, 4), "Timeline", seek, drag=seek))
    now = at(playback.seen)
    ui.box(line, theme.LINE, radius=3)
    ui.box(line.move_to(width=max(line.height, now.x - line.left)), theme.GOLD, radius=3)
    free, round_ = 0.0, playback.board.scenario.ruleset.round_name
    for number, moment in playback.rounds.items():
        if (x := at(moment).x) >= free:
            ui.fill(FRect(x, line.top - 3, 1, 24), theme.FAINT)
            words = str(number) if free else f"{round_} {number}"
            label = ui.text(words, (x + 4, line.bottom + 12), theme.SMALL, theme.QUIET)
            free = max(x + NUMBER_ROOM, label.right + 4)
    places = spread([at(kill.moment).x for kill in playback.kills], LOSS_ROOM, line.left, line.right)
    for (moment, event), x in zip(playback.kills, places, strict=True):
        draw_loss(ui, spot := Vector2(x, line.centery))
        mark, tip = FRect(0, 0, 16, 16).move_to(center=spot), Tip(event.text, f"{round_} {event.round}")
        ui.add(Control(mark, f"Kill: {event.text}", partial(playback.jump, moment), tip=tip, drag=seek))
    ui.circle(now, 9, theme.PALE_GOLD, theme.PANEL)
