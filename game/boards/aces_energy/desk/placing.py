"""The cards that explain, each put where it hides least."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect, Vector2

from engine.rulesets.aces_energy.state import Sortie
from game.boards.aces_energy import gauges
from game.boards.aces_energy.desk import insight as cards
from game.boards.aces_energy.desk.insight import Insight
from game.boards.aces_energy.desk.panel import Overlay
from game.boards.aces_energy.desk.sights import Stage
from game.ui.controls import Ui
from game.ui.spacing import CROWDED, clear_place

# How much it matters to hide each thing.
POINTED, IN_PLAY, FRIEND, HAND, PLAN, REST = 20 * CROWDED, 8 * CROWDED, 6 * CROWDED, 4 * CROWDED, CROWDED, 8
Weighted = list[tuple[FRect, int]]


def draw_cards(ui: Ui, stage: Stage, sortie: Sortie, pointed: Insight | None, overlay: Overlay) -> None:
    """For what is pointed at, or else for the step that is pinned."""
    if shown := pointed or overlay.pinned:
        pointer, pinned = ui.hovered.rect if ui.hovered and pointed else None, shown is overlay.pinned
        clear = _worth_seeing(stage, sortie, shown, overlay, pointer)
        draw = partial(_draw_cards, ui, stage, shown, overlay, pointer, clear, pinned=pinned)
        ui.keep("desk insight", (stage, shown, clear, pinned), draw)


def _draw_cards(
    ui: Ui, stage: Stage, insight: Insight, overlay: Overlay, pointer: FRect | None, clear: Weighted, *, pinned: bool
) -> None:
    """The odds go near their target, and the words by what is pointed at."""
    anchor = Vector2((pointer or stage.sky).centerx, stage.sky.bottom)
    if insight.check:
        size = cards.odds_size(ui, insight, insight.check)
        targets = (Vector2(stage.spots[unit].picture.center) for _, unit in insight.lines if unit in stage.spots)
        near = next(targets, anchor)
        if pinned:  # it takes clicks, so it keeps off the desk
            odds = clear_place(size, near, stage.sky.inflate(-12, -12), clear)
        else:
            odds = _best_place(stage, [size], near, clear, overlay)
        cards.draw_odds(ui, odds, insight, insight.check, pinned=pinned)
        clear = [*clear, (odds, POINTED)]
    if insight.text:
        sizes = [cards.words_size(ui, insight, width) for width in cards.WORDS_WIDTHS]
        cards.draw_words(ui, _best_place(stage, sizes, anchor, clear, overlay), insight)


def _worth_seeing(stage: Stage, sortie: Sortie, insight: Insight, overlay: Overlay, pointer: FRect | None) -> Weighted:
    choices = [card.unit for card in overlay.marks if card.unit is not None] + [enemy.id for enemy in sortie.enemies]
    weights = dict.fromkeys(stage.spots, FRIEND) | dict.fromkeys(choices, IN_PLAY)
    for source, target in insight.lines:
        weights |= {source: IN_PLAY, target: POINTED}
    browsing = pointer and overlay.shelf and pointer.colliderect(overlay.shelf)
    fixtures = (
        (stage.sky.move_to(height=gauges.HEIGHT), IN_PLAY),
        (stage.banner, POINTED if overlay.notice else REST),
        (stage.desk, REST),
        (overlay.shelf, HAND if browsing else REST),
        *((rect, PLAN) for rect in overlay.vital),
        (pointer, POINTED),
    )
    units = [(spot.whole, weights[unit]) for unit, spot in stage.spots.items()]
    return [(rect, weight) for rect, weight in (*units, *fixtures) if rect]


def _best_place(stage: Stage, sizes: Iterable[Vector2], near: Vector2, clear: Weighted, overlay: Overlay) -> FRect:
    """For a card that may take any of those sizes. It also tries resting on each row of the desk, to spare that row."""
    whole = stage.sky.union(stage.desk).inflate(-12, -12)
    rows = [row.top - 3 for row in (*overlay.vital, overlay.shelf) if row]
    places = []
    for size in sizes:
        places.append(clear_place(size, near, whole, clear))
        places += [FRect((whole.right - size.x, top - size.y), size).clamp(whole) for top in rows]
    return min(places, key=lambda place: sum(weight for rect, weight in clear if place.colliderect(rect)))
