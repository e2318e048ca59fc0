"""One maneuver: the ways in which it can be flown, why it may not be, and flying it."""

from collections.abc import Iterator
from itertools import combinations, product

from engine.rulesets.aces_energy import prices, reactions, weapons
from engine.rulesets.aces_energy import switches as sw
from engine.rulesets.aces_energy.abilities import Ability, Use
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.figures import safe_gain
from engine.rulesets.aces_energy.foresight import Foresight
from engine.rulesets.aces_energy.holdings import Until, give, take
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import BLANK, GRANTED, NOBODY, Pilot, Sortie, SortieTable, Step
from engine.state import Refusal
from engine.words import listed

TOKEN_ENERGY = 3  # from a Catch or a Dive
LIMITS: dict[str, tuple[Until, Refusal]] = {
    "FATIGUE": ("next", Refusal("AE-31", "It is Fatigued until your next turn has ended.")),
    "EXHAUST": ("mission", Refusal("AE-31", "It is Exhausted for this sortie.")),
    "ONCE": ("round", Refusal("AE-49", "Each way of using Eyes Open comes once a turn.")),
}


def helpable(sortie: Sortie, pilot: Pilot, ability: Ability) -> list[int]:
    """The allies that it may name."""
    team = "TEAM" in ability.tagged
    allies = [ally.id for ally in sortie.allies(pilot) if not (team and ally.has("Isolated"))]
    return allies + [pilot.id] * bool("ANYONE" in ability.tagged or (allies and pilot.has("Own ally", ability.name)))


def barred(sortie: Sortie, pilot: Pilot, ability: Ability) -> Refusal | None:
    """Why it cannot be used at all, whatever is chosen for it."""
    for held in pilot.held:
        if held.only == ability.name and held.what in LIMITS:
            return LIMITS[held.what][1]
    if ability.cost.token and not pilot.has(ability.cost.token):
        return Refusal("AE-32", f"You hold no {ability.cost.token}.")
    if "TEAM" in ability.tagged and pilot.has("Isolated"):
        return Refusal("AE-17", "You are Isolated.")
    if ability.allies and not helpable(sortie, pilot, ability):
        return Refusal("AE-31", "It needs an ally in your zone.")
    return None


def ways(
    sortie: Sortie, pilot: Pilot, ability: Ability, like: Step = BLANK, moment: Moment | None = None
) -> Iterator[Step]:
    """Every choice of allies, option, X and target, with the switches of `like`. Some may be refused."""
    friends = helpable(sortie, pilot, ability) if ability.allies else []
    parties = [party for size in range(ability.allies, 0, -1) for party in combinations(friends, size)] or [()]
    options = ability.options(sortie, pilot, moment) if ability.options else ability.choices or [""]
    for allies, option, x in product(parties, options, ability.x(sortie, pilot) if ability.x else [0]):
        step = Step(ability.name, None, allies, x, option, like.switches, like.others)
        if ability.targets is None:
            yield step
        else:
            for target in ability.targets.find(sortie, pilot, step):
                yield Step(ability.name, target, allies, x, option, like.switches, like.others)


def refusal(sortie: Sortie, pilot: Pilot, step: Step, *, planned: bool = True) -> Refusal | None:
    ability = abilities()[step.maneuver]
    return (
        barred(sortie, pilot, ability)
        or _misaimed(sortie, pilot, ability, step)
        or unsound(sortie, pilot, ability, step, planned)
    )


def _misaimed(sortie: Sortie, pilot: Pilot, ability: Ability, step: Step) -> Refusal | None:
    if ability.allies and not (step.allies and set(step.allies) <= set(helpable(sortie, pilot, ability))):
        return Refusal("AE-31", "It needs an ally in your zone.")
    if ability.targets and step.target not in ability.targets.find(sortie, pilot, step):
        return Refusal(ability.rule, ability.targets.lacking)
    return None


def unsound(sortie: Sortie, pilot: Pilot, ability: Ability, step: Step, planned: bool = True) -> Refusal | None:
    """Why one of an ability's `ways` is refused."""
    if ability.needs and not ability.needs.met(sortie, pilot, step):
        return Refusal(ability.rule, ability.needs.otherwise)
    for switch in step.switches:
        if reason := misfit(sortie, pilot, ability, step, switch):
            return Refusal(sw.SWITCHES[switch][0], reason)
    if step.others and not others_fit(sortie, pilot, ability, step):
        return Refusal("AE-113", "The extra targets must be other units of the same kind, in the same zone.")
    if "BOOST" in ability.tagged and safe_gain(pilot) < TOKEN_ENERGY and sw.FORCE not in step.switches:
        return Refusal("AE-25", "It would Overstress, so it is kept unless forced.")
    if "BOOST" in ability.tagged and pilot.stalled:
        return Refusal("AE-10", "While Stalled your Energy cannot change.")
    return prices.unaffordable(sortie, pilot, ability, step, planned)


def room_for_others(pilot: Pilot, step: Step) -> int:
    """How many extra targets it takes."""
    return step.x - 1 if step.maneuver == "Bait" else weapons.weapon(pilot, step).extra_targets


def others_fit(sortie: Sortie, pilot: Pilot, ability: Ability, step: Step) -> bool:
    if step.target is None or step.target in step.others or len(step.others) > room_for_others(pilot, step):
        return False
    if "ATTACK" in ability.tagged:
        return set(step.others) <= {enemy.id for enemy in weapons.extra_targets(sortie, pilot, step)}
    return ability.targets is not None and set(step.others) <= set(ability.targets.find(sortie, pilot, step))


def misfit(sortie: Sortie, pilot: Pilot, ability: Ability, step: Step, switch: str) -> str:
    """Why a switch means nothing on this step, or "" if it fits."""
    roll = ability.roll
    attack, rolled = "ATTACK" in ability.tagged, roll is not None and roll.sure is None
    on_pool = roll is not None and roll.on_pool(sortie, step)
    if step.switches.count(switch) > 1 and switch not in sw.STACKING:
        return "It is on already."
    if switch == sw.ORDNANCE:
        if "ORD" not in ability.tagged or step.target is None:
            return "This maneuver takes no ordnance."
        if pilot.has("No ordnance"):
            return "You carry no ordnance."
        fits = sortie.enemy(step.target).kind == pilot.ordnance.against or pilot.has("Any target")
        return "" if fits else f"The {pilot.ordnance.name} is for {pilot.ordnance.against} targets."
    if switch == sw.CAPACITY_DIE:
        return "" if rolled and not on_pool else "Only a Check on a plane stat takes it."
    if switch == sw.LOCK_IN:
        return "" if on_pool else "Only a Check on a pilot stat takes it."
    if switch in sw.STEADY:
        bare = Step(step.maneuver, step.target, switches=(sw.ORDNANCE,) * (sw.ORDNANCE in step.switches))
        looms = (
            attack and rolled and weapons.bane_looms(pilot, ability, bare) and not set(sw.STEADY) <= set(step.switches)
        )
        return "" if looms else "There is no Bane to ignore."
    if switch in sw.SWEEP:
        sweeps = (
            ability.kind == "pos" and "Sweep" in pilot.aircraft.tags and len(set(sw.SWEEP) & set(step.switches)) < 2
        )
        return "" if sweeps else "Only a swing-wing aircraft Sweeps, one way, with its Positioning."
    if switch == sw.FORCE:
        return "" if "BOOST" in ability.tagged else "Only a Catch or a Dive can be forced."
    return "" if rolled or switch == sw.CLOSURE else "There is no roll for it to help."


def at_hand(pilot: Pilot) -> list[str]:
    """The switches that a pilot could use on some step."""
    tokens = {held.what for held in pilot.held}
    have = {
        sw.CAPACITY_DIE: pilot.cap,
        **dict.fromkeys(sw.STEADY, len(pilot.locks)),
        **{token: token in tokens for token in sw.TOKENS},
        sw.FORCE: safe_gain(pilot) < TOKEN_ENERGY and bool(tokens & {"Catch", "Dive"}),
        **dict.fromkeys(sw.SWEEP, "Sweep" in pilot.aircraft.tags),
    }
    return [switch for switch in sw.SWITCHES if have.get(switch, True)]


def describe(sortie: Sortie, pilot: Pilot, step: Step) -> str:
    """Such as "Shoot Fighter 2, with HPAA and Capacity die"."""
    ability = abilities()[step.maneuver]
    words = "Hit the Brakes" if (step.maneuver, step.x) == ("Fly Straight", 0) else step.maneuver
    words += f" {step.x}" * bool(step.x) + f" ({step.option})" * bool(step.option)
    if step.target is not None:
        names = [sortie.name_of(number) for number in (step.target, *step.others)]
        words += f" {'at' if 'ATTACK' in ability.tagged else 'against'} {listed(names)}"
    if step.allies:
        words += f" for {listed([sortie.name_of(ally) for ally in step.allies])}"
    switches = [pilot.ordnance.name if switch == sw.ORDNANCE else switch for switch in step.switches]
    return f"{words}, with {listed(switches)}" if switches else words


def perform(table: SortieTable, pilot: Pilot, step: Step, moment: Moment | None = None) -> Moment:
    """Without a moment to answer it is a step of the plan. Returns the moment as it leaves it."""
    ability, pilot = abilities()[step.maneuver], table.now(pilot)
    use = Use(table, pilot.id, ability, step, moment or Moment("turn", pilot.id), planned=moment is None)
    due = prices.price(pilot, ability, step)
    resolving = table.position.resolving
    if ability.rule.startswith("AC"):
        table.update(resolving=(*resolving, (pilot.id, ability.name)))
    if ability.name in pilot.granted and ability.name not in pilot.tactics:
        take(table, pilot, GRANTED, 1, ability.name)
    if "QUIET" not in ability.tagged and not isinstance(table, Foresight):
        sortie = table.position
        table.tell(
            "maneuver",
            ability.rule,
            pilot,
            "{unit} Spends a Coin"
            if ability.name == "Coin"
            else "{unit}: {step}" + ", for {paid} Energy" * bool(due.energy),
            step=describe(sortie, pilot, step),
            maneuver=ability.name,
            target="" if step.target in (None, NOBODY) else sortie.name_of(step.target or 0),
            ally=sortie.name_of(step.allies[0]) if step.allies else "",
            paid=due.energy,
            energy=pilot.energy - due.energy,
            ordnance=sw.ORDNANCE in step.switches,
        )
    prices.pay(use, due)
    for tag in ability.tagged & LIMITS.keys():
        give(table, pilot, tag, 1, ability.name, ability.rule, ability.name, LIMITS[tag][0])
    if use.pilot.flying:
        use.run(ability.effects)
    if ability.kind != "auto":
        what, ally = sw.ORDNANCE * (sw.ORDNANCE in step.switches), next(iter(step.allies), None)
        target = None if step.target == NOBODY else step.target
        reactions.respond(table, Moment("used", pilot.id, target, ability.name, what=what, other=ally))
    if table.position.resolving is not resolving:
        table.update(resolving=resolving)
    return use.moment
