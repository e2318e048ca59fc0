"""Where and how to land for points, shown once the fighting is over or the pilot comes down to that level."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from engine.maps.squares import COMPASS
from engine.rulesets.d20maks.airfields import Approach, approaches
from engine.rulesets.d20maks.landing import fastest_landing
from engine.rulesets.d20maks.speed import NAMES
from game.boards.d20maks.draft import Draft
from game.ui import theme
from game.ui.controls import Ui

if TYPE_CHECKING:
    from game.boards.d20maks.board import SquareBoard


@lru_cache(maxsize=1)
def sites(draft: Draft) -> list[Approach]:
    """The nearest first."""
    battle, unit = draft.battle, draft.battle.active
    if not (unit.landing_points and unit.airborne):
        return []
    return [site for site in approaches(battle, unit) if site.level == draft.level or not battle.enemies_of(unit)]


def advice(draft: Draft) -> str:
    battle, unit, nearest = draft.battle, draft.battle.active, sites(draft)[0]
    ways = [COMPASS[site.heading] for site in sites(draft) if site.cell == nearest.cell]
    needs = [f"level {nearest.level}"] * battle.options.altitude + [f"{NAMES[fastest_landing(unit)]} or slower"]
    return "To land: " + ", ".join(needs + [f"facing {' or '.join(ways)}"] * (len(ways) <= 2))


def draw(ui: Ui, board: SquareBoard, draft: Draft) -> None:
    if found := sites(draft):
        board.view.light(ui, {site.cell for site in found}, None, theme.GOLD, width=1.5, size=1)


def label(ui: Ui, board: SquareBoard, draft: Draft) -> None:
    if found := sites(draft):
        board.marks.label(ui, advice(draft), board.view.spot(found[0].cell), 24, theme.GOLD)
