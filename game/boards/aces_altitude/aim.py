"""In the action phase: the sights on the target, and the odds of the action that was last pointed at."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from engine.rolls import Roll
from engine.rulesets.aces_altitude.areas import Blast
from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.piloting import BugOut, Rescue, parting_check
from engine.rulesets.aces_altitude.state import Sky, SkyAction
from engine.words import listed, signed
from game.ui import theme
from game.ui.controls import Ui
from game.ui.odds_card import OddsCard
from game.ui.spacing import CROWDED, clear_place

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

MOST_ROLLS = 7  # on a card
BLAST = 0, 0.05, 0.25, 0.3, 0.3  # a band's opacity, from the flier's own side, which it spares, to the enemy's


def draw(
    ui: Ui, board: LadderBoard, target: str, action: SkyAction | None, opened: int, open_roll: Callable[[int], object]
) -> None:
    sky, ladder, flock = board.position, board.ladder, board.flock
    own, colour = flock[board.active], theme.GOLD
    if isinstance(action, Rescue):
        target, colour = action.target, theme.SAFE
    prey = flock[sky[target][0].id] if target else own
    clutter = [(rect.inflate(8, 8), 4.0 * CROWDED) for rect in flock.taken]
    clutter += [(flier.rect.inflate(24, 24), 8 * CROWDED) for flier in (own, prey)]
    if prey is not own:
        line = flock.thread(ui, own.spot, prey.spot, colour)
        clutter += [(FRect(point, (1, 1)), CROWDED / 5) for point in line[::3]]
        ui.circle(prey.spot, prey.radius, line=colour, width=3, dashes=4)
    if action is None or action.refusal(sky):
        return
    if isinstance(action, Blast):
        band = ladder.area.move_to(top=ladder.y(action.band[-1] + 0.5), height=len(action.band) * ladder.rung)
        ui.fade(band, theme.DANGER, *(BLAST if sky.side == "blue" else BLAST[::-1]), across=True)
    if rolls := rolls_of(sky, action):
        card = OddsCard(rolls[:MOST_ROLLS], opened, summary=_summary(sky, action))
        card.draw(ui, clear_place(card.size(ui), own.spot.lerp(prey.spot, 0.5), ladder.stage, clutter), open_roll)


def rolls_of(sky: Sky, action: SkyAction) -> list[Roll]:
    """Each named so that the card says who is concerned."""
    if action.refusal(sky):
        return []
    if isinstance(action, BugOut):
        checks = ((enemy, parting_check(sky, enemy, sky.active)) for enemy in sky.enemies_of(sky.active))
        return [replace(check, name=f"{enemy.name}'s parting shot") for enemy, check in checks if check]
    rolls = [roll for roll in dict.fromkeys(action.forecast(sky)) if roll.target is not None]
    if isinstance(action, Strike | FangsOut):
        return [replace(roll, name=f"{roll.name} at {action.target}") for roll in rolls]
    if isinstance(action, Rescue):
        return [replace(roll, name=str(action)) for roll in rolls]
    return rolls


def _summary(sky: Sky, action: SkyAction) -> str:
    match action:
        case Strike(target=target):
            (enemy, victim), shots = sky[target], len(action.forecast(sky))
            share = min(victim.profile.share_of(shot.attack.type) for shot in action.shots(sky))
            facts = (
                (shots > 1, f"{shots} attacks for one action."),
                (0 < share < 1, "It resists this, and takes half."),
                (not share, "It is immune to this."),
                (share and enemy.id not in sky.turn.dropped, "A hit also knocks it down one."),
            )
            return " ".join(words for holds, words in facts if holds)
        case Blast():
            damage, caught = action.damage(sky), listed([enemy.name for enemy in action.enemies(sky)])
            dice = damage.dice + signed(damage.bonus) * bool(damage.bonus)
            return f"{action.area} does {dice} at altitudes {action.low} to {action.band[-1]}, to {caught}."
        case FangsOut(face=face):
            return f"Win for a free attack. Lose, and they get one at +{face}."
        case EndTurn():
            return "Rolled as this turn ends."
    return ""
