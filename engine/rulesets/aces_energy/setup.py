"""From a scenario file to the opening position."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.entries import Entry, slug
from engine.hangar import Hangar
from engine.placing import unique_names
from engine.rulesets.aces_energy.catalogue import groups
from engine.rulesets.aces_energy.data import (
    LARGEST_FLIGHT,
    SMALLEST_FLIGHT,
    Aircraft,
    EnemyType,
    Name,
    Options,
    Ordnance,
    Profile,
    Sitrep,
)
from engine.rulesets.aces_energy.forces import STAND_INS, mustered
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.scenario import Briefing, Setting


class Seat(Struct, frozen=True, kw_only=True):
    """One pilot's place in the flight. What is left out is as the roster has it."""

    pilot: str
    name: Name = ""
    aircraft: str = ""
    ordnance: str = ""


class Mission(Briefing, frozen=True, kw_only=True):
    options: Options = Options()
    sitrep: str = "furball"
    pilots: tuple[Seat, ...] = ()


class Crewed(NamedTuple):
    """A pilot with an aircraft, and the ordnance that was chosen, if any was."""

    profile: Profile
    aircraft: Aircraft
    ordnance: Ordnance | None = None


class Squadron:
    """All that a flight can be picked from."""

    def __init__(self, hangar: Hangar) -> None:
        self.hangar = hangar
        self.ordnance = {key: row.read(Ordnance) for key, row in hangar.table("weapons").items()}

    def aircraft(self, name: Entry) -> Aircraft:
        key, file = self.hangar.find_aircraft(name)
        aircraft = file.read(Aircraft)
        return replace(aircraft, sprite=aircraft.sprite or f"aces-energy/{key}")

    def crewed(self, row: Entry) -> Crewed:
        """A pilot on the roster, in their own aircraft."""
        known = [tactic.name for tactic in groups()["tactics"]]
        profile = replace(
            row.read(Profile),
            tactics=tuple(dict.fromkeys(tactic.one_of(known) for tactic in row["tactics"].items())),
            air_ordnance=row["air_ordnance"].one_of(self.ordnance, "hpaa"),
            surface_ordnance=row["surface_ordnance"].one_of(self.ordnance, "ugb"),
        )
        return Crewed(profile, self.aircraft(row["aircraft"]))

    def seated(self, seat: Entry) -> Crewed:
        profile, aircraft, _ = self.crewed(self.hangar.look_up("pilots", seat["pilot"]))
        return Crewed(
            replace(profile, name=seat["name"].text() or profile.name),
            self.aircraft(seat["aircraft"]) if seat["aircraft"].value else aircraft,
            self.ordnance[seat["ordnance"].one_of(self.ordnance)] if seat["ordnance"].value else None,
        )

    def flown_by(self, sortie: Sortie, flight: Sequence[Crewed]) -> Sortie:
        """The sortie with this flight, and the force that it will meet."""
        names = unique_names(each.profile.name for each in flight)
        loads = self._loads(sortie, flight)
        pilots = tuple(_pilot(number, names[number], each, loads[number]) for number, each in enumerate(flight))
        return mustered(replace(sortie, units=pilots, size=len(pilots)))

    def _loads(self, sortie: Sortie, flight: Sequence[Crewed]) -> list[Ordnance]:
        """AE-114: against surface enemies, the half of the flight best suited to it carries surface ordnance."""
        sitrep = sortie.sitrep
        surface = any(
            kind.domain != "air" and slug(kind.name) in (*sitrep.per_pair, *sitrep.extra) for kind in sortie.enemy_types
        )
        suited = sorted(
            range(len(flight)), key=lambda number: flight[number].aircraft.a2a - flight[number].aircraft.a2g
        )
        strikers = suited[: len(flight) // 2 * surface]
        return [
            chosen
            or self.ordnance[
                sitrep.ordnance or profile.surface_ordnance if number in strikers else profile.air_ordnance
            ]
            for number, (profile, _, chosen) in enumerate(flight)
        ]


def _pilot(number: int, name: str, crewed: Crewed, load: Ordnance) -> Pilot:
    profile, aircraft, _ = crewed
    stats = profile.temper, profile.nerve, profile.reflex, profile.g_resist
    return Pilot(
        id=number,
        name=name,
        side="blue",
        specialization=profile.specialization,
        aircraft=aircraft,
        ordnance=load,
        tactics=profile.tactics,
        stats=stats,
        pools=stats,
        surv=aircraft.surv,
        cap=aircraft.cap,
    )


def set_up(setting: Setting) -> Sortie:
    hangar, listed = setting.hangar, setting.entry["pilots"]
    seats = [seat if isinstance(seat.value, dict) else seat.under("pilot") for seat in listed.items()]
    mission = setting.entry.with_entry("pilots", seats).read(Mission)
    if not SMALLEST_FLIGHT <= len(seats) <= LARGEST_FLIGHT:
        listed.refuse(
            f"a flight is {SMALLEST_FLIGHT} to {LARGEST_FLIGHT} pilots, not {len(seats)}. "
            "List them, as in 'pilots: [shiv, heron]'."
        )
    squadron = Squadron(hangar)
    sitrep = _sitrep(hangar.look_up("sitreps", setting.entry["sitrep"], mission.sitrep), squadron)
    wanted = {*STAND_INS, *sitrep.per_pair, *sitrep.extra, *sitrep.reserve}
    types = tuple(_enemy_type(key, row) for key, row in hangar.table("enemies").items() if key in wanted)
    empty = Sortie(
        units=(),
        size=0,
        options=mission.options,
        sitrep=sitrep,
        enemy_types=types,
        armoury=tuple(squadron.ordnance.values()),
    )
    return squadron.flown_by(empty, [squadron.seated(seat) for seat in seats])


def _enemy_type(key: str, row: Entry) -> EnemyType:
    kind = row.read(EnemyType)
    if slug(kind.name) != key:
        row["name"].refuse(f"the name '{kind.name}' does not match its key '{row.label}'. Make them the same.")
    return replace(kind, sprite=kind.sprite or f"aces-energy/{key}")


def _sitrep(row: Entry, squadron: Squadron) -> Sitrep:
    sitrep, enemies = row.read(Sitrep), squadron.hangar.table("enemies")
    lists = {
        key: tuple(unit.one_of(enemies) for unit in row[key].items())
        for key in ("per_pair", "extra", "reserve")
        if row[key].value
    }
    prize = sitrep.prize and replace(sitrep.prize, unit=row["prize"]["unit"].one_of(enemies))
    return replace(sitrep, **lists, prize=prize, ordnance=sitrep.ordnance and row["ordnance"].one_of(squadron.ordnance))


def cannot_pierce(sortie: Sortie) -> bool:
    """AE-109: whether the briefing should warn that nobody can hurt a Strong target."""
    strong = any(enemy.type.armour == "Strong" for enemy in sortie.roster)
    return strong and not any("Strong" in pilot.ordnance.pierces for pilot in sortie.pilots)
