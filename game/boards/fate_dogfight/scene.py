"""The fight as a picture. The rules have no places, so the planes take up a formation that tells the state of it."""

from math import sin

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from engine.rulesets.fate_dogfight.state import SIGHTS, Dogfight, Flyer
from game.boards.effects import Effects
from game.boards.fate_dogfight.backdrop import Backdrop
from game.boards.fate_dogfight.flight import Flight, Pose, facing
from game.ui import shapes, theme
from game.ui.controls import Tip, Ui

STAGE = Vector2(7.4, 3.9)  # wingspans that are always in view
ORBIT = Vector2(1.4, 0.82)
ORBIT_STEP = 64  # degrees for each roll
ADVANCE = {"pursuit": 2.6, "chase": 5.0}  # wingspans for each roll
GAPS = {"pursuit": 2.7, "chase": 3.1}
SIGHTED_GAP = 2.1
MINION_SIZE = 0.52
MINION_PLACES = (-0.55, 1.0), (0.55, 1.05), (0, 1.45)
MOVE_TIME, SWING_TIME = 0.9, 1.6  # seconds
STEP = 0.04  # of a move
LOCK_TIME = 0.45
CONE = theme.faded(theme.GOLD, 0.26)


class Scene:
    stride = 0.62  # of a wingspan: the measure for gunfire and blasts

    def __init__(self, fight: Dogfight) -> None:
        self.backdrop = Backdrop(fight)
        self.effects = Effects(self)
        self.span, self._middle = 100.0, Vector2()
        self.restart(fight)

    def restart(self, fight: Dogfight) -> None:
        """Take up a position at once, with trails as if it had been flown into."""
        self.fight, self._beat, self._centre = fight, 0, 0.0
        self._view = self._view_from = 0.0
        self._done, self._seconds, self._lock = 1.0, MOVE_TIME, 1.0
        self.planes: list[Flight] = []
        self._minions: list[list[Flight]] = []
        self._wrecks: list[Flight] = []
        for flyer, pose in zip(fight.units, self._formation(), strict=True):
            sprite = sprite_of(flyer)
            self.planes.append(Flight(sprite, flyer.side, 1, pose))
            places = MINION_PLACES[: flyer.minions]
            self._minions.append([Flight(sprite, flyer.side, MINION_SIZE, pose.beside(place)) for place in places])
        for _ in range(2):
            self.fly_on(fight)
            self._arrive()
        self.follow(fight)
        for flyer in fight.units:
            if flyer.shot_down:
                self.planes[flyer.id].go_down(spinning=True)
                self.planes[flyer.id].sink(60)
        self.effects.clear()

    # What the effects need

    @property
    def cell_size(self) -> float:
        return self.span * self.stride

    def at(self, place: Point) -> Vector2:
        return (Vector2(place) - (self._view, 0)) * self.span + self._middle

    # Flying

    @property
    def settled(self) -> bool:
        return self._done == 1

    def place(self, flyer: int) -> Vector2:
        return self.planes[flyer].pose.place

    def _formation(self) -> list[Pose]:
        fight, centre = self.fight, Vector2(self._centre, 0.1)
        if fight.phase == "free-for-all":
            spokes = [Vector2(1, 0).rotate(55 + ORBIT_STEP * self._beat + 180 * side) for side in (0, 1)]
            return [
                facing(centre + ORBIT.elementwise() * spoke, ORBIT.elementwise() * spoke.rotate(90)) for spoke in spokes
            ]
        half, weave = (SIGHTED_GAP if fight.sights else GAPS[fight.phase]) / 2, sin(2.2 * self._beat + 1)
        front, back = centre + (half, 0.42 * weave), centre + (-half, -0.3 * weave)
        # Without sights the hunter's nose lags its prey.
        aim = front - back if fight.sights or fight.options.variant == "simple" else Vector2(1, 0.08 * weave)
        poses = [facing(front, Vector2(1, -0.35 * weave)), facing(back, aim)]
        return poses[::-1] if fight.ahead else poses

    def fly_on(self, fight: Dogfight) -> None:
        """Everyone flies to the next pose of that position's formation."""
        swing = fight.phase != self.fight.phase
        self.fight, self._beat = fight, self._beat + 1
        self._centre += ADVANCE.get(fight.phase, ADVANCE["pursuit"] * swing) + 1.5 * swing
        self._view_from, self._done, self._seconds = self._view, 0.0, SWING_TIME if swing else MOVE_TIME
        for plane, minions, pose in zip(self.planes, self._minions, self._formation(), strict=True):
            plane.set_off(pose)
            for minion, place in zip(minions, MINION_PLACES, strict=False):
                minion.set_off(pose.beside(place))

    def follow(self, fight: Dogfight) -> None:
        """Show whatever has changed."""
        if (fight.phase, bool(fight.sights)) != (self.fight.phase, bool(self.fight.sights)) and not fight.outcome:
            self._lock = 0.0
            self.fly_on(fight)
        self.fight = fight
        for flyer in fight.units:
            self.planes[flyer.id].damage = max(self.planes[flyer.id].damage, len(flyer.consequences))

    def shoot(self, shooter: int, *, hits: bool, target: Flight | None = None) -> None:
        pose = self.planes[shooter].pose
        self.effects.gunfire(pose.place + pose.ahead * 0.2, (target or self.planes[1 - shooter]).pose.place, hits=hits)

    def turn_on_a_minion(self, shooter: int) -> None:
        """The shooter ends its move with its nose on the one that is about to fall."""
        if self.settled:
            self.fly_on(self.fight)
        plane, minion = self.planes[shooter], self._minions[1 - shooter][-1]
        plane.set_off(facing(plane.goal.place, minion.goal.place - plane.goal.place))

    def down_a_minion(self, shooter: int) -> None:
        minion = self._minions[1 - shooter].pop()
        self.shoot(shooter, hits=True, target=minion)
        self.effects.blast(minion.pose.place, 0.6, delay=0.2)
        minion.go_down(spinning=True)
        self._wrecks.append(minion)

    def let_go(self, lead: int) -> None:
        """The lead leaves the picture."""
        self.fly_on(self.fight)
        for flight in (self.planes[lead], *self._minions[lead]):
            flight.set_off(Pose(flight.goal.place + (1.5 * STAGE.x, -1), flight.goal.angle))
        self._seconds = SWING_TIME

    @property
    def _flights(self) -> list[Flight]:
        return [*self._wrecks, *self._minions[0], *self._minions[1], *self.planes]

    def _fly(self, seconds: float) -> None:
        """In steps, so that the trails curve however long a frame is."""
        until = min(1.0, self._done + seconds / self._seconds)
        while self._done < until:
            self._done = min(until, self._done + STEP)
            eased = self._done**2 * (3 - 2 * self._done)
            self._view = self._view_from + (self._centre - self._view_from) * eased
            for flight in self._flights:
                flight.fly(eased)

    def _arrive(self) -> None:
        self._fly(self._seconds)
        self._lock = 1.0
        for flight in self._flights:
            flight.sink(60)

    def update(self, seconds: float) -> bool:
        flying, locking = not self.settled, self._lock < 1
        self._fly(seconds)
        self._lock = min(1.0, self._lock + seconds / LOCK_TIME)
        sinking = [flight.sink(seconds) for flight in self._flights]
        return any([self.effects.update(seconds), flying, locking, *sinking, self.backdrop.ground.sharpening])

    # Drawing

    def _fit(self, area: FRect) -> None:
        self.span, self._middle = min(area.width / STAGE.x, area.height / STAGE.y), Vector2(area.center)

    def bounds(self, flyer: int) -> FRect:
        return FRect(0, 0, self.span, self.span).move_to(center=self.at(self.place(flyer)))

    @property
    def minion_bounds(self) -> list[FRect]:
        square = FRect(0, 0, self.span * MINION_SIZE, self.span * MINION_SIZE)
        return [square.move_to(center=self.at(minion.pose.place)) for side in self._minions for minion in side]

    def name_tag(self, flyer: Flyer) -> tuple[str, Vector2]:
        """Its words and its place."""
        role = "shot down" if flyer.shot_down else "" if self.fight.outcome else self.fight.role(flyer)
        drop = 0.3 + 0.42 * self.planes[flyer.id].height  # a plane that is going down shrinks
        return " · ".join(filter(None, (flyer.name, role))), self.at(self.place(flyer.id) + (0, drop))

    def draw(self, ui: Ui, area: FRect, *, names: bool) -> None:
        self._fit(area)
        if ui.still:
            self._arrive()
        with ui.clipped(area):
            self.backdrop.draw(ui, area, self.span, 0 if ui.still else self._view)
            aiming = self.fight.phase == "pursuit" and not self.fight.outcome
            if aiming and self.settled and (self.fight.sights or self.fight.options.variant == "simple"):
                self._draw_cone(ui)
            self._draw_planes(ui)
            if aiming and self.fight.sights:
                self._draw_sights(ui, sticky=self.fight.sights.sticky)
            for flyer in self.fight.units if names else ():
                ui.tag(*self.name_tag(flyer), theme.SIDE[flyer.side])
            self.effects.draw(ui)

    def _draw_planes(self, ui: Ui) -> None:
        for flight in self._flights:
            flight.draw_trail(ui, self.at, self.span)
        for flight in self._flights:
            flight.draw(ui, self.at, self.span, moving=not self.settled)

    def _draw_cone(self, ui: Ui) -> None:
        """The hunter's guns bear."""
        hunter = self.planes[1 - self.fight.ahead].pose
        nose, prey = self.at(hunter.place + hunter.ahead * 0.45), self.at(self.place(self.fight.ahead))
        half = (prey - nose) / 2
        corners = (
            corner * ui.scale for corner in (-half, half + half.rotate(90) * 0.45, half - half.rotate(90) * 0.45)
        )
        ui.image(shapes.polygon(tuple((round(x), round(y)) for x, y in corners), CONE, None, 0, 0), nose + half)

    def _draw_sights(self, ui: Ui, *, sticky: bool) -> None:
        """A ring that closes on the prey: broken while it is fragile, and whole once it is sticky."""
        prey, radius = self.at(self.place(self.fight.ahead)), 0.6 * self.span
        ui.image(shapes.circle(ui.px(radius), None, theme.GOLD, 2.5 * ui.scale, 0 if sticky else 4), prey)
        for quarter in range(4):
            spoke = Vector2(radius * (2 - self._lock), 0).rotate(90 * quarter + 45)
            ui.line([prey + spoke * 0.82, prey + spoke * 1.16], theme.GOLD, 2.5)
        lasts = "until the prey breaks free" if sticky else "for one shot"
        tag = ui.tag(f"{SIGHTS}, {lasts}", prey - (0, radius + 16), theme.GOLD)
        ui.explain(tag, Tip(SIGHTS, "The hunter may fire, and may use this aspect on the shot.", rule="FD-19"))

    def poster(self, size: tuple[int, int]) -> Surface:
        """From close by, with Blue on Red's tail unless the mission starts the other way round."""
        ui = Ui(self.backdrop.picture(size), 1.0)
        span, ahead = 0.56 * size[1], self.fight.ahead if self.fight.phase == "pursuit" else 1
        for flyer in self.fight.units:
            spot = Vector2(0.72, 0.42) if flyer.id == ahead else Vector2(0.3, 0.6)
            pose = Pose(spot.elementwise() * Vector2(size) / span, 62 if flyer.id == ahead else 78)
            flight = Flight(sprite_of(flyer), flyer.side, 1, Pose(pose.place + (-2.4, 0.3), 110))
            flight.set_off(pose)
            for step in range(21):
                flight.fly(step / 20)
            minions = [Flight(flight.sprite, flyer.side, MINION_SIZE, pose.beside(each)) for each in MINION_PLACES]
            flight.draw_trail(ui, lambda place: place * span, span)
            for each in (*minions[: flyer.minions], flight):
                each.draw(ui, lambda place: place * span, span, moving=False)
        return ui.surface


def sprite_of(flyer: Flyer) -> str:
    return f"fate-dogfight/{flyer.plane.sprite}"
