"""Looks up what a tile's number stands for: its picture and its properties."""

from functools import cache
from pathlib import Path
from typing import Any

from engine.maps.tiled.documents import blaming
from engine.maps.tiled.images import Images
from engine.maps.tiled.layers import colour_of
from engine.maps.tiled.limits import MapError
from engine.maps.tiled.model import GID_MASK, Box, Flip, Image, Slot, Tile
from engine.maps.tiled.parser import Parsed
from engine.maps.tiled.terrain import Changes, changes_by
from engine.maps.tiled.tidy import own_properties


class Tilesets:
    """Every gid here is a number as Tiled wrote it, flips and all."""

    def __init__(self, path: Path, parsed: Parsed, images: Images) -> None:
        self._path, self._parsed, self._images = path, parsed, images
        self.tile = cache(self._tile)

    def terrain(self, gid: int) -> Changes:
        details = self._details(gid)
        if not (properties := own_properties(details)):
            return {}
        tileset = self._tileset(gid)
        with blaming(Path(tileset.file or self._path), int(details.get("line", 0)) or None):
            return changes_by(properties, f"Tile {(gid & GID_MASK) - tileset.firstgid} of '{tileset.name}'")

    def alignment(self, gid: int) -> str:
        """The point of the tile by which an object made from it is placed."""
        alignment = getattr(self._tileset(gid), "objectalignment", "unspecified")
        return "bottomleft" if alignment == "unspecified" else alignment

    def _tile(self, gid: int) -> Tile:
        tileset = self._tileset(gid)
        image, cut, size = self._picture(self._first_frame(gid), tileset)
        return Tile(
            image,
            cut,
            size,
            offset=(float(tileset.offset[0]), float(tileset.offset[1])),
            flip=Flip(gid & ~GID_MASK),
            fills_cell=getattr(tileset, "tilerendersize", None) == "grid",
            keeps_shape=getattr(tileset, "fillmode", None) == "preserve-aspect-fit",
        )

    def _picture(self, gid: int, tileset: Parsed) -> tuple[Image, Slot | Box | None, tuple[int, int]]:
        details, index = self._details(gid), gid - tileset.firstgid
        if details.get("source"):
            image = self._images.get(Path(details["source"]), colour_of(details["trans"]))
            if "cut" in details:
                box = Box(*map(int, details["cut"].split()))
                if min(box) < 0:
                    raise MapError(
                        f"Tile {index} of '{tileset.name}' has an impossible image rectangle. Set it in Tiled."
                    )
                return image, box, (box.width, box.height)
            return image, None, image.size
        if not tileset.source or 0 < tileset.tilecount <= index:
            raise MapError(
                f"It uses tile {index} of the tileset '{tileset.name}', which has no such tile. "
                "Save the tileset in Tiled, or paint over the cells marked with a red cross."
            )
        if min(tileset.tilewidth, tileset.tileheight) < 1 or min(tileset.margin, tileset.spacing) < 0:
            raise MapError(f"The tileset '{tileset.name}' has an impossible tile size or spacing. Set them in Tiled.")
        sheet = self._images.get(Path(tileset.source), colour_of(tileset.trans))
        return sheet, Slot(index, tileset.margin, tileset.spacing), (tileset.tilewidth, tileset.tileheight)

    def _first_frame(self, gid: int) -> int:
        frames = self._details(gid).get("frames")
        return int(self._parsed.tiledgidmap[frames[0].gid]) if frames else gid & GID_MASK

    def _details(self, gid: int) -> dict[str, Any]:
        return self._parsed.get_tile_properties_by_gid(self._renumbered(gid)) or {}

    def _tileset(self, gid: int) -> Parsed:
        try:
            return self._parsed.get_tileset_from_gid(self._renumbered(gid))
        except ValueError:
            raise MapError(
                f"It uses tile {gid & GID_MASK}, which is in no tileset. Add the tileset in Tiled."
            ) from None

    def _renumbered(self, gid: int) -> int:
        """pytmx's own number for the tile."""
        return int(self._parsed.register_gid(gid & GID_MASK))
