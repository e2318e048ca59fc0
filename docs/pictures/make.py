"""Takes the manual's pictures from the real game: `pip install -e ".[docs]" && python -m docs.pictures.make`."""

import os
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from engine import Match, load_scenario, make_bot
from engine.rulesets.aces_energy.career import autopilot
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.savefile import PERSON
from game.boards.aces_energy.career.headquarters import Headquarters
from tests.game.driver import Driver

HERE = Path(__file__).parent
# The picture's name, then the scenario, the seed, the round and the keys that bring the scene about.
SCENES = (
    ("savage-skies", "first-blood", 4, 4, ["tab"]),
    ("d20maks", "canyon-convoy", 1, 2, ["tab"]),
    ("aces-altitude", "thin-air", 2, 2, ["1"]),
    ("aces-energy", "iron-strait", 2, 2, ["3", "1", "1", "1"]),
    ("fate-dogfight", "over-the-fleet", 1, 9, []),
)
FILM_SIZE, FILM_STEP, FILM_FRAMES = (960, 540), 0.07, 90  # pixels, seconds a frame, and frames at most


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


def film(driver):
    """A person picks a target, reads the odds, flies and fires. Yields each frame with its milliseconds."""

    def frame():
        picture = pygame.transform.smoothscale(driver.picture(), FILM_SIZE)
        return Image.frombytes("RGB", FILM_SIZE, pygame.image.tobytes(picture, "RGB"))

    yield frame(), 1200
    driver.press("tab")
    yield frame(), 2500
    driver.press("return")
    for _ in range(FILM_FRAMES):
        driver.app.frame(FILM_STEP)
        yield frame(), 1000 * FILM_STEP
        if driver.session.waiting:
            break
    yield frame(), 2000


def save_film(shots, path):
    """One palette and no dithering, so that a frame stores only what has moved."""
    frames, durations = zip(*shots, strict=True)
    samples = frames[:: len(frames) // 5]
    sheet = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, FILM_SIZE[1] * number))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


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
    driver.app.open(Headquarters(driver.app, logbook))
    return driver.picture()


def main():
    pygame.image.save(first_map(), HERE / "first-map-briefing.png")
    pygame.image.save(career(), HERE / "career.png")
    for picture, name, seed, round_, keys in SCENES:
        driver = staged(name, seed, round_)
        driver.press(*keys)
        pygame.image.save(driver.picture(), HERE / f"{picture}.png")
    save_film(film(staged("first-blood", 4, 4, (1280, 720))), HERE / "a-turn.gif")


if __name__ == "__main__":
    with TemporaryDirectory() as home:  # the player's own settings and saves stay out of it
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", FURBALL_HOME=home)
        main()
