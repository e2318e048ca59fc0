"""What d20MAKS events look like."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.events import Event
from game.boards.grid.tokens import Token
from game.ui import theme

if TYPE_CHECKING:
    from game.boards.d20maks.board import SquareBoard

SLOWEST_SQUARE = 0.14  # seconds
LONGEST_MOVE = 1.3
WORDS = {"land": "Landed", "take-off": "Airborne", "line-up": "Lining up", "halt": "Halted", "stance": "On guard"}


def act_out(board: SquareBoard, event: Event, token: Token, target: Token) -> float:
    facts, effects = event.facts, board.effects
    passed = bool(event.throw and event.throw.success)
    match event.kind:
        case "move":
            seconds = min(SLOWEST_SQUARE, LONGEST_MOVE / max(1, board.position.limits.most))
            return board.fly(token, (int(facts["x"]), int(facts["y"])), seconds)
        case "turn":
            token.face(45 * int(facts["heading"]))
        case "gun" | "guided" | "bomb":
            board.watch(token, target)
            fire = effects.gunfire if event.kind == "gun" else effects.missile
            seconds = fire(token.place, target.place, hits=passed)
            effects.say(target.place, "Hit" if passed else "Miss", theme.GOLD if passed else theme.QUIET, seconds)
            return seconds + 0.2
        case "lock":
            board.watch(token, target)
            effects.say(target.place, "Locked" if passed else "No lock", theme.GOLD if passed else theme.QUIET)
        case "damage" if token.opacity == 1:
            effects.blast(token.place, 0.4)
            effects.say(token.place, f"−{facts['blow']}", theme.DANGER)
        case "collision":
            effects.blast(target.place, 0.8)
        case "spin":
            token.turn(720)
            effects.say(token.place, "Spin", theme.DANGER)
            return 0.8
        case "disabled":
            effects.blast(token.place, 0.9)
            effects.say(token.place, "Disabled", theme.DANGER)
            return 0.8
        case "destroyed" | "crashed":
            return board.shoot_down(token)
        case "disengaged" | "exited" | "gone":
            token.leave(falling=False)
            return 0.6
        case kind if kind in WORDS:
            effects.say(token.place, WORDS[kind], theme.TEXT)
            return 0.3
    return 0.0
