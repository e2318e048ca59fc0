"""Picking the flight for Aces High: Energy, as a person does."""

from collections import Counter
from typing import get_args, get_type_hints

import pytest

from engine.rulebook import rulebook
from engine.rulesets.aces_energy.data import Aircraft, Ordnance
from game.boards.aces_energy.glossary import MEANINGS
from game.screens.briefing import BriefingScreen
from tests.game.driver import Driver


def briefed(mission="Standard Sortie"):
    driver = Driver()
    for name in "Fly a mission", "Aces High: Energy", mission:
        driver.click(name)
    return driver


def picking(mission="Standard Sortie"):
    driver = briefed(mission)
    driver.click("Change")
    return driver


def click(driver, *names):
    for name in names:
        driver.click(name)


def start(driver):
    return driver.app.screen.scenario.start


def callsigns(driver):
    return [pilot.name for pilot in start(driver).pilots]


def test_the_picked_flight_takes_off():
    driver = picking()
    click(driver, "Seat 2", "Static", "Choose: Aircraft", "MiG-29", "Choose: Ordnance", "QAAM", "Seat 4", "Remove")
    click(driver, "Done", "Take off")
    flight = driver.match.position.pilots
    assert [pilot.name for pilot in flight] == ["Shiv", "Static", "Spanner"]
    assert (flight[1].aircraft.name, flight[1].ordnance.name, flight[1].cap) == ("MiG-29 Fulcrum", "QAAM", 6)


def test_keys_do_the_same():
    driver = briefed()
    driver.press("f", "down", "right", "[", "tab", "tab", "right", "4", "x", "d", "return")
    assert callsigns(driver) == ["Static", "Shiv", "Spanner"]
    assert (start(driver).pilots[0].ordnance.name, start(driver).options.difficulty) == ("HPAA", "Gale")


def test_cancel_changes_nothing():
    driver = briefed()
    before = start(driver)
    click(driver, "Change", "Anvil", "Add a pilot", "Moderate Breeze", "Cancel")
    assert isinstance(driver.app.screen, BriefingScreen)
    assert start(driver) == before


def test_a_second_visit_starts_from_the_first():
    driver = picking()
    click(driver, "Choose: Ordnance", "LGB", "Done", "Change", "Add a pilot", "Done")
    assert (start(driver).size, start(driver).pilots[0].ordnance.name) == (5, "LGB")


def test_picking_a_seated_pilot_changes_the_pairs():
    driver = picking()
    click(driver, "Seat 2", "Heron")
    assert callsigns(driver) == ["Shiv", "Heron", "Spanner", "Anvil"]


@pytest.mark.parametrize(("button", "size"), [("Add a pilot", 6), ("Remove", 2)])
def test_a_flight_is_two_to_six_and_meets_four_points_each(button, size):
    driver = picking()
    click(driver, button, button)
    assert (len(set(callsigns(driver))), start(driver).full_strength) == (size, 4 * size)
    assert driver.find(button).tip.text == "A flight is 2 to 6 pilots."


def test_the_difficulty_rises_in_order_and_changes_the_force():
    driver, seen = briefed(), []
    for _ in range(4):
        driver.press("1")
        kinds = Counter(enemy.type.name for enemy in start(driver).enemies)
        seen.append((start(driver).options.difficulty, kinds["Rival"], kinds["Ace"]))
    assert seen == [("Gale", 1, 0), ("Calamitous", 0, 1), ("Clear Skies", 0, 0), ("Moderate Breeze", 0, 0)]


def test_a_flight_that_cannot_hurt_the_bunker_is_warned():
    driver = picking("Deep Well")
    click(driver, "Choose: Ordnance", "ATGM")
    assert not driver.find("Warning")
    click(driver, "Seat 2", "UGB")
    assert driver.find("Warning")
    driver.click("Done")
    assert driver.find("Warning").tip.rule == "AE-109"


def test_a_figure_explains_itself_and_opens_its_rule():
    driver = picking()
    driver.click("Choose: Aircraft")
    figure = driver.find("About Surv")
    assert "Survivability" in figure.tip.text
    driver.click_at(figure.rect.center, button=3)
    assert driver.app.screen.rule.id == "AE-13"


def test_every_tag_has_a_meaning_with_a_real_rule():
    tags = {tag for kind in (Aircraft, Ordnance) for tag in get_args(get_args(get_type_hints(kind)["tags"])[0])}
    assert tags - set(MEANINGS) == {"Common"}
    assert {rule for rule, _ in MEANINGS.values()} <= set(rulebook("aces-energy"))


def test_a_users_pilot_is_on_the_next_page_and_a_broken_file_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    (data := tmp_path / "aircraft_data" / "aces-energy").mkdir(parents=True)
    (data / "pilots.yaml").write_text("owl: {name: <b>Owl, aircraft: f-5e}")
    (data / "junk.yaml").write_text("name: Junk")
    driver = picking()
    click(driver, "More", "<b>Owl")
    assert callsigns(driver)[0] == "<b>Owl"
    driver.click("Unreadable files")
    assert "junk.yaml, line 1: 'role' is missing" in driver.app.screen.paragraphs[0]


def test_a_file_spoilt_during_the_briefing_hides_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    driver = briefed()
    (data := tmp_path / "aircraft_data" / "aces-energy").mkdir(parents=True)
    (data / "weapons.yaml").write_text("hpaa: [")
    driver.click("Change")
    driver.click("Choose: Ordnance")
    assert driver.find("HPAA")


def test_other_games_have_no_flight_to_change():
    driver = Driver()
    driver.click("Quick duel")
    assert driver.find("Take off")
    assert driver.find("Change").name == "Change the forces"
