"""How effects become the sentences on a downtime card."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from engine.rulesets.aces_energy.abilities import sentence
from engine.words import listed

YOU = "you"


class Worded:
    """It is something that a pilot does, and has `deeds`. Or it says who does what, and has `clauses`."""

    def deeds(self, who: str) -> list[str]:
        """Such as "gains 1 Temper"."""
        return []

    def clauses(self) -> list[str]:
        """Such as "your partner gains 1 Temper"."""
        return []


def done_by(who: str, deed: str) -> str:
    """`deed` begins with its verb, as it would follow "you"."""
    verb, _, rest = deed.partition(" ")
    return deed if who == YOU or verb == "will" else f"{verb}s {rest}"


def worded(effects: Iterable[Worded], who: str = YOU) -> str:
    deeds = [deed for effect in effects for deed in effect.deeds(who)]
    if deeds[1:] and any(" and " in deed or " or " in deed for deed in deeds):
        return f"{', '.join(deeds[:-1])}, and {deeds[-1]}"
    return listed(deeds) if deeds else "nothing"


def clauses_of(effects: Iterable[Worded], who: str = YOU) -> Iterator[str]:
    for whole, run in groupby(effects, lambda effect: bool(effect.clauses())):
        if whole:
            yield from (clause for effect in run for clause in effect.clauses())
        else:
            yield f"{who} {worded(run, who)}"


def prose(effects: Iterable[Worded]) -> str:
    return " ".join(map(sentence, clauses_of(effects)))
