"""Everything by key events alone."""

import pytest

from engine import Match
from game.screens.battle import BattleScreen
from game.screens.briefing import BriefingScreen
from game.screens.debrief import DebriefScreen
from game.screens.keys import KeysScreen
from game.screens.rulebook import RulebookScreen
from game.screens.settings import SettingsScreen
from game.ui.focus import STEP
from game.ui.widgets import key_label
from tests.game.driver import Driver

# For each game: the keys to try at a decision until one of them plays, and events of Blue's moving and attacking.
PLAYS = {
    "savage-skies": (["tab", "return", "up", "return", "right", "return", "1"], {"move", "turn", "shot"}),
    "d20maks": (["tab", "return", "g", "return", "left", "g", "return", "1"], {"move", "lock", "guided"}),
    "aces-altitude": (["1", "c", "return", "e"], {"altitude", "attack"}),
    "aces-energy": (["1", "1", "1", "return", "2", "3", "4"], {"maneuver", "attack"}),
    "fate-dogfight": (["return", "1", "l", "p"], {"position", "shot"}),
}


def reach(driver, name):
    """Put the keyboard's pointer on a control."""
    driver.press("f6")
    for _ in range(len(driver.app.focus.stops()) + 1):
        if driver.ui.under_pointer().name.startswith(name):
            return
        driver.press("tab")
    raise AssertionError(f"Tab never reaches {name!r}")


@pytest.mark.parametrize("ruleset", PLAYS)
def test_a_duel_is_played_from_the_title_to_the_debrief(ruleset, monkeypatch):
    keys, wanted = PLAYS[ruleset]
    start, dice = Match.__init__, 2 if ruleset == "d20maks" else 1  # with which each wanted roll succeeds
    monkeypatch.setattr(
        Match, "__init__", lambda match, scenario, seed=None, **more: start(match, scenario, dice, **more)
    )
    driver = Driver()
    driver.app.change_settings(reduced_motion=True, volume=0)
    driver.ui.surface.set_clip(0, 0, 1, 1)  # nobody looks at the hundreds of frames
    driver.press("return", *["tab"] * list(PLAYS).index(ruleset), "1")
    assert isinstance(driver.app.screen, BriefingScreen)
    driver.press("return")
    assert driver.match.scenario.ruleset.key == ruleset
    driver.settle()
    while isinstance(driver.app.screen, BattleScreen):
        before = driver.match.state
        for key in 3 * keys:
            driver.press(key)
            if driver.match.state is not before or not driver.session.waiting:
                break
        else:
            raise AssertionError(f"no key plays: {[(c.key, c.name) for c in driver.ui.controls if c.key]}")
        driver.settle()
    assert isinstance(driver.app.screen, DebriefScreen)
    assert wanted <= {event.kind for event in driver.match.events if event.side == "blue"}


def test_the_pointer_reaches_a_tip_its_rule_and_a_cell_of_the_map():
    driver = Driver().battle("savage-skies-duel")
    reach(driver, "Toughness")
    assert driver.ui.hovered.tip.title.startswith("Toughness")
    driver.press("shift+return")
    assert isinstance(driver.app.screen, RulebookScreen)
    driver.press("escape", "escape")

    driver.press("f6")
    goal = next(iter(driver.board.draft.ways))
    across, down = (round(gap / STEP) for gap in driver.board.view.spot(goal) - driver.ui.pointer)
    driver.press(*["shift+right" if across > 0 else "shift+left"] * abs(across))
    driver.press(*["shift+down" if down > 0 else "shift+up"] * abs(down), "return")
    assert driver.board.draft.orders.route.end == goal


def test_the_arrows_move_the_pointer_between_neighbours():
    driver = Driver()
    driver.press("t")
    reach(driver, "Animation speed: Normal")
    driver.press("right", "return")
    assert isinstance(driver.app.screen, SettingsScreen)
    assert driver.app.settings.speed == 2


@pytest.mark.parametrize("ruleset", PLAYS)
def test_a_question_mark_lists_and_describes_every_key(ruleset):
    driver = Driver().battle(f"{ruleset}-duel")
    live = {key_label(control.key) for control in driver.ui.controls if control.key}
    driver.press("?")
    listed = driver.app.screen
    assert isinstance(listed, KeysScreen)
    assert {key for keys, _ in listed.now for key in keys.split(", ")} == live
    assert all(len(does) > 2 for _, does in listed.now)
    assert set(driver.board.help) <= set(listed.commands)
    driver.press("?")
    assert isinstance(driver.app.screen, BattleScreen)
