"""Every log line, modifier and greyed-out action leads to a rule of its own game."""

from random import Random

import pygame
import pytest

from engine import Match, lessons, load_scenario
from engine.rulebook import rulebook, search
from engine.savefile import PERSON
from game.ui import widgets
from tests.game.driver import Driver
from tests.rulesets import WITH_A_LESSON

NOT_RULES = {"Undo", "Hint"}  # the window's own buttons
DECISIONS, LOOKS = 40, 3


def games(key):
    """The lesson, which is sure to have shots and damage, and a duel flown at random."""
    taught = lessons.start(load_scenario(f"{key}-lesson"))
    while action := lessons.scripted(taught):
        taught.play(action)
    duel, chance = Match(load_scenario(f"{key}-duel"), seed=1), Random(1)
    while not duel.outcome and len(duel.steps) < DECISIONS:
        duel.play(chance.choice(duel.actions()))
    return taught, duel


def audit(match, monkeypatch, looks=LOOKS):
    """What is cited, by the words that cite it."""
    cited = {(event.text, event.rule) for event in match.events}
    cited |= {(each.label, each.rule) for event in match.events if event.throw for each in event.throw.modifiers}
    draw, driver = widgets.Button.draw, Driver()

    def noting(button, ui, rect):
        if button.refusal and button.label not in NOT_RULES:
            cited.add((button.label, button.refusal.rule))
        draw(button, ui, rect)

    with monkeypatch.context() as patch:
        patch.setattr(widgets.Button, "draw", noting)
        for length in range(1, len(match.steps), max(1, len(match.steps) // looks)):
            moment = Match.from_steps(match.scenario, match.steps[:length])
            rolls = [roll for action in moment.actions()[:20] for roll in moment.forecast(action)]
            cited |= {(each.label, each.rule) for roll in rolls for each in roll.modifiers}
            driver.begin(moment, PERSON, PERSON)
            driver.app.screen.companions.clear()
            driver.settle()
            for tip in (control.tip for control in driver.ui.controls if control.tip):
                cited |= {(each.label, each.rule) for each in tip.working}
                if tip.rule or tip.working:
                    cited.add((tip.title, tip.rule))
            del driver.app.screens[1:]
    return cited


@pytest.mark.parametrize("key", WITH_A_LESSON)
def test_all_that_is_shown_leads_to_a_rule(key, monkeypatch):
    cited = {each for match in games(key) for each in audit(match, monkeypatch)}
    assert len(cited) > 40
    assert {(words, rule) for words, rule in cited if rule not in rulebook(key)} == set()


@pytest.mark.parametrize(
    ("key", "words", "rule"),
    [
        ("savage-skies", "stall", "SS-20"),
        ("savage-skies", "Joker?", "SS-15"),
        ("savage-skies", "benny", "SS-9"),
        ("savage-skies", "how do I turn", "SS-21"),
        ("d20maks", "stall", "D20-57"),
        ("d20maks", "d20-3", "D20-3"),
        ("aces-energy", "stalls", "AE-10"),
    ],
)
def test_a_newcomers_words_find_the_rule(key, words, rule):
    assert rule in [found.id for found in search(key, words)[:2]]


def test_a_word_from_another_game_is_found_there():
    driver = Driver()
    driver.app.open_rule("fate-dogfight")
    driver.app.frame(0)
    driver.send(pygame.TEXTINPUT, text="joker")
    driver.app.frame(0)
    driver.click("SS-15")
    assert driver.app.screen.rule.title == "Jokers"
