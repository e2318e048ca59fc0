"""What the desk draws over the sky: reticles, the lines of a plan, and the cards that explain."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from engine.rulesets.aces_energy.state import NOBODY, Sortie
from game.boards.aces_energy import gauges
from game.boards.aces_energy.desk import insight as cards
from game.boards.aces_energy.desk.insight import Insight
from game.boards.aces_energy.desk.panel import Overlay
from game.ui import theme
from game.ui.controls import Control, Ui
from game.ui.odds_card import CROWDED, clear_place

DICE_ROW = 44  # at the foot of the sky, kept in sight
Spot = Callable[[int], FRect | None]


def draw_overlay(ui: Ui, sky: FRect, spot: Spot, sortie: Sortie, overlay: Overlay) -> int | None:
    """Returns the unit that is aimed at."""
    insight, pointed, aimed = overlay.insight, overlay.pointed, None
    with ui.clipped(sky):
        for line in overlay.lines:
            _draw_line(ui, spot, line, theme.faded(theme.PALE_GOLD, 0.6), 1)
        for card in overlay.marks:
            if card.unit is not None and (place := spot(card.unit)):
                if ui.add(Control(_with_caption(ui, sortie, card.unit, place), f"Sky: {card.title}", card.click)):
                    insight, pointed = card.insight._replace(text=""), card  # words would hide the unit
                if lit := card is pointed:
                    aimed = card.unit
                ui.circle(
                    place.center,
                    _reach(place),
                    None,
                    theme.GOLD if lit else theme.faded(theme.GOLD, 0.6),
                    3 if lit else 2,
                    4,
                )
        shown = insight or overlay.pinned
        if shown and shown.line:
            _draw_line(ui, spot, shown.line, theme.GOLD, 2)
    area = sky.inflate(-12, -12).move_to(height=sky.height - DICE_ROW)
    if overlay.notice:
        banner = FRect(0, 0, round(ui.width(overlay.notice, theme.LABEL)) + 32, 32).move_to(midbottom=area.midbottom)
        ui.box(banner, theme.DANGER)
        ui.text(overlay.notice, banner.center, theme.LABEL, theme.BACKGROUND, "center")
        area.height -= banner.height + 6
    if shown:
        units = {unit: place for unit in range(NOBODY, len(sortie.units)) if (place := spot(unit))}
        anchor = ui.hovered.rect.centerx if ui.hovered and insight else sky.centerx
        draw = partial(_draw_cards, ui, area, shown, units, anchor, pinned=shown is overlay.pinned)
        ui.keep("desk insight", (shown, area, units, anchor, shown is overlay.pinned), draw)
    return aimed


def _with_caption(ui: Ui, sortie: Sortie, unit: int, place: FRect) -> FRect:
    """The scene's own control for a unit takes in its name, which is as likely to be clicked as its picture."""
    name = sortie.name_of(unit)
    return next((each.rect for each in ui.controls if each.name == name and each.rect.contains(place)), place)


def _reach(place: FRect) -> float:
    return round(max(place.size) / 2) + 3


def _draw_line(ui: Ui, spot: Spot, line: tuple[int, int], colour: str, width: float) -> None:
    first, second = map(spot, line)
    if first and second:
        start, end = Vector2(first.center), Vector2(second.center)
        ui.dashes(start.move_towards(end, _reach(first)), end.move_towards(start, _reach(second)), colour, width)


def _draw_cards(ui: Ui, area: FRect, insight: Insight, units: dict[int, FRect], anchor: float, *, pinned: bool) -> None:
    """The words go above what is pointed at, and the odds beside the target, clear of as much as they can be."""
    ends = insight.line or ()
    clear = [(place.inflate(16, 30), CROWDED if unit in ends else 8) for unit, place in units.items()]
    near = Vector2(anchor, area.bottom)
    if insight.text:
        rect = FRect((0, 0), cards.words_size(ui, insight, area.height)).move_to(midbottom=near).clamp(area)
        cards.draw_words(ui, rect, insight)
        clear.append((rect, 10 * CROWDED))
    if insight.check:
        near = Vector2(units[ends[1]].center) if ends and ends[1] in units else near
        size = cards.odds_size(ui, insight, insight.check)
        under_gauges = area.move_to(height=max(size.y, area.height - gauges.HEIGHT - gauges.MARGIN))
        rect = clear_place(size, near, under_gauges.move_to(bottom=area.bottom), clear)
        cards.draw_odds(ui, rect, insight, insight.check, pinned=pinned)
