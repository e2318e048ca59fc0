"""What Savage Skies events look like."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.events import Event
from engine.words import count
from game.boards.grid.tokens import Token
from game.ui import theme

if TYPE_CHECKING:
    from game.boards.savage_skies.board import HexBoard

SECONDS_A_HEX = 0.13


def act_out(board: HexBoard, event: Event, token: Token, target: Token) -> float:
    facts, effects = event.facts, board.effects
    passed = bool(event.throw and event.throw.success)
    match event.kind:
        case "move":
            return board.fly(token, (int(facts["q"]), int(facts["r"])), SECONDS_A_HEX)
        case "turn":
            token.turn(60 * int(facts["facings"]))
            return 0.12 * (abs(int(facts["facings"])) - 1)
        case "bump":
            token.face(board.angle(int(facts["facing"])))
            return board.fly(token, (int(facts["q"]), int(facts["r"])), 0.3)
        case "shot":
            board.watch(token, target)
            effects.gunfire(token.place, target.place, hits=passed)
            effects.say(
                target.place,
                count(int(facts["hits"]), "hit") if passed else "Miss",
                theme.GOLD if passed else theme.QUIET,
            )
        case "bomb":
            effects.blast(target.place + (0, 0 if passed else 0.7 * board.view.unit), 0.9 if passed else 0.5, 0.3)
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
            return board.shoot_down(token)
        case "lost" | "exited" | "fled":
            token.leave(falling=False)
            effects.say(token.place, event.kind.title(), theme.TEXT)
            return 0.7
        case "evade" | "jam" | "benny":
            effects.say(token.place, {"evade": "Evading", "jam": "Jammed", "benny": "Benny"}[event.kind], theme.TEXT)
            return 0.3
    return 0.0
