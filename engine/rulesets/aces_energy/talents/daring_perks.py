"""AC-195, AC-196 and AC-205 to AC-207: the base perks that push an airframe past its limits."""

from dataclasses import replace

from engine.rulesets.aces_energy import absences, critical
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Use, worded
from engine.rulesets.aces_energy.control import Chance, Grant, Times
from engine.rulesets.aces_energy.data import PLANE_STATS
from engine.rulesets.aces_energy.effects import Gain, Special
from engine.rulesets.aces_energy.figures import HIGHER_LIMIT, stat
from engine.rulesets.aces_energy.fortunes import Face
from engine.rulesets.aces_energy.gunfire import Cancel
from engine.rulesets.aces_energy.holdings import EVERY, hold
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import ShiftTier
from engine.rulesets.aces_energy.moments import Happening, Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import (
    both,
    checking,
    failed,
)
from engine.rulesets.aces_energy.talents.patterns import not_negated
from engine.rulesets.aces_energy.targets import A_POOL, up_to_energy

BORROWED_TIME = "Borrowed time"  # held until the start of the turn that will be the last
RIDDLED = "Riddled"
_ENDS: dict[str, Happening] = {  # every moment after which a Riddled aircraft may be past flying
    "Shaken apart": "used",
    "Too slow to save it": "after",
    "Spun in": "stalled",
}


def _overdrive(name: str, rule: str, strained: str, unlock: str) -> Ability:
    past_five = [Gain(HIGHER_LIMIT, only=each, says="even past 5") for each in ("A2A", "A2G")]
    stack = Gain("A2A"), Gain("A2G"), *past_five, Gain(strained, -1)

    def stacks(pilot: Pilot) -> int:
        return sum([held.source == name and held.what == strained for held in pilot.held])

    def burn_out(use: Use) -> None:
        faced = [Face()] * stacks(use.pilot)
        hold(use.table, use.pilot, [held for held in use.pilot.held if held.source != name])
        use.run(faced)

    return Ability(
        name,
        rule,
        "act",
        (Times((Chance((6, 6), {2: (), 8: stack}),)),),
        Cost(x="energy"),
        x=up_to_energy,
        worth=0.45,
        says=f"roll 2d6 X times. Each 8 or more gives +1 to your attacks and −1 {strained}. When you "
        f"next fail a {strained} "
        "Check, lose them all and Face Consequences for each",
        sequel=Ability(
            f"{name} burns out",
            rule,
            "auto",
            (Special(burn_out, "lose its changes, and Face Consequences for each"),),
            on=Trigger(
                "after",
                f"When you fail a {strained} Check",
                both(checking(strained), failed, lambda _, pilot, __: stacks(pilot)),
            ),
        ),
        unlock=unlock,
    )


def _sound_parts(sortie: Sortie, pilot: Pilot, hit: Moment | None) -> list[str]:
    return [name for name in PLANE_STATS if stat(pilot, name) > -1]


def _wreck(use: Use) -> None:
    Gain(use.step.option, -1 - stat(use.pilot, use.step.option)).apply(use)


def _price_of_wrecking(sortie: Sortie, pilot: Pilot) -> range:
    energy = 2 + len(PLANE_STATS) - len(_sound_parts(sortie, pilot, None))
    return range(energy, energy + 1)


def _falls_apart(sortie: Sortie, pilot: Pilot, moment: Moment) -> object:
    return pilot.has(RIDDLED) and (pilot.stalled or not pilot.pool("Reflex") or not _sound_parts(sortie, pilot, None))


_BREAK_UP = Special(
    lambda use: absences.leave(use.table, use.pilot, "tagged out" if use.sortie.sitrep.mock else "dead", "AC-205"),
    "you die",
)
_WATCHES = tuple(
    Grant(
        Ability(name, "AC-205", "auto", (_BREAK_UP,), tags="GRANTED", on=Trigger(when, holds=_falls_apart), worth=-0.3),
        EVERY,
    )
    for name, when in _ENDS.items()
)
_NON_CRITICAL = Ability(
    "Non-Critical Area",
    "AC-205",
    "react",
    (Cancel(""), Special(_wreck, ""), Gain(RIDDLED, says="your life hangs by a thread"), *_WATCHES),
    Cost(pool="Reflex", x="energy"),
    on=Trigger("consequences", "When you Face Consequences", not_negated),
    x=_price_of_wrecking,
    options=_sound_parts,
    says="Negate them, and a plane stat of your choice falls to −1 for the sortie. X is 2, plus 1 for each that is −1 "
    "already. From then on you die if you Stall, run out of Reflex or have all four at −1",
)
_SUICIDE_SQUAD = Ability(
    "Some Sort of Suicide Squad",
    "AC-206",
    "free",
    (ShiftTier(1),),
    Cost(pool=CHOSEN),
    on=Trigger(
        "rolled",
        "After your roll while you Stay with the Craft",
        lambda _, pilot, roll: pilot.critical and roll.tier < Tier.PERFECT,
    ),
    options=A_POOL,
)


def _or_for_a_coin(perk: Ability, unlock: str) -> Ability:
    """A Coin may pay in place of its pilot stat."""
    twin = replace(
        perk, name=f"{perk.name}, for a Coin", cost=perk.cost._replace(pool="", coin=True), twin_of=perk.name
    )
    twin = replace(twin, options=None) if perk.cost.pool == CHOSEN else twin
    says = f"{perk.says or worded(perk.effects)}. You may pay with a Coin in place of the pilot stat"
    return replace(perk, says=says, sequel=twin, unlock=unlock)


_UNTOUCHABLE = Ability(
    "On borrowed time",
    "AC-207",
    "auto",
    (Cancel("it does nothing"),),
    tags="GRANTED",
    on=Trigger("hit", "When a hit comes"),
)
_RECKONING = Ability(
    "Time is up",
    "AC-207",
    "auto",
    (Special(lambda use: critical.go_critical(use.table, use.pilot), "go Critical"),),
    tags="GRANTED",
    on=Trigger("end", "As your turn ends", lambda _, pilot, __: not pilot.has(BORROWED_TIME)),
)

PERKS = (
    _overdrive("Mach Matchstick", "AC-195", "Manu", "Roll Full or better to Chase."),
    _overdrive("Turn Burner", "AC-196", "Speed", "Roll Full or better to Break."),
    _or_for_a_coin(_NON_CRITICAL, "Risk the Odds and live."),
    _or_for_a_coin(_SUICIDE_SQUAD, "Have two Burnt Coins."),
    Ability(
        "Not Yet",
        "AC-207",
        "free",
        (
            Cancel(""),
            Gain(BORROWED_TIME, until="round", says="fly on"),
            Grant(_UNTOUCHABLE, EVERY, "next"),
            Grant(_RECKONING),
        ),
        Cost(coin=True),
        "EXHAUST",
        Trigger("critical", "When you are about to go Critical"),
        says="put it off until your next turn ends, and ignore every hit until then",
        worth=1.0,
        unlock="Finish with no Surv.",
    ),
)
