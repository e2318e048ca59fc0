"""The cards to pick from. Every part of one explains itself when pointed at, and picks the card when clicked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from engine.rolls import Figure
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import Aircraft, Ordnance, Profile
from game import sprites
from game.boards.aces_energy.lineup import figures, ordnance_art
from game.ui import theme
from game.ui.controls import Control, Tip, Ui

LINE = 17  # of small type
MORE = 42  # the room for a count of the tags that do not fit
LEAST_PICTURE = 26  # in height
Pick = Callable[[], object] | None


@dataclass(frozen=True)
class Card:
    name: str
    chosen: bool
    pick: Callable[[], object]
    face: Callable[["Card", Ui, FRect], None]

    def draw(self, ui: Ui, rect: FRect) -> None:
        ui.add(Control(rect, self.name, self.pick))
        hovered = rect.collidepoint(ui.pointer)
        line = theme.GOLD if self.chosen else theme.FAINT if hovered else theme.LINE
        ui.box(rect, theme.CARD if self.chosen or hovered else theme.PANEL, line, 10, 1 + self.chosen)
        self.face(self, ui, rect.inflate(-24, -16))

    def heading(self, ui: Ui, line: FRect, style: theme.Type = theme.HEADING) -> FRect:
        return ui.text(self.name, line.midleft, style, theme.GOLD if self.chosen else theme.TEXT, room=line.width)


def _explain(ui: Ui, rect: FRect, tip: Tip, pick: Pick) -> None:
    if ui.add(Control(rect, f"About {tip.title}", pick, tip=tip)):
        ui.box(rect, theme.RAISED, radius=6)


def draw_figures(ui: Ui, row: FRect, figures: Sequence[Figure], pick: Pick = None) -> None:
    needs = [ui.width(figure.name, theme.SMALL) for figure in figures]
    x, padding = row.left, (row.width - sum(needs)) / len(figures)
    for figure, need in zip(figures, needs, strict=True):
        cell = FRect(x, row.top, need + padding, row.height)
        x = cell.right
        _explain(ui, cell, Tip.of(figure), pick)
        ui.text(figure.value, (cell.centerx, cell.centery - 8), theme.HEADING, anchor="center")
        ui.text(figure.name, (cell.centerx, cell.centery + 13), theme.SMALL, theme.QUIET, "center")


def draw_tags(ui: Ui, area: FRect, tags: Sequence[Figure], pick: Pick = None, colour: str = theme.LINK) -> None:
    """If they do not all fit, the last stands for the rest."""
    x, y = area.topleft
    for number, tag in enumerate(tags):
        rect = ui.tag_box(tag.name, (x, y), "topleft")
        if rect.right > area.right and x > area.left:
            rect.topleft = area.left, (y := y + 23)
        if rect.bottom + 23 > area.bottom and rect.right + MORE > area.right and tags[number + 1 :]:
            rest = figures.gathered(f"+{len(tags) - number}", tags[number:])
            _explain(ui, ui.tag(rest.name, rect.topleft, colour, "topleft"), Tip.of(rest), pick)
            return
        if rect.bottom <= area.bottom:
            _explain(ui, rect, Tip.of(tag), pick)
            ui.tag(tag.name, rect.center, colour)
        x = rect.right + 4


def pilot_face(profile: Profile, note: str, card: Card, ui: Ui, area: FRect) -> None:
    aside = ui.text(note, (area.right, area.top + 16), theme.SMALL, theme.LINK, "midright", area.width / 2)
    card.heading(ui, FRect(area.left, area.top + 2, area.width - aside.width - 8, 26))
    ui.text(profile.specialization, (area.left, area.top + 38), theme.BODY, theme.QUIET, room=area.width)
    draw_figures(ui, FRect(area.left, area.top + 50, area.width, 44), figures.pilot_figures(profile), card.pick)
    ui.fill(FRect(area.left, area.top + 97, area.width, 1), theme.LINE)
    top = area.top + 102
    pitch = (area.bottom - top) / max(1, len(profile.tactics))
    if pitch < LINE:
        draw_tags(ui, FRect(area.left, top, area.width, area.bottom - top), figures.learnt(profile.tactics), card.pick)
        return
    for number, tactic in enumerate(abilities()[name] for name in profile.tactics):
        row = FRect(area.left, top + number * pitch, area.width, pitch)
        _explain(ui, row.inflate(10, 0), Tip(tactic.name, tactic.text, rule=tactic.rule), card.pick)
        ui.text(tactic.name, (row.left, row.top + min(10, pitch / 2)), theme.TAG, room=row.width)
        price = f"{tactic.cost.energy} Energy" * bool(tactic.cost.energy)
        ui.text(price, (row.right, row.top + min(10, pitch / 2)), theme.SMALL, theme.GOLD, "midright")
        if (lines := int((pitch - 18) // LINE)) > 0:
            ui.paragraph(tactic.text, (row.left, row.top + 18), row.width, theme.SMALL, theme.QUIET, most=lines)


def aircraft_face(craft: Aircraft, card: Card, ui: Ui, area: FRect) -> None:
    card.heading(ui, area.move_to(height=22), theme.LABEL)
    middle = FRect(area.left, area.top + 24, area.width, area.height - 68)
    size = min(middle.height, 84)
    ui.image(sprites.sprite(craft.sprite, "blue", ui.px(size), 0), (middle.right - size / 2, middle.centery))
    draw_tags(
        ui, middle.move_to(width=middle.width - size, top=middle.top + 4), figures.aircraft_tags(craft), card.pick
    )
    draw_figures(
        ui, FRect(area.left - 8, area.bottom - 42, area.width + 16, 44), figures.aircraft_figures(craft), card.pick
    )


def ordnance_face(load: Ordnance, card: Card, ui: Ui, area: FRect) -> None:
    card.heading(ui, FRect(area.left, area.top + 8, area.width - 176, 26))
    draw_figures(ui, FRect(area.right - 172, area.top, 176, 44), figures.ordnance_figures(load), card.pick)
    _describe(ui, area, load, Tip(load.name, load.about, rule="AE-113"), card.pick)
    draw_tags(ui, FRect(area.left, area.bottom - 22, area.width, 22), figures.ordnance_tags(load), card.pick)


def usual_face(load: Ordnance, card: Card, ui: Ui, area: FRect) -> None:
    """The card that leaves the choice to AE-114."""
    card.heading(ui, FRect(area.left, area.top + 8, area.width, 26))
    about = "What the pilot likes for air targets or, if they are among the flight's best at A2G, for any surface ones."
    _describe(ui, area, load, Tip(card.name, about, rule="AE-114"), card.pick)
    ui.text(f"In this flight: {load.name}", (area.left, area.bottom - 12), theme.TAG, room=area.width)


def _describe(ui: Ui, area: FRect, load: Ordnance, about: Tip, pick: Pick) -> None:
    """The middle of an ordnance card: its words, and its picture if they leave room."""
    box = FRect(area.left, area.top + 52, area.width, area.height - 76)
    _explain(ui, box, about, pick)
    end = ui.paragraph(about.text, box.topleft, box.width, theme.SMALL, theme.QUIET, most=int(box.height // LINE))
    top = max(end, box.top + 2 * LINE)  # so that the pictures in a row are of one size
    if (height := box.bottom - top - 4) >= LEAST_PICTURE:
        width = min(box.width, height * ordnance_art.WIDTH / ordnance_art.HEIGHT)
        ui.image(ordnance_art.picture(load, ui.px(width)), (box.centerx, top + height / 2))
