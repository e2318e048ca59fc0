from game.screens.debrief.screen import DebriefScreen

__all__ = ["DebriefScreen"]
