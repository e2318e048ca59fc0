"""Who acts when, and what happens between exchanges (FD-13, 18, 31)."""

from engine.rulesets.fate_dogfight.endings import escape, out_of_time
from engine.rulesets.fate_dogfight.state import Dogfight
from engine.table import Table


def begin(table: Table[Dogfight]) -> None:
    best = max(flyer.pilot.pilot for flyer in table.position.units)
    opener = table.pick([flyer for flyer in table.position.units if flyer.pilot.pilot == best])
    table.update(opener=opener.id)
    _open_exchange(table)


def carry_on(table: Table[Dogfight]) -> None:
    if table.position.outcome:
        return
    if rest := table.position.to_act[1:]:
        table.update(to_act=rest)
        return
    _close_exchange(table)
    if not table.position.outcome:
        _open_exchange(table)


def _open_exchange(table: Table[Dogfight]) -> None:
    table.update(round=table.position.round + 1, declared=None)
    table.update(to_act=_order(table.position))
    table.tell(
        "round", "FD-3", None, "Exchange {round}: {phase}", round=table.position.round, phase=table.position.phase
    )


def _order(fight: Dogfight) -> tuple[int, ...]:
    ahead, behind = fight.ahead, 1 - fight.ahead
    if fight.phase == "chase":
        return ahead, behind  # FD-28, FD-29
    if fight.phase == "pursuit":
        return (behind,) if fight.options.variant == "simple" else (behind, ahead)  # FD-17, FD-18
    blue, red = fight.units
    swapped = blue.pilot.pilot == red.pilot.pilot and fight.round % 2 == 0  # FD-13
    return fight.opener ^ swapped, 1 - (fight.opener ^ swapped)


def _close_exchange(table: Table[Dogfight]) -> None:
    """FD-31."""
    fight = table.position
    for flyer in fight.units:
        fragile = flyer.fragile if flyer.fragile and flyer.fragile.until > fight.round else None
        table.change(flyer, fate=flyer.fate + flyer.owed, owed=0, fragile=fragile, slipped=False)
        if flyer.owed:
            table.tell("fate", "FD-31", flyer, "{unit} collects {points:fate point}", points=flyer.owed)
    if fight.sights and not fight.sights.sticky and fight.sights.until <= fight.round:
        table.update(sights=None)
    if fight.phase == "chase":
        table.update(legs=fight.legs + 1)
        if table.position.legs >= fight.options.chase_legs:
            escape(table, given_up=False)
    elif fight.round >= fight.options.round_limit:
        out_of_time(table)
