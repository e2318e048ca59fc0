"""The debrief's picture: each unit's track on the map."""

from engine.maps.chart import Cell
from engine.rulesets.savage_skies.state import Sky
from game.boards.grid.tracks import MapTracks


class HexTracks(MapTracks[Sky]):
    def cells(self, position: Sky) -> list[Cell]:
        return [unit.hex for unit in position.units]


TRACKS = HexTracks
