"""Where a map writes its units' names."""

from unittest.mock import patch


def plates(driver):
    """Those of the next frame, by token."""
    marks = driver.board.marks
    with patch.object(marks, "_draw_plate", wraps=marks._draw_plate) as drawn:
        driver.app.frame(0)
    return {token: rect for _, token, rect in (call.args for call in drawn.call_args_list)}
