"""The debrief's picture: who was on whose tail, and the fate points in hand, exchange by exchange."""

from functools import cached_property, partial

from pygame import FRect

from engine.rulesets.fate_dogfight.state import Dogfight
from game.boards.graph import Graph, Line, course
from game.boards.tracks import Tracks
from game.ui import theme
from game.ui.controls import Ui

STANDINGS = {2: "Has sights", 1: "On the tail", 0: "Even", -1: "Tailed", -2: "In the sights"}


class Tails(Tracks[Dogfight]):
    legend = "In the top graph the higher line is the hunter's. A cross is a pilot shot down."

    @cached_property
    def graphs(self) -> tuple[Graph, Graph]:
        last = self.positions[-1]
        tails, points = (
            [
                Line(
                    flyer.id,
                    flyer.name,
                    theme.SIDE[flyer.side],
                    course(self.positions, partial(value, flyer.id)),
                    flyer.shot_down and value is _standing,
                )
                for flyer in last.units
            ]
            for value in (_standing, _fate)
        )
        rounds = max(1, last.round)
        return (
            Graph("Who was on whose tail", tails, rounds, (-2, 2), STANDINGS, "Exchange"),
            Graph("Fate points", points, rounds, across="Exchange"),
        )

    def draw(self, ui: Ui, area: FRect, picked: int | None) -> None:
        upper = area.move_to(height=round(0.6 * area.height))
        self.graphs[0].draw(ui, upper, picked)
        self.graphs[1].draw(ui, FRect(upper.bottomleft, (area.width, area.height - upper.height)), picked)


def _standing(number: int, fight: Dogfight) -> int:
    if fight.phase == "free-for-all":
        return 0
    return (2 if fight.sights else 1) * (-1 if number == fight.ahead else 1)


def _fate(number: int, fight: Dogfight) -> int:
    return fight.units[number].fate


TRACKS = Tails
