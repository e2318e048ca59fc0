"""A short seeded run of each stress command, and proof that they would notice a fault."""

import signal
import time
from collections import Counter

import pytest
from click.testing import CliRunner

from engine import Match
from game.screens.settings import SettingsScreen
from stress import window
from stress.__main__ import stress
from stress.faults import DeadEnd, Hang, watchdog
from stress.sandbox import Trespass, sandbox

pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="The watchdog needs an alarm signal.")


def counts(command):
    result = CliRunner().invoke(stress, command)
    assert result.exit_code == 0, result.output
    return {
        what: int(times.replace(",", ""))
        for times, what in (line.split(None, 1) for line in result.output.splitlines())
    }


def test_random_games_break_nothing():
    seen = counts("games --count 30")
    assert sum(times for what, times in seen.items() if what.startswith("games of")) == 30
    assert seen["saved and loaded"] and seen["undone"]


def test_random_input_breaks_nothing():
    assert sum(times for what, times in counts("window --count 500 --seed 8").items() if what.startswith("on ")) == 500


def test_a_game_with_no_action_is_reported_with_its_seed(monkeypatch):
    monkeypatch.setattr(Match, "actions", lambda match: ())
    result = CliRunner().invoke(stress, "games --count 1 --seed 7")
    assert result.exit_code == 1
    assert "DeadEnd" in result.output and "python -m stress games --seed 7 --count 1" in result.output


def test_a_screen_with_no_way_out_is_a_dead_end(monkeypatch):
    monkeypatch.setattr(SettingsScreen, "draw", lambda screen, ui: ui.hotkey("x", lambda: None))
    with pytest.raises(DeadEnd, match="SettingsScreen"):
        window.sit(window.STARTS.index("Settings"), Counter(), inputs=0)


def test_the_watchdog_ends_a_hang():
    with pytest.raises(Hang), watchdog(0.01):
        time.sleep(60)


def test_no_file_outside_the_sandbox_can_be_changed(tmp_path):
    (kept := tmp_path / "kept").write_text("mine")
    with sandbox() as folder:
        (folder / "inside").write_text("theirs")
        for harm in kept.unlink, lambda: kept.write_text(""), lambda: (folder / "inside").replace(kept):
            with pytest.raises(Trespass):
                harm()
    assert kept.read_text() == "mine"
