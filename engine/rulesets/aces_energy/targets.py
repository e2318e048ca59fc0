"""Whom and what the abilities may name."""

from collections.abc import Callable, Sequence

from engine.rulesets.aces_energy.abilities import Targets
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie, Step
from engine.rulesets.aces_energy.switches import CLOSURE
from engine.rulesets.aces_energy.weapons import weapon

Options = Callable[[Sortie, Pilot, Moment | None], Sequence[str]]


def _in_reach(sortie: Sortie, pilot: Pilot, step: Step) -> list[int]:
    far = "Long-range" in weapon(pilot, step).tags
    return [enemy.id for enemy in (sortie.enemies if far else sortie.enemies_in(pilot.zone))]


def _near(fits: Callable[[Enemy], object], lacking: str) -> Targets:
    return Targets(lambda sortie, pilot, _: [each.id for each in sortie.enemies_in(pilot.zone) if fits(each)], lacking)


def _locking(sortie: Sortie, pilot: Pilot, victim: Pilot) -> list[int]:
    return [enemy.id for enemy in sortie.enemies_in(pilot.zone) if victim.stacks_from(enemy.id)]


FOES = Targets(_in_reach, "It has no target in reach.", replaceable=True)
ANY = _near(lambda enemy: True, "No enemy is in your zone.")
ARMED = _near(lambda enemy: enemy.armed, "No armed enemy is in your zone.")
AIRCRAFT = _near(lambda enemy: enemy.kind == "air", "No enemy aircraft is in your zone.")
LOCKS = Targets(lambda _, pilot, __: [lock.source for lock in pilot.locks], "You hold no Locked.", replaceable=True)
LOCKING_YOU = Targets(lambda sortie, pilot, _: _locking(sortie, pilot, pilot), "No enemy in your zone is Locking you.")
LOCKING_ALLY = Targets(
    lambda sortie, pilot, step: _locking(sortie, pilot, sortie.pilot(step.allies[0])),
    "No enemy in your zone is Locking an ally.",
)
ALLYS_LOCKS = Targets(
    lambda sortie, _, step: [lock.source for lock in sortie.pilot(step.allies[0]).locks],
    "No ally holds Locked.",
    replaceable=True,
)

OPEN = Trigger("open")
AT_THE_START = Trigger("start", "From the start")


def among(*options: str) -> Options:
    return lambda sortie, pilot, moment: options


A_POOL = among(*POOLS)


def a_die(highest: int = 6) -> Options:
    """Of the hand that was just rolled, by its face."""

    def options(sortie: Sortie, pilot: Pilot, roll: Moment | None) -> list[str]:
        faces = roll.faces[roll.check.hand(roll.faces)] if roll and roll.check else ()
        return [f"the {face}" for face in sorted(set(faces)) if face <= highest]

    return options


def up_to_energy(sortie: Sortie, pilot: Pilot) -> range:
    return range(1, pilot.energy + pilot.has(CLOSURE) + 1)
