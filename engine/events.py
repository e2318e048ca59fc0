"""What happened, as data. The words are put together only when someone reads them."""

import re
from typing import Any, Literal

from msgspec import Struct, to_builtins

from engine.rolls import Throw, total
from engine.words import count, plain, signed

Side = Literal["blue", "red"]
SIDES: tuple[Side, Side] = ("blue", "red")
Fact = bool | int | str

_BLANK = re.compile(r"\{(\w+)(?::([^{}|]+)(?:\|([^{}]+))?)?\}")


def other(side: Side) -> Side:
    return "red" if side == "blue" else "blue"


class Event(Struct, frozen=True, omit_defaults=True):
    kind: str
    rule: str
    round: int
    wording: str  # "{unit} flies {count:hex|hexes}", to be filled from the facts
    facts: dict[str, Fact]
    side: Side | None = None
    throw: Throw | None = None

    @property
    def text(self) -> str:
        def filled(blank: re.Match[str]) -> str:
            name, one, many = blank.groups()
            fact = self.facts.get(name, "?")
            if isinstance(fact, str):
                return fact
            return count(fact, one, many or "") if one else plain(fact)

        return _BLANK.sub(filled, self.wording)

    @property
    def working(self) -> str:
        """The throw in one line, such as "7 − 2 = 5, needed 4"."""
        if (throw := self.throw) is None:
            return ""
        if throw.summary:
            return throw.summary
        bonus = total(throw.modifiers)
        line = ", ".join(plain(each - bonus) for each in throw.totals)
        if bonus and len(throw.totals) > 1:
            line += f" at {signed(bonus)} each"
        elif bonus:
            line += f" {signed(bonus)[0]} {abs(bonus)} = {plain(throw.total)}"
        if throw.fumble:
            return f"{line}, Critical Failure"
        return f"rolled {line}" if throw.target is None else f"{line}, needed {plain(throw.target)}"

    def record(self) -> dict[str, Any]:
        """The event as a line of the exported log."""
        record: dict[str, Any] = {"round": self.round, "kind": self.kind, "rule": self.rule, "text": self.text}
        if throw := self.throw:
            record |= {"roll": throw.name, "dice": throw.faces, "each_die": throw.dice}
            record |= {"modifiers": throw.modifiers, "totals": throw.totals}
            if throw.chance is not None:
                record |= {"target": throw.target, "target_parts": throw.target_parts}
                record |= {"chance": throw.chance, "success": throw.success, "fumble": throw.fumble}
        return dict(to_builtins(record))

    def __str__(self) -> str:
        return f"{self.text} ({self.working})" if self.throw else self.text
