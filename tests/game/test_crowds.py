"""A map with more aircraft than can all be named."""

from benchmarks.generated import write_battle
from engine import load_scenario
from tests.game.driver import Driver
from tests.game.plates import plates


def test_an_aircraft_with_no_name_in_a_crowd_still_shows_its_card(tmp_path):
    game = Driver().battle(write_battle(tmp_path, load_scenario("d20maks-duel"), 20), red="person")
    board = game.board
    board.view.show_all()
    unnamed = set(board.tokens) - set(plates(game))
    assert 0 < len(unnamed) < len(board.tokens)
    last = min(unnamed, key=lambda token: token.place.y)
    game.point(game.on_map(last.marker.cell))
    assert board.inspected == board.tokens.index(last)
