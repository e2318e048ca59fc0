"""The eight speed categories at the three scales (D20-1, D20-9)."""

from typing import Literal, NamedTuple

Scale = Literal["character", "chase", "tactical"]
SQUARE_FEET: dict[Scale, int] = {"character": 5, "chase": 50, "tactical": 500}
SHARED_SQUARE_FEET: dict[Scale, int] = {"character": 0, "chase": 20, "tactical": 200}
UNLIMITED = 100_000


class Band(NamedTuple):
    least: int
    most: int
    turn_number: int  # 0 where it has none


class Category(NamedTuple):
    name: str
    modifier: int
    collision_die: int
    collision_factor: int
    character: Band
    chase: Band
    tactical: Band

    def at(self, scale: Scale) -> Band:
        band: Band = getattr(self, scale)
        return band


_STILL = Band(0, 0, 0)
CATEGORIES = (
    Category("Stationary", 0, 2, 1, _STILL, _STILL, _STILL),
    Category("Alley", 0, 2, 1, Band(1, 20, 1), Band(1, 2, 1), _STILL),
    Category("Street", 1, 4, 1, Band(21, 50, 2), Band(3, 5, 1), _STILL),
    Category("Highway", 2, 8, 1, Band(51, 150, 4), Band(6, 15, 2), Band(1, 1, 1)),
    Category("All-out", 4, 12, 1, Band(151, 500, 8), Band(16, 50, 2), Band(2, 5, 1)),
    Category("Air cruise", 6, 20, 1, Band(501, 1000, 16), Band(51, 100, 4), Band(6, 10, 2)),
    Category("Supersonic", 10, 3, 10, Band(1001, 5000, 32), Band(101, 500, 4), Band(11, 50, 2)),
    Category("Hypersonic", 18, 4, 10, Band(5001, UNLIMITED, 64), Band(501, UNLIMITED, 8), Band(51, UNLIMITED, 4)),
)
NAMES = tuple(category.name for category in CATEGORIES)
STATIONARY, ALLEY, ALL_OUT = 0, 1, 4


def _character_squares(mph: int) -> int:
    """Five-foot squares in a six-second round."""
    return mph * 176 // 100


def top_category(mph: int) -> int:
    return next(
        number for number, category in enumerate(CATEGORIES) if _character_squares(mph) <= category.character.most
    )


def top_speed(mph: int, scale: Scale) -> int:
    """In movement points."""
    return max(_character_squares(mph) * 5 // SQUARE_FEET[scale], CATEGORIES[top_category(mph)].at(scale).least)
