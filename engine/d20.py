"""The d20: plain, with natural 1s and 20s, and against a rival's."""

from fractions import Fraction

from msgspec.structs import replace

from engine.rolls import Die, Draw, Figure, Modifier, Roll, Throw


class D20(Roll, frozen=True, kw_only=True):
    target: int
    sides: tuple[int, ...] = (20,)
    edges: tuple[Modifier, ...] = ()  # each cause of advantage (1) or of disadvantage (-1)

    @property
    def edge(self) -> int:
        """1 keeps the higher of two dice and -1 the lower. Any mix of causes cancels out."""
        return sum({cause.value for cause in self.edges})

    @property
    def dice(self) -> str:
        return ("d20", "higher of 2d20", "lower of 2d20")[self.edge]

    @property
    def remarks(self) -> tuple[Figure, ...]:
        return tuple(Figure(it.label, "advantage" if it.value > 0 else "disadvantage", it.rule) for it in self.edges)

    @property
    def needed(self) -> int:
        """The lowest face that succeeds."""
        return min(max(self.target - self.bonus, 1), 21)

    @property
    def chance(self) -> Fraction:
        return self.chance_of(self.needed)

    def chance_of(self, face: int) -> Fraction:
        """That the die which counts shows this face or more."""
        high, edge = 21 - face, self.edge if self.edges else 0
        if not edge:
            return Fraction(high, 20)
        return Fraction(400 - (20 - high) ** 2 if edge > 0 else high**2, 400)

    def throw(self, draw: Draw) -> Throw:
        faces = [draw(20) for _ in range(2 if self.edge else 1)]
        kept = max(faces) if self.edge > 0 else min(faces)
        throw = self.thrown(tuple([Die("d20", (face,)) for face in faces]), (kept + self.bonus,))
        return replace(throw, success=kept >= self.needed)


class NaturalD20(D20, frozen=True, kw_only=True):
    """A natural 20 always succeeds and a natural 1 always fails."""

    @property
    def needed(self) -> int:
        return min(max(self.target - self.bonus, 2), 20)


class OpposedD20(Roll, frozen=True, kw_only=True):
    """Its own d20, then a rival's, which is added to the target."""

    target: int
    sides: tuple[int, ...] = (20,)
    rival: str

    @property
    def dice(self) -> str:
        return "d20 less their d20"

    @property
    def chance(self) -> Fraction:
        lead = self.bonus - self.target
        return Fraction(sum(min(max(face + lead, 0), 20) for face in range(1, 21)), 400)

    def throw(self, draw: Draw) -> Throw:
        own, theirs = draw(20), draw(20)
        throw = self.thrown((Die("d20", (own,)), Die("d20", (theirs,))), (own + self.bonus,))
        parts = Modifier(f"{self.rival}'s d20", theirs, self.rule), *self.target_parts
        target = self.target + theirs
        return replace(throw, target=target, target_parts=parts, success=throw.total >= target)
