"""What a batch of games came to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import sqrt
from typing import Any, Literal

from msgspec import Struct

from engine.events import SIDES, Event, Side
from engine.scoring import cause
from engine.state import Action, Outcome

SURE = 1.959964  # standard deviations that hold 95%
Result = Literal["blue", "red", "draw"]
RESULTS: tuple[Result, ...] = ("blue", "red", "draw")


class Sortie(Struct, frozen=True):
    """One aircraft's part in one game, as the debrief counts it."""

    name: str
    side: Side
    shots: int
    hits: int
    dealt: int
    taken: int
    kills: int  # enemies lost, that it was the last to damage
    lost: bool
    unit: int  # its place among the position's units


class Game(Struct, frozen=True):
    number: int
    outcome: Outcome
    rounds: int
    events: tuple[Event, ...] = ()
    sorties: tuple[Sortie, ...] = ()
    seed: int = 0  # of its dice
    actions: tuple[Action[Any], ...] = ()

    @property
    def result(self) -> Result:
        return self.outcome.winner or "draw"


class Share(Struct, frozen=True):
    """A share of the games, and its 95% confidence interval."""

    share: float
    low: float
    high: float


class Ending(Struct, frozen=True):
    result: Result
    cause: str
    games: int


class Record(Struct, frozen=True):
    """An aircraft's means over the games that it took part in. `lost` is thus a share of them."""

    name: str
    side: Side
    games: int
    shots: float
    hits: float
    dealt: float
    taken: float
    kills: float
    lost: float


FIGURES = "shots", "hits", "dealt", "taken", "kills", "lost"


class Tally(Struct):
    games: int
    wins: dict[Side, int]
    draws: int
    mean_rounds: float
    shares: dict[Result, Share]
    lengths: dict[int, int]  # how many games lasted so many rounds, the shortest first
    endings: list[Ending]  # the commonest first
    aircraft: list[Record]

    def games_of(self, result: Result) -> int:
        return self.draws if result == "draw" else self.wins[result]


def share_of(count: int, games: int) -> Share:
    """Wilson's interval, which holds for few games and for shares near 0 or 1."""
    if not games:
        return Share(0.0, 0.0, 1.0)
    middle = (count + SURE**2 / 2) / (games + SURE**2)
    reach = SURE * sqrt(count * (games - count) / games + SURE**2 / 4) / (games + SURE**2)
    return Share(count / games, middle - reach if count else 0.0, middle + reach if count < games else 1.0)


def tally(games: Iterable[Game]) -> Tally:
    results, lengths, endings = Counter[Result](), Counter[int](), Counter[tuple[Result, str]]()
    sorties: dict[tuple[str, Side], list[Sortie]] = defaultdict(list)
    for game in games:
        results[game.result] += 1
        lengths[game.rounds] += 1
        endings[game.result, cause(game.outcome)] += 1
        for sortie in game.sorties:
            sorties[sortie.name, sortie.side].append(sortie)
    played = results.total()
    return Tally(
        games=played,
        wins={side: results[side] for side in SIDES},
        draws=results["draw"],
        mean_rounds=sum(lengths.elements()) / max(1, played),
        shares={result: share_of(results[result], played) for result in RESULTS},
        lengths=dict(sorted(lengths.items())),
        endings=[Ending(*ending, times) for ending, times in endings.most_common()],
        aircraft=sorted(map(_record, sorties.values()), key=lambda record: record.side),
    )


def _record(sorties: list[Sortie]) -> Record:
    means = (sum(getattr(sortie, figure) for sortie in sorties) / len(sorties) for figure in FIGURES)
    return Record(sorties[0].name, sorties[0].side, len(sorties), *means)
