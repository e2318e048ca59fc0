"""What a scenario says of itself. It is read without the map's layers or the aircraft, so that lists are quick."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.entries import Entry
from engine.errors import nearest
from engine.maps.naming import title_of
from engine.ruleset import packages
from engine.syllabus import Lesson

# For a map that names none. They are fixed, so that adding a ruleset changes nobody's maps.
USUAL_RULESETS = {"hex": "savage-skies", "square": "d20maks"}
_TYPED_FOR = {"title": "name", "ruleset": "game"}


class Objectives(Struct, frozen=True):
    blue: str = "Defeat the enemy"
    red: str = "Defeat the enemy"


class Briefing(Struct, frozen=True, kw_only=True):
    """The keys that every scenario file shares. The rest are its ruleset's."""

    title: Annotated[str, Meta(max_length=60)]
    ruleset: str
    briefing: str = ""
    objectives: Objectives = Objectives()
    order: int = 100  # its place in the list of missions
    map: str = ""
    lesson: Lesson | None = None


def read_briefing(entry: Entry) -> Briefing:
    given = entry.mapping()
    for key, synonym in _TYPED_FOR.items():
        if key not in given and (typed := synonym if synonym in given else nearest(key, given, 0.7)):
            given[typed].refuse(f"'{given[typed].label}' is not a key here. Did you mean '{key}'?")
    ruleset = entry["ruleset"].one_of(packages())
    shared = {key: value for key, value in given.items() if key in Briefing.__struct_fields__}
    briefing = Entry(entry.path, None, "the scenario", shared).read(Briefing)
    return replace(briefing, ruleset=ruleset)


def implied_scenario(path: Path, shape: str, properties: dict[str, str]) -> Entry:
    """The scenario file that a map on its own stands for."""
    keys = {
        "title": properties.get("title") or title_of(path),
        "briefing": properties.get("briefing", ""),
        "ruleset": properties.get("ruleset") or USUAL_RULESETS[shape],
    }
    return Entry(path, None, "the map", {key: Entry(path, None, key, text) for key, text in keys.items()})
