"""Along the top of the scene: the Balance of Power, the objectives, and the AWACS with its Escalation."""

from functools import partial

from pygame import FRect

from engine.events import Side
from engine.rolls import Modifier, Term
from engine.rulesets.aces_energy import objectives
from engine.rulesets.aces_energy.objectives import DECISIVE
from engine.rulesets.aces_energy.state import Sortie
from engine.words import signed
from game import sprites
from game.boards.aces_energy import cards
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui

HEIGHT, MARGIN = 58, 6
NARRATOR = 36
ROOMY = 920
END = 2 * DECISIVE  # of the track, either way
PIPS = 10
BLUE, RED = theme.SIDE["blue"], theme.SIDE["red"]


def field(area: FRect) -> FRect:
    """What they and the narrator leave clear for the units."""
    top, goals = area.top + HEIGHT + 2 * MARGIN, _panels(area)[1]
    bottom = goals.top - MARGIN if goals.top > top else area.bottom - NARRATOR
    return FRect(area.left, top, area.width, max(60, bottom - top))


def _panels(area: FRect) -> tuple[FRect, FRect, FRect]:
    """In a narrow picture, such as the briefing's, the objectives go to the foot."""
    row = FRect(area.left + MARGIN, area.top + MARGIN, area.width - 2 * MARGIN, HEIGHT)
    awacs = FRect(row.right - 196, row.top, 196, HEIGHT)
    if area.width < ROOMY:
        return (
            row.move_to(width=max(200, awacs.left - row.left - MARGIN)),
            row.move_to(bottom=area.bottom - MARGIN),
            awacs,
        )
    balance = row.move_to(width=round(0.38 * row.width))
    return balance, FRect(balance.right + MARGIN, row.top, awacs.left - balance.right - 2 * MARGIN, HEIGHT), awacs


def awacs_spot(area: FRect) -> FRect:
    return FRect(0, 0, 50, 50).move_to(midright=_panels(area)[2].move(-4, 0).midright)


def draw(ui: Ui, area: FRect, sortie: Sortie, player: Side = "blue") -> None:
    """The `player` is the one for whom the ends of the Balance say Win and Lose."""
    balance, goals, awacs = _panels(area)
    terms = objectives.lead_terms(sortie)
    ui.keep(
        "balance",
        (area, terms, sortie.lead, sortie.options, player),
        partial(_draw_balance, ui, balance, sortie, player),
    )
    ui.keep("objectives", (area, terms), partial(_draw_objectives, ui, goals, terms))
    shown = area, sortie.awacs, sortie.side, cards.reserve(sortie)
    ui.keep("escalation", shown, partial(_draw_escalation, ui, awacs, sortie))
    ui.image(sprites.sprite(cards.AWACS_SPRITE, "red", ui.px(46), 0), awacs_spot(area).center)


def _draw_balance(ui: Ui, rect: FRect, sortie: Sortie, player: Side) -> None:
    ui.box(rect, theme.GLASS, theme.LINE, radius=9)
    now = objectives.balance_of_power(sortie)
    start = now - sortie.lead
    working = Modifier(f"Start, at {sortie.options.difficulty}", start, "AE-96"), *objectives.lead_parts(sortie)
    note = f"The flight wins at {signed(start + DECISIVE)} and loses at {signed(start - DECISIVE)}."
    ui.explain(rect, Tip(f"Balance of Power  {signed(now)}", note, working, "AE-96"))
    widgets.caption(ui, "Balance of Power", rect.left + 10, rect.top + 15)
    colour = BLUE if sortie.lead > 0 else RED if sortie.lead else theme.QUIET
    ui.text(f"Lead {signed(sortie.lead)}", (rect.right - 10, rect.top + 15), theme.TAG, colour, "midright")
    # The two deciding cells are wider, for their words.
    pitch, x = (rect.width - 18) / (2 * END + 3), rect.left + 10
    for value in range(-END, END + 1):
        lead = value - start
        cell = FRect(round(x), rect.top + 29, round(pitch * (1 + (abs(lead) == DECISIVE))) - 2, 20)
        x += pitch * (1 + (abs(lead) == DECISIVE))
        side = BLUE if lead > 0 else RED if lead else theme.QUIET
        words, fill, ink = signed(value), theme.faded(side, 0.24), theme.TEXT
        if abs(lead) == DECISIVE:
            words, fill, ink = "Win" if (lead > 0) == (player == "blue") else "Lose", side, theme.BACKGROUND
        elif abs(lead) > DECISIVE:
            fill, ink = theme.CARD, theme.FAINT
        if value == now:
            cell, fill, ink = cell.inflate(2, 6), theme.GOLD, theme.BACKGROUND
        ui.box(cell, fill, radius=4)
        ui.text(words, cell.center, theme.TAG, ink, "center")


def _draw_objectives(ui: Ui, panel: FRect, terms: list[Term]) -> None:
    """In columns, the first under a caption. Each that has moved the Lead says by how much."""
    ui.box(panel, theme.GLASS, theme.LINE, radius=9)
    rect, cells = panel.inflate(-12, -8), [None, *terms]
    widgets.caption(ui, "What moves the Lead", rect.left + 4, rect.top + rect.height / 6 + 1)
    columns = [cells[first : first + 3] for first in range(0, len(cells), 3)]
    needs = [max(ui.width(_in_short(term[0]), theme.SMALL) + 28 for term in each if term) for each in columns]
    # The first column holds the main aims, so it has first call on the room to say them in full.
    in_full = max(ui.width(standing, theme.SMALL) + 36 for standing, _, _ in terms[:2])
    needs[0] = max(needs[0], min(in_full, rect.width - sum(needs[1:])))
    x, spare = rect.left, rect.width - sum(needs)
    for number, (column, need) in enumerate(zip(columns, needs, strict=True)):
        width = need + (spare * need / sum(needs) if spare < 0 else spare * (number == len(columns) - 1))
        for row, term in enumerate(column):
            if term:
                _draw_objective(ui, FRect(x, rect.top + row * rect.height / 3, width, rect.height / 3), *term)
        x += width


def _draw_objective(ui: Ui, line: FRect, standing: str, lead: int, rule: str) -> None:
    brought = f"It has moved the Lead by {signed(lead)}." if lead else "It has not moved the Lead yet."
    if ui.explain(line, Tip("Objective", f"{standing}. {brought}", rule=rule)):
        ui.box(line, theme.RAISED, radius=4)
    centre = line.left + 12, line.centery
    if lead:
        ui.box(FRect(0, 0, 20, 15).move_to(center=centre), BLUE if lead > 0 else RED, radius=4)
        ui.text(signed(lead), centre, theme.TAG, theme.BACKGROUND, "center")
    else:
        ui.circle(centre, 2.5, theme.FAINT)
    room = line.width - 27
    words = standing if ui.width(standing, theme.SMALL) <= room else _in_short(standing)
    ui.text(words, (line.left + 25, line.centery), theme.SMALL, room=room)


def _in_short(standing: str) -> str:
    if " destroyed, " in standing:
        return standing.replace(" destroyed", "")
    return standing.partition(", ")[0].partition(" once ")[0].replace(" a round from", " from")


def _draw_escalation(ui: Ui, rect: FRect, sortie: Sortie) -> None:
    awacs, figure, reserve = sortie.awacs, cards.escalation(sortie), cards.reserve(sortie)
    ui.box(rect, theme.GLASS, RED if sortie.side == "red" else theme.LINE, radius=9)
    x = rect.left + 10
    ui.explain(FRect(rect.topleft, (140, 38)), Tip.of(figure))
    widgets.caption(ui, "Escalation", x, rect.top + 15)
    ui.text(
        figure.value, (x + 126, rect.top + 14), theme.HEADING, RED if awacs.escalation > 0 else theme.SAFE, "midright"
    )
    pips = max(PIPS, min(3 * PIPS, awacs.escalation))
    for pip in range(pips):
        cell = FRect(x + round(pip * 128 / pips), rect.top + 28, 128 // pips - 1 - (pips == PIPS), 7)
        held = pip < awacs.escalation
        ui.box(cell, theme.LINE if not held else theme.SHADES["red"][2] if pip < awacs.stale else RED, radius=2)
    ui.explain(ui.text(f"Reserve {reserve.value}", (x, rect.top + 46), theme.SMALL, theme.QUIET), Tip.of(reserve))
    if awacs.stale:
        stale = ui.text(f"{awacs.stale} Stale", (x + 126, rect.top + 46), theme.SMALL, theme.QUIET, "midright")
        ui.explain(stale, Tip.of(figure))
