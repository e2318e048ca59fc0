"""The sortie that a career flies next, and its pilots as a single mission sees them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.briefing import Briefing, Objectives
from engine.entries import slug
from engine.rulesets.aces_energy.career import gear, war
from engine.rulesets.aces_energy.career.campaign import Twist
from engine.rulesets.aces_energy.career.learning import HIGHEST_STAT
from engine.rulesets.aces_energy.career.state import Airman, Career, tallied
from engine.rulesets.aces_energy.data import DIFFICULTIES, POOLS, Options, Profile
from engine.rulesets.aces_energy.forces import STAND_INS, joined, mustered
from engine.rulesets.aces_energy.past import Past
from engine.rulesets.aces_energy.setup import Crewed
from engine.rulesets.aces_energy.state import GRANTED, Enemy, Held, Pilot, Sortie
from engine.rulesets.aces_energy.talents import SPECIALIZATIONS
from engine.rulesets.aces_energy.variants import BIG_PLANES, EARNED_LUCK, HARD_DECK
from engine.scenario import Scenario

APPROACH, THIN_RESERVE, SUPPLIES, DIVERSION = "A better approach", "Thin the Reserve", "Supplies", "A diversion"
RIVAL_FROM = 3  # the difficulty at which she returns


def scenario_of(career: Career) -> Scenario[Sortie]:
    """The mission ahead, as it would be flown now."""
    mission = war.mission_ahead(career)
    briefing = Briefing(
        title=mission.title, ruleset="aces-energy", briefing=mission.briefing, objectives=Objectives(mission.objective)
    )
    return Scenario(slug(mission.title), briefing, career.takeoff or sortie_of(career))


def sortie_of(career: Career) -> Sortie:
    sitrep, twists, options = gear.sitrep_ahead(career), war.twists(career), career.options
    approach = min(1, sitrep.approach + (APPROACH in career.favours))
    base = min(gear.MOST, sitrep.base + sum(twist.resolve for twist in twists))
    clock = sitrep.clock and max(1, min(gear.MOST, sitrep.clock + sum(twist.clock for twist in twists)))
    first = sitrep.awacs_first or any(twist.awacs_first for twist in twists)
    met = {*STAND_INS, *sitrep.per_pair, *sitrep.extra, *sitrep.reserve}
    variants = {
        HARD_DECK: options.hard_deck,
        EARNED_LUCK: options.earned_luck,
        BIG_PLANES: options.big_planes,
        f"Coins buy {options.generous_coins}": options.generous_coins != "off",
    }
    flight = [career.units[number] for number in career.flight]
    sortie = Sortie(
        units=tuple(_pilot(career, number, airman, twists) for number, airman in enumerate(flight)),
        size=len(flight),
        options=Options(difficulty=DIFFICULTIES[war.difficulty(career) - 1], round_limit=options.round_limit),
        sitrep=replace(sitrep, approach=approach, awacs_first=first, base=base, clock=clock),
        enemy_types=tuple(kind for key, kind in career.stores.enemies.items() if key in met),
        armoury=tuple(career.stores.ordnance[key] for key in gear.shared_ordnance(flight)),
        in_a_career=True,
        variants=tuple(name for name, chosen in variants.items() if chosen),
    )
    sortie = _opposed(career, mustered(sortie), twists)
    opening = career.heat + sum(twist.escalation for twist in twists)
    return sortie.with_unit(replace(sortie.awacs, escalation=opening))


def _pilot(career: Career, number: int, airman: Airman, twists: Sequence[Twist]) -> Pilot:
    aircraft = gear.aircraft_of(career, airman)
    twisted = [
        Held(what, amount, "The war", "AC-289")
        for twist in twists
        for what, amount in (("Cap", twist.cap), ("Speed", twist.speed), ("Starting Energy", twist.energy))
        if amount
    ]
    held = (*(each for each in _counted(airman.prepared) if each.what not in POOLS), *twisted)
    pilot = Pilot(
        id=number,
        name=airman.name,
        side="blue",
        specialization=airman.specialization,
        aircraft=aircraft,
        ordnance=career.stores.ordnance[gear.load_of(career, airman)],
        tactics=abilities_of(airman),
        granted=tuple(each.only for each in held if each.what == GRANTED),
        mastered=airman.aircraft in airman.mastered,
        rp=airman.rp,
        stats=tuple(map(airman.stat, POOLS)),
        pools=tuple(pool_at_takeoff(airman, pool) for pool in POOLS),
        stress=airman.stress,
        coins=airman.coins - airman.spent_coins,
        spent_coins=airman.spent_coins,
        injuries=tuple(each.name for each in airman.injuries),
        lowered=tuple(each.pools for each in airman.injuries),
        surv=0,
        cap=0,
        held=held,
        past=_past(airman),
    )
    return replace(pilot, surv=max(0, aircraft.surv + pilot.has("Surv")), cap=max(0, aircraft.cap + pilot.has("Cap")))


def pool_at_takeoff(airman: Airman, pool: str) -> int:
    change = sum(each.amount for each in _counted(airman.prepared) if each.what == pool)
    return max(0, min(HIGHEST_STAT, airman.stat(pool) + change))


def _counted(prepared: Sequence[Held]) -> list[Held]:
    """AC-237: of the bonuses to one stat only the best counts, while penalties add up."""
    bonuses = [each for each in prepared if each.what in (*POOLS, "Cap", "Surv") and each.amount > 0]
    best = {each.what: each for each in sorted(bonuses, key=lambda each: each.amount)}
    return [*best.values(), *(each for each in prepared if each not in bonuses)]


def _past(airman: Airman) -> Past:
    return Past(tallied(airman.tallies, "missions"), airman.choices, airman.tour == "Wolf", _shelved(airman))


def _shelved(airman: Airman) -> tuple[str, ...]:
    """AC-6."""
    own = {each.name for each in SPECIALIZATIONS[airman.specialization]}
    return tuple(name for name in airman.tactics if airman.tour == "Wolf" and name in own)


def abilities_of(airman: Airman) -> tuple[str, ...]:
    tactics = [name for name in airman.tactics if name not in _shelved(airman)]
    tactics += ["Master of None"] * (airman.tour == "Wolf")
    return tuple(dict.fromkeys((*tactics, *airman.perks, *airman.modules)))


def _opposed(career: Career, sortie: Sortie, twists: Sequence[Twist]) -> Sortie:
    """With the force as the war, the Rival and any Favour have changed it."""
    fighters = sum(twist.fighters for twist in twists) - (DIVERSION in career.favours)
    reserve = sum(twist.reserve for twist in twists) - (THIN_RESERVE in career.favours)
    returns = career.rival == "at large" and sortie.difficulty >= RIVAL_FROM
    for _ in range(fighters):
        sortie = joined(sortie, "fighter")
    for _ in range(reserve):
        sortie = joined(sortie, sortie.sitrep.reserve[0], status="reserve")
    spare = [each.id for each in sortie.enemies[::-1] if slug(each.type.name) == "fighter"]
    waiting = [each.id for each in sortie.roster[::-1] if not each.in_play]
    absent = [*spare[: max(0, -fighters) + returns], *waiting[: max(0, -reserve)]]
    if returns:
        sortie = joined(sortie, "rival")
    force = [_twisted(each, twists) for each in sortie.roster if each.id not in absent]
    rivals = [place for place, each in enumerate(force) if slug(each.type.name) == "rival"]
    name = career.campaign.rival
    if name and rivals and (returns or career.rival == "unmet"):
        place = rivals[-1] if returns else rivals[0]
        force[place] = replace(force[place], name=name)
    force.sort(key=lambda each: not each.in_play)
    units = (*sortie.pilots, sortie.awacs, *(replace(each, id=at) for at, each in enumerate(force, sortie.size + 1)))
    return replace(sortie, units=units, full_strength=sum(each.type.points for each in force if each.in_play))


def _twisted(enemy: Enemy, twists: Sequence[Twist]) -> Enemy:
    for twist in twists:
        if twist.unit in ("", slug(enemy.type.name)):
            hp = max(1, enemy.hp + twist.hp)
            skill = max(-5, min(20, enemy.type.skill + twist.skill))  # as a file may give it
            kind = replace(enemy.type, skill=skill, evasion=min(20, enemy.type.evasion + twist.evasion))
            enemy = replace(enemy, hp=hp, full_hp=hp, type=kind)
    return enemy


def crews(career: Career) -> list[Crewed]:
    """The roster, for the flight picker of a single mission. Nothing that happens there comes back."""
    return [
        Crewed(_profile(career, airman), gear.aircraft_of(career, airman), past=_past(airman))
        for airman in career.roster
    ]


def _profile(career: Career, airman: Airman) -> Profile:
    temper, nerve, reflex, g_resist = map(airman.stat, POOLS)
    return Profile(
        name=airman.name,
        specialization=airman.specialization,
        temper=temper,
        nerve=nerve,
        reflex=reflex,
        g_resist=g_resist,
        aircraft=airman.aircraft,
        tactics=abilities_of(airman),
        air_ordnance=gear.best_ordnance(career, airman, "air"),
        surface_ordnance=gear.best_ordnance(career, airman, "surface"),
    )
