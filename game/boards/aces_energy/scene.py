"""The radar picture: the ground, the units where they stand or fly, and the locks between them."""

from dataclasses import dataclass, field
from functools import partial
from math import pi, sin
from zlib import crc32

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from engine.events import Side
from engine.rulesets.aces_energy.data import ALTITUDES, ZONES
from engine.rulesets.aces_energy.state import NOBODY, Enemy, Pilot, Sortie
from game import sprites
from game.boards.aces_energy import backdrop, cards, gauges, tokens
from game.boards.aces_energy.layout import WARNINGS, Layout, Place, Seating, open_stretches
from game.boards.effects import Effects
from game.ui import lettering, shapes, theme
from game.ui.controls import Ui

EAST, WEST = 90, 270
SWOOP = 0.7  # seconds
EXIT = 0.8
LOCKING = 0.25
BRISK = 1.35  # the speed of effects, so that a missile lands as its dice have been read
DOTS_APART = 8


@dataclass
class Figurine:
    sprite: str
    side: Side
    heading: int
    place: Place  # its seat
    at: Vector2
    swoop: Vector2 = field(default_factory=Vector2)  # out from its seat and back
    bank: float = 0.0  # the degrees that it turns through on the way
    age: float = SWOOP
    leaving: float | None = None  # the seconds since it lost its seat

    def pose(self) -> tuple[Vector2, int]:
        reach = sin(pi * min(1, self.age / SWOOP))
        return self.at + self.swoop * reach, (self.heading + 10 * round(self.bank * reach / 10)) % 360


class Scene:
    stride = cell_size = 52.0  # for Effects, whose world here is the screen

    def __init__(self, name: str, start: Sortie) -> None:
        self._seed = crc32(name.encode())
        self._area = FRect(0, 0, 964, 380)
        self.effects = Effects(self)
        self.muster(start)

    def at(self, place: Point) -> Vector2:
        return Vector2(place)

    def muster(self, start: Sortie) -> None:
        """Seat a new force."""
        self._seating, self._sortie = Seating(start), start
        self._lay_out()

    def _lay_out(self) -> None:
        self.layout = Layout(gauges.field(self._area), self._seating)
        self._shores = self._footholds()
        self.jump(self._sortie)

    def _footholds(self) -> list[tuple[backdrop.Spot, ...]]:
        """Where there must be land, and where water."""
        area, ward = self._area, self._sortie.sitrep.ward
        land, water = self.layout.footholds("ground"), self.layout.footholds("naval")
        if ward:
            (water if ward.sprite.endswith("convoy") else land).append(self.layout.ward)
        spots = ([(each.centre - area.topleft) / area.height for each in places] for places in (land, water))
        return [tuple((spot.x, spot.y) for spot in each) for each in spots]

    def jump(self, sortie: Sortie) -> None:
        self.figurines: dict[int, Figurine] = {}
        self._locks: dict[tuple[int, int], float] = {}  # by source and pilot: how much of the line is drawn
        self.effects.clear()
        self.follow(sortie)
        for figurine in self.figurines.values():
            figurine.at = figurine.place.centre
        self._locks = dict.fromkeys(self._locks, 1.0)

    def follow(self, sortie: Sortie) -> None:
        self._sortie = sortie
        self._seating.follow(sortie)
        self.places = self.layout.places(sortie)
        self._conditions = {
            number: tuple(each.name for each in cards.enemy_conditions(sortie, sortie.enemy(number)))
            for number in self._seating.seats
        }
        for number, place in self.places.items():
            if number not in self.figurines or self.figurines[number].leaving is not None:
                self.figurines[number] = self._newcomer(number, place)
            self.figurines[number].place = place
        for number, figurine in self.figurines.items():
            if number not in self.places and figurine.leaving is None:
                figurine.leaving = 0.0
        locks = ((lock.source, pilot.id) for pilot in sortie.flight for lock in pilot.locks if lock.source != NOBODY)
        self._locks = {lock: self._locks.get(lock, 0.0) for lock in locks}

    def _newcomer(self, number: int, place: Place) -> Figurine:
        if number == NOBODY:
            assert self._sortie.sitrep.ward
            return Figurine(self._sortie.sitrep.ward.sprite, "blue", 0, place, place.centre)
        unit = self._sortie.units[number]
        if isinstance(unit, Pilot):
            return Figurine(unit.aircraft.sprite, "blue", EAST, place, Vector2(self._area.left, place.centre.y))
        assert isinstance(unit, Enemy)
        heading = 0 if unit.type.domain == "ground" else WEST + 10 * (number % 3 - 1) * unit.nimble
        return Figurine(unit.type.sprite, "red", heading, place, Vector2(self._area.right, place.centre.y))

    def swoop(self, number: int, by: Point, bank: float = 0) -> None:
        if (figurine := self.figurines.get(number)) and figurine.age >= 0.8 * SWOOP:
            figurine.swoop, figurine.bank, figurine.age = Vector2(by), bank, 0.0

    def update(self, seconds: float) -> bool:
        moving = self.effects.update(BRISK * seconds) or any(drawn < 1 for drawn in self._locks.values())
        self._locks = {lock: min(1, drawn + seconds / LOCKING) for lock, drawn in self._locks.items()}
        for number, figurine in list(self.figurines.items()):
            seat = figurine.place.centre
            moving |= figurine.age < SWOOP or figurine.at != seat or figurine.leaving is not None
            figurine.age += seconds
            figurine.at = figurine.at.move_towards(seat, seconds * (60 + 6 * figurine.at.distance_to(seat)))
            if figurine.leaving is not None:
                figurine.leaving += seconds
                if figurine.leaving >= EXIT:
                    del self.figurines[number]
        return moving

    # Drawing

    def draw(self, ui: Ui, area: FRect, active: int | None, *, names: bool = True) -> None:
        if area != self._area:
            self._area = area.copy()
            self._lay_out()
        for figurine in self.figurines.values() if ui.still else ():
            figurine.at, figurine.age = figurine.place.centre, SWOOP
        ui.image(backdrop.painted(self._seed, ui.pixels(area).size, *self._shores), area.topleft, "topleft")
        ui.keep("zones and locks", (self.places, self._locks, area), partial(self._draw_lines, ui))
        if active in self.places:
            figurine = self.figurines[active]
            ui.circle(figurine.pose()[0], figurine.place.size / 2, "#ffffff14", theme.WHITE, 1.5)
        for number, figurine in self.figurines.items():
            self._draw_figurine(ui, number, figurine)
        for number in self.places if names else ():
            self._draw_token(ui, number, active)

    def _draw_lines(self, ui: Ui) -> None:
        zones, sortie = self.layout.zones, self._sortie
        for letter, zone in zip(ZONES, zones, strict=False) if len(zones) > 1 else ():
            watermark = lettering.line(letter, theme.LOGO.file, ui.px(theme.LOGO.size), theme.WHITE)
            ui.image(sprites.faint(watermark, 0.16), (zone.left + 208, zone.centery))
            if zone is not zones[0]:
                ui.dashes((zone.left, self._area.top), (zone.left, self._area.bottom), "#4d8a84", 1.5)
        for pilot in sortie.flight:
            if any(ally.id == pilot.id + 1 and ally.team == pilot.team for ally in sortie.allies(pilot)):
                tokens.draw_pair(ui, self.places[pilot.id], self.places[pilot.id + 1])
        dot = shapes.circle(max(1, ui.px(1.6)), tokens.RED, None, 0, 0)
        enemies = [tokens.extent(self.places[number], None) for number in self._seating.seats]
        for (source, victim), drawn in self._locks.items():
            if source in self.places:
                # It ends under the Locked tag, so that a steep one is not taken for a neighbour's.
                start, end = self.places[source].centre, self.places[victim].rect.move(WARNINGS / 2, 0).midright
                seen = open_stretches(start, start.lerp(end, drawn), enemies)
                steps = (step for near, far in seen for step in range(round(near), round(far), DOTS_APART))
                spots = (start.move_towards(end, step) * ui.scale - dot.get_rect().center for step in steps)
                ui.scatter([(dot, spot) for spot in spots])

    def _draw_figurine(self, ui: Ui, number: int, figurine: Figurine) -> None:
        (at, angle), size = figurine.pose(), ui.px(figurine.place.size)
        unit = None if number == NOBODY else self._sortie.units[number]
        opacity, height = 1.0, 0
        if isinstance(unit, Enemy) and unit.type.points == 1:  # the small fry
            size = round(0.82 * size)
        if isinstance(unit, Pilot):
            height = 1 + ALTITUDES.index(unit.altitude)
        elif isinstance(unit, Enemy):
            opacity, height = 0.4 if unit.hidden or unit.status == "inbound" else 1, 2 * (unit.kind == "air")
        if figurine.leaving is not None:
            done = figurine.leaving / EXIT
            wrecked = isinstance(unit, Pilot | Enemy) and unit.status in ("destroyed", "dead", "bailed out")
            opacity = 1 - done
            if not ui.still:
                at += (Vector2(-12, 18) * height if wrecked else Vector2(-240 * done, 0)) * done
                angle = (angle - 30 * round(4 * done) * (wrecked and height > 0)) % 360
        picture = sprites.sprite(figurine.sprite, figurine.side, size, angle)
        if opacity < 1:
            picture = sprites.faint(picture, opacity)
        else:
            ui.image(sprites.shadow(figurine.sprite, size, angle), at + Vector2(2, 3) * (0.5 + 1.4 * height))
        ui.image(picture, at)

    def _draw_token(self, ui: Ui, number: int, active: int | None) -> None:
        sortie, figurine = self._sortie, self.figurines[number]
        place = figurine.place._replace(centre=figurine.at)
        if number == NOBODY:
            tokens.draw_ward(ui, place, sortie)
            return
        unit = sortie.units[number]
        if isinstance(unit, Pilot):
            acted = number in sortie.acted and number != active
            draw = partial(tokens.draw_pilot, ui, place, unit, number == active, acted, sortie.round > 0)
        else:
            draw = partial(tokens.draw_enemy, ui, place, sortie.enemy(number), self._conditions[number])
        ui.keep(f"token {number}", draw.args[1:], draw)

    def poster(self, size: tuple[int, int]) -> Surface:
        """The first pair, and the enemy's finest."""
        ui, sortie = Ui(backdrop.painted(self._seed, size, (), ()).copy(), 1), self._sortie
        kinds = sorted(
            {enemy.type for enemy in sortie.enemies}, key=lambda kind: (not kind.traits, -kind.points, kind.name)
        )
        span = round(min(0.44 * size[1], 0.26 * size[0]))
        for pilot, (x, y) in zip(sortie.pilots, ((0.33, 0.36), (0.17, 0.7)), strict=False):
            ui.image(sprites.sprite(pilot.aircraft.sprite, "blue", span, EAST), (x * size[0], y * size[1]))
        for kind, (x, y) in zip(kinds, ((0.63, 0.68), (0.84, 0.32)), strict=False):
            angle = WEST * (kind.domain != "ground")
            ui.image(sprites.sprite(kind.sprite, "red", span, angle), (x * size[0], y * size[1]))
        return ui.surface
