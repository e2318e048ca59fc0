"""The manual's examples work, its links lead somewhere, and its tables miss nothing."""

import re
import shlex
from importlib import import_module
from inspect import getmodule
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

import engine
from engine.folders import SHIPPED
from engine.ruleset import packages
from game.cli import main
from tests.rulesets import WITH_DATA_FILES

README, FILES, REFERENCE = SHIPPED / "README.md", SHIPPED / "docs" / "files.md", SHIPPED / "docs" / "reference.md"
SAVAGE_SKIES = SHIPPED / "docs" / "savage-skies.md"
PAGES = [README, *sorted((SHIPPED / "docs").glob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def examples(page: Path, language: str) -> list[str]:
    return [code for marked, code in FENCED.findall(text(page)) if marked == language]


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)", FENCED.sub("", text(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.fixture(autouse=True)
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Examples run in an empty folder, which is also the user's own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "python")], ids=lambda page: page.name)
def test_the_python_examples_run(page: Path) -> None:
    """A page's examples follow on from each other."""
    names: dict[str, object] = {"__name__": "example"}
    for code in examples(page, "python"):
        exec(compile(code, f"an example in {page.name}", "exec"), names)


def install_examples(page: Path) -> list[Path]:
    """Each starts with a comment that gives its place in the user's folder."""
    files = {Path(code.splitlines()[0].removeprefix("# ")): code for code in examples(page, "yaml")}
    for path, code in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code, encoding="utf-8")
    return list(files)


WITH_A_MISSION = [page for page in PAGES if examples(page, "yaml") and page.stem != "campaigns"]


@pytest.mark.parametrize("page", WITH_A_MISSION, ids=lambda page: page.name)
def test_the_yaml_examples_of_a_page_make_a_mission(page: Path) -> None:
    [mission] = [path for path in install_examples(page) if engine.check(path).understood["kind"] == "scenario"]
    scenario = engine.load_scenario(mission.stem)
    assert scenario.ruleset.key == page.stem or page.stem not in packages()
    assert engine.tally(engine.simulate(scenario, 1, blue="rookie", red="random")).games == 1


def test_the_savage_skies_mission_uses_all_its_examples() -> None:
    install_examples(SAVAGE_SKIES)
    unit = engine.load_scenario("lone-raider").start.units[0]
    assert (unit.craft.name, unit.crew.name, unit.batteries[0].weapon.name) == ("Whirlwind", "Marksman", "Hispano")


def test_the_commands_that_start_a_file_run_in_order(monkeypatch: pytest.MonkeyPatch) -> None:
    opened = []
    monkeypatch.setattr("game.launch.play", lambda name: opened.append(engine.load_scenario(name)))
    for line in examples(FILES, "sh")[0].splitlines():
        assert CliRunner().invoke(main, shlex.split(line)[1:]).exit_code == 0
    assert opened[0].start.units[0].craft.name == "Whirlwind"


def test_the_example_commands_are_understood() -> None:
    lines = [line for page in PAGES for code in examples(page, "sh") for line in code.splitlines()]
    commands = [shlex.split(line, comments=True)[1:] for line in lines if re.match(r"furball \w", line)]
    assert {name for name, *_ in commands} == set(main.commands)
    for name, *words in commands:
        main.commands[name].make_context(name, words)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_lead_somewhere(page: Path) -> None:
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", FENCED.sub("", text(page))):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


@pytest.mark.parametrize("key", WITH_DATA_FILES)
def test_every_key_of_a_data_file_has_a_row(key: str) -> None:
    modules = [import_module(f"engine.rulesets.{packages()[key].name}.{name}") for name in ("data", "setup")]
    defined = [thing for module in modules for thing in vars(module).values() if getmodule(thing) is module]
    keys = {field for record in defined for field in getattr(record, "__struct_fields__", ())}
    pages = text(FILES) + text(FILES.with_name(f"{key}.md"))
    assert len(keys) > 10
    assert sorted(field for field in keys if not re.search(rf"\n\| [^|]*`{field}`", pages)) == []


def test_the_reference_has_every_command_option_and_public_name() -> None:
    parameters = [parameter for command in main.commands.values() for parameter in command.params]
    options = [parameter.opts[-1] for parameter in parameters if isinstance(parameter, click.Option)]
    names = [*(f"furball {command}" for command in main.commands), *options, *engine.__all__]
    pages = text(REFERENCE) + text(REFERENCE.with_name("simulating.md"))
    assert [name for name in names if f"`{name}" not in pages] == []
