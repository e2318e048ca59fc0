"""Cards, turns and rounds (SS-14 to SS-17)."""

from msgspec.structs import replace

from engine.rulesets.savage_skies.cards import DECK, card_name
from engine.rulesets.savage_skies.data import Options
from engine.rulesets.savage_skies.state import Sky, SkyTable, Turn, Unit
from engine.rulesets.savage_skies.victory import outcome, why_over
from engine.scoring import declare
from engine.state import Choice, Question


def begin(table: SkyTable) -> None:
    for unit in table.position.units:
        limit = wound_limit(table.position.options, unit)
        table.change(unit, wound_limit=limit, wounds=min(unit.wounds, limit - 1))
    carry_on(table)


def wound_limit(options: Options, unit: Unit) -> int:
    """SS-4, SS-5, SS-48."""
    if not unit.flies:
        return unit.craft.wounds
    return 3 + unit.craft.size_class - 2 * (options.wingmen and not unit.crew.wild_card)


def carry_on(table: SkyTable) -> None:
    sky = table.position
    if why := why_over(sky):
        _finish(table, why)
    elif sky.between_turns or not sky.active.in_play:
        if sky.round:
            _end_turn(table)
        _next_turn(table)


def _finish(table: SkyTable, why: str) -> None:
    table.update(between_turns=True)
    declare(table, "SS-58", outcome(table.position, why))


def _end_turn(table: SkyTable) -> None:
    """SS-16, step 6."""
    unit = table.position.active
    batteries = tuple([replace(guns, jammed=guns.jammed - 1) if guns.jammed else guns for guns in unit.batteries])
    table.change(
        unit, distracted=max(0, unit.distracted - 1), vulnerable=max(0, unit.vulnerable - 1), batteries=batteries
    )
    table.update(between_turns=True)


def _next_turn(table: SkyTable) -> None:
    while True:
        sky = table.position
        if sky.turns_begun < len(sky.order):
            unit = sky.units[sky.order[sky.turns_begun]]
            table.update(turns_begun=sky.turns_begun + 1)
            if unit.in_play:
                table.position = turn_begun(table.position, unit)
                return
        elif sky.round < sky.options.round_limit:
            _deal(table)
        else:
            _finish(table, "The last round is over")
            return


def turn_begun(sky: Sky, unit: Unit) -> Sky:
    """SS-16, step 1."""
    batteries = tuple([guns if guns.ready else replace(guns, ready=True) for guns in unit.batteries])
    sky = sky.with_unit(replace(unit, evade=0, sitting_duck=False, batteries=batteries))
    return replace(sky, turn=Turn(unit.id, unit.hex_speed, unit.minimum), between_turns=False)


def _deal(table: SkyTable) -> None:
    """SS-14."""
    sky = table.position
    players = [unit for unit in sky.units if unit.in_play and (unit.flies or unit.batteries)]
    deck = [] if any(unit.has_joker for unit in sky.units) or len(sky.deck) < len(players) else list(sky.deck)
    cards = {}
    for unit in players:
        deck = deck or list(DECK)
        cards[unit.id] = card = table.pick(deck)
        deck.remove(card)
    order = sorted(cards, key=cards.__getitem__, reverse=True)
    units = tuple([replace(unit, card=cards.get(unit.id)) for unit in sky.units])
    table.update(round=sky.round + 1, units=units, deck=tuple(deck), order=tuple(order), turns_begun=0)
    dealt = ", ".join([f"{units[player].name} {card_name(cards[player])}" for player in order])
    table.tell("deal", "SS-14", None, "Round {round}: {cards}", round=sky.round + 1, cards=dealt)
    _play_jokers(table, [units[player] for player in order if units[player].has_joker])


def _play_jokers(table: SkyTable, jokers: list[Unit]) -> None:
    """SS-15."""
    for joker in jokers:
        for unit in table.position.units:
            if unit.side == joker.side and unit.in_play and unit.crew.wild_card:
                table.change(unit, bennies=unit.bennies + 1)
        table.tell("joker", "SS-15", joker, "{unit} holds a Joker: +2 this round, and a Benny for each Ace of its side")
    for joker in jokers:
        prompt = f"{joker.name} holds a Joker. Fly first this round, or last, when everyone else has moved?"
        if table.ask(Question("joker", "SS-15", joker, prompt, (Choice("Go first", False), Choice("Go last", True)))):
            table.update(order=(*(player for player in table.position.order if player != joker.id), joker.id))
            table.tell("joker", "SS-15", joker, "{unit} waits, to go last")
