"""What is shown of each pilot: the card in the side panel, and a plaque over the scene."""

from pygame import FRect

from engine.rolls import Figure, Modifier, counted, held, total
from engine.rulesets.fate_dogfight.data import Aspect
from engine.rulesets.fate_dogfight.spending import fitting
from engine.rulesets.fate_dogfight.state import CONSEQUENCES, SIGHTS, Dogfight, Flyer
from engine.words import count, signed
from game.boards.fate_dogfight.scene import sprite_of
from game.ui import theme
from game.ui.controls import Control, Tip, Ui
from game.ui.unit_card import UnitCard

PLAQUE = 232, 58
FATE = "After a roll, one buys +2 or a re-roll with an aspect that fits, or a plain +1. They do not refill."
HARM = "A hit marks the box of its size or the next above. Failing that it is a consequence. The fourth is fatal."


def aspect_note(aspect: Aspect) -> str:
    return f"An aspect. For a fate point it gives +2 or a re-roll on {fitting(aspect)} rolls."


def card(fight: Dogfight, flyer: Flyer) -> UnitCard:
    pilot, plane = flyer.pilot, flyer.plane
    whole = plane.boxes + len(CONSEQUENCES) + 1
    left = 0 if flyer.shot_down else whole - len(flyer.marked) - len(flyer.consequences)
    flying = (Modifier("Skill", pilot.pilot, "FD-4"), *counted(("Minions", min(1, flyer.minions), "FD-5")))
    shooting = (Modifier("Skill", pilot.guns, "FD-4"), *counted(("Armament", plane.armament, "FD-4")))
    rows = [
        Figure(aspect.name, ", ".join(aspect.fits), "FD-7", note=aspect_note(aspect))
        for aspect in (*pilot.aspects, *plane.aspects)
    ]
    if (trouble := pilot.trouble) and fight.options.compels:
        note = f"It strikes once, before the first {fitting(trouble)} roll: take −2 and earn a fate point, or pay one."
        rows.append(Figure(trouble.name, "trouble, past" if flyer.compelled else "trouble", "FD-10", note=note))
    return UnitCard(
        name=flyer.name,
        subtitle=plane.name,
        side=flyer.side,
        sprite=sprite_of(flyer),
        health=(left, whole),
        health_figure=Figure("Boxes and consequences left", str(left), "FD-23", note=HARM),
        standing=_standing(flyer),
        stats=(
            _summed("Pilot", flying, "Added to the dice on every roll but a shot."),
            _summed("Guns", shooting, "Added to the dice on a shot."),
            Figure("Speed", signed(plane.speed), "FD-27", note="The faster plane rolls at +1 in a chase."),
            Figure("Fate points", str(flyer.fate), "FD-6", note=FATE),
        ),
        rows=tuple(rows),
        conditions=tuple(Figure(name, "", "FD-24", note=_consequence_note(flyer, name)) for name in flyer.consequences),
        traits=held(
            (flyer.minions, count(flyer.minions, "minion"), "FD-5", "Wingmen. While any is left, Pilot is at +1."),
            (flyer.goal == "escape", "Must escape", "FD-32", "Getting away from a chase is a decisive win."),
            (flyer.slipped, "Slipped the shot", "FD-21", "+1 on its action in this exchange."),
        ),
    )


def _summed(name: str, working: tuple[Modifier, ...], note: str) -> Figure:
    return Figure(name, signed(total(working)), "FD-4", working, note)


def _standing(flyer: Flyer) -> str:
    if flyer.shot_down:
        return "Shot down"
    return flyer.consequences[-1] if flyer.consequences else "Scratched" if flyer.marked else "Untouched"


def _consequence_note(flyer: Flyer, name: str) -> str:
    terms = "once for free" if name in flyer.untagged else "by paying this pilot a fate point"
    return f"A {CONSEQUENCES[name]} consequence. The enemy may use it on any roll, {terms}."


def draw_plaque(ui: Ui, rect: FRect, flyer: Flyer) -> None:
    """Fate points and damage, so that both sides' are always in view."""
    ui.add(Control(rect))
    ui.box(rect, theme.GLASS, theme.SIDE[flyer.side], radius=10)
    ui.side_mark(flyer.side, rect.midleft)
    x, y = rect.left + 12, rect.top + 17
    words = str(flyer.fate) + f" (+{flyer.owed})" * bool(flyer.owed)
    owed = f" {flyer.owed} more will be collected when this exchange ends." * bool(flyer.owed)
    fate = ui.text(f"{words} fate", (rect.right - 12, y), theme.LABEL, theme.GOLD, "midright")
    ui.icon("star", (fate.left - 10, y), 14, theme.GOLD)
    ui.explain(fate.inflate(24, 0), Tip(count(flyer.fate, "fate point"), FATE + owed, rule="FD-6"))
    ui.text(flyer.name, (x, y), theme.LABEL, theme.SIDE[flyer.side], room=fate.left - x - 22)
    row = FRect(x, rect.top + 32, rect.width - 24, 18)
    ui.explain(row, Tip("Stress boxes, then consequences", HARM, rule="FD-23"))
    ui.text("Damage", row.midleft, theme.SMALL, theme.QUIET)
    slots = [(str(box), box in flyer.marked, 4) for box in range(1, flyer.plane.boxes + 1)]
    slots += [("!" * (name in flyer.consequences), name in flyer.consequences, 9) for name in CONSEQUENCES]
    for place, (label, taken, radius) in enumerate(slots):
        slot = FRect(row.right - 20 * (len(slots) - place) + 2, row.top, 18, 18)
        ui.box(slot, theme.DANGER if taken else None, None if taken else theme.FAINT, radius=radius)
        ui.text(label, slot.center, theme.TAG, theme.BACKGROUND if taken else theme.QUIET, "center")


def draw_heading(ui: Ui, area: FRect, fight: Dogfight) -> list[FRect]:
    """Both plaques with each pilot's edges, and the scene's aspects between them. Returns the room they take."""
    inside = area.inflate(-24, -24)
    plaques = FRect(inside.topleft, PLAQUE), FRect(inside.topleft, PLAQUE).move_to(right=inside.right)
    taken = list(plaques)
    for flyer, plaque, corner in zip(fight.units, plaques, ("topleft", "topright"), strict=True):
        draw_plaque(ui, plaque, flyer)
        edges = [(name, "FD-24", "It keeps until it is used.") for name in fight.enemy_of(flyer).untagged]
        if flyer.fragile:
            edges.insert(0, (flyer.fragile.name, "FD-11", f"It lapses after exchange {flyer.fragile.until}."))
        if fight.sights and fight.sights.free and fight.role(flyer) == "hunter":
            edges.insert(0, (SIGHTS, "FD-19", "It is only for a shot."))
        for number, (name, rule, lasts) in enumerate(() if fight.outcome else edges):
            spot = getattr(plaque, corner)[0], plaque.bottom + 6 + 24 * number
            taken.append(tag := ui.tag(f"Free +2: {name}", spot, theme.SAFE, corner))
            ui.explain(tag, Tip(name, f"{flyer.name} may use it once for +2 or a re-roll. {lasts}", rule=rule))
    widths = [ui.tag_box(aspect.name, (0, 0)).width + 6 for aspect in fight.scene]
    x = inside.centerx - sum(widths) / 2
    for aspect, width in zip(fight.scene, widths, strict=True):
        taken.append(tag := ui.tag(aspect.name, (x, inside.top), theme.TEXT, "topleft"))
        ui.explain(tag, Tip(aspect.name, f"{aspect_note(aspect)} Either pilot may use it.", rule="FD-7"))
        x += width
    return taken
