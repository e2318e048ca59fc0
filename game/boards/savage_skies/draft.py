"""A turn that a person is still putting together. The engine finds the routes and the shots; this holds the choices."""

from collections import defaultdict
from functools import cached_property

from engine.maps.chart import Cell
from engine.maps.hexes import ahead, distance
from engine.rolls import Roll
from engine.rulesets.savage_skies.actions import Strike
from engine.rulesets.savage_skies.gunnery import Gunnery, Opening
from engine.rulesets.savage_skies.maneuvers import Flee, Force, Ram
from engine.rulesets.savage_skies.orders import Aim, Orders, actions_left, in_stance
from engine.rulesets.savage_skies.routes import Route, arrived, posed, routes
from engine.rulesets.savage_skies.shooting import Bomb, Fire
from engine.rulesets.savage_skies.state import Fate, Sky
from engine.rulesets.savage_skies.threats import Lookout, Threat
from engine.state import Refusal

ROOM_AHEAD = 4  # hexes
NO_ROUTE = Refusal("SS-17", "Choose where to fly first. Actions are taken along the way.")
NO_ACTION_LEFT = Refusal("SS-18", "The pilot has no action left this turn. Drop another first.")


class Draft:
    def __init__(self, sky: Sky, evade: int = 0) -> None:
        self.sky, self.evade = sky, evade
        self.stance = in_stance(sky, evade)
        self.gunnery = Gunnery(self.stance)
        self.routes = routes(self.stance)
        self._proposals: dict[tuple[int, str | None], tuple[float, Orders]] = {}
        self._threats: dict[int, list[Threat]] = {}
        self._rolls: dict[tuple[int, tuple[Aim, ...]], list[Roll]] = {}
        self._unweighed = list(self.routes)
        self.unseen = {route.end for route in self.routes}  # hexes whose previews are yet to be worked out
        self.orders: Orders | None = None if sky.active.flies else self.proposal(self.routes[0])

    def prepare(self) -> bool:
        """A chore: find one more route's best shots ahead of need."""
        if self._unweighed:
            route = self._unweighed.pop()
            for target in {None, *(opening.aim.target for opening in self._attacks(route))}:
                self._proposal(route, target)
        return bool(self._unweighed)

    @cached_property
    def ways(self) -> dict[Cell, list[Route]]:
        """To each hex, the best first."""
        ways: dict[Cell, list[Route]] = {}
        for route in sorted(self.routes, key=self._merit, reverse=True):
            ways.setdefault(route.end, []).append(route)
        return ways

    @cached_property
    def outlook(self) -> dict[Cell, tuple[float, Fate, bool]]:
        """For each hex in reach: the chance of its best route, what becomes of the aircraft, and whether it fires."""
        return {
            cell: (float(route.chance), route.fate, bool(self.proposal(route).aims))
            for cell, (route, *_) in self.ways.items()
        }

    def _merit(self, route: Route) -> tuple[float, ...]:
        """The safest; then the best shot; then the gentlest turn, made late."""
        return (
            float(route.chance),
            round(self._proposal(route, None)[0], 2),
            -abs(route.facings),
            route.before,
            route.facings,
        )

    def _attacks(self, route: Route, target: str | None = None) -> list[Opening]:
        return [
            opening
            for opening in self.gunnery.along(route)
            if isinstance(opening.aim.strike, Fire | Bomb) and target in (None, opening.aim.target)
        ]

    def _proposal(self, route: Route, target: str | None) -> tuple[float, Orders]:
        if (key := (id(route), target)) not in self._proposals:
            volley = self.gunnery.best(self._attacks(route, target))
            self._proposals[key] = sum(volley.gains), Orders(self.evade, route, volley.aims)
        return self._proposals[key]

    def proposal(self, route: Route, target: str | None = None) -> Orders:
        """The route with its best shots."""
        return self._proposal(route, target)[1]

    def preview(self, cell: Cell) -> Orders | None:
        """What a click there would choose."""
        for enemy in self.sky.enemies_of(self.sky.active):
            if enemy.hex == cell and (attack := self.attack_on(enemy.name)):
                return attack
        return self.proposal(self.ways[cell][0]) if cell in self.ways else None

    def attack_on(self, target: str) -> Orders | None:
        """From the chosen route if that has a shot, and otherwise from the best route that has."""
        if self.orders and self._attacks(self.orders.route, target):
            return self.proposal(self.orders.route, target)
        return self._best_attacks.get(target)

    @cached_property
    def _best_attacks(self) -> dict[str, Orders]:
        def promise(route: Route, target: str) -> tuple[float, ...]:
            """The best shot; then the safest route; then room ahead; then the shortest."""
            gain = self._proposal(route, target)[0] * float(route.chance) ** 2 / (1 + route.stalls)
            room = min(0, *self.sky.chart.margins(ahead(route.end, route.facing, ROOM_AHEAD)).values())
            return round(gain, 2), float(route.chance), room, -route.poses[-1].moved, -abs(route.facings)

        by_target = defaultdict(list)
        for route in self.routes:
            for target in {opening.aim.target for opening in self._attacks(route)} if route.fate == "fighting" else ():
                by_target[target or ""].append(route)
        return {
            target: self.proposal(max(ways, key=lambda route: promise(route, target)), target)
            for target, ways in by_target.items()
        }

    @property
    def targets(self) -> list[str]:
        """The enemies that some route can attack."""
        return sorted(self._best_attacks)

    def click(self, cell: Cell) -> bool:
        """A second click on the chosen hex takes the next way there."""
        orders, ways = self.preview(cell), self.ways.get(cell, [])
        if (
            self.orders
            and self.orders.route in ways
            and not any(unit.hex == cell for unit in self.sky.enemies_of(self.sky.active))
        ):
            orders = self.proposal(ways[(ways.index(self.orders.route) + 1) % len(ways)])
        self.orders = orders or self.orders
        return orders is not None

    def choose(self, route: Route) -> None:
        self.orders = self.proposal(route)

    def head_for(self, cell: Cell, facing: int) -> None:
        if route := next((route for route in self.ways.get(cell, ()) if route.facing == facing), None):
            self.choose(route)

    def next_target(self) -> None:
        now = self.orders.aims[0].target if self.orders and self.orders.aims else None
        if targets := self.targets:
            self.orders = self.attack_on(targets[(targets.index(now) + 1) % len(targets) if now in targets else 0])

    def nudge(self, hexes: int = 0, facings: int = 0) -> None:
        """Fly further or less far, or turn more or less: the arrow keys."""
        route = self.orders.route if self.orders else None
        before, turn, after = (route.before, route.facings, route.after) if route else (0, 0, 0)
        if facings:
            wanted = (before, turn + facings, after) if turn + facings else (before + after, 0, 0)
        elif turn:
            wanted = (before, turn, after + hexes) if after + hexes >= 0 else (before, 0, 0)
        else:
            wanted = before + hexes, 0, 0
        self.keep(wanted)

    def keep(self, shape: tuple[int, int, int]) -> None:
        if route := next((route for route in self.routes if (route.before, route.facings, route.after) == shape), None):
            self.choose(route)

    def with_evade(self, evade: int) -> "Draft":
        draft = Draft(self.sky, evade)
        if self.orders:
            route = self.orders.route
            draft.keep((route.before, route.facings, route.after))
        return draft

    # One battery or maneuver at a time

    def aim_with(self, means: str) -> Aim | None:
        return next((aim for aim in self.orders.aims if aim.means == means), None) if self.orders else None

    def options(self, means: str) -> list[Opening]:
        """Each different use of it on the chosen route, from the best hex for that use; the best first."""
        best: dict[Strike, Opening] = {}
        openings = (
            [opening for opening in self.gunnery.along(self.orders.route) if opening.aim.means == means]
            if self.orders
            else []
        )
        for opening in sorted(openings, key=self._appeal, reverse=True):
            best.setdefault(opening.aim.strike, opening)
        return list(best.values())

    def _appeal(self, opening: Opening) -> tuple[float, ...]:
        pose, strike = opening.aim
        chance = float(strike.forecast(posed(self.stance, pose))[0].chance)
        return 0 if isinstance(strike, Flee) else self.gunnery.gain(opening), chance, pose.moved, pose.turned

    def toggle(self, means: str) -> None:
        """On to its next use, and after the last, off."""
        assert self.orders
        aims, now = [opening.aim for opening in self.options(means)], self.aim_with(means)
        strikes = [aim.strike for aim in aims]
        following = aims[strikes.index(now.strike) + 1 :] if now else aims
        chosen = [aim for aim in self.orders.aims if aim != now] + following[:1]
        if flee := next((aim for aim in chosen if isinstance(aim.strike, Flee)), None):
            # Nothing follows a Flee: the new choice pushes out whatever it clashes with.
            later = [aim for aim in chosen if aim.pose[2:] > flee.pose[2:]]
            chosen = [aim for aim in chosen if aim not in (later if means == "Flee" else [flee] * bool(later))]
            chosen.sort(key=lambda aim: aim is flee)
        self.orders = Orders(self.evade, self.orders.route, tuple(chosen))

    def refusal(self, means: str) -> Refusal | None:
        if not self.orders:
            return NO_ROUTE
        if self.aim_with(means):
            return None
        if options := self.options(means):
            spare = len(self.orders.rolled(self.sky)) < actions_left(self.stance)
            return None if spare or not options[0].by_pilot else NO_ACTION_LEFT
        # Nowhere on the route will do, so give the reason at its end, for the nearest enemy.
        sky = posed(self.stance, self.orders.route.poses[-1])
        nearest = min(sky.enemies_of(sky.active), key=lambda enemy: distance(enemy.hex, sky.active.hex)).name
        maneuvers: dict[str, Strike] = {
            "Force": Force(nearest),
            "Ram": Ram(nearest),
            "Flee": Flee(),
            "Bomb": Bomb(nearest),
        }
        return maneuvers.get(means, Fire(means, nearest, burst=False)).refusal(sky) or NO_ROUTE

    # What would come of it

    def rolls(self, orders: Orders) -> list[Roll]:
        if (key := (id(orders.route), orders.aims)) not in self._rolls:
            strikes, flying = [orders.forecast(self.sky, aim)[0] for aim in orders.aims], list(orders.route.rolls)
            # A strike after the turn hangs on the turn's roll, so that comes first.
            ahead = (len(flying) - orders.route.stalls) * any(aim.pose.turned for aim in orders.aims)
            self._rolls[key] = flying[:ahead] + strikes + flying[ahead:]
        return self._rolls[key]

    @cached_property
    def lookout(self) -> Lookout:
        return Lookout(self.stance)

    def threats(self, route: Route) -> list[Threat]:
        if id(route) not in self._threats:
            unit = arrived(self.stance, route).active
            self._threats[id(route)] = self.lookout.threats(unit) if unit.in_play else []
        return self._threats[id(route)]
