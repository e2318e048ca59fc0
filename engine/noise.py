"""Fractal noise that repeats without a seam: the shape of generated maps, and the grain of painted ground."""

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float32]
SIDE = 512  # texels


def fractal(seed: int, longest: float, shortest: float, smoothness: float, side: int = SIDE) -> Field:
    """Noise of mean 0 and deviation 1, made of waves between two lengths in texels. `side` must be even."""
    down, across = np.fft.fftfreq(side).astype(np.float32), np.fft.rfftfreq(side).astype(np.float32)
    squared = down[:, None] ** 2 + across**2
    strength = (squared * longest**2 + 1) ** (-smoothness / 2) / (1 + (squared * shortest**2) ** 2)
    strength *= np.minimum(squared * longest**2, 1)
    waves = np.random.default_rng(seed).random((*squared.shape, 2), np.float32) - np.float32(0.5)
    return standardised(np.fft.irfft2(waves.view(np.complex64)[..., 0] * strength).astype(np.float32))


def standardised(field: Field) -> Field:
    result: Field = (field - field.mean()) / field.std()
    return result
