from game.boards.aces_energy.lineup.screen import Lineup

__all__ = ["Lineup"]
