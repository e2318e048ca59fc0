"""The parts that sounds are made from. A wave is mono, from −1 to 1."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 22_050  # samples a second
LOUDNESS = 0.06  # the RMS of a sound's loudest tenth of a second
PEAK = 0.24  # so that four at once cannot clip
MELLOW = 2600  # Hz. What lies above is rolled off
ATTACK, RELEASE = 0.006, 0.02  # seconds


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def tone(seconds: float, hertz: float, to: float | None = None, harmonics: int = 1) -> Wave:
    """It glides if it is given a pitch to end on."""
    phase = 2 * np.pi * np.cumsum(np.geomspace(hertz, to or hertz, len(clock(seconds)))) / RATE
    return np.asarray(np.sum([np.sin(n * phase) / n for n in range(1, harmonics + 1)], axis=0))


def noise(seconds: float, low: float, high: float) -> Wave:
    """Between two pitches, about as loud as a tone, and the same every time."""
    wave = band(np.random.default_rng(round(low + high)).standard_normal(len(clock(seconds))), low, high)
    return wave * 0.7 / float(wave.std())


def band(wave: Wave, low: float, high: float) -> Wave:
    size = 2 ** len(wave).bit_length()  # quick to transform, with room for the filter to ring out
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    gain = hertz**2 / np.hypot(hertz**2, low**2) / np.hypot(1, (hertz / high) ** 3)
    return np.fft.irfft(np.fft.rfft(wave, size) * gain)[: len(wave)]


def struck(wave: Wave, attack: float = ATTACK) -> Wave:
    """Rising quickly and dying away."""
    return faded(wave * np.exp(np.linspace(0, -5, len(wave))), attack)


def swelling(wave: Wave) -> Wave:
    """Coming and going, as something does that flies past."""
    return np.asarray(wave * np.sin(np.pi * np.linspace(0, 1, len(wave)) ** 0.75) ** 2)


def throbbing(wave: Wave, hertz: float, depth: float) -> Wave:
    return wave * (1 - depth * (1 + tone(len(wave) / RATE, hertz)) / 2)


def faded(wave: Wave, attack: float = ATTACK) -> Wave:
    """From silence and back to it, so that neither end clicks."""
    time = clock(len(wave) / RATE)
    ramp = np.minimum(1, np.minimum(time / attack, time[::-1] / RELEASE))
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2)


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Each part with the second at which it starts."""
    delayed = [np.pad(wave, (round(start * RATE), 0)) for start, wave in parts]
    length = max(map(len, delayed))
    return np.asarray(np.sum([np.pad(wave, (0, length - len(wave))) for wave in delayed], axis=0))


def mastered(wave: Wave, level: float) -> Wave:
    """Mellow, and at this share of the common loudness."""
    wave = faded(band(wave, 50, MELLOW))
    window = RATE // 10
    energy = np.cumsum(np.pad(wave, window) ** 2)
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return np.asarray(wave * min(level * LOUDNESS / loudest, PEAK / np.abs(wave).max()))
