"""Choosing what a draft attacks: the best approach to an enemy, or one weapon, lock or line-up at a time."""

from heapq import nsmallest
from math import dist

from msgspec.structs import replace

from engine.maps.squares import heading_toward
from engine.rulesets.d20maks.actions import END_MOVE, END_TURN
from engine.rulesets.d20maks.attacks import Attack, Fire, aim_refusal
from engine.rulesets.d20maks.bearings import bearing
from engine.rulesets.d20maks.clearance import Clearance
from engine.rulesets.d20maks.routes import End
from engine.rulesets.d20maks.sketches import sketched
from engine.rulesets.d20maks.state import Unit
from engine.state import Refusal
from game.boards.d20maks.draft import Draft, Plan, Strike

NEAR_SQUARES = 48  # that are weighed for an attack on an enemy, besides a scattering of the rest


def attack_on(draft: Draft, target: Unit) -> Draft:
    """The route with the best shot at it, at this level or at the target's.

    Failing that, a shot before moving; and with no shot at all, the nearest approach.
    """
    if (draft.plan.end or not draft.start.limits.most) and (plan := _shot_at(draft, draft.plan.end, target)).strikes:
        draft.choose(plan)
        return draft
    drafts = [draft]
    if target.airborne and target.pose.z != draft.level and draft.start.limits.ceiling is not None:
        drafts.append(Draft(draft.battle, draft.speed, draft.stance, target.pose.z, draft.moves))

    def promise(approach: tuple[Draft, End]) -> tuple[float, ...]:
        each, end = approach
        return (
            -round(each.volley(end, target).gain, 1),
            not _bears(each, end, target),
            dist(end.pose.place, target.pose.place),
        )

    approaches = sorted(((each, end) for each in drafts for end in _approaches(each, target)), key=promise)
    clearance, speed = Clearance(draft.battle), draft.start.active.speed
    best, end = next((each for each in approaches if clearance.has_room(each[1].pose, speed)), (draft, None))
    best.choose(_shot_at(best, end, target) if end or best.may_stay else Plan())
    if not best.plan.strikes and (at_once := _shot_at(draft, None, target)).strikes:
        draft.plan, draft.by_hand = at_once, True
        return draft
    return best


def _bears(draft: Draft, end: End, target: Unit) -> bool:
    """Whether any weapon could fire from there, however poor the shot."""
    unit = replace(draft.start.active, pose=end.pose)
    seen = bearing(unit, target, draft.battle.options.scale)
    return any(not aim_refusal(unit, gun, target, seen) for gun in unit.guns)


def _shot_at(draft: Draft, end: End | None, target: Unit) -> Plan:
    """The proposal or, where a bot would save its ammunition, the likeliest shot all the same."""
    if (plan := draft.proposal(end, target)).strikes:
        return plan
    plans = [Plan(end, (Fire(gun.name, target.name),)) for gun in draft.battle.active.guns]
    chances = {each: roll.chance for each in plans for roll in draft.sketch(each).rolls if isinstance(roll, Attack)}
    return max(chances, key=chances.__getitem__, default=plan)


def _approaches(draft: Draft, target: Unit) -> list[End]:
    cells = sorted(cell for cell in draft.cells if cell != target.pose.cell and draft.battle.chart.at(cell))
    standoff = abs(draft.level - target.pose.z)  # from any closer, it would be above or below the front arc
    near = nsmallest(NEAR_SQUARES, cells, key=lambda cell: abs(dist(cell, target.pose.cell) - standoff))
    return [
        end
        for cell in dict.fromkeys(near + cells[:: 1 + len(cells) // NEAR_SQUARES])
        for swing in (0, 1, -1)
        if (end := draft.reach.end(cell, (heading_toward(cell, target.pose.cell) + swing) % 8))
    ]


# One strike at a time


def chosen(draft: Draft, like: Strike) -> Strike | None:
    """The plan's strike that is made by the same means."""
    return next((strike for strike in draft.plan.strikes if _means(strike) == _means(like)), None)


def options(draft: Draft, like: Strike) -> list[Strike] | Refusal:
    """Its uses at the end of the route, the nearest target first; or why there is none."""
    others = Plan(
        draft.plan.end, tuple(strike for strike in draft.plan.strikes if not isinstance(strike, Fire | type(like)))
    )
    steps = draft.sketch(others).steps
    there = steps[-1][0] if steps and steps[-1][1] is END_TURN else draft.sketch(others).after
    if isinstance(like, Fire):
        there = sketched(there, [END_MOVE]).after
    enemies = there.nearest_enemies()
    if not (enemies and there.active.in_play):
        return Refusal("D20-43", "There is nothing to aim at.")
    uses = [replace(like, target=enemy.name) for enemy in enemies]
    return [use for use in uses if not use.refusal(there)] or uses[0].refusal(there) or []


def toggle(draft: Draft, like: Strike) -> None:
    """On to its next target, and after the last, off. One crew member fires one weapon."""
    uses, now = options(draft, like), chosen(draft, like)
    assert not isinstance(uses, Refusal)
    following = uses[uses.index(now) + 1 :] if now in uses else uses
    kept = [strike for strike in draft.plan.strikes if strike != now and not _same_hands(draft, strike, like)]
    draft.plan, draft.by_hand = Plan(draft.plan.end, (*kept, *following[:1])), True


def _same_hands(draft: Draft, one: Strike, other: Strike) -> bool:
    guns = [draft.battle.active.gun(strike.weapon) for strike in (one, other) if isinstance(strike, Fire)]
    return len(guns) == 2 and len({gun.gunner for gun in guns if gun}) == 1


def _means(strike: Strike) -> object:
    return strike.weapon if isinstance(strike, Fire) else type(strike)
