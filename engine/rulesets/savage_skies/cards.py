"""The action deck (SS-14). A card is a number from 0 to 53, and the higher acts first."""

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "♣♦♥♠"
BLACK_JOKER, RED_JOKER = 52, 53
DECK = tuple(range(54))


def is_joker(card: int) -> bool:
    return card >= BLACK_JOKER


def card_name(card: int) -> str:
    if is_joker(card):
        return "red Joker" if card == RED_JOKER else "black Joker"
    return RANKS[card // 4] + SUITS[card % 4]
