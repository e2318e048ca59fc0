"""From a scenario file to the opening position."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.briefing import Briefing
from engine.entries import Entry
from engine.events import SIDES, Side
from engine.hangar import Hangar
from engine.placing import with_unique_names
from engine.rulesets.fate_dogfight.data import Aspect, FatePoints, Name, Options, Pilot, Plane
from engine.rulesets.fate_dogfight.state import Dogfight, Flyer, Goal, Light
from engine.scenario import Setting

MOST_ASPECTS = 3  # of a pilot, a plane or a scene
DEFAULT_PILOT, DEFAULT_PLANE = "javelin", "kestrel"


class Entrant(Struct, frozen=True, kw_only=True):
    pilot: str = DEFAULT_PILOT
    aircraft: str = DEFAULT_PLANE
    name: Name = ""
    fate: FatePoints | None = None
    minions: Annotated[int, Meta(ge=0, le=3)] = 0
    goal: Goal = "defeat"


class Mission(Briefing, frozen=True, kw_only=True):
    blue: Entrant = Entrant()
    red: Entrant = Entrant()
    hunter: Side | None = None
    aspects: tuple[Aspect, ...] = ()
    light: Light = "day"
    fleet: bool = False
    options: Options = Options()


def set_up(setting: Setting) -> Dogfight:
    mission = setting.entry.read(Mission)
    check_aspects(setting.entry)
    flyers = [_flyer(side, setting.entry[side], setting.hangar) for side in SIDES]
    return Dogfight(
        units=with_unique_names(flyers),
        options=mission.options,
        chart=setting.map.chart if setting.map else None,
        light=mission.light,
        fleet=mission.fleet,
        scene=mission.aspects,
        phase="pursuit" if mission.hunter else "free-for-all",
        ahead=int(mission.hunter == "blue"),
    )


def _flyer(side: Side, entry: Entry, hangar: Hangar) -> Flyer:
    entrant = entry.read(Entrant)
    key, file = hangar.find_aircraft(entry["aircraft"], entrant.aircraft)
    row = hangar.look_up("pilots", entry["pilot"], entrant.pilot)
    plane, pilot = file.read(Plane), row.read(Pilot)
    check_aspects(file)
    check_aspects(row)
    return Flyer(
        id=SIDES.index(side),
        name=entrant.name or pilot.name,
        side=side,
        pilot=pilot,
        plane=replace(plane, sprite=plane.sprite or key),
        fate=pilot.fate if entrant.fate is None else entrant.fate,
        goal=entrant.goal,
        minions=entrant.minions,
    )


def check_aspects(owner: Entry) -> None:
    if len(owner["aspects"].items()) > MOST_ASPECTS:
        owner["aspects"].refuse(f"there are more than {MOST_ASPECTS} aspects here. Remove some.")
