"""Every sound in the game."""

from collections.abc import Callable

from game.sound.synth import Wave, faded, mastered, mixed, noise, struck, swelling, throbbing, tone


def propeller() -> Wave:
    drone = tone(0.9, 104, 92, harmonics=9) + 0.5 * tone(0.9, 106, 93, harmonics=5)
    return swelling(throbbing(drone + 0.25 * noise(0.9, 150, 700), 23, 0.45))


def jet() -> Wave:
    return swelling(noise(1.0, 110, 520) + 0.25 * noise(1.0, 600, 1400) + 0.05 * tone(1.0, 1150, 820))


def wings() -> Wave:
    beat = swelling(noise(0.24, 90, 480) + 0.5 * tone(0.24, 120, 75))
    return mixed((0, beat), (0.3, 0.75 * beat))


def _thud(seconds: float, hertz: float, brightness: float) -> Wave:
    return struck(tone(seconds, hertz, hertz / 2, harmonics=2) + 0.8 * noise(seconds, hertz, brightness))


def guns() -> Wave:
    return mixed(*((0.068 * shot, (1 - 0.06 * shot) * _thud(0.1, 190 - 4 * shot, 1300)) for shot in range(6)))


def missile() -> Wave:
    motor = struck(noise(0.9, 350, 1500) + 0.2 * tone(0.9, 320, 760), attack=0.2)
    return mixed((0, 0.35 * _thud(0.15, 150, 600)), (0.03, motor))


def swipe() -> Wave:
    return swelling(noise(0.24, 380, 1300))


def breath() -> Wave:
    return swelling(throbbing(noise(0.8, 140, 1000), 17, 0.35))


def lock() -> Wave:
    pip = faded(tone(0.08, 740), attack=0.015)
    return mixed((0, pip), (0.13, pip), (0.26, faded(tone(0.22, 880), attack=0.015)))


def hit() -> Wave:
    return mixed((0, _thud(0.22, 170, 900)), (0.005, 0.25 * struck(tone(0.25, 523) + 0.5 * tone(0.25, 811))))


def explosion() -> Wave:
    return mixed((0, _thud(0.5, 120, 900)), (0.02, struck(noise(1.3, 60, 300), attack=0.05)))


def _tap(hertz: float) -> Wave:
    return struck(tone(0.05, hertz) + 0.4 * noise(0.05, hertz, 2 * hertz))


def dice() -> Wave:
    bounces = (0, 820), (0.07, 1040), (0.125, 760), (0.2, 960), (0.245, 880)
    return mixed(*((start, (1 - 2.5 * start) * _tap(hertz)) for start, hertz in bounces))


def click() -> Wave:
    return _tap(620)


def result() -> Wave:
    """Open fifths, which suit a loss as well as a win."""
    notes = enumerate((294, 440, 587))
    return mixed(*((0.16 * beat, struck(tone(1.1, hertz, harmonics=2), attack=0.02)) for beat, hertz in notes))


# What is heard most often is kept in the background, and so are pure tones, which seem louder than they measure.
LEVELS: dict[Callable[[], Wave], float] = {
    **dict.fromkeys((guns, missile, breath, hit, explosion), 1.0),
    **dict.fromkeys((swipe, result), 0.8),
    **dict.fromkeys((propeller, jet, wings, lock, dice), 0.55),
    click: 0.3,
}
RECIPES = {recipe.__name__: recipe for recipe in LEVELS}


def made(name: str) -> Wave:
    return mastered(RECIPES[name](), LEVELS[RECIPES[name]])
