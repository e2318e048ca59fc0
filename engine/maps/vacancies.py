"""Where on a map there is room for another unit."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.maps.chart import Chart

Place = tuple[int, int]  # column and row


def free_places(chart: Chart, near: Place, taken: Sequence[Place]) -> Iterator[Place]:
    """The nearest of each kind of terrain, nearest first and peaks last."""
    rows, cols = np.ogrid[: chart.height, : chart.width]
    gaps = (cols - near[0]) ** 2 + 3.0 * (rows - near[1]) ** 2  # so that they line up abreast
    for col, row in taken:
        gaps[row, col] = np.inf
    ground = np.frombuffer(chart.ground, np.uint8).reshape(gaps.shape)
    found = []
    for kind in {terrain.kind for terrain in chart.legend}:
        among = np.where(np.array([terrain.kind == kind for terrain in chart.legend])[ground], gaps, np.inf)
        row, col = divmod(int(among.argmin()), chart.width)
        if among[row, col] < np.inf:
            found.append((kind == "peak", among[row, col], (col, row)))
    return (place for *_, place in sorted(found))
