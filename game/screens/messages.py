"""Words that come from files, which may hold anything, made fit to draw."""

from game.ui import theme
from game.ui.controls import Ui
from game.ui.theme import Type

LONGEST = 1500  # characters


def folded(ui: Ui, text: str, room: float, style: Type = theme.BODY) -> str:
    """A word too long for a line would lose its end, where a path has the file's name. So it is broken instead."""
    words = []
    for word in text[:LONGEST].split():
        while ui.width(word, style) > room:
            fits = len(word) - 1
            while fits > 1 and ui.width(word[:fits], style) > room:
                fits = fits * 9 // 10
            cut = max(word.rfind(slash, 1, fits) for slash in "/\\") + 1 or fits
            words.append(word[:cut])
            word = word[cut:]
        words.append(word)
    return " ".join(words)
