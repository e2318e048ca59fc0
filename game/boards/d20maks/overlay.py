"""What is drawn on the square map: the reach, the route and its ghost, arcs, locks and how each enemy lies."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from engine.maps.chart import Cell
from engine.rulesets.d20maks.attacks import Attack, aim_refusal
from engine.rulesets.d20maks.bearings import bearing
from engine.rulesets.d20maks.figures import feet
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.sketches import Sketch
from engine.rulesets.d20maks.state import Battle, Unit
from engine.rulesets.d20maks.stunts import LockOn
from engine.words import percent
from game.boards.d20maks.draft import Draft
from game.boards.grid.marks import around
from game.ui import theme
from game.ui.controls import Tip, Ui
from game.ui.odds_card import OddsCard

if TYPE_CHECKING:
    from game.boards.d20maks.board import SquareBoard

Run = tuple[int, int, int]  # a line, and the first and last places along it
MOST_HOLDS = 8  # locks and line-ups drawn at once
ARC_SQUARES = 8  # how far an arc is drawn


def _runs(places: Iterable[tuple[int, int]]) -> Iterator[Run]:
    for _, group in groupby(enumerate(sorted(places)), lambda each: (each[1][0], each[1][1] - each[0])):
        run = [place for _, place in group]
        yield run[0][0], run[0][1], run[-1][1]


@lru_cache(maxsize=4)
def _shape(cells: frozenset[Cell]) -> tuple[list[Run], list[Run], list[Run]]:
    """Thousands of squares as a few rows, and their border as level and upright lines."""
    level = [(y + below, x) for x, y in cells for below in (0, 1) if (x, y + 2 * below - 1) not in cells]
    upright = [(x + right, y) for x, y in cells for right in (0, 1) if (x + 2 * right - 1, y) not in cells]
    return list(_runs((y, x) for x, y in cells)), list(_runs(level)), list(_runs(upright))


def draw_reach(ui: Ui, board: SquareBoard, draft: Draft) -> None:
    view = board.view
    corner = view.at((0, 0))
    across, down = view.spot((1, 1)) - view.spot((0, 0))
    rows, level, upright = _shape(draft.cells)
    wash = theme.faded(theme.SAFE, 0.13 if draft.plan.end else 0.22)
    ui.tint(
        (
            FRect(corner.x + first * across, corner.y + y * down, (last + 1 - first) * across, down)
            for y, first, last in rows
        ),
        wash,
    )
    for y, first, last in level:
        ui.fill(FRect(corner.x + first * across, corner.y + y * down, (last + 1 - first) * across, 1), theme.SAFE)
    for x, first, last in upright:
        ui.fill(FRect(corner.x + x * across, corner.y + first * down, 1, (last + 1 - first) * down), theme.SAFE)


def poses_of(sketch: Sketch) -> list[Pose]:
    """One for each place on the way."""
    poses = [battle.active.pose for battle, _ in sketch.steps] + [sketch.after.active.pose]
    return [list(same)[-1] for _, same in groupby(poses, lambda pose: pose.place)]


def draw_arc(ui: Ui, board: SquareBoard, pose: Pose, colour: str, *, rear: bool = False) -> None:
    if abs(pose.pitch) < 2:
        centre, ray = (
            board.view.spot(pose.cell),
            Vector2(0, -ARC_SQUARES * board.view.cell_size).rotate(45 * pose.heading + 180 * rear),
        )
        if rear:
            for edge in -45, 45:
                ui.dashes(centre, centre + ray.rotate(edge), colour, 1.5, 4)
        else:
            ui.line([centre, *(centre + ray.rotate(angle) for angle in range(-45, 46, 9)), centre], colour, 1)


def draw_route(ui: Ui, board: SquareBoard, sketch: Sketch) -> None:
    view, poses, unit = board.view, poses_of(sketch), sketch.after.active
    if unit.in_play and any(gun.mount == "front" for gun in unit.guns):
        draw_arc(ui, board, unit.pose, theme.QUIET)
    corners = [
        pose.cell
        for pose, before, after in zip(poses[1:], poses, poses[2:], strict=False)
        if _bends(before, pose, after)
    ]
    board.marks.route(
        ui,
        [poses[0].cell, *corners, poses[-1].cell],
        theme.WHITE if unit.in_play or unit.fate == "exited" else theme.DANGER,
    )
    board.marks.taken.append(around(view.spot(unit.pose.cell), 76))
    for pose, target in sketch.aims:
        ui.dashes(view.spot(pose.cell), view.at(board.tokens[target.id].place), theme.GOLD, 2.5)


def _bends(before: Pose, pose: Pose, after: Pose) -> bool:
    return (pose.x - before.x, pose.y - before.y) != (after.x - pose.x, after.y - pose.y)


def draw_ghost(ui: Ui, board: SquareBoard, sketch: Sketch) -> None:
    battle = sketch.after
    unit, start = battle.active, board.position.active.pose
    if unit.pose[:5] != start[:5]:
        board.tokens[unit.id].draw_ghost(ui, unit.pose.cell, 45 * unit.pose.heading, 0.8)
    spot = board.view.spot(unit.pose.cell)
    if not unit.in_play:
        board.marks.label(ui, unit.fate, spot, 40, theme.SAFE if unit.fate == "exited" else theme.DANGER)
    elif unit.pose.z != start.z and unit.airborne:
        way = "climb" if unit.pose.z > start.z else "dive"
        board.marks.label(ui, f"{way} to {feet(battle, unit.pose.z)}", spot, 40, theme.TEXT)


@lru_cache(maxsize=1)
def _nearest_enemies(sketch: Sketch) -> list[tuple[Unit, bool, str, bool]]:
    """Each with whether it is aimed at, how it lies, and whether there is a shot at it."""
    battle, aimed = sketch.after, {target.name for _, target in sketch.aims}
    unit = battle.active
    enemies = sorted(
        battle.enemies_of(unit) * unit.in_play,
        key=lambda enemy: (enemy.name not in aimed, bearing(unit, enemy, battle.options.scale).feet),
    )
    return [(enemy, enemy.name in aimed, *_lie(battle, unit, enemy)) for enemy in enemies[: max(2, len(aimed))]]


def draw_enemies(ui: Ui, board: SquareBoard, sketch: Sketch) -> None:
    """How the nearest enemies lie from the end of the route."""
    for enemy, aimed_at, words, open_shot in _nearest_enemies(sketch):
        token = board.tokens[enemy.id]
        if aimed_at:
            token.draw_ring(ui, 0.62, theme.GOLD, 3, dashes=4)
        spot = board.marks.in_sight(board.view.at(token.place))
        gap = 0.64 * token.size if spot == board.view.at(token.place) else 14
        board.marks.label(ui, f"{enemy.name}: {words}", spot, gap, theme.GOLD if open_shot else theme.QUIET)


def _lie(battle: Battle, unit: Unit, enemy: Unit) -> tuple[str, bool]:
    seen, up = bearing(unit, enemy, battle.options.scale), enemy.pose.z - unit.pose.z
    refusals = [aim_refusal(unit, gun, enemy, seen) for gun in unit.guns if gun.ammunition]
    in_arc = any(gun.mount in ("turret", seen.arc) for gun in unit.guns)
    shot = "in range" if None in refusals else "in arc, no shot" if in_arc else "out of arc"
    height = [f"{abs(up)} {'above' if up > 0 else 'below'}" if up else "level"] * battle.options.altitude
    return " · ".join([f"{seen.feet:,} ft", *height, *[shot] * bool(unit.guns)]), None in refusals


def _holds(battle: Battle) -> Iterator[tuple[Unit, int, str]]:
    """Each lock and line-up: who holds it, on whom, and how long it lasts."""
    for unit in battle.units:
        if lock := unit.lock:
            ending = unit.id == battle.turn.unit and lock.turns == 1
            yield unit, lock.target, f"{unit.name}'s lock: {'ends this turn' if ending else 'one more turn'}"
        if line_up := unit.line_up:
            yield unit, line_up.target, f"{unit.name} lined up{', halved' * line_up.halved}: until its next turn"


def _shown_holds(board: SquareBoard) -> list[tuple[Unit, int, str]]:
    """In a crowd, only those that concern the unit whose card is on show."""
    holds = list(_holds(board.position))
    if len(holds) > MOST_HOLDS:
        chief = board.active if board.inspected is None else board.inspected
        holds = [(unit, target, words) for unit, target, words in holds if chief in (unit.id, target)]
    return holds[:MOST_HOLDS]


def draw_holds(ui: Ui, board: SquareBoard) -> None:
    for unit, target, _ in _shown_holds(board):
        ends = (board.view.at(board.tokens[number].place) for number in (unit.id, target))
        ui.dashes(next(ends), next(ends), theme.SIDE[unit.side], 1.5, 3)
        board.tokens[target].draw_ring(ui, 0.5, theme.SIDE[unit.side], 2, dashes=8)


def label_holds(ui: Ui, board: SquareBoard) -> None:
    for unit, target, words in _shown_holds(board):
        token = board.tokens[target]
        board.marks.label(
            ui, words, board.marks.in_sight(board.view.at(token.place)), 0.64 * token.size, theme.SIDE[unit.side]
        )


def draw_headings(ui: Ui, board: SquareBoard, draft: Draft, chosen: Pose) -> None:
    for end in draft.reach.ends(chosen.cell):
        if end.pose.heading != chosen.heading:
            pitch = " It ends climbing or diving." * bool(end.pose.pitch)
            tip = Tip("Face this way", f"{end.pose.spent} movement.{pitch}")
            choose = partial(draft.aim_for, chosen.cell, end.pose.heading)
            board.marks.arrow(
                ui, chosen.cell, 45 * end.pose.heading, theme.SAFE, f"Face {end.pose.heading}", choose, tip, gap=30
            )


def draw_odds(ui: Ui, board: SquareBoard, sketch: Sketch, *, chosen: bool) -> None:
    rolls = [roll for roll in sketch.rolls if roll.target is not None]
    if not rolls:
        return
    shot = next((number for number, roll in enumerate(rolls) if isinstance(roll, Attack)), 0)
    card = OddsCard(rolls, shot if board.opened_roll is None else board.opened_roll, sketch.dangers, _in_all(sketch))
    targets = [target.pose.cell for _, target in sketch.aims]
    poses = poses_of(sketch)
    vital = [*targets, *(pose.cell for pose in poses[:: -1 - len(poses) // 8]), poses[0].cell]
    board.marks.odds(ui, card, vital, (), partial(setattr, board, "opened_roll") if chosen else None)


def _in_all(sketch: Sketch) -> str:
    if (aided := sketch.aided_shot) is None:
        return ""
    hoped, feared, holds = aided
    upset = "the lock fails" if any(isinstance(action, LockOn) for action in sketch.actions) else "the target saves"
    in_all = holds * hoped.chance + (1 - holds) * feared.chance
    return f"{percent(feared.chance)} if {upset}, so {percent(in_all)} in all."
