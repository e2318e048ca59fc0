"""Each choice in plain words: what it does, its chance and its cost."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from engine.rulesets.fate_dogfight.actions import BreakOff, GiveUp, Lead, Move, Rolled, Try, menu
from engine.rulesets.fate_dogfight.aims import AIMS, rule_for
from engine.rulesets.fate_dogfight.damage import refusal_pays
from engine.rulesets.fate_dogfight.endings import DECISIVE, NARROW, escape_worth
from engine.rulesets.fate_dogfight.guide import what_it_does
from engine.rulesets.fate_dogfight.rolls import FateRoll, roll_for, trouble_due, troubled
from engine.rulesets.fate_dogfight.spending import Boost, Spend
from engine.rulesets.fate_dogfight.state import Dogfight, Flyer
from engine.rulesets.fate_dogfight.upshots import foretold
from engine.state import Action, Answer, Question, Refusal
from engine.words import count, percent, plain
from game.boards.fate_dogfight.goals import Goal, goals

FREE, FREE_TAG, A_POINT = "Costs nothing", "Free, this once", "Costs 1 fate point"
_SHAKE_OFF = "The aspect never takes hold.", A_POINT
ENDINGS = {DECISIVE: "you win", 0: "it is a draw", -NARROW: "you lose narrowly", -DECISIVE: "you lose"}
# For each kind of question: what its no and its yes do, and what each costs.
ANSWERS = {
    "compel": (
        ("This one roll is at −2.", "Earns 1 fate point"),
        ("Roll as usual. It will not strike again.", A_POINT),
    ),
    "place": (
        ("Only you can use it, but they may pay a fate point to shake it off at once.", FREE),
        ("It cannot be shaken off, but they may pay a fate point to use it before you do.", FREE),
    ),
    "fragile": (("They get one free +2 or re-roll, good until the next exchange ends.", FREE), _SHAKE_OFF),
    "sights": (("They may fire once, with a free +2 or re-roll, unless you jink first.", FREE), _SHAKE_OFF),
    "sticky sights": (("They may fire in every exchange until you break free, once with a free +2.", FREE), _SHAKE_OFF),
    "damage": (
        ("The box soaks the hit, and is used up for the rest of the fight.", FREE),
        ("The box stays empty. The enemy gets a free +2, and a fourth consequence shoots you down.", FREE),
    ),
    "concede": (
        ("Stay in the fight. A fourth consequence shoots you down.", FREE),
        ("If they accept, you land and lose, but only narrowly.", FREE),
    ),
    "mercy": (("Fight on, and try for a decisive win.", FREE), ("The fight ends now, as your narrow win.", FREE)),
}


@dataclass(frozen=True)
class Offer:
    title: str
    about: str
    cost: str
    rule: str
    action: Action[Dogfight]
    key: str
    rolls: tuple[FateRoll, ...] = ()
    refusal: Refusal | None = None
    primary: bool = False


def situation(fight: Dogfight) -> str:
    """What the pilot who is to move needs to know."""
    enemy = fight.enemy_of(fight.active).name
    match fight.role(fight.active):
        case "hunter":
            return f"You are on {enemy}'s tail."
        case "prey":
            return f"{enemy} is on your tail."
        case "lead":
            return (
                "Pick a difficulty. Too hard and you fall short; too easy and they shoot. Risk is the chance of a hit."
            )
        case "pursuer":
            return f"{enemy} leads you through difficulty {fight.difficulty}."
    if fight.declared:
        return f"{enemy} declares {AIMS[fight.declared].title}. You both roll, and only the winner's choice counts."
    return "Nobody is behind. You both choose and roll, and only the winner's choice counts."


def for_moves(fight: Dogfight) -> list[Offer]:
    moves = menu(fight)
    usual = next(move for move in moves if not move.refusal(fight))
    return [for_move(fight, move, str(number), primary=move == usual) for number, move in enumerate(moves, 1)]


def for_move(fight: Dogfight, move: Move, key: str, *, primary: bool) -> Offer:
    rolls: tuple[FateRoll, ...] = ()
    flyer, enemy, cost = fight.active, fight.enemy_of(fight.active), FREE
    match move:
        case Try(aim):
            about, rule, rolls = what_it_does(fight, aim), rule_for(aim, fight.options.variant), (move.odds(fight),)
        case Lead():
            rolls = move.odds(fight), replace(move.pursuers_odds(fight), name="They fly it clean")
            shoots, (ours, theirs) = rolls[1].prospects[1].chance, move.risks(fight)
            about = (
                f"They beat it and shoot you {percent(shoots)} of the time. "
                f"In all, your risk of a hit is {percent(ours)} and theirs is {percent(theirs)}."
            )
            rule = "FD-28"
        case BreakOff():
            legs, ending = count(fight.options.chase_legs, "leg"), ENDINGS[escape_worth(flyer, enemy, given_up=False)]
            about = f"Flee for {legs}. Get away and {ending}"
            about += "." if escape_worth(flyer, enemy, given_up=True) else "; if they give up, it is a draw."
            rule, cost = "FD-27", "No roll, and no way back"
        case GiveUp():
            about = f"Let them go, and {ENDINGS[-escape_worth(enemy, flyer, given_up=True)]}."
            rule, cost = "FD-30", "Ends the fight"
    if isinstance(move, Rolled) and flyer.fate and trouble_due(fight, flyer, move.clash(fight).hand(flyer.id).kind):
        cost = "Trouble strikes: −2, or pay a point"
    return Offer(str(move), about, cost, rule, move, key, rolls, move.refusal(fight), primary)


def for_answers(fight: Dogfight, question: Question[Any]) -> list[Offer]:
    flyer, offers = fight.units[question.unit.id], []
    for number, (choice, (about, cost)) in enumerate(zip(question.choices, ANSWERS[question.kind], strict=True), 1):
        rolls: tuple[FateRoll, ...] = ()
        if question.kind == "compel" and (trouble := flyer.pilot.trouble):
            hand = fight.dice.hand(flyer.id)
            rolls = (
                roll_for(fight, fight.dice.with_hand(hand if choice.value else troubled(hand, trouble)), flyer.id),
            )
        elif question.kind == "concede" and choice.value and refusal_pays(flyer):
            cost = "Earns 1 fate point if they refuse"
        elif question.kind == "mercy" and not choice.value and refusal_pays(fight.enemy_of(flyer)):
            cost = "They gain 1 fate point, and you lose 1"
        answer = Answer(choice.label)
        offers.append(Offer(choice.label, about, cost, question.rule, answer, str(number), rolls, primary=number == 1))
    return offers


def price(boost: Boost) -> str:
    return FREE_TAG if boost.free else "1 fate point, to them" if boost.pays_enemy else "1 fate point"


def for_spending(fight: Dogfight, flyer: Flyer, boost: Boost) -> list[Offer]:
    """The gold card is a free spend that changes the result, or else Pass, so that Enter never costs a point."""
    now, then = foretold(fight, flyer, 0), foretold(fight, flyer, boost.bonus)
    worthwhile = boost.free and then != now
    ours = fight.dice.hand(flyer.id).total
    ahead = [goal for goal in goals(fight, fight.dice, flyer.id) if goal.total > ours]
    reached = [goal for goal in ahead if goal.total <= ours + boost.bonus]
    if then == now:
        needed = f"It takes {plain(ahead[0].total)} {ahead[0].label}." if ahead else "That changes nothing."
        after = f"Makes {plain(ours + boost.bonus)}. {needed}"
    elif reached and reached[0].total <= fight.dice.against(flyer.id):  # it averts something
        after = f"Enough {' and '.join(map(str, reached))}."
    else:
        after = f"{then}."
    no_reroll = Refusal("FD-6", "Only an aspect buys a re-roll.") if boost.source == "point" else None
    add, again = Answer(str(Spend(boost))), Answer(str(Spend(boost, reroll=True)))
    ahead = ahead or [Goal(ours + 1, "to roll higher")]
    roll = roll_for(fight, fight.dice, flyer.id, again=True)
    reroll = (replace(roll, goals=tuple((goal.label, goal.total) for goal in ahead)),)
    level = f"They are {ahead[0].threat}." if ahead[0].threat else "Your new dice stand, even if worse."
    return [
        Offer(f"Add +{boost.bonus}", after, price(boost), "FD-6", add, "a", primary=worthwhile),
        Offer("Re-roll", level, price(boost), "FD-6", again, "r", reroll, no_reroll),
        Offer("Pass", f"{now}.", FREE, "FD-9", Answer("Pass"), "p", primary=not worthwhile),
    ]
