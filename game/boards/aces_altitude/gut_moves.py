"""Standing orders for gut moves, and where each answer to one would leave things."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect, Vector2

from engine.guide import Order
from engine.rulesets.aces_altitude.data import HIGH
from engine.rulesets.aces_altitude.gut import MOVES, PASS
from engine.rulesets.aces_altitude.orders import about, order_for
from engine.rulesets.aces_altitude.state import Unit
from engine.state import Answer, Question
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

WIDTH, CAPTION = 384, 60
GROUND = 0.42  # the altitude at which it is marked, between the lowest rung and the question
GUT_MOVES = "Each spends a kept die in an enemy's turn. These orders say whether you are asked when the chance comes."
NEXT_ORDER: dict[Order, Order | None] = {"ask": "always", "always": "never", "never": None}  # to ask is usual
ORDERS = (
    ("evasive-action", "j", "When hurt, spend a die to climb by it rather than drop."),
    ("on-your-six", "k", "When an ally at your altitude is attacked, spend a die to try to strike first."),
    ("taxpayers", "m", "When an enemy climbs or dives past you, spend a die to try to push it further."),
)


def draw_orders(ui: Ui, board: LadderBoard, unit: Unit) -> None:
    """A strip at the top right, beside the turn order."""
    orders, area = board.standing_orders, board.ladder.area
    titles = [MOVES[move][1].rstrip("!") for move, _, _ in ORDERS]
    widths = [ui.width(title, theme.SMALL) + 18 for title in titles]
    frame = FRect(0, 0, WIDTH, 40).move_to(topright=(area.right - 12, area.top + 9))
    ui.explain(frame, Tip(f"{unit.name}'s gut moves", GUT_MOVES, rule="AH-47"))
    ui.box(frame, theme.GLASS, theme.LINE)
    for line, word in enumerate(("Gut", "moves")):
        widgets.caption(ui, word, frame.left + 10, frame.top + 12 + 16 * line)
    cell = frame.move_to(width=CAPTION)
    for (move, key, does), title, width in zip(ORDERS, titles, widths, strict=True):
        cell = FRect(cell.topright, (width * (WIDTH - CAPTION) / sum(widths), frame.height))
        tip = Tip(title, f"{does} Click to choose: ask me, always when it helps, or never.", rule=MOVES[move][0])
        order = order_for(unit, move, orders.given)
        give = partial(orders.give, about(unit, move), NEXT_ORDER[order])
        if ui.add(Control(cell, f"Orders: {title}", give, key, tip)):
            ui.box(cell.inflate(-4, -4), theme.RAISED, radius=6)
        ui.fill(cell.inflate(0, -12).move_to(width=1), theme.LINE)
        ui.text(title, (cell.left + 9, cell.top + 12), theme.SMALL)
        ui.text(order, (cell.left + 9, cell.top + 28), theme.TAG, theme.LINK)
        ui.text(key.upper(), (cell.right - 9, cell.top + 28), theme.SMALL, theme.FAINT, "midright")


def draw_outcomes(ui: Ui, board: LadderBoard, question: Question[Any]) -> None:
    """Each answer, at the altitude where it would leave whoever moves. A click there gives it."""
    labels: dict[int, str] = {}  # of answers that come to the same, the first stands for all
    for choice in question.choices:
        if (altitude := getattr(choice.value, "altitude", None)) is not None:
            labels.setdefault(altitude, choice.label)
    mover = board.flock[question.unit.id if question.kind == "evasive-action" else board.active]
    for altitude, label in labels.items():
        words = f"{label}: to {altitude or 'the ground'}" + ", thin air" * (altitude >= HIGH)
        colour = theme.DANGER if not altitude else theme.TEXT if label == PASS else theme.GOLD
        tag = ui.tag(words, board.ladder.spot(0.5, max(altitude, GROUND)), colour)
        end = Vector2(tag.midleft if mover.unit.side == "blue" else tag.midright)
        board.flock.thread(ui, mover.spot, end, colour, curved=True)
        if ui.add(Control(tag, f"Go: {label}", partial(board.order, Answer(label)))):
            ui.box(tag.inflate(4, 4), None, theme.WHITE, thickness=2)
