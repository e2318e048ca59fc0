"""pytmx, imported without the pygame that it reaches for."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from xml.etree.ElementTree import Element

__all__ = ["Parsed", "parse", "pytmx"]

Parsed = Any
"""One of pytmx's objects, which carry no types. None of them leaves this package."""


@contextmanager
def _pygame_hidden() -> Iterator[None]:
    if "pygame" in sys.modules:
        yield
        return
    logging.getLogger("pytmx.util_pygame").disabled = True  # it would complain of the absence
    sys.modules["pygame"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules["pygame"]


with _pygame_hidden():
    import pytmx


def parse(tidied: Element) -> Parsed:
    parsed = pytmx.TiledMap(invert_y=False)
    parsed.filename = ""  # the tidied paths need no folder before them
    return parsed.parse_xml(tidied)
