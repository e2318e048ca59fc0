"""`furball check` and `furball new`, and a user's sprites as they are drawn."""

import json

import pygame
import pytest
from click.testing import CliRunner

from engine import load_scenario
from engine.starters import write_starter
from game import sprites
from game.cli import main
from game.ui import theme
from tests.rulesets import WITH_STARTERS

MAGENTA = (255, 0, 255)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    return tmp_path


def furball(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def test_check_reports_every_file_and_fails_if_one_does(home):
    good, bad = write_starter("scenario").path, home / "bad.yaml"
    bad.write_text("ruleset: d20maks\ntitel: Mine")
    result = furball("check", bad, good)
    assert result.exit_code == 1
    assert result.stderr == f"Error: {bad}, line 2: 'titel' is not a key here. Did you mean 'title'?\n"
    assert result.stderr == furball("play", bad).stderr
    assert result.stdout.startswith(f"{good}: OK")


def test_check_prints_one_file_as_json():
    aircraft, scenario = write_starter("aircraft", "d20maks")
    assert json.loads(furball("check", aircraft, "--json").stdout)["aircraft"]["mph"] == 680
    assert len(json.loads(furball("check", scenario, "--json").stdout)["units"]) == 2
    assert furball("check", aircraft, scenario, "--json").exit_code == 2


def test_new_says_how_to_play_what_it_wrote():
    result = furball("new", "scenario", "ambush", "--ruleset", "fate-dogfight")
    assert load_scenario(result.stdout.split("furball play ")[1].strip().strip('"')).title == "Ambush"


@pytest.mark.parametrize("ruleset", WITH_STARTERS)
def test_a_png_beside_an_aircraft_is_on_the_board(home, ruleset):
    aircraft, scenario = write_starter("aircraft", ruleset)
    square = pygame.Surface((64, 64))
    square.fill(MAGENTA)
    pygame.image.save(square, aircraft.with_suffix(".png"))
    assert furball("render", scenario, "-o", home / "board.png", "--size", 1000, 700).exit_code == 0
    assert pygame.mask.from_threshold(pygame.image.load(home / "board.png"), MAGENTA, (40, 40, 40)).count() > 20


def test_a_sprite_that_has_gone_is_drawn_as_its_rulesets_stock_one(home):
    gone, stock = (sprites.sprite(name, "blue", 40, 0) for name in (f"d20maks/{home}/gone.png", "d20maks/f-86"))
    assert pygame.image.tobytes(gone, "RGBA") == pygame.image.tobytes(stock, "RGBA")


def test_a_small_drawing_on_a_large_page_fills_its_sprite_in_its_sides_colour(home):
    path = home / "page.svg"
    path.write_text('<svg viewBox="0 0 210 297"><rect x="20" y="30" width="40" height="20" fill="#56B4E9"/></svg>')
    picture = sprites.sprite(path.as_posix(), "red", 64, 0)
    assert tuple(picture.get_bounding_rect()) == pytest.approx((3, 17, 58, 29), abs=2)
    assert picture.get_at((32, 32))[:3] == pytest.approx(pygame.Color(theme.SHADES["red"][0])[:3], abs=4)


def test_check_unpacks_the_pictures_of_a_scenarios_map(home):
    path = write_starter("map", name="bay").path
    path.write_text(path.read_text().replace('value="painted"', 'value=""'))
    picture = home / "maps/tiles/hex.png"
    picture.write_bytes(picture.read_bytes()[:200])
    (home / "maps/raid.yaml").write_text("title: Raid\nruleset: savage-skies\nmap: bay.tmx")
    assert "hex.png" in furball("check", "raid").stderr
