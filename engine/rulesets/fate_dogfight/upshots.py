"""What a roll comes to at each margin. The rules, the words on a card and the bots all ask here."""

from typing import Literal, NamedTuple

from engine.rulesets.fate_dogfight.aims import SPIN
from engine.rulesets.fate_dogfight.damage import box_for, next_consequence
from engine.rulesets.fate_dogfight.state import CONSEQUENCES, Clash, Dogfight, Flyer

Deed = Literal["nothing", "fragile", "position", "minion", "sights", "sticky sights", "hit", "slip", "jink", "free"]

WORDS: dict[Deed, str] = {
    "nothing": "Nothing comes of it",
    "fragile": "{winner} gains an edge",
    "position": "{winner} gets behind",
    "minion": "{loser} loses a minion",
    "sights": "{winner} gets sights for one shot",
    "sticky sights": "{winner} gets sights that stay on",
    "slip": "{winner} slips the shot, for +1 next",
    "jink": "{winner} slips out of the sights",
    "free": "{winner} breaks free",
}


class Upshot(NamedTuple):
    deed: Deed
    winner: int = 0
    stress: int = 0


NOTHING = Upshot("nothing")


def upshot(fight: Dogfight, clash: Clash, flyer: int, margin: int) -> Upshot:
    """If that pilot ends so far ahead."""
    winner, shifts = flyer if margin > 0 else 1 - flyer, abs(margin)
    if not shifts:
        return NOTHING  # FD-2
    if not clash.rival(flyer):
        # FD-28, FD-29: a shortfall hurts either pilot, but only the pursuer's excess counts.
        return NOTHING if margin > 0 and flyer == fight.ahead else Upshot("hit", winner, shifts)
    spin = shifts >= SPIN
    match clash.hand(winner).aim:
        case "maneuver":
            return Upshot("fragile", winner)  # FD-15, FD-22
        case "minions":
            return Upshot("minion", winner)  # FD-15
        case "position" if spin:
            return Upshot("position", winner)  # FD-16
        case "line up":
            sticky = spin or (fight.sights and fight.sights.sticky)
            return Upshot("sticky sights" if sticky else "sights", winner)  # FD-19
        case "fire":
            return Upshot("hit", winner, shifts)  # FD-17, FD-20
        case "dodge" if spin:
            return Upshot("free" if fight.options.variant == "simple" else "slip", winner)  # FD-17, FD-21
        case "jink":
            return Upshot("jink", winner)  # FD-22
        case "break free" if spin:
            return Upshot("free", winner)  # FD-22
    return NOTHING


def foretold(fight: Dogfight, flyer: Flyer, gain: int) -> str:
    """What the roll on the table comes to if a pilot gains so much more."""
    deed, winner, stress = upshot(fight, fight.dice, flyer.id, fight.dice.margin(flyer.id) + gain)
    loser = fight.units[1 - winner]
    if deed == "nothing" and not fight.dice.rival(flyer.id):
        return f"{flyer.name} flies it clean"
    if deed != "hit":
        return WORDS[deed].format(winner=fight.units[winner].name, loser=loser.name)
    if box := box_for(loser, stress):
        return f"{loser.name} marks stress box {box}"
    if consequence := next_consequence(loser):
        return f"{loser.name} takes a {CONSEQUENCES[consequence]} consequence"
    return f"{loser.name} is shot down"
