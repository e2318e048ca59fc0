"""The Tactics of the Reconnoiter Reporter."""

from engine.rulesets.aces_energy import awacs
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Requirement, Targets, Use
from engine.rulesets.aces_energy.control import For, Grant, flip
from engine.rulesets.aces_energy.effects import FOE, Gain, Special
from engine.rulesets.aces_energy.gunfire import Cancel
from engine.rulesets.aces_energy.holdings import EVERY
from engine.rulesets.aces_energy.luck import Reroll
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, attacking, between_sorties, both
from engine.rulesets.aces_energy.talents.patterns import A_FAILED_PILOT_CHECK, improvable, not_negated
from engine.rulesets.aces_energy.talents.readiness import kept_for
from engine.rulesets.aces_energy.targets import ANY, OPEN

BEHIND, LATE = -2, 5  # Lead, and the round
CHARGED = Targets(
    lambda sortie, pilot, _: [enemy.id for enemy in sortie.enemies_in(pilot.zone) if enemy.charge],
    "No enemy in your zone has any Charge.",
)


def _mislead(use: Use) -> None:
    """The one that is named, and then whichever is the most dangerous."""
    for first in use.enemy.id, None:
        if charged := [enemy for enemy in use.sortie.enemies_in(use.pilot.zone) if enemy.charge]:
            enemy = max(charged, key=lambda each: (each.id == first, each.type.damage, each.type.skill))
            use.table.change(enemy, charge=enemy.charge - 1)
            use.table.tell("found", use.ability.rule, enemy, "{unit} is misled, and loses 1 Charge")


def _the_pool_rolled(sortie: Sortie, pilot: Pilot, roll: Moment | None) -> list[str]:
    return [roll.check.stat] if roll and roll.check else []


# Advantage is given again after each Check, rather than just before the next, so that the odds on show include it.
_ADVANTAGE = Gain("Advantage", says="gain Advantage")
TURNED_TIDE = Ability(
    "The tide has turned",
    "AC-151",
    "auto",
    (_ADVANTAGE,),
    tags="GRANTED QUIET",
    on=Trigger("after", "After each Check"),
)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Pushpin Idealism",
        "AC-144",
        "act",
        (flip((For("flight", (Gain("Lock On"),)),)),),
        Cost(2),
        TACTIC,
        says="flip a coin: on heads, you and each ally gain Lock On",
        worth=0.4,
    ),
    Ability(
        "Dig for Details",
        "AC-145",
        "act",
        (Gain("Meld", who="ally", only=FOE),),
        Cost(1),
        f"{TACTIC} ANYONE EXHAUST",
        targets=ANY,
        allies=1,
        says="you or an ally gains a Meld for use against one enemy",
        worth=0.5,
    ),
    Ability(
        "Picking Pieces",
        "AC-146",
        "act",
        (
            Gain(
                awacs.SEEN_THROUGH,
                until="round",
                says="until your next turn, the AWACS can use no ploy and no enemy can Hide",
            ),
        ),
        Cost(2),
        TACTIC,
        worth=0.7,
    ),
    Ability(
        "Multistream Misinformation",
        "AC-147",
        "react",
        (Cancel("Negate the Escalation"),),
        Cost(2),
        f"{TACTIC} EXHAUST",
        Trigger("consequences", "When you Face Consequences", not_negated),
        says="Negate the Escalation. (As a False report, at any time and as often as you like, 2 Energy and 1 "
        "Cap take 2 Charge from the enemy)",
        sequel=Ability(
            "False report",
            "AC-147",
            "react",
            (Special(_mislead, "an enemy loses 1 Charge, and then so does the most dangerous one that has any"),),
            Cost(2, cap=1),
            on=OPEN,
            targets=CHARGED,
            worth=0.4,
        ),
    ),
    Ability(
        "Wallflower Admiration",
        "AC-148",
        "free",
        (Reroll(stands=True), kept_for("Wallflower Admiration", "AC-148", Cost(pool=CHOSEN))),
        Cost(pool=CHOSEN),
        TACTIC,
        Trigger("rolled", "When an ally fails a pilot Check", A_FAILED_PILOT_CHECK, "ally"),
        options=_the_pool_rolled,
        says="lend them the same stat to roll again, and the new result stands. One more point of any stat "
        "keeps it from being Exhausted",
    ),
    Ability(
        "Infamous Rank",
        "AC-149",
        "react",
        (Reroll(stands=True),),
        Cost(2, pool="Reflex"),
        TACTIC,
        Trigger("rolled", "After an ally's attack roll", both(improvable, attacking), "ally"),
    ),
    Ability(
        "For Your Ears Only",
        "AC-150",
        "act",
        (Gain("Forward", 2, "ally"), Gain("Forward", -1)),
        Cost(1),
        TACTIC,
        allies=1,
        says="an ally gets +2 Forward, and you get −1",
        worth=0.2,
    ),
    Ability(
        "Watershed Moment",
        "AC-151",
        "react",
        (For("flight", (_ADVANTAGE, Grant(TURNED_TIDE, EVERY))),),
        tags=f"{MASTERY} EXHAUST",
        on=OPEN,
        needs=Requirement(
            lambda sortie, _, __: sortie.lead <= BEHIND or sortie.round >= LATE,
            "It waits for round 5, or for a Lead of −2.",
        ),
        says="from round 5, or with the Lead at −2 or worse: you and each ally have Advantage for the rest of "
        "the sortie",
        worth=5.0,
    ),
    between_sorties(
        "Crossed Out, Redacted Files",
        "AC-152",
        "forget this Specialization and start again in another, with 50 RP; the squadron gains 3 Favour",
    ),
    between_sorties(
        "Butler's Racket",
        "AC-153",
        "either gain 10 RP, 1 Favour and a Lock On for every pilot's next sortie, or retire and hand your Tours "
        "and RP to a successor with three advancements",
    ),
)
