"""Gunfire, sparks, smoke and words that float up. They live in the world, and are measured in cells."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from pygame import Vector2
from pygame.typing import Point

from game.ui import shapes, theme
from game.ui.controls import Ui

FIRE, FLASH, SMOKE, PLUME = "#ff9a3c", "#fff2c2", "#1b1d21", "#c9d2dc"
SMALLEST = 30  # points: units and effects are drawn as if no cell were smaller
MISSILE_TIME = 0.8
TRACER_TIME = 0.2


class Stage(Protocol):
    @property
    def stride(self) -> float:
        """About one unit's width, in the world."""

    @property
    def cell_size(self) -> float:
        """And on screen."""

    def at(self, place: Point) -> Vector2: ...


@dataclass
class Particle:
    start: Vector2
    end: Vector2
    colour: str
    life: float
    age: float = 0.0  # below 0 it is yet to appear
    radii: tuple[float, float] = (0, 0)  # a puff's, first and last; a streak has none
    words: str = ""
    steady: bool = False  # a line of fire, which stands for the whole shot when motion is reduced


class Effects:
    def __init__(self, view: Stage) -> None:
        self._view = view
        self._particles: list[Particle] = []
        self._chance = Random(0)

    def clear(self) -> None:
        self._particles.clear()

    def _near(self, place: Vector2, cells: float) -> Vector2:
        return place + Vector2(self._chance.uniform(0.2, 1) * cells * self._view.stride, 0).rotate(
            self._chance.uniform(0, 360)
        )

    def _line_of_fire(self, start: Vector2, end: Vector2) -> None:
        self._particles.append(Particle(start, end, theme.PALE_GOLD, 3 * TRACER_TIME, steady=True))

    def gunfire(self, start: Vector2, end: Vector2, *, hits: bool) -> float:
        """Returns the seconds until it lands."""
        if start == end:
            return 0.0
        self._line_of_fire(start, end)
        along = (end - start).normalize() * self._view.stride
        wide = along.rotate(90) * (0 if hits else self._chance.choice((-0.45, 0.45))) + along * (not hits)
        for number in range(14):
            muzzle = start + along * 0.3 + along.rotate(90) * (0.14 if number % 2 else -0.14)
            delay, mark = 0.03 * number, self._near(end + wide, 0.2)
            self._particles += [
                Particle(muzzle, mark, theme.PALE_GOLD, TRACER_TIME, -delay),
                Particle(muzzle, muzzle, FLASH, 0.07, -delay, (0.2, 0.08)),
            ]
            if hits and number % 2:
                self._particles.append(Particle(mark, mark, FLASH, 0.16, -delay - TRACER_TIME, (0.1, 0.34)))
        return TRACER_TIME

    def bolt(self, start: Vector2, end: Vector2, *, hits: bool) -> float:
        """One arrow or shot. Returns the seconds until it lands."""
        self._line_of_fire(start, end)
        mark = end if hits else self._near(end + (end - start) * 0.25, 1.2)
        self._particles.append(Particle(start, mark, theme.PALE_GOLD, 2 * TRACER_TIME))
        return 2 * TRACER_TIME

    def missile(self, start: Vector2, end: Vector2, *, hits: bool) -> float:
        """It curves in on a plume of smoke. Returns the seconds until it lands."""
        self._line_of_fire(start, end)
        aside = (end - start).rotate(90) * self._chance.choice((-0.16, 0.16))
        mark = end if hits or start == end else end + aside.normalize() * self._view.stride + (end - start) * 0.2
        puffs = round(min(90, 12 + 7 * start.distance_to(mark) / self._view.stride))
        for number in range(puffs):
            done = number / puffs
            place, delay = start.lerp(mark, done) + aside * 2 * done * (1 - done), MISSILE_TIME * done**0.8
            self._particles += [
                Particle(place, self._near(place, 0.12), PLUME, 1.1, -delay - 0.03, (0.1, 0.3)),
                Particle(place, place, FLASH, 0.06, -delay, (0.26, 0.12)),
            ]
        self.blast(mark, 0.7 if hits else 0.25, MISSILE_TIME)
        return MISSILE_TIME

    def blast(self, place: Vector2, size: float, delay: float = 0) -> None:
        for _ in range(round(5 + 9 * size)):
            wait = delay + self._chance.uniform(0, 0.15)
            self._particles += [
                Particle(
                    place, self._near(place, 0.9 * size), SMOKE, 0.7 + size, -wait - 0.1, (0.15 * size, 0.5 * size)
                ),
                Particle(place, self._near(place, 0.6 * size), FIRE, 0.45, -wait, (0.4 * size, 0.15 * size)),
                Particle(place, self._near(place, 1.4 * size), theme.PALE_GOLD, 0.35, -wait),
            ]
        self._particles.append(Particle(place, place, FLASH, 0.25, -delay, (0.4 * size, 0.9 * size)))

    def say(self, place: Vector2, words: str, colour: str, delay: float = 0) -> None:
        above = place - (0, 0.2 * self._view.stride)
        # Earlier words about the same place make way, rather than be written over.
        self._particles = [other for other in self._particles if not other.words or other.start != above]
        self._particles.append(Particle(above, above - (0, 0.25 * self._view.stride), colour, 1.3, -delay, words=words))

    def update(self, seconds: float) -> bool:
        for particle in self._particles:
            particle.age += seconds
        self._particles = [particle for particle in self._particles if particle.age < particle.life]
        return bool(self._particles)

    def draw(self, ui: Ui) -> None:
        for particle in sorted(
            self._particles, key=lambda particle: (bool(particle.words), particle.colour not in (SMOKE, PLUME))
        ):
            if particle.age < 0 or not (particle.words or particle.steady == ui.still):
                continue
            done = particle.age / particle.life
            eased = 1 - (1 - done) ** 2
            start, end = self._view.at(particle.start), self._view.at(particle.end)
            if particle.words:
                ui.tag(particle.words, end if ui.still else start.lerp(end, eased), particle.colour)
            elif particle.steady:
                ui.line([start, end], particle.colour)
            elif any(particle.radii):
                first, last = particle.radii
                radius = ui.px((first + (last - first) * eased) * max(SMALLEST, self._view.cell_size))
                colour = theme.faded(particle.colour, round(6 * (1 - done)) / 7)
                ui.image(shapes.glow(max(2, radius // 2 * 2), colour), start.lerp(end, eased))
            else:
                head = start.lerp(end, done)
                ui.line(
                    [head.move_towards(start, 0.34 * max(SMALLEST, self._view.cell_size)), head], particle.colour, 2.2
                )
                ui.image(shapes.glow(ui.px(6), theme.faded(FIRE, 0.7)), head)
