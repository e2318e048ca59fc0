"""An ace's prices. They follow the sortie: what is saved is worth only what there is still time to do with it."""

from functools import cache, cached_property

from engine.rulesets.aces_energy import rounds, worth
from engine.rulesets.aces_energy.data import TRACKS
from engine.rulesets.aces_energy.figures import stress_room, track_stats
from engine.rulesets.aces_energy.marksman import Marksman
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie
from engine.rulesets.aces_energy.weapons import GUN, through_armour

HIT = 1.9  # each hit with the gun that an enemy has left in it
HITS_A_TURN = 1.8
CAP_A_TURN = 2
CAP = 0.5
SURV = 0.0, 1.9, 2.6, 3.8, 4.4  # an odd point stops as many hits of 2 as the even one above it
SHED = 0.7  # the chance that marking Stress sheds a stack
ROOM = 0.3  # for a point of Stress, while there is plenty
SPARE_BREAKS = 2
ISOLATED = 0.8
SOON, LATER = 0.95, 0.85  # the share of its worth that a shot keeps by waiting for this round or the next
RELIEF_SOON, RELIEF_LATER = 1.0, 0.6
STARTED = 0.5


def hits_in(hp: int) -> float:
    """Mostly whole hits, since damage beyond the last HP is lost."""
    return 0.8 * -(-hp // GUN.damage) + 0.2 * hp / GUN.damage if hp > 0 else 0.0


class Thrift(worth.Values):
    stress, pool = 0.0, 0.05  # Stress is counted in `health`

    def __init__(self, sortie: Sortie) -> None:
        self.sortie = sortie
        self.foes = [each for each in sortie.roster if each.status not in ("destroyed", "gone")]
        work = sum([hits_in(each.hp) for each in self.foes]) / (HITS_A_TURN * max(1, len(sortie.flight)))
        self.turns_left = min(work, sortie.rounds_left + 1)
        future = min(1.0, self.turns_left / 1.5)
        self.energy, self.escalation = ENERGY * future, ESCALATION * future
        self.coin, self.last_coin = COIN * future, 0.3
        self._caps: dict[int, float] = {}
        self._shots: dict[int, float] = {}

    @cached_property
    def next_up(self) -> set[int]:
        """Those who may end a turn before the AWACS takes its next."""
        turn = self.sortie.turn
        if turn:
            team = self.sortie.pilot(turn.pilot).team
            return {turn.pilot, *[each.id for each in rounds.waiting(self.sortie) if each.team == team]}
        return {each.id for each in rounds.waiting(self.sortie) or self.sortie.flight}

    def cap(self, pilot: Pilot) -> float:
        """It is kept for the ordnance where that does much more than the gun."""
        if pilot.id not in self._caps:
            pilot = self.sortie.pilot(pilot.id)
            edge = max([self._edge(pilot, foe) for foe in self.foes if foe.kind == pilot.ordnance.against], default=0.0)
            scarcity = min(1.0, CAP_A_TURN * self.turns_left / max(1, pilot.cap))
            self._caps[pilot.id] = scarcity * max(CAP, min(3 * CAP, EDGE * edge / max(1, pilot.ordnance.cap)))
        return self._caps[pilot.id]

    def _edge(self, pilot: Pilot, foe: Enemy) -> float:
        loaded, bare = (
            self.damage(self.sortie, foe, foe.hp, through_armour(self.sortie, foe, arm.damage, arm.pierces))
            for arm in (pilot.ordnance, GUN)
        )
        return loaded - bare

    def held(self, pilot: Pilot) -> float:
        points = super().held(pilot) - ISOLATED * bool(pilot.has("Isolated"))
        points += pilot.has("Catch") * (2.9 * self.energy - worth.HELD["Catch"])
        points += pilot.has("Dive") * (2.4 * self.energy - worth.HELD["Dive"])
        points += pilot.has("Closure") * (0.9 * self.energy - worth.HELD["Closure"])
        if shots := pilot.has("Snapshot"):
            points += sum([self._shot(pilot.id) * 0.93**n - worth.HELD["Snapshot"] for n in range(shots)])
        return points

    def _shot(self, number: int) -> float:
        """A Snapshot is worth what that pilot could do with it, less for the wait."""
        if number not in self._shots:
            sortie, pilot = self.sortie, self.sortie.pilot(number)
            best = Marksman(self).snapshot(sortie, pilot)
            waits = number in sortie.acted and not (sortie.turn and sortie.turn.pilot == number)
            doomed = self.health(pilot, [lock.stacks for lock in pilot.locks]) < -worth.CRITICAL
            self._shots[number] = best * (LATER * bool(sortie.rounds_left) if waits else SOON) * (1 - 0.2 * doomed)
        return self._shots[number]

    def damage(self, sortie: Sortie, enemy: Enemy, hp: int, amount: int) -> float:
        kind = enemy.type
        kill = (amount >= hp > 0) * KILL * kind.points
        weight = worth.weight(kind.name, kind.traits, sortie.sitrep.prize)
        return weight * (HIT * (hits_in(hp) - hits_in(hp - amount)) + kill)

    def spoils(self, enemy: Enemy, hp: int, amount: int) -> float:
        """A wound earns some, since another attack may finish it in time."""
        return 1.0 if amount >= hp else STARTED * (1 - hits_in(hp - amount) / hits_in(hp))

    def health(self, pilot: Pilot, hits: list[int]) -> float:
        """With the best use of the Stress that is left to shed them."""
        return _endurance(pilot.surv, pilot.critical, tuple(hits), _room(pilot), SPARE_BREAKS * all(pilot.stats))

    def resignation(self, pilot: Pilot) -> float:
        """Of letting the Locked land as they are."""
        hits = [lock.stacks for lock in pilot.locks]
        return _landed(pilot.surv, pilot.critical, tuple(hits), _room(pilot)) - self.health(pilot, hits)

    def defence(self, pilot: Pilot) -> float:
        hits = [lock.stacks for lock in pilot.locks]
        return max([self.health(pilot, list(less)) for less in _shed(tuple(hits))], default=0.0) - self.health(
            pilot, hits
        ) * bool(hits)

    def relief(self, sortie: Sortie, pilot: Pilot, source: int) -> float:
        """One who does not fly before the AWACS does may only be Locked again."""
        without = [lock.stacks for lock in pilot.locks if lock.source != source]
        points = self.health(pilot, without) - self.health(pilot, [lock.stacks for lock in pilot.locks])
        return points * (RELIEF_SOON if pilot.id in self.next_up else RELIEF_LATER)


ENERGY, ESCALATION, COIN, KILL, EDGE = 0.24, 0.25, 0.6, 0.15, 0.5


def _room(pilot: Pilot) -> int:
    return sum([max(0, stress_room(pilot, track)) for track in TRACKS if all(track_stats(pilot, track))])


def _shed(hits: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each way to be rid of one stack."""
    return [tuple(filter(None, (*hits[:n], hits[n] - 1, *hits[n + 1 :]))) for n in range(len(hits))]


def _landed(surv: int, critical: bool, hits: tuple[int, ...], room: int) -> float:
    return worth.after_hits(surv, critical, hits, SURV) + sum([ROOM * (1 + 1 / n) for n in range(1, room + 1)])


@cache
def _endurance(surv: int, critical: bool, hits: tuple[int, ...], room: int, breaks: int) -> float:
    """Searches the dice: take the hits now, or mark Stress for a roll and then choose again."""
    best = _landed(surv, critical, hits, room)
    if hits and (room or breaks):
        left, toll = ((room - 1, breaks), 0.15) if room else ((0, breaks - 1), worth.BREAK)
        shed = max([_endurance(surv, critical, less, *left) for less in _shed(hits)])
        best = max(best, SHED * shed + (1 - SHED) * _endurance(surv, critical, hits, *left) - toll)
    return best
