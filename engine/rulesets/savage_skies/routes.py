"""The route planner: every way that the unit whose turn it is can finish its move. The mouse and the bots share it."""

from collections.abc import Iterator
from fractions import Fraction
from math import prod
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.maps.chart import Cell
from engine.maps.hexes import ahead
from engine.rolls import Roll
from engine.rulesets.savage_skies.actions import FLY
from engine.rulesets.savage_skies.movement import (
    TURNS,
    Bank,
    fate_beyond,
    overshoot,
    peak_roll,
    stall_roll,
    turn_refusal,
    turn_roll,
)
from engine.rulesets.savage_skies.state import Fate, Sky, SkyAction


class Pose(NamedTuple):
    hex: Cell
    facing: int
    moved: int
    turned: bool


class Route(Struct, frozen=True):
    """So many hexes straight, a turn, and so many more."""

    before: int
    facings: int
    after: int
    poses: tuple[Pose, ...]  # now, and after each move
    overshoot: tuple[Cell, ...]
    rolls: tuple[Roll, ...]
    fate: Fate
    stalls: bool

    @property
    def moves(self) -> tuple[SkyAction, ...]:
        return (FLY,) * self.before + ((Bank(self.facings),) if self.facings else ()) + (FLY,) * self.after

    @property
    def end(self) -> Cell:
        return self.overshoot[-1] if self.overshoot else self.poses[-1].hex

    @property
    def facing(self) -> int:
        return self.poses[-1].facing

    @property
    def chance(self) -> Fraction:
        """That every roll on the way passes at the first throw."""
        return prod((roll.chance for roll in self.rolls), start=Fraction(1))


def pose_of(sky: Sky) -> Pose:
    return Pose(sky.active.hex, sky.active.facing, sky.turn.moved, sky.turn.turned)


def posed(sky: Sky, pose: Pose) -> Sky:
    """The position if the unit were there, with nothing gone wrong on the way."""
    sky = sky.with_unit(replace(sky.active, hex=pose.hex, facing=pose.facing))
    return replace(sky, turn=replace(sky.turn, moved=pose.moved, turned=pose.turned))


def arrived(sky: Sky, route: Route) -> Sky:
    return sky.with_unit(
        replace(sky.active, hex=route.end, facing=route.facing, fate=route.fate, sitting_duck=route.stalls)
    )


def routes(sky: Sky) -> list[Route]:
    unit, turn, chart = sky.active, sky.turn, sky.chart
    if not unit.flies:
        return [Route(0, 0, 0, (pose_of(sky),), (), (), unit.fate, False)]
    occupied = sky.hexes_with_aircraft(but=unit)
    peak, stall = peak_roll(unit), stall_roll(unit)
    turn_rolls = {facings: (roll,) if (roll := turn_roll(unit, turn, facings)) else () for facings in TURNS}

    def straight_on(
        poses: tuple[Pose, ...], rolls: tuple[Roll, ...]
    ) -> Iterator[tuple[tuple[Pose, ...], tuple[Roll, ...], bool]]:
        """Each place where the aircraft could stop, and whether that is on the map."""
        cell, facing, moved, turned = poses[-1]
        yield poses, rolls, True
        for so_far in range(moved + 1, turn.allowance + 1):
            terrain = chart.at(cell := ahead(cell, facing))
            poses += (Pose(cell, facing, so_far, turned),)
            rolls += (peak,) if terrain and terrain.kind == "peak" else ()
            yield poses, rolls, terrain is not None
            if terrain is None:
                return

    def finished(
        before: int, facings: int, after: int, poses: tuple[Pose, ...], rolls: tuple[Roll, ...], on_map: bool
    ) -> Route:
        cell, facing, moved, _ = poses[-1]
        extra = tuple(overshoot(cell, facing, occupied))
        for cell in extra:
            rolls += (peak,) if chart.holds(cell, "peak") else ()
            on_map = chart.at(cell) is not None
        if not on_map:
            return Route(before, facings, after, poses, extra, rolls, fate_beyond(sky, unit, cell), False)
        stalls = moved + len(extra) < turn.minimum
        return Route(before, facings, after, poses, extra, (*rolls, stall) if stalls else rolls, unit.fate, stalls)

    found = []
    for before, (poses, rolls, on_map) in enumerate(straight_on((pose_of(sky),), ())):
        cell, facing, moved, turned = poses[-1]
        if moved:
            found.append(finished(before, 0, 0, poses, rolls, on_map))
        if on_map and not turn_refusal(replace(turn, moved=moved, turned=turned)):
            for facings in TURNS:
                banked = (*poses, Pose(cell, (facing + facings) % 6, moved, True))
                legs = enumerate(straight_on(banked, rolls + turn_rolls[facings]))
                found += [finished(before, facings, after, *leg) for after, leg in legs]
    return found
