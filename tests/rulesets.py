"""The rulesets that supply a part which a game can do without. A part's tests are put only to those."""

from engine.folders import SHIPPED
from engine.ruleset import packages


def having(path):
    return [key for key, folder in packages().items() if (SHIPPED / path.format(key=key, name=folder.name)).exists()]


WITH_DATA_FILES = having("engine/rulesets/{name}/formats.py")
WITH_STARTERS = having("engine/rulesets/{name}/starters")
WITH_A_LESSON = having("maps/{key}/{key}-lesson.yaml")
WITH_SOUNDS = having("game/boards/{name}/sounds.py")
