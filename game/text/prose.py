"""Figures, rolls, rules and positions as sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from engine.events import Event, Side
from engine.guide import Report
from engine.match import Match
from engine.rolls import Figure, Modifier, Roll
from engine.rulebook import Rule
from engine.state import P
from engine.words import condensed, listed, percent, plain, signed

MOST_ODDS = 4  # rolls named beside one choice


def sentence(words: str) -> str:
    return words if not words or words.endswith((".", "!", "?")) else f"{words}."


def _chances(roll: Roll, most: int | None = None) -> str:
    return ", ".join(f"{percent(prospect.chance)} {prospect.label}" for prospect in roll.prospects[:most])


def odds(rolls: Sequence[Roll], label: str) -> str:
    """In brief, to follow a choice's label."""
    told = [
        _chances(roll, 2) if len(rolls) == 1 and roll.name.rstrip("!") in label else f"{roll.name}: {_chances(roll, 2)}"
        for roll in rolls
        if roll.prospects
    ]
    brief = condensed(told)
    return sentence("; ".join(brief[:MOST_ODDS] + ["and more"] * (len(brief) > MOST_ODDS)))


def _terms(modifiers: Sequence[Modifier]) -> str:
    return ", ".join(f"{each.label} {signed(each.value)} ({each.rule})" for each in modifiers)


def working(roll: Roll) -> Iterator[str]:
    target = "" if roll.target is None else f", needing {plain(roll.target)}"
    yield f"{roll.name} ({roll.rule}): roll {roll.dice}{target}. {sentence(_chances(roll))}".strip()
    yield f"Modifiers: {_terms(roll.modifiers) or 'none'}."
    if roll.target_parts:
        yield f"The target is made of {_terms(roll.target_parts)}."
    yield from map(explained, roll.remarks)
    for sequel in roll.sequels:
        yield "If that succeeds:"
        yield from working(sequel)


def named(figure: Figure) -> str:
    return f"{figure.name}: {figure.value}" if figure.value else figure.name


def explained(figure: Figure) -> str:
    parts = f"Made of {_terms(figure.working)}." if figure.working else ""
    return " ".join(filter(None, (f"{named(figure)} ({figure.rule}).", parts, figure.note)))


def standing(report: Report) -> str:
    conditions = "".join(f" {sentence(named(each))}" for each in report.conditions)
    return f"{report.name}, {report.side}: {sentence(report.standing)}{conditions}"


def heading(match: Match[P]) -> str:
    return sentence(match.ruleset.progress(match.position))


def situation(match: Match[P]) -> list[str]:
    """Only what the side that decides may know."""
    guide, position = match.ruleset.guide, match.position.seen_by(match.side)
    reports = sorted(guide.reports(position), key=lambda report: report.side != match.side)
    scores = [sentence(named(score)) for score in guide.scores(position)]
    alike = [list(run) for _, run in groupby(reports, key=lambda each: (each.side, each.standing, each.conditions))]
    lines = [standing(run[0]._replace(name=listed([each.name for each in run]))) for run in alike]
    return [" ".join([heading(match), *scores]), *lines]


def told(events: Sequence[Event]) -> Iterator[str]:
    """A run of one unit's steps is told as one."""
    for line, run in groupby(events, key=str):
        first, *rest = run
        if rest and not first.throw and first.facts.get("count") == 1:
            yield sentence(str(replace(first, facts=first.facts | {"count": 1 + len(rest)})))
        else:
            yield from [sentence(line)] * (1 + len(rest))


def recited(rule: Rule) -> Iterator[str]:
    """A table is read out row by row, each cell after its column's heading."""
    yield f"{rule.id}, {rule.title}."
    headings: list[str] = []
    for line in rule.text.splitlines():
        cells = [cell.strip() for cell in line.strip("| ").split("|")]
        if not line.startswith("|"):
            headings = []
            yield line.removeprefix("- ").removeprefix("> ")
        elif not headings:
            headings = cells
        elif line.strip("|-: "):
            yield sentence(
                "; ".join(f"{top} {cell}".strip() for top, cell in zip(headings, cells, strict=False) if cell)
            )


def objective(match: Match[P], side: Side) -> str:
    return sentence(f"{side.title()}'s objective: {getattr(match.scenario.briefing.objectives, side)}")
