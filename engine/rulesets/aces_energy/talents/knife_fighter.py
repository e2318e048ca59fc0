"""The Tactics of the Knife Fighter."""

from engine.rulesets.aces_energy import critical
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Use
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.checks import ATTACK
from engine.rulesets.aces_energy.control import Limit, flip
from engine.rulesets.aces_energy.data import TRACKS
from engine.rulesets.aces_energy.effects import Checked, Escalate, Gain, Special
from engine.rulesets.aces_energy.gunfire import Cancel, Deal
from engine.rulesets.aces_energy.ladder import Tier, tier_of
from engine.rulesets.aces_energy.luck import Bonus, SetTier
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.prices import REACT_SLOT
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, attacking, both, failed, using
from engine.rulesets.aces_energy.talents.shots import only_at
from engine.rulesets.aces_energy.targets import AIRCRAFT, AT_THE_START, among


def _aircraft_flies_on(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
    return moment.enemy is not None and sortie.enemy(moment.enemy).kind == "air" and sortie.enemy(moment.enemy).in_play


def _one_short(sortie: Sortie, pilot: Pilot, roll: Moment) -> bool:
    return bool(roll.faces) and Tier.CRITICAL_FAILURE < roll.tier < tier_of(roll.total + 1)


def _coins_for(enemy: Enemy) -> int:
    return enemy.type.points // 2


def _luck_reaches(pilot: Pilot, enemy: Enemy) -> bool:
    return "Key" not in enemy.type.traits and _coins_for(enemy) <= pilot.coins + pilot.spent_coins


def _burn_coins(use: Use) -> None:
    spare = use.pilot.coins + use.pilot.spent_coins  # paying the Energy may have brought a Critical State
    for _ in range(min(spare, _coins_for(use.enemy))):
        critical.burn_any(use.table, use.pilot)


TACTICS: tuple[Ability, ...] = (
    Ability(
        "Bloodletting",
        "AC-34",
        "react",
        (Deal("again"),),
        Cost(1, cap=1),
        TACTIC,
        Trigger("dealt", "When you damage an aircraft", _aircraft_flies_on),
    ),
    Ability(
        "Blade's Edge",
        "AC-35",
        "react",
        (flip((SetTier(Tier.FULL),)),),
        Cost(1, cap=1),
        "TACTIC EXHAUST",
        Trigger("rolled", "When you fail a Check", failed),
        says="flip a coin: on heads, make it Full",
    ),
    Ability(
        "Tip of the Spear",
        "AC-36",
        "react",
        (Gain("Perfect Snapshot"),),
        Cost(6),
        TACTIC,
        Trigger("used", "After an ally uses Interdiction", using("Interdiction", "INTERDICTION"), "ally"),
        says="gain a Snapshot that is Perfect without a roll",
    ),
    Ability(
        "Razor Wire",
        "AC-37",
        "react",
        (Gain("Advantage", only=ATTACK),),
        tags=TACTIC,
        on=Trigger("consequences", "When you fail and Face Consequences", failed),
    ),
    Ability(
        "Icepick Precision",
        "AC-38",
        "react",
        (Bonus(1),),
        Cost(2, stress=CHOSEN),
        TACTIC,
        Trigger("rolled", "When your Check is 1 short of a better tier", _one_short),
        options=among(*TRACKS),
    ),
    Ability(
        "35 Foot Rule",
        "AC-39",
        "react",
        (Checked((), (Cancel("the attack brings no Consequences or Bane"),), (SetTier(Tier.MIXED),), stat="Speed"),),
        Cost(1),
        "TACTIC INTERNAL",
        Trigger("rolled", "When you fail an attack", both(attacking, failed)),
        says="Check Speed. Mixed: the attack brings no Consequences or Bane. Full: the attack becomes Mixed instead",
        worth=0.7,
    ),
    Ability(
        "Puuko",
        "AC-40",
        "act",
        (Attack(), flip((), (Limit(), Escalate()))),
        Cost(1),
        "TACTIC ATTACK",
        targets=AIRCRAFT._replace(replaceable=True),
        says="attack an aircraft with the gun, free of MAP. Then flip a coin: on tails, Exhaust and Escalate",
    ),
    Ability(
        "Punchdagger",
        "AC-41",
        "auto",
        (Gain("Short alley", says="Alley Fighter gives a Snapshot for every 3 Energy"),),
        tags=MASTERY,
        on=AT_THE_START,
    ),
    Ability(
        "Point Towards Enemy",
        "AC-42",
        "step",
        (Gain(REACT_SLOT, until="round"),),
        Cost(2),
        MASTERY,
        says="gain one more slot, for a REACT, until your next turn",
    ),
    Ability(
        "Make Your Own Luck",
        "AC-43",
        "act",
        (Special(_burn_coins, ""), Deal("all")),
        Cost(3),
        "TACTIC MASTERY FATIGUE",
        targets=only_at(_luck_reaches, "It needs a unit that is not Key, and a Coin for every 2 of its Points."),
        says="destroy a unit that is not Key. Burn a Coin for every 2 of its Points, even your last",
        worth=-4.0,  # a Burnt Coin is missed long after the sortie
    ),
)
