"""Choosing what to shoot at along a route. The bots fly by this, and the board proposes it to a player."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from engine.maps.chart import Cell
from engine.maps.hexes import ahead, distance
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.actions import FLEE, Strike, legal_strikes, takes_an_action
from engine.rulesets.savage_skies.aiming import Sight, in_arc, sight, wounds_from
from engine.rulesets.savage_skies.maneuvers import Flee, Force, Ram, ram_damage
from engine.rulesets.savage_skies.marksman import Marksman, marksman
from engine.rulesets.savage_skies.orders import Aim, actions_left, committed_to, means_of
from engine.rulesets.savage_skies.piloting import action_refusal
from engine.rulesets.savage_skies.routes import Pose, Route, posed
from engine.rulesets.savage_skies.shooting import Bomb, Fire, battery_refusal, return_shots
from engine.rulesets.savage_skies.state import Battery, Sky, Unit

RETURN_FIRE = 0.5  # its gunners would often fire in their own turn anyway
TURNING_BACK = 1.0  # points, for spinning a raider off its course
SCUFFLE = 0.2  # what a Force or a Ram must promise before it is worth the trouble
OWN_SKIN = 1.5  # how much more a rammer minds its own Wounds
FAIR_TARGET = 0.8  # a bomb is kept unless it promises this share of what the best target does
OVERHEAD = Sight(distance=0, clouds=0, facings_apart=0)


class Opening(NamedTuple):
    aim: Aim
    by_pilot: bool
    likeness: object  # openings that are alike have the same odds


class Volley(NamedTuple):
    aims: tuple[Aim, ...]
    gains: tuple[float, ...]


HOLD_FIRE = Volley((), ())


class Gunnery:
    """For one position, with any Evade already declared."""

    def __init__(self, sky: Sky, fleeing: float = 0.0) -> None:
        self.sky = sky
        self._fleeing = fleeing  # what getting away is worth
        self._enemies = {enemy.name: enemy for enemy in sky.enemies_of(sky.active)}
        self._legal: dict[Pose, list[Opening]] = {}
        self._tempting: dict[tuple[Cell, int], list[Opening]] = {}
        self._in_range: dict[Cell, list[tuple[Unit, int]]] = {}
        self._volleys: dict[tuple[Pose, ...], Volley] = {}
        self._marksmen: dict[tuple[Fire, int], Marksman] = {}
        self._gains: dict[tuple[object, int], float] = {}
        self._replies: dict[tuple[Cell, int, str], float] = {}

    def along(self, route: Route) -> list[Opening]:
        """Every strike that is legal somewhere on the route."""
        return [opening for pose in _on_the_map(route) for opening in self._legal_at(pose)]

    def volley(self, route: Route) -> Volley:
        """The best strikes on the route. For speed it looks only at those that could tempt a bot."""
        poses = tuple([pose for pose in _on_the_map(route) if self._tempting_at(pose)])
        if not poses:
            return HOLD_FIRE
        if poses not in self._volleys:
            self._volleys[poses] = self.best(
                [
                    Opening(Aim(pose, aim.strike), by_pilot, likeness)
                    for pose in poses
                    for aim, by_pilot, likeness in self._tempting_at(pose)
                ]
            )
        return self._volleys[poses]

    def best(self, openings: list[Opening]) -> Volley:
        """The most promising strikes among these: each battery once, and as many actions as pay."""
        gunners = self._ranked([opening for opening in openings if not opening.by_pilot], 1)
        pilots = [opening for opening in openings if opening.by_pilot]
        most = min(actions_left(self.sky), len({opening.aim.means for opening in pilots}))
        choices = [self._ranked(pilots, rolled)[:rolled] for rolled in range(1, most + 1)]
        chosen = max(choices, key=lambda choice: sum(gain for gain, _ in choice), default=[]) + gunners
        return Volley(tuple([aim for _, aim in chosen]), tuple([gain for gain, _ in chosen]))

    def gain(self, opening: Opening, rolled: int = 1) -> float:
        """The points expected, if the pilot takes so many rolled actions."""
        key = opening.likeness, rolled * opening.by_pilot
        if key not in self._gains:
            self._gains[key] = self._appraise(opening.aim, rolled)
        return self._gains[key]

    def reply(self, aim: Aim) -> float:
        """The points that the target's gunners should take back."""
        if not isinstance(aim.strike, Fire):
            return 0.0
        key = aim.pose.hex, aim.pose.facing, aim.strike.target
        if key not in self._replies:
            unit = self._placed(aim.pose)
            shots = return_shots(self.sky, self._enemies[aim.strike.target], unit)
            self._replies[key] = RETURN_FIRE * sum(worth.harm(self.sky, unit, shot.wound_odds) for _, shot in shots)
        return self._replies[key]

    def _legal_at(self, pose: Pose) -> list[Opening]:
        if pose not in self._legal:
            self._legal[pose] = [self._opening(pose, strike) for strike in legal_strikes(posed(self.sky, pose))]
        return self._legal[pose]

    def _tempting_at(self, pose: Pose) -> list[Opening]:
        place = pose[:2]
        if place not in self._tempting:
            openings = [*self._bursts(pose), *self._maneuvers(pose)] if self._fleeing or self._near(pose.hex) else []
            self._tempting[place] = [opening for opening in openings if self.gain(opening) > 0]
        return self._tempting[place]

    def _near(self, cell: Cell) -> list[tuple[Unit, int]]:
        """The enemies in range of a hex, with their distances."""
        if cell not in self._in_range:
            gaps = [(enemy, distance(cell, enemy.hex)) for enemy in self._enemies.values()]
            self._in_range[cell] = [(enemy, gap) for enemy, gap in gaps if gap <= self._reach]
        return self._in_range[cell]

    @cached_property
    def _reach(self) -> int:
        return max([Force.gap, *(battery.reach for battery in self._guns)])

    @cached_property
    def _guns(self) -> list[Battery]:
        working = [battery for battery in self.sky.active.batteries if not battery_refusal(battery)]
        return [battery for battery in working if battery.has_gunner or not action_refusal(self.sky, battery.name)]

    @cached_property
    def _bomb_targets(self) -> list[Unit]:
        return bomb_targets(self.sky, self.sky.active)

    def _bursts(self, pose: Pose) -> Iterator[Opening]:
        """One die is hardly ever better than a burst."""
        for enemy, gap in self._near(pose.hex):
            for guns in self._guns:
                if gap <= guns.reach and in_arc(guns.mount, guns.offset, pose.hex, pose.facing, enemy.hex):
                    seen = sight(self.sky.chart, self._placed(pose), guns, enemy)
                    if isinstance(seen, Sight):
                        fire = Fire(guns.name, enemy.name, burst=guns.weapon.rof > 1)
                        yield Opening(Aim(pose, fire), not guns.has_gunner, (fire, seen))

    def _maneuvers(self, pose: Pose) -> list[Opening]:
        strikes: list[Strike] = [FLEE] if self._fleeing else []
        for enemy, gap in self._near(pose.hex):
            if gap == Force.gap:
                strikes.append(Force(enemy.name))
            elif gap == Ram.gap:
                strikes.append(Bomb(enemy.name) if enemy in self._bomb_targets else Ram(enemy.name))
        return [self._opening(pose, strike) for strike in strikes if not strike.refusal(posed(self.sky, pose))]

    def _placed(self, pose: Pose) -> Unit:
        return replace(self.sky.active, hex=pose.hex, facing=pose.facing)

    def _opening(self, pose: Pose, strike: Strike) -> Opening:
        circumstances: object = pose.hex if isinstance(strike, Flee) else None
        if isinstance(strike, Fire):
            circumstances = self._sight(pose, strike)
        return Opening(Aim(pose, strike), takes_an_action(self.sky, strike), (strike, circumstances))

    def _sight(self, pose: Pose, fire: Fire) -> Sight:
        seen = sight(self.sky.chart, self._placed(pose), self._battery(fire), self._enemies[fire.target])
        assert isinstance(seen, Sight)
        return seen

    def _battery(self, fire: Fire) -> Battery:
        battery = self.sky.active.battery(fire.battery)
        assert battery
        return battery

    def _ranked(self, openings: list[Opening], rolled: int) -> list[tuple[float, Aim]]:
        best: dict[str, tuple[float, Aim]] = {}
        for opening in openings:
            gain, means = self.gain(opening, rolled), means_of(opening.aim.strike)
            if gain > (best[means][0] if means in best else 0):
                best[means] = gain, opening.aim
        return sorted(best.values(), key=lambda choice: -choice[0])

    def _appraise(self, aim: Aim, rolled: int) -> float:
        pose, strike = aim
        if isinstance(strike, Fire) and strike.burst:
            return self._marksman(strike, rolled)(self._sight(pose, strike))
        sky = posed(committed_to(self.sky, rolled), pose)
        if isinstance(strike, Flee):
            return self._fleeing and self._fleeing * float(strike.forecast(sky)[0].chance)
        enemy = self._enemies[strike.target]
        if isinstance(strike, Fire | Bomb):
            return worth.harm(sky, enemy, strike.forecast(sky)[0].wound_odds)
        prize = bump_worth(sky, enemy) if isinstance(strike, Force) else _ram_worth(sky, sky.active, enemy)
        return prize * float(strike.forecast(sky)[0].prospects[0].chance) - SCUFFLE if prize > SCUFFLE else 0.0

    def _marksman(self, fire: Fire, rolled: int) -> Marksman:
        if (fire, rolled) not in self._marksmen:
            sky, enemy = committed_to(self.sky, rolled), self._enemies[fire.target]
            self._marksmen[fire, rolled] = marksman(sky, sky.active, self._battery(fire), enemy)
        return self._marksmen[fire, rolled]


def _on_the_map(route: Route) -> tuple[Pose, ...]:
    return route.poses if route.fate == "fighting" or route.overshoot else route.poses[:-1]


def bomb_targets(sky: Sky, unit: Unit) -> list[Unit]:
    """The ground units that are worth one of its bombs."""
    if not (unit.rack and unit.bombs):
        return []
    targets = [enemy for enemy in sky.enemies_of(unit) if not enemy.flies]
    gains = [marksman(sky, unit, unit.rack, target)(OVERHEAD) for target in targets]
    return [target for target, gain in zip(targets, gains, strict=True) if gain >= FAIR_TARGET * max(gains)]


def bump_worth(sky: Sky, unit: Unit) -> float:
    """In open sky a Bump is as likely to help a fighter as to hurt it."""
    here, next_hex = sky.chart.margins(unit.hex), sky.chart.margins(ahead(unit.hex, unit.facing, 2))
    on_course = worth.exit_worth(sky, unit) > 0 and any(next_hex[edge] < here[edge] for edge in sky.exits.of(unit.side))
    return TURNING_BACK * on_course + worth.crossing_peak(sky, unit) * worth.beside_peak(sky.chart, unit.hex)


def _ram_worth(sky: Sky, rammer: Unit, enemy: Unit) -> float:
    def collision(unit: Unit, victim: Unit) -> float:
        damage = ram_damage(unit, victim, rammer.top_speed)
        odds = wounds_from(damage.sides, damage.target - damage.bonus, victim.wound_limit - victim.wounds, 1, 0)
        return worth.harm(sky, victim, odds)

    return collision(rammer, enemy) - OWN_SKIN * collision(enemy, rammer) - worth.losing_control(sky, rammer)
