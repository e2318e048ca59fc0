"""The totals at which a roll turns a pilot's way, and what each gives or prevents."""

from typing import NamedTuple

from engine.rulesets.fate_dogfight.aims import AIMS, SPIN
from engine.rulesets.fate_dogfight.state import Clash, Dogfight
from engine.rulesets.fate_dogfight.upshots import Deed, upshot

# Each deed as a pilot's own goal, and as the enemy's threat.
DEEDS: dict[Deed, tuple[str, str]] = {
    "fragile": ("to gain an edge", "gaining an edge"),
    "position": ("to get behind", "getting behind"),
    "minion": ("to down a minion", "downing a minion"),
    "sights": ("to get sights", "getting sights"),
    "sticky sights": ("to get lasting sights", "getting lasting sights"),
    "hit": ("to hit", "landing a hit"),
    "slip": ("to slip the shot", "slipping the shot"),
    "jink": ("to spoil the aim", "jinking away"),
    "free": ("to break free", "breaking free"),
}


class Goal(NamedTuple):
    total: int
    label: str  # short enough to follow a chance on a card
    threat: str = ""  # what it stops the enemy doing

    def __str__(self) -> str:
        return f"{self.label} {self.threat}".strip()


def goals(fight: Dogfight, clash: Clash, flyer: int) -> list[Goal]:
    """The lowest first."""
    bar, found = clash.against(flyer), []
    for margin in range(1 - SPIN, SPIN + 1):
        below, here = (upshot(fight, clash, flyer, each).deed for each in (margin - 1, margin))
        if here == below:
            continue
        if margin > 0:
            found.append(Goal(bar + margin, DEEDS[here][0]))
        elif clash.rival(flyer):
            found.append(Goal(bar + margin, "to stop them", DEEDS[below][1]))
        else:
            found.append(Goal(bar, AIMS[clash.hand(flyer).aim].goal))
    return found
