"""The skirmish on the bench: what is selected, what can be undone, and why the last change was refused."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from engine.errors import FileError, FurballError
from engine.muster import Choice
from engine.options import options_of
from engine.ruleset import ruleset_named
from engine.scenario import Scenario
from engine.skirmish import Skirmish
from engine.words import capitalised
from game.boards import board_for
from game.boards.board import Board
from game.ui.settings import Row


class Bench:
    def __init__(self, skirmish: Skirmish) -> None:
        self.skirmish = skirmish
        self.board = _board_of(skirmish)
        self.history: list[tuple[Skirmish, int]] = []
        self._set_aside: dict[str, tuple[Skirmish, list[tuple[Skirmish, int]]]] = {}  # by ruleset, with its history
        self._safe = {skirmish.text}  # those that are saved, or that nobody has changed
        self.refusal = self.news = ""
        self.select(0)

    @property
    def scenario(self) -> Scenario[Any]:
        return self.skirmish.scenario

    def select(self, number: int) -> None:
        self.selected = number % len(self.skirmish.units)
        self.unit_rows = [self._row(choice, self._for_unit) for choice in self.skirmish.unit_choices(self.selected)]
        self.option_rows = [self._row(choice, Skirmish.with_keys) for choice in self.skirmish.scene_choices()]
        options = self.scenario.start.options
        for option in options_of(options):
            chosen = Choice(option, getattr(options, option.key), partial(_one_key, option.key))
            self.option_rows.append(self._row(chosen, Skirmish.with_options))

    def change(self, make: Callable[[], Skirmish], select: int | None = None) -> bool:
        """Returns whether it was allowed. If not, everything is as it was."""
        try:
            changed = make()
        except FurballError as error:
            self.refuse(error)
            return False
        self.clear_messages()
        if changed.text != self.skirmish.text or changed.tiled is not self.skirmish.tiled:
            self.history.append((self.skirmish, self.selected))
        self._show(changed, min(self.selected, len(changed.units) - 1) if select is None else select)
        return True

    def switch_to(self, ruleset: str) -> None:
        """Each ruleset has a draft of its own, and its own changes to undo."""
        self._set_aside[self.scenario.ruleset.key] = self.skirmish, self.history
        if known := ruleset in self._set_aside:
            draft, self.history = self._set_aside[ruleset]
        else:
            try:
                draft, self.history = Skirmish.new(ruleset_named(ruleset)), []
            except FurballError as error:
                self.refuse(error)
                return
            self._safe.add(draft.text)
        self.clear_messages()
        self._show(draft, 0)
        if known:
            self.reload()

    def reload(self) -> None:
        """Follow its files. If one is at fault, it stays as it was."""
        try:
            fresh = self.skirmish.reread()
        except FurballError as error:
            self.refuse(error)
            return
        if fresh.scenario.start != self.scenario.start:
            self.history.clear()  # or Undo would bring back what the files no longer say
        self.clear_messages()
        self._show(fresh, self.selected)

    def save(self, titled: Skirmish, *, overwrite: bool) -> None:
        def saved() -> Skirmish:
            titled.save(overwrite=overwrite)
            return titled

        if self.change(saved):
            self._safe.add(titled.text)
            self.news = f"Saved as {titled.path}"

    def unsaved(self) -> list[str]:
        """The titles of the rulesets whose drafts would be lost."""
        drafts = {key: draft for key, (draft, _) in self._set_aside.items()} | {
            self.scenario.ruleset.key: self.skirmish
        }
        return [draft.scenario.ruleset.title for draft in drafts.values() if draft.text not in self._safe]

    def refuse(self, error: FurballError) -> None:
        self.refusal, self.news = reason(error, self.skirmish), ""

    def change_unit(self, **keys: object) -> bool:
        return self.change(partial(self._for_unit, self.skirmish, keys))

    def clear_messages(self) -> None:
        self.refusal = self.news = ""

    def undo(self) -> None:
        self.clear_messages()
        self._show(*self.history.pop())

    def _show(self, skirmish: Skirmish, selected: int) -> None:
        # A new board would paint the ground again, and lose the view.
        same_ground = skirmish.muster.places and skirmish.tiled is self.skirmish.tiled
        self.skirmish = skirmish
        if same_ground:
            self.board.position = skirmish.on_show
            self.board.catch_up(self.board.position, jump=True)
        else:
            self.board = _board_of(skirmish)
        self.select(selected)

    def _for_unit(self, skirmish: Skirmish, keys: dict[str, Any]) -> Skirmish:
        return skirmish.with_unit(self.selected, keys)

    def _row(self, choice: Choice, apply: Callable[[Skirmish, dict[str, Any]], Skirmish]) -> Row:
        def choose(value: object) -> bool:
            return self.change(lambda: apply(self.skirmish, choice.keys_for(value)))

        def step(by: int) -> None:
            """A value that is refused is passed over, with the reason."""
            nearest, *further = row.following(by)[:3]
            if not choose(nearest):
                refusal = self.refusal
                any(map(choose, further))
                self.refusal = refusal

        row = Row(choice.option, choice.value, choose, step)
        return row


def reason(error: FurballError, skirmish: Skirmish) -> str:
    """A fault of the skirmish itself needs no file or line."""
    own = isinstance(error, FileError) and error.path.name == skirmish.path.name
    text = error.cause if isinstance(error, FileError) and own else str(error)
    return capitalised(text) if own else text


def _board_of(skirmish: Skirmish) -> Board[Any]:
    return board_for(replace(skirmish.scenario, start=skirmish.on_show))


def _one_key(key: str, value: object) -> dict[str, Any]:
    return {key: value}
