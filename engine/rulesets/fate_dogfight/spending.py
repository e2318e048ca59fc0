"""Aspects and fate points, spent after the dice have fallen (FD-6 to FD-9)."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.rolls import Modifier
from engine.rulesets.fate_dogfight.data import Aspect
from engine.rulesets.fate_dogfight.rolls import HAND, roll_for
from engine.rulesets.fate_dogfight.state import SIGHTS, Dogfight, Flyer
from engine.rulesets.fate_dogfight.upshots import foretold
from engine.state import Choice, Question, Refusal
from engine.table import Table
from engine.words import listed, plain

Source = Literal["aspect", "consequence", "sights", "own fragile", "their fragile", "point"]


class Boost(NamedTuple):
    """Something that a pilot might spend on: an aspect, or the plain +1."""

    name: str
    source: Source
    free: bool = False
    refusal: Refusal | None = None

    @property
    def bonus(self) -> int:
        return 1 if self.source == "point" else 2

    @property
    def pays_enemy(self) -> bool:
        """FD-8."""
        return not self.free and self.source in ("consequence", "sights")


class Spend(NamedTuple):
    boost: Boost
    reroll: bool = False

    def __str__(self) -> str:
        if self.boost.source == "point":
            return self.boost.name
        return f"{self.boost.name}: {'re-roll' if self.reroll else '+2'}"


def boosts(fight: Dogfight, flyer: Flyer) -> list[Boost]:
    """All that there are for the roll on the table, the cheapest first. Those out of reach say why (FD-7)."""
    enemy, hand = fight.enemy_of(flyer), fight.dice.hand(flyer.id)
    found = []
    if flyer.fragile:
        found.append(Boost(flyer.fragile.name, "own fragile", free=True))
    if fight.sights and hand.kind == "shooting":
        found.append(Boost(SIGHTS, "sights", fight.sights.free))
    found += [Boost(name, "consequence", name in enemy.untagged) for name in enemy.consequences]
    if enemy.fragile and enemy.fragile.on_scene:
        found.append(Boost(enemy.fragile.name, "their fragile"))
    for aspect in (*flyer.pilot.aspects, *flyer.plane.aspects, *fight.scene):
        misfit = None if hand.kind in aspect.fits else Refusal("FD-7", f"Only for {fitting(aspect)}")
        found.append(Boost(aspect.name, "aspect", refusal=misfit))
    found.append(Boost("Plain +1", "point"))
    named: dict[str, Boost] = {}
    for boost in found:
        if boost.name in hand.used:
            boost = boost._replace(refusal=Refusal("FD-6", "Used on this roll"))
        elif not (boost.refusal or boost.free or flyer.fate):
            boost = boost._replace(refusal=Refusal("FD-8", "No fate point left"))
        named.setdefault(boost.name, boost)
    return sorted(
        named.values(), key=lambda boost: (bool(boost.refusal), not boost.free, -boost.bonus, boost.pays_enemy)
    )


def fitting(aspect: Aspect) -> str:
    return listed(aspect.fits) or "show"


def affordable(fight: Dogfight, flyer: Flyer) -> list[Boost]:
    """The most that a pilot could still pile on to this roll."""
    usable = [boost for boost in boosts(fight, flyer) if not boost.refusal]
    return usable[: sum(boost.free for boost in usable) + flyer.fate]


def could_help(fight: Dogfight, flyer: Flyer) -> bool:
    """Whether spending everything, with a perfect re-roll, would change what comes of the roll."""
    pile = affordable(fight, flyer)
    gain = sum(boost.bonus for boost in pile)
    if pile and pile[0].source != "point":
        gain += max(0, HAND - sum(fight.dice.hand(flyer.id).faces) - pile[0].bonus)
    return foretold(fight, flyer, gain) != foretold(fight, flyer, 0)


def bid(table: Table[Dogfight]) -> None:
    """FD-9."""
    order = [hand.flyer for hand in sorted(table.position.dice.hands, key=lambda hand: hand.total)]
    passes = 0
    while passes < len(order):
        flyer = table.position.units[order[0]]
        if spend := table.ask(_question(table.position, flyer)):
            _pay(table, flyer, spend.boost)
            _gain(table, flyer, spend)
        passes = 0 if spend else passes + 1
        order.reverse()


def _question(fight: Dogfight, flyer: Flyer) -> Question[Spend | None]:
    choices: list[Choice[Spend | None]] = [Choice("Pass", None)]
    if usable := [boost for boost in boosts(fight, flyer) if not boost.refusal]:
        reroll = roll_for(fight, fight.dice, flyer.id, again=True)
        spends = [Spend(boost) for boost in usable] + [
            Spend(boost, True) for boost in usable if boost.source != "point"
        ]
        choices += [Choice(str(spend), spend, (reroll,) * spend.reroll) for spend in spends]
    score = f"{plain(fight.dice.hand(flyer.id).total)} against {plain(fight.dice.against(flyer.id))}"
    return Question("spend", "FD-9", flyer, f"You have {score}. Pick an aspect to spend on, or pass.", tuple(choices))


def _pay(table: Table[Dogfight], flyer: Flyer, boost: Boost) -> None:
    enemy, sights = table.position.enemy_of(flyer), table.position.sights
    table.change(flyer, fate=flyer.fate - (not boost.free))
    table.change(enemy, owed=enemy.owed + boost.pays_enemy)
    match boost.source:
        case "own fragile":
            table.change(flyer, fragile=None)
        case "their fragile":
            table.change(enemy, fragile=None)
        case "consequence":
            table.change(enemy, untagged=tuple(name for name in enemy.untagged if name != boost.name))
        case "sights" if sights:
            table.update(sights=replace(sights, free=False))


def _gain(table: Table[Dogfight], flyer: Flyer, spend: Spend) -> None:
    """FD-6."""
    boost, clash, throw = spend.boost, table.position.dice, None
    hand = replace(clash.hand(flyer.id), used=(*clash.hand(flyer.id).used, boost.name))
    if spend.reroll:
        throw = table.throw(roll_for(table.position, clash, flyer.id, again=True))
        hand = replace(hand, faces=tuple(throw.faces))
    else:
        hand = hand.plus(Modifier(boost.name, boost.bonus, "FD-6"))
    table.update(clash=clash.with_hand(hand))
    wording = "{unit} takes a free tag on {spend}" if boost.free else "{unit} pays a fate point for {spend}"
    table.tell("spend", "FD-6", flyer, wording + ", making {total}", throw, spend=str(spend), total=plain(hand.total))
