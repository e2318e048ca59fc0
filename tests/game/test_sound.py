"""Nobody listens to a test, so the sounds are measured."""

import os
import subprocess
import sys
from importlib import import_module

import numpy as np
import pytest

from engine import Match, load_scenario, make_bot
from engine.folders import SHIPPED
from engine.ruleset import packages
from game.sound import Speaker
from game.sound.recipes import RECIPES, made
from game.sound.speaker import VOICES, sound_of
from game.sound.synth import RATE
from tests.rulesets import WITH_SOUNDS


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_is_soft_and_starts_and_ends_in_silence(name):
    wave = made(name)
    assert 0.02 < np.abs(wave).max() < 1 / (VOICES + 1)
    assert np.abs(wave[[0, 1, -2, -1]]).max() < 0.001
    power = np.abs(np.fft.rfft(wave)) ** 2
    assert power[np.fft.rfftfreq(len(wave), 1 / RATE) > 4000].sum() < 0.005 * power.sum()


@pytest.mark.parametrize("key", WITH_SOUNDS)
def test_a_duel_has_engines_weapons_and_dice(key):
    match, bot = Match(load_scenario(f"{key}-duel"), seed=1), make_bot("rookie", seed=1)
    wanted, heard = [{"propeller", "jet", "wings"}, {"guns", "missile", "swipe"}, {"dice"}, {"hit"}], set()
    while not match.outcome and not all(heard & each for each in wanted):
        heard |= {sound_of(event, key) for event in match.play(bot.choose(match))} - {None}
    assert all(heard & each for each in wanted)
    assert heard | set(import_module(f"game.boards.{packages()[key].name}.sounds").SOUNDS.values()) <= set(RECIPES)


def test_hurried_events_do_not_pile_up(monkeypatch):
    monkeypatch.setattr("game.sound.speaker.monotonic", lambda: 100.0)
    speaker, played = Speaker(1), []
    monkeypatch.setattr(speaker, "play", played.append)
    match, bot = Match(load_scenario("fate-dogfight-duel"), seed=1), make_bot("rookie", seed=1)
    while not match.outcome:
        for event in match.play(bot.choose(match)):
            speaker.hear(event, "fate-dogfight")
    assert len(played) == len(set(played))
    assert played[-1] == "result"


PLAYER = """
import pygame, game.sound.speaker as sound
sound.TOO_LATE = 60
speaker = sound.Speaker(1)
speaker.play("click")
speaker._worker.submit(int).result()
while pygame.mixer.get_init() and pygame.mixer.get_busy():
    pygame.time.wait(5)
speaker.close()
"""


def played(**environment):
    environment = os.environ | environment | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    done = subprocess.run([sys.executable, "-c", PLAYER], cwd=SHIPPED, env=environment, capture_output=True, check=True)
    return done.stdout + done.stderr


def test_a_sound_reaches_the_device(tmp_path):
    played(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tmp_path / "heard.raw"))
    heard = np.fromfile(tmp_path / "heard.raw", np.int16)
    assert np.abs(heard).max() / 32767 == pytest.approx(np.abs(made("click")).max(), rel=0.05)


def test_with_no_device_nothing_is_said():
    assert played(SDL_AUDIODRIVER="alsa", ALSA_CONFIG_PATH=os.devnull) == b""


def test_at_volume_0_no_device_is_opened(monkeypatch):
    opened = []
    monkeypatch.setattr("game.sound.speaker._open_device", lambda: opened.append(True))
    speaker = Speaker(0)
    speaker.play("guns")
    speaker._worker.shutdown()
    assert not opened
