"""How a Savage Skies unit is shown: on its card, on the map and in the turn order."""

from engine.rolls import Figure
from engine.rulesets.savage_skies import figures
from engine.rulesets.savage_skies.cards import card_name, is_joker
from engine.rulesets.savage_skies.state import Sky, Unit
from engine.words import count
from game.boards.grid.tokens import Marker
from game.ui import turn_order
from game.ui.unit_card import UnitCard

SIZES = (0.95, 1.12, 1.45, 2.1)  # in hexes, by size class


def card(unit: Unit) -> UnitCard:
    return UnitCard(
        name=unit.name,
        subtitle=f"{unit.craft.name} · {unit.crew.name}" if unit.flies else unit.craft.name,
        side=unit.side,
        sprite=_sprite(unit),
        health=(unit.wound_limit - unit.wounds, unit.wound_limit),
        health_figure=figures.wounds(unit),
        standing=unit.fate.title() if not unit.in_play else count(unit.wounds, "Wound") if unit.wounds else "Unhurt",
        stats=figures.stats(unit),
        rows=figures.equipment(unit),
        conditions=figures.conditions(unit),
        traits=figures.advantages(unit),
    )


def marker(unit: Unit, angle: float) -> Marker:
    return Marker(
        name=unit.name,
        side=unit.side,
        sprite=_sprite(unit),
        cell=unit.hex,
        angle=angle if unit.flies else 0,
        size=SIZES[unit.craft.size_class] if unit.flies else 0.9,
        height=0.2 * unit.flies,
        present=unit.in_play,
        smoking=unit.wounds > 0,
        health=(unit.wound_limit - unit.wounds, unit.wound_limit),
    )


def places(sky: Sky) -> list[turn_order.Place]:
    places = []
    for unit in (sky.units[number] for number in sky.order):
        if unit.in_play and unit.card is not None:
            name = card_name(unit.card)
            about = Figure(f"{unit.name}'s card", name, "SS-14", note="The highest card flies first.")
            places.append(
                turn_order.Place(unit, "Joker" if is_joker(unit.card) else name, about, not sky.yet_to_act(unit))
            )
    return places


def _sprite(unit: Unit) -> str:
    return f"savage-skies/{unit.craft.sprite}"
