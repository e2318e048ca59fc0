"""The Aces High: Energy board: the radar picture above, and the desk below."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from engine.events import Event, Side
from engine.match import Match
from engine.rulesets.aces_energy.objectives import ward_hp
from engine.rulesets.aces_energy.state import NOBODY, Sortie
from engine.scenario import Scenario
from engine.state import Action
from game.boards.aces_energy import cards, gauges, tokens, unfolding
from game.boards.aces_energy.acting import Director
from game.boards.aces_energy.desk import Desk
from game.boards.aces_energy.desk.sights import Spot, Stage
from game.boards.aces_energy.lineup import Lineup
from game.boards.aces_energy.narrator import Narrator
from game.boards.aces_energy.scene import Scene
from game.boards.board import Board
from game.ui.controls import Control, Tip, Ui
from game.ui.unit_card import UnitCard


class EnergyBoard(Board[Sortie]):
    narrates = True
    lineup = Lineup
    help = Desk.HELP
    view_help = (
        ("Point at a unit, or I", "See its card. A click pins it"),
        ("Right-click", "On a card or a figure, open its rule"),
    )
    legend = (
        "A pilot's plaque has Energy, Surv and altitude, and a tick once they have acted. Dotted lines are Locked. "
        "By an enemy, diamonds are Charge, arrows are Runs and a shield is armour; B is Baited, J Jammed and M Marked."
    )

    def __init__(self, scenario: Scenario[Sortie]) -> None:
        super().__init__(scenario)
        self.scene, self.narrator = Scene(scenario.title, scenario.start), Narrator(scenario.start)
        self.desk = Desk(self.order, self.standing_orders)
        self._director = Director(self.scene)
        self._sky = FRect()
        self._player: Side = "blue"  # for whom a person last decided

    @property
    def active(self) -> int:
        sortie = self.position
        if sortie.turn:
            return sortie.turn.pilot
        if sortie.side == "red":
            return sortie.awacs.id
        return next((pilot.id for pilot in sortie.flight if pilot.id not in sortie.acted), 0)

    def card(self, unit: int) -> UnitCard:
        # The result is drawn up from the match, which may have units that the scene has yet to meet.
        return cards.card(self.position if unit < len(self.position.units) else self.coming, unit)

    def spots(self) -> dict[int, Spot]:
        """Where each unit is on screen. NOBODY is the Ward."""
        sortie, awacs = self.position, gauges.awacs_spot(self._sky)
        return {sortie.awacs.id: Spot(awacs, awacs)} | {
            number: Spot(place.rect, tokens.extent(place, sortie.pilot(number) if 0 <= number < sortie.size else None))
            for number, place in self.scene.places.items()
        }

    # Animation

    def expect(self, events: Sequence[Event], position: Sortie) -> None:
        super().expect(events, position)
        if events:
            self.pinned = None

    def catch_up(self, position: Sortie, *, jump: bool = False) -> None:
        super().catch_up(position, jump=jump)
        if not jump:
            self.scene.follow(position)
            return
        self.coming, self.narrator, self.pinned, self.inspected = position, Narrator(position), None, None
        self.desk.reset()
        if not position.round:  # at the briefing, where the forces may change
            self.scene.muster(position)
        self.scene.jump(position)

    def ready_for(self, event: Event | None) -> bool:
        if event and event.throw:  # this is asked just as its dice are thrown
            self.narrator.tumble(event)
        return True

    def show(self, event: Event) -> float:
        before, self.position = self.position, unfolding.after(self.position, event, self.coming)
        if self.position is not before:
            self.scene.follow(self.position)
        self.narrator.tell(event)
        return self._director.act_out(event, self.position)

    def update(self, seconds: float) -> bool:
        return self.scene.update(seconds) | self.narrator.update(seconds)

    # Drawing

    def draw(self, ui: Ui, area: FRect, match: Match[Sortie] | None) -> None:
        sortie = self.position
        match = None if self.queued else match  # or a double click would give its order twice
        self._player = match.side if match else self._player
        self._sky = sky = area.move_to(height=area.height - self.desk.height(area, sortie, replay=not self.skippable))
        ui.add(Control(area, "Scene"))
        with ui.clipped(sky):
            self.scene.draw(ui, sky, sortie.turn.pilot if sortie.turn else None)
            spots = self.spots()
            pointed = self._offer_units(ui, {number: spot.whole for number, spot in spots.items()})
            gauges.draw(ui, sky, sortie, self._player)
            self.narrator.draw(ui, sky, sortie)
            self.scene.effects.draw(ui)
        foot = FRect(sky.bottomleft, (area.width, area.height - sky.height))
        panel = FRect(area.topright, (ui.area.right - area.right, area.height))
        self.desk.draw(ui, Stage(sky, foot, panel, spots), sortie, match, self.skippable)
        asked = self.desk.asked(match.question) if match and match.question else None
        wanted = self.desk.aimed_at, pointed, self.pinned, asked
        self.inspected = next((unit for unit in wanted if unit not in (None, NOBODY)), None)

    def _offer_units(self, ui: Ui, reaches: dict[int, FRect]) -> int | None:
        """A control on each. Returns the one under the pointer."""
        sortie, pointed = self.position, None
        if ward := sortie.sitrep.ward:
            title = "{}  {} of {} HP".format(ward.name, *ward_hp(sortie))
            ui.explain(
                reaches.pop(NOBODY), Tip(title, "Raiders attack it. If it falls, the sortie is lost.", rule="AE-99")
            )
        # While events play, one control for skipping covers the whole scene.
        skipping = ui.hovered is not None and ui.hovered.name == "Scene"
        for number, rect in reaches.items():
            hovered = ui.add(Control(rect, sortie.name_of(number), partial(self._pin, number)))
            if hovered or (skipping and rect.collidepoint(ui.pointer)):
                pointed = number
        return pointed

    def _pin(self, unit: int) -> None:
        self.pinned = None if self.pinned == unit else unit

    def draw_scene(self, ui: Ui, area: FRect, *, whole: bool) -> None:
        with ui.clipped(area):
            self.scene.draw(ui, area, None, names=whole)
            if whole:
                gauges.draw(ui, area, self.position)

    def poster(self, size: tuple[int, int]) -> Surface:
        return self.scene.poster(size)

    # Orders

    def next_order(self, match: Match[Sortie]) -> Action[Sortie] | None:
        if action := self.next_queued(match):
            self.desk.note(match, action)
        return action or self.desk.standing_answer(match)
