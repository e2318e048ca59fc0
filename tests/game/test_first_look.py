"""What a new player sees: nothing is hidden, crammed or misnamed."""

import pygame
import pytest
from pygame import FRect

from game.screens import coach_marks
from game.screens.chooser import listing
from game.screens.coach import offer_a_lesson
from game.ui.controls import Control
from game.ui.text_field import TextField
from tests.game.driver import Driver


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    return tmp_path


def test_the_first_offer_of_a_lesson_has_a_battle_behind_it():
    driver = Driver()
    driver.app.screen.raise_the_curtain()
    offer_a_lesson(driver.app)
    assert sum(pygame.transform.average_color(driver.picture(), (1000, 0, 280, 720))[:3]) > 20


def test_the_coach_draws_no_arrow_over_other_controls():
    ui, target = Driver().ui, FRect(400, 300, 200, 100)
    ui.begin_frame()
    ui.surface.fill("black")
    ui.add(Control(target.inflate(300, 220), "Neighbours"))
    coach_marks.point_at(ui, target, "Click")
    ui.surface.set_colorkey("black")
    assert target.inflate(40, 40).contains(ui.surface.get_bounding_rect())
    assert not pygame.mask.from_surface(ui.surface.subsurface(target.inflate(-4, -4))).count()


def test_a_fate_replay_counts_in_exchanges():
    driver = Driver().battle("fate-dogfight-duel")
    driver.press("escape", "p")
    assert driver.find("Exchange on")
    assert not driver.find("Round")


def test_the_chooser_does_not_offer_the_settings(home):
    Driver().app.change_settings(volume=0.2)
    (home / "mine.json").touch()
    assert (home / "settings.json").exists()
    assert [item.path.name for item in listing(home, [".json"]) if not item.is_folder] == ["mine.json"]


def test_every_player_has_room_in_the_builder():
    driver = Driver()
    driver.click("Skirmish")
    seats = [control.rect for control in driver.ui.controls if control.name.startswith("Blue: ")]
    assert len(seats) == 6
    assert min(seat.width for seat in seats) > 40


def test_the_menu_lists_the_keys_of_the_battle():
    driver = Driver().battle("savage-skies-duel")
    driver.click("Menu")
    driver.click("Keys")
    assert ("E", "Evade") in driver.app.screen.now


@pytest.mark.parametrize("unseen", ["\u200b", "\u202e", "\u0301"])
def test_a_letter_with_no_width_is_not_typed(unseen):
    driver, field = Driver(), TextField("Search")
    field.draw(driver.ui, FRect(0, 0, 200, 30))
    for text in unseen, "e\u0301":
        field.handle(pygame.Event(pygame.TEXTINPUT, text=text))
    assert field.text == "\u00e9"


@pytest.mark.parametrize(("copied", "held"), [("\u200b", ""), ("Red\r\nBaron\n", "Red Baron"), ("ab" * 9, "ab" * 5)])
def test_pasting_is_typing_on_one_line(copied, held):
    driver, field = Driver(), TextField("Name", longest=10)
    field.draw(driver.ui, FRect(0, 0, 200, 30))
    pygame.scrap.put_text(copied)
    field.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL))
    assert field.text == held


def test_a_text_field_starts_no_thread(monkeypatch):
    driver, started = Driver(), []
    monkeypatch.setattr("threading.Thread.start", lambda thread: started.append(thread))
    TextField("Name", "Biggles").draw(driver.ui, FRect(0, 0, 200, 30))
    assert not started
