"""The pages of a new pilot's creation that are shelves of cards."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.career import creation, deployments, learning
from engine.rulesets.aces_energy.career.creation import Recruit
from engine.rulesets.aces_energy.career.state import Career, Deployment
from engine.rulesets.aces_energy.career.tours import TOURS
from engine.rulesets.aces_energy.career.traits import OPPOSITE, TRAITS
from engine.rulesets.aces_energy.catalogue import abilities
from game.boards.aces_energy.career.emblem_cards import badged, pictured
from game.boards.aces_energy.lineup import cards
from game.boards.aces_energy.lineup.cards import Card
from game.boards.aces_energy.lineup.shelf import Item, Words, fixed, words_of
from game.ui import theme

Change = Callable[..., None]
"""Takes the fields of the recruit that are to change."""

ABOUT = {
    "Multitooler": "At home against anything, in the air or on the ground.",
    "Knife Fighter": "Gets in close to enemy aircraft, and turns one kill into the next.",
    "Hammer-Dropper": "Wrecks ground targets, and soaks up the fire that comes back.",
    "Disc Jockey": "Fights with the jammer, from an EWO aircraft such as the Tornado ECR.",
    "Acrobat": "Throws the aircraft about to shake off missiles, and thrives at its limits.",
    "Ambush Predator": "Waits, watches over the others, and strikes when it counts most.",
    "Braggart": "Calls the shot before taking it. Glorious when it works.",
    "Cloudhead": "Treats wingmates as family, and keeps them alive.",
    "Duelist": "Singles out one enemy, draws its fire and meets it head on.",
    "High-Roller": "Bends the dice, and bets on them. Even the stat bonus is a gamble.",
    "OODA-Looper": "Out-thinks the fight, spending every pilot stat to the last point.",
    "Reconnoiter Reporter": "Finds what is hidden, and passes the word to the flight.",
    "Redline Racer": "Runs on more Energy than is safe, and spends it fast.",
    "Sibyl": "Sees what is coming, and turns the flight's luck before it arrives.",
    "Storyteller": "Makes a tale of the sortie, and gives the others their big moments.",
}


def _with(chosen: tuple[str, ...], name: str) -> tuple[str, ...]:
    """The earliest choice gives way, so that there is always the right number."""
    return (*(chosen[1:] if name not in chosen else (each for each in chosen if each != name)), name)


def specializations(career: Career, recruit: Recruit, change: Change) -> list[Item]:
    def item(name: str) -> Item:
        peers = "On the roster" * any(each.specialization == name for each in career.roster)
        words = Words(ABOUT[name], creation.bonus_text(name), "AC-1", peers, theme.SMALL)
        first = learning.best_first(learning.tactics_of(name))[: creation.FIRST_TACTICS]
        chosen = name == recruit.specialization
        tactics = recruit.tactics if chosen else tuple(each.name for each in first)
        return badged(name, words.item(name, chosen, partial(change, specialization=name, tactics=tactics)))

    return list(map(item, ABOUT))


def tactics(career: Career, recruit: Recruit, change: Change) -> list[Item]:
    def item(tactic: Ability) -> Item:
        pick = partial(change, tactics=_with(recruit.tactics, tactic.name))
        return badged(tactic.kind, words_of(tactic).item(tactic.name, tactic.name in recruit.tactics, pick))

    return list(map(item, learning.tactics_of(recruit.specialization)))


def traits(career: Career, recruit: Recruit, change: Change) -> list[Item]:
    def item(name: str) -> Item:
        flipped = tuple(name if each == OPPOSITE[name] else each for each in recruit.traits)
        words = Words(f"{TRAITS[name].text}.", f"Opposed to {OPPOSITE[name]}", "AC-2")
        return pictured(name, words, name, name in recruit.traits, partial(change, traits=_with(flipped, name)))

    return [item(name) for row in zip(*creation.OPPOSED, strict=True) for name in row]


def perks(career: Career, recruit: Recruit, change: Change) -> list[Item]:
    listed = [(each.name, each.kind, words_of(each)) for each in learning.base_perks()]
    return [
        badged(emblem, words.item(name or "No perk", name == recruit.perk, partial(change, perk=name)))
        for name, emblem, words in (*listed, ("", "nothing", Words("Start with nothing extra.", rule="AC-1")))
    ]


def tours(career: Career, recruit: Recruit, change: Change) -> list[Item]:
    return [
        pictured(
            name, Words(f"{TOURS[name].text}.", rule="AC-6"), name, name == recruit.tour, partial(change, tour=name)
        )
        for name in creation.FIRST_TOURS
    ]


def first_deployments(career: Career, recruit: Recruit, change: Change) -> list[Item]:
    open_ended = {
        deployments.GENESIS: Words("Do what a perk asks, in two Deployments running.", "That perk", "AC-5"),
        deployments.MASTERY: Words(
            "Roll a Perfect or fail a roll in one aircraft.", "Advanced maneuvers in it", "AC-5"
        ),
    }

    def item(name: str) -> Item:
        plan = Deployment(name)
        words = open_ended.get(name) or Words(
            f"{deployments.condition(career, plan).text}.", deployments.reward(career, plan), "AC-5"
        )
        emblem = deployments.STATS.get(name, name)
        return pictured(emblem, words, name, name == recruit.deployment, partial(change, deployment=name))

    return list(map(item, creation.FIRST_DEPLOYMENTS))


def subjects(career: Career, recruit: Recruit, change: Change) -> list[Item]:
    def item(key: str) -> Item:
        chosen, pick = key == recruit.subject, partial(change, subject=key)
        if craft := career.stores.aircraft.get(key):
            return fixed(Card(craft.name, chosen, pick, partial(cards.aircraft_face, craft)), 140)
        needs = deployments.condition(career, Deployment(recruit.deployment, key)).text
        words = words_of(abilities()[key])
        words = words._replace(text=f"{words.text} To earn it: {needs}.")
        return badged(abilities()[key].kind, words.item(key, chosen, pick))

    return list(map(item, creation.subjects(recruit, career)))


def mended(career: Career, recruit: Recruit) -> Recruit:
    """With a subject that suits their Deployment, after any change."""
    fitting = creation.subjects(recruit, career)
    return recruit if recruit.subject in fitting else replace(recruit, subject=fitting[0])
