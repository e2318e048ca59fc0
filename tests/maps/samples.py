"""The sample maps with what each should give, and a way to write a small map for one test."""

import json
from pathlib import Path
from typing import Any

import pytest

from engine.folders import MAP_SUFFIXES

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "maps"
PUBLIC = ROOT.parent / "shared" / "maps" / "public"  # other people's maps, which are not ours to ship

SQUARE_TILES = f'<tileset firstgid="1" source="{ROOT / "maps" / "tiles" / "square.tsx"}"/>'
HEX_TILES = SQUARE_TILES.replace("square.tsx", "hex.tsx")
HEXES = {"orientation": "hexagonal", "tilewidth": 64, "tileheight": 56, "hexsidelength": 32, "staggeraxis": "x"}


def expected(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.with_suffix(".expected.json").read_bytes()))


def samples(*, refused: bool) -> list[Any]:
    files = sorted([*CASES.rglob("*"), *PUBLIC.rglob("*")])
    maps = [path for path in files if path.suffix in MAP_SUFFIXES and path.with_suffix(".expected.json").exists()]
    found = [pytest.param(path, id=path.stem) for path in maps if ("refuse" in expected(path)) == refused]
    absent = pytest.param(PUBLIC, id="public", marks=pytest.mark.skip(reason="the public maps are absent"))
    return found if PUBLIC.exists() else [*found, absent]


def write_map(folder: Path, *parts: str, **attributes: object) -> Path:
    """A map of two squares side by side, unless the attributes say otherwise."""
    attributes = {"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 32, "tileheight": 32} | attributes
    path = folder / "sortie.tmx"
    opening = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    path.write_text(f"<map {opening}>{''.join(parts)}</map>", encoding="utf-8")
    return path


def layer(tiles: str, attributes: str = "", size: tuple[int, int] = (2, 1), data: str = 'encoding="csv"') -> str:
    return f'<layer name="Ground" width="{size[0]}" height="{size[1]}" {attributes}><data {data}>{tiles}</data></layer>'
