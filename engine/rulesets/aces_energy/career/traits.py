"""AC-2: Traits, and flipping them."""

from typing import NamedTuple

from engine.rulesets.aces_energy.career.creation import OPPOSED
from engine.rulesets.aces_energy.career.feats import Feat
from engine.rulesets.aces_energy.career.learning import choose_among
from engine.rulesets.aces_energy.career.record import Record
from engine.rulesets.aces_energy.career.state import Airman, Base
from engine.rulesets.aces_energy.career.stress import relieve, strained
from engine.rulesets.aces_energy.data import TRACKS
from engine.rulesets.aces_energy.figures import full_cap

FLIP_RELIEF = 3
OPPOSITE = {one: other for pair in OPPOSED for one, other in (pair, pair[::-1])}
TRAITS = {
    "Reckless": Feat("Fly Dangerously twice", lambda r: len(r.flew("Fly Dangerously")) >= 2),
    "Careful": Feat("Fly Defensively twice", lambda r: len(r.flew("Fly Defensively")) >= 2),
    "Loner": Feat("Fly no TEAM maneuver", lambda r: not r.used("TEAM")),
    "Loyal": Feat("Fly three TEAM maneuvers", lambda r: len(r.used("TEAM")) >= 3),
    "Lavish": Feat("Finish with no Cap", lambda r: not r.pilot.cap),
    "Thrifty": Feat("Finish with half your Cap or more", lambda r: 2 * r.pilot.cap >= full_cap(r.pilot)),
    "Hothead": Feat(
        "Attack an enemy that has you Locked",
        lambda r: any(d.foe and d.pilot.stacks_from(d.foe.id) for d in r.own("attack")),
    ),
    "Cool": Feat("Take no hit", lambda r: not r.own("hit")),
}


class Flip(NamedTuple):
    """An answer to a question about flipping."""

    trait: str  # that the answer names
    track: str = ""  # whose Stress it relieves


def counting(airman: Airman) -> list[str]:
    """A Trait taken by a flip earns nothing for the rest of the Tour."""
    return [trait for trait in airman.traits if trait not in airman.flipped]


def offer_flips(table: Base, record: Record) -> None:
    """Only to a pilot with Stress to lose."""
    for trait in counting(table.now(record.airman)):
        airman, opposite = table.now(record.airman), OPPOSITE[trait]
        if not (any(airman.stress) and TRAITS[opposite].met(record)):
            continue
        tracks = sorted(zip(airman.stress, TRACKS, strict=True), reverse=True)
        flips = {
            f"Become {opposite}: −{min(marked, FLIP_RELIEF)} {track} Stress": Flip(opposite, track)
            for marked, track in tracks
            if marked
        }
        stay = {f"Stay {trait}": Flip(trait)}
        worth_it = strained(airman) and tracks[0][0] >= FLIP_RELIEF
        prompt = (
            f"{airman.name} is {trait}, but flew like someone {opposite}. A flipped Trait earns no marks in this Tour."
        )
        chosen = choose_among(table, airman, "AC-2", prompt, flips | stay if worth_it else stay | flips, "flip")
        if chosen.trait == opposite:
            _flip(table, airman, trait)
            relieve(table, airman, FLIP_RELIEF, "AC-2", chosen.track)


def face_the_mirror(table: Base, record: Record) -> None:
    """AC-76. Its Stress went in the air."""
    airman = table.now(record.airman)
    if record.flew("Mirror's Edge") and (traits := counting(airman)):
        flips = {trait: Flip(trait) for trait in traits}
        chosen = choose_among(table, airman, "AC-76", f"Which Trait did {airman.name} flip?", flips, "flip")
        _flip(table, airman, chosen.trait)


def _flip(table: Base, airman: Airman, trait: str) -> None:
    traits = tuple(OPPOSITE[each] if each == trait else each for each in airman.traits)
    table.change(airman, traits=traits, flipped=(*airman.flipped, OPPOSITE[trait]))
    table.tell("flip", "AC-2", airman, "{unit} is now {trait}", trait=OPPOSITE[trait])
