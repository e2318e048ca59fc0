"""Saving a career anywhere, and random careers that must always finish."""

import gzip
from random import Random

import pytest

import engine
from engine import make_bot
from engine.errors import FileError
from engine.rulesets.aces_energy.career import licenses
from engine.rulesets.aces_energy.career.actions import (
    BuyLicense,
    ChooseAircraft,
    ChooseOrdnance,
    FitModule,
    GiveRP,
    SellLicense,
    SpendFavour,
    TakeOff,
)
from engine.rulesets.aces_energy.career.autopilot import default
from engine.rulesets.aces_energy.career.favours import FAVOURS
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.career.state import Options
from engine.state import Answer
from tests.engine.aces_energy.career.logbooks import War

EVERY_OPTION = Options(
    lethal=True,
    hard_deck=True,
    generous_coins="Full",
    earned_luck=True,
    big_planes=True,
    upkeep=True,
    standing_budget=True,
    slow_market=True,
)


def whim(logbook, luck):
    """Any answer, or now and then any errand, legal or not."""
    if question := logbook.question:
        return Answer(luck.choice(question.choices).label)
    who, name = luck.randrange(8), luck.choice(list(licenses.LICENSES))
    errands = [
        BuyLicense(who, name),
        SellLicense(who, name),
        ChooseAircraft(who, luck.choice(licenses.every("aircraft"))),
        ChooseOrdnance(who, luck.choice(licenses.every("ordnance"))),
        FitModule(who, luck.choice(licenses.every("module"))),
        GiveRP(who, luck.randrange(8), luck.randrange(40)),
        SpendFavour(luck.choice(list(FAVOURS)), who),
    ]
    return luck.choice(errands) if luck.random() < 0.7 else default(logbook) or TakeOff()


def reopened(logbook, path):
    logbook.save(path)
    again = Logbook.load(path)
    assert (again.career, again.state.dice, again.events) == (logbook.career, logbook.state.dice, logbook.events)
    assert again.question == logbook.question
    assert not logbook.sortie or again.sortie.state == logbook.sortie.state
    return again


@pytest.mark.parametrize(("seed", "options"), [(1, Options()), (2, EVERY_OPTION)])
def test_a_random_career_finishes_and_survives_saving_anywhere(seed, options, tmp_path):
    logbook, luck, bot = Logbook.begin(seed=seed, options=options), Random(seed), make_bot("random", seed)
    while not logbook.career.ending:
        if (match := logbook.sortie) and not match.outcome:
            match.play(bot.choose(match))
        elif not logbook.why_not(action := whim(logbook, luck)):
            logbook.play(action)
        if luck.random() < (0.03 if logbook.question else 0.003):
            logbook = reopened(logbook, tmp_path / "war.career")
    assert len(reopened(logbook, tmp_path / "war.career").career.flown) >= 9


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text.replace(b'"furball":1', b'"furball":99'), "newer Furball"),
        (lambda text: text.replace(b'"rp":50', b'"rp":99'), "has been edited"),
        (lambda text: text[:-9], "is damaged"),
    ],
)
def test_a_spoilt_file_is_refused_and_left_alone(spoil, told, tmp_path):
    War().logbook.save(path := tmp_path / "war.career")
    assert "unfinished at mission 1" in engine.check(path).summary
    path.write_bytes(spoilt := gzip.compress(spoil(gzip.decompress(path.read_bytes()))))
    with pytest.raises(FileError, match=told):
        Logbook.load(path)
    assert path.read_bytes() == spoilt


def test_a_battle_is_not_taken_for_a_career(tmp_path):
    War().take_off().logbook.sortie.save(path := tmp_path / "fight.career")
    with pytest.raises(FileError, match="not a career"):
        Logbook.load(path)
