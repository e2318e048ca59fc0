"""A roll from start to finish: compels, dice, spending, and what comes of it."""

from msgspec.structs import replace

from engine.rulesets.fate_dogfight.aims import rule_for
from engine.rulesets.fate_dogfight.damage import either, hit
from engine.rulesets.fate_dogfight.rolls import HAND, roll_for, trouble_due, troubled
from engine.rulesets.fate_dogfight.spending import bid
from engine.rulesets.fate_dogfight.state import SIGHTS, Clash, Dogfight, Flyer, Fragile, Hand, Phase, Sights
from engine.rulesets.fate_dogfight.upshots import Upshot, foretold, upshot
from engine.table import Table
from engine.words import plain

ON_THE_ENEMY = ("Overshot", "Out of Airspeed", "Lost Sight of Me")
ON_THE_SCENE = ("Glare on the Wing", "Wisp of Cloud", "Rising Air")


def play_out(table: Table[Dogfight], clash: Clash) -> None:
    table.update(clash=clash)
    for hand in clash.hands:
        _compel(table, hand)
    actor = table.position.units[clash.hands[0].flyer]
    _throw(table, actor)
    bid(table)
    fight = table.position
    result = upshot(fight, fight.dice, actor.id, fight.dice.margin(actor.id))
    aim, variant = clash.hands[0].aim, fight.options.variant
    if aim == "fire" or (fight.phase == "chase" and result.stress and result.winner == actor.id):
        table.tell("shot", rule_for(aim, variant), actor, "{unit} opens fire", hits=bool(result.stress))
    if result.deed != "hit":
        scorer = None if result.deed == "nothing" else fight.units[result.winner]
        rule = "FD-21" if result.deed == "slip" else rule_for(clash.hand((scorer or actor).id).aim, variant)
        table.tell(result.deed, rule, scorer, "{words}", words=foretold(fight, actor, 0))
    carry_out(table, clash, result)


def _compel(table: Table[Dogfight], hand: Hand) -> None:
    """FD-10."""
    flyer = table.position.units[hand.flyer]
    if not (trouble := trouble_due(table.position, flyer, hand.kind)):
        return
    prompt = f"Your trouble strikes before the dice fall: {trouble.name}."
    if flyer.fate and table.ask(either("compel", "FD-10", flyer, prompt, "Give in to it", "Resist it")):
        table.change(flyer, compelled=True, fate=flyer.fate - 1)
        table.tell("compel", "FD-10", flyer, "{unit} pays a fate point to resist {name}", name=trouble.name)
        return
    if flyer.fate:  # or else the hand already holds it
        table.update(clash=table.position.dice.with_hand(troubled(hand, trouble)))
    table.change(flyer, compelled=True, owed=flyer.owed + 1)
    table.tell("compel", "FD-10", flyer, "{unit} gives in to {name}, and rolls at −2", name=trouble.name)


def _throw(table: Table[Dogfight], actor: Flyer) -> None:
    clash = table.position.dice
    throw = table.throw(roll_for(table.position, clash, actor.id))
    faces = tuple(throw.faces)
    hands = [replace(hand, faces=faces[place * HAND :][:HAND]) for place, hand in enumerate(clash.hands)]
    clash = replace(clash, hands=tuple(hands))
    table.update(clash=clash)
    ours, theirs = plain(clash.hand(actor.id).total), plain(clash.against(actor.id))
    wording = "{aim}: {unit} rolls {ours} against {theirs}"
    table.tell("roll", "FD-2", actor, wording, throw, aim=throw.name, ours=ours, theirs=theirs)


def carry_out(table: Table[Dogfight], clash: Clash, result: Upshot) -> None:
    fight = table.position
    winner, loser = fight.units[result.winner], fight.units[1 - result.winner]
    if clash.hands[0].aim == "fire" and fight.sights and not fight.sights.sticky:
        table.update(sights=None)  # FD-20
    match result.deed:
        case "fragile":
            _place_fragile(table, winner, loser)
        case "minion":
            table.change(loser, minions=loser.minions - 1)
        case "position":
            change_phase(table, "pursuit", ahead=loser)
        case "sights" | "sticky sights":
            sticky = result.deed == "sticky sights"
            if not _refuses(table, loser, "FD-19", SIGHTS, "sticky sights" if sticky else "sights"):
                table.update(sights=Sights(sticky, until=fight.round + 1))
        case "hit":
            hit(table, loser, result.stress)
        case "slip":
            table.change(winner, slipped=True)
        case "jink":
            table.update(sights=None)
        case "free":
            change_phase(table, "free-for-all", ahead=winner)


def change_phase(table: Table[Dogfight], phase: Phase, ahead: Flyer) -> None:
    """Fragile aspects and Sights belong to the old state of things (FD-11, FD-20)."""
    table.update(phase=phase, ahead=ahead.id, sights=None)
    for flyer in table.position.units:
        table.change(flyer, fragile=None)


def _place_fragile(table: Table[Dogfight], maker: Flyer, enemy: Flyer) -> None:
    """FD-11, FD-12."""
    prompt = "You gain an edge: a fragile aspect, good for one free +2 or re-roll. Where does it go?"
    on_scene = table.ask(either("place", "FD-12", maker, prompt, "On the enemy", "On the scene"))
    labels, made = ON_THE_SCENE if on_scene else ON_THE_ENEMY, table.position.fragiles_made
    name = labels[made % len(labels)]
    table.update(fragiles_made=made + 1)
    where = "the scene" if on_scene else enemy.name
    table.tell("aspect", "FD-12", maker, "{unit} puts {name} on {where}", name=name, where=where)
    if on_scene or not _refuses(table, enemy, "FD-12", name, "fragile"):
        table.change(maker, fragile=Fragile(name, on_scene, until=table.position.round + 1))


def _refuses(table: Table[Dogfight], flyer: Flyer, rule: str, name: str, kind: str) -> bool:
    prompt = f"{table.position.enemy_of(flyer).name} is putting an aspect on you: {name}."
    if not (flyer.fate and table.ask(either(kind, rule, flyer, prompt, "Let it stand", "Shake it off"))):
        return False
    table.change(flyer, fate=flyer.fate - 1)
    table.tell("refusal", rule, flyer, "{unit} pays a fate point to shake off {name}", name=name)
    return True
