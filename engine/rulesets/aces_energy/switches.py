"""AE-32 and AE-35: what is switched on for a step before it is rolled."""

from msgspec.structs import replace

from engine.rulesets.aces_energy.state import Pilot, Step

ORDNANCE, CAPACITY_DIE, LOCK_IN = "ordnance", "Capacity die", "Lock In"
STEADY_MENTAL, STEADY_PHYSICAL = "Steady (Mental)", "Steady (Physical)"
LOCK_ON, MELD, CLOSURE = "Lock On", "Meld", "Closure"
FORCE = "force"
SWEEP_TO_MANU, SWEEP_TO_SPEED = "Sweep to Manu", "Sweep to Speed"

SWITCHES = {  # each with its rule and what it does
    ORDNANCE: ("AE-30", "Use the ordnance that you carry, for its price in Energy and Cap."),
    CAPACITY_DIE: ("AE-4", "Spend 1 Cap to roll three dice and keep the highest two."),
    LOCK_IN: ("AE-55", "Mark 1 Mental Stress and use a slot: a pilot Check gets the Capacity die."),
    STEADY_MENTAL: ("AE-15", "Mark 1 Mental Stress to ignore the Bane on this attack."),
    STEADY_PHYSICAL: ("AE-15", "Mark 1 Physical Stress to ignore the Bane on this attack."),
    LOCK_ON: ("AE-70", "Use a Lock On token for +1 to the roll."),
    MELD: ("AE-70", "Use a Meld token for Advantage."),
    CLOSURE: ("AE-70", "Use a Closure token to pay 1 Energy less."),
    FORCE: ("AE-25", "Take the Energy even though it Overstresses."),
    SWEEP_TO_MANU: ("AE-112", "+1 Manu and −1 Speed until your next turn."),
    SWEEP_TO_SPEED: ("AE-112", "+1 Speed and −1 Manu until your next turn."),
}
TOKENS = LOCK_ON, MELD, CLOSURE
STACKING = LOCK_ON, CLOSURE
STEADY = {STEADY_MENTAL: "Mental", STEADY_PHYSICAL: "Physical"}
SWEEP = {SWEEP_TO_MANU: 1, SWEEP_TO_SPEED: -1}
_ORDER = list(SWITCHES)


def switched(step: Step, *switches: str) -> Step:
    """With these on as well."""
    return replace(step, switches=tuple(sorted((*step.switches, *switches), key=_ORDER.index)))


def steadied(step: Step) -> bool:
    return STEADY_MENTAL in step.switches or STEADY_PHYSICAL in step.switches


def buys_die(pilot: Pilot, step: Step, attack: bool) -> bool:
    """A Gunless aircraft that fires no ordnance has to (AE-112)."""
    gunless = attack and "Gunless" in pilot.aircraft.tags and ORDNANCE not in step.switches
    return gunless or CAPACITY_DIE in step.switches


def third_die(pilot: Pilot, step: Step, attack: bool) -> bool:
    return buys_die(pilot, step, attack) or LOCK_IN in step.switches
