from pathlib import Path

import numpy as np
import pygame
import pytest
from numpy.typing import NDArray
from pygame import FRect, Rect, Surface, Vector2

from engine.errors import FileError
from engine.maps.tiled import TiledMap, read_map
from game.ground.tiles import TileArt, bare
from tests.maps.samples import CASES, HEX_TILES, HEXES, SQUARE_TILES, expected, layer, samples, write_map

RED, GREEN, BLUE, WHITE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4, (0,) * 4

# The share of pixels that may differ, where Tiled resamples turned tiles or outlines shapes away from the aircraft.
LEEWAY = {
    "flipped-hex-60-120": 0.05,
    "rotated-objects": 0.01,
    "object-shapes": 0.05,
    "class-attribute": 0.02,
    "acid0": 0.13,
    "infinite_flat_top_even": 0.03,
    "finite_pointy_top_odd": 0.02,
    "orthogonal-outside": 0.03,
}


def pixels(picture: Surface) -> NDArray[np.int64]:
    """Colours by [x, y], as seen against magenta."""
    backed = Surface(picture.size)
    backed.fill("magenta")
    backed.blit(picture)
    return pygame.surfarray.array3d(backed).astype(np.int64)


def tileds_picture(tiled_map: TiledMap, size: tuple[int, int]) -> Surface:
    wanted = expected(tiled_map.path)
    first_cell = Vector2(wanted.get("first_cell", (0, 0))).elementwise() * Vector2(tiled_map.geometry.pitch)
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(
        pygame.image.load(tiled_map.path.with_suffix(".tiled.png")), -first_cell - wanted.get("png_origin", (0, 0))
    )
    return picture


def quarters(folder: Path, image_attributes: str = "", tileset_attributes: str = "") -> str:
    """A tileset of one tile, two pixels each way: red and green above blue and white."""
    tile = pygame.image.frombytes(bytes([*RED, *GREEN, *BLUE, *WHITE]), (2, 2), "RGBA")
    pygame.image.save(tile, folder / "quarters.png")
    image = f'<image source="quarters.png" {image_attributes}/>'
    return f'<tileset firstgid="1" tilewidth="2" tileheight="2" {tileset_attributes}>{image}</tileset>'


def colours(path: Path) -> list[tuple[int, ...]]:
    picture = bare(read_map(path))
    return [tuple(picture.get_at((x, y))) for y in range(picture.height) for x in range(picture.width)]


@pytest.mark.parametrize("path", samples(refused=False))
def test_sample_map_looks_as_in_tiled(path: Path) -> None:
    tiled_map = read_map(path)
    picture = bare(tiled_map)
    differs = np.abs(pixels(picture) - pixels(tileds_picture(tiled_map, picture.size))).max(axis=2) > 32
    if "tile-objects" not in path.stem:
        for unit in tiled_map.objects:  # Tiled marks these with a pin or an outline
            x, y = map(int, tiled_map.geometry.centre(unit.col, unit.row))
            differs[max(0, x - 22) : x + 22, max(0, y - 44) : y + 14] = False
    assert differs.mean() <= LEEWAY.get(path.stem, 0.003)


def test_bare_is_the_size_of_tileds_picture() -> None:
    assert bare(read_map(CASES / "hex-odd-tile-size" / "hex-odd-tile-size.tmx")).size == (372, 285)


@pytest.mark.parametrize("name", ["tall-tiles-tileoffset", "offsets-fractional", "painted-background", "opacity-tint"])
@pytest.mark.parametrize("zoom", [0.2, 0.5, 1, 2.5])
def test_chunks_join_without_a_seam(name: str, zoom: float) -> None:
    art, side = TileArt(read_map(CASES / name / f"{name}.tmx")), int(40 * zoom)
    joined = Surface((4 * side, 4 * side), pygame.SRCALPHA)
    for col, row in np.ndindex(4, 4):
        joined.blit(art.paint(FRect(40 * col, 40 * row, 40, 40), (side, side)), (side * col, side * row))
    assert np.array_equal(pixels(joined), pixels(art.paint(FRect(0, 0, 160, 160), joined.size)))


@pytest.mark.parametrize("side", [30, 77, 300])
def test_no_cracks_open_between_hexes_far_out(tmp_path: Path, side: int) -> None:
    sea = layer(",".join("2" * 900), size=(30, 30))
    art = TileArt(read_map(write_map(tmp_path, HEX_TILES, sea, width=30, height=30, **HEXES)))
    picture = art.paint(FRect(200, 200, 1000, 1000), (side, side))
    assert pygame.surfarray.array_alpha(picture).min() > 240
    assert pygame.transform.average_color(picture)[:3] == pytest.approx((90, 141, 177), abs=8)


def test_a_see_through_layer_keeps_its_opacity_far_out(tmp_path: Path) -> None:
    art = TileArt(read_map(write_map(tmp_path, SQUARE_TILES, layer("3,3", 'opacity="0.5"'))))
    assert np.unique(pygame.surfarray.array_alpha(art.paint(FRect(0, 0, 64, 32), (8, 4)))) == pytest.approx(128, abs=2)


def test_beyond_the_map_is_clear(tmp_path: Path) -> None:
    art = TileArt(read_map(write_map(tmp_path, SQUARE_TILES, layer("1,2"), "<objectgroup/>")))
    for area in (FRect(-500, -500, 100, 100), FRect(500, 0, 100, 100)):
        assert not art.paint(area, (64, 64)).get_bounding_rect()


@pytest.mark.parametrize(
    ("flips", "wanted"),
    [
        (0x8, [GREEN, RED, WHITE, BLUE]),
        (0x4, [BLUE, WHITE, RED, GREEN]),
        (0x2, [RED, BLUE, GREEN, WHITE]),
        (0xA, [BLUE, RED, WHITE, GREEN]),
        (0x1, [RED, GREEN, BLUE, WHITE]),
    ],
)
def test_flips_on_squares(tmp_path: Path, flips: int, wanted: list[tuple[int, ...]]) -> None:
    ground = layer(str(flips << 28 | 1), size=(1, 1))
    assert colours(write_map(tmp_path, quarters(tmp_path), ground, width=1, tilewidth=2, tileheight=2)) == wanted


@pytest.mark.parametrize(("order", "wanted"), [("right-down", [BLUE, BLUE]), ("left-down", [BLUE, WHITE])])
def test_render_order_decides_which_tile_is_on_top(tmp_path: Path, order: str, wanted: list[tuple[int, ...]]) -> None:
    path = write_map(tmp_path, quarters(tmp_path), layer("1,1"), tilewidth=1, tileheight=1, renderorder=order)
    assert colours(path) == wanted


def test_transparent_colour_is_not_drawn(tmp_path: Path) -> None:
    path = write_map(tmp_path, quarters(tmp_path, 'trans="0000ff"'), layer("1,0"), tilewidth=1, tileheight=1)
    assert [colour[3] for colour in colours(path)] == [0, 255]


def test_tiles_can_be_fitted_to_the_cell(tmp_path: Path) -> None:
    tiles = quarters(tmp_path, tileset_attributes='tilerendersize="grid" fillmode="preserve-aspect-fit"')
    path = write_map(tmp_path, tiles, layer("1,0"), width=1, tilewidth=4, tileheight=2)
    assert colours(path)[:4] == [CLEAR, RED, GREEN, CLEAR]


def test_a_tile_can_be_part_of_its_image(tmp_path: Path) -> None:
    quarters(tmp_path)
    tile = '<tile id="0" x="1" y="0" width="1" height="1"><image source="quarters.png"/></tile>'
    path = write_map(tmp_path, f'<tileset firstgid="1">{tile}</tileset>', layer("1,0"), tilewidth=1, tileheight=1)
    assert colours(path) == [GREEN, CLEAR]


def test_an_image_layer_can_repeat(tmp_path: Path) -> None:
    quarters(tmp_path)
    backdrop = '<imagelayer repeatx="1" offsetx="1"><image source="quarters.png"/></imagelayer>'
    assert colours(write_map(tmp_path, backdrop, tilewidth=2, tileheight=1)) == [GREEN, RED, GREEN, RED]


def test_aircraft_counters_are_not_painted_on_the_ground(tmp_path: Path) -> None:
    counters = '<objectgroup><object gid="1" type="aircraft" y="32"/><object gid="4" x="32" y="32"/></objectgroup>'
    tiled_map = read_map(write_map(tmp_path, SQUARE_TILES, counters))
    assert TileArt(tiled_map).paint(FRect(0, 0, 64, 32), (64, 32)).get_bounding_rect() == Rect(32, 0, 32, 32)
    assert bare(tiled_map).get_bounding_rect() == Rect(0, 0, 64, 32)


def test_a_damaged_image_is_refused_by_name(tmp_path: Path) -> None:
    tiled_map = read_map(write_map(tmp_path, quarters(tmp_path), layer("1,1")))
    (tmp_path / "quarters.png").write_text("not a picture")
    with pytest.raises(FileError, match=r"quarters\.png: It cannot be read as an image"):
        TileArt(tiled_map)


def test_a_picture_too_large_for_the_memory_is_refused(tmp_path: Path) -> None:
    with pytest.raises(FileError, match="32000x32000 pixels"):
        bare(read_map(write_map(tmp_path, width=1000, height=1000)))
