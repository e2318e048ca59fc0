"""From a scenario file and its map to the opening position."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from engine.entries import Entry
from engine.events import Side
from engine.hangar import Hangar
from engine.maps.chart import Cell, Chart
from engine.maps.hexes import compass, facing_toward
from engine.placing import MapMission, Placement, all_exits, placements, unique_names, with_unique_names
from engine.rulesets.savage_skies.data import PINTLES, Craft, Few, Grade, Options, Weapon
from engine.rulesets.savage_skies.rounds import wound_limit
from engine.rulesets.savage_skies.state import Battery, Sky, Unit
from engine.scenario import Setting

Points = Annotated[int, Meta(ge=0, le=100)]
DEFAULT_GRADE = "veteran"
DEFAULT_FIGHTERS: dict[Side, str] = {"blue": "spitfire", "red": "bf-109"}


class Deployment(Placement, frozen=True, kw_only=True):
    wounds: Few = 0
    engine_hits: Few = 0
    exit_points: Points | None = None
    bounty: Points = 0


class Mission(MapMission, frozen=True, kw_only=True):
    options: Options = Options()
    units: tuple[Deployment, ...] = ()


def set_up(setting: Setting) -> Sky:
    mission = setting.entry.read(Mission)
    chart = setting.chart("hex")
    units: list[Unit] = []
    for entry, deployment in placements(setting, Deployment, DEFAULT_FIGHTERS):
        unit = _unit(len(units), entry, deployment, chart, setting.hangar)
        if not unit.flies and chart.holds(unit.hex, "peak"):
            entry["at"].refuse(f"{unit.name} is a ground unit, and cannot stand on a peak (SS-48). Move it.")
        if other := next((other for other in units if (other.hex, other.flies) == (unit.hex, unit.flies)), None):
            entry["at"].refuse(f"{unit.name} starts in the same hex as {other.name}. Move one of them.")
        if unit.wounds >= (limit := wound_limit(mission.options, unit)):
            entry["wounds"].refuse(f"{unit.name} would start wrecked. Give it fewer than {limit} wounds.")
        units.append(unit)
    if not any(unit.flies for unit in units):
        setting.entry["units"].refuse("there is no aircraft, so the game would be over at once (SS-57). Add one.")
    return Sky(
        units=with_unique_names(units), options=mission.options, chart=chart, exits=all_exits(setting, mission.exits)
    )


def _unit(number: int, entry: Entry, deployment: Deployment, chart: Chart, hangar: Hangar) -> Unit:
    key, file = hangar.find_aircraft(entry["aircraft"])
    craft = file.read(Craft)
    if craft.kind == "ground":
        crew = Grade(name="Ground crew", gunners=craft.gunners)
    else:
        crew = hangar.look_up("pilots", entry["pilot"], DEFAULT_GRADE).read(Grade)
    check_craft(craft, file)
    cell = chart.grid.cell(*deployment.at)
    bomb = read_weapon(hangar, file["bomb"], craft.bomb) if craft.bombs else None
    return Unit(
        id=number,
        name=deployment.name or craft.name,
        side=deployment.side,
        craft=replace(craft, sprite=craft.sprite or key),
        crew=crew,
        hex=cell,
        facing=_facing(entry["facing"], chart, cell),
        batteries=read_batteries(craft, file, hangar),
        rack=Battery(name=bomb.name, weapon=bomb) if bomb else None,
        bombs=craft.bombs,
        bennies=crew.bennies if crew.wild_card else 0,
        wounds=deployment.wounds,
        engine_hits=deployment.engine_hits,
        exit_points=deployment.exit_points,
        bounty=deployment.bounty,
    )


def check_craft(craft: Craft, file: Entry) -> None:
    if craft.armor > craft.toughness:
        file["armor"].refuse("armor is more than toughness. Toughness includes it: 15 (2) is toughness 15, armor 2.")
    if craft.kind != "ground" and not craft.mph:
        file["mph"].refuse("an aircraft needs 'mph', its top speed.")
    if craft.kind == "ground" and not craft.wounds:
        file["wounds"].refuse("a ground unit needs 'wounds', the number that destroys it.")
    if craft.kind != "ground" and craft.wounds:
        file["wounds"].refuse("an aircraft's Wound limit follows from its size (SS-4). Remove 'wounds'.")
    for guns, entry in zip(craft.guns, file["guns"].items(), strict=True):
        if guns.mount != "pintle" and guns.faces != "nose":
            entry["faces"].refuse("only a pintle faces one way (SS-34). Write 'mount: pintle', or remove 'faces'.")
    if craft.kind == "ground" and any(guns.mount != "turret" for guns in craft.guns):
        file["guns"].refuse("a ground unit has no facing, so its guns need 'mount: turret' (SS-48).")


def _facing(entry: Entry, chart: Chart, cell: Cell) -> int:
    if not entry.value:
        return facing_toward(cell, chart.centre)
    names = compass(chart.grid)
    return names.index(entry.one_of(names))


def read_weapon(hangar: Hangar, name: Entry, default: str = "") -> Weapon:
    row = hangar.look_up("weapons", name, default)
    weapon = row.read(Weapon)
    if list(weapon.range) != sorted(weapon.range):
        row["range"].refuse("range should be Short, Medium and Long, in rising order.")
    return weapon


def read_batteries(craft: Craft, file: Entry, hangar: Hangar) -> tuple[Battery, ...]:
    weapons = [read_weapon(hangar, entry["weapon"]) for entry in file["guns"].items()]
    for entry, weapon in zip(file["guns"].items(), weapons, strict=True):
        if not any(weapon.range):
            entry["weapon"].refuse(f"{weapon.name} could never fire. Give it a 'range' in the weapons file.")
    names = unique_names(guns.name or weapon.name for guns, weapon in zip(craft.guns, weapons, strict=True))
    return tuple(
        Battery(
            name=name,
            weapon=weapon,
            count=guns.count,
            mount=guns.mount,
            offset=PINTLES.index(guns.faces) if guns.mount == "pintle" else 0,
            reach=weapon.hex_ranges[-1],
        )
        for name, guns, weapon in zip(names, craft.guns, weapons, strict=True)
    )
