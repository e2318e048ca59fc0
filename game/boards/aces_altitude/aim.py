"""In the action phase: the sights on the target, and the odds of the action that was last pointed at."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from engine.rulesets.aces_altitude.areas import Blast
from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.state import Sky, SkyAction
from engine.words import listed, signed
from game.ui import theme
from game.ui.controls import Ui
from game.ui.odds_card import CROWDED, OddsCard, clear_place

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

MOST_ROLLS = 7  # on a card


def draw(
    ui: Ui, board: LadderBoard, target: str, action: SkyAction | None, opened: int, open_roll: Callable[[int], object]
) -> None:
    sky, ladder, flock = board.position, board.ladder, board.flock
    own = flock[board.active]
    prey = flock[sky[target][0].id] if target else own
    clutter = [(rect.inflate(8, 8), float(CROWDED)) for rect in flock.taken]
    clutter += [(flier.rect.inflate(16, 16), 2 * CROWDED) for flier in (own, prey)]
    if prey is not own:
        clutter += [(FRect(point, (1, 1)), 2) for point in flock.thread(ui, own.spot, prey.spot, theme.GOLD)[::3]]
        ui.circle(prey.spot, prey.radius, line=theme.GOLD, width=3, dashes=4)
    if action is None or action.refusal(sky):
        return
    if isinstance(action, Blast):
        band = FRect(ladder.stage.left, ladder.y(action.band[-1] + 0.5), ladder.stage.width, 3 * ladder.rung)
        ui.box(band, theme.faded(theme.DANGER, 0.14), theme.DANGER)
    if rolls := [roll for roll in dict.fromkeys(action.forecast(sky)) if roll.target is not None]:
        if isinstance(action, Strike | FangsOut):
            rolls = [replace(roll, name=f"{roll.name.rstrip('!')} at {action.target}") for roll in rolls]
        card = OddsCard(rolls[:MOST_ROLLS], opened, summary=_summary(sky, action))
        card.draw(ui, clear_place(card.size(ui), own.spot.lerp(prey.spot, 0.5), ladder.stage, clutter), open_roll)


def _summary(sky: Sky, action: SkyAction) -> str:
    match action:
        case Strike(target=target):
            shots = len(action.forecast(sky))
            drops = sky[target][0].id not in sky.turn.dropped
            return f"{shots} attacks for one action. " * (shots > 1) + "A hit also knocks it down one." * drops
        case Blast():
            damage, caught = action.damage(sky), listed([enemy.name for enemy in action.enemies(sky)])
            dice = damage.dice + signed(damage.bonus) * bool(damage.bonus)
            return f"{action.area} does {dice} at altitudes {action.low} to {action.band[-1]}, to {caught}."
        case FangsOut(face=face):
            return f"Win for a free attack. Lose, and they get one at +{face}."
        case EndTurn():
            return "Rolled as this turn ends."
    return ""
