"""What the gut moves share: who is asked, and how (AH-47)."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from engine.d20 import OpposedD20
from engine.rolls import Roll
from engine.rulesets.aces_altitude.checks import flight, opposed
from engine.rulesets.aces_altitude.pools import faces, spend
from engine.rulesets.aces_altitude.state import SkyTable, Unit
from engine.state import Choice, Question
from engine.turns import mark_turn

PASS = "Pass"
MOVES = {
    "gift": ("AH-48", "I Won't Let You Down!"),
    "taxpayers": ("AH-49", "Back to the Taxpayers!"),
    "on-your-six": ("AH-51", "On Your Six!"),
    "evasive-action": ("AH-52", "Evasive Action!"),
    "fangs-out": ("AH-53", "Fangs Out!"),
}


class Spend(Struct, frozen=True):
    """The value of each choice in a gut move's question."""

    face: int  # 0 for Pass
    rival: str  # the enemy unit that it answers
    altitude: int | None = None  # where it leaves the evader, or the mover after the longest push; 0 is the ground
    urgent: bool = False  # a direct hit or the ground is at stake


def ready(unit: Unit) -> bool:
    """AH-38, AH-47."""
    return unit.flying and bool(unit.pool) and not unit.freefall


def responders(table: SkyTable, rival: Unit) -> Iterator[Unit]:
    """The rival's enemies that could try an opposed check on it, each as it is when its chance comes."""
    order = table.position.order
    after = order.index(table.position.turn.unit) + 1
    for number in (*order[after:], *order[:after]):
        unit, rival = table.position.units[number], table.now(rival)
        if unit.side != rival.side and ready(unit) and rival.flying and not rival.freefall:
            yield unit


def duel(move: str, unit: Unit, rival: Unit) -> OpposedD20:
    rule, title = MOVES[move]
    return opposed(title.rstrip("!"), rule, flight(unit), rival, flight(rival))


def offer(
    table: SkyTable, move: str, unit: Unit, why: str, value: Callable[[int], Spend], rolls: tuple[Roll, ...] = ()
) -> int:
    """Ask for a die, and spend it. Returns its face, or 0 for a Pass."""
    rule, title = MOVES[move]
    dice = (Choice(f"Spend a {face}", value(face), rolls) for face in faces(unit.pool))
    choices = Choice(PASS, value(0)), *dice
    urgent = any(choice.value.urgent for choice in choices)
    chosen = table.ask(Question(move, rule, unit, f"{title} {why}", choices, urgent))
    if chosen.face:
        commit(table, move, unit, chosen.face, chosen.rival)
    else:
        mark_turn(table, passes=(*table.position.turn.passes, (unit.id, move)))
    return chosen.face


def commit(table: SkyTable, move: str, unit: Unit, face: int, target: str) -> None:
    rule, title = MOVES[move]
    spend(table, unit, face)
    table.tell(
        "gut-move", rule, unit, "{unit} spends a {face}: {title}", move=move, title=title, face=face, target=target
    )
