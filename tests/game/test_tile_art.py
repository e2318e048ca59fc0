from pathlib import Path

import numpy as np
import pygame
import pytest
from numpy.typing import NDArray
from pygame import FRect, Rect, Surface

from engine.errors import FileError
from engine.maps.tiled import read_map
from game.boards.grid.map_view import ground_for
from game.ground.tiles import TileArt, bare, check_art
from tests.maps.samples import CASES, HEX_TILES, HEXES, SQUARE_TILES, layer, samples, write_map

RED, GREEN, BLUE, WHITE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4, (0,) * 4

# The share of pixels that may differ, where Tiled resamples turned tiles or writes a text object.
LEEWAY = {"flipped-hex-60-120": 0.05, "acid0": 0.05}


def pixels(picture: Surface) -> NDArray[np.int64]:
    """Colours by [x, y], as seen against magenta."""
    backed = Surface(picture.size)
    backed.fill("magenta")
    backed.blit(picture)
    return pygame.surfarray.array3d(backed).astype(np.int64)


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
    picture, tileds = bare(read_map(path)), pygame.image.load(path.with_suffix(".tiled.png"))
    assert picture.size == tileds.size
    differs = np.abs(pixels(picture) - pixels(tileds)).max(axis=2) > 32
    assert differs.mean() <= LEEWAY.get(path.stem, 0.01)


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
    assert colours(write_map(tmp_path, backdrop, tilewidth=2, tileheight=1)) == [GREEN, RED, GREEN, RED, GREEN]


def test_aircraft_counters_are_not_painted_on_the_ground(tmp_path: Path) -> None:
    counters = '<objectgroup><object gid="1" type="aircraft" y="32"/><object gid="4" x="32" y="32"/></objectgroup>'
    tiled_map = read_map(write_map(tmp_path, SQUARE_TILES, counters))
    assert TileArt(tiled_map).paint(FRect(0, 0, 64, 32), (64, 32)).get_bounding_rect() == Rect(32, 0, 32, 32)
    assert bare(tiled_map).get_bounding_rect() == Rect(0, 0, 64, 32)


def test_an_image_damaged_past_its_header_is_refused_by_name(tmp_path: Path) -> None:
    path, image = write_map(tmp_path, quarters(tmp_path), layer("1,1")), tmp_path / "quarters.png"
    image.write_bytes(image.read_bytes()[:40])
    with pytest.raises(FileError, match=r"quarters\.png: It cannot be read as an image"):
        check_art(path)


def test_a_picture_too_large_for_the_memory_is_refused(tmp_path: Path) -> None:
    with pytest.raises(FileError, match="pixels in one picture"):
        bare(read_map(write_map(tmp_path, width=1000, height=1000)))


@pytest.mark.parametrize("size", ['width="9000" height="9000"', 'width="90000"', 'width="16000" rotation="45"'])
def test_a_vast_tile_object_is_refused(tmp_path: Path, size: str) -> None:
    with pytest.raises(FileError, match=r"over the limit .* tile object"):
        check_art(write_map(tmp_path, SQUARE_TILES, f'<objectgroup><object gid="1" {size}/></objectgroup>'))


def test_from_afar_each_cell_is_a_dot_of_its_tiles_colour(tmp_path: Path) -> None:
    art = TileArt(read_map(write_map(tmp_path, SQUARE_TILES, layer("2,0"))))
    near, far = art.paint(FRect(0, 0, 32, 32), (32, 32)), art.paint(FRect(-32, 0, 128, 32), (4, 1))
    assert [far.get_at((x, 0)).a for x in range(4)] == [0, 255, 0, 0]
    assert far.get_at((1, 0))[:3] == pytest.approx(pygame.transform.average_color(near)[:3], abs=2)


def test_a_tint_whitens_what_is_see_through_as_in_tiled(tmp_path: Path) -> None:
    pygame.image.save(pygame.image.frombytes(bytes([0, 0, 0, 128]), (1, 1), "RGBA"), tmp_path / "smoke.png")
    smoke = '<imagelayer tintcolor="#ff0000"><image source="smoke.png"/></imagelayer>'
    [colour] = colours(write_map(tmp_path, smoke, width=1, tilewidth=1, tileheight=1))
    assert colour == pytest.approx((127, 0, 0, 128), abs=2)


def test_a_runway_object_shows_over_the_maps_own_art(tmp_path: Path) -> None:
    runway = '<objectgroup><object type="runway" width="96" height="32"/></objectgroup>'
    path = write_map(tmp_path, SQUARE_TILES, layer("1,1,1,1", size=(4, 1)), runway, width=4)
    _, ground = ground_for(read_map(path).chart, path)
    picture = ground.picture(FRect(0, 0, 128, 32), (128, 32))
    assert (picture.get_at((48, 10))[:3], picture.get_at((112, 10)).g > 100) == ((0x3A, 0x3D, 0x42), True)
