"""The Aces High: Altitude board: its fliers, what its events look like, and carrying out a person's orders."""

from functools import partial
from typing import Any

from pygame import FRect, Surface, Vector2

from engine.events import Event, Side
from engine.match import Match
from engine.rolls import Figure
from engine.rulesets.aces_altitude import figures
from engine.rulesets.aces_altitude.areas import Blast
from engine.rulesets.aces_altitude.attacks import Strike
from engine.rulesets.aces_altitude.orders import standing_answer
from engine.rulesets.aces_altitude.piloting import BugOut
from engine.rulesets.aces_altitude.scramble import DAYLIGHT_SECONDS, SCRAMBLE_SECONDS, Keep, Reroll, opening_altitude
from engine.rulesets.aces_altitude.state import Sky, SkyAction, Unit
from engine.rulesets.aces_altitude.stunts import EndStunts
from engine.scenario import Scenario
from engine.words import plain
from game import sprites
from game.boards.aces_altitude import action_tray, gut_moves, scenes, stunt_tray
from game.boards.aces_altitude.clock import Clock
from game.boards.aces_altitude.fliers import Flier, sprite_of
from game.boards.aces_altitude.hand import Hand
from game.boards.aces_altitude.ladder import Ladder
from game.boards.aces_altitude.sky import sky as painted_sky
from game.boards.board import Board
from game.boards.effects import Effects
from game.ui import theme, turn_order, widgets
from game.ui.controls import Control, Ui
from game.ui.unit_card import UnitCard
from game.ui.widgets import Button

TRAY = 104
PHASES = {"scramble": " · Scramble", "stunt": " · Stunts", "action": " · Actions", "over": ""}
TROUBLES = ("Freefall", "Going Down")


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
        self.fliers = [Flier(unit, self._lane(unit), self.ladder) for unit in self.position.units]
        self.target, self.opened_roll, self.bugging_out = "", 0, False
        self.spare_die = self.band = 0  # how often each choice has been stepped on
        self.last_strike: Strike | None = None
        self.rolled_at = 0.0  # on the Scramble's clock
        self._hand = Hand((), grouped=False)
        self._repeating = self._timing = False
        self._pointed = ""  # the action button that the pointer was last over

    @property
    def progress(self) -> str:
        return super().progress + PHASES[self.position.turn.phase] * (not self.position.outcome)

    def score(self, side: Side) -> Figure | None:
        return figures.score(self.position, side) if self.position.order else None

    def card(self, unit: int) -> UnitCard:
        sky, it = self.position, self.position.units[unit]
        body = it.body
        return UnitCard(
            name=it.name,
            subtitle=body.profile.name,
            side=it.side,
            sprite=sprite_of(it),
            health=(0 if it.fate == "grounded" else body.hit_points, body.full_hit_points),
            health_figure=figures.hit_points(it),
            standing=f"{body.hit_points} of {body.full_hit_points}" if it.flying else it.fate.title(),
            stats=figures.stats(sky, it),
            rows=(figures.hit_points(it), *figures.equipment(sky, it)),
            conditions=figures.conditions(sky, it),
            traits=figures.advantages(sky, it),
        )

    # Animation

    def _lane(self, unit: Unit) -> float:
        """Blue's are on the left and red's on the right."""
        side = [
            other.id for other in self.position.units if other.side == unit.side and (other.flying or not other.faller)
        ]
        inward = 0.06 + 0.38 * (side.index(unit.id) + 0.5) / len(side) if unit.id in side else 0.25
        return inward if unit.side == "blue" else 1 - inward

    def catch_up(self, position: Sky, *, jump: bool = False) -> None:
        new_turn = jump or (position.turn.unit, position.round) != (self.active, self.position.round)
        super().catch_up(position)
        if jump:
            self.fliers.clear()
            self.effects.clear()
        self.fliers += [Flier(unit, self._lane(unit), self.ladder) for unit in position.units[len(self.fliers) :]]
        for flier, unit in zip(self.fliers, position.units, strict=True):
            flier.follow(unit, self._lane(unit))
        if new_turn:
            self.queued.clear()
            self.pinned, self.spare_die, self.band = None, 0, 0
            self.last_strike, self._repeating, self.rolled_at, self._pointed = None, False, 0.0, ""
        self._hand, self.bugging_out, self.opened_roll = Hand(position.active.pool, grouped=True), False, 0
        if self.target not in (targets := action_tray.targets(position)):
            self.target = next(iter(targets), "")

    def ready_for(self, event: Event | None) -> bool:
        return all(flier.settled for flier in self.fliers)

    def show(self, event: Event) -> float:
        return scenes.show(self, event)

    def update(self, seconds: float) -> bool:
        moving = [flier.update(seconds) for flier in self.fliers]
        return self.effects.update(seconds) or any(moving) or self._timing

    # Orders

    def order(self, *actions: SkyAction) -> None:
        super().order(*actions)
        self.last_strike = actions[0] if isinstance(actions[0], Strike) else self.last_strike

    def button(self, label: str, action: SkyAction, key: str, **looks: Any) -> Button:
        return Button(label, partial(self.order, action), key, refusal=action.refusal(self.position), **looks)

    def reroll(self) -> None:
        self.rolled_at = self.clock.spent
        self.order(Reroll())

    def repeat(self) -> None:
        self._repeating = True

    def bug_out(self) -> None:
        """It takes a second click."""
        self.queued.extend([BugOut()] * self.bugging_out)
        self.bugging_out = not self.bugging_out

    def next_target(self) -> None:
        if targets := action_tray.targets(self.position):
            self.target = targets[(targets.index(self.target) + 1) % len(targets)]

    @property
    def _timed(self) -> object:
        return self.active, self.position.round, self.position.turn.phase

    def next_order(self, match: Match[Sky]) -> SkyAction | None:
        if question := match.question:
            return standing_answer(match.position, question, gut_moves.orders_of(self, question.unit.id))
        if action := super().next_order(match):
            return action
        self._repeating = self._repeating and self.last_strike in match.actions()
        if self.clock.run_out(self._timed):
            return Keep() if match.position.turn.phase == "scramble" else EndStunts()
        return self.last_strike if self._repeating else None

    # Drawing

    @property
    def orders_frame(self) -> FRect:
        return FRect((0, 0), gut_moves.SIZE).move_to(topright=Vector2(self.ladder.area.topright) + (-12, 10))

    def draw(self, ui: Ui, area: FRect, match: Match[Sky] | None) -> None:
        self.ladder.fit(area, TRAY + 12)
        for flier in self.fliers if ui.still else ():
            flier.hold_still()
        question, self._timing = match.question if match else None, False
        self.inspected = question.unit.id if question else self.pinned
        ui.hotkey("i", self.inspect_next, "See the next unit's card")
        with ui.clipped(area):
            ui.add(Control(area, "Sky"))
            ui.keep("ladder", (self, tuple(area)), partial(self.ladder.draw, ui, self.position.options.terrain), area)
            self._draw_fliers(ui)
            self.effects.draw(ui)
            pointed = turn_order.draw(
                ui, area.move_to(width=area.width - 80), self._places(), self.active, partial(setattr, self, "pinned")
            )
            self.inspected = self.inspected if pointed is None else pointed
            if question:
                gut_moves.draw_outcomes(ui, self, question)
                gut_moves.draw_orders(ui, self, question.unit.id)
            elif match:
                gut_moves.draw_orders(ui, self, self.active)
                self._draw_tray(ui, FRect(area.left + 12, area.bottom - TRAY - 10, area.width - 24, TRAY))

    def _draw_tray(self, ui: Ui, tray: FRect) -> None:
        sky, inside = self.position, widgets.panel(ui, tray)
        phase, options = sky.turn.phase, sky.options
        limits = {
            "scramble": SCRAMBLE_SECONDS * (options.scramble == "timed"),
            "stunt": DAYLIGHT_SECONDS * options.burning_daylight,
        }
        self.clock.tick(self._timed, limits.get(phase) or None)
        self._timing = self.clock.limit is not None
        if phase == "scramble":
            for flier in self.fliers:
                if (unit := flier.unit).arrives == sky.round:
                    known = unit.scramble and unit.side == sky.side
                    spot = self.ladder.spot(flier.lane, opening_altitude(unit.scramble[-1]) if known else 4)
                    flier.draw_at(ui, spot, 0.9 if known else 0.3)
                    ui.tag(unit.name + " ?" * (not known), spot + (0, 0.5 * flier.size + 12), theme.SIDE[unit.side])
            stunt_tray.draw_scramble(ui, self, inside)
        elif phase == "stunt":
            stunt_tray.draw_stunts(ui, self, self._hand, inside)
            if face := self._hand.pointed or self._hand.face:
                stunt_tray.draw_outlooks(ui, self, face)
        else:
            offered = action_tray.draw_actions(ui, self, inside)
            if ui.hovered and ui.hovered.name in offered and ui.hovered.name != self._pointed:
                self._pointed, self.opened_roll = ui.hovered.name, 0
            if ui.hovered and ui.hovered.name == "Other band":
                self._pointed = next(label for label, action in offered.items() if isinstance(action, Blast))
            legal = [action for label, action in offered.items() if not action.refusal(sky) and action.forecast(sky)]
            pointed = offered.get(self._pointed)
            action_tray.draw_aim(ui, self, pointed if pointed in legal else next(iter(legal), None))
        stunt_tray.draw_clock(ui, self, tray)

    def _draw_fliers(self, ui: Ui) -> None:
        sky = self.position
        present = [flier for flier in self.fliers if flier.opacity and not flier.leaving]
        for flier in present:
            if (partner := sky.partner(flier.unit)) and flier.unit.held:
                ui.line([flier.spot, self.fliers[partner.id].spot], theme.DANGER, 3)
            if flier.unit.id == self.active and not sky.outcome:
                ui.circle(flier.spot, 0.56 * flier.size, line=theme.WHITE)
        for flier in self.fliers:
            flier.draw(ui)
        for flier in present:
            unit = flier.unit
            flier.draw_label(ui, next((it.name for it in figures.conditions(sky, unit) if it.name in TROUBLES), ""))
            aim = partial(setattr, self, "target", unit.name) if unit.name in action_tray.targets(sky) else None
            if ui.add(Control(flier.rect, f"Flier {unit.name}", aim)):
                self.inspected = unit.id

    def _places(self) -> list[turn_order.Place]:
        sky, places = self.position, []
        for unit in sky.in_turn_order:
            total = plain(unit.initiative[0]) if unit.initiative else "–"
            about = Figure(f"{unit.name}'s initiative:", total, "AH-6", note="The highest goes first.")
            places.append(turn_order.Place(unit, total, about, unit.id in sky.acted))
        return places

    def draw_scene(self, ui: Ui, area: FRect, *, whole: bool) -> None:
        """Before the Scramble, the fliers are shown where a middling roll would put them."""
        self.ladder.fit(area.inflate(0, 70).move(0, -25), 0)
        with ui.clipped(area):
            self.ladder.draw(ui, self.position.options.terrain)
            for number, flier in enumerate(self.fliers):
                if not self.position.order:
                    flier.altitude = flier.goal = 4 + number % 2
                    flier.opacity, flier.leaving = 1.0, False
                flier.draw(ui)
                if flier.opacity:
                    flier.draw_label(ui, "")

    def poster(self, size: tuple[int, int]) -> Surface:
        picture = painted_sky(size, self.position.options.terrain, 0.78, 0.2).copy()
        for side, across, down, angle in ("blue", 0.3, 0.4, 105), ("red", 0.72, 0.52, 285):
            unit = max(
                (unit for unit in self.position.units if unit.side == side), key=lambda unit: unit.body.profile.bulk
            )
            layer = sprites.sprite(sprite_of(unit), unit.side, round(0.66 * size[1]), angle)
            picture.blit(layer, layer.get_rect(center=(across * size[0], down * size[1])))
        return picture
