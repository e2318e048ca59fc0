"""The debrief as it is laid out, in the window and in the exported picture alike."""

from functools import partial
from typing import Any

from pygame import FRect, Surface

from engine.debrief import Debrief
from engine.events import SIDES
from engine.savefile import PERSON
from game.boards.tracks import tracks_for
from game.screens.debrief.roster import HEAD, ROW, Roster
from game.session import Session
from game.ui import theme
from game.ui.controls import Ui
from game.ui.scroller import Scroller

HEADER, MARGIN, GAP, LEGEND = 92, 20, 12, 30
ROSTERS = 540  # wide
PICTURE = 1280, 680, 1.5  # its width, its least height and its scale


class Sheet:
    def __init__(self, session: Session[Any]) -> None:
        self._session, self.debrief = session, Debrief(session.match)
        self.tracks = tracks_for(self.debrief, session.board)
        self.rosters = [Roster(self.debrief, session.board, side, session.players[side]) for side in SIDES]
        self.picked: int | None = None  # the unit whose track stands out
        self._scroller = Scroller()

    @property
    def headline(self) -> str:
        people = [side for side in SIDES if self._session.players[side] == PERSON]
        outcome = self._session.match.outcome
        if outcome and outcome.winner and len(people) == 1:
            return f"{'Victory' if outcome.winner in people else 'Defeat'}: {self.debrief.verdict}"
        return self.debrief.verdict

    @property
    def _depth(self) -> float:
        return sum(roster.depth + GAP for roster in self.rosters) - GAP

    def pick(self, unit: int) -> None:
        self.picked = None if self.picked == unit else unit

    def pick_next(self, by: int) -> None:
        """Through every unit, and then none."""
        tops: dict[int | None, float] = {None: 0}
        top = 0.0
        for roster in self.rosters:
            tops |= {sortie.unit: top + HEAD + ROW * number for number, sortie in enumerate(roster.sorties)}
            top += roster.depth + GAP
        order = list(tops)
        self.picked = order[(order.index(self.picked) + by) % len(order)]
        self._scroller.reveal(tops[self.picked] - HEAD, tops[self.picked] + ROW + GAP)

    def draw(self, ui: Ui, area: FRect) -> None:
        ui.fill(area, theme.BACKGROUND)
        self._draw_header(ui, area.move_to(height=HEADER))
        body = FRect(MARGIN, HEADER + GAP, area.width - 2 * MARGIN, area.height - HEADER - 2 * GAP)
        chart = body.move_to(width=body.width - ROSTERS - GAP)
        ui.keep("tracks", (self, self.picked), partial(self._draw_tracks, ui, chart), chart)
        rosters = body.move_to(width=ROSTERS).move_to(right=body.right)
        self._scroller.draw(ui, rosters, self._depth, partial(self._draw_rosters, ui, rosters))

    def picture(self) -> Surface:
        """Tall enough for every unit."""
        width, least, scale = PICTURE
        height = max(least, HEADER + 2 * GAP + self._depth + 1)
        ui = Ui(Surface((round(width * scale), round(height * scale)), depth=32), scale)
        self.draw(ui, ui.area)
        return ui.surface

    def _draw_header(self, ui: Ui, rect: FRect) -> None:
        match = self._session.match
        assert match.outcome
        colour = theme.SIDE[match.outcome.winner] if match.outcome.winner else theme.TEXT
        ui.fill(rect, theme.PANEL)
        ui.fade(rect.move_to(width=0.6 * rect.width), colour, 0.16, 0, across=True)
        ui.fill(FRect(0, rect.bottom - 1, rect.width, 1), theme.LINE)
        ui.text(self.headline, (MARGIN, 34), theme.HEADLINE, colour)
        right = rect.right - MARGIN
        ui.text(match.scenario.title, (right, 34), theme.HEADING, anchor="midright", room=ROSTERS)
        about = f"{match.ruleset.title} · {self._session.board.progress}"
        end = ui.text(about, (right, 69), theme.BODY, theme.QUIET, "midright").left
        ui.text(match.outcome.reason, (MARGIN, 69), theme.PROSE, room=end - 2 * MARGIN)

    def _draw_tracks(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, theme.PANEL, radius=10)
        self.tracks.draw(ui, FRect(rect.left + 6, rect.top + 6, rect.width - 12, rect.height - 6 - LEGEND), self.picked)
        spot = rect.left + 14, rect.bottom - LEGEND / 2
        ui.text(self.tracks.legend, spot, theme.SMALL, theme.QUIET, room=rect.width - 28)

    def _draw_rosters(self, ui: Ui, area: FRect, top: float) -> None:
        for roster in self.rosters:
            roster.draw(ui, FRect(area.left, top, area.width, roster.depth), self.picked, self.pick)
            top += roster.depth + GAP
