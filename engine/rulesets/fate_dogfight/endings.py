"""How a fight ends (FD-32, FD-33). The margin says how well."""

from engine.rulesets.fate_dogfight.state import Dogfight, Flyer
from engine.scoring import declare
from engine.state import Outcome
from engine.table import Table

NARROW, DECISIVE = 1, 2


def win(table: Table[Dogfight], flyer: Flyer, margin: int, why: str, rule: str = "FD-32") -> None:
    grade = "decisive" if margin == DECISIVE else "narrow"
    declare(table, rule, Outcome(flyer.side, f"{why}: a {grade} win for {flyer.name}.", margin))


def escape_worth(lead: Flyer, pursuer: Flyer, *, given_up: bool) -> int:
    """The margin by which the lead wins if it gets away; below zero it loses."""
    if lead.goal == "escape":
        return DECISIVE
    return -DECISIVE if pursuer.goal == "escape" else 0 if given_up else -NARROW


def escape(table: Table[Dogfight], *, given_up: bool) -> None:
    lead = table.position.units[table.position.ahead]
    pursuer = table.position.enemy_of(lead)
    table.tell("escape", "FD-30", lead, "{unit} gets away")
    margin = escape_worth(lead, pursuer, given_up=given_up)
    if margin > 0:
        win(table, lead, margin, f"{pursuer.name} gives up the chase" if given_up else f"{lead.name} gets through")
    elif margin < 0:
        win(table, pursuer, -margin, f"{lead.name} is driven from the sky")
    else:
        declare(table, "FD-32", Outcome(None, f"{lead.name} is let go.", 0))


def less_damaged(fight: Dogfight) -> Flyer | None:
    """FD-33."""
    blue, red = ((len(flyer.consequences), len(flyer.marked)) for flyer in fight.units)
    return None if blue == red else fight.units[red < blue]


def out_of_time(table: Table[Dogfight]) -> None:
    if better := less_damaged(table.position):
        win(table, better, NARROW, "Time is up, and damage decides", "FD-33")
    else:
        declare(table, "FD-33", Outcome(None, "Time is up, with the damage even.", 0))
