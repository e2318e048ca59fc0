"""The squadron's insignia: an emblem for all that a pilot may choose, and their portrait."""

import zlib
from functools import lru_cache
from pathlib import Path

import msgspec
from pygame import FRect, Surface

from game.ui import shapes, theme
from game.ui.controls import Ui

ART = Path(__file__).parent
SHIELD = "M50 3 91 15v36c0 22-17 38-41 46C26 89 9 73 9 51V15z"
DISC = "M50 4a46 46 0 0 0 0 92a46 46 0 0 0 0-92z"
MARKINGS = (  # on the crown of the portrait's helmet
    "M91 18h18v44H91z",
    "M79 21l10-3v44H79zM121 21l-10-3v44h10z",
    "M66 30l34 16 34-16 9 11-43 20-43-20z",
    "M100 20l5 13h14l-11 9 4 14-12-8-12 8 4-14-11-9h14z",
    "M100 62 64 31l13-9zM100 62 92 18h16zM100 62l23-40 13 9z",
    "M70 28h15v15H70zM100 28h15v15h-15zM85 43h15v15H85zM115 43h15v15h-15zM56 45l14-2v15H52z",
)


class Emblem(msgspec.Struct, frozen=True):
    colour: str
    lines: str  # an SVG path in a box of 100 by 100
    shield: bool = False


@lru_cache(maxsize=1)
def emblems() -> dict[str, Emblem]:
    return msgspec.yaml.decode((ART / "emblems.yaml").read_bytes(), type=dict[str, Emblem])


def _badge(name: str) -> str:
    colour, lines, shield = msgspec.structs.astuple(emblems()[name])
    outline, pen = SHIELD if shield else DISC, 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<path d="{outline}" fill="{theme.BACKGROUND}"/>'
        f'<path d="{outline}" fill="{colour}" fill-opacity=".24" stroke="{colour}" stroke-width="4"/>'
        f'<path d="{lines}" transform="translate(19 {19 - 2 * shield}) scale(.62)" {pen}'
        f' stroke="{theme.TEXT}" stroke-width="7"/>'
    )


@lru_cache(maxsize=64)
def badge(name: str, size: int) -> Surface:
    return shapes.from_svg(_badge(name), size, size, "0 0 100 100")


@lru_cache(maxsize=32)
def _portrait(callsign: str, specialization: str, size: int) -> Surface:
    """Their helmet is in their Specialization's colour, and its marking comes of their callsign."""
    body = (ART / "portrait.svg").read_text(encoding="utf-8")
    marking = MARKINGS[zlib.crc32(callsign.encode(errors="replace")) % len(MARKINGS)]
    parts = {"colour": emblems()[specialization].colour, "marking": marking, "patch": _badge(specialization)}
    return shapes.from_svg(body.format_map(parts), size, size, "0 0 200 200")


def draw_portrait(ui: Ui, rect: FRect, callsign: str, specialization: str) -> None:
    ui.box(rect, theme.faded(emblems()[specialization].colour, 0.2), radius=7)
    ui.image(_portrait(callsign, specialization, ui.px(min(rect.size))), rect.midbottom, "midbottom")
