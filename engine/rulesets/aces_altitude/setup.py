"""From a scenario file to the opening position."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.briefing import Briefing
from engine.entries import Entry
from engine.events import SIDES, Side
from engine.hangar import Hangar
from engine.placing import unique_names
from engine.rulesets.aces_altitude.data import HitPoints, Options, Profile
from engine.rulesets.aces_altitude.state import Member, Sky, Unit
from engine.scenario import Setting
from engine.state import Name

MOST_UNITS = 24
Round = Annotated[int, Meta(ge=1, le=200)]


class Deployment(Struct, frozen=True, kw_only=True):
    side: Side
    aircraft: str
    name: Name = ""
    crew: tuple[str, ...] = ()  # in place of its type's, the pilot first; `none` for no one
    hit_points: HitPoints | None = None  # in place of its type's
    arrives: Round = 1
    rejoins: Round | None = None  # how many rounds after it escapes


class Mission(Briefing, frozen=True, kw_only=True):
    options: Options = Options()
    units: tuple[Deployment, ...] = ()


def set_up(setting: Setting) -> Sky:
    mission, listed = setting.entry.read(Mission), setting.entry["units"]
    for side in SIDES:
        if all(deployment.side != side for deployment in mission.units):
            listed.refuse(f"{side} has no unit. Add one under 'units', such as {{side: {side}, aircraft: griffon}}.")
    if len(mission.units) > MOST_UNITS:
        listed.refuse(f"there are {len(mission.units)} units, and at most {MOST_UNITS} can play.")
    rosters = [read_roster(entry, setting.hangar) for entry in listed.items()]
    names = unique_names(each.name or body.name for each, (body, *_) in zip(mission.units, rosters, strict=True))
    riders = [f"{name}'s {rider.name}" for name, (_, *crew) in zip(names, rosters, strict=True) for rider in crew]
    everyone = unique_names([*names, *riders])
    crew_names = iter(everyone[len(names) :])
    units = (
        _unit(number, deployment, everyone[number], rosters[number], crew_names)
        for number, deployment in enumerate(mission.units)
    )
    return Sky(units=tuple(units), options=mission.options)


def _unit(number: int, deployment: Deployment, name: str, roster: list[Profile], crew_names: Iterator[str]) -> Unit:
    body, *riders = roster
    crew = tuple(_member(next(crew_names), rider) for rider in riders)
    return Unit(
        id=number,
        name=name,
        side=deployment.side,
        body=_member(name, replace(body, hit_points=deployment.hit_points or body.hit_points)),
        crew=crew,
        helm=crew[0].name if crew else "",
        arrives=deployment.arrives,
        rejoins=deployment.rejoins,
    )


def _member(name: str, profile: Profile) -> Member:
    return Member(name=name, profile=profile, hit_points=profile.hit_points, full_hit_points=profile.hit_points)


def read_roster(entry: Entry, hangar: Hangar) -> list[Profile]:
    """The body, then its crew."""
    body, file = read_profile(entry["aircraft"], hangar)
    if body.kind == "crew":
        entry["aircraft"].refuse(f"{body.name} is crew. List it under the 'crew' of a creature or a vehicle.")
    listed = entry["crew"] if entry["crew"].value != "" else file["crew"]
    roster = [body]
    for seat in listed.items():
        if seat.text().casefold() != "none":
            roster.append(read_profile(seat, hangar)[0])
            if roster[-1].kind != "crew":
                seat.refuse(f"{roster[-1].name} cannot take a seat. Name a file that has 'kind: crew'.")
    if len(roster) - 1 > body.seats:
        listed.refuse(f"{body.name} seats {body.seats}, and this crew is {len(roster) - 1}. Leave someone behind.")
    if body.kind == "vehicle" and len(roster) == 1:
        listed.refuse(f"{body.name} is a vehicle, and needs a pilot. Add one, such as 'crew: [guard]'.")
    return roster


def read_profile(name: Entry, hangar: Hangar) -> tuple[Profile, Entry]:
    key, file = hangar.find_aircraft(name)
    profile = file.read(Profile)
    if profile.kind != "crew" and not profile.speed:
        file["speed"].refuse("'speed' is missing. Give its flying speed in feet.")
    seen = set()
    for weapon in (*file["attacks"].items(), *file["areas"].items()):
        if (title := weapon["name"].text()) in seen:
            weapon["name"].refuse(f"'{title}' is given twice. Rename one, or repeat an attack with 'times'.")
        seen.add(title)
    return replace(profile, sprite=profile.sprite or key), file
