"""The rulebook, open at a rule."""

import re
from functools import partial

from pygame import Event, FRect

from engine.rulebook import Rule, rulebook, search
from engine.ruleset import all_rulesets
from game.app import App, Screen
from game.screens import frame
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.text_field import TextField
from game.ui.widgets import Button

LIST = 320
LINE = 26
ORIGIN = re.compile(r"\*\*([^*]+?)\.\*\*\s*")


class RulebookScreen(Screen):
    overlay = True

    def __init__(self, app: App, where: str) -> None:
        """`where` is a rule's ID, or a ruleset's key."""
        super().__init__(app)
        self._search = TextField("Search the rules")
        self._top = self._scrolled = 0
        self._overflow = 0.0
        self._open(where)

    def _open(self, where: str) -> None:
        keys = [ruleset.key for ruleset in all_rulesets()]
        self._ruleset = next((key for key in keys if where == key or where in rulebook(key)), keys[0])
        self._rules = rulebook(self._ruleset)
        self._show(self._rules.get(where) or next(iter(self._rules.values())))

    def _show(self, rule: Rule) -> None:
        self.rule, self._scrolled = rule, 0
        if rule in (found := self._found) and not self._top <= found.index(rule) < self._top + 16:
            self._top = max(0, found.index(rule) - 8)

    @property
    def _found(self) -> list[Rule]:
        """In this book, or failing that in the others."""
        others = (rule for ruleset in all_rulesets() for rule in search(ruleset.key, self._search.text))
        return search(self._ruleset, self._search.text) or list(others)

    def _step(self, by: int) -> None:
        if found := self._found:
            self._show(found[(found.index(self.rule) + by) % len(found)] if self.rule in found else found[0])

    def handle(self, event: Event) -> bool:
        before = self._search.text
        self._search.handle(event)
        if self._search.text != before:
            self._top = 0
            self._show(next(iter(self._found), self.rule))
        return False

    def update(self, seconds: float) -> bool:
        return self._search.update(seconds)

    def draw(self, ui: Ui) -> None:
        inside = frame.dialog(ui, 1120, 780)
        books = [(ruleset.title, ruleset.key) for ruleset in all_rulesets()]
        keys = [key for _, key in books]
        title = ui.text("Rulebook", (inside.left, inside.top + 17), theme.HEADING)
        widgets.switch(
            ui,
            FRect(inside.left + LIST + 28, inside.top, min(140 * len(books), inside.width - LIST - 140), 34),
            "Rulebook",
            books,
            self._ruleset,
            self._open,
        )
        ui.hotkey("tab", partial(self._open, keys[(keys.index(self._ruleset) + 1) % len(keys)]))
        Button("Close", self.app.back, "escape").draw(ui, FRect(inside.right - 100, inside.top, 100, 34))
        self._search.draw(ui, FRect(inside.left, title.bottom + 16, LIST, 34))
        self._draw_list(ui, FRect(inside.left, inside.top + 92, LIST, inside.height - 92))
        self._draw_rule(
            ui, FRect(inside.left + LIST + 28, inside.top + 52, inside.width - LIST - 28, inside.height - 52)
        )
        ui.hotkey("down", partial(self._step, 1))
        ui.hotkey("up", partial(self._step, -1))

    def _draw_list(self, ui: Ui, area: FRect) -> None:
        found, lines = self._found, int(area.height // LINE)

        def scroll(notches: float) -> None:
            self._top = max(0, min(self._top - round(3 * notches), len(found) - lines))

        scroll(0)
        ui.add(Control(area, scroll=scroll))
        if not found:
            ui.text("No rule has those words.", (area.left + 8, area.top + 14), colour=theme.QUIET)
        elif found[0].id not in self._rules:
            ui.text("Not in this game. In the others:", (area.left + 8, area.top + 12), theme.SMALL, theme.GOLD)
            area, lines = area.move_to(top=area.top + LINE, height=area.height - LINE), lines - 1
        for number, rule in enumerate(found[self._top :][:lines]):
            row = FRect(area.left, area.top + LINE * number, area.width - 10, LINE)
            if ui.add(Control(row, rule.id, partial(self._show, rule))) or rule == self.rule:
                ui.box(row, theme.RAISED if rule == self.rule else theme.CARD, radius=6)
            ui.text(rule.id, (row.left + 8, row.centery), theme.TAG, theme.GOLD if rule == self.rule else theme.QUIET)
            ui.text(rule.title, (row.left + 64, row.centery), room=row.width - 70)
        if len(found) > lines:
            share = area.height / len(found)
            ui.box(FRect(area.right - 4, area.top + self._top * share, 4, lines * share), theme.FAINT, radius=2)

    def _draw_rule(self, ui: Ui, area: FRect) -> None:
        def scroll(notches: float) -> None:
            self._scrolled = round(max(0, min(self._scrolled - 48 * notches, self._overflow)))

        ui.add(Control(area, scroll=scroll))
        ui.hotkey("page down", partial(scroll, -4))
        ui.hotkey("page up", partial(scroll, 4))
        rule, y = self.rule, area.top - self._scrolled
        with ui.clipped(area):
            widgets.caption(ui, f"{rule.chapter} · {rule.id}", area.left, y + 10)
            ui.text(rule.title, (area.left, y + 42), theme.HEADLINE, room=area.width)
            y += 78
            for block in re.split(r"\n\n|\n(?=- )", rule.text):
                y = _draw_block(ui, block, FRect(area.left, y, min(area.width, 680), 0)) + 10
            x = area.left
            for other in dict.fromkeys(re.findall(r"\b[A-Z0-9]+-\d+\b", rule.text)):
                if other in self._rules and other != rule.id:
                    link = Button(f"{other} {self._rules[other].title}", partial(self._show, self._rules[other]))
                    x, y = (area.left, y + 38) if x + link.width(ui) > area.right else (x, y)
                    if area.contains(place := FRect(x, y + 8, link.width(ui), 32)):
                        link.draw(ui, place)
                    x = place.right + 6
        self._overflow = y + 48 + self._scrolled - area.bottom


def _draw_block(ui: Ui, block: str, line: FRect) -> float:
    """A paragraph or a bullet. One that starts by saying whose rule it is gets that as a tag."""
    x, y = line.topleft
    if origin := ORIGIN.match(block):
        y = (
            ui.tag(origin[1], (x, y + 4), theme.GOLD if origin[1].startswith("Our") else theme.LINK, "topleft").bottom
            + 6
        )
        block = block[origin.end() :]
    elif block.startswith("- "):
        ui.circle((x + 8, y + 8), 2, theme.QUIET)
        x, y, block = x + 20, y - 4, block[2:]
    return ui.paragraph(block.replace("**", ""), (x, y), line.right - x, theme.PROSE)
