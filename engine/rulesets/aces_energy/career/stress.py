"""AE-18 between sorties."""

from engine.rulesets.aces_energy.career.health import track_sizes
from engine.rulesets.aces_energy.career.state import Airman, Base
from engine.rulesets.aces_energy.data import TRACKS

COMFORTABLE = 3  # the room on each track that a sortie seldom uses up


def room(airman: Airman) -> list[int]:
    """On each track, before a Break."""
    return [size - marked for size, marked in zip(track_sizes(airman), airman.stress, strict=True)]


def strained(airman: Airman) -> bool:
    return any(marked and left < COMFORTABLE for marked, left in zip(airman.stress, room(airman), strict=True))


def relieve(table: Base, airman: Airman, amount: int, rule: str, track: str = "") -> None:
    """From the track named, or else each point from the one with less room."""
    before = sum(table.now(airman).stress)
    for _ in range(amount):
        airman = table.now(airman)
        stress = list(airman.stress)
        if marked := [place for place, name in enumerate(TRACKS) if stress[place] and track in ("", name)]:
            stress[min(marked, key=room(airman).__getitem__)] -= 1
            table.change(airman, stress=tuple(stress))
    if shed := before - sum(table.now(airman).stress):
        table.tell("relief", rule, airman, "{unit} sheds {shed} Stress", shed=shed)


def burden(table: Base, airman: Airman, amounts: tuple[int, int], rule: str) -> None:
    """Nobody Breaks on the ground: a track stops when it is full."""
    airman = table.now(airman)
    marks = [max(0, min(pair)) for pair in zip(amounts, room(airman), strict=True)]
    table.change(airman, stress=tuple(map(sum, zip(airman.stress, marks, strict=True))))
    if any(marks):
        table.tell("stress", rule, airman, "{unit} marks {amount} Stress", amount=sum(marks))
