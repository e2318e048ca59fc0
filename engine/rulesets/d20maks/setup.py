"""From a scenario file and its map to the opening position."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from engine.entries import Entry
from engine.events import Side
from engine.hangar import Hangar
from engine.maps.chart import Site
from engine.maps.squares import COMPASS, heading_toward
from engine.placing import MapMission, Placement, all_exits, placements, unique_names, with_unique_names
from engine.rulesets.d20maks.bearings import footprint
from engine.rulesets.d20maks.control import berthed, obstacle
from engine.rulesets.d20maks.data import Amount, Craft, Grade, Options, SpeedName, Weapon
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.speed import NAMES, STATIONARY
from engine.rulesets.d20maks.state import Battle, Berth, Gun, Unit
from engine.scenario import Setting

DEFAULT_FIGHTERS: dict[Side, str] = {"blue": "f-86", "red": "mig-15"}
DEFAULT_HEIGHT = 5


class Deployment(Placement, frozen=True, kw_only=True):
    altitude: Annotated[int, Meta(ge=0, le=250)] | None = None  # levels above its square; 0 is on the ground or a deck
    speed: SpeedName | None = None
    damage: Amount = 0
    arrives: Annotated[int, Meta(ge=1, le=200)] = 1
    exit_points: Amount = 0
    landing_points: Amount = 0
    lands_on: Site | None = None
    points: Amount | None = None  # in place of its type's


class Mission(MapMission, frozen=True, kw_only=True):
    options: Options = Options()
    units: tuple[Deployment, ...] = ()


def set_up(setting: Setting) -> Battle:
    mission = setting.entry.read(Mission)
    battle = Battle(
        units=(), options=mission.options, chart=setting.chart("square"), exits=all_exits(setting, mission.exits)
    )
    placed = list(placements(setting, Deployment, DEFAULT_FIGHTERS))
    units = [
        _unit(battle, number, entry, deployment, setting.hangar) for number, (entry, deployment) in enumerate(placed)
    ]
    battle = replace(battle, units=with_unique_names([_on_deck(battle, unit, units) for unit in units]))
    for unit, (entry, _) in zip(battle.units, placed, strict=True):
        _check_place(battle, unit, entry)
    return battle


def _unit(battle: Battle, number: int, entry: Entry, deployment: Deployment, hangar: Hangar) -> Unit:
    key, file = hangar.find_aircraft(entry["aircraft"])
    craft = file.read(Craft)
    craft = replace(
        craft, sprite=craft.sprite or key, points=craft.points if deployment.points is None else deployment.points
    )
    flies, cell = craft.kind == "aircraft", deployment.at
    airborne = flies and deployment.altitude != 0
    terrain = battle.chart.at(cell)
    assert terrain
    z = terrain.level + (deployment.altitude or DEFAULT_HEIGHT) * airborne
    if airborne and z > battle.options.ceiling:
        if deployment.altitude or terrain.level >= battle.options.ceiling:
            entry["altitude"].refuse(
                f"this unit would start at level {z}, above the ceiling of {battle.options.ceiling}."
            )
        z = battle.options.ceiling
    heading = (
        COMPASS.index(entry["facing"].one_of(COMPASS))
        if deployment.facing
        else heading_toward(cell, battle.chart.centre)
    )
    if deployment.damage >= craft.full_hit_points:
        entry["damage"].refuse(f"damage should be less than its {craft.full_hit_points} hit points.")
    unit = Unit(
        id=number,
        name=deployment.name or craft.name,
        side=deployment.side,
        craft=craft,
        crew=hangar.look_up("pilots", entry["pilot"], "expert" if flies else "skilled").read(Grade),
        pose=(pose := Pose(*cell, z, heading)),
        last_step=pose.nose,
        airborne=airborne,
        speed=STATIONARY,
        hit_points=craft.full_hit_points - deployment.damage,
        guns=_guns(craft, file, hangar),
        arrives=deployment.arrives,
        exit_points=deployment.exit_points,
        landing_points=deployment.landing_points,
        lands_on=deployment.lands_on,
    )
    usual = min(max(craft.top_category - 1, 0), battle.fastest(unit)) if airborne else STATIONARY
    speed = NAMES.index(deployment.speed) if deployment.speed else usual
    if speed > battle.fastest(unit):
        entry["speed"].refuse(f"{unit.name} can go no faster than {NAMES[battle.fastest(unit)]} here.")
    return replace(unit, speed=speed)


def _guns(craft: Craft, file: Entry, hangar: Hangar) -> tuple[Gun, ...]:
    weapons = [hangar.look_up("weapons", entry["weapon"]).read(Weapon) for entry in file["weapons"].items()]
    return tuple(
        Gun(
            name=name,
            weapon=weapon,
            ammunition=arms.ammunition,
            full_load=arms.ammunition,
            mount=arms.mount,
            gunner=arms.gunner,
        )
        for name, weapon, arms in zip(
            unique_names(weapon.name for weapon in weapons), weapons, craft.weapons, strict=True
        )
    )


def _on_deck(battle: Battle, unit: Unit, units: list[Unit]) -> Unit:
    """D20-41: an aircraft that starts on the surface, on a ship of its own side."""
    for ship in units if unit.is_aircraft and not unit.airborne else ():
        deck = footprint(ship, battle.options.scale)
        if ship.craft.deck and ship.side == unit.side and unit.pose.place in deck:
            square = deck.index(unit.pose.place)
            return replace(
                unit,
                berth=Berth(ship.id, square),
                pose=berthed(ship, square, battle),
                speed=STATIONARY,
                arrives=ship.arrives,
            )
    return unit


def _check_place(battle: Battle, unit: Unit, entry: Entry) -> None:
    terrain = battle.chart.at(unit.pose.cell)
    if unit.berth or terrain is None:
        return
    if not unit.airborne and obstacle(battle, unit, terrain, unit.pose.z) in ("shore", "ground"):
        entry["at"].refuse(f"{unit.name} cannot start on {'water' if terrain.kind == 'water' else 'land'}. Move it.")
    for other in battle.units[: unit.id]:
        if (other.pose.place, other.arrives) == (unit.pose.place, unit.arrives) and not other.berth:
            entry["at"].refuse(
                f"{unit.name} starts in the same square as {other.name}, at the same level. Move one of them."
            )
