"""The odds card: a plan's rolls, one of them opened to every modifier."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from pygame import FRect, Vector2

from engine.rolls import Prospect, Roll
from engine.words import percent, plain
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import ROW

WIDTH = 268
FOLDED = 24


def in_words(prospects: Iterable[Prospect]) -> str:
    return ", ".join(f"{percent(prospect.chance)} {prospect.label}" for prospect in prospects)


def roll_tip(roll: Roll, title: str = "") -> Tip:
    needs = "" if roll.target is None else f", needs {plain(roll.target)}: {in_words(roll.prospects)}"
    return Tip(title or roll.name, f"{roll.dice}{needs}.", roll.modifiers, roll.rule)


def odds_of(rolls: Sequence[Roll]) -> str:
    """The main chance of an action, for its button."""
    return percent(rolls[0].prospects[0].chance) if rolls and rolls[0].prospects else ""


class OddsCard:
    def __init__(self, rolls: Sequence[Roll], opened: int = 0, notes: Sequence[str] = (), summary: str = "") -> None:
        self.rolls = [roll for roll in rolls if roll.target is not None]
        self.opened = min(opened, len(self.rolls) - 1)
        self.notes, self.summary = notes, summary

    def size(self, ui: Ui) -> Vector2:
        roll = self.rolls[self.opened]
        lines = sum(1 + len(each.modifiers) + len(each.remarks) for each in (roll, *roll.sequels))
        notes = sum(ui.depth(note, WIDTH - 28, theme.SMALL) for note in (_prospects(roll), self.summary, *self.notes))
        return Vector2(WIDTH, round(90 + ROW * lines + 7 * len(roll.sequels) + notes + FOLDED * (len(self.rolls) - 1)))

    def draw(self, ui: Ui, rect: FRect, open_roll: Callable[[int], object] | None) -> None:
        """Without `open_roll` it follows the pointer, so it takes no clicks."""
        if open_roll:
            ui.add(Control(rect))
        ui.box(rect, theme.GLASS, theme.GOLD, radius=10)
        x, y, room = rect.left + 14, rect.top + 6, rect.width - 28
        for number, roll in enumerate(self.rolls):
            if number == self.opened:
                y = _opened(ui, roll, x, y, room, bool(open_roll))
                continue
            line = FRect(x, y + 3, room, FOLDED - 2)
            hovered = open_roll and ui.add(Control(line, f"Open {roll.name}", partial(open_roll, number)))
            earlier = number < self.opened
            ui.box(line.inflate(12, 0), theme.RAISED if hovered else theme.CARD, theme.GOLD if earlier else None, 5)
            widgets.working_line(
                ui, line, "First: " * (earlier and not number) + roll.name, odds_of([roll]), theme.GOLD
            )
            y += FOLDED
        y = ui.paragraph(self.summary, (x, y + 4), room, theme.SMALL) - 4
        for note in self.notes:
            y = ui.paragraph(note, (x, y + 4), room, theme.SMALL, theme.DANGER) - 4


def _opened(ui: Ui, roll: Roll, x: float, top: float, room: float, links: bool) -> float:
    ui.text(roll.name, (x, top + 14), theme.LABEL, room=room)
    main = roll.prospects[0]
    big = ui.text(percent(main.chance), (x, top + 44), theme.HEADLINE, theme.GOLD)
    ui.text(main.label, (big.right + 8, top + 50), theme.BODY, theme.QUIET, room=room - big.width - 8)
    y = _working(ui, roll, roll.dice, x, top + 68, room, links)
    for sequel in roll.sequels:
        ui.fill(FRect(x, y + 3, room, 1), theme.LINE)
        y = _working(ui, sequel, f"{sequel.name} {sequel.dice}", x, y + 7, room, links)
    return ui.paragraph(_prospects(roll), (x, y + 4), room, theme.SMALL, theme.PALE_GOLD)


def _working(ui: Ui, roll: Roll, label: str, x: float, y: float, room: float, links: bool) -> float:
    needs = "" if roll.target is None else plain(roll.target)
    widgets.needs_line(
        ui, FRect(x, y, room, ROW), label + ": total needed" * bool(needs), needs, roll.rule * links, roll.target_parts
    )
    y = widgets.modifier_lines(ui, roll.modifiers, x, y + ROW, room, links=links)
    for remark in roll.remarks:
        widgets.working_line(ui, FRect(x, y, room, ROW), remark.name, remark.value, rule=remark.rule * links)
        y += ROW
    return y


@lru_cache(maxsize=64)
def _prospects(roll: Roll) -> str:
    return in_words(prospect for prospect in roll.prospects[1:] if prospect.chance)
