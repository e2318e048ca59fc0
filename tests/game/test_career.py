"""A career played in the window: its list, a new one, a mission, the debrief, a scene and downtime."""

import pygame
import pytest
from msgspec.structs import replace

from engine import FileError, Match, load_scenario, make_bot
from engine.folders import CAREER_SUFFIX
from engine.rulesets.aces_energy.career import autopilot
from engine.rulesets.aces_energy.career.actions import Proceed, TakeOff
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.career.state import Flown
from game import launch, shelf
from game.boards.aces_energy.career.sortie import SortieScreen
from tests.game.driver import Driver


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))


def briefed(**changes):
    logbook = Logbook.begin(seed=1)
    autopilot.fill_roster(logbook, ready=True)
    logbook.play(Proceed())
    logbook.state = replace(logbook.state, position=replace(logbook.career, **changes))
    return logbook


def opened(logbook):
    """From the title screen, by way of its file."""
    shelf.careers().mkdir(exist_ok=True)
    logbook.save(shelf.careers() / f"ours{CAREER_SUFFIX}")
    driver = Driver()
    driver.click("Career")
    driver.click("Continue")
    return driver, driver.app.screen


def on_disk(hq):
    hq.file._writing.result()  # the last write, without making another
    return Logbook.load(hq.file.path)


def fly(match, steps=10_000):
    bot = make_bot("random", seed=1)
    while not match.outcome and (steps := steps - 1):
        match.play(bot.choose(match))


def test_a_new_career_takes_its_name_options_and_ready_made_pilots():
    driver = Driver()
    for name in "Career", "New career", "Lethal: On", "Rename":
        driver.click(name)
    driver.send(pygame.TEXTINPUT, text="<b>Owls/1")
    driver.press("return")
    driver.click("Take a ready-made squadron")
    driver.click("Begin the war")
    driver.press("return")
    career = on_disk(driver.app.screen).career
    assert all(career.units[number].licenses for number in career.flight)
    assert (career.name, career.options.lethal, career.phase) == ("<b>Owls/1", True, "briefing")
    assert len(career.roster) == 6
    assert "Shiv" in [airman.name for airman in career.roster]


def test_the_briefing_swaps_pilots_and_spends_favour():
    driver, hq = opened(briefed(favour=1))
    driver.click(f"Pilot: {hq.career.units[5].name}")
    driver.click(f"Pilot: {hq.career.units[1].name}")
    driver.click("A better approach")
    career = on_disk(hq).career
    assert (career.flight, career.favour, career.favours) == ((0, 5, 2, 3), 0, ("A better approach",))
    assert "has 0" in driver.find("Supplies").tip.text


def test_supplies_go_to_the_pilot_who_is_named_and_swap_nobody():
    driver, hq = opened(briefed(favour=1))
    flight = hq.career.flight
    driver.click("Supplies")
    driver.click(f"Give to {hq.career.units[4].name}")
    assert ([each.rp for each in hq.career.roster], hq.career.flight) == ([50, 50, 50, 50, 60, 50], flight)


def test_a_pilot_is_sent_home_only_once_confirmed_and_their_place_enlists_another():
    driver, hq = opened(briefed(phase="muster"))
    for name in "Roster", "Send home", "Go back":
        driver.click(name)
    assert len(hq.career.roster) == 6
    for name in "Send home", "Send home", "Back to the war", "An empty place":
        driver.click(name)
    assert len(hq.career.roster) == 5
    driver.click("Enlist")
    assert len(hq.career.roster) == 6


def test_closing_the_window_keeps_the_sortie_in_the_career_alone(tmp_path):
    driver, _ = opened(briefed())
    driver.click("Take off")
    fly(driver.match, steps=8)
    state = driver.match.state
    driver.send(pygame.QUIT)
    assert not driver.app.screens
    assert not (tmp_path / "saves").exists()
    driver = Driver()
    for name in "Career", "Continue", "Back to the sortie":
        driver.click(name)
    assert driver.match.steps[7].state == state
    driver.click("Menu")
    assert not driver.find("Start again")


def test_three_clicks_lead_from_the_end_of_a_sortie_into_the_next():
    logbook = briefed()
    logbook.play(TakeOff())
    fly(logbook.sortie)
    driver, hq = opened(logbook)
    driver.click("Back to the sortie")
    assert not driver.find("Fly it again")
    driver.click("Watch the replay")
    assert "stands" in driver.find("Fly on from here").tip.text
    driver.click("Close")
    driver.clicks = 0
    for name in "Land and debrief", "Skip to the briefing", "Take off":
        driver.click(name)
    assert isinstance(driver.app.screen, SortieScreen)
    assert (driver.clicks, driver.match.scenario.title) == (3, "Sirens at Dawn")
    assert len(on_disk(hq).career.flown) == 1


def test_the_war_map_keeps_its_shape_on_every_page():
    driver, _ = opened(briefed())

    def slope():
        way = pygame.Vector2(driver.find("Mission 10").rect.center) - driver.find("Mission 1 ").rect.center
        return way.y / way.x

    on_the_briefing = slope()
    driver.click("Log")
    assert on_the_briefing == pytest.approx(slope(), abs=0.01)


def test_downtime_by_leader_card_and_partner():
    driver, hq = opened(briefed(phase="downtime"))
    leader, partner = hq.career.units[1], hq.career.units[4]
    for name in f"Pilot: {leader.name}", "Chess", partner.name, "Do it":
        driver.click(name)
    while question := hq.logbook.question:
        driver.click(question.choices[0].label)
    career = on_disk(hq).career
    for airman in career.units[1], career.units[4]:
        assert ("Nerve", 1, "Chess") in [(each.what, each.amount, each.source) for each in airman.prepared]
    assert not career.units[0].prepared
    driver.click("End the downtime")
    assert hq.career.phase == "briefing"


def test_a_scene_shows_its_odds_and_enter_plays_on_to_the_briefing():
    titles = "Federation Day", "Sirens at Dawn", "Cold Nets", "Voice on the Ice"
    driver, hq = opened(
        briefed(phase="scene", round=4, flown=tuple(Flown(each, True, (0, 1, 2, 3)) for each in titles))
    )
    driver.click("Play the scene")
    assert "%" in driver.find(hq.logbook.question.choices[0].label).tip.text
    while hq.career.phase == "scene":
        driver.press("return")
    assert driver.app.screen.title == "The Wreck"
    for _ in range(60):
        if hq.career.phase != "briefing":
            driver.press("return")
    assert (hq.career.phase, hq.career.round) == ("briefing", 5)


def test_a_damaged_career_is_listed_with_its_cause_and_deleted_only_once_confirmed():
    shelf.careers().mkdir()
    (path := shelf.careers() / f"torn{CAREER_SUFFIX}").write_text("torn")
    driver = Driver()
    driver.click("Career")
    assert "is damaged" in driver.find("Continue").tip.text
    driver.click("Delete")
    driver.click("Go back")
    assert path.exists()
    driver.click("Delete")
    driver.click("Delete")
    assert not path.exists()


def test_a_career_that_cannot_be_saved_says_so_and_is_not_left_unasked(tmp_path):
    (tmp_path / "careers").write_text("a file in the folder's place")
    driver = Driver()
    for name in "Career", "New career", "Take a ready-made squadron", "Leave":
        driver.click(name)
    assert driver.app.screen.paragraphs[0].startswith("The career was not saved.")
    driver.click("Go back")
    assert driver.find("The last good save is kept")


def on_the_shelf():
    return sorted(Logbook.load(save.path).career.favours for save in shelf.career_saves())


def test_two_windows_on_one_career_keep_the_progress_of_both():
    first, _ = opened(briefed(favour=3))
    second, onlooker = Driver(), Driver()
    for driver in second, onlooker:
        driver.click("Continue")
    for driver, use in (first, "A better approach"), (second, "Thin the Reserve"):
        driver.click(use)
        on_disk(driver.app.screen)
    second.app.frame(0)
    assert second.find("Now saved as a second career")
    for driver in first, second, onlooker:
        driver.send(pygame.QUIT)
    assert on_the_shelf() == [("A better approach",), ("Thin the Reserve",)]


def test_one_window_keeps_a_career_in_one_file():
    driver, _ = opened(briefed(favour=3))
    for name in "A better approach", "Leave", "Back", "Continue", "Thin the Reserve", "Leave":
        driver.click(name)
    assert [save.name for save in shelf.career_saves()] == ["ours"]
    assert on_the_shelf() == [("A better approach", "Thin the Reserve")]


def test_a_dropped_career_goes_on_in_the_users_folder(tmp_path):
    briefed(favour=3).save(backup := tmp_path / "backup.career")
    driver = Driver()
    driver.send(pygame.DROPFILE, file=str(backup))
    driver.click("Thin the Reserve")
    on_disk(driver.app.screen)
    driver.app.frame(0)
    assert driver.find("Now saved in your list")
    assert on_the_shelf() == [("Thin the Reserve",)]
    assert Logbook.load(backup).career.favours == ()


@pytest.mark.parametrize("scenario", ["savage-skies-duel", "aces-energy-duel"])
def test_a_battle_named_as_a_career_is_refused(scenario, tmp_path):
    Match(load_scenario(scenario), 1).save(path := tmp_path / "battle.career")
    with pytest.raises(FileError, match="is not a career"):
        launch.opening(str(path))
