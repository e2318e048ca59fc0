"""The Savage Skies board: a person's turn, from the first click on a hex to the last order flown."""

from collections.abc import Iterable, Sequence
from functools import partial

from engine.events import Event
from engine.maps.chart import Cell, Terrain
from engine.maps.hexes import ahead, distance
from engine.match import Match
from engine.rulesets.savage_skies.movement import Boost, EndTurn
from engine.rulesets.savage_skies.orders import Orders
from engine.rulesets.savage_skies.routes import Pose, Route, pose_of
from engine.rulesets.savage_skies.state import Sky, SkyAction
from engine.scenario import Scenario
from engine.state import Answer
from game.boards.grid.board import GridBoard
from game.boards.grid.tokens import Marker, Token
from game.boards.savage_skies import commands, overlay, scenes, units
from game.boards.savage_skies.draft import Draft
from game.ui import theme, turn_order
from game.ui.controls import Ui
from game.ui.unit_card import UnitCard

TERRAIN = {
    "cloud": "Cloud: a shot is −2 for each such hex on its line, and three block it",
    "peak": "Peak: it blocks shots, and flying in takes a Piloting roll at −2",
}


class HexBoard(GridBoard[Sky]):
    help = (
        ("Click a lit hex", "Plan the route, with its best shot. Click again for another way there"),
        ("Click an enemy, or Tab", "Plan the best attack on it"),
        ("↑ ↓ ← →", "Fly further or less far; turn left or right"),
        ("B, E, F, R, L", "Boost, Evade, Force, Ram, Flee"),
        ("1 to 9", "Change what a battery fires at"),
        ("Enter", "Fly the plan"),
    )
    legend = (
        "A green hex needs no roll; any other shows the chance that its rolls pass. A cross-hair marks a hex with a "
        "shot on the way. The thin outline is your guns' arc, heavier at Short range. A gold dot is where you fire "
        "from, and the arrows are other facings. Under an enemy's name is its best chance to hit you next turn."
    )

    def __init__(self, scenario: Scenario[Sky]) -> None:
        super().__init__(scenario, scenario.start.chart, scenario.start.exits)
        self._draft: Draft | None = None
        self._flown = scenario.start  # where the plan being flown began
        self._poses: list[Pose] = []  # where each of its steps is to be taken
        self._goal: Route | None = None  # its route, to be offered again if a kill breaks it off

    def angle(self, facing: int) -> float:
        return self.view.bearing((0, 0), ahead((0, 0), facing))

    def card(self, unit: int) -> UnitCard:
        return units.card(self.position.units[unit])

    def markers(self) -> list[Marker]:
        return [units.marker(unit, self.angle(unit.facing)) for unit in self.position.units]

    def places(self) -> list[turn_order.Place]:
        return units.places(self.position)

    def about(self, terrain: Terrain) -> str:
        return TERRAIN.get(terrain.kind, "")

    def act_out(self, event: Event, token: Token, target: Token) -> float:
        return scenes.act_out(self, event, token, target)

    # Planning

    @property
    def draft(self) -> Draft:
        if self._draft is None or self._draft.sky is not self.position:
            self._draft, self.opened_roll = Draft(self.position), None
            if self._goal and not self._draft.orders and self._same_turn(self.position):
                self._draft.head_for(self._goal.end, self._goal.facing)
        return self._draft

    def prepare(self) -> bool:
        return self.position.active.in_play and not self.position.between_turns and self.draft.prepare()

    def of_interest(self) -> Iterable[Cell]:
        unit = self.position.active
        enemies, targets = self.position.enemies_of(unit), self.draft.targets
        near = [
            enemy.hex for enemy in enemies if enemy.name in targets or distance(unit.hex, enemy.hex) <= unit.hex_speed
        ]
        likely = [cell for cell, (chance, fate, _) in self.draft.outlook.items() if chance >= 0.9 and fate != "lost"]
        return [unit.hex, *near, *likely]

    def click(self, match: Match[Sky], cell: Cell) -> bool:
        if question := match.question:
            self.queued.extendleft(Answer(choice.label) for choice in question.choices if choice.value == cell)
            return False
        self.opened_roll = None
        for enemy in self.position.enemies_of(self.position.active):
            if enemy.hex == cell and enemy.name not in self.draft.targets:
                self.notice = f"No route gives a shot at {enemy.name} this turn."
        if (ordered := self.draft.click(cell)) and self.draft.orders:
            self.reveal(self.draft.orders.route.end)
        return ordered

    def cancel(self) -> None:
        self.pinned = None
        if self._draft and self._draft.sky.active.flies:
            self._draft.orders = None

    def evade(self, penalty: int) -> None:
        self._draft = self.draft.with_evade(penalty)

    def next_target(self) -> None:
        self.draft.next_target()

    def boost(self) -> None:
        self._carry_out([(pose_of(self.position), Boost())])
        self.reframe()

    def go(self) -> None:
        if orders := self.draft.orders:
            self._carry_out(orders.steps(self.position), orders.route)

    def _carry_out(self, steps: Sequence[tuple[Pose, SkyAction]], goal: Route | None = None) -> None:
        self._flown, self._poses, self._goal = self.position, [pose for pose, _ in steps], goal
        self.queued.clear()
        self.order(*(action for _, action in steps))

    def goes_to_plan(self, position: Sky, steps_left: int) -> bool:
        """A failed turn or a kill is worth a fresh look at the movement that is left."""
        if not self._same_turn(position) or pose_of(position) != self._poses[-steps_left]:
            self._goal = None
            return False
        kill = sum(unit.in_play for unit in position.units) != sum(unit.in_play for unit in self._flown.units)
        return not kill or (isinstance(self.queued[0], EndTurn) and position.turn.moved == position.turn.allowance)

    def _same_turn(self, sky: Sky) -> bool:
        return (sky.turn.unit, sky.round) == (self._flown.turn.unit, self._flown.round)

    def catch_up(self, position: Sky, *, jump: bool = False) -> None:
        if jump:
            self._goal = None
        super().catch_up(position, jump=jump)

    # Drawing

    def _shown(self) -> Orders | None:
        return self.draft.orders or (self.draft.preview(self.pointed) if self.pointed else None)

    def draw_under(self, ui: Ui, match: Match[Sky] | None) -> None:
        if match and match.question:
            if match.question.kind == "bump":
                overlay.draw_bumps(ui, self, match.question)
        elif match:
            draft = self.draft
            if draft.sky.active.flies:
                reach = self.view.viewpoint, draft, draft.orders
                ui.keep("reach", reach, partial(overlay.draw_reach, ui, self, draft))
                ui.later(partial(overlay.look_ahead, self, draft))
            if (
                draft.orders
                and self.pointed
                and (other := draft.preview(self.pointed))
                and other.route.end != draft.orders.route.end
            ):
                self.view.light(ui, [self.pointed], None, theme.WHITE, width=2)
                self.tokens[self.active].draw_ghost(ui, other.route.end, self.angle(other.route.facing), 0.35)
            if shown := self._shown():
                overlay.draw_orders(ui, self, draft, shown)
        if self.inspected is not None and (unit := self.position.units[self.inspected]).in_play:
            overlay.draw_arcs(ui, self, unit, unit.hex, unit.facing, theme.SIDE[unit.side])

    def draw_plan(self, ui: Ui) -> None:
        draft, shown = self.draft, self._shown()
        if shown:
            overlay.draw_ghost(ui, self, shown.route)
        overlay.draw_targets(ui, self, draft, shown)
        if draft.orders:
            overlay.draw_facings(ui, self, draft, draft.orders.route)

    def draw_panels(self, ui: Ui) -> None:
        draft, shown = self.draft, self._shown()
        ui.keep("commands", (draft, draft.orders, shown), partial(commands.draw_commands, ui, self, draft, shown))

    def draw_odds(self, ui: Ui) -> None:
        if shown := self._shown():
            overlay.draw_odds(ui, self, self.draft, shown)

    def draw_notes(self, ui: Ui) -> None:
        overlay.draw_chances(ui, self, self.draft, self._shown())
