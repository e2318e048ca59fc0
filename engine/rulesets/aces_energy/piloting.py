"""AE-94: how a computer pilot fills a plan, one best step at a time."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from engine.rulesets.aces_energy import plans, steps, worth
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities, repertoire
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.figures import floor, safe_gain
from engine.rulesets.aces_energy.foresight import foreseen
from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.rulesets.aces_energy.marksman import Marksman, eased, plain_attack
from engine.rulesets.aces_energy.prices import price, strains
from engine.rulesets.aces_energy.state import Pilot, Sortie, SortieTable, Step
from engine.rulesets.aces_energy.trials import follow_ups, tried

POSITIONINGS = 3  # how many of the likeliest are planned out
WORTHWHILE = 0.02
WAYS = 6  # of a talent, that are tried
LONGEST = 24  # steps in a plan
LAST_SLOT = 0.6  # what a step must bring to take the slot that a REACT might use
SPEED_UP = Step("Fly Dangerously")
LEFT_OUT = SPEED_UP.maneuver, "Bait", "Draw Fire"  # the first has its own place, and the others seldom pay
SLEEPERS = {"Alley": 1.2, "No MAP": 0.7}  # what a Positioning gives that only pays later in the plan


class Draft(NamedTuple):
    steps: tuple[Step, ...]
    after: Sortie  # if no roll succeeds
    points: float


Option = tuple[float, Step]


class Planner:
    """For one turn."""

    def __init__(self, values: worth.Values) -> None:
        self.values = values
        self.marksman = Marksman(values)

    def drafts(self, sortie: Sortie) -> Iterator[Draft]:
        """Each plan worth thinking about, and each of its beginnings. The steps go on from those already planned."""
        assert sortie.turn
        begun = plans.preview(sortie, sortie.turn.plan)
        openings = [Draft((), begun[-1].after, 0.0)] if begun else self._openings(sortie)
        chores: dict[Hashable, list[Option]] = {}
        for draft in openings:
            pilot = plans.planner(draft.after)
            if (key := (pilot.zone, pilot.granted)) not in chores:
                chores[key] = self._chores(draft.after, repertoire(draft.after, pilot).known)
            yield from self._filled(draft, chores[key])

    def _openings(self, sortie: Sortie) -> list[Draft]:
        pilot, found = plans.planner(sortie), []
        for ability in repertoire(sortie, pilot).known.values():
            ways = (
                list(plans.ways_to_fly(sortie, ability)) if ability.kind == "pos" and ability.name != "Withdraw" else []
            )
            if ability.x and not ability.cost.x:  # X is Energy gained
                ways = [step for step in ways if step.x <= safe_gain(pilot)][-1:]
            legs = [plans.leg_of(sortie, step, first=True) for step in ways[:8]]
            safe = [
                Draft((leg.step,), leg.after, self.values.promise(pilot, ability) + self.values.gain(sortie, leg.after))
                for leg in legs
                if not leg.dangers
            ]
            found += sorted(safe, key=lambda draft: -draft.points)[:1]

        def promise(draft: Draft) -> float:
            flier = plans.planner(draft.after)
            thirst = 0.2 * min(flier.energy - floor(flier), 9)  # Energy in hand now is worth more than Energy later
            return draft.points + thirst + _asleep(flier)

        found.sort(key=promise, reverse=True)
        untold = [  # what these talents give shows only once the turn is planned out
            draft
            for draft in found[POSITIONINGS:]
            if abilities()[draft.steps[0].maneuver].is_talent and not _asleep(plans.planner(draft.after))
        ]
        return found[:POSITIONINGS] + untold[:POSITIONINGS]

    def _filled(self, draft: Draft, chores: list[Option]) -> Iterator[Draft]:
        wounds: dict[int, int] = {}  # what the attacks so far are likely to have dealt
        while True:
            yield draft
            sortie, pilot = draft.after, plans.planner(draft.after)
            if pilot.stalled or sortie.outcome or len(draft.steps) >= LONGEST:
                return
            options = [
                *self.marksman.attacks(sortie, pilot, wounds),
                *((points, eased(pilot, step)) for points, step in chores),
            ]
            options = sorted(filter(self.worthwhile, options), key=lambda option: -option[0])
            if not (chosen := _first_safe(sortie, [*_top_ups(pilot, options), *options, (None, SPEED_UP)])):
                return
            points, leg = chosen
            step = leg.step
            for roll in leg.rolls:
                if isinstance(roll, Check) and roll.damage and step.target is not None and 0.5 < roll.chance < 1:
                    wounds[step.target] = wounds.get(step.target, 0) + roll.damage[Tier.MIXED]
            granted = [name for name in dict.fromkeys(plans.planner(leg.after).granted) if name not in pilot.granted]
            chores = self.chores_after(leg, chores, wounds) + self._chores(leg.after, granted)
            points = self.values.gain(sortie, leg.after) if points is None else points
            draft = Draft((*draft.steps, step), leg.after, draft.points + points)

    def _chores(self, sortie: Sortie, names: Iterable[str]) -> list[Option]:
        """The best way to fly each of these but the plain attacks, judged once for the turn."""
        known = [abilities()[name] for name in names]
        return [chore for ability in filter(self.is_chore, known) for chore in self.best_way(sortie, ability)]

    def is_chore(self, ability: Ability) -> bool:
        apart = ability.kind == "pos" or ability.name in LEFT_OUT or "BOOST" in ability.tagged
        return ability.plannable and not apart and not plain_attack(ability)

    def best_way(self, sortie: Sortie, ability: Ability) -> list[Option]:
        """As if Energy were no object. The list is empty if no way is worth while."""
        pilot = plans.planner(sortie)
        pilot = replace(pilot, energy=max(pilot.energy, floor(pilot) + 4))
        sortie = sortie.with_unit(pilot)
        options = [
            (self._points(sortie, pilot, ability, step), step)
            for step in likeliest(sortie, ability)[: self.tries(ability)]
            if not strains(pilot, price(pilot, ability, step))
        ]
        return nlargest(1, filter(self.worthwhile, options), key=itemgetter(0))

    def _points(self, sortie: Sortie, pilot: Pilot, ability: Ability, step: Step) -> float:
        def fly(table: SortieTable) -> float:
            steps.perform(table, pilot, step)
            return 0.0

        judge = tried if ability.is_talent else expected_gain  # the common maneuvers have one Check at most
        points = self.values.promise(pilot, ability) + judge(self.values, sortie, fly)
        return points + follow_ups(self.values, sortie, pilot, step)

    def tries(self, ability: Ability) -> int:
        """How many of its ways."""
        return WAYS if ability.is_talent else 3 if ability.x else 1

    def worthwhile(self, option: Option) -> bool:
        return option[0] > WORTHWHILE

    def chores_after(self, leg: plans.Leg, chores: list[Option], wounds: dict[int, int]) -> list[Option]:
        """Only what helps an ally is done twice."""
        done = abilities()[leg.step.maneuver]
        again = "TEAM" in done.tagged and not done.is_talent
        return [chore for chore in chores if chore[1].maneuver != done.name or again]


def _asleep(pilot: Pilot) -> float:
    return sum([SLEEPERS.get(held.what, 0.0) for held in pilot.held])


def expected_gain(values: worth.Values, sortie: Sortie, fly: Callable[[SortieTable], object]) -> float:
    """By trying it on the rules, once for each way that its roll may go."""
    table = foreseen(sortie, fly)
    points = values.gain(sortie, table.position) - values.critical * ("critical" in table.dangers)
    if not table.rolls or not isinstance(check := table.rolls[0], Check):
        return points
    odds = check.rough_odds
    better = sum(
        chance * values.gain(sortie, foreseen(sortie, fly, tier).position)
        for tier, chance in [(Tier.MIXED, odds[2]), (Tier.FULL, odds[3] + odds[4])]
    )
    return points * (odds[0] + odds[1]) + better


def likeliest(sortie: Sortie, ability: Ability) -> list[Step]:
    """Its ways, first those on the most dangerous enemy, for the ally who flies soonest, with the fullest pool."""
    pilot = plans.planner(sortie)

    def appeal(step: Step) -> tuple[float, ...]:
        foe = sortie.enemy(step.target) if step.target is not None and step.target > sortie.size else None
        allies = [sortie.pilot(ally) for ally in step.allies]
        return (
            foe.charge * foe.type.damage + foe.hidden + ("Jammer" in foe.type.traits) if foe else 0,
            sum([2 + (ally.id not in sortie.acted) - ally.has("Snapshot") + ally.aircraft.a2a / 4 for ally in allies]),
            pilot.pool(step.option) if step.option in POOLS else 0,
        )

    return sorted(plans.ways_to_fly(sortie, ability), key=appeal, reverse=True)


def _saves_a_slot(sortie: Sortie, pilot: Pilot) -> bool:
    """A career's pilot keeps the last one for the REACTs that they have learnt."""
    known = repertoire(sortie, pilot).known
    return (
        sortie.in_a_career
        and pilot.slots == 1
        and any(known[name].kind == "react" for name in pilot.tactics if name in known)
    )


def _first_safe(sortie: Sortie, options: list[tuple[float | None, Step]]) -> tuple[float | None, plans.Leg] | None:
    pilot = plans.planner(sortie)
    saving = _saves_a_slot(sortie, pilot)
    for points, step in options:
        ability = abilities()[step.maneuver]
        if saving and ability.takes_slot and (points or 0) < LAST_SLOT:
            continue
        changeable = ability.is_talent or ability.x
        if changeable and replace(step, switches=()) not in steps.ways(sortie, pilot, ability):
            continue  # its options have changed since it was judged
        due = price(pilot, ability, step)
        if due.slots <= pilot.slots and due.cap <= pilot.cap and not strains(pilot, due):
            leg = plans.leg_of(sortie, step)
            if not leg.skipped and not leg.dangers:
                return points, leg
    return None


def _top_ups(pilot: Pilot, options: list[Option]) -> Iterator[tuple[None, Step]]:
    """Tokens take no slot, so they go in once they are safe. Fly Dangerously goes in while it is affordable."""
    for token in "Catch", "Dive":
        if pilot.has(token) and safe_gain(pilot) >= steps.TOKEN_ENERGY:
            yield None, Step(token)
    if options and pilot.slots > 1:
        best = options[0][1]
        due = price(pilot, abilities()[best.maneuver], best)
        if due.energy and pilot.energy - due.energy - 1 <= floor(pilot):
            yield None, SPEED_UP
