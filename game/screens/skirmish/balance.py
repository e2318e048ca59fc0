"""Test balance: bots play the skirmish in other processes, and the wins are counted as they come in."""

import multiprocessing
import os
from collections import Counter
from contextlib import suppress
from functools import partial
from math import sqrt
from multiprocessing.pool import Pool
from typing import Any

from pygame import FRect

from engine.events import SIDES, Side
from engine.scenario import Scenario
from engine.simulation import play_out
from engine.words import count, percent
from game.ui import theme
from game.ui.controls import Tip, Ui
from game.ui.widgets import Button

GAMES = 100
LEVEL = "veteran"
ABOUT = f"{LEVEL.title()} bots play both sides {GAMES} times, while you carry on."


def _winner(scenario: Scenario[Any], seed: int) -> Side | None:
    outcome = play_out(scenario, seed, LEVEL, LEVEL).outcome
    assert outcome
    return outcome.winner


class Balance:
    def __init__(self) -> None:
        self.wins: Counter[Side | None] = Counter()  # None for a draw
        self._tested: Scenario[Any] | None = None
        self.stale = False
        self._pool: Pool | None = None

    @property
    def running(self) -> bool:
        return self._pool is not None

    def start(self, scenario: Scenario[Any]) -> None:
        self.stop()
        # Unlike an executor, a pool can be stopped in mid-game. One core is left for the window.
        self._pool = multiprocessing.get_context("spawn").Pool(min(8, max(1, (os.cpu_count() or 1) - 1)))
        self._results = self._pool.imap_unordered(partial(_winner, scenario), range(GAMES))
        self._tested, self.wins, self.stale = scenario, Counter(), False

    def stop(self) -> None:
        if self._pool:
            self._pool.terminate()
        self._pool = None

    def set_up_is(self, scenario: Scenario[Any]) -> None:
        self.stale = self._tested is not None and self._tested.start != scenario.start
        if self.stale:
            self.stop()

    def update(self) -> bool:
        with suppress(multiprocessing.TimeoutError):
            while self.running and self.wins.total() < GAMES:
                self.wins[self._results.next(timeout=0)] += 1
            self.stop()
        return self.running

    def draw(self, ui: Ui, area: FRect, scenario: Scenario[Any]) -> None:
        label, act = ("Stop the test", self.stop) if self.running else ("Test balance", partial(self.start, scenario))
        Button(label, act, "t", tip=Tip("Test balance", ABOUT)).draw(ui, area.move_to(width=140))
        area = FRect(area.left + 156, area.top, area.width - 156, area.height)
        if (games := self.wins.total()) and self._tested and self._tested.ruleset is scenario.ruleset:
            self._draw_shares(ui, area, games)
        else:
            words = "The first game is being played…" if self.running else f"Is it a fair fight? {ABOUT}"
            ui.text(words, area.midleft, theme.SMALL, theme.QUIET, room=area.width)

    def _draw_shares(self, ui: Ui, area: FRect, games: int) -> None:
        bar, opacity = FRect(area.left, area.top + 21, area.width, 8), 0.35 if self.stale else 1
        x = bar.left
        for side in "blue", None, "red":
            if width := bar.width * self.wins[side] / games:
                colour = theme.FAINT if side is None else theme.SIDE[side]
                ui.tint([FRect(x, bar.top, width, bar.height)], theme.faded(colour, opacity))
            x += width
        for side, edge, anchor in zip(SIDES, (bar.left, bar.right), ("midleft", "midright"), strict=True):
            share = f"{side.title()} {percent(self.wins[side] / games)}"
            ui.text(share, (edge, area.top + 9), theme.LABEL, theme.FAINT if self.stale else theme.SIDE[side], anchor)
        if draws := self.wins[None]:
            ui.text(f"Drawn {percent(draws / games)}", (bar.centerx, area.top + 9), theme.SMALL, theme.QUIET, "center")
        played = f"{games} of {GAMES} games" if games < GAMES else f"{games} games"
        note = "Out of date: the set-up has changed" if self.stale else played
        ui.text(note, (bar.centerx, bar.bottom + 11), theme.SMALL, theme.GOLD if self.stale else theme.QUIET, "center")
        tally = f"Blue won {self.wins['blue']} and red {self.wins['red']}, with {count(draws, 'draw')}."
        doubt = f"Chance alone can move a share by up to {percent(min(1, 1 / sqrt(games)))} either way."
        ui.explain(area, Tip(f"{count(games, 'game')} between {LEVEL.title()} bots", f"{tally} {doubt}"))
