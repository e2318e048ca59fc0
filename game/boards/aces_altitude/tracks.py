"""The debrief's picture: each flier's altitude, round by round."""

from functools import partial

from engine.rulesets.aces_altitude.state import Sky
from game.boards.graph import Graph, GraphTracks, Line, course, ink


class Altitudes(GraphTracks[Sky]):
    legend = "Attacks from above have advantage. Altitude 0 is the ground, and a cross is a loss."

    def plot(self, last: Sky) -> list[Graph]:
        lines = []
        for unit in last.units:
            points = course(self.positions, partial(_altitude, unit.id))
            loss = self.debrief.losses.get(unit.name)
            if loss and loss.kind == "crash":
                points.append((points[-1][0] if points else loss.round, 0))
            name = unit.body.profile.name if unit.body.profile.kind == "crew" else unit.name
            lines.append(Line(unit.id, name, ink(unit, last.units), points, bool(loss)))
        return [Graph("Altitude", lines, (0, 6))]


def _altitude(number: int, sky: Sky) -> int | None:
    return sky.units[number].altitude if number < len(sky.units) and sky.units[number].flying else None


TRACKS = Altitudes
