"""Sound, synthesised as it is first needed. Each board's `sounds.py` says what its events sound like."""

from game.sound.speaker import Speaker

__all__ = ["Speaker"]
