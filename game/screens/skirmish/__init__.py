from game.screens.skirmish.screen import SkirmishScreen

__all__ = ["SkirmishScreen"]
