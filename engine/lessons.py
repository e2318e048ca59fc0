"""Following a lesson. Progress is read from the match alone, so it survives an undo, a save and a reload."""

from typing import Any, NamedTuple

from engine.catalogue import no_such_scenario, scenario_files
from engine.dice import Dice
from engine.entries import Entry, read_yaml, slug
from engine.match import Match
from engine.rulebook import rulebook
from engine.scenario import Scenario
from engine.state import Action, P
from engine.syllabus import Lesson


class Place(NamedTuple):
    step: int  # the first that the actions so far do not account for; past the last at the end
    under_way: bool  # some of its actions have been played


def lesson_of(scenario: Scenario[Any]) -> Lesson | None:
    return scenario.briefing.lesson


def start(scenario: Scenario[P]) -> Match[P]:
    """A lesson has its own dice and opening. Any other scenario differs each time."""
    if (lesson := lesson_of(scenario)) is None:
        return Match(scenario)
    match = Match(scenario, lesson.seed)
    while len(match.steps) <= len(lesson.opening) and (action := scripted(match)):
        match.play(action)
    return match


def _on_the_line(lesson: Lesson, match: Match[Any]) -> bool:
    played = [step.label for step in match.steps[1:]]
    return match.state.dice.seed == Dice.seeded(lesson.seed).seed and played == lesson.line[: len(played)]


def _called(label: str, match: Match[P]) -> Action[P] | None:
    return next((action for action in match.actions() if str(action) == label), None)


def scripted(match: Match[P]) -> Action[P] | None:
    """The lesson's next action, for either side. None if there is no lesson, or the game has left it."""
    lesson = lesson_of(match.scenario)
    if lesson is None or not _on_the_line(lesson, match):
        return None
    return next((_called(label, match) for label in lesson.line[len(match.steps) - 1 :]), None)


def place_in(lesson: Lesson, match: Match[Any]) -> Place | None:
    """None once the game has gone another way, where the lesson's words might be untrue."""
    done = len(match.steps) - 1 - len(lesson.opening)
    unfinished = len(match.steps) <= len(lesson.line)
    if done < 0 or not _on_the_line(lesson, match) or (unfinished and scripted(match) is None):
        return None
    for number, step in enumerate(lesson.steps):
        if done == 0 or done < len(step.actions):
            return Place(number, done > 0)
        done -= len(step.actions)
    return Place(len(lesson.steps), False)


def check_lesson(scenario: Scenario[Any]) -> None:
    """Play a lesson through, and refuse its file at the first thing that would not work."""
    if (lesson := lesson_of(scenario)) is None:
        return
    entry, match = read_yaml(scenario.sources[0])["lesson"], Match(scenario, lesson.seed)
    if lesson.mission and slug(lesson.mission) not in (known := scenario_files()):
        entry["mission"].refuse(no_such_scenario(lesson.mission, known))
    _play(list(lesson.opening), match, entry["opening"])
    for step, written in zip(lesson.steps, entry["steps"].items(), strict=True):
        if step.rule and step.rule not in rulebook(scenario.ruleset.key):
            written["rule"].refuse(f"{scenario.ruleset.title} has no rule '{step.rule}'.")
        if step.click and step.look:
            written["look"].refuse("a step points at one thing. Keep 'look' or 'click'.")
        if match.outcome:
            written["say"].refuse("the game is over before this step. Put its words in 'closing'.")
        if match.side != "blue":
            written["say"].refuse("red is to decide here. Add its actions to the last 'plays', or to 'opening'.")
        _play(step.actions, match, written["plays"])


def _play(labels: list[str], match: Match[Any], written: Entry) -> None:
    for label in labels:
        if (action := _called(label, match)) is None:
            legal = "; ".join(map(str, match.actions()[:20])) or "nothing, as the game is over"
            written.refuse(f"'{label}' cannot be played at that point. {match.side.title()} can play: {legal}.")
        match.play(action)
