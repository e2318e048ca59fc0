"""What a pilot brings to a sortie from their career, beyond stats and abilities."""

from msgspec import Struct


class Past(Struct, frozen=True, omit_defaults=True):
    missions: int = 0  # flown before this one
    choices: tuple[tuple[str, str], ...] = ()  # each rule that asked for one as it was learnt, and the answer
    wolf: bool = False
    shelved: tuple[str, ...] = ()  # AC-6: the Tactics that a Wolf goes without

    def chosen(self, rule: str) -> str:
        return dict(self.choices).get(rule, "")
