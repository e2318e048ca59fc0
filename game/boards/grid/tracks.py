"""Where each unit flew, drawn over the part of the map that the battle used."""

from abc import abstractmethod
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from engine.debrief import Debrief
from engine.deeds import Shot
from engine.maps.chart import Cell
from engine.state import P
from game import sprites
from game.boards.board import Board
from game.boards.graph import dimmed, draw_loss
from game.boards.grid.room import Room
from game.boards.grid.scene import MapScene
from game.boards.tracks import Tracks
from game.ui import theme
from game.ui.controls import Ui
from game.ui.spacing import around

MARGIN = 5  # cells, round the tracks
ROOM_FOR_ROUNDS = 4  # with more units than this, only the picked one has its rounds numbered


class Track(NamedTuple):
    """In the world's own measure."""

    places: list[Vector2]
    rounds: dict[int, Vector2]  # where each ended
    shots: list[Vector2]  # where it fired from


class MapTracks(Tracks[P]):
    legend = "A ring is the start, a number the end of that round, a gold sight a shot, and a cross a loss."

    def __init__(self, debrief: Debrief, board: Board[P]) -> None:
        super().__init__(debrief, board)
        assert isinstance(board, MapScene)
        self._view, self._markers = board.view, board.markers()
        self._ground: Surface | None = None
        self.tracks = [Track([], {}, []) for _ in self._markers]
        if len(self.tracks) > ROOM_FOR_ROUNDS:
            self.legend = "A ring is the start, a gold sight a shot, and a cross a loss. Click a row for its rounds."
        by_name = {marker.name: track for marker, track in zip(self._markers, self.tracks, strict=True)}
        last: dict[int, Cell] = {}
        before = debrief.match.scenario.start
        for step in debrief.match.steps:
            # A step that ends a round leaves the position in the next.
            for position in before, step.state.position:
                for number, cell in enumerate(self.cells(position)):
                    if last.get(number) != cell:
                        last[number], track = cell, self.tracks[number]
                        track.places.append(self._view.camera.place(cell))
                        if len(track.places) > 1:
                            track.rounds[max(1, before.round)] = track.places[-1]
            for deed in debrief.match.ruleset.scorer.deeds(step.events):
                if isinstance(deed, Shot):
                    by_name[deed.by].shots.append(by_name[deed.by].places[-1])
            before = step.state.position

    @abstractmethod
    def cells(self, position: P) -> list[Cell]:
        """Each unit's."""

    def _region(self, area: FRect) -> FRect:
        """Of the world: the area's shape, round all the tracks, and within the map if it can be."""
        flown = FRect(self.tracks[0].places[0], (0, 0)).unionall(
            [FRect(place, (0, 0)) for track in self.tracks for place in track.places]
        )
        margin = max(MARGIN * self._view.unit, 0.16 * max(flown.size))
        world = self._view.camera.world
        flown = flown.inflate(margin, margin).clip(world)
        zoom = min(area.width / flown.width, area.height / flown.height)
        return FRect((0, 0), Vector2(area.size) / zoom).move_to(center=flown.center).clamp(world)

    def draw(self, ui: Ui, area: FRect, picked: int | None) -> None:
        region = self._region(area)
        zoom = area.width / region.width

        def at(place: Vector2) -> Vector2:
            return (place - region.topleft) * zoom + area.topleft

        shown = region.clip(self._view.camera.world)
        ground = FRect(at(Vector2(shown.topleft)), Vector2(shown.size) * zoom)
        if self._ground is None or self._ground.size != ui.pixels(ground).size:
            self._ground = self._view.ground.picture(shown, ui.pixels(ground).size)
        with ui.clipped(area):
            ui.image(self._ground, ground.topleft, "topleft")
            ui.tint([ground], theme.faded(theme.BACKGROUND, 0.45))
            lit = [number for number in range(len(self.tracks)) if not dimmed(number, picked)]
            for number in sorted(range(len(self.tracks)), key=lit.__contains__):
                track, colour = self.tracks[number], theme.SIDE[self._markers[number].side]
                spots = _rounded([at(place) for place in track.places])
                if number in lit:
                    ui.line(spots, theme.BACKGROUND, 5)
                    ui.circle(spots[0], 5, theme.BACKGROUND, colour)
                ui.line(spots, colour if number in lit else theme.FAINT, 3 if number in lit else 1)
            room = Room(area)
            for number in lit:
                track = self.tracks[number]
                for each, place in list(track.rounds.items())[:-1] if len(lit) <= ROOM_FOR_ROUNDS else ():
                    if room.is_free(box := around(at(place), 16)):
                        room.taken.append(box)
                        ui.circle(box.center, 8, theme.BACKGROUND, theme.SIDE[self._markers[number].side], 1.5)
                        ui.text(str(each), box.center, theme.SMALL, anchor="center")
                for place in track.shots:
                    ui.icon("sight", at(place) + (10, -10), 14, theme.GOLD)
            self._draw_ends(ui, room, {number: at(self.tracks[number].places[-1]) for number in lit})

    def _draw_ends(self, ui: Ui, room: Room, ends: dict[int, Vector2]) -> None:
        """The units, and then their names wherever there is room."""
        for number, spot in ends.items():
            marker = self._markers[number]
            ui.image(sprites.sprite(marker.sprite, marker.side, ui.px(34), round(marker.angle) % 360), spot)
            room.taken.append(around(spot, 30))
            if marker.name in self.debrief.losses:
                draw_loss(ui, spot)
        for number, spot in ends.items():
            name, colour = self._markers[number].name, theme.SIDE[self._markers[number].side]
            if box := room.place(ui, ui.tag_box(name, spot).size, spot, 16, colour, rings=5):
                ui.tag(name, box.center, colour)


def _rounded(spots: list[Vector2]) -> list[Vector2]:
    """With its corners cut. A straight is one stroke, since many short ones would look ragged."""
    cuts = [
        spot.lerp(neighbour, 0.25)
        for before, spot, after in zip(spots, spots[1:], spots[2:], strict=False)
        if (spot - before).distance_to(after - spot) > 0.01
        for neighbour in (before, after)
    ]
    return [spots[0], *cuts, spots[-1]]
