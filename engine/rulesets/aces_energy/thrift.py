"""An ace's prices. They follow the sortie: what is saved is worth only what there is still time to do with it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from engine.rulesets.aces_energy import rounds, weights, worth
from engine.rulesets.aces_energy.data import TRACKS
from engine.rulesets.aces_energy.figures import stress_room, track_stats
from engine.rulesets.aces_energy.marksman import Marksman
from engine.rulesets.aces_energy.moves import named
from engine.rulesets.aces_energy.state import Enemy, Held, Pilot, Sortie
from engine.rulesets.aces_energy.weapons import GUN, through_armour

HIT, KILL = 1.9, 0.15  # for each hit with the gun that an enemy has left in it, and for each of its Points
ENERGY, ESCALATION, CAP, COIN = 0.24, 0.25, 0.5, 0.6  # while there is time to use them
HITS_A_TURN, CAP_A_TURN = 1.8, 2
EDGE = 0.5  # the share of the ordnance's advantage over the gun that its Cap is worth
AS_ENERGY = {"Catch": 2.9, "Dive": 2.4, "Closure": 0.9}
GLUT = 8  # Escalation beyond what the AWACS can spend, at which more hardly matters
SURV = 0.0, 1.9, 2.6, 3.8, 4.4  # an odd point stops as many hits of 2 as the even one above it
SHED = 0.7  # the chance that marking Stress sheds a stack
HASSLE = 0.15  # the pool point and the Forward that the roll costs
ROOM = 0.3  # for a point of Stress, while there is plenty
SPARE_BREAKS = 2
ISOLATED = 0.8
WATCH = 0.75  # an Overwatch, as a share of a Snapshot
SOON, LATER = 0.95, 0.85  # the share of its worth that a shot keeps by waiting for this round or the next
RELIEF_LATER = 0.6  # for freeing a pilot whom the AWACS may Lock again
STARTED = 0.5  # the share of a kill's spoils that goes to the wounds before it


def hits_in(hp: int) -> float:
    """Mostly whole hits, since damage beyond the last HP is lost."""
    return 0.8 * -(-hp // GUN.damage) + 0.2 * hp / GUN.damage if hp > 0 else 0.0


class Thrift(worth.Values):
    stress, pool, last_coin = 0.0, 0.05, 0.3  # Stress is counted in `health`

    def __init__(self, sortie: Sortie) -> None:
        super().__init__(sortie)
        self.sortie = sortie
        self.foes = [each for each in sortie.roster if each.status not in ("destroyed", "gone")]
        work = sum([hits_in(each.hp) for each in self.foes]) / (HITS_A_TURN * max(1, len(sortie.flight)))
        self.turns_left = min(work, sortie.rounds_left + 1)
        self.future = min(1.0, self.turns_left / 1.5)
        self.energy, self.coin = ENERGY * self.future, COIN * self.future
        # Each armed unit can use 2 in a turn of the AWACS, to Line up and Attack.
        idle = sortie.awacs.escalation - 2 * sum([each.armed and each.status != "reserve" for each in self.foes])
        self.escalation = ESCALATION * self.future * max(0.1, min(1.0, 1 - idle / GLUT))
        self._caps: dict[int, float] = {}
        self._shots: dict[int, float] = {}

    @cached_property
    def next_up(self) -> set[int]:
        """Those who may end a turn before the AWACS takes its next."""
        sortie = self.sortie
        if turn := sortie.turn:
            team = sortie.pilot(turn.pilot).team
            return {turn.pilot, *[each.id for each in rounds.waiting(sortie) if each.team == team]}
        return {each.id for each in rounds.waiting(sortie) or sortie.flight}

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
        points, shots = 0.0, 0
        for held in pilot.held:
            if held.what in ("Snapshot", "Overwatch"):
                for _ in range(held.amount):  # each has less to aim at than the one before
                    points += self._shot(pilot.id) * self._fired(held) * 0.93**shots
                    shots += 1
            elif held.what in AS_ENERGY:
                points += AS_ENERGY[held.what] * self.energy * held.amount
            else:
                usual = weights.HELD.get(held.what, 0.0)
                points += usual * held.amount * (self.future if usual > 0 else 1)
        return points - ISOLATED * bool(pilot.has("Isolated"))

    def _fired(self, shot: Held) -> float:
        """An Overwatch needs its ally to fly in time."""
        if shot.what == "Snapshot":
            return 1.0
        return WATCH / 2 if named(self.sortie, shot.only) in self.sortie.acted else WATCH

    def _shot(self, number: int) -> float:
        """A Snapshot is worth what that pilot could do with it, less for the wait."""
        if number not in self._shots:
            sortie, pilot = self.sortie, self.sortie.pilot(number)
            best = Marksman(self).snapshot(sortie, pilot)
            waits = number in sortie.acted and not (sortie.turn and sortie.turn.pilot == number)
            doomed = self.health(pilot, [lock.stacks for lock in pilot.locks]) < -weights.CRITICAL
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

    def health(self, pilot: Pilot, hits: Sequence[int]) -> float:
        """With the best use of the Stress that is left to shed them."""
        return _endurance(pilot.surv, pilot.critical, tuple(hits), _room(pilot), self._breaks(pilot))

    def _breaks(self, pilot: Pilot) -> int:
        """That it reckons on, to shed Locked. In a career they last."""
        return SPARE_BREAKS * (all(pilot.stats) and not self.career)

    def resignation(self, pilot: Pilot) -> float:
        """Of letting the Locked land as they are."""
        hits = [lock.stacks for lock in pilot.locks]
        return _landed(pilot.surv, pilot.critical, tuple(hits), _room(pilot)) - self.health(pilot, hits)

    def defence(self, pilot: Pilot) -> float:
        hits = tuple([lock.stacks for lock in pilot.locks])
        return max([self.health(pilot, less) - self.health(pilot, hits) for less in _shed(hits)], default=0.0)

    def relief(self, sortie: Sortie, pilot: Pilot, source: int) -> float:
        """One who does not fly before the AWACS does may only be Locked again."""
        without = [lock.stacks for lock in pilot.locks if lock.source != source]
        points = self.health(pilot, without) - self.health(pilot, [lock.stacks for lock in pilot.locks])
        return points * (1.0 if pilot.id in self.next_up else RELIEF_LATER)


def _room(pilot: Pilot) -> int:
    return sum([max(0, stress_room(pilot, track)) for track in TRACKS if all(track_stats(pilot, track))])


def _shed(hits: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each way to be rid of one stack."""
    return [tuple(filter(None, (*hits[:n], hits[n] - 1, *hits[n + 1 :]))) for n in range(len(hits))]


def _landed(surv: int, critical: bool, hits: tuple[int, ...], room: int) -> float:
    return worth.after_hits(surv, critical, hits, SURV) + sum([ROOM * (1 + 1 / n) for n in range(1, room + 1)])


@lru_cache(maxsize=4096)
def _endurance(surv: int, critical: bool, hits: tuple[int, ...], room: int, breaks: int) -> float:
    """Searches the dice: take the hits now, or mark Stress for a roll and then choose again."""
    best = _landed(surv, critical, hits, room)
    if hits and (room or breaks):
        left, toll = ((room - 1, breaks), HASSLE) if room else ((0, breaks - 1), weights.BREAK)
        shed = max([_endurance(surv, critical, less, *left) for less in _shed(hits)])
        best = max(best, SHED * shed + (1 - SHED) * _endurance(surv, critical, hits, *left) - toll)
    return best
