"""The `lesson` key of a scenario file."""

import re
from typing import Annotated

from msgspec import Meta, Struct

_REPEATED = re.compile(r"([1-9]\d?) x (.+)")
_CELL = re.compile(r"(\d{1,4}), *(\d{1,4})")


class LessonStep(Struct, frozen=True, kw_only=True):
    """One idea. `look` and `click` name a control, a unit on a map, or a cell as "column, row"."""

    say: Annotated[str, Meta(max_length=280)]
    look: str = ""
    click: str = ""  # without it, the step ends with Next
    rule: str = ""
    plays: tuple[str, ...] = ()  # both sides' actions from here to the next step. "3 x ..." repeats one

    @property
    def actions(self) -> list[str]:
        runs = (found.groups() if (found := _REPEATED.fullmatch(label)) else (1, label) for label in self.plays)
        return [label for times, label in runs for _ in range(int(times))]

    @property
    def target(self) -> str:
        return self.click or self.look

    @property
    def column_and_row(self) -> tuple[int, int] | None:
        return (int(found[1]), int(found[2])) if (found := _CELL.fullmatch(self.target)) else None


class Lesson(Struct, frozen=True, kw_only=True):
    """A game whose every die and decision is known. The learner is blue."""

    steps: Annotated[tuple[LessonStep, ...], Meta(min_length=1, max_length=200)]
    seed: int = 1
    opening: tuple[str, ...] = ()  # what is played before the first step
    closing: Annotated[str, Meta(max_length=280)] = "That is the end of the lesson."
    mission: str = ""  # the scenario to fly next

    @property
    def line(self) -> list[str]:
        """Every action, in order."""
        return [*self.opening, *(label for step in self.steps for label in step.actions)]
