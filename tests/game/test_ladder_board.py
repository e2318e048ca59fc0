"""Aces High: Altitude in the window."""

from itertools import combinations

import pytest

from engine import Match, load_scenario
from engine.rulesets.aces_altitude.attacks import Strike
from engine.savefile import PERSON
from game.screens.debrief import DebriefScreen
from tests.engine.aces_altitude.fights import BOW, Fight, blue, red
from tests.game.driver import Driver

FIGHT = """
title: Over the fields
ruleset: aces-altitude
options: {{terrain: fields, {options}}}
units:
  - {{name: Tawny, side: blue, aircraft: griffon}}
  - {{name: Spite, side: red, aircraft: manticore}}
"""
SCRAMBLE = [17, 9]  # altitudes 6 and 4


@pytest.fixture
def fight(tmp_path):
    def start(*faces, options="opening_die: false", scramble=True):
        (path := tmp_path / "fight.yaml").write_text(FIGHT.format(options=options))
        driver = Driver().battle(Match(load_scenario(path), 1, script=[*SCRAMBLE, *faces]), red=PERSON)
        for _ in range(2 * scramble):
            act(driver, "Keep")
        return driver

    return start


def act(driver, *names):
    for name in names:
        driver.click(name)
        driver.settle()


def test_a_whole_game_is_played_from_the_title_to_the_result_by_mouse_alone(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 3)
    driver = Driver()
    act(driver, "Fly a mission", "Aces High: Altitude", "Duel", "Take off")
    for _ in range(400):
        if isinstance(driver.app.screen, DebriefScreen):
            break
        if question := driver.match.question:
            act(driver, question.choices[-1].label)
            continue
        enter = next(control for control in reversed(driver.ui.controls) if control.key == "return")
        driver.click_at(next(c for c in driver.ui.controls if c.rect and c.click is enter.click).rect.center)
        driver.settle()
    assert driver.match.outcome
    assert {"angle", "attack"} <= {event.kind for event in driver.match.events if event.side == "blue"}


def test_one_click_makes_the_best_grouping_of_angles(fight):
    driver = fight(1, 2, 3, 4, 4)
    act(driver, "Make 1 Angle")
    sky = driver.match.position
    assert (sky.turn.angles, sky.active.pool) == (1, (4, 4))


def test_three_dice_picked_up_make_an_angle_only_if_they_fit(fight):
    driver = fight(1, 2, 3, 4, 4)
    driver.press("1", "4", "4")
    assert driver.find("Make 1 Angle").tip.text == "An Angle is three dice alike, or three in a row."
    driver.press("2", "3", "4")
    act(driver, "Make 1 Angle")
    assert driver.match.position.active.pool == (1, 4)


def test_a_die_shows_where_it_leads_and_is_spent_by_clicking_there(fight):
    driver = fight(1, 1, 2, 2, 4)
    driver.point(driver.find("Die 2: 2").rect.center)
    rungs = [driver.find(name).rect.centery for name in ("Go: Climb 2", "Go: Dive 2")]
    assert rungs == pytest.approx([driver.board.ladder.y(8), driver.board.ladder.y(4)])
    act(driver, "Die 2: 2", "Go: Dive 2")
    unit = driver.match.position.active
    assert (unit.altitude, unit.dive_attack, unit.pool) == (4, 2, (1, 1, 2, 4))


@pytest.mark.parametrize(("clicks", "asked"), [(0, True), (2, False)], ids=["ask", "never"])
def test_a_gut_move_follows_its_standing_order(fight, clicks, asked):
    driver = fight(1, 1, 2, 2, 4, 1, 2, 19, 19, 3)
    act(driver, *["Orders: Evasive Action"] * clicks, "Action phase", "End turn", "Action phase")
    driver.press("2")  # the manticore's spikes
    driver.settle()
    assert bool(driver.match.question) == asked
    assert asked or driver.match.position.units[0].altitude == 5


def test_a_timed_scramble_keeps_the_die_when_five_seconds_are_up(fight, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("game.boards.aces_altitude.clock.monotonic", lambda: now[0])
    driver = fight(options="scramble: timed", scramble=False)

    def wait(seconds):
        for _ in range(round(10 * seconds)):
            now[0] += 0.1
            driver.app.frame(0.1)

    assert driver.find("Re-roll").tip.text == "The die is still rolling."
    wait(4.8)
    assert (driver.match.side, driver.find("Re-roll").tip) == ("blue", None)
    wait(0.4)
    assert driver.match.side == "red"


def test_burning_daylight_ends_the_stunt_phase_after_a_minute(fight):
    driver = fight(1, 1, 2, 2, 4, options="opening_die: false, burning_daylight: true")
    driver.board.clock.spent = 60
    driver.app.frame(0)
    assert (driver.match.position.turn.phase, driver.match.position.active.pool) == ("action", (1, 1, 2, 2, 4))


def shown(fight):
    return Driver().battle(fight.match, red=PERSON)


def overlaps(rects):
    return [(one, other) for one, other in combinations(rects, 2) if one.inflate(-1, -1).colliderect(other)]


def panels_in_the_sky(driver):
    return [
        it.rect
        for it in driver.ui.controls
        if not (it.name or it.tip) and driver.board.ladder.down_to_the_tray.contains(it.rect)
    ]


@pytest.mark.parametrize("altitude", [2, 6, 11])
def test_ghosts_cards_labels_and_fliers_keep_clear_of_each_other(altitude):
    allies = (
        blue("roc", altitude, pool=(1, 2)),
        blue(at=altitude + 1, name="Above"),
        blue(at=altitude - 1, name="Under"),
    )
    driver = shown(Fight(*allies, red(at=altitude + 1, pool=(3,)), red(at=altitude - 1, name="Other"), phase="stunt"))
    act(driver, "Die 0: 1")
    ghosts, cards = [driver.find(f"Go: {way}").rect for way in ("Climb", "Dive")], panels_in_the_sky(driver)
    assert (len(cards), overlaps([*ghosts, *cards, *driver.board.flock.taken, *driver.board.ladder.notices])) == (2, [])


@pytest.mark.parametrize(("ours", "theirs"), [(8, 6), (12, 12), (1, 2)])
def test_the_odds_card_hides_no_flier_and_no_notice(ours, theirs):
    driver = shown(Fight(blue(at=ours), red(at=theirs)))
    cards = panels_in_the_sky(driver)
    assert (len(cards), overlaps([*cards, *driver.board.flock.taken, *driver.board.ladder.notices])) == (1, [])


def test_a_big_hand_is_piled_so_that_every_die_can_be_seen():
    driver = shown(Fight(blue(pool=(1,) * 6 + (2,) * 6 + (3,) * 6 + (4,)), red(), phase="stunt"))
    dice = [control.rect for control in driver.ui.controls if control.name.startswith("Die ")]
    assert (len(dice), overlaps([die.inflate(0, -4) for die in dice])) == (19, [])
    assert min(die.width for die in dice) > 26


def test_a_gut_move_is_answered_by_clicking_where_it_leads():
    driver = shown(Fight(blue(at=4), red(at=4, pool=(1, 3))).start(BOW, dice=[15, 1, 1]))
    assert driver.find("Go: Spend a 3").rect.centery == pytest.approx(driver.board.ladder.y(7))
    act(driver, "Go: Spend a 3")
    assert driver.match.position["Red"][0].altitude == 7


def test_clicking_an_enemy_again_aims_at_its_crew():
    driver = shown(Fight(blue(), red(name="Near"), red("griffon"), target_crew=True))
    aimed = [act(driver, "Flier Red") or driver.board.target for _ in range(3)]
    assert aimed == ["Red", "Red's Scout", "Red"]


def test_the_first_target_is_one_that_can_be_reached():
    assert shown(Fight(blue("gargoyle", 4), red(at=9, name="Far"), red(at=4, name="Near"))).board.target == "Near"


def test_a_ship_that_is_lost_with_its_crew_shows_no_health():
    fight = Fight(blue("manticore"), red("airship-3", crew=["scout"]), red(name="Other"), target_crew=True)
    fight.go(Strike("Blue", "Spikes", "Red's Scout"), "Go on: Spike", dice=[19, 19, 8, 19, 8])
    card = shown(fight).board.card(1)
    assert (card.standing, card.health[0]) == ("Destroyed", 0)


@pytest.mark.parametrize(("altitude", "answered"), [(4, True), (1, False)])
def test_enter_does_not_pass_when_passing_means_the_ground(altitude, answered):
    driver = shown(Fight(blue(at=altitude), red(at=altitude, pool=(3,))).start(BOW, dice=[15, 1, 1]))
    before = driver.match.state
    driver.press("return")
    driver.settle()
    assert (driver.match.state != before) == answered


def test_pointing_at_rescue_turns_the_sights_on_whoever_is_falling(monkeypatch):
    fight = Fight(blue(), blue(at=6, name="Ally", wake_dc=14, fall_count=1), red())
    driver, ends = Driver().battle(fight.match, red=PERSON), []
    monkeypatch.setattr(driver.board.flock, "thread", lambda ui, start, end, colour: ends.append(end) or [])
    driver.point(driver.find("Rescue").rect.center)
    driver.app.frame(0)
    assert ends[-1] == driver.board.flock[fight["Ally"].id].spot
