"""The ace AWACS. It spends each point of Escalation where it costs the flight most, after their best defence."""

from collections.abc import Iterator

from engine.rulesets.aces_energy import awacs, doctrine, rounds, weights, worth
from engine.rulesets.aces_energy.commanding import EVENT, Command, EndTurn, HoldFire, Ploy, ploys_on
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.piloting import expected_gain
from engine.rulesets.aces_energy.state import NOBODY, Enemy, Pilot, Sortie
from engine.rulesets.aces_energy.thrift import Thrift, hits_in
from engine.state import Action

Scheme = tuple[float, Action[Sortie]]
"""The points that a move takes from the flight for each point of Escalation, and the move."""

HIDE, SHIELD = 0.25, 0.25  # for Hiding, and more for each stack of Locked that the unit has given
READY = 0.2  # for getting ready for another turn
LEAST = 0.1  # that is worth a point which could be kept
INTERRUPT, PLENTY = 0.5, 12  # and the least for an Interrupt, until it has so much Escalation
SHOT_DOWN = 0.3  # the chance, in each turn of a pilot, that a source with one hit left in it is destroyed
WANTED = 0.3  # and how much more for each pilot that it Locks already
SOON, LATE = 1.5, 3  # turns of pilots until the Locked land, for one who is yet to fly and one who has flown
FOCUS, HEALTHY = 0.1, 4  # a pilot who is out stops shooting, so each point of Surv short of this invites more


class Scheming:
    def __init__(self, values: Thrift) -> None:
        self.sortie, self.values = values.sortie, values

    def schemes(self) -> Iterator[Scheme]:
        sortie = self.sortie
        if duty := doctrine.duty(sortie):
            yield 0.0, duty
            return
        pool = sortie.awacs.escalation
        if sortie.phase == "interrupt":
            yield INTERRUPT * (pool < PLENTY), HoldFire()
        else:
            yield LEAST * (pool > 1), EndTurn(raise_stakes=pool > 1)
        for enemy in sortie.enemies:
            yield from self._orders(enemy)
        if not Ploy(EVENT).refusal(sortie):
            for pilot in sortie.flight:
                yield from ((self._ploy(ploy), ploy) for ploy in ploys_on(pilot))

    def _ploy(self, ploy: Ploy) -> float:
        return self.values.escalation - expected_gain(self.values, self.sortie, ploy.make)

    def _orders(self, enemy: Enemy) -> Iterator[Scheme]:
        sortie, cost = self.sortie, awacs.cost_of(self.sortie, enemy)
        able = [order for order in awacs.ORDERS if not awacs.refusal(sortie, enemy, order)]
        if "Hide" in able:
            given = sum([pilot.stacks_from(enemy.id) for pilot in sortie.flight])
            wanted = worth.weight(enemy.type.name, enemy.type.traits, sortie.sitrep.prize)
            yield (HIDE * wanted**2 + SHIELD * given) / cost, Command(enemy.name, "Hide")
        if "Move" in able and enemy.armed and all(pilot.zone != enemy.zone for pilot in sortie.flight):
            yield READY / cost, Command(enemy.name, "Move")
        if "Attack" not in able and "Line up" not in able:
            return
        harms = {victim: self._harm(enemy, victim) for victim in awacs.victims(sortie, enemy)}
        if "Attack" in able:
            for victim, harm in harms.items():
                yield harm / cost, Command(enemy.name, "Attack", awacs.victim_name(sortie, victim))
        else:
            yield self._lining_up(enemy, harms) / cost, Command(enemy.name, "Line up")

    def _lining_up(self, enemy: Enemy, harms: dict[int, float]) -> float:
        """Its share of the attack to come, which is in doubt if it must wait, unless it is on the Ward."""
        sortie, actions = self.sortie, enemy.type.charge - enemy.charge + 1
        left = min(enemy.type.actions - enemy.acted, sortie.awacs.escalation // awacs.cost_of(sortie, enemy))
        sure = NOBODY in harms or (sortie.phase == "awacs" and actions <= left)
        share = max(harms.values(), default=0.0) / actions / (1 if sure else 2)
        return max(share, READY * enemy.type.damage / 2 * bool(harms or not enemy.zone))

    def _harm(self, enemy: Enemy, victim: int) -> float:
        """What its attack is likely to cost the flight."""
        odds = awacs.attack_roll(self.sortie, enemy, victim).rough_odds
        blows = [(odds[Tier.MIXED] + odds[Tier.FULL], enemy.type.damage), (odds[Tier.PERFECT], enemy.type.damage + 1)]
        if victim == NOBODY:
            return sum([chance * amount for chance, amount in blows]) * weights.LEAD / self.sortie.size
        pilot = self.sortie.pilot(victim)
        held = [lock.stacks for lock in pilot.locks]
        before = self.values.health(pilot, held)
        loss = sum([chance * (before - self.values.health(pilot, [*held, stacks])) for chance, stacks in blows])
        return loss * self._sticks(enemy, pilot) * (1 + FOCUS * max(0, HEALTHY - pilot.surv))

    def _sticks(self, enemy: Enemy, pilot: Pilot) -> float:
        """The chance that the flight does not destroy the source before its Locked land."""
        sortie = self.sortie
        turns = SOON if pilot in (rounds.waiting(sortie) or sortie.flight) else LATE
        wanted = 1 + WANTED * sum([bool(each.stacks_from(enemy.id)) for each in sortie.flight])
        return float((1 - min(0.9, wanted * SHOT_DOWN / hits_in(enemy.hp))) ** turns)
