"""The plan strip, the Energy track and the Locked damage to come."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from engine.rolls import Modifier
from engine.rulesets.aces_energy import plans
from engine.rulesets.aces_energy.figures import ceiling, floor
from engine.rulesets.aces_energy.prices import free_slots
from engine.rulesets.aces_energy.state import Pilot
from engine.words import percent
from game.boards.aces_energy.desk.draft import Draft, danger_of
from game.boards.aces_energy.desk.insight import first_check, tier_bar
from game.boards.aces_energy.desk.tuning import named_by, switch_name
from game.ui import theme
from game.ui.controls import Control, Tip, Ui

TILE_GAP, WIDEST_TILE, SLOT_SHARE = 6, 290, 0.72
RISKY = "#57302c"
CARRIED = "It pays for maneuvers, and what is left carries over."
OPEN_SLOT = Tip(
    "Open slot", "Fill it with a card, or leave it to pay for a reaction before your next turn.", rule="AE-24"
)


def draw_plan(
    ui: Ui,
    rect: FRect,
    draft: Draft,
    selected: int | None = None,
    select: Callable[[int], object] | None = None,
    remove: Callable[[int], object] | None = None,
) -> int | None:
    """Returns the place of the step under the pointer."""
    tiles, slots = max(1, len(draft.legs)), max(0, free_slots(draft.sortie, draft.pilot))
    gathered = tiles + slots > 6  # into one tile, to leave the steps room
    spaces = min(1, slots) if gathered else slots
    width = min(WIDEST_TILE, (rect.width + TILE_GAP) / (tiles + SLOT_SHARE * spaces))
    hovered = None
    for place in range(len(draft.legs)):
        tile = FRect(round(rect.left + place * width), rect.top, round(width - TILE_GAP), rect.height)
        name = f"Step {place + 1}: {draft.steps[place].maneuver}"
        if lit := bool(select and ui.add(Control(tile, name, partial(select, place)))):
            hovered = place
        _draw_step(ui, tile, draft, place, lit=lit, selected=place == selected)
        if remove and place >= draft.fixed and (place or len(draft.legs) == 1):
            cross = FRect(tile.right - 22, tile.top + 2, 20, 20)
            over = ui.add(Control(cross, f"Remove step {place + 1}", partial(remove, place)))
            ui.text("×", cross.center, theme.LABEL, theme.DANGER if over else theme.FAINT, "center")
    if not draft.legs:
        _draw_space(ui, rect.move_to(width=round(width - TILE_GAP)), "Positioning", "pick one below", theme.GOLD)
    for space in range(spaces):
        left = round(rect.left + (tiles + SLOT_SHARE * space) * width)
        tile = FRect(left, rect.top, round(SLOT_SHARE * width - TILE_GAP), rect.height)
        ui.explain(tile, OPEN_SLOT)
        _draw_space(ui, tile, f"{slots} open" if gathered else "Open slot", "kept for a reaction", theme.FAINT)
    return hovered


def _draw_space(ui: Ui, rect: FRect, title: str, note: str, colour: str) -> None:
    ui.box(rect, theme.PANEL, colour if colour == theme.GOLD else theme.LINE)
    ui.text(title, (rect.left + 8, rect.top + 13), theme.TAG, colour, room=rect.width - 12)
    ui.paragraph(note, (rect.left + 8, rect.top + 21), rect.width - 12, theme.SMALL, theme.FAINT, most=2)


def _draw_step(ui: Ui, rect: FRect, draft: Draft, place: int, *, lit: bool, selected: bool) -> None:
    leg = draft.legs[place]
    step, pilot, check = leg.step, draft.pilot_at(place), first_check(leg.rolls)
    trouble = "Cannot be flown" if leg.skipped else danger_of(leg)
    ui.box(
        rect, theme.RAISED if lit else theme.CARD, theme.DANGER if trouble else theme.GOLD if selected else theme.LINE
    )
    x, room = rect.left + 8, rect.width - 14
    title, unit = step.maneuver + f" {step.x}" * bool(step.x), named_by(step)
    whom = "" if unit is None else draft.sortie.name_of(unit) + f" +{len(step.others)}" * bool(step.others)
    details = [step.option, *(switch_name(pilot, switch) for switch in step.switches)]
    if any(details) and whom and ui.width(f"{title} · {whom}", theme.TAG) <= room - 14:
        title, whom = f"{title} · {whom}", ""
    ui.text(title, (x, rect.top + 12), theme.TAG, theme.GOLD if selected else theme.TEXT, room=room - 14)
    about = _fitted(ui, [each for each in (whom, *details) if each], room) or "Positioning" * (not place)
    ui.text(about, (x, rect.top + 27), theme.SMALL, theme.QUIET, room=room)
    y = rect.top + 42
    if check:
        room -= ui.text(percent(check.prospects[0].chance), (x + room, y), theme.TAG, theme.GOLD, "midright").width + 4
        tier_bar(ui, FRect(x, rect.bottom - 6, rect.width - 16, 3), check)
    change = f"{pilot.energy} → {plans.planner(leg.after).energy}"
    change = f"Energy {change}" if ui.width(f"Energy {change}", theme.SMALL) <= room else change
    ui.text(trouble or change, (x, y), theme.SMALL, theme.DANGER if trouble else theme.SAFE, room=room)


def _fitted(ui: Ui, details: list[str], room: float) -> str:
    """As many as there is room for, and a count of the rest."""
    ways = [" · ".join(details[:-cut]) + f" · {cut} more" for cut in range(1, len(details))]
    return next(
        (way for way in (" · ".join(details), *ways) if ui.width(way, theme.SMALL) <= room), "".join(details[:1])
    )


def energy_tip(draft: Draft) -> Tip:
    """How the plan comes to the Energy that it leaves."""
    energies = [draft.pilot_at(place).energy for place in range(len(draft.legs) + 1)]
    steps = (
        Modifier(step.maneuver, after - before, "AE-9")
        for step, (before, after) in zip(draft.steps, pairwise(energies), strict=True)
    )
    working = Modifier("Now", energies[0], "AE-9"), *steps
    return Tip(f"After this plan: {energies[-1]} Energy", CARRIED, working, "AE-9")


def draw_track(
    ui: Ui, rect: FRect, pilot: Pilot, passed: Sequence[int] = (), ghost: int | None = None, top: int = 0
) -> None:
    """`passed` are the Energies on the way to the pilot's own, and `ghost` is where one more step would lead.

    Tracks with the same `top` line up.
    """
    low, high = floor(pilot), ceiling(pilot)
    words = {} if top else {low: f"{low} stall", high: f"{high} overstress"}
    cells = range(max(top, high, pilot.energy, ghost or 0, *passed) + 1)
    needs = [ui.width(words[cell], theme.TAG) + 12 if cell in words else 26 for cell in cells]
    x, stretch = rect.left, (rect.width + 2) / sum(needs)
    stall = Tip(f"Floor {low}", "5 − Manu. Paying down to it or below is a Stall, which ends your turn.", rule="AE-10")
    strain = Tip(f"Ceiling {high}", "10 + Speed + Manu. Gaining up to it or beyond damages you.", rule="AE-11")
    ui.explain(rect, Tip(f"Energy {pilot.energy}", CARRIED, rule="AE-9"))
    ui.explain(rect.move_to(width=sum(needs[: max(0, low + 1)]) * stretch), stall)
    ui.explain(rect.move_to(width=sum(needs[high:]) * stretch).move_to(right=rect.right), strain)
    for cell, need in zip(cells, needs, strict=True):
        place = FRect(round(x), rect.top, round(need * stretch) - 2, rect.height)
        safe = low < cell < high
        if cell == pilot.energy:
            fill, ink = theme.GOLD if safe else theme.DANGER, theme.BACKGROUND
        elif safe:
            fill, ink = (theme.SAFE, theme.BACKGROUND) if cell < pilot.energy else (theme.RAISED, theme.QUIET)
        else:
            fill, ink = RISKY, theme.SHADES["red"][1]
        ui.box(place, fill, theme.WHITE if cell == ghost else None, radius=4, thickness=2)
        ui.text(words.get(cell, str(cell)), place.center, theme.TAG, ink, "center")
        if cell in passed:
            ui.circle((place.centerx, place.bottom + 3), 2, theme.PALE_GOLD)
        x += need * stretch


def draw_toll(ui: Ui, rect: FRect, draft: Draft) -> None:
    """The plan is taken to fail every roll, so a lock may land along the way."""
    now, after, (loss, critical) = draft.pilot_at(0), draft.pilot, draft.toll
    critical |= "critical" in draft.dangers
    landed = after.locked < now.locked and after.surv < now.surv
    cause = "If rolls fail" if any(leg.rolls for leg in draft.legs) else f"{after.locked} Locked will hit"
    if critical:
        words, colour = f"{cause}: CRITICAL", theme.DANGER
    elif after.locked or landed:
        words, colour = f"{cause}: Surv {now.surv} → {after.surv - loss}", theme.SIDE["red"]
    else:
        words, colour = "No Locked damage to come", theme.FAINT
    text = "What is left of it hits as your turn ends. Destroy its source, or see the Defend cards."
    piles = tuple(Modifier(draft.sortie.name_of(lock.source), lock.stacks, "AE-14") for lock in now.locks)
    ui.explain(rect, Tip("Locked damage", text, piles, "AE-14"))
    ui.box(rect, colour if critical else None, theme.CARD if colour == theme.FAINT else colour, radius=6)
    ui.text(words, rect.center, theme.TAG, theme.BACKGROUND if critical else colour, "center")
