"""Keeping marks and labels off one another."""

from collections.abc import Sequence


def spread(wanted: Sequence[float], pitch: float, low: float, high: float) -> list[float]:
    """Places from `low` to `high` and `pitch` apart, as near as may be to those `wanted`, which are in order.

    If there is no room for that many, they close up evenly.
    """
    pitch = min(pitch, (high - low) / max(1, len(wanted) - 1))
    places, place = [], low - pitch
    for number, each in enumerate(wanted):
        place = min(max(each, place + pitch), high - pitch * (len(wanted) - number - 1))
        places.append(place)
    return places
