"""Takes the manual's screenshots from the real game: `python -m docs.pictures.make`."""

import os
from math import inf
from pathlib import Path

import pygame

from engine import Match, load_scenario, make_bot
from engine.rulesets.aces_energy.career import autopilot
from engine.rulesets.aces_energy.career.logbook import Logbook
from game.boards.aces_energy.career.headquarters import Headquarters
from game.session import PERSON
from tests.game.driver import Driver

HERE = Path(__file__).parent
# The picture's name, then the scenario, the seed, the round and the keys that bring the scene about.
SCENES = (
    ("savage-skies", "first-blood", 4, 4, ["tab"]),
    ("d20maks", "fleet-defense", 3, 3, ["tab"]),
    ("aces-altitude", "thin-air", 2, 2, ["2"]),
    ("aces-energy", "iron-strait", 2, 2, ["3", "1", "1", "1"]),
    ("fate-dogfight", "over-the-fleet", 1, 9, []),
)


def staged(name, seed, round_, size=(1600, 900)):
    """Bots fly in the window until a blue unit's turn begins in that round."""
    driver, bot = Driver(size), make_bot("veteran", seed)
    driver.battle(Match(load_scenario(name), seed), red=PERSON)
    match = driver.match
    while not match.outcome and (match.position.round < round_ or match.side != "blue" or match.question):
        driver.session.play(bot.choose(match))
        while not (driver.session.waiting or driver.session.over):
            driver.session.update(0.05)
    driver.settle()
    return driver


def first_map():
    """The briefing of the tutorial's map. Its other picture is a screenshot of Tiled, and is not made here."""
    driver = Driver()
    driver.send(pygame.DROPFILE, file=str(HERE / "the-narrows.tmx"))
    while driver.app.frame(0.05) | driver.ui.do_chores(inf):
        pass
    return pygame.transform.smoothscale_by(driver.picture(), 0.75)


def career():
    """The briefing of the Quartz War's fourth mission."""
    driver, logbook = Driver(), Logbook.begin(seed=1)
    autopilot.fill_roster(logbook, ready=True)
    for _ in range(3):
        autopilot.fly_mission(logbook)
    autopilot.carry_on(logbook)
    driver.app.open(Headquarters(driver.app, logbook, HERE / "never saved"))
    return driver.picture()


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.image.save(first_map(), HERE / "first-map-briefing.png")
    pygame.image.save(career(), HERE / "career.png")
    for picture, name, seed, round_, keys in SCENES:
        driver = staged(name, seed, round_)
        driver.press(*keys)
        pygame.image.save(driver.picture(), HERE / f"{picture}.png")
