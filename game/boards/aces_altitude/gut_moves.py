"""Standing orders for gut moves, and where each answer to one would leave things."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from engine.rulesets.aces_altitude.gut import MOVES, PASS
from engine.rulesets.aces_altitude.orders import DEFAULT_ORDERS, Order
from engine.state import Question
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

SIZE = 226, 92
NEXT_ORDER: dict[Order, Order | None] = {"ask": "always", "always": "never", "never": None}  # to ask is usual
ORDERS = (
    ("evasive-action", "j", "When hurt, spend a die to climb by it rather than drop."),
    ("on-your-six", "k", "When an ally at your altitude is attacked, spend a die to try to strike first."),
    ("taxpayers", "m", "When an enemy climbs or dives past you, spend a die to try to push it further."),
)


def _about(board: LadderBoard, unit: int, move: str) -> str:
    """A unit's orders go by its name, and so follow it into later battles."""
    return f"{board.position.units[unit].name}: {MOVES[move][1]}"


def orders_of(board: LadderBoard, unit: int) -> dict[str, Order]:
    given = board.standing_orders.given
    return {move: given.get(_about(board, unit, move), DEFAULT_ORDERS[move]) for move, _, _ in ORDERS}


def draw_orders(ui: Ui, board: LadderBoard, unit: int) -> None:
    inside = widgets.panel(ui, board.orders_frame)
    orders = orders_of(board, unit)
    ui.text(
        f"GUT MOVES: {board.position.units[unit].name}",
        (inside.left, inside.top + 5),
        theme.TAG,
        theme.QUIET,
        room=inside.width,
    )
    for number, (move, key, about) in enumerate(ORDERS):
        rule, title = MOVES[move]
        row = FRect(inside.left, inside.top + 16 + 19 * number, inside.width, 19)
        tip = Tip(title, f"{about} Click to choose: ask me, always when it helps, or never.", rule=rule)
        give = partial(board.standing_orders.give, _about(board, unit, move), NEXT_ORDER[orders[move]])
        if ui.add(Control(row, f"Orders: {title}", give, key, tip)):
            ui.box(row.inflate(8, 0), theme.RAISED, radius=4)
        ui.text(key.upper(), row.midleft, theme.SMALL, theme.FAINT)
        ui.text(title.rstrip("!"), (row.left + 17, row.centery), theme.SMALL)
        ui.text(orders[move], row.midright, theme.TAG, theme.LINK, "midright")


def draw_outcomes(ui: Ui, board: LadderBoard, question: Question[Any]) -> None:
    """Beside whoever would move, each answer at the altitude where it would leave them."""
    for move, _, about in ORDERS:
        if move == question.kind:
            ui.tag(about, (board.ladder.area.centerx, board.ladder.stage.top + 14), theme.GOLD)
    labels: dict[int, list[str]] = {}
    for choice in question.choices:
        if (altitude := getattr(choice.value, "altitude", None)) is not None:
            labels.setdefault(altitude, []).append(choice.label)
    mover = question.unit.id if question.kind == "evasive-action" else board.active
    flier = board.fliers[mover]
    toward = 1 if flier.unit.side == "blue" else -1
    for altitude, names in labels.items():
        spot = board.ladder.spot(flier.lane, max(altitude, 0.3)) + (toward * (0.5 * flier.size + 24), 0)
        colour = theme.DANGER if not altitude else theme.TEXT if names == [PASS] else theme.GOLD
        ui.tag(
            f"{', '.join(names)}: {f'altitude {altitude}' if altitude else 'the ground'}",
            spot,
            colour,
            "midleft" if toward > 0 else "midright",
        )
