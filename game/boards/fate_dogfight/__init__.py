from game.boards.fate_dogfight.board import DogfightBoard

BOARD = DogfightBoard
