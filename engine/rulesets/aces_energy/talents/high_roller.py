"""The Tactics of the High-Roller."""

from engine.rulesets.aces_energy import critical
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Use
from engine.rulesets.aces_energy.control import Chance, Grant
from engine.rulesets.aces_energy.effects import Gain, Restore, Special
from engine.rulesets.aces_energy.figures import full_cap, full_surv
from engine.rulesets.aces_energy.gunfire import Cancel
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import Reroll, SetTier, ShiftTier
from engine.rulesets.aces_energy.moments import Trigger
from engine.rulesets.aces_energy.prices import SPARE_COIN
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC
from engine.rulesets.aces_energy.talents.patterns import ON_A_ROLL, improvable, spent_pools
from engine.rulesets.aces_energy.targets import A_POOL

BLACKJACK = 21
CARAVAN = range(7, 10)


def _double_or_nothing(use: Use) -> None:
    if use.moment.tier.succeeds:
        SetTier(Tier.FAILURE if use.moment.tier == Tier.MIXED else Tier.PERFECT).apply(use)


def _draw_against_the_dice(use: Use) -> None:
    assert use.moment.check
    kept = use.moment.total - use.moment.check.bonus
    Chance((6, 6), {2: (ShiftTier(-1),), kept: (), kept + 1: (ShiftTier(1),)}).apply(use)


def _return_a_coin(use: Use) -> None:
    poorest = min(use.sortie.flight, key=lambda pilot: pilot.coins + pilot.spent_coins)
    if poorest.coins + poorest.spent_coins < critical.COINS:
        use.table.change(poorest, coins=poorest.coins + 1)
        use.table.tell("coin", use.ability.rule, poorest, "{unit} regains a Burnt Coin")


def _refit(use: Use) -> None:
    pilot = use.table.change(use.pilot, surv=full_surv(use.pilot), cap=full_cap(use.pilot))
    use.table.tell("gain", use.ability.rule, pilot, "{unit} regains all {what}", what="Surv and Cap")


_DIE_OF_FORWARD = Chance((6,), {face: (Gain("Forward", face),) for face in range(1, 7)})
DOUBLED_DOWN = Ability(
    "Doubled down",
    "AC-122",
    "auto",
    (Special(_double_or_nothing, "Full becomes Perfect and Mixed becomes Failure"),),
    tags="GRANTED",
    on=Trigger("rolled", "On your next roll"),
)
STANDING = Ability(
    "Standing pat",
    "AC-123",
    "auto",
    (ShiftTier(1),),
    tags="GRANTED",
    on=Trigger("rolled", "On your next roll short of Perfect", improvable),
    worth=1.6,
)
SECOND_HAND = Ability(
    "Second hand",
    "AC-127",
    "auto",
    (_DIE_OF_FORWARD,),
    tags="GRANTED",
    on=Trigger("after", "After your next Check"),
    says="gain 1d6 Forward",
    worth=0.7,
)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Double Down",
        "AC-122",
        "free",
        (Grant(DOUBLED_DOWN),),
        Cost(pool=CHOSEN),
        TACTIC,
        Trigger("pre", "Before you roll", lambda _, __, roll: roll.check and roll.check.sure is None),
        options=A_POOL,
        says="stake it all: a Full becomes Perfect, but a Mixed becomes a Failure",
        worth=-1.0,
    ),
    Ability(
        "Stand",
        "AC-123",
        "react",
        (Grant(STANDING),),
        Cost(2, coin=True),
        TACTIC,
        ON_A_ROLL,
        says="keep it, and your next roll short of Perfect is one tier better",
    ),
    Ability(
        "Hit",
        "AC-124",
        "react",
        (
            Special(
                _draw_against_the_dice,
                "roll 2d6: over your two dice it is one tier better, and under them one tier worse",
            ),
        ),
        Cost(1),
        TACTIC,
        ON_A_ROLL,
        worth=1.0,
    ),
    Ability(
        "Insurance",
        "AC-125",
        "free",
        (Reroll(),),
        Cost(coin=True),
        TACTIC,
        Trigger("rolled", "After an ally's roll", improvable, "ally"),
    ),
    Ability(
        "Bust",
        "AC-126",
        "react",
        (Chance((6,), {1: (), 3: (Restore(),)}),),
        Cost(1),
        TACTIC,
        Trigger("locked", "When an enemy Locks you"),
        options=spent_pools,
        worth=0.1,
    ),
    Ability(
        "Split",
        "AC-127",
        "act",
        (_DIE_OF_FORWARD, Grant(SECOND_HAND)),
        Cost(2),
        TACTIC,
        says="gain 1d6 Forward now, and 1d6 more after your next Check",
        worth=0.5,
    ),
    Ability(
        "How About Caravan Instead?",
        "AC-128",
        "auto",
        (Gain(SPARE_COIN),),
        tags=TACTIC,
        on=Trigger("after", "After a Check that totals 7, 8 or 9", lambda _, __, roll: roll.total in CARAVAN),
        says="gain a Spare Coin, which pays for one reroll in this sortie",
    ),
    Ability(
        "Blackjack",
        "AC-129",
        "auto",
        (Special(_return_a_coin, "the pilot with the fewest Coins regains a Burnt one"),),
        tags=MASTERY,
        on=Trigger("after", "After a Check that totals 21", lambda _, __, roll: roll.total == BLACKJACK),
    ),
    Ability(
        "Buying Back In",
        "AC-130",
        "free",
        (Cancel("you do not"), Special(_refit, "regain all Surv and Cap")),
        Cost(rp=BLACKJACK, burn=1),
        MASTERY,
        Trigger("critical", "When you would go Critical"),
        worth=4.0,
    ),
    Ability("Hate. Hate. Hate.", "AC-131", "react", (Reroll(stands=True),), Cost(1), f"{MASTERY} EXHAUST", ON_A_ROLL),
)
