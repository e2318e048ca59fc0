"""A missile or a bomb from the side, drawn from its figures, so that a player's own ordnance has a picture too."""

from functools import lru_cache

from pygame import Surface

from engine.rulesets.aces_energy.data import Ordnance
from game.ui import shapes, theme

WIDTH, HEIGHT = 320, 72
AIR, SURFACE, FIN = "#d5dde6", "#8c9a6c", "#5d6b7c"
MOST = 3  # in a salvo


def _fins(x: float, chord: float, reach: float) -> str:
    """A swept pair, with its trailing edge at `x`."""
    return f'<path d="M{x} {-reach}h{chord / 3}L{x + chord * 1.4} 0L{x + chord / 3} {reach}H{x}z" fill="{FIN}"/>'


def _round(load: Ordnance) -> str:
    """About the origin, flying right. The harder it hits the stouter it is, with a band for each point of damage."""
    air = load.against == "air"
    half = 140 if "Long-range" in load.tags else 80 if {"Agile", "Burst"} & set(load.tags) else 110
    girth = min(load.damage, 5) * 2 + (3 if air else 7)
    nose = 38 if air or load.pierces else 24
    neck, tail = half - nose, girth if air else girth / 2
    tip = f"M{neck} {-girth}q{nose * 0.7} 0 {nose} {girth}q{-nose * 0.3} {girth} {-nose} {girth}"
    hull = f"{tip}H{-half / 2}L{-half} {tail}V{-tail}L{-half / 2} {-girth}z"
    seeker = theme.LINK if "Anti-radiation" in load.tags else theme.DANGER if "Dangerous" in load.tags else FIN
    bands = "".join(f"M{neck - 10 - 7 * band} {-girth}h3.5v{2 * girth}h-3.5z" for band in range(min(load.damage, 5)))
    return (
        _fins(-half, 34, girth + 16)
        + (_fins(neck - 30, 22, girth + 13) if "Agile" in load.tags or load.pierces else "")
        + (_fins(-20, 44, girth + 11) if half > 80 and not load.pierces else "")
        + f'<path d="{hull}" fill="{AIR if air else SURFACE}"/><path d="{tip}z" fill="{seeker}"/>'
        + f'<path d="{bands}" fill="{theme.GOLD}"/><path d="{hull}" fill="url(#shine)"/>'
    )


@lru_cache(maxsize=32)
def picture(load: Ordnance, width: int) -> Surface:
    """One round for each target."""
    rounds = min(MOST, 1 + load.extra_targets)
    shine = (
        '<linearGradient id="shine" x1="0" y1="0" x2="0" y2="1"><stop stop-color="#fff" stop-opacity=".35"/>'
        '<stop offset=".4" stop-color="#888" stop-opacity="0"/><stop offset="1" stop-opacity=".5"/></linearGradient>'
    )
    ranks = [number - (rounds - 1) / 2 for number in range(rounds)]
    salvo = "".join(
        f'<g transform="translate({WIDTH / 2 - 84 * rank} {HEIGHT / 2 + 22 * rank})'
        f' scale({1.25 - rounds / 4})">{_round(load)}</g>'
        for rank in ranks
    )
    return shapes.from_svg(f"<defs>{shine}</defs>{salvo}", width, width * HEIGHT // WIDTH, f"0 0 {WIDTH} {HEIGHT}")
