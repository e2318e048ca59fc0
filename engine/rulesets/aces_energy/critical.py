"""AE-19 to AE-21: the Critical State."""

from collections.abc import Sequence
from itertools import combinations

from engine.rolls import Roll
from engine.rulesets.aces_energy import absences, harm, reactions
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.foresight import Foresight
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.objectives import SortieOver
from engine.rulesets.aces_energy.state import Pilot, SortieTable
from engine.state import Choice, Question

COINS = 3
FIX, RISK = "Fix the Odds", "Risk the Odds"
STAY, LEAVE, BAIL_OUT = "Stay with the Craft", "Leave the sortie", "Bail Out"
NO_WAY_OUT = "No way out"  # held: the pilot must Stay, and cannot Bail Out
INJURY = Roll(name="Injury", rule="AE-21", sides=(6,))
INJURIES = {  # each with the sets of stats that it may lower
    "Spine": (("G-Resist",),),
    "Eye": (("Reflex",), ("Nerve",)),
    "Lost limb": tuple(combinations(POOLS, 2)),
    "Concussion": (POOLS,),
    "Hurt limb": tuple((pool,) for pool in POOLS),
}


def go_critical(table: SortieTable, pilot: Pilot) -> None:
    """A hit has come with no Surv left to take it."""
    again = pilot.critical
    if not again and reactions.respond(table, Moment("critical", pilot.id)).cancelled:
        return
    table.tell("critical", "AE-19", pilot, "{unit}'s aircraft breaks up" if again else "{unit} is in a Critical State")
    if isinstance(table, Foresight):  # a plan is drawn up as though they flew on
        return
    if table.position.sitrep.mock:
        absences.leave(table, pilot, "tagged out", "AE-101")
    elif again and pilot.has(NO_WAY_OUT):
        absences.leave(table, pilot, "dead", "AE-20")
    elif again:
        _bail_out(table, pilot)
    else:
        _face_the_odds(table, table.change(pilot, critical=True))


def _face_the_odds(table: SortieTable, pilot: Pilot) -> None:
    if not _coins(pilot):
        _injure(table, pilot)
        return
    risk = f" Risking flips {pilot.coins}: all tails, 1 in {2**pilot.coins}, is death." * bool(pilot.coins)
    prompt = f"{pilot.name} is Critical. Fixing the Odds Burns a Coin and brings an injury.{risk}"
    fixed = _ask(table, pilot, "critical", prompt, [FIX, RISK] if pilot.coins else [FIX]) == FIX
    if fixed:
        _burn(table, pilot, unspent=min(1, pilot.coins), spent=0 if pilot.coins else min(2, pilot.spent_coins))
        _injure(table, pilot)
    elif not _survives_the_flips(table, pilot):
        _die_fighting(table, table.now(pilot))
        return
    reactions.respond(table, Moment("survived", pilot.id))
    if not table.now(pilot).flying:
        return
    prompt = f"Does {pilot.name} fly on, with every plane stat at −1? The next hit ends it."
    trapped = pilot.has(NO_WAY_OUT) or not (fixed or _coins(table.now(pilot)))
    choice = STAY if trapped else _ask(table, pilot, "stay", prompt, [STAY, LEAVE if fixed else BAIL_OUT])
    if choice == STAY:
        table.tell("stay", "AE-20", pilot, "{unit} Stays with the Craft")
    elif choice == LEAVE:
        absences.leave(table, pilot, "bailed out", "AE-19")
    else:
        _bail_out(table, table.now(pilot))


def _die_fighting(table: SortieTable, pilot: Pilot) -> None:
    try:
        reactions.compel(table, pilot, "Last attack")
    except SortieOver:  # winning with it does not save them
        absences.depart(table, pilot, "dead", "AE-19")
        raise
    absences.leave(table, pilot, "dead", "AE-19")


def _survives_the_flips(table: SortieTable, pilot: Pilot) -> bool:
    flips = pilot.coins
    pilot = table.change(pilot, coins=0, spent_coins=pilot.spent_coins + flips)
    throw = table.throw(Roll(name=RISK, rule="AE-19", sides=(2,) * flips))
    heads = throw.faces.count(2)
    table.tell(
        "flip", "AE-19", pilot, "{unit} flips {flips:Coin} and gets {heads:head}", throw, heads=heads, flips=flips
    )
    tails = reactions.respond(table, Moment("flipped", pilot.id, amount=flips - heads)).amount
    if tails and not heads:
        return False
    if tails or not heads:  # AC-214 may have left no flip at all
        _injure(table, pilot)
    elif _coins(table.now(pilot)) < COINS:
        table.change(pilot, coins=1)
        table.tell("coin", "AE-19", pilot, "{unit} regains a Burnt Coin")
    return True


def _coins(pilot: Pilot) -> int:
    return pilot.coins + pilot.spent_coins


def _burn(table: SortieTable, pilot: Pilot, unspent: int, spent: int) -> None:
    table.change(pilot, coins=pilot.coins - unspent, spent_coins=pilot.spent_coins - spent)
    table.tell("coin", "AE-8", pilot, "{unit} Burns {coins:Coin}", coins=unspent + spent)


def burn_any(table: SortieTable, pilot: Pilot) -> None:
    """A Spent Coin, if there is one."""
    _burn(table, pilot, unspent=int(not pilot.spent_coins), spent=min(1, pilot.spent_coins))


def _bail_out(table: SortieTable, pilot: Pilot) -> None:
    if _coins(pilot):
        burn_any(table, pilot)
    absences.leave(table, pilot, "bailed out" if _coins(pilot) else "dead", "AE-20")


def _injure(table: SortieTable, pilot: Pilot, *, first: bool = True) -> None:
    throw = table.throw(INJURY)
    name = ["two injuries" if first else "their choice", *INJURIES][throw.total - 1]
    table.tell("injury", "AE-21", pilot, "{unit} is injured: {injury}", throw, injury=name)
    if throw.total == 1 and first:
        _injure(table, pilot, first=False)
        _injure(table, pilot, first=False)
        return
    if throw.total == 1:
        name = _ask(table, pilot, "injury", f"Which injury does {pilot.name} take?", list(reversed(INJURIES)))
    choices = tuple(Choice(" and ".join(pools), pools) for pools in INJURIES[name])
    pools = table.ask(Question("injury", "AE-21", pilot, f"{name}: what drops by 1?", choices))
    for pool in pools:
        harm.weaken(table, pilot, pool)
    table.change(pilot, injuries=(*table.now(pilot).injuries, name), lowered=(*table.now(pilot).lowered, pools))


def _ask(table: SortieTable, pilot: Pilot, kind: str, prompt: str, labels: Sequence[str]) -> str:
    rule = "AE-21" if kind == "injury" else "AE-19"
    return table.ask(Question(kind, rule, pilot, prompt, tuple(Choice(label, label) for label in labels)))
