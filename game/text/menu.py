"""The choices at one decision, in lists short enough to hear."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.flight_plans import FlightPlan, flight_plans
from engine.match import Match
from engine.rolls import Figure, Roll
from engine.rulebook import rulebook
from engine.state import Action
from engine.words import count
from game.text import prose

SHORT, LONGEST = 7, 12  # a list longer than the first is grouped, and one longer than the second is split
PLANS, PLANS_UP_FRONT = 12, 3


class Group(NamedTuple):
    title: str
    entries: "list[Entry]"


Entry = Action[Any] | FlightPlan | Group
Filed = tuple[tuple[str, ...], Action[Any]]


def menu(match: Match[Any]) -> list[Entry]:
    guide, position = match.ruleset.guide, match.position
    steps = _grouped([(() if match.question else guide.group(position, each), each) for each in match.actions()])
    plans: list[Entry] = [*flight_plans(match, PLANS)]
    return _split([*plans[:PLANS_UP_FRONT], *_folded("More routes", plans[PLANS_UP_FRONT:]), *steps])


def _grouped(filed: Sequence[Filed]) -> list[Entry]:
    if len(filed) <= SHORT:
        return [action for _, action in filed]
    groups: dict[object, list[Filed]] = {}
    for headings, action in filed:
        groups.setdefault(headings[0] if headings else action, []).append((headings[1:], action))
    if len(groups) == 1:
        return _grouped(*groups.values())
    inner = {str(title): _grouped(members) for title, members in groups.items()}
    room_for_pairs = len(inner) + sum(len(entries) == 2 for entries in inner.values()) <= SHORT
    return [entry for title, entries in inner.items() for entry in _folded(title, entries, 1 + room_for_pairs)]


def _folded(title: str, entries: list[Entry], unless: int = 1) -> list[Entry]:
    """Under a heading, unless they are so few that it would only be one more thing to type."""
    return entries if len(entries) <= unless else [Group(title, _split(entries))]


def _split(entries: list[Entry]) -> list[Entry]:
    if len(entries) <= LONGEST:
        return entries
    return [*entries[: LONGEST - 1], Group("More", _split(entries[LONGEST - 1 :]))]


def _about(match: Match[Any], action: Action[Any]) -> Figure | None:
    if (question := match.question) and (choice := question.choice(action)):
        return match.ruleset.guide.about_answer(question, choice)
    return match.ruleset.guide.about(match.position, action)


def _rolls(match: Match[Any], entry: Action[Any] | FlightPlan) -> tuple[Roll, ...]:
    if isinstance(entry, FlightPlan):
        return entry.rolls
    return match.forecast(entry) if match.question else match.ruleset.guide.rolls(match.position, entry)


def label(match: Match[Any], entry: Entry) -> str:
    if isinstance(entry, Group):
        return f"{entry.title}: {count(len(entry.entries), 'choice')}."
    if isinstance(entry, FlightPlan):
        return " ".join(filter(None, (prose.sentence(entry.words), prose.odds(entry.rolls, ""), entry.arrival)))
    about = _about(match, entry)
    words = f"{entry}: {about.value}" if about and about.value else str(entry)
    return f"{prose.sentence(words)} {prose.odds(_rolls(match, entry), words)}".strip()


def reasons(match: Match[Any], entry: Entry) -> Iterator[str]:
    """What it does, each roll's modifiers, and the rule behind it."""
    yield label(match, entry)
    if isinstance(entry, Group):
        yield "Choose it to hear what is in it. That plays nothing."
        return
    about, rolls = None if isinstance(entry, FlightPlan) else _about(match, entry), _rolls(match, entry)
    if about and (about.note or about.working):
        yield prose.explained(about)
    for roll in rolls:
        yield from prose.working(roll)
    if not rolls:
        yield "It rolls no dice now."
    book = rulebook(match.ruleset.key)
    cited = dict.fromkeys([*([about.rule] if about else []), *(roll.rule for roll in rolls)])
    yield " ".join(f"Type rule {rule} for {book[rule].title}." for rule in cited if rule in book)
