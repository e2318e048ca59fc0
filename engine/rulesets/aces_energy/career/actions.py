"""Every action of a career. Its phases run muster, then briefing, sortie, debrief, scene and downtime, to the end."""

from msgspec.structs import replace

from engine.match import Match
from engine.rulesets.aces_energy.career import creation, health, landing, scenes, sorties, staff, war
from engine.rulesets.aces_energy.career.creation import Recruit
from engine.rulesets.aces_energy.career.downtime import SpendDowntime
from engine.rulesets.aces_energy.career.favours import SpendFavour
from engine.rulesets.aces_energy.career.shopping import (
    BuyLicense,
    ChooseAircraft,
    ChooseOrdnance,
    Errand,
    FitModule,
    GiveRP,
    SellLicense,
)
from engine.rulesets.aces_energy.career.state import Airman, Base, Career
from engine.rulesets.aces_energy.state import Sortie
from engine.state import Action, Outcome, Refusal
from engine.words import count


def _only_in(career: Career, phase: str, what: str) -> Refusal | None:
    return None if career.phase == phase else Refusal("AC-7", f"{what} waits for the {phase}.")


class Enlist(Action[Career], frozen=True):
    """At the muster, or in place of a pilot who has been lost."""

    recruit: Recruit

    def __str__(self) -> str:
        return f"Enlist {self.recruit.callsign}"

    def refusal(self, position: Career) -> Refusal | None:
        if len(position.roster) >= war.ROSTER or position.phase in ("sortie", "ended"):
            return Refusal("AC-289", "The roster has no place free.")
        fault = creation.fault_in(self.recruit, position)
        return Refusal("AC-1", fault) if fault else None

    def perform(self, table: Base) -> None:
        creation.enlist(table, self.recruit)


class Dismiss(Errand, frozen=True):
    """At the muster, to make another in their place."""

    def __str__(self) -> str:
        return "Dismiss a recruit"

    def hitch(self, career: Career, airman: Airman) -> Refusal | None:
        return None if career.phase == "muster" else Refusal("AC-1", "The war has begun, and nobody can be spared.")

    def run(self, table: Base, airman: Airman) -> None:
        others = [each for each in table.position.units if each.id != airman.id]
        table.update(units=tuple(replace(each, id=number) for number, each in enumerate(others)))
        table.tell("dismiss", "AC-1", airman, "{unit} is sent home")


class Proceed(Action[Career], frozen=True):
    """Close the muster, the debrief or the downtime, or play the scene."""

    def __str__(self) -> str:
        return "Go on"

    def refusal(self, position: Career) -> Refusal | None:
        if position.phase in ("briefing", "sortie", "ended"):
            return Refusal("AC-7", "The war is over." if position.ending else "The mission is still to be flown.")
        if position.phase in ("muster", "downtime") and (short := war.ROSTER - len(position.roster)):
            return Refusal("AC-289", f"First enlist {count(short, 'more pilot')}.")
        return None

    def perform(self, table: Base) -> None:
        career = table.position
        if career.phase in ("muster", "downtime"):
            _brief(table)
        elif career.phase == "scene":
            assert career.last_mission.scene
            scenes.play(table, career.last_mission.scene)
            _begin_downtime(table)
        elif ending := war.ending(career):
            outcome = Outcome("blue" if ending.victory else "red", ending.title, max(1, career.wins))
            table.update(phase="ended", ending=ending, outcome=outcome)
            table.tell("ending", "AC-289", None, "The war is over: {title}", title=ending.title)
        elif career.last_mission.scene and any(career.units[each].status == "fit" for each in career.flight):
            table.update(phase="scene")
        else:
            _begin_downtime(table)


def _begin_downtime(table: Base) -> None:
    table.update(phase="downtime", round=table.position.round + 1)


def _brief(table: Base) -> None:
    career = table.position
    table.update(phase="briefing", flight=staff.suggested_flight(career))
    table.tell(
        "briefing", "AC-289", None, "Mission {n}: {title}", n=career.round, title=war.mission_ahead(career).title
    )


class ChooseFlight(Action[Career], frozen=True):
    """In pairs: the first two are one team."""

    airmen: tuple[int, ...]

    def __str__(self) -> str:
        return "Choose the flight"

    def refusal(self, position: Career) -> Refusal | None:
        fit = {each.id for each in position.roster} & set(self.airmen)
        if not len(self.airmen) == len(fit) == war.FLIGHT:
            return Refusal("AC-289", f"A flight is {war.FLIGHT} different pilots from the roster.")
        return _only_in(position, "briefing", "Choosing the flight")

    def perform(self, table: Base) -> None:
        table.update(flight=self.airmen)


class Outfit(Errand, frozen=True):
    """Buy and fit what the staff would."""

    def __str__(self) -> str:
        return "Outfit a pilot"

    def run(self, table: Base, airman: Airman) -> None:
        staff.outfit(table, airman)


class Prepare(Action[Career], frozen=True):
    """Outfit the flight for the mission ahead, and spend Favour, as the staff would."""

    def __str__(self) -> str:
        return "Leave it to the staff"

    def refusal(self, position: Career) -> Refusal | None:
        return _only_in(position, "briefing", "Preparing the flight")

    def perform(self, table: Base) -> None:
        staff.prepare(table)


class TakeOff(Action[Career], frozen=True):
    def __str__(self) -> str:
        return "Take off"

    def refusal(self, position: Career) -> Refusal | None:
        return _only_in(position, "briefing", "Taking off")

    def perform(self, table: Base) -> None:
        for number in table.position.flight:
            health.favour_a_limb(table, table.position.units[number])
        table.update(phase="sortie", takeoff=sorties.sortie_of(table.position))


class Land(Action[Career], frozen=True):
    """Once the sortie is over. The logbook plays it as a `Landing`."""

    def __str__(self) -> str:
        return "Land"

    def refusal(self, position: Career) -> Refusal | None:
        return None if position.phase == "sortie" else Refusal("AC-7", "Nobody is in the air.")


class Landing(Action[Career], frozen=True):
    match: Match[Sortie]

    def perform(self, table: Base) -> None:
        landing.land(table, self.match)


ACTION_TYPES = (
    *(Enlist, Dismiss, Proceed, ChooseFlight, Outfit, Prepare, SpendFavour, TakeOff, Land),
    *(BuyLicense, SellLicense, ChooseAircraft, ChooseOrdnance, FitModule, GiveRP, SpendDowntime),
)
