"""Choosing the place that hides least."""

from pygame import FRect

from game.ui.spacing import least_hidden, overlap

LEFT, MIDDLE, RIGHT = PLACES = [FRect(x, 0, 10, 10) for x in (0, 20, 40)]
TAKEN = [FRect(8, 0, 17, 10), FRect(47, 0, 10, 10)]  # 2 points into the left, 5 into the middle and 3 into the right


def test_the_place_with_the_least_area_hidden_is_chosen():
    assert [overlap(place, TAKEN) for place in PLACES] == [20, 50, 30]
    assert least_hidden(PLACES[::-1], TAKEN) == LEFT


def test_a_weighted_thing_counts_in_full_however_little_is_hidden():
    assert least_hidden(PLACES, TAKEN, [5, 4]) == RIGHT


def test_a_penalty_is_added_to_what_is_hidden():
    assert least_hidden(PLACES, TAKEN, penalty=lambda place: 40 * (place != MIDDLE)) == MIDDLE


def test_of_equal_places_the_first_is_chosen():
    assert least_hidden(PLACES[::-1], []) == RIGHT
