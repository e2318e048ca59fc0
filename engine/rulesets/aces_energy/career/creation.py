"""AC-1 and AC-11: new pilots."""

from msgspec import Struct

from engine.rolls import Roll
from engine.rulesets.aces_energy.career import learning, tours
from engine.rulesets.aces_energy.career.bands import banded
from engine.rulesets.aces_energy.career.learning import BENEFACTOR, BUTLERS_RACKET, COURIER, TRAINER, knows
from engine.rulesets.aces_energy.career.state import CATCHING_UP, Airman, Base, Career, Deployment, added
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.talents import PERKS, SPECIALIZATIONS

POINTS, TRAITS_HELD, FIRST_TACTICS, LONGEST_CALLSIGN, LONGEST_NAME = 4, 3, 2, 16, 40
OPPOSED = ("Reckless", "Careful"), ("Loner", "Loyal"), ("Lavish", "Thrifty"), ("Hothead", "Cool")
FIRST_TOURS = "Knight", "Soldier", "Mercenary", "Monarch", "Phoenix", "Garuda"
FIRST_DEPLOYMENTS = "Fury", "Vigor", "Patience", "Endurance", "Requisitions", "Genesis", "Mastery"
BONUSES: dict[str, tuple[str, ...]] = {  # a point for each
    "Multitooler": (),  # two of the stat that they choose
    "Knife Fighter": ("Reflex", "Reflex"),
    "Hammer-Dropper": ("Nerve", "Nerve"),
    "Disc Jockey": ("Reflex", "Reflex"),
    "Acrobat": ("G-Resist", "G-Resist"),
    "Ambush Predator": ("Nerve", "Nerve"),
    "Braggart": ("G-Resist", "G-Resist"),
    "Cloudhead": ("Temper", "Temper"),
    "Duelist": ("G-Resist", "G-Resist"),
    "High-Roller": (),  # rolled on enlisting
    "OODA-Looper": ("Temper", "Reflex"),
    "Reconnoiter Reporter": ("Reflex", "Reflex"),
    "Redline Racer": ("Nerve", "Nerve"),
    "Sibyl": ("Temper", "Temper"),
    "Storyteller": ("Temper", "Temper"),
}
WHEEL = Roll(name="High-Roller's bonus", rule="AC-121", sides=(6, 6))
_WHEEL: dict[int, tuple[str, ...]] = {  # by the highest total that gives it
    2: (),
    4: ("Temper", "Temper"),
    6: ("Nerve", "Nerve"),
    7: ("Nerve", "Reflex"),
    9: ("Reflex", "Reflex"),
    11: ("G-Resist", "G-Resist"),
    12: POOLS,
}


class Recruit(Struct, frozen=True, kw_only=True):
    """All that is chosen for a new pilot."""

    callsign: str
    full_name: str = ""
    specialization: str
    points: tuple[int, ...] = (1, 1, 1, 1)  # placed in the POOLS, each of which starts at 1
    favoured: str = "Temper"  # the stat that a Multitooler's bonus goes to
    traits: tuple[str, ...]
    tactics: tuple[str, ...]
    perk: str = ""
    tour: str = "Soldier"
    deployment: str = "Fury"
    subject: str = ""  # the perk of a Genesis, or the aircraft of a Mastery

    @property
    def bonus(self) -> tuple[str, ...]:
        """A High-Roller's is yet to be rolled."""
        return (self.favoured,) * 2 if self.specialization == "Multitooler" else BONUSES[self.specialization]

    @property
    def stats(self) -> tuple[int, ...]:
        return tuple(1 + placed + self.bonus.count(pool) for pool, placed in zip(POOLS, self.points, strict=True))


def bonus_text(specialization: str) -> str:
    special = {"Multitooler": "+2 to any one stat", "High-Roller": "A bonus rolled on 2d6"}
    return special.get(specialization) or _worded(BONUSES[specialization])


def wheel_lines() -> list[str]:
    return [f"{band}: {_worded(bonus)}" for band, bonus in banded(_WHEEL, "–")]


def _worded(bonus: tuple[str, ...]) -> str:
    return ", ".join(f"+{bonus.count(pool)} {pool}" for pool in POOLS if pool in bonus) or "nothing"


def fault_in(recruit: Recruit, career: Career) -> str | None:
    """The first thing that is wrong with them, if anything is."""
    callsign, school = recruit.callsign, recruit.specialization
    if not (callsign.strip() and callsign.isprintable() and recruit.full_name.isprintable()):
        return "Give a callsign, in plain text on one line."
    if len(callsign) > LONGEST_CALLSIGN or len(recruit.full_name) > LONGEST_NAME:
        return f"A callsign has at most {LONGEST_CALLSIGN} letters, and a name {LONGEST_NAME}."
    if callsign.strip().casefold() in taken_names(career):
        return f"The callsign {callsign.strip()} is taken."
    if school not in SPECIALIZATIONS or recruit.favoured not in POOLS:
        return "Choose a Specialization."
    if len(recruit.points) != len(POOLS) or sum(recruit.points) != POINTS or min(recruit.points) < 0:
        return f"Place exactly {POINTS} points."
    pairs = [pair for pair in OPPOSED if set(pair) & set(recruit.traits)]
    if not len(recruit.traits) == len(pairs) == TRAITS_HELD:
        return f"Choose {TRAITS_HELD} Traits, no two of them opposed."
    tactics = {each.name for each in learning.tactics_of(school)}
    if not len(recruit.tactics) == len(tactics & set(recruit.tactics)) == FIRST_TACTICS:
        return f"Choose {FIRST_TACTICS} {school} Tactics."
    if recruit.perk and recruit.perk not in [each.name for each in learning.base_perks()]:
        return "A Background Perk is one of the base perks."
    if recruit.tour not in FIRST_TOURS or recruit.deployment not in FIRST_DEPLOYMENTS:
        return "Choose a Tour and a Deployment."
    if recruit.subject not in subjects(recruit, career):
        return f"Choose what the {recruit.deployment} Deployment is for."
    return None


def subjects(recruit: Recruit, career: Career) -> list[str]:
    """What their first Deployment may be for."""
    if recruit.deployment == "Genesis":
        perks = [each for each in learning.base_perks() if each.rule != learning.EXTRA_RATIONS]
        return [each.name for each in perks if each.name != recruit.perk]
    return list(career.stores.aircraft) if recruit.deployment == "Mastery" else [""]


def taken_names(career: Career) -> set[str]:
    """Orders name their targets, so no pilot may share a name with anything that they could meet."""
    stores = career.stores
    enemies = [f"{each.name} {number}".removesuffix(" 0") for each in stores.enemies.values() for number in range(30)]
    wards = [each.ward.name for each in stores.sitreps.values() if each.ward]
    return {
        name.casefold() for name in (*(each.name for each in career.units), *enemies, *wards, career.campaign.rival)
    }


def vacancies(career: Career) -> list[Airman]:
    """Those who are lost to the roster and not yet replaced."""
    return [each for each in career.units if each.status != "fit" and not each.replaced]


def enlist(table: Base, recruit: Recruit) -> None:
    career = table.position
    airman = Airman(
        id=len(career.units),
        name=recruit.callsign.strip(),
        side="blue",
        full_name=recruit.full_name.strip(),
        specialization=recruit.specialization,
        stats=recruit.stats,
        bonus=recruit.bonus,
        traits=recruit.traits,
        tactics=recruit.tactics,
        tour=recruit.tour,
        deployment=Deployment(recruit.deployment, recruit.subject),
    )
    table.update(units=(*career.units, airman))
    table.tell("enlist", "AC-1", airman, "{unit} joins the squadron: {school}", school=airman.specialization)
    if airman.specialization == "High-Roller":
        _spin_the_wheel(table, airman)
    if recruit.perk:
        learning.learn(table, airman, recruit.perk)
    if lost := vacancies(career):
        _succeed(table, table.now(airman), lost[0])


def _spin_the_wheel(table: Base, airman: Airman) -> None:
    def spun() -> tuple[str, ...]:
        throw = table.throw(WHEEL)
        bonus = next(bonus for most, bonus in _WHEEL.items() if throw.total <= most)
        table.tell("bonus", "AC-121", airman, "{unit} rolls for a bonus: {bonus}", throw, bonus=_worded(bonus))
        return bonus

    bonus, again = spun(), "Burn a Coin to roll again"
    if learning.choose(table, airman, "AC-121", f"{airman.name} gets {_worded(bonus)}.", ["Keep it", again]) == again:
        table.change(airman, coins=airman.coins - 1)
        bonus = spun()
    table.change(airman, bonus=bonus)
    table.change(airman, stats=tuple(stat + bonus.count(pool) for pool, stat in zip(POOLS, airman.stats, strict=True)))


def _succeed(table: Base, airman: Airman, lost: Airman) -> None:
    table.change(lost, replaced=True, rp=0)
    table.change(airman, rp=airman.rp + lost.rp, tallies=added(airman.tallies, CATCHING_UP, min(5, lost.deployments)))
    table.tell("inherit", "AC-11", airman, "{unit} takes {lost}'s place, and {rp} RP", lost=lost.name, rp=lost.rp)
    trained = lost.status == "retired" and knows(lost, TRAINER)
    legacy = [BENEFACTOR] * (lost.status != "dead") + [COURIER] * (lost.status == "dead" or trained)
    for perk in PERKS:
        if perk.rule in legacy:
            learning.learn(table, airman, perk.name)
    if trained:
        _inherit_tours(table, airman, lost.tours[-1:], TRAINER)
    elif lost.status == "retired" and knows(lost, BUTLERS_RACKET):
        _inherit_tours(table, airman, lost.tours, BUTLERS_RACKET)
        table.change(airman, advancements=(1, 2, 3))
        for _ in range(3):
            known = table.now(airman).tactics
            unknown = [each for each in learning.tactics_of(airman.specialization) if each.name not in known]
            learning.learn_one(table, airman, BUTLERS_RACKET, learning.best_first(unknown))


def _inherit_tours(table: Base, airman: Airman, finished: tuple[str, ...], rule: str) -> None:
    table.change(airman, tours=finished)
    for _ in finished:
        learning.learn_one(table, airman, rule, tours.ace_perks(table.now(airman)))
