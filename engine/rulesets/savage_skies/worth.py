"""What things are worth to a bot, in victory points. These are opinions; the odds behind them are the rules'."""

from collections.abc import Sequence
from fractions import Fraction

from engine.rulesets.savage_skies.state import Sky, Unit
from engine.rulesets.savage_skies.victory import points_for_exit

WOUNDS_SHARE = 0.75  # of a unit's worth is earned Wound by Wound, and the rest by the kill
SHAKEN = 0.3  # going Out of Control, apart from its Wounds
WOUNDS_OUT_OF_CONTROL = 0.21  # on average (SS-56)


def armed(unit: Unit) -> bool:
    return unit.bombs > 0 or any(not battery.destroyed for battery in unit.batteries)


def runs_for_exit(sky: Sky, unit: Unit) -> bool:
    return unit.flies and bool(sky.exits.of(unit.side)) and points_for_exit(unit) > 0


def unit_worth(sky: Sky, unit: Unit) -> float:
    """Wrecking it scores, silences its guns and denies it the exit."""
    return 2 * unit.wound_limit + unit.bounty + 2 * armed(unit) + runs_for_exit(sky, unit) * points_for_exit(unit)


def wound_worth(sky: Sky, unit: Unit) -> float:
    return WOUNDS_SHARE * unit_worth(sky, unit) / unit.wound_limit


def harm(sky: Sky, unit: Unit, wound_odds: Sequence[Fraction]) -> float:
    wounds = sum(number * float(chance) for number, chance in enumerate(wound_odds))
    return wounds * wound_worth(sky, unit) + float(wound_odds[-1]) * (1 - WOUNDS_SHARE) * unit_worth(sky, unit)


def losing_control(sky: Sky, unit: Unit) -> float:
    return SHAKEN + WOUNDS_OUT_OF_CONTROL * wound_worth(sky, unit)


def hitting_peak(sky: Sky, unit: Unit) -> float:
    return min(2.5, unit.wound_limit - unit.wounds) * wound_worth(sky, unit) + 1


def staying(sky: Sky, unit: Unit) -> float:
    """The points that it should yet win, less those it should yet lose, if it stays in the fight."""

    def health(one: Unit) -> float:
        return 1 - one.wounds / one.wound_limit

    fighters = [one for one in sky.units if one.on_map and armed(one)]
    against = sum(health(one) for one in fighters if one.side != unit.side) / (sum(map(health, fighters)) or 1)
    to_win = armed(unit) * (1 + health(unit))
    to_lose = against * (2 * unit.wound_limit + unit.bounty - unit.wounds) * (1 - 0.7 * health(unit))
    return (to_win - to_lose) * min(1, (sky.options.round_limit - sky.round + 1) / 6)
