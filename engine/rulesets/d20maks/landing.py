"""Landing and taking off (D20-38 to D20-42)."""

from typing import NamedTuple

from engine.maps.chart import Site
from engine.maps.squares import HEADINGS
from engine.rolls import Prospect
from engine.rulesets.d20maks.bearings import footprint
from engine.rulesets.d20maks.checks import Check, skill
from engine.rulesets.d20maks.control import end_broken_line_ups, stunt_refusal, try_stunt
from engine.rulesets.d20maks.damage import crash
from engine.rulesets.d20maks.speed import ALL_OUT, ALLEY, NAMES, STATIONARY
from engine.rulesets.d20maks.state import Battle, BattleAction, BattleTable, Berth, Unit
from engine.rulesets.d20maks.timing import move_refusal
from engine.state import Refusal
from engine.turns import mark_turn

LANDING_DC: dict[Site, int] = {
    "runway": 10,
    "short runway": 15,
    "highway": 15,
    "road": 20,
    "dirt strip": 25,
    "deck": 20,
}
EASIER_TO_LEAVE = 5
CRASH_MARGIN = 5
NO_SITE = Refusal("D20-38", "This needs a runway, road, strip or deck, and the aircraft must point along it.")


class Field(NamedTuple):
    site: Site
    berth: Berth | None = None


def field_under(battle: Battle, unit: Unit) -> Field | None:
    """D20-38: the site in the aircraft's square, if it points along it."""
    pose, hovers = unit.pose, unit.craft.hovers
    terrain = battle.chart.at(pose.cell)
    if terrain is None:  # a deck may overhang the edge
        return None
    if berth := _deck_under(battle, unit) if unit.airborne else unit.berth:
        return Field("deck", berth)
    if terrain.site:
        around = [battle.chart.at((pose.x + dx, pose.y + dy)) for dx, dy in HEADINGS]
        goes_on = [bool(other and other.site == terrain.site) for other in around]
        along = goes_on[pose.heading] or goes_on[(pose.heading + 4) % 8] or not any(goes_on)
        return Field(terrain.site) if hovers or along else None
    return Field("dirt strip") if hovers and terrain.kind != "water" and not terrain.hazard else None


def _deck_under(battle: Battle, unit: Unit) -> Berth | None:
    for ship in battle.units:
        along = unit.craft.hovers or ship.pose.heading == unit.pose.heading
        if ship.craft.deck and ship.in_play and ship.side == unit.side and along:
            deck = [square[:2] for square in footprint(ship, battle.options.scale)]
            if unit.pose.cell in deck:
                return Berth(ship.id, deck.index(unit.pose.cell))
    return None


def fastest_landing(unit: Unit) -> int:
    """D20-39."""
    return max(ALL_OUT, unit.craft.least_category)


class Landing(Check, frozen=True, kw_only=True):
    aim: str = "to land"

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        return self.or_else("to go round", CRASH_MARGIN)


def site_check(unit: Unit, site: Site) -> Check:
    """To land there if it is airborne, and otherwise to take off."""
    craft = unit.craft
    modifiers = skill(
        unit, ("Landing gear", craft.gear_bonus * (site in craft.gear_sites or not craft.gear_sites), "D20-38")
    )
    if unit.airborne:
        return Landing(name=f"Land on the {site}", rule="D20-39", modifiers=modifiers, target=LANDING_DC[site])
    dc = LANDING_DC[site] - EASIER_TO_LEAVE
    return Check(name=f"Take off from the {site}", rule="D20-40", modifiers=modifiers, target=dc, aim="to take off")


def _shortfall(table: BattleTable, check: Check, passed: str, failed: str) -> int:
    """Make the check, or take 10 where that is allowed and enough (D20-42). 0 is a success."""
    battle = table.position
    threatened = any(gun.ammunition for enemy in battle.enemies_of(battle.active) for gun in enemy.guns)
    if not threatened and (total := 10 + check.bonus) >= check.target:
        mark_turn(table, stunts=battle.turn.stunts + 1, just_entered=False)
        wording = "{unit} takes 10, for {total} against {dc}"
        table.tell("take-ten", "D20-42", battle.active, wording, total=total, dc=check.target)
        return 0
    throw = try_stunt(table, check, passed, failed)
    return 0 if throw.success else max(1, check.target - throw.total)


def _change_level(table: BattleTable, kind: str, rule: str, wording: str, **changes: object) -> None:
    battle, unit = table.position, table.position.active
    z = battle.elevation(unit.pose.cell) + (battle.options.altitude and not unit.airborne)
    table.update(clock=battle.clock + 1)
    arrival = {"pose": unit.pose._replace(z=z), "arrival": battle.clock + 1, "last_step": unit.pose.nose}
    table.change(unit, airborne=not unit.airborne, **arrival, **changes)
    table.tell(kind, rule, unit, wording, z=z)
    end_broken_line_ups(table)


class Land(BattleAction, frozen=True):
    def __str__(self) -> str:
        return "Land"

    def refusal(self, position: Battle) -> Refusal | None:
        unit = position.active
        if not unit.airborne:
            return Refusal("D20-39", "The vehicle is not airborne.")
        if unit.speed > fastest_landing(unit):
            return Refusal("D20-39", f"A landing needs {NAMES[fastest_landing(unit)]} speed or less.")
        if position.options.altitude and (unit.pose.pitch or unit.pose.z != position.elevation(unit.pose.cell) + 1):
            return Refusal("D20-39", "A landing needs level flight, one level above the ground.")
        return move_refusal(position) or stunt_refusal(position) or (None if field_under(position, unit) else NO_SITE)

    def perform(self, table: BattleTable) -> None:
        unit = table.position.active
        field = field_under(table.position, unit)
        assert field
        short = _shortfall(
            table, site_check(unit, field.site), "{unit} makes a good approach", "{unit} misses the approach"
        )
        if short >= CRASH_MARGIN:
            crash(table, unit, "D20-39", "{unit} crashes on landing")
        elif not short:
            mark_turn(table, under_way=True, stopped=True)
            _change_level(
                table, "land", "D20-39", "{unit} lands", speed=STATIONARY, berth=field.berth, landed_on=field.site
            )


def _departure_refusal(battle: Battle, unit: Unit) -> Refusal | None:
    """Whether this is a place to take off from."""
    if battle.options.altitude and battle.elevation(unit.pose.cell) >= battle.options.ceiling:
        return Refusal("D20-28", "The ground here is at the ceiling.")
    return None if field_under(battle, unit) else NO_SITE


class TakeOff(BattleAction, frozen=True):
    def __str__(self) -> str:
        return "Take off"

    def refusal(self, position: Battle) -> Refusal | None:
        unit = position.active
        if unit.airborne or not unit.is_aircraft:
            return Refusal("D20-40", "Only an aircraft on the ground can take off.")
        if unit.speed < ALLEY and not unit.craft.hovers:
            return Refusal("D20-40", "A take-off needs Alley speed or more.")
        return move_refusal(position) or stunt_refusal(position) or _departure_refusal(position, unit)

    def perform(self, table: BattleTable) -> None:
        unit = table.position.active
        field = field_under(table.position, unit)
        assert field
        if not _shortfall(table, site_check(unit, field.site), "{unit} pulls up cleanly", "{unit} stays on the ground"):
            _change_level(table, "take-off", "D20-40", "{unit} is airborne", berth=None, landed_on=None)


def launch_speed(battle: Battle, unit: Unit) -> int:
    """D20-41: the category that the catapult gives, or Stationary if it is not to be used."""
    if unit.craft.hovers or _departure_refusal(battle, unit):
        return STATIONARY
    return min(max(ALLEY, unit.craft.least_category), battle.fastest(unit))


def catapult(table: BattleTable) -> None:
    """D20-41."""
    TakeOff().perform(table)
    if not table.position.active.airborne:
        table.change(table.position.active, speed=STATIONARY)
        mark_turn(table, over=True)
