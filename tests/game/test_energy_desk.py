"""The Aces High: Energy desk, worked by mouse and keys."""

from unittest.mock import Mock

import pytest
from msgspec.structs import replace
from pygame import FRect, Vector2

from engine import Match, load_scenario
from engine.debrief import Debrief
from engine.rulesets.aces_energy.planning import TakeTurn, spelt_out
from engine.rulesets.aces_energy.state import Lock, Step
from engine.savefile import PERSON
from game import sprites
from game.boards.aces_energy.desk import insight
from game.boards.aces_energy.layout import open_stretches
from game.screens import coach_marks
from game.screens.battle import BattleScreen
from game.screens.debrief.roster import Roster
from tests.game.driver import Driver

MISS, HIT = (1, 2), (4, 4)


@pytest.fixture(scope="module")
def escort(tmp_path_factory):
    path = tmp_path_factory.mktemp("desk") / "escort.yaml"
    path.write_text("title: Escort\nruleset: aces-energy\nsitrep: escort\npilots: [shiv, anvil, spanner, heron]\n")
    return load_scenario(path)


def staged(escort, script=(), **changes):
    """Shiv's turn. An F-15A starts with 7 Energy, a Floor of 3 and a Ceiling of 14, with 4 Surv and 7 Cap."""
    match = Match(escort, 1, script=script)
    match.play(TakeTurn("Shiv"))
    position = match.position.with_unit(replace(match.position.pilot(0), **changes))
    last = replace(match.steps[-1], state=replace(match.state, position=position))
    return Match.from_steps(match.scenario, [*match.steps[:-1], last])


def click(driver, *names):
    for name in names:
        driver.click(name)
        driver.settle()
    return driver


def press(driver, *keys):
    for key in keys:
        driver.press(key)
        driver.settle()
    return driver


def plan(driver):
    return [control.name.partition(": ")[2] for control in driver.ui.controls if control.name.startswith("Step ")]


def flown(driver):
    return [step.label for step in driver.match.steps if step.label.startswith("Plan ")]


def words_on_show(driver, monkeypatch):
    """Every line of text in a frame that is drawn afresh."""
    lines, text = [], driver.ui.text
    monkeypatch.setattr(driver.ui, "text", lambda line, *rest, **more: lines.append(line) or text(line, *rest, **more))
    monkeypatch.setattr(driver.ui, "keep", lambda name, inputs, draw, opaque=None: draw())
    driver.app.frame(0)
    return " ".join(lines)


def test_a_turn_is_a_pilot_a_positioning_a_card_a_target_and_commit(escort):
    driver = Driver().battle(Match(escort, 1, script=HIT))
    click(driver, "Sky: Shiv", "Fly Straight", "Shoot", "Sky: Bomber 1", "Capacity die", "Commit")
    assert flown(driver) == ["Plan Fly Straight 4", "Plan Shoot at Bomber 1, with Capacity die"]
    assert (driver.match.position.pilot(0).energy, driver.match.position.pilot(0).cap) == (7 + 4 - 3, 6)


def test_the_same_turn_by_keys_alone(escort):
    driver = press(Driver().battle(Match(escort, 1)), "1", "1", "-", "1", "tab", "tab", "return", "w", "return")
    assert flown(driver) == ["Plan Fly Straight 3", "Plan Shoot at Fighter 2, with Capacity die"]


def test_a_positioning_gains_the_most_that_is_safe_and_more_needs_a_second_click(escort):
    driver = click(Driver().battle(staged(escort)), "Full Throttle", "More Energy", "Commit")
    assert flown(driver) == ["Plan Full Throttle 6"]
    driver = click(Driver().battle(staged(escort)), "Full Throttle", "More Energy", "More Energy", "Commit")
    assert flown(driver) == ["Plan Full Throttle 7"]


def test_a_step_that_stalls_needs_a_second_click(escort, monkeypatch):
    driver = click(Driver().battle(staged(escort, energy=2)), "Fly Straight", "Shoot", "Sky: Bomber 1")
    assert plan(driver) == ["Fly Straight"]
    assert "It Stalls you" in words_on_show(driver, monkeypatch)
    assert plan(click(driver, "Sky: Bomber 1")) == ["Fly Straight", "Shoot"]


def test_a_plan_whose_step_has_lost_its_token_cannot_be_committed_until_mended(escort):
    driver = click(Driver().battle(staged(escort)), "Fly Straight", "Fly Dangerously", "Catch", "Remove step 2")
    assert "You hold no Catch" in driver.find("Commit").tip.text
    assert flown(click(press(driver, "backspace"), "Commit")) == ["Plan Fly Straight 4"]


def test_undoing_a_commit_brings_the_plan_back(escort):
    driver = click(Driver().battle(staged(escort)), "Fly Straight", "Zoom Climb")
    driver.click("Commit")
    driver.session.update(0)
    assert flown(driver)
    assert plan(press(driver, "z")) == ["Fly Straight", "Zoom Climb"]


def test_a_double_click_on_commit_does_not_fly_the_wingmans_turn_too(escort):
    driver = click(Driver().battle(staged(escort)), "Fly Straight")
    commit = driver.find("Commit").rect.center
    driver.click_at(commit)
    driver.click_at(commit)
    driver.settle()
    assert flown(driver) == ["Plan Fly Straight 4"]


def test_a_loaded_plan_is_carried_on(escort):
    match = staged(escort)
    match.play(spelt_out(match.position, [Step("Fly Straight", x=2)])[0])
    driver = click(Driver().battle(match), "Zoom Climb", "Commit")
    assert flown(driver) == ["Plan Fly Straight 2", "Plan Zoom Climb"]


def test_extra_targets_are_clicked_in_the_sky(escort):
    driver = click(Driver().battle(staged(escort)), "Fly Straight", "Shoot", "Sky: Bomber 1", "MLAA", "Extra targets")
    click(driver, "Sky: Bomber 3", "Commit")
    assert flown(driver)[-1] == "Plan Shoot at Bomber 1 and Bomber 3, with MLAA"


def test_aiming_shows_the_odds_by_tier(escort, monkeypatch):
    driver = click(Driver().battle(staged(escort)), "Fly Straight", "Shoot")
    driver.point(driver.find("Sky: Bomber 1").rect.center)
    # 2d6 + 2: of 36 ways, 6 fail, 24 are Mixed, 4 Full and 2 Perfect.
    assert "fail 17% mixed 67% full 11% perfect 6%" in words_on_show(driver, monkeypatch)
    assert driver.match.position.name_of(driver.board.desk.aimed_at) == "Bomber 1"


@pytest.mark.parametrize("where", ["Sky: {}", "{}"])
def test_the_odds_hide_no_unit(escort, monkeypatch, where):
    driver, drawn = click(Driver().battle(staged(escort)), "Fly Straight", "Shoot"), []
    monkeypatch.setattr(insight, "draw_odds", lambda ui, rect, *rest, **more: drawn.append(rect))
    enemies = driver.match.position.enemies
    for enemy in reversed(enemies[:6]):
        driver.point(driver.find(where.format(enemy.name)).rect.center)
    assert len(drawn) == 6
    assert not [odds for odds in drawn for spot in driver.board.spots().values() if odds.colliderect(spot.whole)]


def test_the_keywords_of_a_card_hide_no_enemy_and_no_other_card(escort, monkeypatch):
    driver, drawn = click(Driver().battle(staged(escort)), "Fly Straight"), []
    monkeypatch.setattr(insight, "draw_words", lambda ui, rect, about: drawn.append(rect))
    hand = [driver.find(name).rect for name in ("Zoom Climb", "Pinning Shot", "Shoot")]
    for card in hand:
        driver.point(card.center)
    enemies = [driver.board.spots()[enemy.id].whole for enemy in driver.match.position.enemies]
    assert len(drawn) == 3
    assert not [words for words in drawn if words.collidelistall(hand + enemies)]


def test_in_a_full_sky_the_cards_lie_over_the_log_and_never_on_the_desk(escort, monkeypatch):
    driver, drawn = click(Driver().battle(staged(escort)), "Fly Straight"), []
    for name in "draw_odds", "draw_words":
        monkeypatch.setattr(insight, name, lambda ui, rect, *rest, **more: drawn.append(rect))
    for name in "Zoom Climb", "Pinning Shot", "Shoot":
        driver.point(driver.find(name).rect.center)
    click(driver, "Pinning Shot").point(driver.find("Bomber 1").rect.center)
    commit = driver.find("Commit").rect
    assert any(card.left > commit.right for card in drawn)
    assert all(
        driver.ui.area.contains(card) and (card.left > commit.right or card.bottom < commit.top) for card in drawn
    )


def test_a_card_over_the_log_is_still_seen_when_the_frame_is_repeated(escort):
    driver = click(Driver().battle(staged(escort)), "Fly Straight", "Shoot")
    log = driver.ui.surface.subsurface((970, 500, 300, 210))
    driver.point((0, 0))
    bare = log.copy().get_buffer().raw
    driver.point(driver.find("Bomber 1").rect.center)
    covered = log.copy().get_buffer().raw
    driver.app.frame(0)
    assert log.copy().get_buffer().raw == covered != bare


def test_the_cards_keep_off_a_hint(escort, monkeypatch):
    driver, drawn = click(Driver().battle(staged(escort)), "Fly Straight"), []
    driver.app.screen.companions.append(Mock(draw=lambda ui, *_: coach_marks.card(ui, "Hint", 100, [])))
    monkeypatch.setattr(insight, "draw_words", lambda ui, rect, about: drawn.append(rect))
    driver.point(driver.find("Shoot").rect.center)
    assert drawn[0].bottom <= driver.ui.control_at(Vector2(1120, 690)).rect.top < 600


def test_tab_explains_a_card_straight_after_a_click(escort, monkeypatch):
    driver = press(click(Driver().battle(staged(escort)), "Fly Straight"), "tab")
    assert "Right-click for" in words_on_show(driver, monkeypatch)


def test_a_line_is_broken_where_it_passes_beneath_units():
    units = [FRect(60, -5, 21, 10), FRect(20, -5, 11, 10), FRect(25, -5, 16, 10), FRect(45, 20, 10, 10)]
    stretches = [end for stretch in open_stretches(Vector2(0, 0), Vector2(100, 0), units) for end in stretch]
    assert stretches == pytest.approx([0, 20, 41, 60, 81, 100], abs=1)


def test_a_step_shows_its_extra_targets_and_a_lit_chip_tells_of_the_step_as_it_is(escort, monkeypatch):
    driver = click(Driver().battle(staged(escort)), "Fly Straight", "Shoot", "Sky: Bomber 1", "MLAA", "Extra targets")
    click(driver, "Sky: Bomber 3", "Capacity die").point(driver.find("Capacity die").rect.move(1, 0).center)
    words = words_on_show(driver, monkeypatch)
    assert "Bomber 1 +1" in words
    assert "With Capacity die" not in words


def test_the_energy_of_a_plan_opens_to_its_steps(escort):
    driver = click(Driver().battle(staged(escort)), "Fly Straight", "Shoot", "Sky: Bomber 1")
    working = driver.find("After this plan: 8 Energy").tip.working
    assert [(part.label, part.value) for part in working] == [("Now", 7), ("Fly Straight", 4), ("Shoot", -3)]


def test_pointing_at_a_card_explains_its_keywords(escort, monkeypatch):
    driver = click(Driver().battle(staged(escort)), "Fly Straight")
    driver.point(driver.find("Pinning Shot").rect.center)
    words = words_on_show(driver, monkeypatch)
    assert "Snapshot A token" in words
    assert "AE-68" in words


def test_a_shot_that_cannot_hurt_its_target_says_so_on_its_card_and_in_the_plan(monkeypatch):
    driver = click(Driver().battle("deep-well"), "Sky: Anvil", "Reposition", "Fly Dangerously", "Catch")
    click(driver, "Shoot", "More")
    driver.point((0, 0))
    assert words_on_show(driver, monkeypatch).count("No damage") == 1
    assert "No damage" in words_on_show(click(driver, "Sky: Bunker"), monkeypatch)
    assert "No damage" not in words_on_show(click(driver, "LGB", "Cards: Defend"), monkeypatch)


def test_a_greyed_card_says_why_and_opens_its_rule(escort, monkeypatch):
    driver = click(Driver().battle(staged(escort)), "Fly Straight", "Cards: Defend")
    assert "You hold no Locked." in words_on_show(driver, monkeypatch)
    assert not isinstance(click(driver, "Flare Dump").app.screen, BattleScreen)


@pytest.mark.parametrize(
    ("surv", "warning"), [(4, "2 Locked will hit: Surv 4 → 2"), (0, "2 Locked will hit: CRITICAL")]
)
def test_the_strip_shows_what_locks_will_do(escort, monkeypatch, surv, warning):
    assert warning in words_on_show(Driver().battle(staged(escort, locks=(Lock(5, 2),), surv=surv)), monkeypatch)


def test_the_strip_counts_a_lock_that_a_failed_shot_would_bring_home(escort, monkeypatch):
    match = staged(escort, locks=(Lock(5, 2),))
    driver = click(Driver().battle(match), "Fly Straight", "Shoot", f"Sky: {match.position.name_of(5)}")
    assert "If rolls fail: Surv 4 → 2" in words_on_show(driver, monkeypatch)


def test_a_reaction_that_would_stall_says_so_and_needs_a_second_click(escort, monkeypatch):
    driver = click(Driver().battle(staged(escort, HIT, locks=(Lock(5, 1),), energy=1)), "Fly Straight", "Commit")
    assert "It Stalls you" in words_on_show(click(driver, "Shiv: Break"), monkeypatch)
    assert driver.match.question.kind == "end"


def test_a_lone_reaction_lies_open_with_its_odds(escort, monkeypatch):
    driver = click(Driver().battle(staged(escort, MISS)), "Fly Straight", "Shoot", "Sky: Bomber 1", "Commit")
    click(driver, "Order for Razor Wire: Never", "Order for Maximum Exertion: Never").point((1, 1))
    assert "fail 17% mixed 67% full 11% perfect 6%" in words_on_show(driver, monkeypatch)  # 2d6 + 2, thrown again


def test_a_miss_offers_a_coin_unless_the_standing_order_decides(escort):
    def coins_after(*orders):
        driver = click(Driver().battle(staged(escort, MISS + HIT)), "Standing orders", *orders, "Done")
        click(driver, "Fly Straight", "Shoot", "Sky: Bomber 1", "Commit")
        if driver.find("Shiv: Coin"):
            return "asked", click(driver, "Shiv: Coin").match.position.pilot(0).coins
        return "not asked", driver.match.position.pilot(0).coins

    assert coins_after() == ("asked", 2)
    assert coins_after("Order for Coin: Always") == ("not asked", 2)
    assert coins_after("Order for Coin: Never") == ("not asked", 3)


def test_a_reactions_switches_are_set_on_its_card(escort):
    driver = click(Driver().battle(staged(escort, (6, 6, 6), locks=(Lock(5, 2),))), "Fly Straight", "Commit")
    assert driver.match.question.kind == "end"
    shiv = click(driver, "Capacity die", "Shiv: Break").match.position.pilot(0)
    assert (shiv.cap, shiv.surv, shiv.locked) == (6, 4, 0)


def test_the_debrief_does_not_dim_a_pilot_who_flies_on_at_no_surv(escort, monkeypatch):
    driver, dimmed = Driver().battle(staged(escort, surv=0)), []
    monkeypatch.setattr(sprites, "faint", lambda picture, share: dimmed.append(picture) or picture)
    roster = Roster(Debrief(driver.match), driver.board, "blue", PERSON)
    roster.sorties[1:3] = [replace(sortie, lost=True) for sortie in roster.sorties[1:3]]
    roster.draw(driver.ui, FRect(0, 0, 600, roster.depth), None, print)
    assert len(dimmed) == 2


def test_a_critical_pilot_is_asked_what_to_do(escort):
    driver = click(Driver().battle(staged(escort, (2,), locks=(Lock(5, 2),), surv=0)), "Fly Straight", "Commit", "Pass")
    shiv = click(driver, "Fix the Odds", "Stay with the Craft").match.position.pilot(0)
    assert (shiv.critical, shiv.flying, shiv.coins) == (True, True, 2)


def test_a_person_flies_the_awacs(escort):
    driver = Driver().battle(staged(escort), red=PERSON)
    click(driver, "Fly Straight", "Commit", "Fly Straight", "Commit")
    assert driver.match.position.awacs.escalation == 3
    click(driver, "Sky: Fighter 1", "Line up", "Sky: Attack Heron", "Ploys", "Sky: Shiv", "Separate")
    labels = [step.label for step in driver.match.steps if step.side == "red"]
    assert labels[:3] == ["Fighter 1: Line up", "Fighter 1: Attack Heron", "Separate: Shiv"]


def test_the_awacs_sees_its_own_end_of_the_balance_as_the_win_and_only_orders_that_can_apply(escort, monkeypatch):
    driver = click(Driver().battle(staged(escort), red=PERSON), "Fly Straight", "Commit", "Fly Straight", "Commit")
    words = words_on_show(click(driver, "Sky: Fighter 1"), monkeypatch)
    assert "−5 Win −3" in words
    assert [bool(driver.find(order)) for order in ("Line up", "Move", "Hide")] == [True, False, True]


def test_a_whole_sortie_by_mouse():
    driver = Driver().battle("aces-energy-duel", seed=3)
    while not driver.match.outcome:
        if driver.match.question:
            click(driver, "Pass") if driver.find("Pass") else press(driver, "1")
        elif driver.match.position.phase == "pick":
            click(driver, "Sky: ")
        else:
            click(driver, "Fly Straight", *["Shoot"] * bool(driver.match.position.enemies))
            if driver.find("Sky: "):
                click(driver, "Sky: ")
            click(driver, "Cancel" if driver.find("Cancel") else "Commit")
            if driver.find("Commit") and plan(driver):
                click(driver, "Commit")
    assert any(pilot.kills for pilot in driver.match.position.pilots)
    assert not isinstance(driver.app.screen, BattleScreen)
