"""What the player may ask without playing: about the battle, a unit, the score or a rule."""

from collections.abc import Iterator
from typing import Any

from engine.match import Match
from engine.rulebook import rulebook, search
from engine.words import listed
from game.text import prose

MOST_FOUND = 10  # rules


def look(match: Match[Any], name: str) -> Iterator[str]:
    guide, position = match.ruleset.guide, match.position.seen_by(match.side)
    reports, wanted = guide.reports(position), name.casefold()
    if not name:
        yield from (prose.objective(match, match.side), *prose.situation(match), *guide.surroundings(position))
        yield from (guide.turn(position), match.question.prompt if match.question else "")
    elif found := [report for report in reports if wanted in report.name.casefold()]:
        unit = min(found, key=lambda report: len(report.name))
        yield prose.standing(unit)
        yield from map(prose.explained, (*unit.conditions, *unit.figures))
    elif wanted in ("score", "the score"):
        yield from [prose.explained(score) for score in guide.scores(position)] or ["There is no score."]
    else:
        yield f"You can look at {listed([*(report.name for report in reports), 'the score'])}."


def rules(ruleset: str, wanted: str) -> Iterator[str]:
    """The one rule that is meant, in full, or else the titles of those that may be."""
    if not wanted:
        yield f"Type rule and an ID such as {next(iter(rulebook(ruleset)))}, or words to search for."
        return
    found = search(ruleset, wanted)
    found = [rule for rule in found if rule.title.casefold() == wanted.casefold()] or found
    if len(found) == 1:
        yield from prose.recited(found[0])
        return
    yield from [f"{rule.id}, {rule.title}." for rule in found[:MOST_FOUND]] or ["No rule mentions that."]
    if len(found) > MOST_FOUND:
        yield f"And {len(found) - MOST_FOUND} more."
