"""AC-14: a career's optional rules, as far as they bear on a sortie."""

from engine.rulesets.aces_energy.holdings import give, take
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.state import Pilot, Sortie, SortieTable

HARD_DECK, EARNED_LUCK, BIG_PLANES = "Hard deck", "Earned luck", "Big planes"
GENEROUS_COINS = {"Coins buy Full": Tier.FULL, "Coins buy Perfect": Tier.PERFECT}
PERFECTS = "Perfects towards a Coin"
PERFECTS_FOR_A_COIN = 3


def bought_tier(sortie: Sortie) -> Tier | None:
    """What a Coin buys in place of a reroll."""
    return next((GENEROUS_COINS[name] for name in sortie.variants if name in GENEROUS_COINS), None)


def count_a_perfect(table: SortieTable, pilot: Pilot) -> None:
    from engine.rulesets.aces_energy.critical import COINS  # both call back into the Checks
    from engine.rulesets.aces_energy.prices import SPARE_COIN

    if pilot.has(PERFECTS) + 1 < PERFECTS_FOR_A_COIN:
        give(table, pilot, PERFECTS, 1, EARNED_LUCK, "AC-14")
        return
    take(table, pilot, PERFECTS)
    if pilot.coins < COINS:
        table.change(pilot, coins=pilot.coins + 1, spent_coins=min(pilot.spent_coins, COINS - pilot.coins - 1))
    else:
        give(table, pilot, SPARE_COIN, 1, EARNED_LUCK, "AC-14")
    table.tell("coin", "AC-14", pilot, "{unit} earns a Coin")
