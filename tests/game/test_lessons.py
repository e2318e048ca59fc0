"""The lessons and the Hint, by mouse."""

import pytest

from engine import FileError, Match, lessons, load_scenario, make_bot
from engine.catalogue import briefings
from engine.checking import check
from game.screens.battle import BattleScreen
from game.screens.briefing import BriefingScreen
from game.screens.coach import Coach, LessonOffer, offer_a_lesson
from tests.game.driver import Driver
from tests.rulesets import WITH_A_LESSON

every_ruleset = pytest.mark.parametrize("key", WITH_A_LESSON)


def opened(key):
    driver = Driver()
    driver.app.open_file(f"{key}-lesson")
    driver.app.frame(0)
    driver.settle()
    return driver


def coach_of(driver):
    return next(each for each in driver.app.screen.companions if isinstance(each, Coach))


def follow(driver, steps):
    for step in steps:
        mark = coach_of(driver).mark
        assert mark or not step.target, f"nothing to point at for {step.say!r}"
        if step.click:
            driver.click_at(mark.rect.center)
        else:
            driver.click("Next")
        driver.settle()


@every_ruleset
def test_clicking_what_the_coach_points_at_wins_the_lesson_and_leads_to_a_mission(key):
    driver = opened(key)
    lesson, match = coach_of(driver).lesson, driver.match
    check(f"{key}-lesson")
    follow(driver, lesson.steps)
    assert match.outcome.winner == "blue"
    assert [step.label for step in match.steps[1:]] == lesson.line
    driver.click("Fly the mission")
    assert isinstance(driver.app.screen, BriefingScreen)
    assert driver.app.screen.scenario.ruleset.key == key


def test_lessons_are_listed_apart_from_missions():
    assert {name for name, _ in briefings(lessons=True)} == {f"{key}-lesson" for key in WITH_A_LESSON}
    assert not any(briefing.lesson for _, briefing in briefings())


def test_a_stray_click_does_nothing_until_the_player_flies_solo():
    driver = opened("fate-dogfight")
    driver.click("Break off")
    driver.press("4")
    assert len(driver.match.steps) == 1
    driver.click("Fly solo")
    driver.click("Break off")
    assert driver.match.steps[1].label == "Break off"


def test_a_lesson_saved_in_the_middle_of_a_flight_goes_on(tmp_path):
    match = lessons.start(load_scenario("savage-skies-lesson"))
    for _ in range(3):
        match.play(lessons.scripted(match))
    match.save(tmp_path / "half.furball")
    driver = Driver().battle(Match.load(tmp_path / "half.furball"))
    steps = coach_of(driver).lesson.steps
    first_flight = next(number for number, step in enumerate(steps) if step.plays)
    for _ in steps[first_flight].actions:
        driver.settle()
    follow(driver, steps[first_flight + 1 :])
    assert driver.match.outcome.winner == "blue"


def test_undo_takes_the_coach_back_too():
    driver = opened("aces-energy")
    steps = coach_of(driver).lesson.steps
    follow(driver, steps[:5])
    driver.click("Undo")
    driver.settle()
    assert len(driver.match.steps) == 1
    follow(driver, steps[:10])
    assert driver.match.steps[-1].label == "Commit the turn"


def test_a_game_with_other_dice_is_not_coached_and_can_start_again():
    driver = Driver().battle("fate-dogfight-lesson", seed=999)
    assert coach_of(driver).mark is None
    driver.click("Start again")
    driver.settle()
    assert coach_of(driver).mark


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{say: Go, plays: [Loop]}", "'Loop' cannot be played.*Take position; Maneuver"),
        ("{say: Go, rule: FD-999}", "no rule 'FD-999'"),
        ("{say: Go, look: Log, click: Maneuver}", "one thing"),
        ("{say: Go, clik: Maneuver}", "Did you mean 'click'"),
    ],
)
def test_check_names_the_line_of_a_faulty_step(tmp_path, step, cause):
    path = tmp_path / "mine.yaml"
    path.write_text(f"title: Mine\nruleset: fate-dogfight\nlesson:\n  steps:\n    - {step}\n")
    with pytest.raises(FileError, match=cause) as refused:
        check(path)
    assert refused.value.line == 5


def test_a_lesson_is_offered_once(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    driver = Driver()
    offer_a_lesson(driver.app)
    driver.app.frame(0)
    driver.click("Take the first lesson")
    assert isinstance(driver.app.screen, BattleScreen)
    again = Driver()
    offer_a_lesson(again.app)
    assert not isinstance(again.app.screen, LessonOffer)


@every_ruleset
def test_a_hint_changes_nothing_until_it_is_taken(key):
    driver = Driver().battle(f"{key}-duel")
    match, hint = driver.match, driver.app.screen.hint
    state, played = match.state, len(match.steps)
    veterans = make_bot("veteran", seed=played).choose(match)
    driver.click("Hint")
    plan = hint.advice.plan
    assert plan[0] == veterans
    assert match.state is state
    driver.click("Do it")
    driver.settle()
    for action, before, step in zip(plan, match.steps[played - 1 :], match.steps[played:], strict=False):
        assert step.label == str(action)
        if step.state.dice != before.state.dice:
            break
    assert len(match.steps) > played
