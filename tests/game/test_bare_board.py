"""What a board gets for the parts that it leaves out."""

from msgspec.structs import replace

from engine import load_scenario
from game.boards.board import Board


class BareBoard(Board):
    card = draw = draw_scene = None


def test_another_units_card_is_shown_until_the_turn_passes():
    board = BareBoard(load_scenario("savage-skies-duel"))
    board.inspect_next()
    board.catch_up(board.position)
    assert (board.active, board.inspected) == (0, 1)
    board.catch_up(replace(board.position, round=2))
    assert board.inspected is None
