"""What Aces High: Altitude events look like."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.events import Event
from game.boards.aces_altitude.fliers import LUNGE
from game.ui import theme

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

WORDS = {"dodge": "Dodging", "link": "Grappled", "bug-out": "Bugging out", "angle": "Angle", "wings": "Wings open"}


def show(board: LadderBoard, event: Event) -> float:
    facts, effects = event.facts, board.effects
    named = {flier.unit.name: flier for flier in board.flock}
    if (flier := named.get(str(facts.get("unit")))) is None:  # a new round, or a faller that is not yet on the ladder
        return 0.2
    target = named.get(str(facts.get("target")), flier)
    match event.kind:
        case "enter":
            flier.enter(int(facts["altitude"]))
        case "altitude":
            flier.goal = max(0, int(facts["altitude"]))
            return 0.15
        case "attack":
            hit, seconds = bool(facts["hit"]), LUNGE / 2
            if facts["range"] == "ranged":
                seconds = effects.bolt(flier.spot, target.spot, hits=hit)
            else:
                flier.lunge(target)
            words = "Direct hit" if facts["critical"] else "Hit" if hit else "Miss"
            effects.say(target.spot, words, theme.GOLD if hit else theme.QUIET, seconds)
        case "blast":
            for step in range(1, 7):
                effects.blast(flier.spot.lerp(target.spot, step / 6), 0.25 + 0.15 * step, 0.06 * step)
            return 0.8
        case "damage":
            crew = next((f" {it.profile.name}" for it in flier.unit.crew if it.name == facts["member"]), "")
            if facts["member"] == flier.unit.name:
                flier.hit_points = int(facts["hit_points"])
            effects.blast(flier.spot, 0.3)
            effects.say(flier.spot, f"−{facts['damage']}{crew}", theme.DANGER)
            return 0.25
        case "gut-move":
            effects.say(flier.spot, str(facts["title"]), theme.GOLD)
            return 0.6
        case "crash" | "destroyed":
            effects.blast(board.ladder.spot(flier.across, 0) if event.kind == "crash" else flier.spot, 1.2)
            flier.goal, flier.leaving = 0 if event.kind == "crash" else flier.goal - 1, True
            return 0.9
        case "escaped":
            flier.leaving = True
            return 0.6
        case kind if kind in WORDS:
            effects.say(target.spot, WORDS[kind], theme.TEXT)
            return 0.15
    return 0.0
