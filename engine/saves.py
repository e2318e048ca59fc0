"""A saved game: gzipped JSON with the opening position, and each step's events and changes.

Loading runs no rules, except to pick up an action that was saved half done.
"""

import gzip
import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.changes import Change, changed, changes
from engine.dice import Dice
from engine.errors import FileError, FurballError
from engine.events import Event, Side
from engine.referee import Begin, run
from engine.ruleset import ruleset_named
from engine.scenario import Briefing, Scenario
from engine.state import Answer, P, State, Step

VERSION = 1
LARGEST = 200_000_000  # bytes, unpacked


class _Header(Struct):
    furball: int  # the format's version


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


class _Save(_Header):
    name: str
    briefing: Briefing
    map: str | None
    start: Any
    dice: Dice
    steps: Annotated[list[_SavedStep], Meta(min_length=1)]


def write(path: Path, scenario: Scenario[P], steps: Sequence[Step[P]]) -> None:
    saved, before = [], scenario.start
    for step in steps:
        state, pause = step.state, step.state.pause
        paused = _HalfDone(pause.action, pause.faces, tuple(map(str, pause.answers))) if pause else None
        difference = list(changes(before, state.position))
        saved.append(_SavedStep(step.side, step.label, step.events, difference, state.dice.drawn, paused))
        before = state.position
    map_path = str(scenario.map_path) if scenario.map_path else None
    save = _Save(VERSION, scenario.name, scenario.briefing, map_path, scenario.start, steps[0].state.dice, saved)
    _replace_file(path, gzip.compress(msgspec.json.encode(save), compresslevel=5, mtime=0))


def _replace_file(path: Path, content: bytes) -> None:
    """All or nothing: a crash or a full disk leaves the old file whole."""
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(path, f"cannot be saved: {error.strerror}. Choose another place.") from error


def read(path: Path) -> tuple[Scenario[Any], list[Step[Any]]]:
    try:
        with gzip.open(path) as file:
            content = file.read(LARGEST)
        if (version := msgspec.json.decode(content, type=_Header).furball) > VERSION:
            raise FurballError(f"It was saved by a newer Furball (format {version}). Update the game to open it.")
        save = msgspec.json.decode(content, type=_Save)
        ruleset = ruleset_named(save.briefing.ruleset)
        start = msgspec.convert(save.start, ruleset.position_type)
        scenario = Scenario(save.name, save.briefing, start, Path(save.map) if save.map else None)
        return scenario, _steps(scenario, save)
    except FurballError as error:
        raise FileError(path, str(error)) from error
    except (
        gzip.BadGzipFile,
        zlib.error,
        EOFError,
        msgspec.DecodeError,
        LookupError,
        AttributeError,
        TypeError,
        ValueError,
        RecursionError,
    ) as error:
        raise FileError(path, "is damaged, or is not a Furball save. Try another copy of it.") from error
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}.") from error


def _steps(scenario: Scenario[P], save: _Save) -> list[Step[P]]:
    steps: list[Step[P]] = []
    position = before = scenario.start
    stranded: Step[P] | None = None
    for saved in save.steps:
        for place, plain in saved.changes:
            position = changed(position, place, plain)
        state = State(position, replace(save.dice, drawn=saved.drawn))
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
        opening, events = run(scenario.ruleset, scenario.start, Begin(), replace(save.dice, drawn=0))
        return [Step(None, "Begin", tuple(events), opening)]
    return steps


def _picked_up(scenario: Scenario[P], before: P, state: State[P], half: _HalfDone) -> State[P]:
    """The state with its pause, if the rules still lead to it."""
    try:
        action = msgspec.convert(half.action, reduce(or_, scenario.ruleset.action_types, Begin))
    except msgspec.ValidationError:
        return state
    if action.refusal(before):
        return state
    again, _ = run(scenario.ruleset, before, action, state.dice, half.faces, tuple(map(Answer, half.answers)))
    return again if (again.position, again.dice) == (state.position, state.dice) else state
