"""Words on a map keep clear of each other, the units, the plan and the panels."""

from itertools import combinations

import pytest
from pygame import FRect

from engine import Match, load_scenario
from engine.savefile import PERSON
from tests.game.driver import Driver
from tests.game.plates import plates
from tests.game.test_square_board import SEA

HUDDLE = """
title: Huddle
ruleset: d20maks
map: sea.tmx
units:
  - {name: Viper, side: blue, aircraft: f-16, at: [20, 32], facing: north}
  - {name: Sable, side: red, aircraft: mig-29, at: [20, 20], facing: north}
  - {name: Mink, side: red, aircraft: mig-29, at: [20, 19], facing: north}
  - {name: Ermine, side: red, aircraft: mig-29, at: [21, 20], facing: north}
  - {name: Stoat, side: red, aircraft: mig-29, at: [21, 19], facing: north}
"""


@pytest.fixture
def huddle(tmp_path):
    (tmp_path / "sea.tmx").write_text(SEA)
    (path := tmp_path / "huddle.yaml").write_text(HUDDLE)
    return Driver().battle(Match(load_scenario(path), 1, script=[20, 1, 2, 3, 4]), red=PERSON)


def test_adjacent_units_are_all_named_clear_of_each_other_the_aircraft_and_the_odds(huddle):
    huddle.click_cell((20, 20))
    board, names = huddle.board, list(plates(huddle).values())
    aircraft = [
        FRect(0, 0, token.size, token.size).move_to(center=board.view.at(token.place)) for token in board.tokens
    ]
    assert len(names) == 5
    assert not any(one.colliderect(other) for one, other in combinations(names, 2))
    assert not any(plate.collidelistall([*aircraft, huddle.find("Open Lock").rect]) for plate in names)


def test_a_name_keeps_off_the_route(huddle):
    huddle.click_cell((20, 24))
    huddle.app.frame(0)
    view = huddle.board.view
    route = view.spot((20, 32)), view.spot((20, 24))
    assert not any(plate.clipline(route) for plate in plates(huddle).values())


def test_a_unit_under_a_panel_has_a_marker_beside_it(huddle):
    rung = huddle.find("Speed: All-out").rect
    huddle.drag(spot := huddle.board.view.spot((20, 32)), spot + (rung.center - huddle.board.view.spot((20, 20))))
    huddle.app.frame(0)
    marker = next(control for control in huddle.ui.controls if control.name == "Look at Sable" and not control.tip)
    assert marker.rect.left > rung.right


@pytest.mark.parametrize("menu", ["Steps", "Stunts"])
def test_a_menu_hides_neither_the_aircraft_nor_part_of_the_side_view(huddle, menu):
    huddle.click(menu)
    huddle.settle()
    assert huddle.ui.control_at(huddle.board.view.spot((20, 32))).name == "Map"
    if side_view := huddle.find("Side view"):
        assert huddle.ui.control_at(side_view.rect.inflate(-2, -2).bottomright) == side_view
