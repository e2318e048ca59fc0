"""What is written round each unit in the scene."""

from pygame import FRect, Vector2

from engine.rulesets.aces_energy import figures
from engine.rulesets.aces_energy.data import ALTITUDES
from engine.rulesets.aces_energy.objectives import RUNS_TO_ESCAPE, ward_hp
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie
from game.boards.aces_energy.layout import CAPTION, PLAQUE, WARNINGS, Place
from game.ui import shapes, theme, widgets
from game.ui.controls import Ui

BLUE, RED = theme.SIDE["blue"], theme.SIDE["red"]
BADGES = {"Baited": BLUE, "Jammed": theme.SAFE, "Marked": theme.GOLD}
SHIELD = (-5, -6), (5, -6), (5, 1), (0, 6), (-5, 1)
SHIELD_FILLS = {"Light": theme.BACKGROUND, "Strong": theme.TEXT}


def plaque(place: Place) -> FRect:
    return FRect((0, 0), PLAQUE).move_to(midright=place.rect.midleft)


def extent(place: Place, pilot: Pilot | None) -> FRect:
    """The picture, with what is written round it."""
    if pilot is None:
        return place.rect.inflate(20, 0).move_to(height=place.size + CAPTION)
    return place.rect.move_to(width=place.size + WARNINGS * bool(_warnings(pilot))).union(plaque(place))


def _warnings(pilot: Pilot) -> list[tuple[str, str]]:
    """Each with its colour. Two are all that fit between one pilot and the next."""
    trouble = "Crit, Stall" if pilot.critical and pilot.stalled else "Critical" * pilot.critical
    warnings = (
        (f"Locked {pilot.locked}" * bool(pilot.locks), RED),
        (trouble or "Stall" * bool(pilot.stalled), theme.DANGER),
    )
    return [warning for warning in warnings if warning[0]]


def draw_pilot(ui: Ui, place: Place, pilot: Pilot, active: bool, acted: bool, airborne: bool) -> None:
    """Energy and altitude are not set until they are airborne."""
    box = plaque(place)
    line = theme.WHITE if active else theme.LINE if acted else theme.SHADES["blue"][2]
    ui.box(box, theme.GLASS, line, radius=7)
    top, low = box.top + 12, box.bottom - 11
    near_a_limit = not figures.floor(pilot) + 1 < pilot.energy < figures.ceiling(pilot)
    ink = theme.DANGER if near_a_limit else theme.GOLD
    energy = ui.text(
        f"E {pilot.energy}{'!' * near_a_limit}" * airborne, (box.right - 7, top), theme.TAG, ink, "midright"
    )
    x = box.left + 8
    if acted:
        ui.line([(x, top), (x + 3, top + 4), (x + 9, top - 4)], theme.QUIET, 1.6)
        x += 13
    ui.text(pilot.name, (x, top), theme.TAG, theme.QUIET if acted else BLUE, room=energy.left - x - 3)
    widgets.meter(ui, FRect(box.left + 8, low - 2, 56, 5), pilot.surv, figures.full_surv(pilot))
    band = ("Low", "Med", "High")[ALTITUDES.index(pilot.altitude)]
    ui.text(band * airborne, (box.right - 7, low), theme.SMALL, theme.QUIET, "midright")
    shown = _warnings(pilot)
    for number, (words, colour) in enumerate(shown):
        y = place.centre.y + 21 * (number - (len(shown) - 1) / 2)
        ui.tag(words, (place.rect.right + 2, y), colour, "midleft")


def draw_pair(ui: Ui, lead: Place, wing: Place) -> None:
    """A bracket that joins their plaques."""
    upper, lower = plaque(lead), plaque(wing)
    x = min(upper.left, lower.left) - 7
    ui.line([upper.midleft, (x, upper.centery), (x, lower.centery), lower.midleft], theme.SHADES["blue"][2], 1)


def draw_enemy(ui: Ui, place: Place, enemy: Enemy, conditions: tuple[str, ...]) -> None:
    rect, kind = place.rect, enemy.type
    bar = _caption(ui, place, enemy.name, RED if enemy.in_play else theme.QUIET, enemy.hp, enemy.full_hp)
    if "Inbound" in conditions:
        ui.outlined("Inbound", rect.center, theme.GOLD)
        return
    if "Hidden" in conditions:
        ui.outlined("Hidden", rect.center, theme.TEXT)
    if fill := SHIELD_FILLS.get(kind.armour):
        corners = tuple((ui.px(x), ui.px(y)) for x, y in SHIELD)
        ui.image(shapes.polygon(corners, fill, theme.TEXT, 1.4 * ui.scale, 0), (rect.right + 3, rect.bottom - 7))
    for number in range(min(3, kind.charge)):
        centre = rect.left - 5, rect.centery + 12 * (number - (min(3, kind.charge) - 1) / 2)
        ui.icon("♦", centre, 16, theme.BACKGROUND)
        ui.icon("♦", centre, 13, theme.GOLD if number < enemy.charge else theme.QUIET)
        if number >= enemy.charge:
            ui.icon("♦", centre, 9, theme.BACKGROUND)
    if "Runner" in kind.traits:
        for number in range(RUNS_TO_ESCAPE):
            colour = theme.GOLD if number < len(enemy.runs) else theme.FAINT
            ui.icon("arrow", (rect.left - 6, rect.centery + 11 * (number - 1)), 12, colour, 270)
    badges = [name for name in BADGES if name in conditions]
    for number, name in enumerate(badges):
        centre = rect.right + 5, rect.top + 8 + number * min(17, (bar.top - rect.top - 16) / len(badges))
        ui.circle(centre, 8, theme.BACKGROUND, BADGES[name], 1.2)
        ui.text(name[0], centre, theme.TAG, BADGES[name], "center")


def draw_ward(ui: Ui, place: Place, sortie: Sortie) -> None:
    assert sortie.sitrep.ward
    _caption(ui, place, sortie.sitrep.ward.name, BLUE, *ward_hp(sortie))


def _caption(ui: Ui, place: Place, name: str, colour: str, hp: int, full: int) -> FRect:
    """A name over its HP. Returns where the HP is."""
    if ui.width(name, theme.TAG) + 8 > place.room:
        name = _initials(name)
    box = FRect(0, 0, round(min(place.room, max(40, 7 * min(full, 12), ui.width(name, theme.TAG) + 12))), 25)
    box.midtop = place.rect.midbottom
    ui.box(box, "#0e131ac8", radius=5)
    ui.text(name, (box.centerx, box.top + 8), theme.TAG, colour, "center", place.room)
    bar = FRect(0, 0, min(box.width - 8, 14 * full - 2), 4).move_to(center=Vector2(box.midbottom) - (0, 5))
    widgets.meter(ui, bar, hp, full, colour)
    return bar


def _initials(name: str) -> str:
    """ "OF 3" for "Old Fighter 3"."""
    return "".join(f" {word}" if word.isdigit() else word[0] for word in name.split())
