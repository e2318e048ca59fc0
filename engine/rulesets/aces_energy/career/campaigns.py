"""Finding campaigns, and reading one with all the data that it draws on."""

from pathlib import Path

from msgspec.structs import replace

from engine.entries import Entry, read_yaml, slug
from engine.errors import FurballError, suggestion
from engine.folders import data_folders, files_in, is_file, is_shipped
from engine.hangar import Hangar
from engine.rulesets.aces_energy.career import licenses
from engine.rulesets.aces_energy.career.campaign import Campaign, When
from engine.rulesets.aces_energy.career.state import Stores
from engine.rulesets.aces_energy.forces import STAND_INS
from engine.rulesets.aces_energy.setup import Squadron, read_enemy, read_sitrep

RULESET = "aces-energy"


def campaign_files() -> dict[str, Path]:
    """By name. The user's own hide shipped ones of the same name."""
    return {slug(path.stem): path for folder in data_folders("campaigns")[::-1] for path in files_in(folder)}


def load_campaign(name: str | Path) -> tuple[Campaign, Stores]:
    """By its name, or from the path of its file."""
    path = Path(name) if is_file(Path(name)) else campaign_files().get(slug(str(name)))
    if path is None:
        raise FurballError(f"There is no campaign called '{name}'. {suggestion(str(name), campaign_files())}")
    return read_campaign(read_yaml(path), Hangar(RULESET, [] if is_shipped(path) else [path.resolve().parent]))


def read_campaign(file: Entry, hangar: Hangar) -> tuple[Campaign, Stores]:
    campaign, squadron = file.read(Campaign), Squadron(hangar)
    file["ruleset"].one_of([RULESET], RULESET)
    _check_course(file, campaign)
    _check_flags(file, campaign)
    keys = [hangar.key_in("sitreps", row["sitrep"]) for row in file["missions"].items()]
    units = [row["unit"].text() and hangar.key_in("enemies", row["unit"]) for row in file["twists"].items()]
    sitreps = {key: read_sitrep(hangar.table("sitreps")[key], squadron) for key in keys}
    met = {*STAND_INS, *(unit for each in sitreps.values() for unit in (*each.per_pair, *each.extra, *each.reserve))}
    stores = Stores(
        {key: squadron.aircraft(Entry(file.path, None, "aircraft", key)) for key in licenses.every("aircraft")},
        {
            key: squadron.ordnance[squadron.ordnance_key(Entry(file.path, None, "ordnance", key))]
            for key in licenses.every("ordnance")
        },
        sitreps,
        {key: read_enemy(key, row, hangar) for key, row in hangar.table("enemies").items() if key in met},
    )
    missions = tuple(replace(each, sitrep=key) for each, key in zip(campaign.missions, keys, strict=True))
    twists = tuple(replace(each, unit=unit) for each, unit in zip(campaign.twists, units, strict=True))
    return replace(campaign, missions=missions, twists=twists), stores


def _check_course(file: Entry, campaign: Campaign) -> None:
    """However the war goes, there must be one mission to fly next, and an ending."""
    for key in "missions", "endings":
        if not file[key].items():
            file[key].refuse(f"{key} lists nothing. Give at least one.")
    rows = list(zip(campaign.missions, file["missions"].items(), strict=True))
    for number in range(1, campaign.length + 1):
        branches = [(mission, row) for mission, row in rows if mission.number == number]
        if not branches:
            file["missions"].refuse(f"there is no mission {number}. Number them from 1, with no gaps.")
        for place, (mission, row) in enumerate(branches):
            if any(mission.title == other.title for other, _ in branches[:place]):
                row["title"].refuse(f"another mission {number} is called '{mission.title}'. Rename one.")
            if mission.scene and not mission.scene.obstacles:
                row["scene"].refuse("the scene has no obstacles. Give at least one.")
        if branches[-1][0].when != When():
            branches[-1][1]["when"].refuse(f"the last mission {number} is flown if no other is. Remove its 'when'.")
    if campaign.endings[-1].when != When():
        file["endings"].items()[-1]["when"].refuse("the last ending comes if no other does. Remove its 'when'.")


def _check_flags(file: Entry, campaign: Campaign) -> None:
    raised = {result.flag for mission in campaign.missions for result in (mission.won, mission.lost)} - {""}
    for row in (row for key in ("missions", "twists", "endings") for row in file[key].items()):
        for flag in row["when"]["flag"], row["when"]["no_flag"]:
            if flag.text() and flag.text() not in raised:
                flag.refuse(f"no mission brings the flag '{flag.text()}'. {suggestion(flag.text(), sorted(raised))}")
