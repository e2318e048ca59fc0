"""Picking the flight: its seats on the left, and the cards for the chosen seat on the right."""

from collections.abc import Callable
from functools import partial
from math import ceil
from operator import attrgetter

from msgspec.structs import replace
from pygame import FRect

from engine.events import Side
from engine.rulesets.aces_energy.data import DIFFICULTIES, LARGEST_FLIGHT, SMALLEST_FLIGHT
from engine.rulesets.aces_energy.setup import Crewed, Squadron, cannot_pierce
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.scenario import Scenario
from engine.state import Refusal
from game import sprites
from game.app import App
from game.boards.aces_energy.lineup import cards, careers, opposition
from game.boards.aces_energy.lineup.cards import Card
from game.screens import frame
from game.screens.lineup import LineupScreen
from game.screens.notice import Notice
from game.shelf import career_saves
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

SIDEBAR = 290
SEAT = 62
GAP = 10
CAREER = "Career pilot"
SHELVES = {"Pilot": (3, 2), "Aircraft": (4, 3), "Ordnance": (3, 3), CAREER: (3, 2)}  # the columns and rows of a page


class Lineup(LineupScreen[Sortie]):
    def __init__(self, app: App, scenario: Scenario[Sortie], accept: Callable[[Scenario[Sortie]], object]) -> None:
        super().__init__(app, scenario, accept)
        self._squadron = Squadron(scenario.hangar())
        self._stock = self._squadron.stock()
        self._flight = self._squadron.flight_of(scenario.start)
        self._seat, self._shelf = 0, "Pilot"
        self._page: int | None = None  # None for the one with the chosen card
        self._shelves = [name for name in SHELVES if name != CAREER or career_saves()]
        self._veterans: dict[Crewed, str] | None = None  # read when their shelf is first opened

    @staticmethod
    def forces(start: Sortie, side: Side) -> tuple[list[str], str]:
        if side == "blue":
            seats = [f"{pilot.name} ({pilot.ordnance.name})" for pilot in start.pilots]
            return [pilot.aircraft.sprite for pilot in start.pilots], ", ".join(seats)
        waiting = opposition.in_words(opposition.reserve(start)) or "none"
        words = f"{opposition.in_words(start.enemies)}. Reserve: {waiting}"
        return [enemy.type.sprite for enemy in start.enemies], words

    @staticmethod
    def warning(start: Sortie) -> Refusal | None:
        return Refusal("AE-109", "Nobody's ordnance can pierce Strong armour.") if cannot_pierce(start) else None

    # Changes

    def _show(self, seat: int, shelf: str) -> None:
        self._seat, self._shelf, self._page = seat % len(self._flight), shelf, None
        if shelf == CAREER and self._veterans is None:
            self._veterans, faults = careers.career_pilots()
            self._stock.faults.extend(faults)

    @property
    def _pilots(self) -> list[Crewed]:
        """Those on the open shelf."""
        return {"Pilot": self._stock.pilots, CAREER: list(self._veterans or ())}.get(self._shelf, [])

    def _refit(self, seat: int) -> None:
        self.scenario = replace(self.scenario, start=self._squadron.flown_by(self.scenario.start, self._flight))
        self._show(seat, self._shelf)

    def _fill_seat(self, crewed: Crewed) -> None:
        self._flight[self._seat] = crewed
        self._refit(self._seat)

    def _move(self, seat: int) -> None:
        """Change places with whoever sits there."""
        flight, seat = self._flight, seat % len(self._flight)
        flight[seat], flight[self._seat] = flight[self._seat], flight[seat]
        self._refit(seat)

    def _seat_of(self, crewed: Crewed) -> int | None:
        return next((seat for seat, each in enumerate(self._flight) if _same_pilot(each, crewed)), None)

    def _spare(self) -> list[Crewed]:
        return [crewed for crewed in self._stock.pilots if self._seat_of(crewed) is None]

    def _add(self) -> None:
        self._flight.append((self._spare() or self._flight)[0])
        self._refit(len(self._flight) - 1)

    def _remove(self) -> None:
        del self._flight[self._seat]
        self._refit(min(self._seat, len(self._flight) - 1))

    def _set_difficulty(self, difficulty: str) -> None:
        self.scenario = self.scenario.with_options(difficulty=difficulty)

    # The cards

    def _cards(self) -> list[Card]:
        now = self._flight[self._seat]
        if self._shelf in ("Pilot", CAREER):
            return [self._pilot_card(crewed) for crewed in self._pilots]
        if self._shelf == "Aircraft":
            return [
                self._card(craft.name, now._replace(aircraft=craft), partial(cards.aircraft_face, craft))
                for craft in self._stock.aircraft
            ]
        usual = self._squadron.usual_loads(self.scenario.start, self._flight)[self._seat]
        return [
            self._card("Usual load", now._replace(ordnance=None), partial(cards.usual_face, usual)),
            *(
                self._card(load.name, now._replace(ordnance=load), partial(cards.ordnance_face, load))
                for load in self._squadron.ordnance.values()
            ),
        ]

    def _card(self, name: str, crewed: Crewed, face: Callable[[Card, Ui, FRect], None]) -> Card:
        return Card(name, crewed == self._flight[self._seat], partial(self._fill_seat, crewed), face)

    def _pilot_card(self, crewed: Crewed) -> Card:
        chosen, seat = _same_pilot(crewed, self._flight[self._seat]), self._seat_of(crewed)
        seat = self._seat if chosen else seat
        squadron = (self._veterans or {}).get(crewed, "")
        note = squadron if chosen or seat is None else f"Swap with seat {seat + 1}"
        pick = partial(self._fill_seat, crewed) if seat is None else partial(self._move, seat)
        return Card(crewed.profile.name, chosen, pick, partial(cards.pilot_face, crewed.profile, note))

    def _browse(self, by: int) -> None:
        """Pick the next card, passing over pilots who have another seat."""
        shelf = self._cards()
        if pilots := self._pilots:
            shelf = [card for card, who in zip(shelf, pilots, strict=True) if card.chosen or self._seat_of(who) is None]
        if shelf:
            shelf[(_chosen(shelf) + by) % len(shelf)].pick()

    # Drawing

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        buttons = [
            Button("Rules", partial(self.app.open_rule, "AE-114"), "f1"),
            Button("Cancel", self.app.back, "escape"),
        ]
        if faults := self._stock.faults:
            notice = Notice(self.app, "Files that cannot be read", *faults[:6])
            buttons.insert(0, Button("Unreadable files", partial(self.app.open, notice), "u"))
        subtitle = f"{self.scenario.title} · {self.scenario.briefing.objectives.blue}"
        area = frame.top_bar(ui, "Your flight", subtitle, buttons).inflate(-40, -28)
        self._draw_flight(ui, area.move_to(width=SIDEBAR))
        right = FRect(area.left + SIDEBAR + 24, area.top, area.width - SIDEBAR - 24, area.height)
        self._draw_shelf(ui, right.move_to(height=right.height - 96))
        self._draw_enemy(ui, FRect(right.left, right.bottom - 86, right.width, 86))

    def _draw_flight(self, ui: Ui, area: FRect) -> None:
        sortie, y = self.scenario.start, area.top
        for pilot in sortie.pilots:
            if pilot.id % 2 == 0:
                team = f"Pair {pilot.team + 1}" if pilot.id + 1 < sortie.size else "Alone"
                about = "The two pilots of a pair act one after the other, and then the AWACS takes a turn."
                ui.explain(FRect(area.left, y, area.width, 22), Tip(team, about, rule="AE-22"))
                widgets.caption(ui, team, area.left, y + 11)
                y += 22
            self._draw_seat(ui, pilot, FRect(area.left, y, area.width, SEAT))
            y += SEAT + 4
        size = Refusal("AE-22", f"A flight is {SMALLEST_FLIGHT} to {LARGEST_FLIGHT} pilots.")
        changes = [
            Button("Add a pilot", self._add, "a", refusal=size if sortie.size == LARGEST_FLIGHT else None),
            Button("Remove", self._remove, "x", refusal=size if sortie.size == SMALLEST_FLIGHT else None),
        ]
        moves = [
            Button("Move up", partial(self._move, self._seat - 1), "["),
            Button("Move down", partial(self._move, self._seat + 1), "]"),
        ]
        for number, row in enumerate((changes, moves)):
            widgets.button_row(ui, row, FRect(area.left, y + 6 + 38 * number, area.width, 32))
        if warning := self.warning(sortie):
            self.draw_warning(ui, warning, FRect(area.left, area.bottom - 76, area.width, 24))
        Button("Done", self.done, "return", primary=True).draw(ui, FRect(area.left, area.bottom - 46, area.width, 46))
        for key, by in ("up", -1), ("down", 1):
            ui.hotkey(key, partial(self._show, self._seat + by, self._shelf), "Another seat")

    def _draw_seat(self, ui: Ui, pilot: Pilot, rect: FRect) -> None:
        chosen, key = pilot.id == self._seat, str(pilot.id + 1)
        hovered = ui.add(Control(rect, f"Seat {key}", partial(self._show, pilot.id, self._shelf), key))
        ui.box(rect, theme.CARD if chosen or hovered else theme.PANEL, theme.GOLD if chosen else theme.LINE, radius=10)
        ui.image(sprites.sprite(pilot.aircraft.sprite, "blue", ui.px(50), 0), (rect.left + 34, rect.centery))
        x, room = rect.left + 68, rect.width - 96
        ui.text(pilot.name, (x, rect.top + 20), theme.HEADING, room=room)
        ui.text(key, (rect.right - 12, rect.top + 18), theme.SMALL, theme.QUIET, "midright")
        load = ui.text(pilot.ordnance.name, (rect.right - 12, rect.top + 45), theme.TAG, theme.LINK, "midright", 70)
        ui.text(pilot.aircraft.name, (x, rect.top + 45), theme.SMALL, theme.QUIET, room=load.left - x - 6)

    def _draw_shelf(self, ui: Ui, area: FRect) -> None:
        names, show = self._shelves, partial(self._show, self._seat)
        tabs = FRect(area.topleft, (360, 34))
        widgets.switch(ui, tabs, "Choose", [(name, name) for name in names], self._shelf, show)
        ui.hotkey("tab", partial(show, names[(names.index(self._shelf) + 1) % len(names)]), "The next shelf")
        ui.hotkey("left", partial(self._browse, -1), "Another card")
        ui.hotkey("right", partial(self._browse, 1), "Another card")
        hint = f"Click a card to give it to seat {self._seat + 1}."
        ui.text(hint, (tabs.right + 12, tabs.centery), theme.SMALL, theme.QUIET)
        shelf, (columns, rows) = self._cards(), SHELVES[self._shelf]
        page = _chosen(shelf) // (columns * rows) if self._page is None else self._page
        if (pages := ceil(len(shelf) / (columns * rows))) > 1:
            turn = partial(setattr, self, "_page", (page + 1) % pages)
            Button(f"More ({page + 1} of {pages})", turn, "m").draw(ui, FRect(area.right - 160, area.top, 160, 34))
        width, height = (area.width + GAP) // columns, (area.height - tabs.height) // rows
        for number, card in enumerate(shelf[page * columns * rows :][: columns * rows]):
            row, column = divmod(number, columns)
            card.draw(
                ui, FRect(area.left + column * width, tabs.bottom + GAP + row * height, width - GAP, height - GAP)
            )

    def _draw_enemy(self, ui: Ui, rect: FRect) -> None:
        sortie, inside = self.scenario.start, widgets.panel(ui, rect, theme.PANEL).inflate(-8, 4)
        opposition.draw(ui, sortie, inside.move_to(width=inside.width - 190))
        harder = partial(self._set_difficulty, DIFFICULTIES[sortie.difficulty % len(DIFFICULTIES)])
        about = Tip("Difficulty", "It sets the AWACS's income, its Reserve and its best pilots.", rule="AE-97")
        note = f"Difficulty {sortie.difficulty} of {len(DIFFICULTIES)}"
        place = FRect(0, 0, 180, 52).move_to(midright=inside.midright)
        Button(sortie.options.difficulty, harder, "d", note, tip=about).draw(ui, place)


def _same_pilot(one: Crewed, other: Crewed) -> bool:
    """By what a sortie keeps of a profile, since the flight may have been read back from one."""
    kept = attrgetter("name", "specialization", "stats", "tactics")
    return bool(kept(one.profile) == kept(other.profile))


def _chosen(shelf: list[Card]) -> int:
    return next((number for number, card in enumerate(shelf) if card.chosen), 0)
