"""The Savage Skies board: what its events look like, and carrying out a person's orders."""

from collections import deque
from collections.abc import Iterable
from functools import partial

from engine.events import Event, Side
from engine.maps.chart import Cell
from engine.maps.hexes import ahead, distance
from engine.match import Match
from engine.rolls import Figure
from engine.rulesets.savage_skies import figures
from engine.rulesets.savage_skies.cards import card_name, is_joker
from engine.rulesets.savage_skies.movement import Boost, EndTurn
from engine.rulesets.savage_skies.orders import Orders
from engine.rulesets.savage_skies.routes import Pose, pose_of
from engine.rulesets.savage_skies.state import Sky, SkyAction, Unit
from engine.scenario import Scenario
from engine.state import Answer
from engine.words import count
from game.boards.grid.board import GridBoard
from game.boards.grid.tokens import Marker
from game.boards.savage_skies import commands, overlay
from game.boards.savage_skies.draft import Draft
from game.ui import theme, turn_order
from game.ui.controls import Ui
from game.ui.unit_card import UnitCard

SECONDS_A_HEX = 0.13
SIZES = (0.95, 1.12, 1.45, 2.1)  # in hexes, by size class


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
        "from, and the arrows are other facings. A red tag is that enemy's best chance to hit you in its next turn."
    )

    def __init__(self, scenario: Scenario[Sky]) -> None:
        super().__init__(scenario, scenario.start.chart, scenario.start.exits)
        self._draft: Draft | None = None
        self._orders: deque[tuple[Pose | None, SkyAction]] = deque()
        self._turn = 0, 0  # the unit and the round that the orders are for
        self._fighting = 0  # how many units were on the map then
        self._goal: tuple[Cell, int] | None = None  # of orders that were broken off

    def score(self, side: Side) -> Figure:
        return figures.score(self.position, side)

    def card(self, unit: int) -> UnitCard:
        it = self.position.units[unit]
        return UnitCard(
            name=it.name,
            subtitle=f"{it.craft.name} · {it.crew.name}" if it.flies else it.craft.name,
            side=it.side,
            sprite=_sprite(it),
            health=(it.wound_limit - it.wounds, it.wound_limit),
            health_figure=figures.wounds(it),
            standing=it.fate.title() if not it.on_map else count(it.wounds, "Wound") if it.wounds else "Unhurt",
            stats=figures.stats(it),
            rows=figures.equipment(it),
            conditions=figures.conditions(it),
            traits=figures.advantages(it),
        )

    def angle(self, facing: int) -> float:
        return self.view.bearing((0, 0), ahead((0, 0), facing))

    def markers(self) -> list[Marker]:
        return [
            Marker(
                name=unit.name,
                side=unit.side,
                sprite=_sprite(unit),
                cell=unit.hex,
                angle=self.angle(unit.facing) if unit.flies else 0,
                size=SIZES[unit.craft.size_class] if unit.flies else 0.9,
                height=0.2 * unit.flies,
                present=unit.on_map,
                smoking=unit.wounds > 0,
                health=(unit.wound_limit - unit.wounds, unit.wound_limit),
            )
            for unit in self.position.units
        ]

    def show(self, event: Event) -> float:
        facts, effects = event.facts, self.effects
        if "unit" not in facts:
            return 0.5
        token = self.token(facts["unit"])
        target = self.token(facts.get("target", facts["unit"]))
        passed = bool(event.throw and event.throw.success)
        match event.kind:
            case "move":
                return self.fly(token, (int(facts["q"]), int(facts["r"])), SECONDS_A_HEX)
            case "turn":
                token.turn(60 * int(facts["facings"]))
                return 0.12 * (abs(int(facts["facings"])) - 1)
            case "bump":
                token.face(self.angle(int(facts["facing"])))
                return self.fly(token, (int(facts["q"]), int(facts["r"])), 0.3)
            case "shot":
                self.watch(token, target)
                effects.gunfire(token.place, target.place, hits=passed)
                effects.say(
                    target.place,
                    count(int(facts["hits"]), "hit") if passed else "Miss",
                    theme.GOLD if passed else theme.QUIET,
                )
            case "bomb":
                effects.blast(target.place + (0, 0 if passed else 0.7 * self.view.unit), 0.9 if passed else 0.5, 0.3)
            case "damage" | "overstress":
                wounds = int(facts["wounds"])
                effects.blast(target.place, 0.2 + 0.2 * min(wounds, 2))
                effects.say(
                    target.place,
                    count(wounds, "Wound") if wounds else "Jolted" if passed else "No harm",
                    theme.DANGER if wounds else theme.QUIET,
                )
            case "out-of-control":
                token.turn(360)
                effects.say(token.place, "Out of Control", theme.DANGER)
                return 0.6
            case "wrecked":
                effects.blast(token.place, 1.1)
                token.leave(falling=True)
                return 1.0
            case "lost" | "exited" | "fled":
                token.leave(falling=False)
                effects.say(token.place, event.kind.title(), theme.TEXT)
                return 0.7
            case "evade" | "jam" | "benny":
                effects.say(
                    token.place, {"evade": "Evading", "jam": "Jammed", "benny": "Benny"}[event.kind], theme.TEXT
                )
                return 0.3
        return 0.0

    # Planning

    @property
    def draft(self) -> Draft:
        if self._draft is None or self._draft.sky is not self.position:
            self._draft, self.opened_roll = Draft(self.position), None
            for route in self._draft.ways.get(self._goal[0], ()) if self._goal else ():
                if self._goal == (route.end, route.facing) and not self._draft.orders:
                    self._draft.choose(route)
            self._goal = None
        return self._draft

    def prepare(self) -> bool:
        return self.position.active.on_map and not self.position.between_turns and self.draft.prepare()

    def of_interest(self) -> Iterable[Cell]:
        unit = self.position.active
        enemies, targets = self.position.enemies_of(unit), self.draft.targets
        near = [
            enemy.hex for enemy in enemies if enemy.name in targets or distance(unit.hex, enemy.hex) <= unit.hex_speed
        ]
        return [unit.hex, *near, *(cell for cell, (chance, *_) in self.draft.outlook.items() if chance >= 0.9)]

    def click(self, match: Match[Sky], cell: Cell) -> bool:
        if question := match.question:
            self._orders.extendleft((None, Answer(choice.label)) for choice in question.choices if choice.value == cell)
            return False
        self.opened_roll = None
        return self.draft.click(cell)

    def cancel(self) -> None:
        self.pinned = None
        if self._draft and self._draft.sky.active.flies:
            self._draft.orders = None

    def evade(self, penalty: int) -> None:
        self._draft = self.draft.with_evade(penalty)

    def boost(self) -> None:
        self._orders = deque([(None, Boost())])

    def go(self) -> None:
        if orders := self.draft.orders:
            self._orders = deque(orders.steps(self.position))
            self._fighting = sum(unit.on_map for unit in self.position.units)
            self._turn = self.active, self.position.round
            self._goal = orders.route.end, orders.route.facing

    def next_order(self, match: Match[Sky]) -> SkyAction | None:
        sky = match.position
        while self._orders:
            pose, action = self._orders[0]
            if pose and match.question:
                return None
            self._orders.popleft()
            if pose is None:
                return action
            if (sky.turn.unit, sky.round) != self._turn or pose != pose_of(sky):
                self._goal = None
            elif self._fighting == sum(unit.on_map for unit in sky.units) or (
                isinstance(action, EndTurn) and sky.turn.moved == sky.turn.allowance
            ):
                if not self._orders:
                    self._goal = None
                if action in match.actions():
                    return action
                continue
            # A failed turn or a kill is worth a fresh look at the movement that is left.
            self._orders.clear()
        return None

    def catch_up(self, position: Sky, *, jump: bool = False) -> None:
        if jump or (position.turn.unit, position.round) != (self.active, self.position.round):
            self._orders.clear()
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
        if self.inspected is not None and (unit := self.position.units[self.inspected]).on_map:
            overlay.draw_arcs(ui, self, unit, unit.hex, unit.facing, theme.SIDE[unit.side])

    def draw_over(self, ui: Ui, match: Match[Sky] | None) -> None:
        if not match or match.question:
            return
        draft, shown = self.draft, self._shown()
        if shown:
            overlay.draw_ghost(ui, self, shown.route)
        overlay.draw_targets(ui, self, draft, shown)
        overlay.draw_chances(ui, self, draft, shown)
        if draft.orders:
            overlay.draw_facings(ui, self, draft, draft.orders.route)
        if shown:
            overlay.draw_odds(ui, self, draft, shown)
        ui.keep("commands", (draft, draft.orders, shown), partial(commands.draw_commands, ui, self, draft, shown))

    def places(self) -> list[turn_order.Place]:
        sky, places = self.position, []
        for unit in (sky.units[number] for number in sky.order):
            if unit.on_map and unit.card is not None:
                name = card_name(unit.card)
                about = Figure(f"{unit.name} holds the", name, "SS-14", note="The highest card flies first.")
                places.append(
                    turn_order.Place(unit, "Joker" if is_joker(unit.card) else name, about, not sky.yet_to_act(unit))
                )
        return places


def _sprite(unit: Unit) -> str:
    return f"savage-skies/{unit.craft.sprite}"
