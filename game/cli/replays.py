"""Which games of a batch are saved as replays."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from engine.folders import SAVE_SUFFIX
from engine.results import RESULTS, Game
from engine.scenario import Scenario
from engine.simulation import replay
from game.cli.outputs import writing

EXTREMES = {"shortest": min, "longest": max}
KINDS = ("all", *RESULTS, *EXTREMES)


class Replays:
    def __init__(self, scenario: Scenario[Any], wanted: Collection[str], folder: Path, stem: str) -> None:
        self._scenario, self._wanted, self._folder, self._stem = scenario, set(wanted), folder, stem
        self._extremes: dict[str, Game] = {}
        self.kept: dict[int, Path] = {}
        if wanted:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)

    def offer(self, game: Game) -> None:
        if self._wanted & {"all", game.result, str(game.number)}:
            self._save(game)
        for kind in self._wanted & EXTREMES.keys():
            self._extremes[kind] = EXTREMES[kind](self._extremes.get(kind, game), game, key=lambda each: each.rounds)

    def finish(self) -> None:
        for game in self._extremes.values():
            self._save(game)

    def _save(self, game: Game) -> None:
        path = self._folder / f"{self._stem}-game-{game.number}{SAVE_SUFFIX}"
        replay(self._scenario, game).save(path)
        self.kept[game.number] = path
