"""Steps, turns and sideslips as plain functions of a pose (D20-18 to D20-23). The rules and the planner share them."""

from typing import Literal, NamedTuple

from engine.maps.chart import Cell
from engine.maps.squares import HEADINGS, Vector, facing, pitched
from engine.state import Refusal

Way = Literal["left", "right", "up", "down"]
WAYS: tuple[Way, ...] = ("left", "right", "up", "down")
SWINGS: dict[Way, tuple[int, int]] = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
LONG_RUN = 64
SLIP_COST = 3
NO_MOVEMENT = Refusal("D20-18", "There is not enough movement left.")
AT_REST = Refusal("D20-23", "A Stationary vehicle cannot move or maneuver.")


class Pose(NamedTuple):
    x: int
    y: int
    z: int
    heading: int
    pitch: int = 0
    run: int = LONG_RUN  # steps since the last change of facing
    spent: int = 0  # movement points, this turn
    dear_diagonal: bool = False  # the next diagonal step costs 2
    pivoted: bool = False  # it has had the free turn of a crawl

    @property
    def cell(self) -> Cell:
        return self.x, self.y

    @property
    def place(self) -> Vector:
        return self.x, self.y, self.z

    @property
    def nose(self) -> Vector:
        return facing(self.heading, self.pitch)


class Limits(NamedTuple):
    """What this turn's speed allows."""

    least: int
    most: int
    turn_number: int  # 0 at a crawl, where there is no movement at all
    stationary: bool
    ceiling: int | None  # None where it cannot climb or dive


def rested(pose: Pose) -> Pose:
    """As a new turn finds it (D20-14)."""
    return Pose(*pose[:6])


def levelled(pose: Pose, ceiling: int | None) -> Pose:
    """D20-28."""
    return pose._replace(pitch=0, run=0) if ceiling is not None and pose.z >= ceiling and pose.pitch > 0 else pose


def step(pose: Pose, ceiling: int | None) -> Pose:
    """D20-19."""
    x, y, z, heading, pitch, run, spent, dear, pivoted = pose
    dx, dy, dz = facing(heading, pitch)
    diagonal = abs(dx) + abs(dy) + abs(dz) > 1
    cost = 2 if diagonal and dear else 1
    return levelled(
        Pose(x + dx, y + dy, z + dz, heading, pitch, min(run + 1, LONG_RUN), spent + cost, dear != diagonal, pivoted),
        ceiling,
    )


def swung(pose: Pose, right: int, up: int = 0) -> Pose:
    """With a new facing, at no cost (D20-21)."""
    x, y, z, heading, pitch, _, spent, dear, pivoted = pose
    heading, pitch = pitched((heading + right) % 8, pitch + up)
    return Pose(x, y, z, heading, pitch, 0, spent, dear, pivoted)


def turn(pose: Pose, way: Way, limits: Limits) -> Pose:
    """D20-20, D20-23."""
    x, y, z, heading, pitch, run, spent, dear, pivoted = swung(pose, *SWINGS[way])
    free = not limits.turn_number
    return Pose(x, y, z, heading, pitch, run, spent + (not free), dear, pivoted or free)


def slip(pose: Pose, way: Way) -> Pose:
    """D20-22."""
    right, up = SWINGS[way]
    x, y, z, heading, pitch, run, spent, dear, pivoted = pose
    dx, dy = HEADINGS[(heading + right) % 8]
    return Pose(x + dx, y + dy, z + up, heading, pitch, min(run + 1, LONG_RUN), spent + SLIP_COST, dear, pivoted)


def step_refusal(pose: Pose, limits: Limits) -> Refusal | None:
    if limits.stationary:
        return AT_REST
    return NO_MOVEMENT if pose.spent + 1 >= limits.most and step(pose, None).spent > limits.most else None


def way_refusal(pose: Pose, way: Way, limits: Limits) -> Refusal | None:
    if limits.stationary:
        return AT_REST
    if way in ("up", "down") and limits.ceiling is None:
        return Refusal("D20-21", "Only an airborne vehicle can climb or dive, and only with altitude in play.")
    if way == "up" and pose.z == limits.ceiling and pose.pitch >= 0:
        return Refusal("D20-28", "The aircraft is at the ceiling.")
    return None


def turn_refusal(pose: Pose, way: Way, limits: Limits) -> Refusal | None:
    if refusal := way_refusal(pose, way, limits):
        return refusal
    if not limits.turn_number:
        return (
            Refusal("D20-23", "At this speed there is one free turn, and it has been made.") if pose.pivoted else None
        )
    if pose.run < limits.turn_number:
        return Refusal("D20-20", "The vehicle must go straight for its turn number before it turns again.")
    return NO_MOVEMENT if pose.spent >= limits.most else None


def slip_refusal(pose: Pose, way: Way, limits: Limits) -> Refusal | None:
    if pose.pitch:
        return Refusal("D20-22", "A sideslip needs level flight.")
    return way_refusal(pose, way, limits) or (NO_MOVEMENT if pose.spent + SLIP_COST > limits.most else None)


def level_out_at(pose: Pose, limits: Limits) -> int:
    """The level that it will have reached when it is next free to turn."""
    steps = min(max(0, limits.turn_number - pose.run), max(0, limits.most - pose.spent))
    return pose.z if limits.ceiling is None else min(max(1, pose.z + pose.nose[2] * steps), limits.ceiling)


def may_stop(pose: Pose, limits: Limits) -> bool:
    """D20-18."""
    return pose.spent >= limits.least or step_refusal(pose, limits) is not None
