"""Where everything stands. A zone has no geography, so each unit is given a seat, and keeps it while it stays."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.rulesets.aces_energy.state import NOBODY, Enemy, Sortie

PLAQUE = Vector2(112, 38)  # a pilot's, behind their aircraft
WARNINGS = 66  # the room for those in front of it
CAPTION = 26  # under an enemy: its name and HP
WARD = 96
SPARE = 2  # seats, for reinforcements
LARGEST = 84


class Place(NamedTuple):
    centre: Vector2
    size: int  # of the sprite
    room: float  # across, for its name

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.size, self.size).move_to(center=self.centre)


def open_stretches(start: Vector2, end: Vector2, units: Iterable[FRect]) -> Iterator[tuple[float, float]]:
    """Where a line is seen as it passes beneath them: from and to, as distances from its start."""
    hidden = sorted(sorted(map(start.distance_to, cut)) for unit in units if (cut := unit.clipline(start, end)))
    reached = 0.0
    for near, far in (*hidden, [start.distance_to(end)] * 2):
        if near > reached:
            yield reached, near
        reached = max(reached, far)


class Seating:
    """Aircraft fill a zone from its front, as 0, 1, 2, and surface units from its back, as -1, -2, -3."""

    def __init__(self, start: Sortie) -> None:
        self.start = start
        self.seats: dict[int, tuple[int, int]] = {}  # each enemy's zone and seat
        zones = range(start.sitrep.zones)
        self.surface = [[each for each in start.roster if each.kind != "air" and each.zone == zone] for zone in zones]
        air = Counter(
            zone for each in start.enemies if each.kind == "air" for zone in zones if zone == each.zone or _roams(each)
        )
        self.planned = tuple(air[zone] + len(self.surface[zone]) + SPARE * (not zone) for zone in zones)
        self.needed = self.planned  # it grows if a zone overflows

    def follow(self, sortie: Sortie) -> None:
        present = [enemy for enemy in sortie.roster if enemy.status in ("in play", "inbound")]
        stayed = [enemy.id for enemy in present if self.seats.get(enemy.id, (None,))[0] == enemy.zone]
        self.seats = {number: self.seats[number] for number in stayed}
        for enemy in present:
            if enemy.id not in self.seats:
                order = count() if enemy.kind == "air" else count(-1, -1)
                free = next(seat for seat in order if (enemy.zone, seat) not in self.seats.values())
                self.seats[enemy.id] = enemy.zone, free
        self.needed = tuple(max(needed, self._span(zone)) for zone, needed in enumerate(self.needed))

    def _span(self, zone: int) -> int:
        taken = [seat for where, seat in self.seats.values() if where == zone]
        return max([-1, *taken]) + 1 - min([0, *taken])


def _roams(enemy: Enemy) -> bool:
    return enemy.nimble and enemy.armed


class Layout:
    def __init__(self, field: FRect, seating: Seating) -> None:
        self.field, self._seating = field, seating
        start = seating.start
        self._pitch = min(150, field.height / (start.size + 0.2 * ((start.size - 1) // 2)))
        self._span = round(min(LARGEST, self._pitch + 2, field.width / (8 + 5 * start.sitrep.zones)))
        self._ward = WARD * bool(start.sitrep.ward)
        # What a single zone has to spare goes into an echelon, and open sky between the sides.
        self._slack = max(0, field.width - self._ward - 330 - 23 * seating.planned[0]) / 3 * (start.sitrep.zones == 1)
        self._flight = 14 + PLAQUE.x + self._span + WARNINGS + self._slack
        shared = field.width - self._ward - self._flight * start.sitrep.zones
        shares = [seats + 2 for seats in seating.planned]
        self.zones: list[FRect] = []
        x = field.left
        for zone, share in enumerate(shares):
            width = self._ward * (not zone) + self._flight + shared * share / sum(shares)
            self.zones.append(FRect(x, field.top, width, field.height))
            x += width

    def places(self, sortie: Sortie) -> dict[int, Place]:
        """Of all that is on show. NOBODY is the Ward."""
        places = {pilot.id: self._pilot(pilot.id, pilot.zone) for pilot in sortie.flight}
        for number, (zone, seat) in self._seating.seats.items():
            places[number] = self._seat(zone, seat, self._seating.needed[zone])
        return places | ({NOBODY: self.ward} if self._ward else {})

    @property
    def ward(self) -> Place:
        return Place(Vector2(self.field.left + WARD / 2 + 2, self.field.centery - CAPTION / 2), 68, WARD - 4)

    def footholds(self, domain: str) -> list[Place]:
        """Where the ground or naval units stand, or will."""
        return [
            self._seat(zone, -1 - number, self._seating.planned[zone])
            for zone, units in enumerate(self._seating.surface)
            for number, unit in enumerate(units)
            if unit.type.domain == domain
        ]

    def _pilot(self, number: int, zone: int) -> Place:
        size = self._seating.start.size
        row = number + 0.2 * (number // 2) - (size - 1 + 0.2 * ((size - 1) // 2)) / 2
        x = self.zones[zone].left + self._ward * (not zone) + 14 + PLAQUE.x + self._span / 2
        x += self._slack * (0.12 if number % 2 else 0.42)
        return Place(Vector2(round(x), round(self.field.centery + row * self._pitch)), self._span, PLAQUE.x)

    def _seat(self, zone: int, seat: int, seats: int) -> Place:
        whole = self.zones[zone]
        left = whole.left + self._ward * (not zone) + self._flight
        room = FRect(left, whole.top, max(60, whole.right - left - 4), whole.height)
        seats = max(1, seats)
        rows = max(
            range(1, 9), key=lambda rows: min(room.width / ceil(seats / rows) - 22, room.height / rows - CAPTION)
        )
        columns = ceil(seats / rows)
        cell = Vector2(room.width / columns, room.height / rows)
        size = round(max(20, min(self._span + 8, cell.x - 28, cell.y - CAPTION - 2)))
        column, row = divmod(seat % (rows * columns), rows)
        # Ranks are staggered as far as their cells allow, so that they look flown and not filed.
        play = Vector2(max(0, cell.x - max(96, size + 32)), max(0, cell.y - size - CAPTION - 2)) * 0.4
        x = room.left + (column + 0.5) * cell.x + play.x * (1 if row % 2 else -1)
        y = room.top + (row + 0.5) * cell.y - CAPTION / 2 + play.y * (1 if column % 2 else -1)
        return Place(Vector2(round(x), round(y)), size, min(cell.x - 3, 140))
