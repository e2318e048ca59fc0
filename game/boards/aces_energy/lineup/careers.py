"""The pilots of the player's careers, who may fly single missions too."""

from engine.errors import FileError
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.career.sorties import crews
from engine.rulesets.aces_energy.setup import Crewed
from game.shelf import career_saves


def career_pilots() -> tuple[dict[Crewed, str], list[str]]:
    """Each with the name of their squadron, the career played last first; and the files that cannot be read."""
    pilots: dict[Crewed, str] = {}
    faults = []
    for save in career_saves():
        try:
            career = Logbook.load(save.path).career
        except FileError as error:
            faults.append(str(error))
        else:
            pilots |= dict.fromkeys(crews(career), career.name)
    return pilots, faults
