"""Choosing what to shoot at along a route. The bots fly by this, and the board proposes it to a player."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.maps.hexes import ahead
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.actions import Strike, legal_strikes, takes_an_action
from engine.rulesets.savage_skies.aiming import sight, wounds_from
from engine.rulesets.savage_skies.maneuvers import Flee, Force, ram_damage
from engine.rulesets.savage_skies.orders import Aim, actions_left, committed_to, means_of
from engine.rulesets.savage_skies.routes import Pose, Route, posed
from engine.rulesets.savage_skies.shooting import Bomb, Fire, return_shots
from engine.rulesets.savage_skies.state import Sky, Unit

BUMP = 0.25  # points, for spinning an enemy round
RETURN_FIRE = 0.5  # its gunners would often fire in their own turn anyway


class Opening(NamedTuple):
    aim: Aim
    by_pilot: bool
    likeness: object  # openings that are alike have the same odds


class Volley(NamedTuple):
    aims: tuple[Aim, ...]
    gains: tuple[float, ...]


class Gunnery:
    """For one position, with any Evade already declared."""

    def __init__(self, sky: Sky, fleeing: float = 0.0) -> None:
        self.sky = sky
        self._fleeing = fleeing  # what getting away is worth
        self._openings: dict[Pose, list[Opening]] = {}
        self._gains: dict[tuple[object, int], float] = {}

    def along(self, route: Route) -> list[Opening]:
        """Every strike that is legal somewhere on the route."""
        left = route.fate != "fighting" and not route.overshoot
        return [opening for pose in route.poses[: len(route.poses) - left] for opening in self._at(pose)]

    def _at(self, pose: Pose) -> list[Opening]:
        if pose not in self._openings:
            sky = posed(self.sky, pose)
            self._openings[pose] = [
                Opening(Aim(pose, strike), takes_an_action(sky, strike), (strike, _circumstances(sky, strike)))
                for strike in legal_strikes(sky)
            ]
        return self._openings[pose]

    def gain(self, opening: Opening, rolled: int = 1) -> float:
        """The points expected, if the pilot takes so many rolled actions."""
        key = opening.likeness, rolled * opening.by_pilot
        if key not in self._gains:
            self._gains[key] = self._appraise(
                posed(committed_to(self.sky, rolled), opening.aim.pose), opening.aim.strike
            )
        return self._gains[key]

    def best(self, openings: list[Opening]) -> Volley:
        """The most promising strikes among these: each battery once, and as many actions as pay."""
        gunners = self._ranked([opening for opening in openings if not opening.by_pilot], 1)
        pilots = [opening for opening in openings if opening.by_pilot]
        most = min(actions_left(self.sky), len({opening.aim.means for opening in pilots}))
        choices = [self._ranked(pilots, rolled)[:rolled] for rolled in range(1, most + 1)]
        chosen = max(choices, key=lambda choice: sum(gain for gain, _ in choice), default=[]) + gunners
        return Volley(tuple([aim for _, aim in chosen]), tuple([gain for gain, _ in chosen]))

    def _ranked(self, openings: list[Opening], rolled: int) -> list[tuple[float, Aim]]:
        best: dict[str, tuple[float, Aim]] = {}
        for opening in openings:
            gain, means = self.gain(opening, rolled), means_of(opening.aim.strike)
            if gain > (best[means][0] if means in best else 0):
                best[means] = gain, opening.aim
        return sorted(best.values(), key=lambda choice: -choice[0])

    def _appraise(self, sky: Sky, strike: Strike) -> float:
        if isinstance(strike, Flee):
            return self._fleeing and self._fleeing * float(strike.forecast(sky)[0].chance)
        unit, enemy = sky.active, sky.enemy_named(strike.target)
        assert enemy
        if isinstance(strike, Fire | Bomb):
            return worth.harm(sky, enemy, strike.forecast(sky)[0].wound_odds)
        win = float(strike.forecast(sky)[0].prospects[0].chance)
        if isinstance(strike, Force):
            peak_beside = any(sky.chart.holds(ahead(enemy.hex, facing), "peak") for facing in range(6))
            return win * (BUMP + peak_beside * worth.hitting_peak(sky, enemy) / 2)
        return win * (_collision(sky, unit, enemy) - _collision(sky, enemy, unit) - worth.losing_control(sky, unit))

    def reply(self, aim: Aim) -> float:
        """The points that the target's gunners should take back."""
        enemy = self.sky.enemy_named(aim.target) if isinstance(aim.strike, Fire) and aim.target else None
        if not enemy or not any(battery.has_gunner for battery in enemy.batteries):
            return 0.0
        key = (aim.pose.hex, aim.pose.facing, enemy.id), 0
        if key not in self._gains:
            unit = replace(self.sky.active, hex=aim.pose.hex, facing=aim.pose.facing)
            shots = return_shots(self.sky, enemy, unit)
            self._gains[key] = RETURN_FIRE * sum(worth.harm(self.sky, unit, shot.wound_odds) for _, shot in shots)
        return self._gains[key]


def _circumstances(sky: Sky, strike: Strike) -> object:
    if isinstance(strike, Fire):
        battery, enemy = sky.active.battery(strike.battery), sky.enemy_named(strike.target)
        assert battery and enemy
        return sight(sky.chart, sky.active, battery, enemy)
    return sky.active.hex if isinstance(strike, Flee) else None


def _collision(sky: Sky, unit: Unit, victim: Unit) -> float:
    damage = ram_damage(unit, victim, sky.active.top_speed)
    odds = wounds_from(damage.sides, damage.target - damage.bonus, victim.wound_limit - victim.wounds, 1, 0)
    return worth.harm(sky, victim, odds)
