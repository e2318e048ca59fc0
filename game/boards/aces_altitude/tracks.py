"""The debrief's picture: each flier's altitude, round by round."""

from functools import cached_property, partial

from pygame import FRect

from engine.rulesets.aces_altitude.state import Sky
from game.boards.graph import Graph, Line, course, shade
from game.boards.tracks import Tracks
from game.ui.controls import Ui


class Altitudes(Tracks[Sky]):
    legend = "Attacks from above have advantage. Altitude 0 is the ground, and a cross is a loss."

    @cached_property
    def graph(self) -> Graph:
        last, lines = self.positions[-1], []
        for unit in last.units:
            points = course(self.positions, partial(_altitude, unit.id))
            loss = self.debrief.losses.get(unit.name)
            if loss and loss.kind == "crash":
                points.append((points[-1][0] if points else loss.round, 0))
            name = unit.body.profile.name if unit.body.profile.kind == "crew" else unit.name
            lines.append(Line(unit.id, name, shade(unit.side, unit.id), points, bool(loss)))
        return Graph("Altitude", lines, max(1, last.round), (0, 6))

    def draw(self, ui: Ui, area: FRect, picked: int | None) -> None:
        self.graph.draw(ui, area, picked)


def _altitude(number: int, sky: Sky) -> int | None:
    return sky.units[number].altitude if number < len(sky.units) and sky.units[number].flying else None


TRACKS = Altitudes
