"""A map with more aircraft than can all be named."""

from benchmarks.generated import write_battle
from engine import load_scenario
from tests.game.driver import Driver


def test_an_aircraft_with_no_name_in_a_crowd_still_shows_its_card(tmp_path):
    game = Driver().battle(write_battle(tmp_path, load_scenario("d20maks-duel"), 20), red="person")
    board, tagged = game.board, []
    tag = game.ui.tag
    game.ui.tag = lambda text, *rest: tagged.append(text) or tag(text, *rest)
    board.view.show_all()
    game.app.frame(0)
    unnamed = [token for token in board.tokens if token.marker.name + token.marker.note not in tagged]
    assert 0 < len(unnamed) < len(board.tokens)
    last = min(unnamed, key=lambda token: token.place.y)
    game.point(game.on_map(last.marker.cell))
    assert board.inspected == board.tokens.index(last)
