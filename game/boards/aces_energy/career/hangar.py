"""The hangar: a pilot's licenses, and the aircraft, ordnance and modules that they open."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.aces_energy.career import gear, licenses
from engine.rulesets.aces_energy.career.actions import Outfit
from engine.rulesets.aces_energy.career.licenses import LICENSES, PRICES, Gear
from engine.rulesets.aces_energy.career.shopping import (
    BuyLicense,
    ChooseAircraft,
    ChooseOrdnance,
    Errand,
    FitModule,
    SellLicense,
)
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import Aircraft
from engine.words import count
from game import sprites
from game.boards.aces_energy.career.browsing import draw_airmen
from game.boards.aces_energy.career.emblem_cards import fill_shelf
from game.boards.aces_energy.lineup import cards, figures
from game.boards.aces_energy.lineup.cards import Card
from game.boards.aces_energy.lineup.shelf import Item, Words, fixed
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

SIDEBAR, LINE, BUTTON = 260, 22, 46
SHELVES = "Licenses", "Aircraft", "Ordnance", "Modules"
ADVICE = {
    "Licenses": "Each pilot buys their own levels with RP. Then click what a level opens, to use it for free.",
    "Aircraft": "Click one to fly it.",
    "Ordnance": "Click one to carry it on every mission.",
    "Modules": "Click one to fit it or take it out. They change the aircraft at take-off.",
}


def draw_hangar(ui: Ui, area: FRect, hq: Headquarters) -> None:
    view = hq.browsing
    airman, area = draw_airmen(ui, area, hq)
    _draw_fit(ui, area.move_to(width=SIDEBAR), hq, airman)
    right = FRect(area.left + SIDEBAR + 16, area.top, area.width - SIDEBAR - 16, area.height)
    tabs = FRect(right.topleft, (360, 32))
    shelf = view.draw_tabs(ui, tabs, "Hangar", SHELVES)
    ui.text(ADVICE[shelf], (tabs.right + 12, tabs.centery), theme.SMALL, theme.QUIET, room=right.width - 372)
    if shelf == "Licenses":
        items = [_license(hq, airman, name) for name in LICENSES]
    else:
        kind = shelf.lower().removesuffix("s")
        stock = [each for listed in LICENSES.values() for each in listed if each.kind == kind]
        items = sorted((_gear(hq, airman, each) for each in stock), key=lambda item: bool(item.refusal))
    if shelf == "Ordnance":
        usual = Words("The best that they are licensed for, against the enemy that each mission brings.", rule="AC-15")
        items.insert(0, usual.item("Usual load", not airman.ordnance, partial(hq.play, ChooseOrdnance(airman.id))))
    below = FRect(right.left, tabs.bottom + 10, right.width, right.height - 42)
    if shelf == "Licenses":
        fill_shelf(ui, view.shelf(shelf), below, items, 4)
    else:
        view.shelf(shelf).draw(ui, below, items, 290)


def _draw_fit(ui: Ui, area: FRect, hq: Headquarters, airman: Airman) -> None:
    career = hq.career
    craft, show = gear.aircraft_of(career, airman), partial(hq.browsing.turn_to, "Hangar")
    load = career.stores.ordnance[gear.load_of(career, airman)]
    rows = [("Ordnance", f"{load.name}{' (usual load)' * (not airman.ordnance)}", Tip(load.name, load.about), True)]
    rows += [
        (f"Module {slot}", name, Tip(name, abilities()[name].text, rule="AC-15"), True)
        for slot, name in enumerate(airman.modules, 1)
    ]
    if (free := craft.module_slots - len(airman.modules)) or not airman.modules:
        rows.append(("Modules", count(free, "free slot"), Tip(""), False))
    room = area.height - 2 * BUTTON
    pitch = min(38, (room - 180) // len(rows))
    bay = area.move_to(height=room - pitch * len(rows) - 12)
    Card(craft.name, False, partial(show, "Aircraft"), partial(_bay_face, craft)).draw(ui, bay)
    for number, (label, value, tip, filled) in enumerate(rows):
        line = FRect(area.left, bay.bottom + 8 + number * pitch, area.width, pitch - 4)
        hovered = ui.add(Control(line, f"Fitted: {label}", partial(show, "Modules" if number else "Ordnance"), tip=tip))
        ui.box(line, theme.CARD if hovered else theme.PANEL, theme.LINE)
        ui.text(label, (line.left + 10, line.centery), theme.SMALL, theme.QUIET)
        ink = theme.TEXT if filled else theme.FAINT
        ui.text(value, (line.right - 10, line.centery), theme.TAG, ink, "midright", line.width - 86)
    outfit = hq.button("Buy and fit for me", Outfit(airman.id), "b")
    for number, button in enumerate((hq.way_back, outfit), 1):
        button.draw(ui, FRect(area.left, area.bottom - number * BUTTON + 6, area.width, BUTTON - 6))


def _bay_face(craft: Aircraft, card: Card, ui: Ui, area: FRect) -> None:
    card.heading(ui, area.move_to(height=26))
    floor = FRect(area.left, area.top + 56, area.width, area.height - 106)
    size = min(floor.size)
    ui.circle(floor.center, size / 2 - 2, theme.BACKGROUND, theme.faded(theme.GOLD, 0.5), 2, dashes=16)
    ui.image(sprites.sprite(craft.sprite, "blue", ui.px(0.9 * size), 0), floor.center)
    cards.draw_tags(ui, FRect(area.left, area.top + 30, area.width, 22), figures.aircraft_tags(craft), card.pick)
    cards.draw_figures(
        ui, FRect(area.left - 8, area.bottom - 44, area.width + 16, 44), figures.aircraft_figures(craft), card.pick
    )


def _fitting(airman: Airman, item: Gear) -> tuple[Errand, bool]:
    """The action that takes it, and whether it is in use."""
    if item.kind == "aircraft":
        return ChooseAircraft(airman.id, item.key), item.key == airman.aircraft
    if item.kind == "ordnance":
        return ChooseOrdnance(airman.id, item.key), item.key == airman.ordnance
    return FitModule(airman.id, item.key), item.key in airman.modules


def _described(career: Career, item: Gear) -> tuple[str, str]:
    if item.kind == "aircraft":
        craft = career.stores.aircraft[item.key]
        values = ", ".join(f"{each.name} {each.value}" for each in figures.aircraft_figures(craft))
        tags = ", ".join(each.name for each in figures.aircraft_tags(craft))
        return craft.name, f"{tags}. {values}. {count(craft.module_slots, 'module slot')}."
    if item.kind == "ordnance":
        return career.stores.ordnance[item.key].name, career.stores.ordnance[item.key].about
    return item.key, abilities()[item.key].text


def _gear(hq: Headquarters, airman: Airman, item: Gear) -> Item:
    career, (action, in_use) = hq.career, _fitting(airman, item)
    (name, text), pick, refusal = _described(career, item), partial(hq.play, action), action.refusal(career)
    if item.kind == "module":
        return Words(text, "Fitted" * in_use, "AC-15").item(name, in_use, pick, None if in_use else refusal)
    if item.kind == "aircraft":
        face, depth = partial(_aircraft_face, career.stores.aircraft[item.key]), 140
    else:
        face, depth = partial(cards.ordnance_face, career.stores.ordnance[item.key]), 130
    return fixed(Card(name, in_use, pick, face), depth, None if in_use else refusal)


def _aircraft_face(craft: Aircraft, card: Card, ui: Ui, area: FRect) -> None:
    cards.aircraft_face(craft, card, ui, area)
    ui.text(count(craft.module_slots, "module slot"), (area.left, area.bottom - 56), theme.SMALL, theme.QUIET)


def _license(hq: Headquarters, airman: Airman, name: str) -> Item:
    """Only its button buys, so that no stray click spends RP. The keyboard takes the card as that button."""
    buy = BuyLicense(airman.id, name)

    def pick() -> None:
        if not buy.refusal(hq.career):
            hq.play(buy)

    return fixed(Card(name, False, pick, partial(_license_face, hq, airman)), 76 + LINE * len(LICENSES[name]))


def _license_face(hq: Headquarters, airman: Airman, card: Card, ui: Ui, area: FRect) -> None:
    career, level = hq.career, licenses.level(airman, card.name)
    ui.add(Control(area.inflate(24, 16)))
    card.heading(ui, area.move_to(height=20), theme.LABEL)
    widgets.meter(ui, FRect(area.left, area.top + 24, area.width, 6), level, len(PRICES), theme.GOLD)
    pitch = max(LINE, (area.height - 76) // max(map(len, LICENSES.values())))
    for number, item in enumerate(LICENSES[card.name]):
        line = FRect(area.left, area.top + 36 + number * pitch, area.width, pitch)
        (action, in_use), (name, text) = _fitting(airman, item), _described(career, item)
        refusal = action.refusal(career)
        tip = Tip(name, f"{text} {refusal.reason if refusal else 'In use.' if in_use else 'Click to use it.'}")
        if ui.add(Control(line, name, None if refusal else partial(hq.play, action), tip=tip)):
            ui.box(line.inflate(10, 0), theme.RAISED, radius=4)
        ink = theme.GOLD if in_use else theme.TEXT if item.level <= level else theme.QUIET
        ui.text(str(item.level), line.midleft, theme.TAG, ink)
        kind = "in use" if in_use else item.kind
        aside = ui.text(kind, line.midright, theme.SMALL, theme.FAINT, "midright")
        ui.text(name, (line.left + 14, line.centery), theme.BODY, ink, room=aside.left - line.left - 18)
    foot, sells = FRect(area.left, area.bottom - 30, area.width, 30), career.options.standing_budget and level
    first = len(ui.controls)
    if level < len(PRICES):
        tip = Tip(f"Level {level + 1} of {card.name}", working=gear.price_parts(career, level + 1), rule="AC-15")
        label = f"Buy level {level + 1}: {gear.price(career, level + 1)} RP"
        buy = hq.button(label, BuyLicense(airman.id, card.name), tip=tip)
        buy.draw(ui, foot.move_to(width=foot.width - 52 * bool(sells)))
        ui.controls[first] = replace(ui.controls[first], name=f"Buy {card.name}")
    else:
        ui.text("Every level held", foot.midleft, theme.TAG, theme.SAFE)
    if sells:
        tip = Tip(
            f"Sell level {level} of {card.name}", "Its price comes back, and what it opened is lost.", rule="AC-14"
        )
        hq.button("Sell", SellLicense(airman.id, card.name), tip=tip).draw(ui, FRect(foot.right - 46, foot.top, 46, 30))
