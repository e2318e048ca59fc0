"""A batch's results as text, as CSV and as a log."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.events import Side
from engine.results import FIGURES, RESULTS, Game, Result, Tally
from engine.scoring import cause
from engine.words import count

MOST_ENDINGS = 8


class Report(NamedTuple):
    title: str
    bots: dict[Side, str]
    damage: str  # what it is counted in
    tally: Tally

    @property
    def extent(self) -> str:
        return f"{count(self.tally.games, 'game')}, {self.tally.mean_rounds:.1f} rounds on average"

    def label(self, result: Result) -> str:
        return "Draws" if result == "draw" else f"{result.title()} ({self.bots[result]})"

    def lines(self) -> Iterator[str]:
        tally = self.tally
        yield f"{self.title}: {self.extent}"
        for result in RESULTS:
            share = tally.shares[result]
            doubt = f"95% interval {share.low:.1%} to {share.high:.1%}"
            yield f"  {self.label(result):<16}{tally.games_of(result):>6}  {share.share:>6.1%}   {doubt}"
        lengths = [rounds for rounds, games in tally.lengths.items() for _ in range(games)]
        yield ""
        yield f"Rounds: shortest {lengths[0]}, median {lengths[len(lengths) // 2]}, longest {lengths[-1]}"
        yield from ("", "How they ended")
        for ending in tally.endings[:MOST_ENDINGS]:
            yield f"  {ending.result.title():<5}{ending.games:>6}  {ending.games / tally.games:>6.1%}   {ending.cause}"
        if rest := sum(ending.games for ending in tally.endings[MOST_ENDINGS:]):
            yield f"  Other{rest:>6}  {rest / tally.games:>6.1%}"
        yield from ("", f"Each aircraft's mean game, with damage in {self.damage}")
        yield f"  Side {''.join(f'{figure.title():>7}' for figure in FIGURES)}"
        for record in tally.aircraft:
            means = "".join(f"{getattr(record, figure):>7.2f}" for figure in FIGURES[:-1])
            yield f"  {record.side.title():<5}{means}{record.lost:>7.0%}   {record.name}"


def log_lines(game: Game) -> bytes:
    return "".join(json.dumps({"game": game.number} | event.record()) + "\n" for event in game.events).encode()


def games_csv(games: Iterable[Game]) -> bytes:
    rows = ((game.number, game.result, game.outcome.margin, game.rounds, cause(game.outcome)) for game in games)
    return _csv(("game", "result", "margin", "rounds", "ending"), rows)


def aircraft_csv(games: Iterable[Game]) -> bytes:
    rows = (
        (game.number, game.result, sortie.name, sortie.side, *(int(getattr(sortie, figure)) for figure in FIGURES))
        for game in games
        for sortie in game.sorties
    )
    return _csv(("game", "result", "aircraft", "side", *FIGURES), rows)


def _csv(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(heading)
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")  # without the mark, Excel assumes a code page


def _inert(cell: object) -> object:
    """A spreadsheet may take text that starts with anything but a letter for a formula, a number or a date."""
    return f"'{cell}" if isinstance(cell, str) and not cell[:1].isalpha() else cell
