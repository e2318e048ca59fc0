"""The player's settings, kept in their folder. Whatever is wrong with the file, the game starts."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, get_args

from engine.folders import home
from engine.guide import Order

SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 2.0, "Fastest": 5.0}
SCALES = {"Small": 0.85, "Normal": 1.0, "Large": 1.1, "Largest": 1.2}
_RANGES = {"scale": SCALES.values(), "speed": SPEEDS.values(), "volume": (0, 1)}
AllOrders = dict[str, dict[str, Order]]
"""Standing orders by ruleset, and then by the name of what they are about."""


@dataclass(frozen=True)
class Settings:
    scale: float = 1.0  # of the size that suits the window
    full_screen: bool = False
    speed: float = 1.0  # of animations
    reduced_motion: bool = False
    volume: float = 0.6
    orders: AllOrders = field(default_factory=dict)
    lesson_offered: bool = False


def settings_file() -> Path:
    return home() / "settings.json"


def _written() -> dict[str, Any] | None:
    """None if the file is there but makes no sense."""
    try:
        written = json.loads(settings_file().read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, RecursionError):
        return None
    return written if isinstance(written, dict) else None


def read_settings() -> tuple[Settings, str]:
    """All that is valid in the file, and what was wrong with the rest."""
    if (written := _written()) is None:
        return Settings(), "The settings file could not be read, so these are the usual settings."
    given = {each.name: written[each.name] for each in fields(Settings) if each.name in written}
    valid = {name: kept for name, value in given.items() if (kept := _valid_part(name, value)) is not None}
    bad = ", ".join(name.replace("_", " ") for name in given if name not in valid or valid[name] != given[name])
    return Settings(**valid), bad and f"The settings file had a bad value for {bad}. The rest was kept."


def _valid_part(name: str, value: Any) -> Any:
    if name in _RANGES:
        return value if type(value) in (int, float) and min(_RANGES[name]) <= value <= max(_RANGES[name]) else None
    if name == "orders" and isinstance(value, dict):
        return {
            ruleset: {about: order for about, order in orders.items() if order in get_args(Order)}
            for ruleset, orders in value.items()
            if isinstance(orders, dict)
        }
    return value if name != "orders" and isinstance(value, bool) else None


def write_settings(settings: Settings) -> str:
    """Returns what went wrong, if anything did. What only a newer version knows of is left in the file."""
    path = settings_file()
    draft = path.with_suffix(".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps((_written() or {}) | asdict(settings), indent=2) + "\n", encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        return f"The settings cannot be saved ({error.strerror}), so they last only until you quit."
    return ""
