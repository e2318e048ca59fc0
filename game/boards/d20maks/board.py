"""The d20MAKS board: its units, and carrying out a person's orders."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from math import dist

from pygame import FRect

from engine.events import Event, Side
from engine.maps.chart import Cell
from engine.match import Match
from engine.rolls import Figure
from engine.rulesets.d20maks import figures
from engine.rulesets.d20maks.bearings import footprint
from engine.rulesets.d20maks.sketches import Sketch
from engine.rulesets.d20maks.state import Battle, BattleAction, Stance, Unit
from engine.scenario import Scenario
from engine.words import plain
from game.boards.d20maks import commands, instruments, overlay, scenes
from game.boards.d20maks.draft import Draft, Plan
from game.boards.grid.board import GridBoard
from game.boards.grid.tokens import Marker
from game.ui import theme, turn_order
from game.ui.controls import Ui
from game.ui.unit_card import UnitCard

CLOSE_FIGHT = 30  # squares
PITCH_MARKS = {-2: " ↓↓", -1: " ↓", 0: "", 1: " ↑", 2: " ↑↑"}


class SquareBoard(GridBoard[Battle]):
    cell_sizes = 5.0, 30.0
    scene_sizes = 16.0, 40.0
    help = (
        ("Click a lit square", "Plan the route, with its best shot. The arrows beside it are other headings"),
        ("Click an enemy, or Tab", "Plan the best attack on it: line up, or lock, and fire"),
        ("R and F, T, Q and E", "Faster and slower; stance; the level to end at"),
        ("↑ ← → ↓, M, X", "One step, a turn, take one back; all single steps; stunts"),
        ("L, K, N, 1 to 9", "Line up, lock, land or take off; what a weapon fires at"),
        ("Enter", "Fly the plan"),
    )
    legend = (
        "Green squares can be reached at the chosen speed and level with no roll. The wedge is your front arc; point "
        "at an enemy to see its own, and its rear arc dashed. A shadow falls further the higher an aircraft is, and an "
        "arrow after its height means that it is climbing or diving."
    )

    def __init__(self, scenario: Scenario[Battle]) -> None:
        super().__init__(scenario, scenario.start.chart, scenario.start.exits)
        self.menu = ""
        self.confirming = False
        self._draft: Draft | None = None
        self._orders: deque[tuple[Battle, BattleAction]] = deque()

    def score(self, side: Side) -> Figure:
        return figures.score(self.position, side)

    def card(self, unit: int) -> UnitCard:
        battle, it = self.position, self.position.units[unit]
        full = it.craft.full_hit_points
        return UnitCard(
            name=it.name,
            subtitle=f"{it.craft.name} · {it.crew.name}",
            side=it.side,
            sprite=_sprite(it),
            health=(0 if it.lost else it.hit_points, full),
            health_figure=figures.hit_points(it),
            standing=f"{it.hit_points} of {full}" if it.in_play else it.fate.title(),
            stats=figures.stats(battle, it),
            rows=figures.equipment(battle, it),
            conditions=figures.conditions(battle, it),
            traits=figures.advantages(battle, it),
        )

    def markers(self) -> list[Marker]:
        return [self._marker(unit) for unit in self.position.units]

    def _marker(self, unit: Unit) -> Marker:
        battle, pose = self.position, unit.pose
        clearance = pose.z - battle.elevation(pose.cell) if battle.options.altitude else 3
        height = f" · {figures.feet(battle, pose.z)}{PITCH_MARKS[pose.pitch]}" * (
            battle.options.altitude and unit.airborne
        )
        squares = len(footprint(unit, battle.options.scale))
        return Marker(
            name=unit.name,
            side=unit.side,
            sprite=_sprite(unit),
            cell=pose.cell,
            angle=45 * pose.heading,
            size=(
                0.8
                if unit.berth
                else 2.2
                if unit.craft.kind == "ship"
                else 0.25 * unit.craft.bulk.rank + 0.4 * unit.is_aircraft + 0.15
            ),
            height=min(0.9, 0.1 + 0.06 * max(0, clearance)) * unit.airborne,
            present=unit.on_map or (not battle.round and unit.arrives == 1),
            smoking=2 * unit.hit_points < unit.craft.full_hit_points,
            health=(max(0, unit.hit_points), unit.craft.full_hit_points),
            note=" · wreck" if unit.lost else height,
            length=squares * (2**0.5 if pose.heading % 2 and squares > 1 else 1),
        )

    def places(self) -> list[turn_order.Place]:
        battle = self.position
        return [
            turn_order.Place(
                unit,
                score := plain(unit.initiative[0]),
                Figure(f"{unit.name}'s initiative:", score, "D20-13", note="The highest goes first."),
                not battle.yet_to_act(unit),
            )
            for unit in (battle.units[number] for number in battle.order)
            if unit.in_play
        ]

    def show(self, event: Event) -> float:
        return scenes.show(self, event)

    # Planning

    @property
    def draft(self) -> Draft:
        if self._draft is None or self._draft.battle is not self.position:
            self._adopt(Draft(self.position))
        assert self._draft
        return self._draft

    def _adopt(self, draft: Draft) -> None:
        self._draft, self.opened_roll, self.confirming = draft, None, False

    def redraft(self, *, speed: int | None = None, stance: Stance | None = None, level: int | None = None) -> None:
        self._adopt(self.draft.changed(speed=speed, stance=stance, level=level))
        if speed is not None:
            self.reframe()

    def add(self, action: BattleAction) -> None:
        self._adopt(self.draft.followed_by(action))
        self.menu = "steps" if self.menu == "steps" else ""

    def take_back(self) -> None:
        self._adopt(self.draft.shortened())

    def straight_on(self) -> None:
        self._adopt(self.draft.straight_on())
        self.menu = ""

    def open_menu(self, menu: str) -> None:
        self.menu = "" if self.menu == menu else menu

    def of_interest(self) -> Iterable[Cell]:
        unit, cells = self.position.active, self.draft.cells
        far = CLOSE_FIGHT if self.draft.start.limits.most <= CLOSE_FIGHT else 0
        near = [
            enemy.pose.cell for enemy in self.position.enemies_of(unit) if dist(enemy.pose.cell, unit.pose.cell) <= far
        ]
        extremes = [pick(cells, key=lambda cell: cell[axis]) for pick in (min, max) for axis in (0, 1) if cells]
        # In a close fight, seeing the aircraft clearly matters more than seeing the far end of the reach.
        x, y = unit.pose.cell
        return [(x, y), *near, *(((x + ex) // 2, (y + ey) // 2) if near else (ex, ey) for ex, ey in extremes)]

    def click(self, match: Match[Battle], cell: Cell) -> bool:
        self.menu = ""
        number = self.unit_at(cell)
        if number is not None and (unit := self.position.units[number]) in self.position.enemies_of(
            self.position.active
        ):
            self._adopt(self.draft.attack_on(unit))
            return True
        draft = self.draft.before_moving()
        if plan := draft.preview(cell):
            draft.choose(plan)
            self._adopt(draft)
        return plan is not None

    def _next_target(self) -> None:
        draft = self.draft
        enemies = draft.battle.nearest_enemies()
        aimed = [
            number for number, enemy in enumerate(enemies) if any(it.target == enemy.name for it in draft.plan.strikes)
        ]
        if enemies:
            draft.choose(Plan())
            target = enemies[(aimed[0] + 1) % len(enemies) if aimed else 0]
            self._adopt(draft.attack_on(target))
            self.watch(self.tokens[self.active], self.tokens[target.id])

    def cancel(self) -> None:
        self.pinned, self.menu = None, ""
        if self._draft and self._draft.battle is self.position:
            self._adopt(Draft(self.position, self._draft.speed, self._draft.stance))

    def go(self) -> None:
        self.menu = ""
        self.confirming = bool(self.draft.sketch(self.draft.plan).dangers)
        if not self.confirming:
            self.confirm(True)

    def confirm(self, go_ahead: bool) -> None:
        self.confirming = False
        if go_ahead:
            self._orders = deque(self.draft.sketch(self.draft.plan).steps)

    def next_order(self, match: Match[Battle]) -> BattleAction | None:
        """A failed stunt or lock is worth a fresh look at the rest of the turn. A shot with no target is dropped."""
        while self._orders:
            meant, action = self._orders.popleft()
            if _footing(meant) != _footing(match.position):
                self._orders.clear()
            elif action in match.actions():
                return action
        return None

    def catch_up(self, position: Battle, *, jump: bool = False) -> None:
        if jump:
            self._orders.clear()
        super().catch_up(position, jump=jump)

    # Drawing

    @property
    def clear_area(self) -> FRect:
        clear, column = super().clear_area, instruments.WIDTH + 14
        return FRect(clear.left + column, clear.top, clear.width - column, clear.height)

    def covered(self, match: Match[Battle] | None) -> list[FRect]:
        area = self.view.area
        column = [instruments.ladder_frame(area), *[instruments.side_view_frame(area)] * self._climbs] if match else []
        return super().covered(match) + column

    @property
    def _climbs(self) -> bool:
        return self.draft.start.limits.ceiling is not None

    def _shown(self) -> Sketch:
        draft = self.draft
        hover = draft.preview(self.pointed) if self.pointed and not draft.plan.end and self.inspected is None else None
        return draft.sketch(hover or draft.plan)

    def draw_under(self, ui: Ui, match: Match[Battle] | None) -> None:
        if match:
            draft = self.draft
            ui.keep("reach", (self.view.viewpoint, draft, draft.plan.end), partial(overlay.draw_reach, ui, self, draft))
            if self.pointed in draft.cells:
                self.view.light(ui, [self.pointed], None, theme.WHITE, width=1.5, size=1)
            overlay.draw_route(ui, self, self._shown())
        overlay.draw_holds(ui, self)
        if self.inspected is not None and (unit := self.position.units[self.inspected]).in_play:
            for rear in False, True:
                overlay.draw_arc(ui, self, unit.pose, theme.SIDE[unit.side], rear=rear)

    def draw_over(self, ui: Ui, match: Match[Battle] | None) -> None:
        if not match:
            overlay.label_holds(ui, self)
            return
        draft, shown = self.draft, self._shown()
        overlay.draw_ghost(ui, self, shown)
        overlay.draw_enemies(ui, self, shown)
        overlay.label_holds(ui, self)
        if draft.plan.end:
            overlay.draw_headings(ui, self, draft, draft.plan.end.pose)
        overlay.draw_odds(ui, self, shown, chosen=shown is draft.sketch(draft.plan))
        ui.keep("ladder", draft, partial(instruments.draw_ladder, ui, self, draft))
        if self._climbs:
            ui.keep(
                "side view",
                (draft, shown),
                partial(instruments.draw_side_view, ui, self, draft, overlay.poses_of(shown)),
            )
        ui.hotkey("tab", self._next_target, "Plan an attack on the next enemy")
        state = draft, draft.plan, self.menu, self.confirming
        room = ui.keep("commands", state, partial(commands.draw_commands, ui, self, draft))
        if room:
            commands.draw_movement(ui, room, shown.after)


def _footing(battle: Battle) -> object:
    unit = battle.active
    return battle.round, unit.id, unit.pose, unit.speed, unit.airborne, unit.lock and unit.lock.target


def _sprite(unit: Unit) -> str:
    return f"d20maks/{unit.craft.sprite}"
