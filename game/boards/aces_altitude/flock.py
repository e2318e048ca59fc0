"""All the fliers on the ladder: their lanes, their labels, and the room that they leave for everything else."""

from collections.abc import Iterator
from itertools import pairwise

from pygame import FRect, Vector2

from engine.rulesets.aces_altitude.state import Sky, Unit
from game.boards.aces_altitude.fliers import Flier
from game.boards.aces_altitude.labels import Label
from game.boards.aces_altitude.ladder import Ladder
from game.ui import theme
from game.ui.controls import Ui
from game.ui.spacing import least_hidden

EDGE, SIDE = 0.015, 0.4  # shares of the width. What is left in the middle is for ghosts
DASH = 7


class Flock:
    def __init__(self, sky: Sky, ladder: Ladder) -> None:
        self._ladder = ladder
        self._fliers: list[Flier] = []
        self.taken: list[FRect] = []  # by the fliers and their labels, as last drawn
        self.follow(sky)

    def __iter__(self) -> Iterator[Flier]:
        return iter(self._fliers)

    def __getitem__(self, unit: int) -> Flier:
        return self._fliers[unit]

    @property
    def present(self) -> list[Flier]:
        return [flier for flier in self if flier.opacity and not flier.leaving]

    @property
    def layout(self) -> object:
        """While this is equal, what is drawn among the fliers may stay as it is."""
        return self.taken, [flier.spot for flier in self]

    def follow(self, sky: Sky, *, jump: bool = False) -> None:
        if jump:
            self._fliers.clear()
        self._fliers += [Flier(unit, *_lane(sky, unit), self._ladder) for unit in sky.units[len(self._fliers) :]]
        for flier, unit in zip(self, sky.units, strict=True):
            flier.follow(unit, *_lane(sky, unit))

    def draw(self, ui: Ui, sky: Sky, ringed: int | None = None) -> None:
        present = self.present
        for flier in present:
            if (partner := sky.partner(flier.unit)) and flier.unit.held:
                ui.line([flier.spot, self[partner.id].spot], theme.DANGER, 3)
            if flier.unit.id == ringed:
                ui.circle(flier.spot, flier.radius, line=theme.WHITE)
        for flier in self:
            flier.draw(ui)
        # Labels are placed among the fliers at rest, so that they keep their side during a move.
        self.taken = [flier.berth for flier in present]
        for flier in present:
            label = Label(ui, sky, flier)
            self.taken.append(place := self._place_for(label.size, flier))
            place = place.move(flier.spot - flier.berth.center)
            above = place.centery < flier.spot.y
            if (edge := Vector2(place.midbottom if above else place.midtop)).distance_to(
                flier.spot
            ) > flier.radius + 12:
                ui.line([flier.spot.move_towards(edge, flier.radius), edge], theme.SIDE[flier.unit.side], 1)
            label.draw(ui, place, above=above)

    def _place_for(self, size: Vector2, flier: Flier) -> FRect:
        """Below it if there is room, or else above, or else further off; but always on its own side of the sky."""
        berth, room = flier.berth, self._ladder.airspace
        if flier.unit.side == "blue":
            room.width = self._ladder.spot(EDGE + SIDE, 0).x - room.left
        else:
            room = room.clip(room.move_to(left=self._ladder.spot(1 - EDGE - SIDE, 0).x))
        places = [
            FRect((0, 0), size).move_to(center=(berth.centerx, berth.centery + way * (flier.radius + gap + size.y / 2)))
            for gap in (3, 29, 55, 81)
            for way in (1, -1)
        ]
        places = [place.move_to(x=place.clamp(room).x) for place in places]
        return least_hidden([place for place in places if room.contains(place)] or places, self.taken)

    def thread(self, ui: Ui, start: Vector2, end: Vector2, colour: str, *, curved: bool = False) -> list[Vector2]:
        """A dashed line that passes behind the fliers and their labels. Returns points along it."""
        steps = max(1, round(start.distance_to(end) / DASH))
        points = []
        for done in (step / steps for step in range(steps + 1)):
            down = done**2 * (3 - 2 * done) if curved else done
            points.append(start + (end - start).elementwise() * Vector2(done, down))
        for dash in list(pairwise(points))[::2]:
            if not any(rect.clipline(*dash) for rect in self.taken):
                ui.line(dash, colour)
        return points


def _lane(sky: Sky, unit: Unit) -> tuple[float, float]:
    """Its middle and its width. Blue's are on the left and red's on the right."""
    side = [it.id for it in sky.units if it.side == unit.side and (it.flying or not it.faller or it is unit)]
    width = SIDE / len(side)
    inward = EDGE + width * (side.index(unit.id) + 0.5)
    return inward if unit.side == "blue" else 1 - inward, width
