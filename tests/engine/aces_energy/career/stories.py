"""A sortie told as a list of events and changes, from Lead's point of view."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from engine import Match
from engine.events import Event
from engine.rolls import Die, Modifier, Throw
from engine.rulesets.aces_energy.career.feats import counted_up
from engine.rulesets.aces_energy.career.record import records
from engine.rulesets.aces_energy.career.state import Tally
from engine.rulesets.aces_energy.state import Lock
from engine.state import Outcome
from tests.engine.aces_energy.career.logbooks import War
from tests.engine.aces_energy.fights import Fight


@cache
def _opening():
    return Fight(foes="fighter fighter ace sam bomber transport destroyer", size=3).match


FIGHTER, SECOND, ACE, SAM, BOMBER, TRANSPORT, DESTROYER = (each.name for each in _opening().position.roster)
IDS = {each.name: each.id for each in _opening().position.units}


class Past(NamedTuple):
    """Changes to the pilot on the roster, another on it, or with no number the career."""

    changes: dict
    number: int | None = 0


def tally(name, count):
    return Past({"tallies": (Tally(name, count),)})


def told(kind, unit="Lead", *, round=1, throw=None, wording="", rule="AE-1", **facts):
    return Event(kind, rule, round, wording, {"unit": unit, **facts}, None, throw)


def flew(maneuver, unit="Lead", **facts):
    return told("maneuver", unit, maneuver=maneuver, **facts)


def rolled(stat="A2A", tier="Mixed", unit="Lead", *, name="Shoot", faces=(3, 4), plus=None, **facts):
    modifiers = tuple(Modifier(label, value, "AE-3") for label, value in (plus or {}).items())
    total = sum(sorted(faces)[-2:]) + sum(each.value for each in modifiers)
    throw = Throw(name, tuple(Die("d6", (face,)) for face in faces), modifiers, (total,), fumble=faces == (1, 1))
    return told(
        "attack" if stat.startswith("A2") else "check", unit, throw=throw, name=name, stat=stat, tier=tier, **facts
    )


def failed(stat="A2A", unit="Lead", **facts):
    return rolled(stat, "Failure", unit, **facts)


def struck(foe=FIGHTER, by="Lead", amount=1):
    return told("damage", foe, by=by, amount=amount, hp=1)


def killed(foe=FIGHTER, by="Lead", **facts):
    return told("destroyed", foe, by=by, **facts)


def gave(what, ally="Wing"):
    return flew("Pincer Maneuver", ally=ally), told("gain", ally, what=what)


def now(name="Lead", **changes):
    return lambda sortie: sortie.with_unit(replace(sortie.units[IDS[name]], **changes))


def sky(**changes):
    return lambda sortie: replace(sortie, **changes)


def locked(foe=FIGHTER, name="Lead", stacks=1):
    return now(name, locks=(Lock(IDS[foe], stacks),))


WON, TURN, HIT = sky(outcome=Outcome("blue", "", 1)), told("turn"), told("hit", source=FIGHTER)
PINCER = flew("Pincer Maneuver", ally="Wing")


def match_of(story):
    steps = [replace(_opening().steps[0], events=())]
    for part in story:
        last = steps[-1]
        if isinstance(part, Event):
            steps.append(replace(last, events=(part,)))
        elif callable(part):
            steps.append(replace(last, events=(), state=replace(last.state, position=part(last.state.position))))
    return Match.from_steps(_opening().scenario, steps)


def record_of(story):
    war = War().arrange(flight=(0, 1, 2))
    for past in story:
        if isinstance(past, Past):
            war.arrange(**past.changes) if past.number is None else war.set(past.number, **past.changes)
    match = match_of(story)
    war.set(tallies=counted_up(records(match, war.career)[0]))
    return records(match, war.career)[0]


def turns_on_its_last_part(feat, story):
    """It is met by the whole story, and not without its last part."""
    return bool(feat.met(record_of(story))) and not feat.met(record_of(story[:-1]))
