"""A plan that is still being drawn up. It is a value: every change makes another."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from engine.rulesets.aces_energy import plans, steps
from engine.rulesets.aces_energy import switches as sw
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.planning import Commit, spelt_out
from engine.rulesets.aces_energy.plans import Leg
from engine.rulesets.aces_energy.state import BLANK, Pilot, Sortie, Step
from engine.state import Action, Refusal
from game.boards.aces_energy.desk.insight import NO_DAMAGE, first_check

DANGERS = {  # each in a word, and in full
    "critical": ("Critical!", "It would put you in a Critical State."),
    "stall": ("Stalls", "It Stalls you: the turn ends there, and enemies attack you with Advantage."),
    "overstress": ("Overstresses", "It Overstresses the airframe, which costs Surv."),
    "break": ("Breaks", "It Breaks you: two pilot stats drop by 1 for good."),
}


def second_click(danger: str) -> str:
    return f"{DANGERS[danger][1]} Click again to do it anyway."


def danger_of(leg: Leg) -> str:
    """Or else that it is wasted."""
    check = first_check(leg.rolls)
    wasted = NO_DAMAGE * any(note.name == NO_DAMAGE for note in (check.remarks if check else ()))
    return next((word for danger, (word, _) in DANGERS.items() if danger in leg.dangers), wasted)


def warnings_of(leg: Leg) -> tuple[str, ...]:
    return tuple(warning for danger, (_, warning) in DANGERS.items() if danger in leg.dangers)


@dataclass(frozen=True, eq=False)
class Draft:
    sortie: Sortie
    legs: tuple[Leg, ...] = ()
    _tried: dict[tuple[int, Step], Leg] = field(default_factory=dict)
    _ways: dict[tuple[int, Ability], list[Step]] = field(default_factory=dict)

    @classmethod
    def begun(cls, sortie: Sortie) -> "Draft":
        assert sortie.turn
        return cls(sortie, tuple(plans.preview(sortie, sortie.turn.plan)))

    @property
    def fixed(self) -> int:
        """How many steps the match holds already, as in a loaded game. They cannot be changed here."""
        assert self.sortie.turn
        return len(self.sortie.turn.plan)

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(leg.step for leg in self.legs)

    def before(self, place: int) -> Sortie:
        return self.legs[place - 1].after if place else self.sortie

    def pilot_at(self, place: int) -> Pilot:
        return plans.planner(self.before(place))

    @property
    def pilot(self) -> Pilot:
        """As the plan leaves them."""
        return self.pilot_at(len(self.legs))

    @cached_property
    def toll(self) -> tuple[int, bool]:
        return plans.locked_toll(self.before(len(self.legs)))

    @property
    def dangers(self) -> list[str]:
        return [danger for leg in self.legs for danger in leg.dangers]

    def place_for(self, ability: Ability) -> int:
        """A Positioning takes the place of the one before."""
        return 0 if ability.kind == "pos" and not self.fixed else len(self.legs)

    def trying(self, place: int, step: Step) -> Leg:
        if (place, step) not in self._tried:
            sortie, ability = self.before(place), abilities()[step.maneuver]
            leg = plans.leg_of(sortie, step, first=not place)
            if not leg.skipped and step not in plans.ways_to_fly(sortie, ability, step):
                leg = Leg(step, Refusal(ability.rule, "What was chosen for it no longer fits."), (), (), sortie)
            self._tried[place, step] = leg
        return self._tried[place, step]

    def with_step(self, place: int, step: Step | None) -> "Draft":
        """None removes the one that is there."""
        draft = Draft(self.sortie, self.legs[:place])
        for each in (*([step] if step else []), *self.steps[place + 1 :]):
            at_hand = steps.at_hand(draft.pilot)
            kept = replace(each, switches=tuple(switch for switch in each.switches if switch in at_hand))
            draft = Draft(self.sortie, (*draft.legs, draft.trying(len(draft.legs), kept)))
        return draft

    def ways(self, place: int, ability: Ability) -> list[Step]:
        """With no switches, except for the targets that cannot be had without."""
        if (place, ability) not in self._ways:
            found: list[Step] = []
            for like in self._aids(place, ability):
                reached = {step.target for step in found}
                ways = plans.ways_to_fly(self.before(place), ability, like)
                found += [step for step in ways if step.target not in reached]
            self._ways[place, ability] = found if bool(place) != (ability.kind == "pos") else []
        return self._ways[place, ability]

    def _aids(self, place: int, ability: Ability) -> Iterator[Step]:
        yield BLANK
        for closures in range(self.pilot_at(place).has(sw.CLOSURE)):
            yield sw.switched(BLANK, *[sw.CLOSURE] * (closures + 1))
        for tag, switch in ("ORD", sw.ORDNANCE), ("BOOST", sw.FORCE):
            if tag in ability.tagged:
                yield sw.switched(BLANK, switch)

    def usual(self, place: int, ways: list[Step]) -> Step:
        """AE-34: the most X that is safe, and the fullest pool. X that costs Energy or a pool starts small."""
        pilot, ability = self.pilot_at(place), abilities()[ways[0].maneuver]
        more = -1 if ability.cost.x in ("energy", "pool") else 1
        ranked = sorted(ways, key=lambda step: (-more * step.x, -fullness(pilot, step)))
        return next((step for step in ranked[:12] if not self.trying(place, step).dangers), ranked[0])

    @property
    def refusal(self) -> Refusal | None:
        """Why it cannot be committed."""
        for leg in self.legs:
            if leg.skipped:
                return Refusal(leg.skipped.rule, f"Change or remove {leg.step.maneuver}. {leg.skipped.reason}")
        return None if self.legs else Commit().refusal(self.sortie)

    def actions(self) -> list[Action[Sortie]]:
        return spelt_out(self.sortie, self.steps[self.fixed :])


def fullness(pilot: Pilot, step: Step) -> int:
    """Of the pool that a step names, if it names one."""
    return pilot.pool(step.option) if step.option in POOLS else 0
