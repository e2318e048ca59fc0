"""The debrief's picture: each unit's track on the map."""

from engine.maps.chart import Cell
from engine.rulesets.d20maks.state import Battle
from game.boards.grid.tracks import MapTracks


class SquareTracks(MapTracks[Battle]):
    def cells(self, position: Battle) -> list[Cell]:
        return [unit.pose.cell for unit in position.units]


TRACKS = SquareTracks
