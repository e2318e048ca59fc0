"""Reading any file as the game would, to say what it holds or what is wrong with it."""

from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, to_builtins

from engine import savefile
from engine.catalogue import scenario_files
from engine.entries import Entry, read_yaml, slug
from engine.errors import FileError
from engine.folders import CAREER_SUFFIX, SAVE_SUFFIX, YAML_SUFFIXES, files_in, home, is_file, with_subfolders
from engine.formats import best_fits, formats_of, kind_of, rows_of, rulesets_of
from engine.hangar import Hangar
from engine.lessons import check_lesson
from engine.match import Match
from engine.ruleset import packages, ruleset_named
from engine.scenario import Scenario, load_scenario, open_map, scenario_on
from engine.sprites import SUFFIXES, check_sprite
from engine.strays import unseen
from engine.words import count


class Checked(NamedTuple):
    summary: str
    understood: dict[str, Any]  # as plain values, fit for JSON
    warnings: tuple[str, ...] = ()
    map_path: Path | None = None  # whose pictures have been measured, but not unpacked


def check(name: str | Path) -> Checked:
    """Check a map, a scenario, an aircraft, a table, a sprite or a save. A fault is a `FurballError`."""
    path = Path(name)
    suffix = path.suffix.casefold()
    if suffix == SAVE_SUFFIX:
        return _save(Match.load(path))
    if suffix == CAREER_SUFFIX:
        return _career(path)
    if not is_file(path):
        return _named(str(name))
    if suffix in SUFFIXES:
        check_sprite(path)
        return Checked("a sprite", {"kind": "sprite"})
    if suffix in (".tsx", ".tsj", ".tx", ".tj"):
        raise FileError(path, "is a tileset or a template of Tiled's. Check a map that uses it.")
    if suffix not in YAML_SUFFIXES:
        return _map(path)
    file = read_yaml(path)
    return _scenario(load_scenario(path)) if kind_of(file) == "scenario" else _data(file)


def _named(name: str) -> Checked:
    """A scenario by its name, or else one of the user's aircraft."""
    hangar = (path for folder in with_subfolders(home() / "aircraft_data") for path in files_in(folder))
    own = [path for path in hangar if slug(path.stem) == slug(name) and _is_data(path)]
    return check(own[0]) if own and slug(name) not in scenario_files() else _scenario(load_scenario(name))


def hangar_faults() -> list[FileError]:
    """What is wrong with the aircraft, tables and sprites in the user's folder, and with files that are mislaid."""
    hangar, sprites, maps = (with_subfolders(home() / top) for top in ("aircraft_data", "sprites", "maps"))
    paths = [
        *(path for folder in hangar for path in files_in(folder)),
        *(path for folder in sprites for path in files_in(folder, SUFFIXES)),
        *(path for folder in maps for path in files_in(folder) if _is_data(path)),
    ]
    faults = {str(error): error for error in unseen()}  # an aircraft's fault may be its weapon's, which is told once
    for path in paths:
        try:
            check(path)
        except FileError as error:
            faults[str(error)] = error
    return list(faults.values())


def _is_data(path: Path) -> bool:
    """A file that cannot be read at all is told of with the scenarios."""
    try:
        return kind_of(read_yaml(path)) != "scenario"
    except FileError:
        return False


def _map(path: Path) -> Checked:
    tiled = open_map(path)
    scenario, chart = scenario_on(tiled), tiled.chart
    kinds = [terrain.kind for terrain in chart.legend]
    rows = (chart.ground[row * chart.width : (row + 1) * chart.width] for row in range(chart.height))
    units = [
        {"side": slug(each.properties.get("side", "")), "col": each.col, "row": each.row} for each in tiled.objects
    ]
    understood = {
        "grid": chart.grid.shape,
        "width": chart.width,
        "height": chart.height,
        "terrain": [[kinds[index] for index in row] for row in rows],
        "units": units,
    }
    size = f"{chart.width}x{chart.height} {chart.grid.shape}"
    summary = f"a {size} map for {scenario.ruleset.title}, which places {count(len(units), 'unit')}"
    return Checked(summary, understood, scenario.warnings, path)


def _scenario(scenario: Scenario[Any]) -> Checked:
    check_lesson(scenario)
    summary = (
        f"the {scenario.ruleset.title} scenario '{scenario.title}', with {count(len(scenario.start.units), 'unit')}"
    )
    return Checked(summary, _described("scenario", scenario, scenario.start), scenario.warnings, scenario.map_path)


def _save(match: Match[Any]) -> Checked:
    scenario, position = match.scenario, match.position
    summary = f"a save of '{scenario.title}', {'finished' if match.outcome else 'unfinished'} in round {position.round}"
    progress = {"round": position.round, "outcome": to_builtins(match.outcome)}
    return Checked(summary, _described("save", scenario, position) | progress)


def _career(path: Path) -> Checked:
    label, _ = savefile.read(path)
    if label.ruleset not in packages() or not (read := formats_of(label.ruleset).career):
        raise FileError(path, "is not a career. A saved battle's name ends in .furball.")
    return Checked(read(path), {"kind": "career", "ruleset": label.ruleset, "title": label.title})


def _described(kind: str, scenario: Scenario[Any], position: Any) -> dict[str, Any]:
    return dict(
        to_builtins(
            {"kind": kind, **to_builtins(scenario.briefing), "options": position.options, "units": position.units}
        )
    )


def _data(file: Entry) -> Checked:
    """A file that several rulesets could claim is good if any of them can read it."""
    faults = []
    for ruleset in rulesets_of(file):
        try:
            return _data_for(ruleset, file)
        except FileError as error:
            faults.append(error)
    if not file["ruleset"].value and len(fits := best_fits(file)) == 1 and fits != rulesets_of(file):
        cause = f"has the keys of {ruleset_named(fits[0]).title}, but lies in another game's folder."
        raise FileError(file.path, f"{cause} Move it to {file.path.absolute().parent.with_name(fits[0])}.")
    raise faults[0]


def _data_for(ruleset: str, file: Entry) -> Checked:
    kind, title = kind_of(file), ruleset_named(ruleset).title
    form, hangar = formats_of(ruleset).of(kind), Hangar(ruleset, [file.path.resolve().parent])
    if form is None:
        file.refuse(f"{title} has no {kind}{' table' * (kind != 'campaign')}. Move the file, or change its 'ruleset'.")

    def read(entry: Entry) -> Struct:
        record = entry.read(form.record)
        form.check(entry, hangar)
        return record

    if kind == "campaign":
        campaign = to_builtins(read(file))
        return Checked(f"the {title} campaign '{campaign['title']}'", {"kind": kind, **campaign})
    if kind == "aircraft":
        aircraft = to_builtins(read(hangar.pictured(file, slug(file.path.stem), file["kind"].text())))
        summary = f"the {title} aircraft '{aircraft['name']}', drawn as {aircraft['sprite'] or 'itself'}"
        return Checked(summary, {"kind": kind, "ruleset": ruleset, "aircraft": aircraft | {"ruleset": ruleset}})
    rows = {key: to_builtins(read(row)) for key, row in rows_of(file).items()}
    return Checked(f"{title} {kind}, in {count(len(rows), 'row')}", {"kind": kind, "ruleset": ruleset, "rows": rows})
