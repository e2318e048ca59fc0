"""From a scenario file to the opening position."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from engine.briefing import Briefing
from engine.entries import Entry, slug
from engine.errors import FileError
from engine.hangar import Hangar
from engine.placing import unique_names
from engine.rulebook import rulebook
from engine.rulesets.aces_energy.catalogue import groups
from engine.rulesets.aces_energy.data import (
    LARGEST_FLIGHT,
    SMALLEST_FLIGHT,
    ZONES,
    Aircraft,
    EnemyType,
    Options,
    Ordnance,
    Profile,
    Role,
    Sitrep,
)
from engine.rulesets.aces_energy.forces import STAND_INS, mustered
from engine.rulesets.aces_energy.past import Past
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.scenario import Setting
from engine.state import Name

T = TypeVar("T")
LONGEST_LIST = 20  # of a sitrep's units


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
    past: Past = Past()


class Stock(NamedTuple):
    """The pilots and aircraft that can be read, and what is wrong with the others."""

    pilots: list[Crewed]
    aircraft: list[Aircraft]
    faults: list[str]


class Squadron:
    """All that a flight can be picked from."""

    def __init__(self, hangar: Hangar) -> None:
        self.hangar = hangar
        self.ordnance = hangar.readable("weapons", Ordnance)

    def ordnance_key(self, name: Entry, default: str = "") -> str:
        """A row at fault is refused only when it is named."""
        self.hangar.look_up("weapons", name, default).read(Ordnance)
        return name.one_of(self.ordnance, default)

    def aircraft(self, name: Entry) -> Aircraft:
        key, file = self.hangar.find_aircraft(name)
        aircraft = file.read(Aircraft)
        return replace(aircraft, sprite=aircraft.sprite or f"aces-energy/{key}")

    def crewed(self, row: Entry) -> Crewed:
        """A pilot on the roster, in their own aircraft."""
        known = [tactic.name for group in ("tactics", "perks", "modules") for tactic in groups()[group]]
        profile = replace(
            row.read(Profile),
            tactics=tuple(dict.fromkeys(tactic.one_of(known) for tactic in row["tactics"].items())),
            air_ordnance=self.ordnance_key(row["air_ordnance"], "hpaa"),
            surface_ordnance=self.ordnance_key(row["surface_ordnance"], "ugb"),
        )
        return Crewed(profile, self.aircraft(row["aircraft"]))

    def seated(self, seat: Entry) -> Crewed:
        profile, aircraft, *_ = self.crewed(self.hangar.look_up("pilots", seat["pilot"]))
        return Crewed(
            replace(profile, name=seat["name"].text() or profile.name),
            self.aircraft(seat["aircraft"]) if seat["aircraft"].value else aircraft,
            self.ordnance[self.ordnance_key(seat["ordnance"])] if seat["ordnance"].value else None,
        )

    def stock(self) -> Stock:
        faults: dict[str, None] = {}  # a pilot's fault may be their aircraft's, which is told once

        def readable(read: Callable[[Entry], T], entries: Iterable[Entry]) -> list[T]:
            found = []
            for entry in entries:
                try:
                    found.append(read(entry))
                except FileError as error:
                    faults[str(error)] = None
            return found

        names = (Entry(path, None, "aircraft", key) for key, path in self.hangar.aircraft.items())
        aircraft = sorted(readable(self.aircraft, names), key=lambda each: get_args(Role).index(each.role))
        return Stock(readable(self.crewed, self.hangar.table("pilots").values()), aircraft, list(faults))

    def flight_of(self, sortie: Sortie) -> list[Crewed]:
        """The flight that `flown_by` makes this opening position from. Only an unusual load counts as chosen."""
        roster = [crewed.profile for crewed in self.stock().pilots]
        flight = [Crewed(_profile(pilot, roster), pilot.aircraft, past=pilot.past) for pilot in sortie.pilots]
        return [
            crewed if pilot.ordnance == usual else crewed._replace(ordnance=pilot.ordnance)
            for crewed, pilot, usual in zip(flight, sortie.pilots, self.usual_loads(sortie, flight), strict=True)
        ]

    def flown_by(self, sortie: Sortie, flight: Sequence[Crewed]) -> Sortie:
        """The sortie with this flight, and the force that it will meet."""
        # Orders name their targets, so no pilot may share the Ward's name.
        ward = [sortie.sitrep.ward.name] if sortie.sitrep.ward else []
        names = unique_names([*(each.profile.name for each in flight), *ward])
        loads = [each.ordnance or usual for each, usual in zip(flight, self.usual_loads(sortie, flight), strict=True)]
        pilots = tuple(_pilot(number, names[number], each, loads[number]) for number, each in enumerate(flight))
        return mustered(replace(sortie, units=pilots, size=len(pilots)))

    def usual_loads(self, sortie: Sortie, flight: Sequence[Crewed]) -> list[Ordnance]:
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
            self.ordnance[sitrep.ordnance or profile.surface_ordnance if number in strikers else profile.air_ordnance]
            for number, (profile, *_) in enumerate(flight)
        ]


def _profile(pilot: Pilot, roster: Iterable[Profile]) -> Profile:
    """The row that a pilot was made from, under the name that they fly by."""
    made_of = pilot.specialization, pilot.stats, pilot.tactics
    alike = [each for each in roster if (each.specialization, each.stats, each.tactics) == made_of]
    if alike:
        return replace(max(alike, key=lambda each: each.name == pilot.name), name=pilot.name)
    temper, nerve, reflex, g_resist = pilot.stats  # the row has been changed since
    return Profile(
        name=pilot.name,
        specialization=pilot.specialization,
        temper=temper,
        nerve=nerve,
        reflex=reflex,
        g_resist=g_resist,
        aircraft=pilot.aircraft.name,
        tactics=pilot.tactics,
    )


def _pilot(number: int, name: str, crewed: Crewed, load: Ordnance) -> Pilot:
    profile, aircraft, _, past = crewed
    return Pilot(
        id=number,
        name=name,
        side="blue",
        specialization=profile.specialization,
        aircraft=aircraft,
        ordnance=load,
        tactics=profile.tactics,
        stats=profile.stats,
        pools=profile.stats,
        surv=aircraft.surv,
        cap=aircraft.cap,
        past=past.with_approach(profile.stats) if "Ace Approach" in profile.tactics else past,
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
    sitrep = read_sitrep(hangar.look_up("sitreps", setting.entry["sitrep"], mission.sitrep), squadron)
    wanted = {*STAND_INS, *sitrep.per_pair, *sitrep.extra, *sitrep.reserve}
    types = tuple(read_enemy(key, row, hangar) for key, row in hangar.table("enemies").items() if key in wanted)
    empty = Sortie(
        units=(),
        size=0,
        options=mission.options,
        sitrep=sitrep,
        enemy_types=types,
        armoury=tuple(squadron.ordnance.values()),
    )
    return squadron.flown_by(empty, [squadron.seated(seat) for seat in seats])


def read_enemy(key: str, row: Entry, hangar: Hangar) -> EnemyType:
    kind = hangar.pictured(row, key, row["domain"].text()).read(EnemyType)
    if slug(kind.name) != key:
        row["name"].refuse(f"the name '{kind.name}' does not match its key '{row.label}'. Make them the same.")
    if not kind.hp + kind.hp_per_pilot:
        row["hp"].refuse(f"{kind.name} has no hit points. Give it 'hp' or 'hp_per_pilot'.")
    return replace(kind, sprite=kind.sprite or f"aces-energy/{key}")


def read_sitrep(row: Entry, squadron: Squadron) -> Sitrep:
    if row["ward"]["sprite"].value:
        row = row.with_entry("ward", squadron.hangar.pictured(row["ward"], "").value)
    sitrep, enemies = row.read(Sitrep), squadron.hangar.table("enemies")
    lists = {
        key: tuple(squadron.hangar.key_in("enemies", unit) for unit in row[key].items())
        for key in ("per_pair", "extra", "reserve")
        if row[key].value
    }
    for key, units in lists.items():
        if len(units) > LONGEST_LIST:
            row[key].refuse(f"{key} lists {len(units)} units, and at most {LONGEST_LIST} can play.")
    if sitrep.task and ZONES.index(sitrep.task.zone) >= sitrep.zones:
        row["task"]["zone"].refuse("the Task is in zone B, but there is only one zone. Add 'zones: 2'.")
    return replace(
        sitrep,
        **lists,
        rule=row["rule"].one_of(rulebook("aces-energy"), sitrep.rule),
        prize=sitrep.prize and replace(sitrep.prize, unit=row["prize"]["unit"].one_of(enemies)),
        ordnance=sitrep.ordnance and squadron.ordnance_key(row["ordnance"]),
    )


def cannot_pierce(sortie: Sortie) -> bool:
    """AE-109: whether the briefing should warn that nobody can hurt a Strong target."""
    strong = any(enemy.type.armour == "Strong" for enemy in sortie.roster)
    return strong and not any("Strong" in pilot.ordnance.pierces for pilot in sortie.pilots)
