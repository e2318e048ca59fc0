"""The debrief's picture: the Balance of Power and each pilot's Energy, round by round."""

from functools import cached_property, partial

from pygame import FRect

from engine.rulesets.aces_energy.objectives import balance_of_power
from engine.rulesets.aces_energy.state import Sortie
from game.boards.graph import Graph, Line, course
from game.boards.tracks import Tracks
from game.ui import theme
from game.ui.controls import Ui

INKS = theme.SIDE["blue"], theme.SAFE, theme.TEXT, "#c9a0f5"


class Energies(Tracks[Sortie]):
    legend = "The Balance of Power rises as the flight gains ground. A cross is a pilot lost."

    @cached_property
    def graphs(self) -> tuple[Graph, Graph]:
        last = self.positions[-1]
        balance = Line(None, "Balance", theme.GOLD, course(self.positions, balance_of_power))
        pilots = [
            Line(
                pilot.id,
                pilot.name,
                INKS[pilot.id % len(INKS)],
                course(self.positions, partial(_energy, pilot.id)),
                pilot.name in self.debrief.losses,
            )
            for pilot in last.pilots
        ]
        rounds = max(1, last.round)
        return Graph("Balance of Power", [balance], rounds, (-2, 2)), Graph("Energy", pilots, rounds, (0, 10))

    def draw(self, ui: Ui, area: FRect, picked: int | None) -> None:
        balance, energy = self.graphs
        upper = area.move_to(height=round(0.38 * area.height))
        pilot = picked if picked in (line.unit for line in energy.lines) else None
        balance.draw(ui, upper, None)
        energy.draw(ui, FRect(upper.bottomleft, (area.width, area.height - upper.height)), pilot)


def _energy(number: int, sortie: Sortie) -> int | None:
    return pilot.energy if (pilot := sortie.pilot(number)).flying else None


TRACKS = Energies
