"""The debrief's graphs."""

import pytest
from msgspec.structs import replace
from pygame import FRect, Surface

from engine import Match, load_scenario
from engine.debrief import Debrief
from game.boards import board_for
from game.boards.tracks import tracks_for
from game.ui import theme
from game.ui.controls import Ui
from tests.game.driver import Driver

AREA = FRect(0, 0, 700, 520)
LONG_NAME = "Silvermane's Knight of the Marches"


def tracks_of(scenario):
    return tracks_for(Debrief(Match(scenario, 1)), board_for(scenario))


@pytest.fixture
def written(monkeypatch):
    """Draws a scenario's graphs, and gives the box of each text."""
    Driver()
    boxes, text = {}, Ui.text

    def noted(ui, words, *arguments, **options):
        boxes[words] = text(ui, words, *arguments, **options)
        return boxes[words]

    def draw(scenario):
        tracks_of(scenario).draw(Ui(Surface(AREA.size), 1), AREA, None)
        return boxes

    monkeypatch.setattr(Ui, "text", noted)
    return draw


@pytest.mark.parametrize(("key", "name"), [("aces-altitude", "Round"), ("fate-dogfight", "Exchange")])
def test_the_axis_is_named_just_under_its_numbers(written, key, name):
    boxes = written(load_scenario(f"{key}-duel"))
    assert boxes[name].centerx == pytest.approx(boxes["1"].centerx, abs=1)
    assert 0 <= boxes[name].top - boxes["1"].bottom < 8
    assert AREA.contains(boxes[name])


def test_a_long_name_is_written_in_full(written):
    duel = load_scenario("fate-dogfight-duel")
    boxes = written(replace(duel, start=duel.start.with_unit(replace(duel.start.units[0], name=LONG_NAME))))
    assert boxes[LONG_NAME].width == pytest.approx(Ui(Surface((1, 1)), 1).width(LONG_NAME, theme.TAG), abs=1)
    assert AREA.contains(boxes[LONG_NAME])


def test_each_flier_of_a_convoy_has_a_colour_of_its_own():
    (graph,) = tracks_of(load_scenario("convoy")).graphs
    assert len({line.colour for line in graph.lines}) == len(graph.lines) > 4
