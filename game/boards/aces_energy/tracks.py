"""The debrief's picture: the Balance of Power and each pilot's Energy, round by round."""

from functools import partial

from engine.rulesets.aces_energy.objectives import balance_of_power
from engine.rulesets.aces_energy.state import Sortie
from game.boards.graph import Graph, GraphTracks, Line, course, ink
from game.ui import theme


class Energies(GraphTracks[Sortie]):
    legend = "The Balance of Power rises as the flight gains ground. A cross is a pilot lost."

    def plot(self, last: Sortie) -> list[Graph]:
        balance = Line(None, "Balance", theme.GOLD, course(self.positions, balance_of_power))
        pilots = [
            Line(
                pilot.id,
                pilot.name,
                ink(pilot, last.pilots),
                course(self.positions, partial(_energy, pilot.id)),
                pilot.name in self.debrief.losses,
            )
            for pilot in last.pilots
        ]
        return [Graph("Balance of Power", [balance], (-2, 2), share=0.38), Graph("Energy", pilots, (0, 10), share=0.62)]


def _energy(number: int, sortie: Sortie) -> int | None:
    return pilot.energy if (pilot := sortie.pilot(number)).flying else None


TRACKS = Energies
