"""The d20MAKS board: a person's turn, from the first click on a square to the last order flown."""

from collections.abc import Iterable
from functools import partial
from math import dist, inf

from pygame import FRect, Vector2

from engine.events import Event
from engine.maps.chart import Cell, Terrain
from engine.match import Match
from engine.rulesets.d20maks import figures
from engine.rulesets.d20maks.sketches import Sketch
from engine.rulesets.d20maks.state import Battle, BattleAction, Stance, Unit
from engine.scenario import Scenario
from game.boards.d20maks import aiming, commands, ladder, landing_guide, menus, overlay, reach, scenes, side_view, units
from game.boards.d20maks.draft import Draft, Plan
from game.boards.grid.board import GridBoard
from game.boards.grid.tokens import Marker, Token
from game.ui import theme, turn_order
from game.ui.controls import Ui
from game.ui.unit_card import UnitCard

CLOSE_FIGHT = 30  # squares within which every enemy is kept in view
APPROACH, COMPANY = 40, 8  # and the nearest, with those little further than it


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
        "Green squares can be reached at the chosen speed and level with no roll; red ones leave the battle. The wedge "
        "is your front arc; point at an enemy to see its own, and its rear arc dashed. A shadow falls further the "
        "higher an aircraft is, and an arrow after its height means that it is climbing or diving."
    )

    def __init__(self, scenario: Scenario[Battle]) -> None:
        super().__init__(scenario, scenario.start.chart, scenario.start.exits)
        self.menu = ""
        self.confirming = False
        self._draft: Draft | None = None
        self._footings: list[object] = []  # for each step of the plan being flown

    def card(self, unit: int) -> UnitCard:
        return units.card(self.position, self.position.units[unit])

    def markers(self) -> list[Marker]:
        return [units.marker(self.position, unit) for unit in self.position.units]

    def places(self) -> list[turn_order.Place]:
        return units.places(self.position)

    def about(self, terrain: Terrain) -> str:
        battle = self.position
        facts: list[str] = [terrain.site] if terrain.site else []
        if terrain.level and battle.options.altitude:
            facts.append(f"ground at {figures.feet(battle, terrain.level)}")
        if terrain.hazard:
            top = figures.feet(battle, terrain.level + terrain.hazard_height)
            facts.append(f"{terrain.hazard} hazard" + f", up to {top}" * battle.options.altitude)
        return " · ".join(facts).capitalize()

    def act_out(self, event: Event, token: Token, target: Token) -> float:
        return scenes.act_out(self, event, token, target)

    # Planning

    @property
    def draft(self) -> Draft:
        if self._draft is None or self._draft.battle is not self.position:
            self._draft, self.opened_roll, self.confirming = Draft(self.position), None, False
        return self._draft

    def _adopt(self, draft: Draft) -> None:
        self._draft, self.opened_roll, self.confirming, self.notice = draft, None, False, ""

    def redraft(self, *, speed: int | None = None, stance: Stance | None = None, level: int | None = None) -> None:
        self._adopt(self.draft.changed(speed=speed, stance=stance, level=level))
        if speed is not None:
            self.reframe()

    def add(self, action: BattleAction) -> None:
        self._adopt(self.draft.followed_by(action))
        if self.menu == "stunts":
            self.notice = "The stunt is in the plan. Right-click the map to drop the plan."
        self.menu = "steps" if self.menu == "steps" else ""
        self._follow_the_plan()

    def take_back(self) -> None:
        self._adopt(self.draft.shortened())

    def straight_on(self) -> None:
        self._adopt(self.draft.straight_on())
        self.menu = ""

    def open_menu(self, menu: str) -> None:
        self.menu = "" if self.menu == menu else menu
        if self.menu:
            self._follow_the_plan()
        else:
            self.reframe()

    def _follow_the_plan(self) -> None:
        self.reveal(self.draft.there.active.pose.cell)

    def of_interest(self) -> Iterable[Cell]:
        unit, cells = self.position.active, self.draft.cells
        gaps = {enemy.pose.cell: dist(enemy.pose.cell, unit.pose.cell) for enemy in self.position.enemies_of(unit)}
        nearest = min(gaps.values(), default=inf) if self.draft.start.limits.least <= CLOSE_FIGHT else inf
        far = max(CLOSE_FIGHT, nearest + COMPANY) * (nearest <= APPROACH)
        extremes = [pick(cells, key=lambda cell: cell[axis]) for pick in (min, max) for axis in (0, 1) if cells]
        if nearest <= CLOSE_FIGHT:  # seeing the aircraft clearly matters more than seeing the far end of the reach
            extremes = [_part_way(unit.pose.cell, cell) for cell in extremes]
        home = [site.cell for site in landing_guide.sites(self.draft)[:1] if not gaps]
        return [unit.pose.cell, *home, *(cell for cell, gap in gaps.items() if gap <= far), *extremes]

    def click(self, match: Match[Battle], cell: Cell) -> bool:
        self.menu = ""
        number = self.unit_at(cell)
        if number is not None and (unit := self.position.units[number]) in self.position.enemies_of(
            self.position.active
        ):
            self._attack(unit)
            return True
        draft = self.draft.before_moving()
        if plan := draft.preview(cell):
            draft.choose(plan)
            self._adopt(draft)
        return plan is not None

    def _attack(self, target: Unit) -> None:
        self._adopt(aiming.attack_on(self.draft, target))
        self._follow_the_plan()
        if not self.draft.plan.strikes:
            self.notice = f"No shot at {target.name} was found at this speed. The plan only closes in."

    def next_target(self) -> None:
        draft = self.draft
        enemies = draft.battle.nearest_enemies()
        aimed = [
            number for number, enemy in enumerate(enemies) if any(it.target == enemy.name for it in draft.plan.strikes)
        ]
        if enemies:
            draft.choose(Plan())
            target = enemies[(aimed[0] + 1) % len(enemies) if aimed else 0]
            self._attack(target)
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
            sketch = self.draft.sketch(self.draft.plan)
            self._footings = [_footing(battle) for battle, _ in sketch.steps]
            self.queued.clear()
            self.order(*sketch.actions)

    def goes_to_plan(self, position: Battle, steps_left: int) -> bool:
        """A failed stunt or lock is worth a fresh look at the rest of the turn."""
        return _footing(position) == self._footings[-steps_left]

    # Drawing

    @property
    def clear_area(self) -> FRect:
        clear, column = super().clear_area, ladder.WIDTH + 14
        bottom = menus.frame(self.view.area, self.menu).top - 8 if self.menu else clear.bottom
        return FRect(clear.left + column, clear.top, clear.width - column, bottom - clear.top)

    def _shown(self) -> Sketch:
        draft = self.draft
        hover = draft.preview(self.pointed) if self.pointed and not draft.plan.end and self.inspected is None else None
        return draft.sketch(hover or draft.plan)

    def draw_under(self, ui: Ui, match: Match[Battle] | None) -> None:
        if match:
            draft = self.draft
            ui.keep("reach", (self.view.viewpoint, draft, draft.plan.end), partial(reach.draw, ui, self.view, draft))
            if self.pointed in draft.cells:
                self.view.light(ui, [self.pointed], None, theme.WHITE, width=1.5, size=1)
            overlay.draw_route(ui, self, self._shown())
        overlay.draw_holds(ui, self)
        if self.inspected is not None and (unit := self.position.units[self.inspected]).in_play:
            for rear in False, True:
                overlay.draw_arc(ui, self, unit.pose, theme.SIDE[unit.side], rear=rear)

    def draw_plan(self, ui: Ui) -> None:
        draft, shown = self.draft, self._shown()
        landing_guide.draw(ui, self, draft)
        overlay.draw_ghost(ui, self, shown)
        overlay.draw_enemies(ui, self, shown, chosen=bool(draft.plan.end))
        if draft.plan.end:
            overlay.draw_headings(ui, self, draft, draft.plan.end.pose)

    def draw_panels(self, ui: Ui) -> None:
        draft, shown = self.draft, self._shown()
        ui.keep("ladder", draft, partial(ladder.draw, ui, self, draft))
        hidden = self.menu and menus.frame(self.view.area, self.menu).colliderect(side_view.frame(self.view.area))
        if (draft.start.limits.ceiling or draft.battle.limits.ceiling) and not hidden:
            poses = overlay.poses_of(shown)
            ui.keep("side view", (draft, shown), partial(side_view.draw, ui, self, draft, poses))
        state = draft, draft.plan, self.menu, self.confirming
        if room := ui.keep("commands", state, partial(commands.draw_commands, ui, self, draft)):
            commands.draw_movement(ui, room, shown.after)

    def draw_odds(self, ui: Ui) -> None:
        draft, shown = self.draft, self._shown()
        overlay.draw_odds(ui, self, shown, chosen=shown is draft.sketch(draft.plan))

    def draw_notes(self, ui: Ui) -> None:
        overlay.label_ghost(ui, self, self._shown())
        landing_guide.label(ui, self, self.draft)


def _part_way(start: Cell, end: Cell) -> Cell:
    x, y = Vector2(start).move_towards(end, min(dist(start, end), CLOSE_FIGHT) / 2)
    return round(x), round(y)


def _footing(battle: Battle) -> object:
    unit = battle.active
    return battle.round, unit.id, unit.pose, unit.speed, unit.airborne, unit.lock and unit.lock.target
