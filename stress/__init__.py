"""Random games and random input, in search of an exception, a hang or a dead end. It is not part of the wheel."""
