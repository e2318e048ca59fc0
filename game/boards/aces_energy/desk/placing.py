"""The cards that explain, each put where it hides least: in the sky or over the log, and never on the desk."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from engine.rulesets.aces_energy.state import Sortie
from game.boards.aces_energy import gauges
from game.boards.aces_energy.desk import insight as cards
from game.boards.aces_energy.desk.insight import Insight
from game.boards.aces_energy.desk.panel import Overlay
from game.boards.aces_energy.desk.sights import Stage
from game.ui.controls import Ui
from game.ui.spacing import CROWDED, clear_place, least_hidden
from game.ui.widgets import ADVICE

# How much it matters to hide each thing.
POINTED, ODDS, IN_PLAY, FRIEND = 100 * CROWDED, 40 * CROWDED, 8 * CROWDED, 6 * CROWDED
UNIT_CARD, DICE, LOG = 12, 8, 4
INSET = 6
Weighted = list[tuple[FRect, int]]


def draw_cards(ui: Ui, stage: Stage, sortie: Sortie, pointed: Insight | None, overlay: Overlay) -> None:
    """For what is pointed at, or else for the step that is pinned."""
    if shown := pointed or overlay.pinned:
        pointer, pinned = ui.hovered.rect if ui.hovered and pointed else None, shown is overlay.pinned
        clear = _worth_seeing(stage, sortie, shown, overlay, pointer)

        def draw() -> None:
            free = stage._replace(panel=_above_advice(ui, stage.panel))
            place = partial(_draw_cards, ui, free, shown, pointer, clear, pinned=pinned)
            ui.keep("desk insight", (free, shown, clear, pinned), place)

        ui.on_top(draw)


def _above_advice(ui: Ui, panel: FRect) -> FRect:
    """A lesson or a hint lays its own card on the foot of the panel."""
    foot = next((control.rect.top for control in ui.controls if control.name == ADVICE), panel.bottom)
    return panel.move_to(height=foot - panel.top)


def _draw_cards(
    ui: Ui, stage: Stage, insight: Insight, pointer: FRect | None, clear: Weighted, *, pinned: bool
) -> None:
    """The odds go near their target, and the words by what is pointed at."""
    anchor = Vector2((pointer or stage.sky).centerx, stage.sky.bottom)
    log = stage.panel.inflate(-2 * INSET, -2 * INSET)
    clear = [*clear, (stage.panel.move(0, stage.panel.height), POINTED)]  # any advice, beneath what is free of it
    if check := insight.check:
        size = cards.odds_size(ui, insight, check)
        targets = (Vector2(stage.spots[unit].picture.center) for _, unit in insight.lines if unit in stage.spots)
        odds = _best_place(stage, [size], next(targets, anchor), _at_foot(log, size.y), clear)
        cards.draw_odds(ui, odds, insight, check, pinned=pinned)
        clear = [*clear, (odds, ODDS)]
        if odds.colliderect(log):
            log.height -= odds.height + INSET
    if insight.text:
        *sizes, narrow = (cards.words_size(ui, insight, width) for width in (*cards.WORDS_WIDTHS, log.width))
        cards.draw_words(ui, _best_place(stage, sizes, anchor, _at_foot(log, narrow.y), clear), insight)


def _worth_seeing(stage: Stage, sortie: Sortie, insight: Insight, overlay: Overlay, pointer: FRect | None) -> Weighted:
    choices = [card.unit for card in overlay.marks if card.unit is not None] + [enemy.id for enemy in sortie.enemies]
    weights = dict.fromkeys(stage.spots, FRIEND) | dict.fromkeys(choices, IN_PLAY)
    for source, target in insight.lines:
        weights |= {source: IN_PLAY, target: POINTED}
    fixtures = (
        (stage.sky.move_to(height=gauges.HEIGHT), IN_PLAY),
        (stage.banner, POINTED if overlay.notice else DICE),
        (stage.desk, POINTED),
        (stage.panel, LOG),
        (stage.panel.move_to(height=stage.panel.height / 2), UNIT_CARD),
        (pointer, POINTED),
    )
    units = [(spot.whole, weights[unit]) for unit, spot in stage.spots.items()]
    return [(rect, weight) for rect, weight in (*units, *fixtures) if rect]


def _at_foot(area: FRect, height: float) -> FRect:
    """If it is too tall, it runs over at the bottom."""
    return FRect(area.left, max(area.top, area.bottom - height), area.width, height)


def _best_place(stage: Stage, sizes: Sequence[Vector2], near: Vector2, over_log: FRect, clear: Weighted) -> FRect:
    """For a card that may take any of those sizes in the sky."""
    sky = stage.sky.inflate(-2 * INSET, -2 * INSET)
    places = [*(clear_place(size, near, sky, clear) for size in sizes), over_log]
    return least_hidden(places, [rect for rect, _ in clear], [weight for _, weight in clear])
