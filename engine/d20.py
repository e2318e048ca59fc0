"""The d20 on which a natural 20 always succeeds and a natural 1 always fails."""

from fractions import Fraction

from msgspec.structs import replace

from engine.rolls import Draw, Roll, Throw


class NaturalD20(Roll, frozen=True, kw_only=True):
    target: int
    sides: tuple[int, ...] = (20,)

    @property
    def needed(self) -> int:
        """The lowest face that succeeds."""
        return min(max(self.target - self.bonus, 2), 20)

    @property
    def chance(self) -> Fraction:
        return Fraction(21 - self.needed, 20)

    def throw(self, draw: Draw) -> Throw:
        throw = super().throw(draw)
        return replace(throw, success=throw.dice[0].value >= self.needed)
