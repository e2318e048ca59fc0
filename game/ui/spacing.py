"""Keeping marks and labels off one another."""

from collections.abc import Callable, Iterable, Sequence

from pygame import FRect, Vector2

CROWDED = 100  # the weight of something that must stay in sight


def around(spot: Vector2, size: float) -> FRect:
    return FRect(0, 0, size, size).move_to(center=spot)


def overlap(place: FRect, taken: Sequence[FRect], weights: Sequence[float] = ()) -> float:
    """How much it hides, in square points. With `weights`, each thing that it touches counts its whole weight."""
    touched = place.collidelistall(taken)
    if weights:
        return sum(weights[each] for each in touched)
    return sum(part.width * part.height for part in (place.clip(taken[each]) for each in touched))


def least_hidden(
    places: Iterable[FRect],
    taken: Sequence[FRect],
    weights: Sequence[float] = (),
    penalty: Callable[[FRect], float] = lambda place: 0,
) -> FRect:
    """The first of the places with the least `overlap`, once the `penalty` for being there is added."""
    return min(places, key=lambda place: overlap(place, taken, weights) + penalty(place))


def clear_place(size: Vector2, near: Vector2, area: FRect, keep_clear: Sequence[tuple[FRect, float]]) -> FRect:
    """The place for a card, near a point, that hides least of what is weighted."""
    taken, weights = [rect for rect, _ in keep_clear], [weight for _, weight in keep_clear]

    def remoteness(place: FRect) -> float:
        return near.distance_to(place.center) / 60

    offsets = [
        (x * (size.x / 2 + gap), y * (size.y / 2 + gap))
        for gap in (50, 150, 300)
        for x in (1, -1, 0)
        for y in (0, 1, -1)
        if x or y
    ]
    places = [FRect(near + offset - size / 2, size).clamp(area) for offset in offsets]
    best = least_hidden(places, taken, weights, remoteness)
    if overlap(best, taken, weights) + remoteness(best) < CROWDED:
        return best
    corners = ((x, y) for x in range(0, round(area.width), 50) for y in range(0, round(area.height), 70))
    anywhere = (FRect(area.topleft + Vector2(corner), size).clamp(area) for corner in corners)
    return least_hidden((best, *anywhere), taken, weights, remoteness)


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
