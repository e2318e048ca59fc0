"""AC-210 to AC-215: the base perks of the Luck family, which Exhaust and refresh one another."""

from msgspec.structs import replace

from engine.rulesets.aces_energy import critical
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Use
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.control import Grant, If, Limit, Pick, flip
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import Gain, Restore, Special
from engine.rulesets.aces_energy.holdings import EVERY, take
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import SetTier, ShiftTier
from engine.rulesets.aces_energy.maneuvers import AFTER_A_ROLL
from engine.rulesets.aces_energy.moments import Condition, Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import checking
from engine.rulesets.aces_energy.targets import Options
from engine.words import count

LUCK = "LUCK EXHAUST"
TEMPO = 3  # Perfects
GREAT_TOTAL = 13


def _spent_luck(pilot: Pilot, but: str) -> list[str]:
    spent = [held.only for held in pilot.held if held.what == "EXHAUST" and held.only != but]
    return [name for name in spent if "LUCK" in abilities()[name].tagged]


def _refresh(most: int, says: str) -> Special:
    """Those that were Exhausted first."""

    def refresh(use: Use) -> None:
        for name in _spent_luck(use.pilot, use.ability.name)[:most]:
            take(use.table, use.pilot, "EXHAUST", EVERY, name)
            use.table.tell("refresh", use.ability.rule, use.pilot, "{unit} may use {name} again", name=name)

    return Special(refresh, says)


_ANOTHER = _refresh(1, "refresh another Luck perk")
REFRESH = "refresh"


def _or_refresh(option: str, wanted: Condition) -> Options:
    def options(sortie: Sortie, pilot: Pilot, roll: Moment | None) -> list[str]:
        return [option] * bool(roll and wanted(sortie, pilot, roll)) + [REFRESH] * bool(_spent_luck(pilot, ""))

    return options


def _double_six(sortie: Sortie, pilot: Pilot, roll: Moment) -> bool:
    return roll.check is not None and roll.faces[roll.check.hand(roll.faces)].count(6) > 1


def _pool_at_stake(sortie: Sortie, pilot: Pilot, roll: Moment | None) -> list[str]:
    return [roll.check.stat] if roll and roll.check else []


def _win_the_dare(use: Use) -> None:
    if use.moment.check and use.moment.tier.succeeds:
        Restore(pool=use.moment.check.stat, amount=3).apply(use)


def _burn_the_tails(use: Use) -> None:
    coins = int(use.step.option.split()[0])
    for _ in range(coins):
        critical.burn_any(use.table, use.pilot)
    use.moment = replace(use.moment, amount=use.moment.amount - coins)
    Gain("Perfect Snapshot", coins).apply(use)


_DARE = Ability(
    "The Dare",
    "AC-215",
    "auto",
    (Special(_win_the_dare, "if it succeeded, regain 3 of that stat"),),
    tags="GRANTED QUIET",
    on=Trigger("after", "After the Check", checking(*POOLS)),
    worth=0.6,
)

PERKS = (
    Ability(
        "Born Lucky",
        "AC-210",
        "free",
        (Pick({"Perfect": (SetTier(Tier.PERFECT),), REFRESH: (_ANOTHER,)}),),
        tags=LUCK,
        on=Trigger("rolled", "When you roll double 6", _double_six),
        options=_or_refresh("Perfect", lambda _, __, roll: roll.tier < Tier.PERFECT),
        unlock="Roll double 6.",
    ),
    Ability(
        "Manufactured Luck",
        "AC-211",
        "free",
        (Pick({"Meld": (Gain("Meld"),), REFRESH: (_ANOTHER,)}),),
        Cost(pool="Nerve"),
        LUCK,
        Trigger("after", "After a Check that totals over 13", lambda _, __, roll: roll.total > GREAT_TOTAL),
        options=_or_refresh("Meld", lambda *_: True),
        worth=0.3,
        unlock="Roll a total of 13.",
    ),
    Ability(
        "Perfect Tempo",
        "AC-212",
        "auto",
        (
            Gain("Tempo", says="count it"),
            If(
                lambda use: use.pilot.has("Tempo") >= TEMPO,
                "it is your third",
                (_refresh(2, "refresh two other Luck perks"), Limit()),
            ),
        ),
        tags="LUCK QUIET",
        on=Trigger("after", "", lambda _, __, roll: roll.tier == Tier.PERFECT),
        says="after your third Perfect of the sortie, refresh two other Luck perks. Exhaust",
        unlock="Roll a total of 11 three times.",
    ),
    Ability(
        "Tempting Fate",
        "AC-213",
        "free",
        (flip((ShiftTier(1),), (ShiftTier(-1), _ANOTHER)),),
        Cost(pool="Reflex"),
        LUCK,
        AFTER_A_ROLL,
        says="flip a coin. Heads makes it one tier better. Tails makes it one tier worse, and "
        "refreshes another Luck perk",
        unlock="Let Mitigate go unused.",
    ),
    Ability(
        "Bold's Favour",
        "AC-214",
        "free",
        (Special(_burn_the_tails, ""), _refresh(EVERY, "")),
        tags="LUCK",
        on=Trigger("flipped", "When you Risk the Odds"),
        options=lambda _, __, flips: [count(n, "Coin") for n in range(flips.amount if flips else 0, 0, -1)],
        says="Burn any Coins that fell tails, and leave them out of the result. Gain a Perfect Snapshot for each, and "
        "refresh every Luck perk",
        unlock="Flip tails as you Risk the Odds.",
    ),
    Ability(
        "Who Dares Wins",
        "AC-215",
        "free",
        (Grant(_DARE),),
        Cost(pool=CHOSEN),
        LUCK,
        Trigger("pre", "Before a Check on a pilot stat", checking(*POOLS)),
        options=_pool_at_stake,
        says="stake a point of it: if the Check succeeds, regain 3",
        unlock="Pass a Check on a pilot stat that has run out.",
    ),
)
