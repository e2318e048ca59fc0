from game.boards.aces_energy.board import EnergyBoard

BOARD = EnergyBoard
