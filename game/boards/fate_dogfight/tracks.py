"""The debrief's picture: who was on whose tail, and the fate points in hand, exchange by exchange."""

from functools import partial

from engine.rulesets.fate_dogfight.state import Dogfight
from game.boards.graph import Graph, GraphTracks, Line, course
from game.ui import theme

STANDINGS = {2: "Has sights", 1: "On the tail", 0: "Even", -1: "Tailed", -2: "In the sights"}


class Tails(GraphTracks[Dogfight]):
    legend = "In the top graph the higher line is the hunter's. A cross is a pilot shot down."

    def plot(self, last: Dogfight) -> list[Graph]:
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
        return [
            Graph("Who was on whose tail", tails, (-2, 2), STANDINGS, share=0.6),
            Graph("Fate points", points, share=0.4),
        ]


def _standing(number: int, fight: Dogfight) -> int:
    if fight.phase == "free-for-all":
        return 0
    return (2 if fight.sights else 1) * (-1 if number == fight.ahead else 1)


def _fate(number: int, fight: Dogfight) -> int:
    return fight.units[number].fate


TRACKS = Tails
