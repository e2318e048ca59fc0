"""AE-3 to AE-8: a pilot's Check, from its modifiers to its Consequences."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from engine.rolls import Figure, Modifier, counted, held
from engine.rulesets.aces_energy import harm, reactions, variants
from engine.rulesets.aces_energy.abilities import Rolled, Use
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.escalation import adjust, escalate
from engine.rulesets.aces_energy.figures import MOST_JAMMING, jamming, stat_parts
from engine.rulesets.aces_energy.foresight import Foresight
from engine.rulesets.aces_energy.holdings import EVERY, end_check, take
from engine.rulesets.aces_energy.ladder import Check, Tier, tier_thrown
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.switches import LOCK_ON, MELD, ORDNANCE, third_die

CONSEQUENCES = 3, 2, 2, 0, 0  # Escalation, by tier
UNTIRING = "Untiring"  # held for one Check: it does not lower its pool
FOREGONE = "Foregone"  # likewise: it has the tier of this amount, with no roll
ATTACK = "an attack"  # what Forward or Advantage may be tied to


def check_for(
    sortie: Sortie,
    pilot: Pilot,
    step: Step,
    stat: str,
    rule: str,
    *,
    attack: bool = False,
    unjammable: bool = False,
    modifiers: tuple[Modifier, ...] = (),
    advantage: str = "",
    disadvantage: str = "",
) -> Check:
    """`advantage` and `disadvantage` name a source of each beyond what the pilot holds."""
    fitting = [each for each in pilot.held if not each.only or each.only in _uses(sortie, step, stat, attack)]
    forward = [Modifier(f"Forward, {each.source}", each.amount, "AE-6") for each in fitting if each.what == "Forward"]
    sources = {each.what: each.source for each in fitting}
    advantage = advantage or MELD * (MELD in step.switches) or sources.get("Advantage", "")
    subsonic = "Subsonic" * (stat == "Speed" and "Subsonic" in pilot.aircraft.tags)
    disadvantage = disadvantage or subsonic or sources.get("Disadvantage", "")
    paid_for = third_die(pilot, step, attack)
    jammed = paid_for and not unjammable and jamming(sortie, pilot.zone) >= MOST_JAMMING
    notes: tuple[Figure, ...] = held(
        (paid_for and not jammed, "Capacity die", "AE-4", "Roll three dice and keep the highest two."),
        (jammed, "Capacity die jammed", "AE-89", "Under Jamming 2 it is paid for but not rolled."),
        (advantage, f"Advantage: {advantage}", "AE-5", "Roll twice and keep the better tier."),
        (disadvantage, f"Disadvantage: {disadvantage}", "AE-5", "Roll twice and keep the worse tier."),
    )
    lock_on = counted((LOCK_ON, step.switches.count(LOCK_ON), "AE-70"))
    return Check(
        name=step.maneuver,
        rule=rule,
        stat=stat,
        sides=(6, 6, 6) if paid_for and not jammed else (6, 6),
        modifiers=(*stat_parts(pilot, stat), *forward, *lock_on, *modifiers),
        edge=bool(advantage) - bool(disadvantage),
        notes=notes,
        sure=next((Tier(each.amount) for each in fitting if each.what == FOREGONE), None),
    )


def _uses(sortie: Sortie, step: Step, stat: str, attack: bool) -> tuple[str, ...]:
    """What Forward or Advantage may be tied to and count here."""
    return (stat, ATTACK, sortie.name_of(step.target)) if attack and step.target is not None else (stat,)


def prepared(use: Use, rolled: Rolled) -> Check:
    """Its Check, once abilities have had their say before the roll."""
    before = use.sortie
    check = rolled.check(before, use.pilot, use.ability, use.step)
    enemy = use.step.target if check.damage else None
    what = ORDNANCE * (ORDNANCE in use.step.switches)
    reactions.respond(use.table, Moment("pre", use.owner, enemy, use.ability.name, check=check, what=what))
    return check if use.sortie is before else rolled.check(use.sortie, use.pilot, use.ability, use.step)


def roll_check(use: Use, check: Check, foresee: Callable[[Moment], Iterable[Moment]] = lambda roll: ()) -> Tier:
    """Roll it and open its Result card. `foresee` gives the damage that a result would lead to."""
    table, pilot, attack = use.table, use.pilot, bool(check.damage)
    for what in "Forward", "Advantage", "Disadvantage":
        take(table, pilot, what, EVERY, *_uses(use.sortie, use.step, check.stat, attack))
    if check.stat in POOLS and not pilot.has(UNTIRING):
        harm.move_pool(table, pilot, check.stat, -1)
    end_check(table, pilot)
    roll = Moment("rolled", pilot.id, use.step.target if attack else None, use.ability.name, check=check)
    kind, target = ("attack", use.enemy.name) if attack else ("check", "")
    wording = "{unit}'s {name} on {target}: {tier}" if attack else "{unit} Checks {stat} for {name}: {tier}"
    throw = None
    if check.sure is None:
        throw = table.throw(check)
        roll = replace(roll, faces=tuple(throw.faces), tier=tier_thrown(throw))
    else:
        roll = replace(roll, tier=check.sure)
        if isinstance(table, Foresight):
            table.rolls.append(check)
    table.tell(
        kind, check.rule, pilot, wording, throw, name=check.name, stat=check.stat, target=target, tier=str(roll.tier)
    )

    def to_come(roll: Moment) -> list[Moment]:
        due = [replace(roll, happening="consequences", amount=CONSEQUENCES[roll.tier])]
        return [*foresee(roll), *due * faces_consequences(use, roll.tier), replace(roll, happening="after")]

    use.roll, use.card = reactions.result_card(table, roll, to_come, only_rerolls=not use.planned)
    return use.roll.tier


def faces_consequences(use: Use, tier: Tier) -> bool:
    return bool(CONSEQUENCES[tier]) and "INTERNAL" not in use.ability.tagged and not (use.roll and use.roll.cancelled)


def conclude(use: Use) -> None:
    """AE-7, once the Check's results have been applied."""
    table, roll = use.table, use.roll
    assert roll
    if roll.tier == Tier.PERFECT:
        adjust(table, -1, "AE-7")
        if variants.EARNED_LUCK in use.sortie.variants:
            variants.count_a_perfect(table, use.pilot)
    elif faces_consequences(use, roll.tier) and use.pilot.flying:
        face(use, replace(roll, happening="consequences", amount=CONSEQUENCES[roll.tier]))
    reactions.respond(table, replace(roll, happening="after", cancelled=False), use.card)


def face(use: Use, due: Moment) -> None:
    """Consequences."""
    table = use.table
    if reactions.respond(table, due, use.card).cancelled:
        table.tell("negate", "AE-16", use.pilot, "{unit} Negates {amount} Escalation", amount=due.amount)
    else:
        escalate(table, use.pilot, due.amount, "AE-7")
    reactions.respond(table, replace(due, happening="faced"), None if use.planned else use.card)
