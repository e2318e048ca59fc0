"""A draft drawn on the map: the reach, the route and its ghost, the arcs, the targets and the threats."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pygame import Vector2

from engine.maps.chart import Cell, Chart
from engine.maps.hexes import ahead, distance, within
from engine.rulesets.savage_skies.aiming import clouds_between, in_arc
from engine.rulesets.savage_skies.orders import Orders
from engine.rulesets.savage_skies.routes import Route, posed
from engine.rulesets.savage_skies.shooting import Fire, return_shots
from engine.rulesets.savage_skies.state import Battery, Unit
from engine.words import percent
from game.boards.savage_skies.draft import Draft
from game.ui import theme
from game.ui.controls import Control, Tip, Ui
from game.ui.odds_card import OddsCard, clear_place, roll_tip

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
        fill = theme.faded(colour, (0.24 if colour == theme.SAFE else 0.13) * strength)
        view.light(ui, cells, fill, theme.faded(colour, 0.8 * strength), DASHES[colour])


def draw_chances(ui: Ui, board: HexBoard, draft: Draft, shown: Orders | None) -> None:
    """After the names, so that it can keep out from under them."""
    view = board.view
    on_route = {pose.hex for pose in shown.route.poses} | {shown.route.end} if shown else set()
    for cell, (chance, fate, has_shot) in draft.outlook.items() if view.cell_size >= LEGIBLE else ():
        if cell in on_route or not (chance < 1 or fate != "fighting" or has_shot):
            continue
        mark = board.around(spot := view.spot(cell), 24)
        if mark.collidelist(board.labels) >= 0 or not mark.inflate(16, 16).colliderect(view.area):
            continue
        words = FATES.get(fate) or (percent(chance) if chance < 1 else "")
        apart = Vector2(0, 8 * bool(words and has_shot))
        ui.text(words, spot + apart, theme.TAG, theme.DANGER if fate == "lost" else theme.risk_colour(chance), "center")
        if has_shot:
            ui.icon("sight", spot - apart, 14, theme.TEXT)


def draw_arcs(ui: Ui, board: HexBoard, unit: Unit, cell: Cell, facing: int, colour: str) -> None:
    """Where its guns bear from there: brightest at Short range."""
    for band, cells in enumerate(_arcs(board.position.chart, unit.batteries, cell, facing)):
        board.view.light(
            ui,
            cells,
            theme.faded(colour, 0.2 - 0.05 * band),
            theme.faded(colour, 0.9 - 0.2 * band),
            size=0.66 - 0.16 * band,
        )


@lru_cache(maxsize=256)
def _arcs(chart: Chart, batteries: tuple[Battery, ...], cell: Cell, facing: int) -> list[list[Cell]]:
    """The hexes in the clear at each range."""
    bands: dict[Cell, int] = {}
    for battery in batteries:
        for band, reach in enumerate(() if battery.destroyed else battery.weapon.hex_ranges):
            for other in within(cell, reach):
                if bands.get(other, 3) > band and in_arc(battery.mount, battery.offset, cell, facing, other):
                    bands[other] = band
    clear = [other for other in bands if chart.at(other) and clouds_between(chart, cell, other) is not None]
    return [[other for other in clear if bands[other] == band] for band in range(3)]


def draw_orders(ui: Ui, board: HexBoard, draft: Draft, orders: Orders) -> None:
    route, view, unit = orders.route, board.view, draft.sky.active
    if route.fate == "fighting":
        draw_arcs(ui, board, unit, route.end, route.facing, theme.PALE_GOLD)
    for threat in draft.threats(route)[:4]:
        ui.dashes(view.spot(threat.enemy.hex), view.spot(route.end), theme.DANGER, 1.5, 3)
    board.draw_route(ui, [*dict.fromkeys([unit.hex, route.poses[route.before].hex]), route.end])
    if route.end != unit.hex or route.facings:
        board.tokens[unit.id].draw_ghost(ui, route.end, board.angle(route.facing), 0.75)
        board.labels.append(board.around(view.spot(route.end), 0.7 * view.cell_size))
    for aim in orders.aims:
        origin = view.spot(aim.pose.hex)
        if enemy := draft.sky.enemy_named(aim.target or ""):
            ui.dashes(origin, view.spot(enemy.hex), theme.GOLD, 2.5)
        if aim.pose.hex != route.end:
            ui.circle(origin, 6, theme.GOLD, theme.BACKGROUND)


def draw_targets(ui: Ui, board: HexBoard, draft: Draft, shown: Orders | None) -> None:
    aimed = {aim.target for aim in shown.aims} if shown else set()
    for name in {*draft.targets, *filter(None, aimed)}:
        width, colour = (3, theme.GOLD) if name in aimed else (1.5, theme.faded(theme.GOLD, 0.7))
        board.token(name).draw_ring(ui, 0.62, colour, width, dashes=4)
    for threat in draft.threats(shown.route) if shown else ():
        token = board.tokens[threat.enemy.id]
        tag = board.label(
            ui, f"can hit you: {percent(threat.chance)}", board.view.at(token.place), 0.62 * token.size, theme.DANGER
        )
        if draft.orders:
            tip = roll_tip(threat.shot, f"{threat.enemy.name}'s best shot next turn")
            also = " The tag also counts the rolls that it needs to get there."
            ui.explain(tag, Tip(tip.title, tip.text + also, tip.working, tip.rule))


def draw_facings(ui: Ui, board: HexBoard, draft: Draft, chosen: Route) -> None:
    """An arrow for each other way that the aircraft can face in the chosen hex."""
    ways = {route.facing: route for route in reversed(draft.ways[chosen.end]) if route.facing != chosen.facing}
    for facing, route in ways.items():
        centre = board.view.spot(chosen.end)
        spot = centre + (board.view.spot(ahead(chosen.end, facing)) - centre).normalize() * max(
            22, 0.55 * board.view.cell_size
        )
        colour = theme.risk_colour(float(route.chance))
        tip = Tip(
            "Face this way", f"{percent(route.chance)} to fly it cleanly." if route.rolls else "No roll is needed."
        )
        hovered = ui.add(Control(board.around(spot, 22), f"Face {facing}", partial(draft.choose, route), tip=tip))
        ui.circle(spot, 10, colour if hovered else theme.GLASS, colour, 1.5)
        ui.icon("arrow", spot, 13, theme.BACKGROUND if hovered else colour, board.angle(facing))


def draw_odds(ui: Ui, board: HexBoard, draft: Draft, orders: Orders) -> None:
    if not (rolls := draft.rolls(orders)):
        return
    card, view = OddsCard(rolls, board.opened_roll, _warnings(draft, orders)), board.view
    targets = [view.spot(enemy.hex) for aim in orders.aims if (enemy := draft.sky.enemy_named(aim.target or ""))]
    vital = [*targets, view.spot(orders.route.end), *(view.spot(pose.hex) for pose in orders.route.poses)]
    keep_clear = [(board.around(spot, 2 * view.cell_size), 100.0) for spot in vital]
    keep_clear += [(rect, 4) for rect in board.labels]
    keep_clear += [(board.around(view.spot(cell), 8), 0.15) for cell in draft.ways]
    rect = clear_place(card.size(ui), vital[0], board.clear_area, keep_clear)
    card.draw(ui, rect, partial(setattr, board, "opened_roll") if orders is draft.orders else None)


def _warnings(draft: Draft, orders: Orders) -> list[str]:
    notes = {}
    for aim in orders.aims:
        sky = posed(draft.stance, aim.pose)
        enemy = sky.enemy_named(aim.strike.target) if isinstance(aim.strike, Fire) else None
        if enemy and (replies := [percent(shot.chance) for _, shot in return_shots(sky, enemy, sky.active)]):
            notes[enemy.name] = f"{enemy.name}'s gunners fire back: {', '.join(replies)} to hit."
    stall = ["Flying so slowly leaves you a sitting duck."] if orders.route.stalls else []
    return [*notes.values(), *stall]
