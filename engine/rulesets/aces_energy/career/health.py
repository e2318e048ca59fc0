"""AC-9 and AE-21: what a sortie leaves on a pilot, and how it mends."""

from itertools import combinations

from msgspec.structs import replace

from engine.rulesets.aces_energy.career.learning import choose
from engine.rulesets.aces_energy.career.state import Airman, Base, Injury
from engine.rulesets.aces_energy.critical import COINS
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.figures import sizing
from engine.rulesets.aces_energy.past import Past
from engine.rulesets.aces_energy.state import Pilot

LOST_LIMB = "Lost limb"
HEALING = {LOST_LIMB: 2, "Concussion": 1, "Hurt limb": 1}  # in steps; the other injuries are for good
REST = 2  # the Stress that sitting out a mission takes from each track


def track_sizes(airman: Airman) -> tuple[int, int]:
    """AE-18: Mental and Physical."""
    temper, nerve, reflex, g_resist = sizing(tuple(map(airman.stat, POOLS)), Past(choices=airman.choices))
    return temper + nerve, reflex + g_resist


def carry_over(table: Base, airman: Airman, before: Pilot, after: Pilot) -> None:
    """Stress, Breaks, injuries and Burnt Coins."""
    wounds = list(zip(after.injuries, after.lowered, strict=True))[len(before.injuries) :]
    mending = [Injury(name, pools, HEALING[name]) for name, pools in wounds if name in HEALING]
    stats = []
    for pool, stat, start, end in zip(POOLS, airman.stats, before.stats, after.stats, strict=True):
        for_now = sum(pool in injury.pools for injury in mending)
        stats.append(max(0, stat + min(max(0, end - start), end - start + for_now)))
    table.change(
        airman,
        stats=tuple(stats),
        stress=after.stress,
        injuries=(*airman.injuries, *mending),
        coins=min(COINS, after.coins + after.spent_coins),
        spent_coins=max(0, after.spent_coins - 1) if table.position.options.lethal else 0,
    )


def heal(table: Base, airman: Airman) -> None:
    """One step of the oldest injury."""
    first, *others = table.now(airman).injuries
    table.change(airman, injuries=(*[replace(first, steps=first.steps - 1)] * (first.steps > 1), *others))
    wording = "{unit} is on the mend: {injury}" if first.steps > 1 else "{unit} has recovered: {injury}"
    table.tell("heal", "AC-9", airman, wording, injury=first.name)


def sit_out(table: Base, airman: Airman) -> None:
    if airman.injuries:
        heal(table, airman)
    stress = tuple(max(0, marked - REST) for marked in airman.stress)
    table.change(airman, stress=stress, spent_coins=max(0, airman.spent_coins - 1))
    if shed := sum(airman.stress) - sum(stress):
        table.tell("rest", "AC-9", airman, "{unit} rests, and sheds {shed} Stress", shed=shed)


def favour_a_limb(table: Base, airman: Airman) -> None:
    """The two stats that a lost limb lowers are picked for each mission."""
    injuries = []
    for injury in airman.injuries:
        if injury.name == LOST_LIMB:
            pairs = {" and ".join(pair): pair for pair in (injury.pools, *combinations(POOLS, 2))}
            prompt = f"{airman.name} has lost a limb. What is 1 lower on this mission?"
            injury = replace(injury, pools=pairs[choose(table, airman, "AE-21", prompt, pairs, "injury")])
        injuries.append(injury)
    table.change(airman, injuries=tuple(injuries))
