"""A career's pilots, made, fitted out and flown by mouse and keys."""

from itertools import chain

import pygame
import pytest
from msgspec.structs import replace

from engine import Match, load_scenario
from engine.folders import CAREER_SUFFIX
from engine.rulesets.aces_energy.career import creation
from engine.rulesets.aces_energy.career.actions import Enlist
from engine.rulesets.aces_energy.career.deployments import STATS
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.career.recruiting import suggested_recruit
from engine.rulesets.aces_energy.career.traits import TRAITS
from engine.rulesets.aces_energy.talents import PERKS, SPECIALIZATIONS
from game import shelf
from game.boards.aces_energy.career.creation_pages import ABOUT
from game.boards.aces_energy.career.headquarters import Headquarters
from game.boards.aces_energy.career.insignia import emblems
from tests.game import test_energy_desk as desk
from tests.game.driver import Driver
from tests.game.test_energy_lineup import click, picking


@pytest.fixture
def path(monkeypatch, tmp_path):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    shelf.careers().mkdir()
    return shelf.careers() / f"ours{CAREER_SUFFIX}"


def mustered(*callsigns):
    logbook = Logbook.begin(seed=1)
    for callsign in callsigns:
        recruit = suggested_recruit(logbook.career, 1, "Knife Fighter")
        logbook.play(Enlist(replace(recruit, callsign=callsign, perk="G-Addict")))
    return logbook


def opened(tab, *callsigns):
    driver = Driver()
    hq = Headquarters(driver.app, mustered(*callsigns))
    driver.app.open(hq)
    driver.app.frame(0)
    driver.click(tab)
    return driver, hq


def test_every_specialization_is_described():
    assert set(ABOUT) == set(SPECIALIZATIONS)


def test_all_that_a_pilot_may_choose_has_an_emblem():
    deployments = (STATS.get(name, name) for name in creation.FIRST_DEPLOYMENTS)
    kinds = (each.kind for each in (*PERKS, *chain(*SPECIALIZATIONS.values())))
    assert {*SPECIALIZATIONS, *TRAITS, *creation.FIRST_TOURS, *deployments, *kinds} <= set(emblems())


def test_a_pilot_is_made_page_by_page(path):
    driver, hq = opened("War")
    driver.click("Enlist a pilot")
    driver.send(pygame.TEXTINPUT, text="<b>Wren?")
    click(driver, "Next", "Knife Fighter", "Next", "Bloodletting", "Blade's Edge", "Next")
    for pool in ("Temper", "Nerve", "Reflex", "G-Resist") * 2:
        if driver.find(f"Less {pool}").key:
            driver.click(f"Less {pool}")
    assert driver.find("Enlist").tip.text == "Place exactly 4 points."
    click(driver, *["More Nerve"] * 3, "More Reflex", "Next", "Loyal", "Cool", "Reckless", "Careful", "Next")
    click(driver, "Speed Demon", "Next", "Knight", "Next", "Mastery", "Next")
    driver.press("right", "space")
    driver.click("Enlist")
    (made,) = hq.career.roster
    assert (made.name, made.stats, made.tactics) == ("<b>Wren?", (1, 4, 4, 1), ("Bloodletting", "Blade's Edge"))
    assert (made.traits, made.perks, made.tour) == (("Loyal", "Cool", "Careful"), ("Speed Demon",), "Knight")
    assert (made.deployment.name, made.deployment.subject) == ("Mastery", next(iter(hq.career.stores.aircraft)))


def test_make_one_for_me_makes_another(path):
    driver, hq = opened("War")
    driver.click("Enlist a pilot")
    first = driver.app.screen.recruit
    driver.click("Make one for me")
    second = driver.app.screen.recruit
    driver.click("Enlist")
    assert first != second
    assert hq.career.roster[0].name == second.callsign


def test_a_purchase_a_fitting_and_a_gift(path):
    driver, hq = opened("Hangar", "Wren", "Rook")
    click(driver, "Hangar: Modules", "Armor Cladding")
    assert (hq.career.units[0].modules, driver.find("Armor Cladding").tip.text) == ((), "It needs level 1 of Arm.")
    click(driver, "Hangar: Licenses", "Buy Arm", "Hangar: Modules", "Armor Cladding", "Hangar: Aircraft", "F-5E")
    click(driver, "Hangar: Ordnance", "ARM", "Hangar: Licenses")
    assert driver.find("Buy Arm").tip.text == "It costs 50 RP, and Wren has 30."
    click(driver, "Roster", "Pilot: Rook", "Give RP", "Amount: 20 RP", "Give to Wren", "Done", "Leave")
    wren, rook = Logbook.load(hq.file.path).career.roster
    assert (wren.modules, wren.aircraft, wren.ordnance) == (("Armor Cladding",), "f-5e", "arm")
    assert (wren.rp, rook.rp) == (50 - 20 + 20, 30)


def test_a_career_pilot_flies_a_single_mission(path):
    logbook = mustered("Wren")
    logbook.save(path)
    path.with_stem("damaged").write_bytes(b"not a career")
    driver = picking()
    click(driver, "Seat 2", "Choose: Career pilot", "Wren")
    assert driver.find("Unreadable files")
    click(driver, "Done", "Change", "Choose: Career pilot", "Wren", "Done", "Take off")  # the second time, a swap
    wren, *others = driver.match.position.pilots
    assert [each.name for each in (wren, *others)] == ["Wren", "Shiv", "Spanner", "Heron"]
    assert wren.tactics == (*logbook.career.units[0].tactics, "G-Addict")


def flying(*tactics, script=()):
    scenario = load_scenario("aces-energy-duel")
    start = scenario.start
    match = Match(replace(scenario, start=start.with_unit(replace(start.pilot(0), tactics=tactics))), 1, script=script)
    driver = Driver().battle(match)
    return desk.click(driver, f"Sky: {start.pilot(0).name}", "Fly Straight")


def pick_tactic(driver, name):
    """From the hand. The tag of the same name on the pilot's card opens its rule."""
    desk.click(driver, "Cards: Tactics")
    driver.click_at(next(each for each in driver.ui.controls if each.name == name and each.key).rect.center)
    return driver


def test_a_tactic_is_planned_from_the_hand():
    driver = desk.click(pick_tactic(flying("Cutting Through Ivy"), "Cutting Through Ivy"), "Commit")
    assert desk.flown(driver)[-1].startswith("Plan Cutting Through Ivy")


@pytest.mark.parametrize("armed", [False, True])
def test_a_tactic_that_comes_before_every_roll_asks_only_once_told_to(armed):
    driver = flying("Double Down", script=(4, 4))
    if armed:
        desk.click(pick_tactic(driver, "Double Down"), "Cards: Suggested")
    desk.click(driver, "Shoot")
    desk.click(desk.press(driver, "1"), "Commit")
    question = driver.match.question
    assert bool(question and question.prompt.endswith("is about to roll.")) == armed
