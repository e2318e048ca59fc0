"""The ace's sense of d20MAKS. Where a veteran guesses at the enemy's reply, it searches for it."""

from functools import cached_property, partial
from random import Random

from msgspec.structs import replace

from engine.bots.search import Plan, soundness
from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.gunnery import Volley
from engine.rulesets.d20maks.orders import Orders, Throttle
from engine.rulesets.d20maks.replies import Replies
from engine.rulesets.d20maks.rounds import turn_begun
from engine.rulesets.d20maks.sniping import Opportunist, Sharpshooter, Stalk, locking_on_the_way
from engine.rulesets.d20maks.state import Battle, Unit
from engine.rulesets.d20maks.tactics import SCALE, Airmanship
from engine.rulesets.d20maks.timing import move_refusal

SEARCHED = 2  # the nearest fighters. The replies of the rest are guessed
CROWD, HEEDED_IN_A_CROWD = 12, 3  # among more units, it looks out for fewer enemies, to keep its turns quick
LONGEST_SEARCH = 60  # movement points
RESPECT = 2.0  # how much more it heeds a reply that it has found than a veteran heeds a guess
READY = 0.2  # points for each square already flown of the straight run before its next turn of 45°
RIPOSTE = 0.7  # how much its own next shot counts, once it has played out the reply
GLANCE = 0.2  # how much a plan's first appeal still counts then
SHARED = 0.5  # how much a shot counts that the enemy could as well have had at a wingman


class Mastery(Airmanship):
    hunt, gunnery, marksman = Stalk, Opportunist, Sharpshooter
    breadth = 4

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self._volleys: dict[int, Volley] = {}  # by the identity of the position that a plan leads to

    def foresee(self, plan: Plan[Battle], appeal: float, chance: Random) -> float:
        """An enemy that is shot down makes no reply."""
        volley, unit = self._volleys[id(plan.after)], plan.after.active
        if (rival := self._rival) and self._plays_out:
            reply, riposte = self._played_out(plan.after, rival)
            exchange = RIPOSTE * riposte - RESPECT * self._stakes * self._hunters[0][1] * reply
            return plan.gain - plan.risk + SCALE * (1 - self._downs(volley, rival)) * exchange + GLANCE * appeal
        spared = [heed * self._menace(hunter, unit) * self._downs(volley, hunter) for hunter, heed in self._hunters]
        return appeal + SCALE * sum(spared)

    def _played_out(self, there: Battle, rival: Unit) -> tuple[float, float]:
        """The points that the rival would expect from its next turn, and that it would from the turn after."""
        unit = there.active
        lock = replace(unit.lock, turns=1) if unit.lock and unit.lock.turns > 1 else None
        enemy = Airmanship(turn_begun(there.with_unit(replace(unit, lock=lock)), rival))
        reply = max(enemy.plans(), key=partial(soundness, enemy))
        after = reply.after
        return reply.gain / SCALE, Replies(after, after.units[unit.id], self.marksman(after)).worst(after.active)

    def _downs(self, volley: Volley, enemy: Unit) -> float:
        """Roughly, the chance that the volley leaves it unable to reply."""
        chances = [
            shot.gain
            / self._marksman.hit_worth(shot.gun, enemy)
            * worth.disables(shot.gun.weapon, enemy.craft.hardness, enemy.hit_points)
            for shot in volley.shots
            if shot.target.id == enemy.id
        ]
        return max(chances, default=0.0)

    def _shortlist(self, throttle: Throttle) -> list[Orders]:
        """Only routes that differ are worth playing out."""
        options = super()._shortlist(throttle)
        if not (self._rival and self._plays_out):
            return options
        best_last = sorted(options, key=self._appeal)
        return list({(orders.course.end.heading, round(orders.gain)): orders for orders in best_last}.values())

    def _plan(self, orders: Orders) -> Plan[Battle]:
        plan, errand, held = super()._plan(orders), self._errand, self.battle.active.lock
        self._volleys[id(plan.after)] = orders.volley
        if self.battle.turn.stunts or not isinstance(errand, Stalk):
            return plan
        if orders.volley.lock:
            target = orders.volley.lock.target
        else:
            target = self.battle.units[held.target] if held else errand.quarry[0]
        return replace(plan, actions=partial(locking_on_the_way, self.battle, orders, target))

    def _promise(self, unit: Unit) -> float:
        run = min(unit.pose.run, self.battle.band(unit).turn_number) if self._replies else 0
        return super()._promise(unit) + READY * run

    def _menace(self, hunter: Unit, unit: Unit) -> float:
        if hunter.id not in self._replies:
            return super()._menace(hunter, unit)
        # It fires once, so only what is worse than its best shot at a wingman is all loss.
        shot, elsewhere = self._replies[hunter.id].worst(unit), self._shots_at_wingmen[hunter.id]
        return RESPECT * self._stakes * (shot - (1 - SHARED) * min(shot, elsewhere))

    @cached_property
    def _shots_at_wingmen(self) -> dict[int, float]:
        """The best that each enemy whose replies are searched has."""
        battle, shots = self.battle, {}
        for number in self._replies:
            enemy = battle.units[number]
            wingmen = [unit for unit in battle.enemies_of(enemy) if unit.id != battle.active.id]
            shots[number] = max([self._threats.menace(enemy, unit) for unit in wingmen], default=0.0)
        return shots

    @cached_property
    def _replies(self) -> dict[int, Replies]:
        battle = self.battle
        if battle.turn.declared and (move_refusal(battle) or battle.active.line_up):
            return {}  # it has nowhere else to go
        fighters = [enemy for enemy, _ in self._hunters if self._is_fighter(enemy)]
        return {
            enemy.id: Replies(battle, enemy, self._marksman) for enemy in fighters[: 1 if self._crowded else SEARCHED]
        }

    @cached_property
    def _crowded(self) -> bool:
        return sum(unit.in_play for unit in self.battle.units) > CROWD

    @cached_property
    def _hunters(self) -> list[tuple[Unit, float]]:
        return super()._hunters[: HEEDED_IN_A_CROWD if self._crowded else None]

    def _is_fighter(self, enemy: Unit) -> bool:
        nimble = self.battle.limits_at(enemy, self.battle.fastest(enemy)).most <= LONGEST_SEARCH
        return enemy.airborne and nimble and all(gun.mount == "front" for gun in enemy.guns)

    @cached_property
    def _rival(self) -> Unit | None:
        """The other aircraft, in a dogfight of one against one."""
        alone = sum(unit.in_play for unit in self.battle.units) == 2
        dogfight = alone and self.battle.active.airborne and self._is_fighter(self.battle.active)
        return self._enemies[0] if dogfight and self._replies and isinstance(self._errand, Stalk) else None

    @property
    def _plays_out(self) -> bool:
        """Until it has tried for a lock, it does not know where it will stop."""
        return self.battle.turn.declared and self.battle.rounds_left > 0

    @cached_property
    def _stakes(self) -> float:
        """A duel is a race, so a hit taken costs what a hit given gains, whoever is the more damaged."""
        if not (rival := self._rival):
            return 1.0
        given, taken = (
            max(self._marksman.hit_worth(gun, target) for gun in unit.guns if gun.suits(target))
            for unit, target in ((self.battle.active, rival), (rival, self.battle.active))
        )
        return given / taken if taken else 1.0
