"""What is drawn on the square map: the route and its ghost, arcs, locks and how each enemy lies."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby
from typing import TYPE_CHECKING

from pygame import Vector2

from engine.rulesets.d20maks.attacks import TOO_CLOSE, Attack, aim_refusal
from engine.rulesets.d20maks.bearings import bearing
from engine.rulesets.d20maks.figures import feet
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.sketches import Sketch
from engine.rulesets.d20maks.state import Battle, Unit
from engine.rulesets.d20maks.stunts import LockOn
from engine.words import percent
from game.boards.d20maks import reach
from game.boards.d20maks.draft import Draft
from game.boards.grid.tokens import Token
from game.ui import theme
from game.ui.controls import Tip, Ui
from game.ui.odds_card import OddsCard

if TYPE_CHECKING:
    from game.boards.d20maks.board import SquareBoard

MOST_HOLDS = 8  # locks and line-ups drawn at once
STALL = "This is too slow to fly. Choose a speed above the ladder's red line, or Dash to one."
ARC_SQUARES = 8  # how far an arc is drawn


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
    poses, unit = poses_of(sketch), sketch.after.active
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
    for pose, target in sketch.aims:
        board.marks.line_of_fire(ui, pose.cell, board.tokens[target.id])


def _bends(before: Pose, pose: Pose, after: Pose) -> bool:
    return (pose.x - before.x, pose.y - before.y) != (after.x - pose.x, after.y - pose.y)


def draw_ghost(ui: Ui, board: SquareBoard, sketch: Sketch) -> None:
    pose = sketch.after.active.pose
    if pose[:5] != board.position.active.pose[:5]:
        board.marks.ghost(ui, board.tokens[board.active], pose.cell, 45 * pose.heading)


def label_ghost(ui: Ui, board: SquareBoard, sketch: Sketch) -> None:
    unit, start = sketch.after.active, board.position.active.pose
    if not unit.in_play:
        words, colour = unit.fate.capitalize(), theme.SAFE if unit.fate == "exited" else theme.DANGER
    elif unit.pose.z != start.z and unit.airborne:
        words, colour = (
            f"{'climb' if unit.pose.z > start.z else 'dive'} to {feet(sketch.after, unit.pose.z)}",
            theme.TEXT,
        )
    else:
        return
    board.marks.label(ui, words, board.view.spot(unit.pose.cell), 0.62 * board.tokens[unit.id].size, colour)


@lru_cache(maxsize=1)
def _enemies_of_note(sketch: Sketch, inspected: int | None) -> list[tuple[Unit, bool, str, bool, Tip]]:
    """The targets or else the two nearest, and the one pointed at.

    Each comes with whether it is aimed at, how it lies, whether there is a shot at it, and why.
    """
    battle, aimed = sketch.after, {target.name for _, target in sketch.aims}
    unit = battle.active
    enemies = sorted(
        battle.enemies_of(unit) * unit.in_play,
        key=lambda enemy: (enemy.name not in aimed, bearing(unit, enemy, battle.options.scale).feet),
    )
    return [
        (enemy, enemy.name in aimed, *_lie(battle, unit, enemy))
        for rank, enemy in enumerate(enemies)
        if rank < (len(aimed) or 2) or enemy.id == inspected
    ]


def draw_enemies(ui: Ui, board: SquareBoard, sketch: Sketch, *, chosen: bool) -> None:
    """How the enemies of note lie from the route's end, under their names. Tips wait until the route is chosen."""
    for enemy, aimed_at, words, open_shot, tip in _enemies_of_note(sketch, board.inspected):
        token = board.tokens[enemy.id]
        if aimed_at:
            _draw_brackets(ui, board, token)
        # The squares on the way to it are the ones that a person wants to see.
        board.marks.keep_off([board.view.at(each.place) for each in (board.tokens[board.active], token)])
        board.marks.remark(token, words, theme.GOLD if open_shot else theme.QUIET, tip if chosen else None)


def _draw_brackets(ui: Ui, board: SquareBoard, token: Token) -> None:
    for angle in range(0, 360, 90):
        corner = (Vector2(x, y).rotate(angle) * 0.58 * token.size for x, y in ((0.45, 1), (1, 1), (1, 0.45)))
        ui.line([board.view.at(token.place) + point for point in corner], theme.GOLD, 2.5)


def _lie(battle: Battle, unit: Unit, enemy: Unit) -> tuple[str, bool, Tip]:
    seen, up = bearing(unit, enemy, battle.options.scale), enemy.pose.z - unit.pose.z
    refusals = {gun.name: aim_refusal(unit, gun, enemy, seen) for gun in unit.guns if gun.ammunition}
    open_shot = None in refusals.values()
    in_arc = any(gun.mount in ("turret", seen.arc) for gun in unit.guns)
    ranges = [refusal for refusal in refusals.values() if refusal and refusal.rule == TOO_CLOSE.rule]
    lack = "out of arc" if not in_arc else "too close" if TOO_CLOSE in ranges else "too far" if ranges else "no shot"
    shot = "in range" if open_shot else lack
    height = [f"{abs(up)} {'above' if up > 0 else 'below'}" if up else "level"] * battle.options.altitude
    reasons = " ".join(f"{gun}: {refusal.reason if refusal else 'in range.'}" for gun, refusal in refusals.items())
    tip = Tip("From the end of your route", f"Its distance, and its height in levels. {reasons}", rule="D20-43")
    return " · ".join([f"{seen.feet:,} ft away", *height, *[shot] * bool(unit.guns)]), open_shot, tip


def _holds(battle: Battle) -> Iterator[tuple[Unit, int, str]]:
    """Each lock and line-up: who holds it, on whom, and the words for it."""
    for unit in battle.units:
        if lock := unit.lock:
            ending = unit.id == battle.turn.unit and lock.turns == 1
            yield unit, lock.target, f"{unit.name}'s lock: {'ends this turn' if ending else 'one more turn'}"
        if line_up := unit.line_up:
            yield unit, line_up.target, f"{unit.name} is lined up{', halved' * line_up.halved}"


def _shown_holds(board: SquareBoard) -> list[tuple[Unit, int, str]]:
    """In a crowd, only those that concern the unit whose card is on show."""
    holds = list(_holds(board.position))
    if len(holds) > MOST_HOLDS:
        chief = board.on_card
        holds = [(unit, target, words) for unit, target, words in holds if chief in (unit.id, target)]
    return holds[:MOST_HOLDS]


def draw_holds(ui: Ui, board: SquareBoard) -> None:
    for unit, target, words in _shown_holds(board):
        token, colour = board.tokens[target], theme.SIDE[unit.side]
        ui.dashes(board.view.at(board.tokens[unit.id].place), board.view.at(token.place), colour, 1.5, 3)
        token.draw_ring(ui, 0.5, colour, 2, dashes=8)
        board.marks.remark(token, words, colour)


def draw_headings(ui: Ui, board: SquareBoard, draft: Draft, chosen: Pose) -> None:
    for end in draft.reach.ends(chosen.cell):
        if end.pose.heading != chosen.heading:
            pitch = " It ends climbing or diving." * bool(end.pose.pitch)
            tip = Tip("Face this way", f"{end.pose.spent} movement.{pitch}")
            choose = partial(draft.aim_for, chosen.cell, end.pose.heading)
            token, heading = board.tokens[board.active], end.pose.heading
            board.marks.arrow(ui, token, chosen.cell, 45 * heading, theme.SAFE, f"Face {heading}", choose, tip)


def draw_odds(ui: Ui, board: SquareBoard, sketch: Sketch, *, chosen: bool) -> None:
    rolls = [roll for roll in sketch.rolls if roll.target is not None]
    if not rolls:
        return
    shot = next((number for number, roll in enumerate(rolls) if isinstance(roll, Attack)), 0)
    notes = sketch.dangers + [STALL for roll in rolls if roll.rule == "D20-57"]
    card = OddsCard(rolls, shot if board.opened_roll is None else board.opened_roll, notes, _in_all(sketch))
    targets = [target.pose.cell for _, target in sketch.aims]
    poses = poses_of(sketch)
    vital = [*targets, *(pose.cell for pose in poses[:: -1 - len(poses) // 8]), poses[0].cell]
    board.marks.odds(
        ui, card, vital, board.present, reach.sample(board.draft.cells), board.open_roll if chosen else None
    )


def _in_all(sketch: Sketch) -> str:
    if (aided := sketch.aided_shot) is None:
        return ""
    hoped, feared, holds = aided
    upset = "the lock fails" if any(isinstance(action, LockOn) for action in sketch.actions) else "the target saves"
    in_all = holds * hoped.chance + (1 - holds) * feared.chance
    return f"{percent(feared.chance)} if {upset}, so {percent(in_all)} in all."
