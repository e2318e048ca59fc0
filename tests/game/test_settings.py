"""The settings file, the settings screen, and what each setting does."""

import json
from math import inf

import pygame
import pytest

from engine.errors import FurballError
from game import window
from game.app import App
from game.screens.notice import LastWords
from game.screens.settings import SettingsScreen
from game.settings import Settings, read_settings, settings_file
from tests.game.driver import Driver


def test_choices_are_there_at_the_next_launch():
    driver = Driver()
    driver.click("Settings")
    for name in "Interface scale: Small", "Animation speed: Fast", "Reduced motion: On", "Volume: 20%":
        driver.click(name)
    driver.press("f11")
    later = Driver().app
    assert later.settings == Settings(scale=0.85, full_screen=True, speed=2, reduced_motion=True, volume=0.2)
    assert (later.ui.scale, later.ui.still, later.sound.volume) == (0.85, True, 0.2)


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1408, 900), 1.1), ((1920, 1080), 1.5)])
def test_the_largest_scale_leaves_room_for_the_smallest_window(size, scale):
    app = App(pygame.Surface(size))
    app.change_settings(scale=1.2)
    assert app.ui.scale == pytest.approx(scale)


@pytest.mark.parametrize("content", [b"", b'{"speed": 2', b"\xff\x00\xfe", b"[1]", b"[" * 100_000], ids=range(5))
def test_a_damaged_file_gives_the_usual_settings(content):
    settings_file().write_bytes(content)
    settings, trouble = read_settings()
    assert settings == Settings()
    assert "could not be read" in trouble


def test_what_is_valid_is_kept_and_so_is_what_a_newer_version_wrote():
    orders = {"aces-energy": {"Coin": "never", "Break": ["x"]}, "aces-altitude": 3}
    written = {"speed": 2, "scale": float("nan"), "volume": True, "full_screen": "yes", "orders": orders, "hud": "new"}
    settings_file().write_text(json.dumps(written))
    app = Driver().app
    assert app.settings == Settings(speed=2, orders={"aces-energy": {"Coin": "never"}})
    assert "scale, full screen, volume, orders" in app.settings_trouble
    app.change_settings(volume=0)
    assert json.loads(settings_file().read_text())["hud"] == "new"


def test_settings_that_cannot_be_saved_last_until_the_game_is_quit(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path / "file"))
    app = App(pygame.Surface((1280, 720)))
    app.change_settings(speed=5.0)
    assert app.settings.speed == 5
    assert "cannot be saved" in app.settings_trouble


def test_standing_orders_outlast_a_battle_and_are_reset_in_the_settings():
    energy = Driver().battle("aces-energy-duel")
    energy.press("o")
    energy.click("Order for Coin: Never")
    ladder = Driver().battle("aces-altitude-duel")
    ladder.press("return")
    ladder.settle()
    ladder.press("k")

    driver = Driver().battle("aces-altitude-duel")
    assert driver.board.standing_orders.given == {"Zephyr: On Your Six!": "always"}
    driver.press("escape", "t")
    assert isinstance(driver.app.screen, SettingsScreen)
    driver.click("Reset")
    assert driver.board.standing_orders.given == {}
    assert Driver().battle("aces-energy-duel").board.standing_orders.given == {"Coin": "never"}
    driver.press("r")
    assert read_settings()[0].orders == {}


def test_with_reduced_motion_the_title_is_a_still_picture():
    driver = Driver()
    driver.app.change_settings(reduced_motion=True)

    def after(frames):
        for _ in range(frames):
            driver.app.screen.update(0.05)
        driver.app.frame(0)
        driver.ui.do_chores(until=inf)  # the ground sharpens
        driver.app.frame(0)
        return pygame.image.tobytes(driver.ui.surface, "RGB")

    assert after(3) == after(60)


@pytest.mark.parametrize("still", [False, True])
def test_with_reduced_motion_a_view_cuts_and_a_blast_does_not_flash(still):
    driver = Driver()
    driver.app.change_settings(reduced_motion=still)
    view, effects = driver.battle("savage-skies-duel").board.view, driver.board.effects
    before = pygame.image.tobytes(driver.picture(), "RGB")
    effects.blast(view.camera.centre, 1)
    effects.update(0.1)
    assert (pygame.image.tobytes(driver.picture(), "RGB") == before) == still
    driver.press("w", "w")
    panned = view.viewpoint
    driver.press("c")
    assert (view.viewpoint != panned) == still


def test_an_unexpected_error_is_told_in_the_window_and_then_raised(monkeypatch):
    app, shown = Driver().battle("fate-dogfight-duel").app, []

    def loop(app, _):
        if not isinstance(app.screen, LastWords):
            raise ZeroDivisionError
        app.frame(0)
        shown.extend(app.screen.paragraphs)

    monkeypatch.setattr(window, "loop", loop)
    with pytest.raises(FurballError, match="ZeroDivisionError"):
        window.loop_with_a_net(app, None)
    assert any("Your game is saved" in paragraph for paragraph in shown)
