"""Flattens a map's groups into one list of layers, each with the look that it inherits."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from engine.maps.geometry import Point
from engine.maps.tiled.documents import Documents
from engine.maps.tiled.images import Images
from engine.maps.tiled.limits import MapError
from engine.maps.tiled.model import ImageLayer, Look


def visible_layers(parent: Element, look: Look) -> Iterator[tuple[Element, Look]]:
    """Bottom first. An image layer whose image is yet to be chosen shows nothing, so it is left out."""
    for element in parent:
        if not _is_on(element, "visible", default=True):
            continue
        if element.tag == "group":
            yield from visible_layers(element, _look(element, look))
        elif element.tag in ("layer", "objectgroup") or (element.tag == "imagelayer" and _images(element)):
            yield element, _look(element, look)


def layer_offsets(parent: Element, look: Look) -> Iterator[Point]:
    """Of every layer but the groups, hidden or not."""
    for element in parent:
        if element.tag == "group":
            yield from layer_offsets(element, _look(element, look))
        elif element.tag in ("layer", "objectgroup", "imagelayer"):
            yield _look(element, look).offset


def image_layer(element: Element, look: Look, documents: Documents, images: Images) -> ImageLayer:
    source = _images(element)[0]
    image = images.get(documents.linked(source, "source", "image"), colour_of(source.get("trans")))
    return ImageLayer(look, image, (_is_on(element, "repeatx"), _is_on(element, "repeaty")))


def colour_of(text: str | None) -> tuple[int, int, int] | None:
    return _colour(text)[:3] if text else None


def _images(layer: Element) -> list[Element]:
    return layer.findall("image[@source]")


def _is_on(element: Element, switch: str, default: bool = False) -> bool:
    return element.attrib[switch] not in ("0", "false") if switch in element.attrib else default


def _look(element: Element, outer: Look) -> Look:
    old = element.attrib if element.tag == "imagelayer" else {}  # before Tiled 0.15, images had an x and a y
    offset = float(element.get("offsetx", old.get("x", 0))), float(element.get("offsety", old.get("y", 0)))
    tint = _colour(element.get("tintcolor", "#ffffff"))
    red, green, blue, alpha = (share * part / 255 for share, part in zip(outer.wash, tint, strict=True))
    opacity = min(max(float(element.get("opacity", 1)), 0), 1)
    return Look(outer.offset, (red, green, blue, alpha * opacity)).moved(offset)


def _colour(text: str) -> tuple[int, int, int, int]:
    """Red, green, blue and alpha, from Tiled's #RRGGBB or #AARRGGBB."""
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise MapError(f"'{text}' is not a colour. Write it as #RRGGBB.")
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha
