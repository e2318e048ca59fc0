"""How a bot's nerve changes as the last round nears."""

ENDGAME = 4  # rounds
WARY, RECKLESS = 2.0, 0.3  # how much its own skin counts in the last round, when ahead and when not


def caution(rounds_left: int, lead: int) -> float:
    """It is 1 until the endgame. Then the side that is ahead takes care, and the other takes chances."""
    urgency = max(0.0, 1 - rounds_left / ENDGAME)
    return 1 + urgency * ((WARY if lead > 0 else RECKLESS) - 1)
