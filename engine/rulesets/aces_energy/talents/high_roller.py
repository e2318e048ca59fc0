"""The Tactics of the High-Roller."""

from engine.rulesets.aces_energy import critical
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Use
from engine.rulesets.aces_energy.control import Chance, Grant
from engine.rulesets.aces_energy.effects import Gain, Restore, Special
from engine.rulesets.aces_energy.figures import full_cap, full_surv
from engine.rulesets.aces_energy.gunfire import Cancel
from engine.rulesets.aces_energy.holdings import give, take
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import Reroll, SetTier, ShiftTier
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.prices import SPARE_COIN
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC
from engine.rulesets.aces_energy.talents.patterns import ON_A_ROLL, improvable, spent_pools
from engine.rulesets.aces_energy.talents.readiness import choose
from engine.rulesets.aces_energy.targets import A_POOL, AT_THE_START

BLACKJACK = 21
CARAVAN = range(7, 10)
SECOND_CARD, LIMIT, STACKS = "Second card", "Bust limit", "Stacks towards a Bust"


def _double_or_nothing(use: Use) -> None:
    if use.moment.tier.succeeds:
        SetTier(Tier.FAILURE if use.moment.tier == Tier.MIXED else Tier.PERFECT).apply(use)


def _draw_against_the_dice(use: Use) -> None:
    assert use.moment.check
    kept = use.moment.total - use.moment.check.bonus
    Chance((6, 6), {2: (ShiftTier(-1),), kept: (), kept + 1: (ShiftTier(1),)}).apply(use)


def _return_a_coin(use: Use) -> None:
    flight = sorted(use.sortie.flight, key=lambda pilot: pilot.coins + pilot.spent_coins)
    if poorer := {pilot.name: pilot for pilot in flight if pilot.coins + pilot.spent_coins < critical.COINS}:
        pilot = poorer[choose(use, "Who regains a Burnt Coin?", list(poorer))]
        use.table.change(pilot, coins=pilot.coins + 1)
        use.table.tell("coin", use.ability.rule, pilot, "{unit} regains a Burnt Coin")


def _deal_the_second_card(use: Use) -> None:
    face = use.pilot.has(SECOND_CARD)
    take(use.table, use.pilot, SECOND_CARD)
    Gain("Forward", face).apply(use)


def _a_die_of(what: str) -> Chance:
    return Chance((6,), {face: (Gain(what, face, says="keep it" * (what != "Forward")),) for face in range(1, 7)})


def _past_the_limit(sortie: Sortie, pilot: Pilot, lock: Moment) -> bool:
    return 0 < pilot.has(LIMIT) <= pilot.has(STACKS)


def _refit(use: Use) -> None:
    pilot = use.table.change(use.pilot, surv=full_surv(use.pilot), cap=full_cap(use.pilot))
    use.table.tell("gain", use.ability.rule, pilot, "{unit} regains all {what}", what="Surv and Cap")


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
    on=Trigger("rolled", "On your next roll", lambda _, __, roll: roll.faces),
    worth=1.6,
)
COUNTING = Ability(
    "Counting cards",
    "AC-126",
    "auto",
    (Special(lambda use: give(use.table, use.pilot, STACKS, use.moment.amount, "Bust", "AC-126"), "count it"),),
    tags="QUIET",
    on=Trigger("got", "When you gain Locked", lambda _, __, got: got.what == "Locked"),
)
SECOND_HAND = Ability(
    "Second hand",
    "AC-127",
    "auto",
    (Special(_deal_the_second_card, "gain the second die as Forward"),),
    tags="GRANTED",
    on=Trigger("after", "After your next Check"),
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
        says="keep it, and your next roll is one tier better",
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
        (Special(lambda use: take(use.table, use.pilot, STACKS, use.pilot.has(LIMIT)), ""), Restore()),
        Cost(1),
        f"{TACTIC} REPEATABLE",
        Trigger("locked", holds=_past_the_limit),
        says="roll a d6 as the sortie begins. Each time that you have gained so many more stacks of Locked, regain 1 "
        "of a pilot stat",
        sequel=Ability(
            "House limit",
            "AC-126",
            "auto",
            (_a_die_of(LIMIT),),
            tags="QUIET",
            on=AT_THE_START,
            says="roll a d6 for Bust",
            sequel=COUNTING,
        ),
        rests_on=LIMIT,
        options=spent_pools,
        worth=0.1,
    ),
    Ability(
        "Split",
        "AC-127",
        "act",
        (_a_die_of("Forward"), _a_die_of(SECOND_CARD), Grant(SECOND_HAND)),
        Cost(2),
        TACTIC,
        says="roll two dice. Gain the first as Forward now, and the second after your next Check",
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
        (Special(_return_a_coin, "a pilot of your choice regains a Burnt Coin"),),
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
