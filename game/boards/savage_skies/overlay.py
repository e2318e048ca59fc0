"""A draft drawn on the map: the reach, the route and its ghost, the arcs, the targets and the threats."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pygame import Vector2

from engine.maps.chart import Cell, Chart
from engine.maps.hexes import distance, within
from engine.rulesets.savage_skies.aiming import clouds_between, in_arc
from engine.rulesets.savage_skies.orders import Orders
from engine.rulesets.savage_skies.routes import Route, posed
from engine.rulesets.savage_skies.shooting import Fire, return_shots
from engine.rulesets.savage_skies.state import Battery, Unit
from engine.rulesets.savage_skies.threats import Threat
from engine.state import Question
from engine.words import percent
from game.boards.grid.marks import WASHES
from game.boards.savage_skies.draft import Draft
from game.ui import theme
from game.ui.controls import Tip, Ui
from game.ui.odds_card import OddsCard, roll_tip
from game.ui.spacing import around

if TYPE_CHECKING:
    from game.boards.savage_skies.board import HexBoard

FATES = {"lost": "lost", "exited": "exit"}
LEGIBLE = 34  # the smallest hex, in points, that has room for its chance
# Risk shows in the outline as well as the colour: solid, dashed, dotted.
DASHES = {theme.SAFE: 0, theme.GOLD: 6, theme.DANGER: 2}


def look_ahead(board: HexBoard, draft: Draft) -> bool:
    """A chore: work out what pointing at a hex would show, for those nearest the pointer first."""
    if not draft.unseen:
        return False
    if not draft.lookout.prepare():
        unit, chart = draft.sky.active, draft.sky.chart
        cell = min(draft.unseen, key=partial(distance, board.pointed or unit.hex))
        draft.unseen.remove(cell)
        if orders := draft.preview(cell):
            draft.threats(orders.route)
            draft.rolls(orders)
            _arcs(chart, unit.batteries, orders.route.end, orders.route.facing)
    return True


def draw_reach(ui: Ui, board: HexBoard, draft: Draft) -> None:
    view, strength = board.view, 0.6 if draft.orders else 1.0
    by_colour: dict[str, list[Cell]] = {colour: [] for colour in DASHES}
    for cell, (chance, fate, _) in draft.outlook.items():
        by_colour[theme.DANGER if fate == "lost" else theme.risk_colour(chance)].append(cell)
    for colour, cells in by_colour.items():
        fill = theme.faded(WASHES[colour], 0.45 * strength)
        view.light(ui, cells, fill, theme.faded(colour, 0.8 * strength), DASHES[colour])


def draw_chances(ui: Ui, board: HexBoard, draft: Draft, shown: Orders | None) -> None:
    """After the names, so that it can keep out from under them."""
    view = board.view
    on_route = {pose.hex for pose in shown.route.poses} | {shown.route.end} if shown else set()
    # With turrets every hex may have a shot, and then the mark says nothing.
    telling = not all(shoots for _, _, shoots in draft.outlook.values())
    for cell, (chance, fate, shoots) in draft.outlook.items() if view.cell_size >= LEGIBLE else ():
        has_shot = shoots and telling
        if cell in on_route or not (chance < 1 or fate != "fighting" or has_shot):
            continue
        words = FATES.get(fate) or (percent(chance) if chance < 1 else "")
        apart = Vector2(0, 8 * bool(words and has_shot))
        if not board.marks.is_free(around(spot := view.spot(cell), 9).inflate(8, 2 * apart.y)):
            continue
        if words:
            ui.outlined(words, spot + apart, theme.DANGER if fate == "lost" else theme.risk_colour(chance))
        if has_shot:
            ui.icon("sight", spot - apart, 14, theme.TEXT)


def draw_arcs(ui: Ui, board: HexBoard, unit: Unit, cell: Cell, facing: int, colour: str) -> None:
    """Where its guns bear from there."""
    short, long = _arcs(board.position.chart, unit.batteries, cell, facing)
    board.view.fence(ui, long, colour, 1)
    board.view.fence(ui, short, colour, 2.2)


@lru_cache(maxsize=256)
def _arcs(chart: Chart, batteries: tuple[Battery, ...], cell: Cell, facing: int) -> list[tuple[Cell, ...]]:
    """The hexes in the clear within Short range, and within Long."""
    short, long = (
        {
            other
            for guns in batteries
            if not guns.destroyed
            for other in within(cell, guns.weapon.hex_ranges[band])
            if in_arc(guns.mount, guns.offset, cell, facing, other)
        }
        for band in (0, -1)
    )
    clear = tuple(other for other in long if chart.at(other) and clouds_between(chart, cell, other) is not None)
    return [tuple(other for other in clear if other in short), clear]


def draw_bumps(ui: Ui, board: HexBoard, question: Question[Cell]) -> None:
    """Each hex bears its button's number."""
    for number, choice in enumerate(question.choices, 1):
        pointed = board.pointed == choice.value or bool(ui.hovered and ui.hovered.name == choice.label)
        colour = theme.DANGER if choice.rolls else theme.GOLD
        board.view.light(ui, [choice.value], theme.faded(colour, 0.55 if pointed else 0.22), colour)
        board.marks.taken.append(
            ui.tag(f"{number}{' peak' * bool(choice.rolls)}", board.view.spot(choice.value), colour)
        )


def draw_ghost(ui: Ui, board: HexBoard, route: Route) -> None:
    unit = board.position.active
    if route.end != unit.hex or route.facings:
        board.marks.ghost(ui, board.tokens[unit.id], route.end, board.angle(route.facing))


def draw_orders(ui: Ui, board: HexBoard, draft: Draft, orders: Orders) -> None:
    route, view, unit = orders.route, board.view, draft.sky.active
    if route.fate == "fighting":
        draw_arcs(ui, board, unit, route.end, route.facing, theme.TEXT)
    for threat in draft.threats(route)[:4]:
        ui.dashes(view.spot(threat.enemy.hex), view.spot(route.end), theme.DANGER, 1.5, 3)
    board.marks.route(ui, [*dict.fromkeys([unit.hex, route.poses[route.before].hex]), route.end])
    for aim in orders.aims:
        if enemy := draft.sky.enemy_named(aim.target or ""):
            board.marks.line_of_fire(ui, aim.pose.hex, board.tokens[enemy.id])
        if aim.pose.hex != route.end:
            ui.circle(origin := view.spot(aim.pose.hex), 6, theme.GOLD, theme.BACKGROUND)
            board.marks.taken.append(around(origin, 14))


def draw_targets(ui: Ui, board: HexBoard, draft: Draft, shown: Orders | None) -> None:
    aimed = {aim.target for aim in shown.aims} if shown else set()
    for name in {*draft.targets, *filter(None, aimed)}:
        board.token(name).draw_ring(ui, 0.62, theme.GOLD, *((3.5, 4) if name in aimed else (2, 12)))
    for threat in draft.threats(shown.route) if shown else ():
        # A tip would take the pointer from the hex that it is previewing.
        tip = _threat_tip(threat) if draft.orders else None
        words = f"{percent(threat.chance)} to hit you next"
        board.marks.remark(board.tokens[threat.enemy.id], words, theme.DANGER, tip)


def _threat_tip(threat: Threat) -> Tip:
    tip = roll_tip(threat.shot, f"{threat.enemy.name}'s best shot next turn")
    return replace(tip, text=f"{tip.text} The figure on the map also counts the rolls that it needs to get there.")


def draw_facings(ui: Ui, board: HexBoard, draft: Draft, chosen: Route) -> None:
    """An arrow for each other way that the aircraft can face in the chosen hex."""
    ways = {route.facing: route for route in reversed(draft.ways[chosen.end]) if route.facing != chosen.facing}
    for facing, route in ways.items():
        tip = Tip(
            "Face this way", f"{percent(route.chance)} to fly it cleanly." if route.rolls else "No roll is needed."
        )
        colour, choose = theme.risk_colour(float(route.chance)), partial(draft.choose, route)
        board.marks.arrow(
            ui, board.tokens[board.active], chosen.end, board.angle(facing), colour, f"Face {facing}", choose, tip
        )


def draw_odds(ui: Ui, board: HexBoard, draft: Draft, orders: Orders) -> None:
    if rolls := draft.rolls(orders):
        first_strike = next((number for number, roll in enumerate(rolls) if roll not in orders.route.rolls), 0)
        card = OddsCard(
            rolls, first_strike if board.opened_roll is None else board.opened_roll, _warnings(draft, orders)
        )
        targets = [enemy.hex for aim in orders.aims if (enemy := draft.sky.enemy_named(aim.target or ""))]
        vital = [*targets, orders.route.end, *(pose.hex for pose in orders.route.poses)]
        board.marks.odds(
            ui, card, vital, board.present, draft.ways, board.open_roll if orders is draft.orders else None
        )


def _warnings(draft: Draft, orders: Orders) -> list[str]:
    notes = {}
    for aim in orders.aims:
        sky = posed(draft.stance, aim.pose)
        enemy = sky.enemy_named(aim.strike.target) if isinstance(aim.strike, Fire) else None
        if enemy and (replies := [percent(shot.chance) for _, shot in return_shots(sky, enemy, sky.active)]):
            notes[enemy.name] = f"{enemy.name}'s gunners fire back: {', '.join(replies)} to hit."
    stall = ["Flying so slowly leaves you a sitting duck."] if orders.route.stalls else []
    return [*notes.values(), *stall]
