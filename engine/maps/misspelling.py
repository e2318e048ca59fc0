"""A map may carry names for other programs, so an unknown one is a fault only if it looks like a slip."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

_LIKENESS = 0.85
_LIKENESS_OF_SAME_LETTERS = 0.7  # two of them swapped
_WORDS = ("tile",)  # that maps use in their own right


def meant_by(name: str, known: Collection[str]) -> str | None:
    """The known name that this one misspells. A longer word made from one, such as debriefing, is no slip."""
    if name in _WORDS or any(each in name and len(name) > len(each) + 1 for each in known):
        return None
    jumbled = [each for each in known if sorted(each) == sorted(name)]
    near = get_close_matches(name, known, 1, _LIKENESS) or get_close_matches(
        name, jumbled, 1, _LIKENESS_OF_SAME_LETTERS
    )
    return near[0] if near and name not in known else None


def slips(given: Collection[str], known: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each given name that misspells a known one that is not given, and that one."""
    missing = [name for name in known if name not in given]
    return ((name, meant) for name in given if name not in known and (meant := meant_by(name, missing)))
