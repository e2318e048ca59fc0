"""A career's file: its state, its log, any waiting question, and the last sortie as a battle's save holds it."""

from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from engine import savefile, saves
from engine.dice import Dice
from engine.errors import FileError
from engine.events import Event
from engine.match import Match
from engine.referee import Rules, run
from engine.rulesets.aces_energy.career import war
from engine.rulesets.aces_energy.career.actions import ACTION_TYPES, Land, Landing
from engine.rulesets.aces_energy.career.campaigns import RULESET
from engine.rulesets.aces_energy.career.state import Career
from engine.rulesets.aces_energy.state import Sortie
from engine.savefile import Label, Seating
from engine.state import Answer, State


class _HalfDone(Struct):
    action: Any
    faces: tuple[int, ...]
    answers: tuple[str, ...]
    told: int


class _Kept(Struct):
    career: Career  # as it was before any action that is half done
    dice: Dice
    events: list[Event]
    paused: _HalfDone | None
    sortie: Raw


class Snapshot(Struct, frozen=True):
    label: Label  # its `round` is the number of the mission, and its `winner` is blue after a victory
    kept: _Kept
    sortie: saves.Snapshot | None

    def write(self, path: Path, picture: bytes = b"") -> None:
        kept = msgspec.structs.replace(self.kept, sortie=Raw(self.sortie.game if self.sortie else b"null"))
        savefile.write(path, msgspec.structs.replace(self.label, picture=picture), msgspec.json.encode(kept))


def snapshot(
    state: State[Career], events: list[Event], match: Match[Sortie] | None, recorder: saves.Recorder[Sortie] | None
) -> Snapshot:
    career, paused = state.position, None
    if pause := state.pause:
        action = Land() if isinstance(pause.action, Landing) else pause.action
        paused = _HalfDone(action, pause.faces, tuple(map(str, pause.answers)), pause.told)
    ending = career.ending
    winner: Any = ending and ("blue" if ending.victory else "red")
    label = Label(career.name, RULESET, career.round, len(events), None if ending else "blue", winner)
    kept = _Kept(pause.before if pause else career, state.dice, events.copy(), paused, Raw())
    return Snapshot(label, kept, recorder.snapshot(match.steps, Seating()) if match and recorder else None)


def read(path: Path, rules: Rules[Career]) -> tuple[State[Career], list[Event], Match[Sortie] | None]:
    _, game = savefile.read(path)
    try:
        kept = msgspec.json.decode(game, type=_Kept)
        war.mission_ahead(kept.career)
    except (msgspec.DecodeError, *saves.MISFITS) as error:
        raise FileError(path, "is damaged, or is not a career. Try another copy of it.") from error
    match = None if bytes(kept.sortie) == b"null" else Match.from_steps(*saves.decoded(bytes(kept.sortie), path))
    state, events = State(kept.career, kept.dice), kept.events
    if half := kept.paused:
        del events[len(events) - half.told :]
        state, told = _picked_up(rules, state, half, match)
        events += told
    return state, events, match


def _picked_up(
    rules: Rules[Career], state: State[Career], half: _HalfDone, match: Match[Sortie] | None
) -> tuple[State[Career], list[Event]]:
    """If today's rules cannot pick the action up, the career goes on from just before it."""
    try:
        action = msgspec.convert(half.action, reduce(or_, ACTION_TYPES))
        if isinstance(action, Land) and match:
            action = Landing(match)
        return run(rules, state.position, action, state.dice, half.faces, tuple(map(Answer, half.answers)))
    except (msgspec.ValidationError, *saves.MISFITS):
        return state, []
