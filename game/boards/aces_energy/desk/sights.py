"""What the desk draws over the sky: reticles, the lines of a plan, and the cards that explain."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.rulesets.aces_energy.state import Sortie
from game.boards.aces_energy import gauges
from game.boards.aces_energy.desk import insight as cards
from game.boards.aces_energy.desk.insight import Insight, Line
from game.boards.aces_energy.desk.panel import Overlay
from game.ui import theme
from game.ui.controls import Control, Ui
from game.ui.odds_card import CROWDED, clear_place

DICE_ROW = 44  # at the foot of the sky, kept in sight
# How much it matters to hide each thing with a card.
POINTED, ENEMY, SHELF, SHOOTER, REST = 20 * CROWDED, 3 * CROWDED, 2 * CROWDED, CROWDED, 8
Weighted = list[tuple[FRect, int]]


class Spot(NamedTuple):
    """Where a unit is on screen."""

    picture: FRect
    whole: FRect  # with its name and marks


class Stage(NamedTuple):
    sky: FRect
    desk: FRect
    spots: Mapping[int, Spot]

    @property
    def banner(self) -> FRect:
        """For a warning, over the dice and the radio."""
        return FRect(self.sky.left + 4, self.sky.bottom - 35, self.sky.width - 8, 32)


def draw_overlay(ui: Ui, stage: Stage, sortie: Sortie, overlay: Overlay) -> int | None:
    """Returns the unit that is aimed at."""
    insight, pointed, aimed = overlay.insight, overlay.pointed, None
    with ui.clipped(stage.sky):
        for line in overlay.lines:
            _draw_line(ui, stage, line, theme.faded(theme.PALE_GOLD, 0.6), 1)
        for card in overlay.marks:
            if card.unit is not None and (spot := stage.spots.get(card.unit)):
                if ui.add(Control(spot.whole, f"Sky: {card.title}", card.click)):
                    insight, pointed = card.insight._replace(text=""), card  # words would hide the unit
                if lit := card is pointed:
                    aimed = card.unit
                colour = theme.GOLD if lit else theme.faded(theme.GOLD, 0.6)
                ui.circle(spot.picture.center, max(spot.picture.size) // 2 - 1, None, colour, 3 if lit else 2, 4)
        if overlay.chosen is not None and (spot := stage.spots.get(overlay.chosen)):
            ui.circle(spot.picture.center, spot.picture.width // 2, None, theme.WHITE, 1.5)
        if insight and ui.just_clicked:  # words about whatever has come under the pointer would hide what the click did
            insight = insight._replace(text="")
        shown = insight or overlay.pinned
        for line in shown.lines if shown else ():
            _draw_line(ui, stage, line, theme.GOLD, 2)
    if overlay.notice:
        ui.box(stage.banner, theme.DANGER)
        ui.text(overlay.notice, stage.banner.center, theme.LABEL, theme.BACKGROUND, "center")
    if shown:
        pointer, pinned = ui.hovered.rect if ui.hovered and insight else None, shown is overlay.pinned
        clear = _worth_seeing(stage, sortie, shown, overlay, pointer)
        draw = partial(_draw_cards, ui, stage, shown, overlay.shelf, pointer, clear, pinned=pinned)
        ui.keep("desk insight", (draw.args[1:], pinned), draw)
    return aimed


def _draw_line(ui: Ui, stage: Stage, line: Line, colour: str, width: float) -> None:
    """It starts clear of its source's tags."""
    first, second = map(stage.spots.get, line)
    if first and second:
        start, end = Vector2(first.picture.center), Vector2(second.picture.center)
        tags = first.whole.move_to(height=24, centery=start.y).clipline(start, end) or (start, start)
        clear = max(first.picture.width / 2, start.distance_to(tags[1]))
        ui.dashes(start.move_towards(end, clear), end.move_towards(start, second.picture.width / 2), colour, width)


def _worth_seeing(stage: Stage, sortie: Sortie, insight: Insight, overlay: Overlay, pointer: FRect | None) -> Weighted:
    choices = [card.unit for card in overlay.marks if card.unit is not None] + [enemy.id for enemy in sortie.enemies]
    weights = dict.fromkeys(stage.spots, REST) | dict.fromkeys(choices, ENEMY)
    for source, target in insight.lines:
        weights |= {source: max(SHOOTER, weights.get(source, 0)), target: POINTED}
    fixtures = (
        (stage.sky.move_to(height=gauges.HEIGHT), REST),
        (stage.desk, 2 * REST),
        (overlay.shelf, SHELF),
        (stage.banner if overlay.notice else None, SHELF),
        (pointer, POINTED),
    )
    units = [(spot.whole, weights[unit]) for unit, spot in stage.spots.items()]
    return [(rect, weight) for rect, weight in (*units, *fixtures) if rect]


def _draw_cards(
    ui: Ui, stage: Stage, insight: Insight, shelf: FRect | None, pointer: FRect | None, clear: Weighted, *, pinned: bool
) -> None:
    """The odds go as near their target as they can without hiding an enemy, and the words by what is pointed at."""
    area = stage.sky.inflate(-12, -12).move_to(height=stage.sky.height - DICE_ROW)
    anchor, vital = Vector2((pointer or area).centerx, area.bottom), [rect for rect, cost in clear if cost >= POINTED]
    if insight.check:
        targets = [Vector2(stage.spots[unit].picture.center) for _, unit in insight.lines if unit in stage.spots]
        room = area if pinned else area.union(stage.desk.inflate(-12, -12))  # a pinned card takes clicks
        odds = clear_place(cards.odds_size(ui, insight, insight.check), [*targets, anchor][0], room, clear)
        cards.draw_odds(ui, odds, insight, insight.check, pinned=pinned)
        vital.append(odds)
    if not insight.text:
        return
    if insight.check and shelf and pointer and pointer.bottom <= shelf.top:  # a chip: the cards below it can be spared
        depth = max(shelf.height, cards.words_size(ui, insight, shelf.height, [shelf.width]).y)
        words = shelf.move_to(height=depth).move_to(bottom=shelf.bottom)
    else:
        size = cards.words_size(ui, insight, area.height)
        places = [FRect((left, area.bottom - size.y), size).clamp(area) for left in range(0, round(area.right), 12)]
        words = min(places, key=lambda rect: (len(rect.collidelistall(vital)), abs(rect.centerx - anchor.x)))
    cards.draw_words(ui, words, insight)
