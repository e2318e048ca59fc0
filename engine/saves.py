"""A saved game: the opening position, and each step's events and changes.

Loading runs no rules, except to pick up an action that was saved half done and to see that play can go on.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from engine import savefile, whereabouts
from engine.briefing import Briefing
from engine.changes import Change, changed, changes
from engine.dice import Dice
from engine.errors import FileError, FurballError
from engine.events import Event, Side
from engine.referee import Begin, advance, run
from engine.ruleset import ruleset_named
from engine.savefile import Label, Seating
from engine.scenario import Scenario
from engine.state import Answer, P, State, Step

# What today's rules raise when a position names something that they do not have.
MISFITS = (LookupError, AttributeError, TypeError, ValueError, ArithmeticError, RecursionError, StopIteration)
TRIED = 12  # of the actions at each end of the list, to see that a loaded game can go on


class _HalfDone(Struct):
    action: Any
    faces: tuple[int, ...]
    answers: tuple[str, ...]


class _SavedStep(Struct, omit_defaults=True):
    side: Side | None
    label: str
    events: tuple[Event, ...]
    changes: list[Change]
    drawn: int
    paused: _HalfDone | None = None


class _Opening(Struct):
    name: str
    briefing: Briefing
    map: str | None
    pictures: list[str]  # the aliases that stand for the user's own sprites
    start: Any
    dice: Dice


class _Save(Struct):
    opening: _Opening
    steps: Annotated[list[_SavedStep], Meta(min_length=1)]


class Recorder(Generic[P]):
    """Encodes each step once, so that saving again costs only what is new."""

    def __init__(self, scenario: Scenario[P], dice: Dice) -> None:
        self._scenario = scenario
        self._steps: list[Step[P]] = []
        self._encoded: list[bytes] = []
        start = msgspec.to_builtins(scenario.start)
        self._aliases = {name: whereabouts.alias(Path(name)) for name in whereabouts.own_sprites(start)}
        self._files = [*map(Path, self._aliases), *filter(None, [scenario.map_path])]
        briefing = scenario.briefing
        if (named := PureWindowsPath(briefing.map)).anchor or ".." in named.parts:
            briefing = replace(briefing, map=named.name)
        briefing = replace(briefing, map=whereabouts.legible(briefing.map))
        map_name = whereabouts.alias(scenario.map_path) if scenario.map_path else None
        name, pictures = whereabouts.legible(scenario.name), list(self._aliases.values())
        opening = _Opening(name, briefing, map_name, pictures, whereabouts.renamed(start, self._aliases), dice)
        self._opening = msgspec.json.encode(opening)

    def catch_up(self, steps: Sequence[Step[P]], most: int | None = None) -> bool:
        """Returns whether all of them are now encoded."""
        kept = min(len(steps), len(self._steps))
        while kept and self._steps[kept - 1] is not steps[kept - 1]:  # they were undone
            kept -= 1
        del self._steps[kept:], self._encoded[kept:]
        for step in steps[kept : most and kept + most]:
            self._encoded.append(self._encode(step))
            self._steps.append(step)
        return len(self._steps) == len(steps)

    def _encode(self, step: Step[P]) -> bytes:
        before = self._steps[-1].state.position if self._steps else self._scenario.start
        state, pause = step.state, step.state.pause
        paused = _HalfDone(pause.action, pause.faces, tuple(map(str, pause.answers))) if pause else None
        difference = list(changes(before, state.position))
        if self._aliases:
            difference = whereabouts.renamed(msgspec.to_builtins(difference), self._aliases)
        return msgspec.json.encode(_SavedStep(step.side, step.label, step.events, difference, state.dice.drawn, paused))

    def snapshot(self, steps: Sequence[Step[P]], seating: Seating) -> "Snapshot":
        self.catch_up(steps)
        state, briefing = steps[-1].state, self._scenario.briefing
        outcome = state.position.outcome
        side, winner = (None, outcome.winner) if outcome else (state.side, None)
        label = Label(briefing.title, briefing.ruleset, state.position.round, len(steps), side, winner, seating)
        return Snapshot(label, self._opening, self._encoded.copy(), self._files)


class Snapshot(Struct, frozen=True):
    """A game at one moment, which any thread may write."""

    label: Label
    opening: bytes
    steps: list[bytes]
    files: list[Path]  # its map and pictures

    @property
    def game(self) -> bytes:
        return msgspec.json.encode({"opening": Raw(self.opening), "steps": Raw(b"[%b]" % b",".join(self.steps))})

    def write(self, path: Path, picture: bytes = b"") -> None:
        savefile.write(path, replace(self.label, picture=picture), self.game)
        for file in self.files:
            whereabouts.remember(file)


def write(path: Path, scenario: Scenario[P], steps: Sequence[Step[P]]) -> None:
    Recorder(scenario, steps[0].state.dice).snapshot(steps, Seating()).write(path)


def read(path: Path) -> tuple[Scenario[Any], list[Step[Any]]]:
    return decoded(savefile.read(path)[1], path)


def decoded(game: bytes, path: Path) -> tuple[Scenario[Any], list[Step[Any]]]:
    try:
        save = msgspec.json.decode(game, type=_Save)
        opening = save.opening
        found = {alias: whereabouts.find(alias, path.parent) for alias in opening.pictures}
        if pictures := {alias: file.as_posix() for alias, file in found.items() if file}:
            opening.start = whereabouts.renamed(opening.start, pictures)
            for step in save.steps:
                step.changes = whereabouts.renamed(step.changes, pictures)
        start = msgspec.convert(opening.start, ruleset_named(opening.briefing.ruleset).position_type)
        map_path = whereabouts.find(opening.map, path.parent) if opening.map else None
        scenario = Scenario(opening.name, opening.briefing, start, map_path)
        return scenario, _playable(scenario, _steps(scenario, save))
    except FurballError as error:
        raise FileError(path, str(error)) from error
    except (msgspec.DecodeError, *MISFITS) as error:
        raise FileError(path, savefile.DAMAGED) from error


def _playable(scenario: Scenario[P], steps: list[Step[P]]) -> list[Step[P]]:
    """Without the last steps of a round, if they plan something that today's rules do not have."""
    last_round = steps[-1].state.position.round
    while not _goes_on(scenario, steps[-1].state):
        steps.pop()
        if not steps or steps[-1].state.position.round < last_round - 1:
            raise FurballError("is damaged, or holds a game that these rules cannot play. Try another copy of it.")
    return steps


def _goes_on(scenario: Scenario[P], state: State[P]) -> bool:
    if state.pause or state.position.outcome:
        return True
    trial = State(state.position, Dice(0))
    try:
        actions = list(scenario.ruleset.actions(state.position))
        for action in {*actions[:TRIED], *actions[-TRIED:]}:
            advance(scenario.ruleset, trial, action)
    except MISFITS:
        return False
    return bool(actions)


def _steps(scenario: Scenario[P], save: _Save) -> list[Step[P]]:
    steps: list[Step[P]] = []
    position = before = scenario.start
    stranded: Step[P] | None = None
    for saved in save.steps:
        for place, plain in saved.changes:
            position = changed(position, place, plain)
        state = State(position, replace(save.opening.dice, drawn=saved.drawn))
        if saved.paused:
            state = _picked_up(scenario, before, state, saved.paused)
        else:
            before = position
        if stranded:
            step = replace(stranded, events=stranded.events + saved.events, state=state)
        else:
            step = Step(saved.side, saved.label, saved.events, state)
        # Play must never resume, even by undoing, in the middle of an action that today's rules cannot pick up.
        # So such a step is joined to the next one, or dropped if it is the last.
        stranded = step if saved.paused and not state.pause else None
        if not stranded:
            steps.append(step)
    if not steps:
        opening, events = run(scenario.ruleset, scenario.start, Begin(), replace(save.opening.dice, drawn=0))
        return [Step(None, "Begin", tuple(events), opening)]
    return steps


def _picked_up(scenario: Scenario[P], before: P, state: State[P], half: _HalfDone) -> State[P]:
    """The state with its pause, if the rules still lead to it."""
    try:
        action = msgspec.convert(half.action, reduce(or_, scenario.ruleset.action_types, Begin))
        if action.refusal(before):
            return state
        again, _ = run(scenario.ruleset, before, action, state.dice, half.faces, tuple(map(Answer, half.answers)))
    except (msgspec.ValidationError, *MISFITS):
        return state
    return again if (again.position, again.dice) == (state.position, state.dice) else state
