"""Aspects and fate points, spent after the dice have fallen (FD-6 to FD-9)."""

from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.rolls import Modifier
from engine.rulesets.fate_dogfight.data import Aspect, Kind
from engine.rulesets.fate_dogfight.rolls import HAND, REMEMBERED, roll_for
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


class Means(NamedTuple):
    """What a pilot has to spend on one roll."""

    fragile: str | None
    sights: bool | None  # whether their tag is free, if they are on for this roll
    consequences: tuple[str, ...]  # the enemy's
    untagged: tuple[str, ...]
    their_fragile: str | None
    aspects: tuple[Aspect, ...]
    kind: Kind
    used: tuple[str, ...]
    can_pay: bool


def _means(fight: Dogfight, flyer: Flyer) -> Means:
    enemy, hand = fight.enemy_of(flyer), fight.dice.hand(flyer.id)
    return Means(
        flyer.fragile.name if flyer.fragile else None,
        fight.sights.free if fight.sights and hand.kind == "shooting" else None,
        enemy.consequences,
        enemy.untagged,
        enemy.fragile.name if enemy.fragile and enemy.fragile.on_scene else None,
        flyer.pilot.aspects + flyer.plane.aspects + fight.scene,
        hand.kind,
        hand.used,
        flyer.fate > 0,
    )


def boosts(fight: Dogfight, flyer: Flyer) -> list[Boost]:
    """All that there are for the roll on the table, the cheapest first. Those out of reach say why (FD-7)."""
    return list(_boosts(_means(fight, flyer)))


@lru_cache(maxsize=REMEMBERED)
def _boosts(means: Means) -> tuple[Boost, ...]:
    found = []
    if means.fragile:
        found.append(Boost(means.fragile, "own fragile", free=True))
    if means.sights is not None:
        found.append(Boost(SIGHTS, "sights", means.sights))
    found += [Boost(name, "consequence", name in means.untagged) for name in means.consequences]
    if means.their_fragile:
        found.append(Boost(means.their_fragile, "their fragile"))
    for aspect in means.aspects:
        misfit = None if means.kind in aspect.fits else Refusal("FD-7", f"Only for {fitting(aspect)}")
        found.append(Boost(aspect.name, "aspect", refusal=misfit))
    found.append(Boost("Plain +1", "point"))
    named: dict[str, Boost] = {}
    for boost in found:
        if boost.name in means.used:
            boost = boost._replace(refusal=Refusal("FD-6", "Used on this roll"))
        elif not (boost.refusal or boost.free or means.can_pay):
            boost = boost._replace(refusal=Refusal("FD-8", "No fate point left"))
        named.setdefault(boost.name, boost)
    return tuple(
        sorted(named.values(), key=lambda boost: (bool(boost.refusal), not boost.free, -boost.bonus, boost.pays_enemy))
    )


@lru_cache(maxsize=REMEMBERED)
def _spends(means: Means) -> tuple[tuple[str, Spend], ...]:
    """Each with its label."""
    usable = [boost for boost in _boosts(means) if not boost.refusal]
    rerolls = [Spend(boost, True) for boost in usable if boost.source != "point"]
    return tuple((str(spend), spend) for spend in (*map(Spend, usable), *rerolls))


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
        spends = _spends(_means(table.position, flyer))
        spend = table.ask(_question(table.position, flyer, spends)) if spends else None
        if spend:
            _pay(table, flyer, spend.boost)
            _gain(table, flyer, spend)
        passes = 0 if spend else passes + 1
        order.reverse()


def _question(fight: Dogfight, flyer: Flyer, spends: tuple[tuple[str, Spend], ...]) -> Question[Spend | None]:
    reroll = (roll_for(fight, fight.dice, flyer.id, again=True),)
    choices: list[Choice[Spend | None]] = [Choice("Pass", None)]
    choices += [Choice(label, spend, reroll if spend.reroll else ()) for label, spend in spends]
    score = f"{plain(fight.dice.hand(flyer.id).total)} against {plain(fight.dice.against(flyer.id))}"
    return Question("spend", "FD-9", flyer, f"You have {score}. Pick an aspect to spend on, or pass.", tuple(choices))


def _pay(table: Table[Dogfight], flyer: Flyer, boost: Boost) -> None:
    enemy, sights = table.position.enemy_of(flyer), table.position.sights
    if not boost.free:
        table.change(flyer, fate=flyer.fate - 1)
    if boost.pays_enemy:
        table.change(enemy, owed=enemy.owed + 1)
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
