"""Where a die would take the flier: a ghost in the middle of the sky, and a card of what waits there."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Vector2

from engine.rolls import Roll
from engine.rulesets.aces_altitude.outlook import best_strike, outlook
from engine.rulesets.aces_altitude.state import Sky
from engine.rulesets.aces_altitude.stunts import BONUSES, Adjust, Dive
from engine.words import listed, percent
from game.ui import theme
from game.ui.controls import Control, Tip, Ui
from game.ui.odds_card import roll_tip
from game.ui.spacing import around, least_hidden

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

LINE = 19
MOST_SAVES = 4
# Where a card is tried. At 1 it touches its ghost.
ACROSS, DOWN = (0, 0.5, -0.5, 1, -1), (0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2, 2.5, -2.5, 3, -3, 4, -4, 5, -5)


class Note(NamedTuple):
    words: str
    colour: str
    tip: Tip


class Ghosts:
    """For one position."""

    def __init__(self, board: LadderBoard) -> None:
        self._board, self._notes = board, cache(partial(notes_on, board.position))

    def draw(self, ui: Ui, moves: Sequence[Adjust], also_taken: Sequence[FRect]) -> None:
        board, sky = self._board, self._board.position
        flier, ladder = board.flock[board.active], board.ladder
        size = min(flier.size, 2 * moves[0].face * ladder.rung)  # so that the climb's and the dive's never meet
        ghosts = {
            move: around(ladder.spot(0.5, move.destination(sky.active)), size)
            for move in moves
            if not move.refusal(sky)
        }
        taken = [*board.flock.taken, *ladder.notices, *ghosts.values(), *also_taken]
        for move, ghost in ghosts.items():
            tail = Vector2(ghost.midleft if sky.side == "blue" else ghost.midright)
            path = board.flock.thread(ui, flier.spot, tail, theme.WHITE, curved=True)
            taken += [around(point, 6) for point in path[::2]]
            hovered = ui.add(Control(ghost, f"Go: {move}", partial(board.order, move)))
            flier.draw_at(ui, Vector2(ghost.center), 0.9 if hovered else 0.6, size=size)
        for move, ghost in ghosts.items():
            notes = self._notes(move)
            width = round(max(ui.width(note.words, theme.TAG) for note in notes)) + 20
            card = _beside(ghost, move.way, FRect(0, 0, width, LINE * len(notes) + 10), ladder.down_to_the_tray, taken)
            taken.append(card.inflate(8, 8))
            if not card.colliderect(ghost.inflate(40, 40)):
                edge = _nearest(card, ghost)
                ui.line([Vector2(ghost.center).move_towards(edge, size / 2), edge], theme.QUIET, 1)
            _draw_card(ui, card, notes)


def _nearest(card: FRect, ghost: FRect) -> Vector2:
    return Vector2(FRect(ghost.center, (0, 0)).clamp(card).topleft)


def _beside(ghost: FRect, way: int, card: FRect, area: FRect, taken: Sequence[FRect]) -> FRect:
    """As near as it can be without hiding anything, since a card that strays is read as the other ghost's."""

    def straying(place: FRect) -> float:
        between_the_ghosts = way * (place.centery - ghost.centery) > 1
        return 300 * between_the_ghosts + 2 * _nearest(place, ghost).distance_to(ghost.center)

    across, down = (Vector2(ghost.size) + card.size) / 2 + (4, 4)
    offsets = ((x * across, y * down) for y in DOWN for x in ACROSS if max(abs(x), abs(y)) >= 1)
    places = (card.move_to(center=ghost.center).move(offset).clamp(area) for offset in offsets)
    return least_hidden(places, taken, penalty=straying)


def _draw_card(ui: Ui, card: FRect, notes: Sequence[Note]) -> None:
    ui.add(Control(card))
    ui.box(card, theme.GLASS, theme.FAINT)
    for number, note in enumerate(notes):
        line = FRect(card.left + 10, card.top + 5 + LINE * number, card.width - 20, LINE)
        if ui.explain(line, note.tip):
            ui.box(line.inflate(10, 0), theme.RAISED, radius=4)
        ui.text(note.words, line.midleft, theme.TAG, note.colour)


def notes_on(sky: Sky, move: Adjust | None) -> list[Note]:
    """A title, the best shot from there, then the dangers. With no move, it is of staying put."""
    seen = outlook(sky, move)
    title = f"{'Stay at' if move is None else 'Climb to' if move.way > 0 else 'Dive to'} {seen.destination}"
    if isinstance(move, Dive):
        title += f", for +{move.face} {BONUSES[move.bonus]}"
    notes = [Note(title, theme.TEXT, Tip("", rule="AH-16" if isinstance(move, Dive) else "AH-15"))]
    if best := best_strike(sky, move):
        notes.append(_odds(f"{best.roll.name} at {best.target}", best.roll, theme.SAFE))
    else:
        notes.append(Note("No attack reaches from there", theme.QUIET, Tip("", rule="AH-20")))
    if seen.ends_at != seen.destination:
        notes.append(
            Note(f"Going Down takes it to {seen.ends_at or 'the ground'}", theme.DANGER, Tip("", rule="AH-32"))
        )
    notes += [
        _odds(save.name.removeprefix(f"{sky.active.name}'s "), save, theme.GOLD) for save in seen.saves[:MOST_SAVES]
    ]
    if seen.threats:
        words = f"Passes {listed([enemy.name for enemy in seen.threats])}, who may push it on"
        notes.append(Note(words, theme.DANGER, Tip("", rule="AH-49")))
    return notes


def _odds(name: str, roll: Roll, colour: str) -> Note:
    return Note(f"{name}: {percent(roll.chance)} {roll.aim}", colour, roll_tip(roll))
