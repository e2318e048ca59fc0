"""What the skirmish builder offers."""

from contextlib import suppress

from engine.drafting import Data
from engine.entries import read_yaml, slug
from engine.errors import FileError
from engine.hangar import Hangar
from engine.muster import Choice, Muster, choice
from engine.rulesets.aces_altitude.state import Sky

NOBODY = "none"


class AltitudeMuster(Muster[Sky]):
    opening = "units: [{side: blue, aircraft: griffon}, {side: red, aircraft: manticore}]"

    def fielded(self, hangar: Hangar) -> list[str]:
        crew = _crew(hangar)
        return [key for key in hangar.aircraft if key not in crew]

    def unit_choices(self, hangar: Hangar, start: Sky, number: int, unit: Data) -> list[Choice]:
        it, crew = start.units[number], _crew(hangar)
        keys = {name: key for key, name in crew.items()}
        aboard = [keys.get(member.profile.name, member.profile.name) for member in it.crew]
        seats = range(min(len(aboard) + 1, it.body.profile.seats))  # those that are taken, and one more
        rounds = range(1, start.options.round_limit + 1)
        return [
            *(_seat(seat, aboard, [NOBODY, *crew]) for seat in seats),
            choice("arrives", "Joins in round", "AH-10", "It is out of the fight until then.", rounds, it.arrives),
        ]


def _crew(hangar: Hangar) -> dict[str, str]:
    """Their names, by key."""
    crew = {}
    for key, path in hangar.aircraft.items():
        with suppress(FileError):  # the hangar lists it, and says what is wrong
            file = read_yaml(path)
            if slug(file["kind"].text()) == "crew":
                crew[key] = file["name"].text()
    return crew


def _seat(seat: int, aboard: list[str], crew: list[str]) -> Choice:
    def seated(who: str) -> Data:
        return {"crew": [each for each in (*aboard[:seat], who, *aboard[seat + 1 :]) if each != NOBODY] or [NOBODY]}

    title, now = f"Passenger {seat}" if seat else "Pilot", [*aboard, NOBODY][seat]
    return choice("crew", title, "AH-2", "Each rider brings their own attacks.", crew, now)._replace(keys_for=seated)
