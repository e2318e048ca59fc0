"""What floats over the sky or the log for the thing pointed at: its odds, and its words explained."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.rolls import Roll
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.words import percent
from game.boards.aces_energy.desk.keywords import Keyword, keywords_in, tags_of
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.odds_card import in_words
from game.ui.widgets import GAP, ROW

ODDS_WIDTH, WORDS_WIDTHS, NARROWEST_WORDS, MARGIN = 276, (350, 620), 300, 14
TIERS = ("fail", theme.DANGER), ("mixed", theme.GOLD), ("full", theme.SAFE), ("perfect", theme.LINK)
NO_DAMAGE = "No damage"  # the remark on an attack that cannot hurt its target
Line = tuple[int, int]
"""From one unit to another."""


class Insight(NamedTuple):
    title: str
    text: str = ""  # its keywords are explained
    rule: str = ""
    check: Check | None = None
    hints: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    energy: int | None = None  # that it would leave
    subject: str = ""  # what the text is about, if that is not the title
    tags: tuple[str, ...] = ()

    def about(self, ability: Ability) -> "Insight":
        """With its whole text."""
        return self._replace(subject=ability.name, text=ability.text, tags=tags_of(ability))

    @property
    def keywords(self) -> list[Keyword]:
        return keywords_in(" ".join((self.text, *self.tags)))


def described(ability: Ability) -> Insight:
    return Insight(ability.name, rule=ability.rule).about(ability)


def first_check(rolls: Sequence[Roll]) -> Check | None:
    return next((roll for roll in rolls if isinstance(roll, Check)), None)


def chance_of(check: Check | None) -> str:
    return in_words(check.prospects[:1]) if check else ""


def _by_tier(check: Check) -> list[float]:
    """Both kinds of failure count as one."""
    return [float(sum(check.odds[: Tier.MIXED])), *map(float, check.odds[Tier.MIXED :])]


def tier_bar(ui: Ui, rect: FRect, check: Check) -> None:
    """A better tier stands taller, so that the bar can be read without its colours."""
    x = rect.left
    for step, ((_, colour), chance) in enumerate(zip(TIERS, _by_tier(check), strict=True), 1):
        if chance:
            height = (rect.height + 2) * step / len(TIERS)
            ui.fill(FRect(x, rect.bottom - height, max(1, rect.width * chance - 1), height), colour)
        x += rect.width * chance


def _remarks(insight: Insight, check: Check) -> list[tuple[str, str]]:
    """Each with its colour."""
    mixed, perfect = (check.damage[Tier.MIXED], check.damage[Tier.PERFECT]) if check.damage else (0, 0)
    lines = [(f"Deals {mixed}, or {perfect} on a Perfect. It has {check.hp} HP.", theme.TEXT)] * bool(perfect)
    for note in check.remarks:
        bad = note.name.startswith(("Bane", NO_DAMAGE, "Disadvantage"))
        lines.append((f"{note.name}: {note.note} ({note.rule})", theme.DANGER if bad else theme.QUIET))
    lines += [(warning, theme.DANGER) for warning in insight.warnings]
    return lines + [(hint, theme.LINK) for hint in insight.hints]


def odds_size(ui: Ui, insight: Insight, check: Check) -> Vector2:
    remarks = sum(ui.depth(text, ODDS_WIDTH - 2 * MARGIN, theme.SMALL) for text, _ in _remarks(insight, check))
    return Vector2(ODDS_WIDTH, round(118 + ROW * (1 + len(check.modifiers)) + remarks))


def draw_odds(ui: Ui, rect: FRect, insight: Insight, check: Check, *, pinned: bool) -> None:
    """Only a pinned card takes clicks: any other would come between the pointer and what it is about."""
    if pinned:
        ui.add(Control(rect))
    ui.box(rect, theme.PANEL, theme.GOLD, radius=10)
    x, room, (main, *others) = rect.left + MARGIN, rect.width - 2 * MARGIN, check.prospects
    ui.text(insight.title, (x, rect.top + 19), theme.LABEL, room=room)
    big = ui.text(percent(main.chance), (x, rect.top + 49), theme.HEADLINE, theme.GOLD)
    ui.text(main.label, (big.right + 8, rect.top + (42 if others else 55)), theme.BODY, theme.QUIET)
    ui.text(in_words(others), (big.right + 8, rect.top + 59), theme.SMALL, theme.PALE_GOLD)
    tier_bar(ui, FRect(x, rect.top + 74, room, 9), check)
    labels = [f"{name} {percent(chance)}" for (name, _), chance in zip(TIERS, _by_tier(check), strict=True)]
    gap, left = (room - sum(ui.width(label, theme.TAG) for label in labels)) / 3, x
    for label, (_, colour) in zip(labels, TIERS, strict=True):
        left = ui.text(label, (left, rect.top + 94), theme.TAG, colour).right + gap
    needs = FRect(x, rect.top + 105, room, ROW)
    widgets.needs_line(ui, needs, f"{check.dice}: total needed", str(check.target), "AE-1" * pinned, ())
    y = widgets.modifier_lines(ui, check.modifiers, x, needs.bottom, room, links=pinned)
    for text, colour in _remarks(insight, check):
        y = ui.paragraph(text, (x, y + 3), room, theme.SMALL, colour) - 3


def _asides(insight: Insight) -> list[tuple[str, str]]:
    """Each with its colour. Beside odds they are on that card."""
    asides = (" ".join(insight.warnings), theme.DANGER), (" ".join(insight.hints), theme.LINK)
    return [] if insight.check else list(asides)


def _meaning_box(ui: Ui, word: Keyword, width: float) -> FRect:
    """From the corner of its row: between its name and its rule or, on a narrow card, beneath them."""
    room = width - 2 * MARGIN
    corner, room = ((88, 0), room - 130) if width >= min(WORDS_WIDTHS) else ((0, 16), room)
    return FRect(corner, (room, ui.depth(word.meaning, room, theme.SMALL)))


def _keyword_depth(ui: Ui, word: Keyword, width: float) -> float:
    return _meaning_box(ui, word, width).bottom + 4


def words_size(ui: Ui, insight: Insight, width: float) -> Vector2:
    room = width - 2 * MARGIN
    depth = 50 + ui.depth(insight.text, room) + sum(ui.depth(text, room) for text, _ in _asides(insight))
    depth += sum(_keyword_depth(ui, word, width) for word in insight.keywords)
    return Vector2(width, round(depth))


def draw_words(ui: Ui, rect: FRect, insight: Insight) -> None:
    ui.box(rect, theme.BACKGROUND, theme.FAINT, radius=10)
    x, room = rect.left + MARGIN, rect.width - 2 * MARGIN
    link = ui.text(f"Right-click for {insight.rule}", (x + room, rect.top + 19), theme.SMALL, theme.LINK, "midright")
    left = ui.text(insight.subject or insight.title, (x, link.centery), theme.LABEL, room=link.left - x - 8).right + 8
    for tag in insight.tags:
        if ui.tag_box(tag, (left, link.centery), "midleft").right < link.left - 4:
            left = ui.tag(tag, (left, link.centery), theme.QUIET, "midleft").right + 3
    y = ui.paragraph(insight.text, (x, rect.top + 33), room)
    for text, colour in _asides(insight):
        y = ui.paragraph(text, (x, y), room, colour=colour)
    y += 8
    for word in insight.keywords:
        if y + _keyword_depth(ui, word, rect.width) > rect.bottom:
            break
        ui.text(word.name, (x, y + 8), theme.TAG, theme.PALE_GOLD)
        meaning = _meaning_box(ui, word, rect.width).move(x, y)
        ui.paragraph(word.meaning, meaning.topleft, meaning.width, theme.SMALL, theme.QUIET)
        ui.text(word.rule, (x + room, y + 8), theme.SMALL, theme.FAINT, "midright")
        y += _keyword_depth(ui, word, rect.width)


def lay_open(ui: Ui, rect: FRect, insight: Insight) -> Insight:
    """Its odds and then its words, side by side, as far as there is room. Returns what is still to be shown."""
    rest = insight
    if insight.check and (size := odds_size(ui, insight, insight.check)).x <= rect.width and size.y <= rect.height:
        draw_odds(ui, rect.move_to(width=size.x), insight, insight.check, pinned=False)
        rect = FRect(rect.left + size.x + GAP, rect.top, rect.width - size.x - GAP, rect.height)
        rest = insight._replace(check=None, warnings=(), hints=())
    if insight.text and rect.width >= NARROWEST_WORDS:
        spare = rect.height - words_size(ui, insight, rect.width).y
        if spare + sum(_keyword_depth(ui, word, rect.width) for word in insight.keywords) >= 0:
            draw_words(ui, rect, insight)
        if spare >= 0:
            rest = rest._replace(text="")
    return rest
