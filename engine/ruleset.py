"""What a ruleset gives the engine. Shared code knows rulesets through this alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from engine.deeds import Scorer
from engine.errors import FurballError, suggestion
from engine.guide import Guide
from engine.state import Action, P, Question

if TYPE_CHECKING:
    from engine.bots.search import Cunning, Tactics
    from engine.muster import Muster
    from engine.scenario import Setting
    from engine.table import Table

FOLDER = Path(__file__).parent / "rulesets"


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[P]):
    key: str  # its package's name, with hyphens
    title: str
    blurb: str
    order: int = 100  # its place in the menus
    round_name: str = "Round"  # what its players call one
    position_type: type[P]
    action_types: tuple[type[Action[P]], ...]
    set_up: Callable[[Setting], P]
    actions: Callable[[P], Sequence[Action[P]]]
    carry_on: Callable[[Table[P]], None]  # from the end of an action to the next decision

    # A game plays without any of the rest.
    grid: str | None = None  # "hex" or "square", if it is played on a map
    refit: Callable[[P], P] = lambda position: position  # the set-up, after its options have changed
    begin: Callable[[Table[P]], None] = lambda table: table.update(round=1)  # from the set-up to the first decision
    # What a person need not be asked about.
    obvious: Callable[[P, Question[Any] | None], Action[P] | None] = lambda position, question: None
    tactics: Callable[[P], Tactics[P] | None] = lambda position: None  # without them, every bot plays at random
    cunning: Callable[[P], Cunning[P] | None] = lambda position: None  # without it, an ace flies as a veteran does
    muster: Muster[P] | None = None  # what the skirmish builder offers. Without it, the builder leaves the game out
    scorer: Scorer = field(default_factory=Scorer)  # what the debrief counts
    guide: Guide[P] = field(default_factory=Guide)  # the game in words, for play in a terminal

    def progress(self, position: P) -> str:
        rounds = f"{self.round_name} {max(1, position.round)} of {position.options.round_limit}"
        return self.guide.heading(position) or rounds

    def __reduce__(self) -> tuple[Callable[[str], Ruleset[Any]], tuple[str]]:
        """Worker processes look a ruleset up by its key."""
        return ruleset_named, (self.key,)


@cache
def packages() -> dict[str, Path]:
    """Each ruleset's folder, by key."""
    return {book.parent.name.replace("_", "-"): book.parent for book in sorted(FOLDER.glob("*/rulebook.md"))}


def ruleset_named(key: str) -> Ruleset[Any]:
    if key not in packages():
        raise FurballError(f"There is no ruleset '{key}'. {suggestion(key, packages())}")
    ruleset: Ruleset[Any] = import_module(f"engine.rulesets.{packages()[key].name}").RULESET
    return ruleset


def all_rulesets() -> list[Ruleset[Any]]:
    return sorted(map(ruleset_named, packages()), key=lambda ruleset: ruleset.order)
