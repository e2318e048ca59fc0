"""The reader of Tiled maps: tidy the file, let pytmx parse it, and copy the result into a plain model."""

from engine.maps.tiled.model import MapObject, TiledMap
from engine.maps.tiled.reader import glance, read_map

__all__ = ["MapObject", "TiledMap", "glance", "read_map"]
