"""One seeded sitting at the window: it starts on some screen, takes random inputs, and must find its way out."""

import multiprocessing.dummy
import multiprocessing.pool
import shutil
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from errno import EACCES
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from engine import Match, load_scenario
from engine.catalogue import scenario_files
from engine.folders import SHIPPED
from engine.ruleset import packages
from engine.rulesets.aces_energy.career import autopilot
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.savefile import FRIEND, PERSON
from engine.simulation import play_out
from game.screens import chooser
from game.screens.battle import BattleScreen
from game.screens.rulebook import RulebookScreen
from game.screens.title import TitleScreen
from stress.faults import DeadEnd, watchdog
from stress.hands import Hands
from stress.sandbox import sandbox
from stress.talents import with_any_talents
from tests.game.driver import AtOnce, Driver

SITTING = 250  # inputs
FRAME = 0.5  # seconds of animation between inputs
SAME_FRAME = 0.6  # the chance that the next input comes before any time has passed
RETURN = 0.6  # the chance of going back to the start from the title, or the deeper screens would get few inputs
DOORS = ["Fly a mission", "Lessons", "Skirmish", "Career", "Career", "Load", "Open a file", "Settings", "Rulebook"]
STARTS = [*DOORS, *["battle"] * 10, "briefing", "flight", "lesson", "debrief", *["war"] * 5]  # in turn, by seed
EXITS = ("Go on anyway", "Leave", "Discard", "Back to base")


def sit(seed: int, seen: Counter[str], inputs: int = SITTING) -> None:
    chance, start = Random(seed), STARTS[seed % len(STARTS)]
    with sandbox() as folder, _tamed(folder, chance):
        with watchdog():
            _lay_out_samples(folder, chance)
            driver = Driver()
            driver.app.change_settings(speed=5.0, volume=0)
            _go_to(start, driver, chance)
        hands = Hands(driver, chance, folder)
        for _ in range(inputs):
            # Every figure leads to the rulebook, which would otherwise take most of the inputs.
            strayed = isinstance(driver.app.screen, RulebookScreen) and start != "Rulebook"
            act = hands.back_out if strayed and chance.random() < 0.5 else hands.any_input()
            seen.update([f"on {_whereabouts(driver)}", f"by {act.__name__.replace('_', ' ')}"])
            with watchdog():
                act()
                _carry_on(driver, chance)
                if len(driver.app.screens) == 1 and chance.random() < RETURN:
                    _go_to(start, driver, chance)
        with watchdog():
            _find_the_way_out(driver, chance)
        driver.app.sound.close()


@contextmanager
def _tamed(folder: Path, chance: Random) -> Iterator[None]:
    """The seed decides everything, no other program starts, and the chooser sees no file of the user's."""
    listing = chooser.listing

    def fenced(place: Path, suffixes: Collection[str]) -> list[chooser.Item]:
        if not (place.is_relative_to(folder) or place.is_relative_to(SHIPPED / "maps")):
            raise PermissionError(EACCES, "Permission denied")
        return listing(place, suffixes)

    stand_ins = {
        "secrets.randbits": chance.getrandbits,
        "webbrowser.open": lambda address: True,
        "game.autosave._WRITER": AtOnce(),
        "game.screens.chooser.listing": fenced,
        "game.screens.skirmish.balance.GAMES": 2,
        "game.screens.skirmish.balance.LEVEL": "random",
        "multiprocessing.get_context": lambda method=None: multiprocessing.dummy,
    }
    with ExitStack() as stack:
        for name, stand_in in stand_ins.items():
            stack.enter_context(patch(name, stand_in))
        yield


def _lay_out_samples(folder: Path, chance: Random) -> None:
    """Good files of each kind, and each of them cut short, emptied and filled with noise."""
    saves = folder / "furball" / "saves"
    saves.mkdir(parents=True)
    match = play_out(
        load_scenario(f"{chance.choice(list(packages()))}-duel"), chance.getrandbits(32), "random", "random"
    )
    match.save(saves / "over.furball")
    Match.from_steps(match.scenario, match.steps[: len(match.steps) // 2 + 1]).save(saves / "begun.furball")
    for kind in "maps/*/*.yaml", "maps/*/*.tmx", "aircraft_data/*/*.yaml":
        shutil.copy(chance.choice(sorted(SHIPPED.glob(kind))), folder)
    for good in [saves / "begun.furball", *sorted(folder.glob("*.*"))]:
        whole = good.read_bytes()
        spoilt = chance.choice([b"", chance.randbytes(200), whole[: chance.randrange(len(whole))]])
        good.with_stem(f"spoilt {good.stem}").write_bytes(spoilt)


def _go_to(start: str, driver: Driver, chance: Random) -> None:
    """From the title."""
    driver.app.frame(0)
    names = [name for name in sorted(scenario_files()) if name.endswith("-lesson") == (start == "lesson")]
    name = chance.choice(names)
    if start in DOORS:
        driver.click(start)
    elif start == "battle":
        players = [PERSON, chance.choice([PERSON, PERSON, FRIEND, "random", "random", "rookie"])]
        driver.begin(
            Match(with_any_talents(load_scenario(name), chance)),
            *(players if chance.random() < 0.8 else reversed(players)),
        )
    elif start == "flight":
        driver.app.open_file("aces-energy-duel")
        driver.app.frame(0)
        driver.click("Change")
    elif start == "war":
        _war_under_way(chance).save(path := Path("war.career"))
        driver.app.open_file(path)
    elif start == "debrief":
        driver.battle(play_out(load_scenario(name), chance.getrandbits(32), "random", "random"))
    else:
        driver.app.open_file(name)
    driver.app.frame(0)


def _war_under_way(chance: Random) -> Logbook:
    """At the muster, or some steps on from one of its first sorties."""
    logbook = Logbook.begin(seed=chance.getrandbits(32))
    for _ in range(chance.choice([0, 1, 1, 2, 3])):
        autopilot.fly_mission(logbook, "random", "random")
    for _ in range(chance.randrange(12) if logbook.sortie else 0):
        if action := autopilot.default(logbook):
            logbook.play(action)
    return logbook


def _whereabouts(driver: Driver) -> str:
    screen = driver.app.screen
    name = type(screen).__name__
    if type(screen) is not BattleScreen:
        return name
    scenario = screen.session.match.scenario
    return f"{name}, {'a lesson' if scenario.briefing.lesson else scenario.ruleset.key}"


def _carry_on(driver: Driver, chance: Random) -> None:
    app = driver.app
    if not app.screens:  # it was told to quit
        app.open(TitleScreen(app))
    elif chance.random() < SAME_FRAME:
        return
    if isinstance(app.screen, BattleScreen) and chance.random() < 0.7:
        driver.run_on()
    app.frame(FRAME)
    app.ui.do_chores(until=0)
    if not any(control.click for control in app.ui.controls):
        raise DeadEnd(f"nothing can be done on {_whereabouts(driver)}")


def _find_the_way_out(driver: Driver, chance: Random) -> None:
    """To the title, by Escape and the buttons that say so."""
    app = driver.app
    for _ in range(40 + 10 * len(app.screens)):
        if len(app.screens) <= 1:
            driver.send(pygame.QUIT)
            return
        if way := next((name for name in EXITS if driver.find(name)), None):
            driver.click(way)
        else:
            driver.press("escape" if chance.random() < 0.8 else "return")
        app.frame(FRAME)
    raise DeadEnd(f"no way out of {[type(screen).__name__ for screen in app.screens]}")
