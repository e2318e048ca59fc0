"""The Fudge dice of both pilots, and the ladder between them."""

from pygame import FRect

from engine.rolls import total
from engine.rulesets.fate_dogfight.aims import AIMS, SPIN
from engine.rulesets.fate_dogfight.rolls import HAND, LADDER
from engine.rulesets.fate_dogfight.state import Clash, Dogfight, Flyer, Hand
from engine.words import plain, signed
from game.boards.fate_dogfight.goals import goals
from game.ui import theme
from game.ui.controls import Tip, Ui

HEIGHT = 62
DIE, PITCH = 36, 41
HAND_WIDTH = HAND * PITCH - (PITCH - DIE)
RUNGS = 9
DICE_TIP = "Each Fudge die shows +1, −1 or a blank. The four are added to these."
LADDER_TIP = Tip("The ladder", "It names each total. Arrows mark those that the line above it asks for.", rule="FD-2")


def draw(
    ui: Ui,
    rect: FRect,
    fight: Dogfight,
    clash: Clash | None,
    viewer: int,
    tumbling: dict[int, float],
    gain: int = 0,
) -> None:
    """`tumbling` says for how long each pilot's dice have been in the air. `gain` is what the viewer may add."""
    hands = {hand.flyer: hand for hand in clash.hands} if clash else {}
    for flyer, place in zip(fight.units, hand_places(rect), strict=True):
        _draw_hand(ui, place, flyer, hands.get(flyer.id), tumbling.get(flyer.id))
    ladder = rect.inflate(-2 * HAND_WIDTH - 20, 0).move_to(height=HEIGHT)
    ui.explain(ladder, LADDER_TIP)
    if clash and clash.hands[0].faces and not tumbling:
        _draw_standing(ui, ladder, fight, clash, viewer if viewer in hands else clash.hands[0].flyer, gain)
    else:
        _draw_ladder(ui, ladder, 0, {})


def hand_places(rect: FRect) -> list[FRect]:
    """Blue's dice lie at the left of the tray, and Red's at the right."""
    return [FRect(x, rect.top, HAND_WIDTH, HEIGHT) for x in (rect.left, rect.right - HAND_WIDTH)]


def _draw_hand(ui: Ui, rect: FRect, flyer: Flyer, hand: Hand | None, age: float | None) -> None:
    colour, faces = theme.SIDE[flyer.side], hand.faces if hand else ()
    ui.text(
        AIMS[hand.aim].title if hand else f"{flyer.side.title()}'s dice", (rect.left, rect.top + 9), theme.TAG, colour
    )
    if hand:
        working = plain(total(hand.modifiers))
        if faces and age is None:
            working += f" {'−' if sum(faces) < 0 else '+'} {abs(sum(faces))} = {plain(hand.total)}"
        ui.text(working, (rect.right, rect.top + 9), theme.TAG, theme.TEXT, "midright")
        ui.explain(rect, Tip(f"{flyer.name}'s roll", DICE_TIP, hand.modifiers, "FD-1"))
    for number in range(HAND):
        die = FRect(rect.left + PITCH * number, rect.bottom - DIE - 2, DIE, DIE)
        if age is not None and not ui.still:
            _draw_die(
                ui, die.move(0, -8 * abs((age * 7 + number * 0.37) % 1 - 0.5)), int(age * 16 + number * 2) % 3 - 1
            )
        elif faces and age is None:
            _draw_die(ui, die, faces[number])
        else:
            ui.box(die, theme.CARD, theme.LINE, radius=7)


def _draw_die(ui: Ui, rect: FRect, face: int) -> None:
    ui.box(rect.move(0, 2), theme.FAINT, radius=7)
    ui.box(rect, theme.TEXT, radius=7)
    for size in {1: ((18, 4), (4, 18)), 0: (), -1: ((18, 4),)}[face]:
        ui.box(FRect((0, 0), size).move_to(center=rect.center), theme.BACKGROUND, radius=1)


def _draw_standing(ui: Ui, rect: FRect, fight: Dogfight, clash: Clash, viewer: int, gain: int) -> None:
    bar, ours = clash.against(viewer), clash.hand(viewer).total
    flyer, marks = fight.units[viewer], goals(fight, clash, viewer)
    colour = theme.SIDE[flyer.side]
    if gain:  # the roll is still open, so only what is yet to be reached is of use
        marks = [goal for goal in marks if goal.total > ours] or marks[-1:]
    needs = ", ".join(f"{signed(goal.total)} {goal}" + " (a win by 3)" * (goal.total == bar + SPIN) for goal in marks)
    if marks:
        verb = "had to reach" if not gain else "must reach" if marks[0].total > ours else "has the"
        line = f"{flyer.side.title()} {verb} {needs}"
        ui.text(line, (rect.centerx, rect.top + 5), theme.TAG, colour if gain else theme.QUIET, "center", rect.width)
    shown = [ours, bar, ours + gain, *(goal.total for goal in marks)]
    # It keeps still unless something would fall off an end, and then the totals count for more than the marks.
    lowest = min(max(0, max(shown) - RUNGS + 1), *shown)
    totals = {hand.flyer: hand.total for hand in clash.hands}
    cells = _draw_ladder(ui, rect, lowest, totals, ours + gain if gain else None)
    for goal in marks:
        if cell := cells.get(goal.total):
            ui.icon("arrow", (cell.centerx, cell.top - 4), 10, colour, 180)


def _draw_ladder(
    ui: Ui, rect: FRect, lowest: int, totals: dict[int, int], outlined: int | None = None
) -> dict[int, FRect]:
    """Returns where each rung is."""
    width, cells = (rect.width + 2) / RUNGS, {}
    for place, rung in enumerate(range(lowest, lowest + RUNGS)):
        cell = cells[rung] = FRect(rect.left + place * width, rect.bottom - 40, width - 2, 40)
        colours = [colour for flyer, colour in enumerate(theme.SIDE.values()) if totals.get(flyer) == rung]
        ui.box(cell, colours[0] if colours else theme.CARD, None if colours else theme.LINE, radius=6)
        if len(colours) > 1:
            with ui.clipped(cell.move(cell.width / 2, 0)):
                ui.box(cell, colours[1], radius=6)
        if rung == outlined:
            ui.box(cell, None, theme.GOLD, radius=6, thickness=2)
        for side, corner in zip(theme.SIDE, (cell.move(7, 0).topleft, cell.move(-7, 0).topright), strict=True):
            if theme.SIDE[side] in colours:
                ui.side_mark(side, corner)
        ink, quiet = (theme.BACKGROUND,) * 2 if colours else (theme.TEXT, theme.QUIET)
        ui.text(signed(rung), (cell.centerx, cell.top + 12), theme.LABEL, ink, "center")
        ui.text(LADDER.get(rung, ""), (cell.centerx, cell.top + 29), theme.SMALL, quiet, "center")
    return cells
