"""A turn that a person is still putting together: a speed, a stance, single moves, a route, and shots at its end."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from engine.maps.chart import Cell
from engine.maps.squares import heading_toward
from engine.rulesets.d20maks import flight
from engine.rulesets.d20maks.actions import END_MOVE, END_TURN, STEP
from engine.rulesets.d20maks.attacks import Fire
from engine.rulesets.d20maks.gunnery import Gunnery, Volley
from engine.rulesets.d20maks.landing import Land
from engine.rulesets.d20maks.marksman import Marksman
from engine.rulesets.d20maks.movement import Declare, LineUpOn, Slip, Step, Veer, speeds
from engine.rulesets.d20maks.orders import posed
from engine.rulesets.d20maks.routes import End, Reach
from engine.rulesets.d20maks.sketches import Sketch, sketched
from engine.rulesets.d20maks.state import Battle, BattleAction, Stance, Unit
from engine.rulesets.d20maks.stunts import LockOn

Strike = LineUpOn | LockOn | Fire


class Plan(NamedTuple):
    """What follows the draft's single moves."""

    end: End | None = None
    strikes: tuple[Strike, ...] = ()


class Draft:
    """Its speed, stance, level and single moves are fixed; changing one of them makes a new draft."""

    def __init__(
        self,
        battle: Battle,
        speed: int | None = None,
        stance: Stance = "normal",
        level: int | None = None,
        moves: tuple[BattleAction, ...] = (),
    ) -> None:
        self.battle, self.stance, self.moves = battle, stance, moves
        unit = battle.active
        self.speed = unit.speed if battle.turn.declared else _usual_speed(battle) if speed is None else speed
        self._opening = (*(() if battle.turn.declared else (Declare(self.speed, stance),)), *moves)
        self.start = sketched(battle, self._opening).after
        self.level = flight.level_out_at(self.start.active.pose, self.start.limits) if level is None else level
        self._marksman = Marksman(battle)
        self._sketches: dict[Plan, Sketch] = {}
        self._previews: dict[Cell, Plan | None] = {}
        self._wish: flight.Pose | None = None  # a destination that a change has put out of reach
        self.by_hand = False  # the plan's strikes were chosen one by one
        self.plan = self.proposal(None) if self.may_stay else Plan()

    def changed(self, *, speed: int | None = None, stance: Stance | None = None, level: int | None = None) -> "Draft":
        """It keeps its destination and its strikes, as far as they are in reach."""
        moves = self.moves if speed is None else ()
        if level is None and (self.battle.active.airborne or speed is None):  # on a deck, a speed is a launch
            level = self.level
        draft = Draft(self.battle, self.speed if speed is None else speed, stance or self.stance, level, moves)
        draft._wish = self.plan.end.pose if self.plan.end else self._wish
        if draft._wish:
            draft.aim_for(draft._wish.cell, draft._wish.heading)
        if self.by_hand and bool(draft.plan.end) == bool(self.plan.end):
            draft.plan, draft.by_hand = Plan(draft.plan.end, self.plan.strikes), True
        return draft

    def followed_by(self, *actions: BattleAction) -> "Draft":
        """With everything so far as single moves, and these after them."""
        return Draft(self.battle, self.speed, self.stance, moves=(*self._flown(), *actions))

    def shortened(self) -> "Draft":
        return Draft(self.battle, self.speed, self.stance, moves=self._flown()[:-1])

    def _flown(self) -> tuple[BattleAction, ...]:
        return *self.moves, *self._route(self.plan), *(self.plan.strikes if self.by_hand else ())

    def straight_on(self) -> "Draft":
        """To the minimum of its speed, whatever lies ahead."""
        pose, limits, steps = self.there.active.pose, self.there.limits, 0
        while not flight.may_stop(pose, limits) and self.battle.chart.at(pose.cell):
            pose, steps = flight.step(pose, limits.ceiling), steps + 1
        return self.followed_by(*[STEP] * steps)

    # Where it can go

    @property
    def may_stay(self) -> bool:
        return self.in_play and not END_TURN.refusal(self.start)

    @property
    def in_play(self) -> bool:
        """Whether the single moves leave it anything to decide."""
        return self.start.active.in_play and not self.start.turn.over

    @cached_property
    def reach(self) -> Reach:
        stopped = replace(self.battle, turn=replace(self.battle.turn, stopped=True))
        return Reach(self.start if self.in_play else stopped, self.level)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        return frozenset(self.reach.cells() if self.in_play else ())

    @cached_property
    def off_limits(self) -> frozenset[Cell]:
        """The squares in reach that are off the map, other than by an exit."""
        chart, exits, side = self.battle.chart, self.battle.exits, self.battle.side
        return frozenset(cell for cell in self.cells if not (chart.at(cell) or exits.lead_to(side, chart, cell)))

    def _route(self, plan: Plan) -> tuple[BattleAction, ...]:
        return self.reach.route(plan.end) if plan.end else ()

    def sketch(self, plan: Plan) -> Sketch:
        if plan not in self._sketches:
            aids = [strike for kind in (LineUpOn, LockOn) for strike in plan.strikes if isinstance(strike, kind)]
            shots = [strike for strike in plan.strikes if isinstance(strike, Fire)]
            actions = [*self._opening, *self._route(plan), *aids, *[END_MOVE] * bool(shots), *shots]
            # After a stunt there may be more to do, so the turn is left open.
            settled = (
                isinstance(actions[-1] if actions else STEP, Step | Veer | Slip | Land | Strike)
                or not self.moves
                or plan.end
            )
            just_launched = self.battle.active.berth and self.start.active.airborne and not plan.end
            self._sketches[plan] = sketched(self.battle, actions + [END_TURN] * bool(settled and not just_launched))
        return self._sketches[plan]

    @property
    def there(self) -> Battle:
        """At the end of the chosen route, before its strikes."""
        return sketched(self.start, self._route(self.plan)).after if self.plan.end else self.start

    def _at(self, end: End | None) -> Battle:
        return posed(self.start, end.pose) if end else self.start

    def volley(self, end: End | None, target: Unit | None = None) -> Volley:
        there = self._at(end)
        if not there.chart.at(there.active.pose.cell):
            return Volley(0.0, (), None)
        return Gunnery(there, self._marksman, [target] if target else there.enemies_of(there.active)).volley(there)

    def proposal(self, end: End | None, target: Unit | None = None) -> Plan:
        """That route with its best shots, and the lock or line-up that helps them."""
        volley = self.volley(end, target)
        shots = {shot.gun.gunner: shot for shot in (*volley.shots, *filter(None, [volley.lock]))}.values()
        aids: list[Strike] = [LockOn(volley.lock.target.name)] if volley.lock else []
        aids += [LineUpOn(shot.target.name) for shot in shots if shot.lines_up][:1]
        return Plan(end, (*aids, *(Fire(shot.gun.name, shot.target.name) for shot in shots)))

    def preview(self, cell: Cell) -> Plan | None:
        """What a click on that square would choose: the heading with the best shot, or else the straightest."""
        if cell not in self._previews:
            start = self.reach.start
            onward = heading_toward(start.cell, cell) if cell != start.cell else start.heading

            def merit(end: End) -> tuple[float, ...]:
                swing = (end.pose.heading - onward + 4) % 8 - 4
                lands = self.start.active.landing_points and not Land().refusal(self._at(end))
                return lands, -abs(end.pose.pitch), round(self.volley(end).gain, 1), -abs(swing), -end.pose.spent

            end = max(self.reach.ends(cell) if cell in self.cells else (), key=merit, default=None)
            self._previews[cell] = self.proposal(end) if end else None
        return self._previews[cell]

    def choose(self, plan: Plan) -> None:
        self.plan, self.by_hand = plan, False

    def aim_for(self, cell: Cell, heading: int) -> None:
        if end := self.reach.end(cell, heading):
            self.choose(self.proposal(end))

    def before_moving(self) -> "Draft":
        """Strikes that were chosen with no route are made before the route that is chosen next."""
        return self.followed_by() if self.by_hand and not self.plan.end and self.plan.strikes else self


def _usual_speed(battle: Battle) -> int:
    """The speed that it has, or the nearest that it may declare without stalling."""
    unit = battle.active
    wanted = max(unit.speed, unit.craft.least_category * unit.airborne)
    return min(speeds(battle, unit), key=lambda speed: abs(speed - wanted))
