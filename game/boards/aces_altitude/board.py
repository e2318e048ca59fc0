"""The Aces High: Altitude board: the ladder with its fliers, and under it the tray of the phase in hand."""

from functools import partial
from typing import Any

from pygame import FRect, Surface

from engine.events import Event
from engine.match import Match
from engine.rolls import Figure
from engine.rulesets.aces_altitude import figures
from engine.rulesets.aces_altitude.scramble import DAYLIGHT_SECONDS, SCRAMBLE_SECONDS, Keep
from engine.rulesets.aces_altitude.state import Sky, SkyAction
from engine.rulesets.aces_altitude.stunts import EndStunts
from engine.scenario import Scenario
from engine.words import plain
from game import sprites
from game.boards.aces_altitude import gut_moves, scenes
from game.boards.aces_altitude.action_tray import ActionTray
from game.boards.aces_altitude.clock import Clock
from game.boards.aces_altitude.fliers import sprite_of
from game.boards.aces_altitude.flock import Flock
from game.boards.aces_altitude.ladder import Ladder
from game.boards.aces_altitude.scramble_tray import MIDDLING, ScrambleTray
from game.boards.aces_altitude.sky import sky as painted_sky
from game.boards.aces_altitude.stunt_tray import StuntTray
from game.boards.aces_altitude.targets import targets, usual_target
from game.boards.board import Board
from game.boards.effects import Effects
from game.ui import turn_order, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.unit_card import UnitCard
from game.ui.widgets import Button

TRAY = 104
PHASES = {"scramble": " · Scramble", "stunt": " · Stunts", "action": " · Actions", "over": ""}
SCRAMBLE_CLOCK = Tip("Time to roll", "When it runs out, you keep the roll that is showing.", rule="AH-7")
DAYLIGHT_CLOCK = Tip("Burning Daylight", "When it runs out, the stunt phase ends and you keep your dice.", rule="AH-17")


class LadderBoard(Board[Sky]):
    help = (
        ("Point at a die", "See where it would take you, and the saves that wait there"),
        ("Click dice, or 1 to 4", "Pick up one to climb or dive (C, D, X), or three for an Angle"),
        ("Enter", "The gold button: make the Angles, go on, attack. E ends a phase early"),
        ("Click an enemy, or Tab", "Choose the target. 1 to 9 attack it, and R repeats the attack"),
        ("J, K, M", "Change a standing order for a gut move: ask, always or never"),
    )
    legend = (
        "Height is everything: attacks from above have advantage, each hurt knocks a flier down one, and below "
        "altitude 1 is the ground. Dice that you do not spend are kept, and pay for gut moves in the enemy's turn."
    )

    def __init__(self, scenario: Scenario[Sky]) -> None:
        super().__init__(scenario)
        self.ladder, self.clock = Ladder(), Clock()
        self.effects = Effects(self.ladder)
        self.flock = Flock(self.position, self.ladder)
        self.target = ""
        self._scramble, self._stunts, self._actions = ScrambleTray(self), StuntTray(self), ActionTray(self)
        self._timing = False

    @property
    def progress(self) -> str:
        return super().progress + PHASES[self.position.turn.phase] * (not self.position.outcome)

    def card(self, unit: int) -> UnitCard:
        sky, it = self.position, self.position.units[unit]
        body, kind = it.body, it.body.profile.name
        return UnitCard(
            name=it.name,
            subtitle=kind + f" · {body.profile.size}" * it.name.startswith(kind),
            side=it.side,
            sprite=sprite_of(it),
            health=(0 if it.fate in ("grounded", "destroyed") else body.hit_points, body.full_hit_points),
            health_figure=figures.hit_points(it),
            standing=f"{body.hit_points} of {body.full_hit_points}" if it.flying else it.fate.title(),
            stats=figures.stats(sky, it),
            rows=(figures.hit_points(it), *figures.equipment(sky, it)),
            conditions=figures.conditions(sky, it),
            traits=figures.advantages(sky, it),
        )

    # Animation

    def catch_up(self, position: Sky, *, jump: bool = False) -> None:
        new_turn = jump or (position.turn.unit, position.round) != self.turn
        new_phase = new_turn or position.turn.phase != self.position.turn.phase
        super().catch_up(position)
        self.flock.follow(position, jump=jump)
        if jump:
            self.effects.clear()
        if new_turn:
            self.queued.clear()
            self._scramble, self._actions = ScrambleTray(self), ActionTray(self)
        self._stunts = StuntTray(self)
        self._actions.played()
        if new_phase or self.target not in targets(position):
            self.target = usual_target(position, self.target)

    def ready_for(self, event: Event | None) -> bool:
        return all(flier.settled for flier in self.flock)

    def show(self, event: Event) -> float:
        return scenes.show(self, event)

    def update(self, seconds: float) -> bool:
        moving = [flier.update(seconds) for flier in self.flock]
        return self.effects.update(seconds) or any(moving) or self._timing

    # Orders

    def button(self, label: str, action: SkyAction, key: str, **looks: Any) -> Button:
        return Button(label, partial(self.order, action), key, refusal=action.refusal(self.position), **looks)

    def next_target(self) -> None:
        self._step_through(targets(self.position))

    def _aim_at(self, unit: int) -> None:
        """Again, and it is at each of its crew in turn."""
        self._step_through([name for name in targets(self.position) if self.position[name][0].id == unit])

    def _step_through(self, names: list[str]) -> None:
        if names:
            self.target = names[(names.index(self.target) + 1) % len(names) if self.target in names else 0]

    @property
    def _timed(self) -> object:
        return self.turn, self.position.turn.phase

    def next_order(self, match: Match[Sky]) -> SkyAction | None:
        action = super().next_order(match)
        if match.question:
            self.queued.clear()  # a second click was meant for the same question
        if action or match.question:
            return action
        if self.clock.run_out(self._timed):
            return Keep() if match.position.turn.phase == "scramble" else EndStunts()
        return self._actions.repeated()

    # Drawing

    def draw(self, ui: Ui, area: FRect, match: Match[Sky] | None) -> None:
        sky, question, self._timing = self.position, match.question if match else None, False
        self.ladder.fit(area, TRAY + 12)
        for flier in self.flock if ui.still else ():
            flier.hold_still()
        self.inspected = question.unit.id if question else self.pinned
        with ui.clipped(area):
            ui.add(Control(area, "Sky"))
            ui.keep("ladder", (self, tuple(area)), partial(self.ladder.draw, ui, sky.options.terrain), area)
            self.flock.draw(ui, sky, ringed=self.active if sky.order and not sky.outcome else None)
            self.ladder.draw_notices(ui, sky.options.terrain, self.flock.taken)
            for flier in self.flock.present:
                if ui.add(Control(flier.rect, f"Flier {flier.unit.name}", partial(self._aim_at, flier.unit.id))):
                    self.inspected = flier.unit.id
            self.effects.draw(ui)
            strip = area.move_to(width=area.width - gut_moves.WIDTH + turn_order.MINIMAP_ROOM)
            pointed = turn_order.draw(ui, strip, self._places(), self.active, partial(setattr, self, "pinned"))
            self.inspected = self.inspected if pointed is None else pointed
            if question:
                gut_moves.draw_outcomes(ui, self, question)
                gut_moves.draw_orders(ui, self, sky.units[question.unit.id])
            elif match:
                gut_moves.draw_orders(ui, self, sky.active)
                self._draw_tray(ui, FRect(area.left + 12, area.bottom - TRAY - 10, area.width - 24, TRAY))

    def _draw_tray(self, ui: Ui, tray: FRect) -> None:
        options, inside = self.position.options, widgets.panel(ui, tray)
        match self.position.turn.phase:
            case "scramble":
                self.clock.tick(self._timed, SCRAMBLE_SECONDS if options.scramble == "timed" else None)
                self._scramble.draw(ui, inside)
                self.clock.draw(ui, tray, SCRAMBLE_CLOCK)
            case "stunt":
                self.clock.tick(self._timed, DAYLIGHT_SECONDS if options.burning_daylight else None)
                self._stunts.draw(ui, inside)
                self.clock.draw(ui, tray, DAYLIGHT_CLOCK)
            case _:
                self.clock.tick(self._timed, None)
                self._actions.draw(ui, inside)
        self._timing = self.clock.limit is not None

    def _places(self) -> list[turn_order.Place]:
        sky, places = self.position, []
        for unit in sky.in_turn_order:
            total = plain(unit.initiative[0]) if unit.initiative else "–"
            about = Figure(f"{unit.name}'s initiative", total, "AH-6", note="The highest goes first.")
            places.append(turn_order.Place(unit, total, about, unit.id in sky.acted))
        return places

    def draw_scene(self, ui: Ui, area: FRect, *, whole: bool) -> None:
        """Before the Scramble, the fliers are shown where a middling roll would put them."""
        self.ladder.fit(area.inflate(0, 66).move(0, -27), 0)
        sky = self.position
        for number, flier in enumerate(() if sky.order else self.flock):
            flier.altitude = flier.goal = MIDDLING + number % 2
            flier.opacity, flier.leaving = 1.0, False
        with ui.clipped(area):
            self.ladder.draw(ui, sky.options.terrain)
            self.flock.draw(ui, sky)
            self.ladder.draw_notices(ui, sky.options.terrain, self.flock.taken)

    def poster(self, size: tuple[int, int]) -> Surface:
        picture = painted_sky(size, self.position.options.terrain, 0.78, 0.2).copy()
        for side, across, down, angle in ("blue", 0.3, 0.4, 105), ("red", 0.72, 0.52, 285):
            unit = max(
                (unit for unit in self.position.units if unit.side == side), key=lambda unit: unit.body.profile.bulk
            )
            layer = sprites.sprite(sprite_of(unit), unit.side, round(0.66 * size[1]), angle)
            picture.blit(layer, layer.get_rect(center=(across * size[0], down * size[1])))
        return picture
