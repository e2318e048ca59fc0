"""Flying hex by hex (SS-19 to SS-26)."""

from functools import lru_cache

from msgspec.structs import replace

from engine.maps.chart import Cell
from engine.maps.hexes import ahead
from engine.rolls import Roll
from engine.rulesets.savage_skies.damage import keep_control, out_of_control
from engine.rulesets.savage_skies.piloting import attempt, boosting, piloting
from engine.rulesets.savage_skies.state import Fate, Sky, SkyAction, SkyTable, Turn, Unit
from engine.rulesets.savage_skies.traits import TraitRoll
from engine.state import Refusal
from engine.words import count

BOOST = Roll(name="Boost, in extra hexes", rule="SS-23", sides=(3,))
GROUNDED = Refusal("SS-48", "Ground units do not move.")
TURNS = (-1, 1, -2, 2, -3, 3)


def peak_roll(unit: Unit) -> TraitRoll:
    return piloting(unit, "Clear the peak", "SS-26", ("Peak", -2, "SS-26"))


def stall_roll(unit: Unit) -> TraitRoll:
    return piloting(unit, "Avoid a stall", "SS-20")


def turn_roll(unit: Unit, turn: Turn, facings: int) -> TraitRoll | None:
    """SS-21."""
    size = abs(facings)
    if size < 2:
        return None
    name = "Hard turn" if size == 2 else "Reversal"
    return piloting(unit, name, "SS-21", (f"Turning {size} facings", 2 - 2 * size, "SS-21"), boosting(unit, turn))


def fate_beyond(sky: Sky, unit: Unit, cell: Cell) -> Fate:
    """SS-25: what becomes of an aircraft that leaves the map for this hex."""
    return "exited" if sky.exits.lead_to(unit.side, sky.chart, cell) else "lost"


def overshoot(cell: Cell, facing: int, occupied: set[Cell]) -> list[Cell]:
    """SS-24: the hexes that an aircraft must fly on through if it tries to stop here."""
    hexes = []
    while cell in occupied:
        hexes.append(cell := ahead(cell, facing))
    return hexes


def meet_terrain(table: SkyTable, unit: Unit) -> None:
    """SS-25, SS-26: the unit has just entered its hex."""
    terrain = table.position.chart.at(unit.hex)
    if terrain is None:
        fate = fate_beyond(table.position, unit, unit.hex)
        table.change(unit, fate=fate)
        table.tell(
            fate, "SS-25", unit, "{unit} gets through" if fate == "exited" else "{unit} flies off the map and is lost"
        )
    elif terrain.kind == "peak":
        throw = attempt(table, unit, peak_roll(unit), "piloting", "{unit} clears the peak", "{unit} clips the peak")
        if not throw.success:
            out_of_control(table, unit, fixed=2)


def _fly_to(table: SkyTable, cell: Cell, rule: str, wording: str) -> None:
    turn = table.position.turn
    table.update(turn=replace(turn, declaring=False, moved=turn.moved + 1))
    unit = table.change(table.position.active, hex=cell)
    table.tell("move", rule, unit, wording, count=1, q=cell[0], r=cell[1])
    meet_terrain(table, unit)


def declaration_refusal(sky: Sky) -> Refusal | None:
    if not sky.active.flies:
        return GROUNDED
    return None if sky.turn.declaring else Refusal("SS-16", "That must be declared before moving or acting.")


class Boost(SkyAction, frozen=True):
    def __str__(self) -> str:
        return "Boost"

    def refusal(self, position: Sky) -> Refusal | None:
        if position.turn.boosted:
            return Refusal("SS-23", "The aircraft is already boosting.")
        if position.active.system_hit:
            return Refusal("SS-54", "A System hit has put an end to Boost.")
        return declaration_refusal(position)

    def forecast(self, position: Sky) -> tuple[Roll, ...]:
        return (BOOST,)

    def perform(self, table: SkyTable) -> None:
        throw = table.throw(BOOST)
        table.position = boosted(table.position, throw.total)
        table.tell(
            "boost", "SS-23", table.position.active, "{unit} boosts by {hexes:hex|hexes}", throw, hexes=throw.total
        )


def boosted(sky: Sky, hexes: int) -> Sky:
    return replace(sky, turn=replace(sky.turn, boosted=True, allowance=sky.turn.allowance + hexes))


class Fly(SkyAction, frozen=True):
    def __str__(self) -> str:
        return "Fly one hex"

    def refusal(self, position: Sky) -> Refusal | None:
        if position.turn.moved < position.turn.allowance:
            return None
        return Refusal("SS-19", "The aircraft has used all its movement.") if position.active.flies else GROUNDED

    def forecast(self, position: Sky) -> tuple[Roll, ...]:
        unit = position.active
        return (peak_roll(unit),) if position.chart.holds(ahead(unit.hex, unit.facing), "peak") else ()

    def perform(self, table: SkyTable) -> None:
        unit = table.position.active
        _fly_to(table, ahead(unit.hex, unit.facing), "SS-19", "{unit} flies {count:hex|hexes}")


class Bank(SkyAction, frozen=True):
    """The one turn of the round. Right is positive."""

    facings: int

    def __str__(self) -> str:
        return f"Turn {_how_far(self.facings)}"

    def refusal(self, position: Sky) -> Refusal | None:
        if self.facings not in TURNS:
            return Refusal("SS-21", "A turn is one, two or three facings.")
        return turn_refusal(position.turn)

    def forecast(self, position: Sky) -> tuple[Roll, ...]:
        roll = turn_roll(position.active, position.turn, self.facings)
        return (roll,) if roll else ()

    def perform(self, table: SkyTable) -> None:
        unit, turn = table.position.active, table.position.turn
        table.update(turn=replace(turn, turned=True))
        roll = turn_roll(unit, turn, self.facings)
        made = (
            roll is None
            or attempt(table, unit, roll, "piloting", "{unit} pulls hard", "{unit} cannot hold the turn").success
        )
        facings = self.facings if made else self.facings // abs(self.facings)
        unit = table.change(unit, facing=(unit.facing + facings) % 6)
        table.tell(
            "turn", "SS-21" if made else "SS-22", unit, "{unit} turns {way}", way=_how_far(facings), facings=facings
        )
        if not made:
            out_of_control(table, unit)


def turn_refusal(turn: Turn) -> Refusal | None:
    if turn.turned:
        return Refusal("SS-21", "An aircraft turns only once a round.")
    return None if turn.moved else Refusal("SS-21", "An aircraft must fly one hex before it turns.")


@lru_cache
def _how_far(facings: int) -> str:
    return f"{count(abs(facings), 'facing')} {'right' if facings > 0 else 'left'}"


class EndTurn(SkyAction, frozen=True):
    def __str__(self) -> str:
        return "End the turn"

    def refusal(self, position: Sky) -> Refusal | None:
        if position.turn.moved or not position.active.flies:
            return None
        return Refusal("SS-19", "An aircraft must fly at least one hex.")

    def forecast(self, position: Sky) -> tuple[Roll, ...]:
        unit = position.active
        hexes = _overshoot_of(position)
        peaks = [peak_roll(unit) for cell in hexes if position.chart.holds(cell, "peak")]
        stays = not hexes or position.chart.at(hexes[-1])
        return (
            (*peaks, stall_roll(unit))
            if stays and position.turn.moved + len(hexes) < position.turn.minimum
            else tuple(peaks)
        )

    def perform(self, table: SkyTable) -> None:
        """SS-16, steps 4 and 5."""
        for cell in _overshoot_of(table.position):
            _fly_to(table, cell, "SS-24", "{unit} overshoots by {count:hex|hexes}")
            if not table.position.active.in_play:
                return
        if table.position.turn.moved < table.position.turn.minimum:
            unit = table.change(table.position.active, sitting_duck=True)
            keep_control(table, unit, stall_roll(unit), "{unit} hangs on, a sitting duck", "{unit} stalls")
        table.update(between_turns=True)


def _overshoot_of(sky: Sky) -> list[Cell]:
    unit = sky.active
    return overshoot(unit.hex, unit.facing, sky.hexes_with_aircraft(but=unit)) if unit.flies else []
